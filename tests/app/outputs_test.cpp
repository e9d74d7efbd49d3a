// What a run writes at its end, when some of it cannot be written.

#include "captured.hpp"
#include "support/results.hpp"

#include <loam/loam.hpp>

#include <filesystem>

namespace loam::outputs {

using test::must;
using testing::HasSubstr;

struct Wage {
    int coins = 0;
};

class Outputs : public testing::Test {
protected:
    [[nodiscard]] Game game() {
        return {.title = "Outputs",
                .scenes = {{"empty", [](Scene& scene) { scene.spawn(Camera{}); }}},
                .window = {.size = {16, 16}, .offscreen = true},
                .user_folder = folder.path(),
                .finish = [this](const Simulation& /*last*/) {
                    finished = true;
                    return 0;
                }};
    }

    const test::TemporaryFolder folder;
    bool finished = false;
};

TEST_F(Outputs, EachIsWrittenWhateverBecomesOfTheOthersAndEachFailureIsReported) {
    const std::array paths{folder / "run.replay", folder / "run.save", folder / "run.png",
                           folder / "settings.json"};
    for (unsigned blocked = 0; blocked < 1U << paths.size(); ++blocked) {
        const auto is_blocked = [&](std::size_t index) { return (blocked >> index & 1U) != 0; };
        for (const std::string& path : paths) std::filesystem::remove(path);
        finished = false;
        const test::Outcome outcome =
            test::play_and_capture(game(),
                                   {"--ticks=3", "--hash", "--record", paths[0], "--save", paths[1],
                                    "--screenshot", paths[2]},
                                   [&](App& app) {
                                       app.set_settings({.volume = 0.5F});
                                       for (std::size_t index = 0; index < paths.size(); ++index)
                                           if (is_blocked(index)) must(create_folder(paths[index]));
                                   });

        SCOPED_TRACE(outcome.errors);
        EXPECT_EQ(outcome.exit_code, blocked != 0 ? 1 : 0);
        EXPECT_TRUE(finished);
        EXPECT_THAT(outcome.output, HasSubstr("hash "));
        for (std::size_t index = 0; index < paths.size(); ++index) {
            EXPECT_EQ(outcome.errors.find(paths[index]) != std::string::npos, is_blocked(index));
            EXPECT_EQ(read_bytes(paths[index]).has_value(), !is_blocked(index));
        }
    }
}

TEST_F(Outputs, APictureThatCannotBeDrawnCostsNoSave) {
    Game blind = game();
    blind.scenes = {
        {"empty", [](Scene& scene) {
             scene.add_system("paint", [](const Settings& /*absent*/) {}).in(Stage::draw);
         }}};
    const test::Outcome outcome = test::play_and_capture(
        blind, {"--ticks=3", "--save", folder / "save", "--screenshot", folder / "last.png"});
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("'paint'"));
    EXPECT_TRUE(file_exists(folder / "save"));
    EXPECT_TRUE(finished);
}

TEST_F(Outputs, ADivergenceDoesNotCancelTheGamesOwn) {
    test::play_and_capture(game(), {"--ticks=3", "--record", folder / "replay"});
    finished = false;
    Game changed = game();
    changed.scenes = {{"empty", [](Scene& /*scene*/) {}}};
    EXPECT_EQ(test::play_and_capture(changed, {"--replay", folder / "replay"}).exit_code, 1);
    EXPECT_TRUE(finished);
}

TEST_F(Outputs, ARecordingThatFailsAtAReloadDoesNotEndTheRun) {
    folder.write("assets/wage.json", R"({"coins": 1})");
    Game paid = game();
    paid.assets_folder = folder / "assets";
    paid.scenes = {{"work", [](Scene& scene) {
                        scene.insert_resource(Wage{});
                        scene.add_system("earn", [](const Assets& assets, Wage& wage) {
                            wage = assets.data<Wage>(DataFile::of("wage.json"));
                        });
                    }}};

    App app(paid, {"--record", folder / "replay", "--save", folder / "save"});
    app.frame(0.1);
    must(create_folder(folder / "replay"));
    folder.write("assets/wage.json", R"({"coins": 22})");
    for (int frame = 0; frame < 20; ++frame) EXPECT_TRUE(app.frame(0.1));
    EXPECT_EQ(app.simulation().world().resource<Wage>().coins, 22);
    std::filesystem::remove(folder / "replay");
    EXPECT_EQ(app.close(), 1);
    EXPECT_TRUE(file_exists(folder / "save"));
    EXPECT_TRUE(finished);
}

}  // namespace loam::outputs
