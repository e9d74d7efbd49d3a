#include "asset_commands.hpp"

#include "asset_pack.hpp"
#include "handles.hpp"
#include "output.hpp"
#include "shader_check.hpp"

#include <loam/core/file.hpp>
#include <loam/core/out_of_memory.hpp>

namespace loam::tool {
namespace {

/// A file that keeps its date makes nothing compile again.
Result<> write_if_changed(const std::string& path, const std::string& text) {
    if (const Result<std::string> old = read_text(path); old && *old == text) return {};
    return create_folder_for(path).and_then([&] { return write_text(path, text); });
}

}  // namespace

Result<> perform(const WriteHandles& request) {
    Result<> written = unless_out_of_memory(request.folder, [&] {
                           return handles_header(request.folder);
                       }).and_then([&](const std::string& text) {
        return write_if_changed(request.header, text);
    });
    return written && request.check_shaders ? check_shaders_in(request.folder) : written;
}

Result<> perform(const PackAssets& request) {
    return create_folder_for(request.pack)
        .and_then([&] {
            return unless_out_of_memory(request.pack, [&] {
                return pack_assets(request.folder, request.pack, request.data);
            });
        })
        .and_then(show);
}

}  // namespace loam::tool
