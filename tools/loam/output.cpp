#include "output.hpp"

#include <loam/core/file.hpp>
#include <loam/core/text.hpp>

#include <cstdio>

namespace loam::tool {

Result<> create_folder_for(const std::string& path) {
    const std::string folder = path.substr(0, path.find_last_of("/\\") + 1);
    return create_folder(folder.empty() ? "." : folder);
}

Result<> show(std::string_view text) {
    std::string valid;
    while (!text.empty()) append_code_point(valid, pop_code_point(text));
    if (std::fwrite(valid.data(), 1, valid.size(), stdout) != valid.size() ||
        std::fflush(stdout) != 0)
        return fail("cannot write to standard output");
    return {};
}

std::string command_of(int argc, const char* const* argv) {
    std::string words;
    for (int index = 1; index < argc; ++index)
        words += format_text("{}{}", index > 1 ? " " : "", argv[index]);
    return words;
}

int refuse(const Error& error, int exit_code) {
    fmt::print(stderr, "loam: {}\n", error.message);
    return exit_code;
}

}  // namespace loam::tool
