#pragma once

// What web/bridge.js does for this module. A text that it returns lasts until it returns another.

#include <cstdint>

extern "C" {

/// web/page/events.js has the same kinds, in this order.
enum class BrowserEventKind : std::uint8_t {
    key,
    mouse_button,
    pointer,
    wheel,
    typing,
    composition,
    pad,
    pad_button,
    pad_axis,
    focus,
    file,
    context,
};

struct BrowserEvent {
    // The bits of `flags`.
    enum : std::uint8_t { down = 1, repeat = 2, shift = 4, control = 8, alt = 16, touch = 32 };

    std::int32_t kind;
    std::int32_t
        index;  ///< A key's letter, a button, an axis, a PadType, or a composition's caret.
    std::int32_t slot;
    std::int32_t flags;
    float x;
    float y;
    const char* text;  ///< For a key, its `KeyboardEvent.code`.
};

/// A size of 0 follows the page. False if there is no WebGL2.
bool loam_open_window(int width, int height, float scale);
bool loam_poll_event(BrowserEvent* event);
int loam_pixel_width();
int loam_pixel_height();
float loam_pixel_ratio();
void loam_set_title(const char* title);
void loam_set_fullscreen(bool on);
bool loam_is_fullscreen();
void loam_set_text_input(bool on);
void loam_set_caret(float x, float y, float height);
const char* loam_clipboard();
void loam_set_clipboard(const char* text);
const char* loam_key_label(const char* code);
bool loam_replace_context();

/// An empty extension allows any file.
void loam_choose_file(const char* extension);
void loam_fetch_file(const char* address, bool needed);
const char* loam_fetched_path(const char* address);
void loam_ask_before_leaving(bool ask);
/// `judge` returns whether to take over the files in /earlier.
void loam_open_storage(const char* id, bool (*judge)(const void* data, bool from_this_address),
                       const void* data);
/// `problem` is empty once the files are stored. `done` returns whether the game tells the player.
void loam_commit(void (*change)(void* data), bool (*done)(void* data, const char* problem),
                 void* data);

/// The rate, or 0 without WebAudio.
int loam_open_audio();
/// `render` returns that many stereo frames. Null stops the sound.
void loam_play_audio(float* (*render)(void* device, int frames), void* device);

/// `frame` returns an exit code, or -1 to go on.
void loam_start_loop(int (*frame)(void* game, double seconds), void* game);

void* emscripten_webgl_get_proc_address(const char* name);
}
