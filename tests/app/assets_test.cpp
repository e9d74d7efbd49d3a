// What App does with assets while a game runs.

#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/loam.hpp>
#include <loam/media/png.hpp>
#include <loam/media/sound.hpp>
#include <loam/platform/system.hpp>

#include <cstdlib>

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
    int ticks_open = 0;
};

void earn(const Assets& cache, Purse& purse, const Preloading& preloading) {
    purse.coins += cache.data<Wages>(wages).daily;
    if (preloading.done) ++purse.ticks_open;
}

void shop(Scene& scene) {
    scene.service<const Assets>().preload(backdrop);
    scene.spawn(Transform{}, Sprite{.texture = backdrop, .size = {64, 64}});
    scene.insert_resource(Preloading{});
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

TEST_F(LiveAssets, AGamesOwnLoaderOutlastsTheOpeningOfTheWindow) {
    const auto blue = [] { return Texture{Image({1, 1}, rgb(0x0000ff))}; };
    App app({.title = "Shop",
             .scenes = {{"shop", shop}},
             .window = {.size = {32, 32}, .offscreen = true},
             .assets_folder = folder.path(),
             .prepare = [&](Launch& launch) -> Result<> {
                 launch.assets.set_loader<Texture>(
                     {"texture", [=](auto /*bytes*/, auto /*path*/) { return blue(); }, blue});
                 return {};
             }});
    EXPECT_EQ(play(app), rgb(0x0000ff));
}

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

TEST_F(LiveAssets, AnEditedShaderShowsAndOneThatDoesNotCompileDoesNot) {
    const auto write_shader = [&](std::string_view result) {
        folder.write("dye.glsl",
                     format_text("vec4 shade(vec4 color, vec2 uv) {{ return {}; }}", result));
    };
    write_shader("color");
    App app = start({});
    for (Sprite& sprite : app.simulation().world().query<Sprite>())
        sprite.shader = Handle<Shader>::of("dye.glsl");
    EXPECT_EQ(play(app), rgb(0xff0000));
    write_shader("color.grba");
    EXPECT_EQ(play(app), rgb(0x00ff00));
    write_shader("colour");
    EXPECT_EQ(play(app), rgb(0x00ff00));
    EXPECT_THAT(logged, Contains(HasSubstr("dye.glsl does not compile")).Times(1));
    write_shader("color.bgra");
    EXPECT_EQ(play(app), rgb(0x0000ff));
}

TEST_F(LiveAssets, AHeadlessRunHearsOfItsPreloadsInTheFirstTickAndAgainAfterARewind) {
    App app = start({"--headless", "--ticks=9", "--exec=step 3; rewind 1"});
    while (app.frame()) {
    }
    EXPECT_EQ(app.simulation().world().resource<Purse>().ticks_open, 9);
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

/// Starts a game that rings a bell as it starts, and listens to the device.
bool hears_the_doorbell() {
    const test::TemporaryFolder folder;
    const std::string heard = folder / "heard.raw";
    setenv("XDG_DATA_HOME", folder.path().c_str(), /*overwrite=*/1);
    setenv("SDL_VIDEO_DRIVER", "offscreen", /*overwrite=*/1);
    setenv("SDL_AUDIO_DRIVER", "disk", /*overwrite=*/1);
    setenv("SDL_AUDIO_DISK_OUTPUT_FILE", heard.c_str(), /*overwrite=*/1);
    const Sound bell = Sound::of(std::vector(800, 0.3F), 8000);
    must(write_bytes(folder / "bell.wav", must(encode_wav(bell))));
    const auto door = [](Scene& scene) {
        const auto ring = [](Cues& cues) { cues.play(Handle<Sound>::of("bell.wav")); };
        scene.add_system("ring", ring).in(Stage::startup);
    };
    App app({.title = "Shop",
             .scenes = {{"door", door}},
             .window = {.size = {32, 32}},
             .assets_folder = folder.path()});
    for (int wait = 0; wait < 1000 && app.frame(0.01); ++wait) {
        const Bytes played = must(read_bytes(heard));
        if (std::ranges::count(played, std::byte{0}) < std::ssize(played)) return true;
        sleep_seconds(0.01);
    }
    return false;
}

// In a process of its own, since SDL reads the environment only once.
TEST(Speakers, PlayWhatTheFirstSceneStartsWith) {
    EXPECT_EXIT(std::exit(hears_the_doorbell() ? 0 : 1), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace loam
