// Runs the garden for 100 ticks on the assets in the current folder, and prints its hash.

#include "garden.hpp"

#include <loam/assets/assets.hpp>
#include <loam/gfx/camera.hpp>
#include <loam/gfx/texture.hpp>
#include <loam/sim/simulation.hpp>

#include <utility>

using namespace loam;

int main() {
    Assets assets(".");
    add_graphics_loaders(assets);
    Simulation server(
        {.scenes = {{"garden", test::garden}}, .seed = 7, .every_scene = add_camera_systems});
    server.provide(std::as_const(assets));
    Result<> outcome = server.start();
    while (outcome && server.ticks() < 100) outcome = server.tick();
    if (!outcome) {
        fmt::print(stderr, "{}\n", outcome.error().message);
        return 1;
    }
    fmt::print("hash {:016x}\n", server.hash());
    return 0;
}
