#include <loam/core/detail/file_names.hpp>
#include <loam/platform/system.hpp>

#include <SDL3/SDL_filesystem.h>
#include <SDL3/SDL_timer.h>

#include <algorithm>
#include <memory>

namespace loam {
namespace {

/// A title may hold anything; a folder's name may not.
std::string folder_name(std::string_view title) {
    std::string name;
    for (const char letter : title) {
        const bool forbidden = static_cast<unsigned char>(letter) < ' ' ||
                               std::string_view(R"(/\:*?"<>|.)").find(letter) != std::string::npos;
        name += forbidden ? '_' : letter;
    }
    return name.empty() ? "_" : detail::unreserved_name(name);
}

/// SDL ends a folder with the system's own separator.
std::string with_forward_slashes(std::string folder) {
    if (folder.ends_with('\\')) std::ranges::replace(folder, '\\', '/');
    return folder;
}

}  // namespace

Result<std::string> executable_folder() {
    const char* folder = SDL_GetBasePath();
    if (folder == nullptr) return fail("cannot find the program's folder: {}", SDL_GetError());
    return with_forward_slashes(folder);
}

Result<std::string> user_data_folder(std::string_view game) {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(
        SDL_GetPrefPath("loam", folder_name(game).c_str()), SDL_free);
    if (!folder) return fail("cannot make a folder for the data of {}: {}", game, SDL_GetError());
    return with_forward_slashes(folder.get());
}

void sleep_seconds(double seconds) {
    if (seconds > 0) SDL_DelayNS(static_cast<Uint64>(seconds * 1e9));
}

}  // namespace loam
