// Prints its log, so that a test can follow what happens in its window.

#include <loam/app/app.hpp>
#include <loam/console/console.hpp>
#include <loam/core/log.hpp>

#include <cstdio>

int main(int argc, char** argv) {
    using namespace loam;
    const LogSink printer([](LogLevel /*level*/, std::string_view line) {
        fmt::println("[{}]", line);
        std::fflush(stdout);
    });
    return run({.title = "Console game",
                .scenes = {{"empty", [](Scene& scene) { scene.spawn(Camera{}); }}},
                .plugins = {console()}},
               argc, argv);
}
