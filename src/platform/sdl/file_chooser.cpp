#include <loam/core/log.hpp>
#include <loam/platform/file_chooser.hpp>

#include <SDL3/SDL_dialog.h>
#include <SDL3/SDL_events.h>
#include <SDL3/SDL_keyboard.h>

#include <atomic>
#include <string>

namespace loam {
namespace {

/// SDL reads the filter for as long as its dialog is open, and an event only points to its path. So
/// there is one dialog at a time, and this outlives it, even when the program ends first.
struct Chooser {
    std::atomic<bool> open = false;
    std::string name;
    std::string pattern;
    SDL_DialogFileFilter filter{};
    std::string path;
    Result<> outcome;
};

thread_local bool is_opening_chooser = false;

/// SDL calls it on a thread of its own, or at once if it has no dialog.
void on_file_chosen(void* data, const char* const* paths, int /*filter*/) {
    Chooser& chooser = *static_cast<Chooser*>(data);
    if (paths == nullptr) {
        const Error error{format_text("cannot open a file chooser: {}", SDL_GetError())};
        if (is_opening_chooser)
            chooser.outcome = fail(error);
        else
            log_error("{}", error.message);
    } else if (paths[0] != nullptr && *paths[0] != '\0') {
        chooser.path = paths[0];
        SDL_Event event{};
        event.drop.type = SDL_EVENT_DROP_FILE;
        event.drop.data = chooser.path.c_str();
        SDL_PushEvent(&event);
    }
    chooser.open = false;
}

}  // namespace

Result<> choose_file(std::string_view extension) {
    static Chooser& chooser = *new Chooser;
    // A choice that has not been polled yet still needs its path.
    if (SDL_HasEvent(SDL_EVENT_DROP_FILE) || chooser.open.exchange(true)) return {};
    chooser.pattern = extension.substr(extension.starts_with('.') ? 1 : 0);
    chooser.name = "*." + chooser.pattern;
    chooser.filter = {chooser.name.c_str(), chooser.pattern.c_str()};
    chooser.outcome = {};

    const bool filters = !extension.empty();
    is_opening_chooser = true;
    SDL_ShowOpenFileDialog(on_file_chosen, &chooser, SDL_GetKeyboardFocus(),
                           filters ? &chooser.filter : nullptr, filters ? 1 : 0, nullptr, false);
    is_opening_chooser = false;
    return chooser.outcome;
}

}  // namespace loam
