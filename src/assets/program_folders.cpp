// Where a program finds the files that came with it.

#include <loam/assets/assets.hpp>
#include <loam/assets/shipped.hpp>
#include <loam/core/folder.hpp>

namespace loam {
namespace {

struct ProgramPlace {
    std::string folder;  ///< With its slash.
    std::string name;
};

ProgramPlace program_place() {
    const std::string program = executable_path();
    const std::size_t name_start = program.rfind('/') + 1;
    std::string name = program.substr(name_start);
    if (file_extension(name) == ".exe") name.erase(name.rfind('.'));
    return {program.substr(0, name_start), name};
}

}  // namespace

std::string default_assets_folder() {
    const auto [folder, name] = program_place();
    std::string own = format_text("{}assets/{}", folder, name);
    if (is_folder(own)) return own;
    const std::string pack = folder + name + ".pack";
    return file_exists(pack) ? pack : folder + "assets";
}

std::string shipped_folder(std::string_view name) {
    std::string among_assets = format_text("{}/{}", default_assets_folder(), name);
    if (is_folder(among_assets)) return among_assets;
    const ProgramPlace program = program_place();
    return format_text("{}data/{}/{}", program.folder, program.name, name);
}

}  // namespace loam
