#include "native_file.hpp"
#include "pack_reader.hpp"

#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>

#include <algorithm>

namespace loam {
namespace {

// `ancestors` are the folders that lead here, so that a link back to one of them is not followed.
void collect_files(std::string_view folder, const std::string& prefix,
                   std::vector<std::string>& ancestors, std::vector<std::string>& files) {
    std::string identity = detail::identity_of_file(folder);
    if (std::ranges::find(ancestors, identity) != ancestors.end()) return;

    ancestors.push_back(std::move(identity));
    for (const auto& [name, kind] : detail::entries_of_folder(folder)) {
        if (kind == detail::FileKind::folder)
            collect_files(format_text("{}/{}", folder, name), prefix + name + '/', ancestors,
                          files);
        else if (kind == detail::FileKind::file)
            files.push_back(prefix + name);
    }
    ancestors.pop_back();
}

}  // namespace

std::vector<std::string> list_files(std::string_view folder) {
    if (const auto packed = detail::PackPath::of(folder)) return packed->files();
    std::vector<std::string> ancestors;
    std::vector<std::string> files;
    collect_files(folder, "", ancestors, files);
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

bool is_same_file(std::string_view one, std::string_view other) {
    return detail::identity_of_file(one) == detail::identity_of_file(other);
}

}  // namespace loam
