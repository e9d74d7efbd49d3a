// What the menus sound like, and how loud the player's settings let a game be.

#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/app/app.hpp>
#include <loam/audio/mixer.hpp>
#include <loam/core/file.hpp>
#include <loam/menus/menus.hpp>
#include <loam/menus/settings_page.hpp>
#include <loam/platform/system.hpp>

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace loam {
namespace {

using test::must;

void build_cafe(Ui& ui) {
    const Widget menu = ui.root().column();
    menu.button("Tea").focus();
    menu.button("Cake");
}

struct Ring {};

void ring(EventReader<Ring> rings, Cues& cues) {
    if (!rings.empty()) cues.play(Handle<Sound>::of("bell.wav"));
}

void set_up_cafe(Scene& scene) {
    add_ui<build_cafe>(scene);
    scene.add_system<ring>();
}

/// A game whose audio device is a file.
class Cafe {
public:
    explicit Cafe(MenuSounds sounds, std::string_view settings = R"({"version": 1})",
                  const char* driver = "disk") {
        setenv("SDL_VIDEO_DRIVER", "offscreen", /*overwrite=*/1);
        setenv("SDL_AUDIO_DRIVER", driver, /*overwrite=*/1);
        setenv("SDL_AUDIO_DISK_OUTPUT_FILE", heard_.c_str(), /*overwrite=*/1);
        home_.write("settings.json", settings);
        const Sound bell = Sound::of(std::vector(800, 0.3F), 8000);
        must(write_bytes(home_ / "bell.wav", must(encode_wav(bell))));
        app.emplace(Game{.title = "Cafe",
                         .scenes = {{"cafe", set_up_cafe}},
                         .window = {.size = {32, 32}},
                         .plugins = {menus({}, sounds)},
                         .assets_folder = home_.path(),
                         .user_folder = home_.path()});
        app->frame(0.02);
    }

    bool rings_for(Key key) {
        app->handle(KeyChanged{key, true});
        for (int wait = 0; wait < 1000 && app->frame(0.01); ++wait) {
            const Bytes played = must(read_bytes(heard_));
            if (std::ranges::count(played, std::byte{0}) < std::ssize(played)) return true;
            sleep_seconds(0.01);
        }
        return false;
    }

    /// Runs one tick, and returns the loudest sample of the sound that this brings.
    float loudness_of_a_tick() {
        constexpr std::size_t enough_bytes = 200'000;
        const std::size_t before = must(read_bytes(heard_)).size() / sizeof(float);
        app->step(1);
        app->run_ticks();
        Bytes played;
        for (int wait = 0; wait < 1000 && played.size() < before * sizeof(float) + enough_bytes;
             ++wait) {
            sleep_seconds(0.01);
            played = must(read_bytes(heard_));
        }
        std::vector<float> samples(played.size() / sizeof(float));
        std::memcpy(samples.data(), played.data(), samples.size() * sizeof(float));
        return std::ranges::max(std::span(samples).subspan(before));
    }

    /// Master, music and effects.
    bool has_volumes(std::array<float, 3> wanted) {
        const Mixer& mixer = *app->mixer();
        return wanted == std::array{mixer.volume(Bus::master), mixer.volume(Bus::music),
                                    mixer.volume(Bus::effects)};
    }

private:
    test::TemporaryFolder home_;
    std::string heard_ = home_ / "heard.raw";

public:
    std::optional<App> app;
};

bool volumes_follow_the_settings() {
    Cafe cafe({}, R"({"version": 1, "volume": 0.5, "music": 0.25})");
    if (!cafe.has_volumes({0.25F, 0.0625F, 1})) return false;
    cafe.app->set_settings({.music = 0, .effects = 0.5F});
    return cafe.has_volumes({1, 0, 0.25F});
}

/// What the settings page says of the sound, with that audio driver.
std::string note_on_sound(const char* driver) {
    Cafe cafe({}, R"({"version": 1})", driver);
    Ui& ui = *cafe.app->simulation().services().find<Ui>();
    SettingsPage(*cafe.app, ui).open();
    return ui.find("audio error") ? ui.find<Label>("audio error").text() : "";
}

// Each in a process of its own, since SDL reads the environment only once.
void expect_in_a_new_process(bool (*check)()) {
    EXPECT_EXIT(std::exit(check() ? 0 : 1), testing::ExitedWithCode(0), "");
}

TEST(MenuSound, AMoveAndAPressEachPlayTheirOwn) {
    expect_in_a_new_process(
        [] { return Cafe({.moved = Handle<Sound>::of("bell.wav")}).rings_for(Key::down); });
    expect_in_a_new_process(
        [] { return Cafe({.pressed = Handle<Sound>::of("bell.wav")}).rings_for(Key::enter); });
}

TEST(MenuSound, ATickThatBeginsWithASeekIsHeardOnce) {
    expect_in_a_new_process([] {
        Cafe cafe({});
        const std::uint64_t first = cafe.app->simulation().ticks();
        cafe.app->next_input().send(Ring{});
        const float once = cafe.loudness_of_a_tick();
        must(cafe.app->start_loop(first, first + 1));
        return once > 0 && cafe.loudness_of_a_tick() == once && cafe.loudness_of_a_tick() == once;
    });
}

TEST(MenuSound, TheSettingsPageSaysWhyAGameIsSilent) {
    expect_in_a_new_process([] {
        return note_on_sound("absent").starts_with(
            "The game is silent: cannot open an audio device");
    });
    expect_in_a_new_process([] { return note_on_sound("disk").empty(); });
}

TEST(MenuSound, StoredAndChangedVolumesReachTheMixerSquared) {
    expect_in_a_new_process(volumes_follow_the_settings);
}

}  // namespace
}  // namespace loam
