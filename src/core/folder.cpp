#include "pack_reader.hpp"

#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>

#include <algorithm>
#include <filesystem>

#if defined(_WIN32)
#include <cstdlib>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace loam {
namespace {

namespace fs = std::filesystem;

std::string to_utf8(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

// `ancestors` are the folders that lead here, so that a link back to one of them is not followed.
void collect_files(const fs::path& folder, const std::string& prefix,
                   std::vector<fs::path>& ancestors, std::vector<std::string>& files) {
    std::error_code error;
    const fs::path real = fs::canonical(folder, error);
    if (error || std::ranges::find(ancestors, real) != ancestors.end()) return;

    ancestors.push_back(real);
    for (fs::directory_iterator entry(real, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = prefix + to_utf8(entry->path().filename());
        std::error_code ignored;
        if (entry->is_directory(ignored))
            collect_files(entry->path(), name + '/', ancestors, files);
        else if (entry->is_regular_file(ignored))
            files.push_back(name);
    }
    ancestors.pop_back();
}

}  // namespace

std::vector<std::string> list_files(std::string_view folder) {
    if (const auto packed = detail::PackPath::of(folder)) return packed->files();
    std::vector<fs::path> ancestors;
    std::vector<std::string> files;
    std::u8string root(folder.begin(), folder.end());
    if (std::error_code ignored; !fs::exists(root, ignored))
        std::ranges::replace(root, u8'\\', u8'/');
    collect_files(root, "", ancestors, files);
    std::ranges::sort(files);
    return files;
}

Result<std::vector<std::string>> list_visible_files(std::string_view folder) {
    if (!is_folder(folder))
        return fail("{}: {}", folder, file_exists(folder) ? "not a folder" : "no such folder");
    std::vector<std::string> files = list_files(folder);
    std::erase_if(files, [](const std::string& file) {
        return file.starts_with('.') || file.find("/.") != std::string::npos;
    });
    return files;
}

std::string normalized_path(std::string_view path) {
    std::u8string name(path.begin(), path.end());
    std::ranges::replace(name, u8'\\', u8'/');
    return to_utf8(fs::path(name).lexically_normal());
}

bool is_same_file(std::string_view one, std::string_view other) {
    const auto resolved = [](std::string_view path) {
        std::error_code problem;
        const fs::path whole = fs::absolute(std::u8string(path.begin(), path.end()), problem);
        const fs::path real = fs::weakly_canonical(whole, problem);
        return problem ? whole : real;
    };
    return resolved(one) == resolved(other);
}

std::string executable_path() {
#if defined(__EMSCRIPTEN__)
    return "/program/game";
#elif defined(_WIN32)
    wchar_t* path = nullptr;
    return _get_wpgmptr(&path) == 0 ? to_utf8(path) : std::string{};
#elif defined(__APPLE__)
    char path[4096];
    std::uint32_t size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 ? path : "";
#else
    std::error_code ignored;
    return to_utf8(fs::read_symlink("/proc/self/exe", ignored));
#endif
}

}  // namespace loam
