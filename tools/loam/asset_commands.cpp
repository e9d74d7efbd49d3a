#include "asset_commands.hpp"

#include "asset_pack.hpp"
#include "handles.hpp"
#include "shader_check.hpp"

#include <loam/core/file.hpp>
#include <loam/core/text.hpp>

#include <cstdio>

namespace loam::tool {
namespace {

/// A file that keeps its date makes nothing compile again.
Result<> write_if_changed(const std::string& path, const std::string& text) {
    if (const Result<std::string> old = read_text(path); old && *old == text) return {};
    return create_folder_for(path).and_then([&] { return write_text(path, text); });
}

}  // namespace

Result<> perform(const WriteHandles& request) {
    Result<> written = handles_header(request.folder).and_then([&](const std::string& text) {
        return write_if_changed(request.header, text);
    });
    return written && request.check_shaders ? check_shaders_in(request.folder) : written;
}

Result<> perform(const PackAssets& request) {
    return create_folder_for(request.pack)
        .and_then([&] { return pack_assets(request.folder, request.pack, request.data); })
        .and_then(show);
}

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

int refuse(const Error& error, int exit_code) {
    fmt::print(stderr, "loam: {}\n", error.message);
    return exit_code;
}

}  // namespace loam::tool
