// Preloaded into Weston, it announces the protocol fifo-v1. SDL prefers Wayland to X11 only where
// it sees that one, and Debian's Weston is too old to have it.

#include <dlfcn.h>
#include <wayland-server-core.h>

extern "C" void wl_display_run(wl_display* display) {
    static const wl_interface fifo{.name = "wp_fifo_manager_v1", .version = 1};
    // Looked up, because Weston's children inherit this library and have no Wayland server.
    reinterpret_cast<decltype(&wl_global_create)>(dlsym(RTLD_NEXT, "wl_global_create"))(
        display, &fifo, 1, nullptr, [](wl_client*, void*, uint32_t, uint32_t) {});
    reinterpret_cast<decltype(&wl_display_run)>(dlsym(RTLD_NEXT, "wl_display_run"))(display);
}
