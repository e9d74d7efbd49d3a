// A game that goes wrong in its tenth tick, in the way that --fault names.

#include <loam/app/app.hpp>
#include <loam/core/assert.hpp>
#include <loam/core/log.hpp>

#include <array>
#include <stdexcept>
#include <string>
#include <thread>

namespace {

/// Uses about that many kilobytes of the stack.
int descend(int kilobytes) {
    std::array<volatile char, 1000> filling{};
    return kilobytes == 0 ? 0 : descend(kilobytes - 1) + filling[0];
}

void go_wrong(const std::string& fault) {
    static int* volatile nowhere = nullptr;
    if (fault == "panic") loam::panic("всё пропало");
    if (fault == "access") *nowhere = 1;
    if (fault == "stack") descend(1'000'000);
    if (fault == "deep") descend(6'000);
    if (fault == "throw") throw std::runtime_error("a wild throw");
}

}  // namespace

int main(int argc, char** argv) {
    static std::string fault;
    static std::string echo;
    static bool on_thread = false;
    if (argc == 2 && argv[1] == std::string("early")) go_wrong("panic");

    const auto set_up = [](loam::Scene& scene) {
        scene.add_system("go_wrong", [](const loam::Time& time) {
            if (time.tick != 9) return;
            if (on_thread) return std::thread(go_wrong, fault).join();
            go_wrong(fault);
        });
    };
    const auto prepare = [](loam::Launch& launch) -> loam::Result<> {
        if (!echo.empty()) {
            fmt::println("{}", echo);
            loam::log_warning("{}", echo);
        }
        if (fault == "error") return loam::fail("нет уровня");
        // Nothing is drawn, yet to the rest of Loam it is a run with a player.
        launch.flags.headless = true;
        return {};
    };
    return loam::run({.title = "Mishap",
                      .scenes = {{"only", set_up}},
                      .user_folder = ".",
                      .options = {{"--fault", &fault, "what goes wrong"},
                                  {"--echo", &echo, "print this"},
                                  {"--on-thread", &on_thread, "on a thread of its own"}},
                      .prepare = prepare},
                     argc, argv);
}
