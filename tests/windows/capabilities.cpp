// Prints the vector instructions and the threads that a build uses on this machine. Windows must
// print what Linux does.

#include <loam/core/format.hpp>
#include <loam/core/jobs.hpp>
#include <loam/sand/sand.hpp>

#include <hwy/highway.h>

#include <barrier>

int main() {
    // Sprites are culled and sand is lit with the instructions that every processor has.
    fmt::println("sprites {}", hwy::TargetName(HWY_STATIC_TARGET));

    // Only a dispatch makes Highway choose, so this is the sand's own choice.
    loam::Sand sand({.size = {256, 256}});
    sand.fill({{0, 0}, {256, 64}}, loam::materials::sand);
    loam::JobPool jobs(4);
    sand.step(&jobs);
    const hwy::ChosenTarget& chosen = hwy::GetChosenTarget();
    if (chosen.IsInitialized()) fmt::println("sand takes kernel {}", chosen.GetIndex());

    // This ends only if four jobs run at once.
    std::barrier meeting(4);
    jobs.run(4, [&](std::size_t /*index*/) { meeting.arrive_and_wait(); });
    fmt::println("{} threads by default", loam::JobPool().threads());
}
