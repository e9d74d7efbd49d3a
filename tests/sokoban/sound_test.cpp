#include "game/actions.hpp"
#include "game/bot.hpp"
#include "game/scenes.hpp"
#include "puzzle/collection.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>
#include <loam/media/sound.hpp>
#include <loam/sim/simulation.hpp>

#include <cmath>

namespace sokoban {
namespace {

using namespace loam;
using test::must;

Sound committed(std::string_view name) {
    return must(decode_sound(must(read_bytes(format_text("{}/{}", SOKOBAN_ASSETS, name))), name));
}

TEST(Sounds, TheTuneHasHeadroomAndNoClickAtItsSeam) {
    const Sound tune = committed("music/garden.ogg");
    const std::span<const float> samples = tune.samples();
    EXPECT_EQ(tune.seconds(), 48);
    const auto [lowest, highest] = std::ranges::minmax(samples);
    EXPECT_NEAR(std::max(-lowest, highest), 0.7F, 0.05F);

    // The first frame must lie where the last two were heading.
    const std::size_t last = samples.size() - 2;
    for (const std::size_t side : {0U, 1U})
        EXPECT_NEAR(samples[side], 2 * samples[last + side] - samples[last + side - 2], 0.002F);
}

TEST(Sounds, EachEventHasItsOwn) {
    Library levels(must(read_collection("#######\n#@ $. #\n#   $.#\n#######\n", "a.txt")));
    BotOrders orders;
    Simulation game({.scenes = {{"level", level_scene}}});
    game.provide(levels);
    game.provide(orders);
    must(game.start("level", LevelChoice{0}));

    const std::vector<std::string> files = list_files(SOKOBAN_ASSETS "/sounds");
    std::string heard;
    const auto tap = [&](ButtonId button) {
        InputFrame frame;
        frame.hold(button);
        must(game.tick(frame));
        for (const AnyRef cue : game.cues())
            for (const std::string& file : files)
                if (const auto* play = cue.find<PlaySound>();
                    play && play->sound.id == hash_name("sounds/" + file))
                    heard += format_text("{} ", file.substr(0, file.find('.')));
        must(game.tick());
    };
    for (const Direction way : must(read_moves("uurr"))) tap(actions::walk(way));
    tap(actions::undo);
    for (const Direction way : must(read_moves("rdr"))) tap(actions::walk(way));
    EXPECT_EQ(heard, "bump step push bloom undo push bloom step push solved ");
}

}  // namespace
}  // namespace sokoban
