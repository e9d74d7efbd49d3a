// What App does with assets while a game runs.

#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/loam.hpp>
#include <loam/media/png.hpp>

namespace loam {
namespace {

using test::must;
using testing::Contains;
using testing::HasSubstr;

constexpr auto backdrop = Handle<Texture>::of("backdrop.png");
constexpr auto wages = DataFile::of("wages.json");

struct Wages {
    int daily = 0;
};
struct Purse {
    int coins = 0;
    int loads = 0;
};

void earn(const Assets& cache, Purse& purse, EventReader<AssetsLoaded> loaded) {
    purse.coins += cache.data<Wages>(wages).daily;
    purse.loads += static_cast<int>(loaded.size());
}

void shop(Scene& scene) {
    scene.service<const Assets>().preload(backdrop);
    scene.spawn(Transform{}, Sprite{.texture = backdrop, .size = {64, 64}});
    scene.insert_resource(Purse{});
    scene.add_system<earn>();
}

class LiveAssets : public testing::Test {
public:
    LiveAssets() {
        paint(rgb(0xff0000));
        folder.write("wages.json", R"({"daily": 1})");
    }

    [[nodiscard]] App start(const std::vector<std::string>& flags) const {
        return App({.title = "Shop",
                    .scenes = {{"shop", shop}},
                    .window = {.size = {32, 32}, .offscreen = true},
                    .assets_folder = folder.path()},
                   flags);
    }

    void paint(Color color) const {
        must(write_png(folder / "backdrop.png", Image({4, 4}, color)));
    }

    /// The colour in the middle of the window, half a second later.
    static Color play(App& app) {
        for (int frame = 0; frame < 4; ++frame) EXPECT_TRUE(app.frame(0.1));
        EXPECT_TRUE(app.next_frame(0.1));
        app.draw();
        app.renderer()->finish();
        return app.renderer()->read_pixels()[{16, 16}];
    }

    test::TemporaryFolder folder;
    std::vector<std::string> logged;
    LogSink sink{[this](LogLevel, std::string_view line) { logged.emplace_back(line); }};
};

TEST_F(LiveAssets, AnEditedTextureShowsAndAHalfWrittenOneDoesNot) {
    App app = start({});
    EXPECT_EQ(play(app), rgb(0xff0000));
    paint(rgb(0x00ff00));
    EXPECT_EQ(play(app), rgb(0x00ff00));

    const Bytes whole = must(encode_png(Image({4, 4}, rgb(0x0000ff))));
    must(write_bytes(folder / "backdrop.png", std::span(whole).first(40)));
    EXPECT_EQ(play(app), rgb(0x00ff00));
    EXPECT_THAT(logged,
                Contains(testing::AllOf(HasSubstr("backdrop.png"), HasSubstr("stays as it was"))));
}

TEST_F(LiveAssets, AHeadlessRunHearsOfItsPreloadsInTheFirstTick) {
    App app = start({"--headless"});
    for (int tick = 0; tick < 3; ++tick) {
        EXPECT_TRUE(app.frame());
        EXPECT_EQ(app.simulation().world().resource<Purse>().loads, 1);
    }
}

TEST_F(LiveAssets, ReloadingWhatTicksReadEndsTheRecordingAndAReplayNamesTheFile) {
    const std::string file = folder / "run.replay";
    App app = start({"--record", file});
    play(app);
    paint(rgb(0x00ff00));
    play(app);
    EXPECT_FALSE(file_exists(file));

    folder.write("wages.json", R"({"daily": 1000})");
    play(app);
    play(app);
    EXPECT_GT(app.simulation().world().resource<Purse>().coins, 1000);
    EXPECT_THAT(logged, Contains(HasSubstr("wages.json was reloaded, so the recording")));
    EXPECT_EQ(app.close(), 0);

    const auto replay = [&] {
        App player = start({"--headless", "--replay", file});
        while (player.frame()) {
        }
        return player.close();
    };
    EXPECT_EQ(replay(), 1);
    EXPECT_THAT(logged, Contains(HasSubstr("wages.json has changed since")));
    folder.write("wages.json", R"({"daily": 1})");
    EXPECT_EQ(replay(), 0);
}

}  // namespace
}  // namespace loam
