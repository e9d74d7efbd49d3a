// From a tick to the samples, and from there to a device.

#include "signals.hpp"
#include "support/allocations.hpp"
#include "support/files.hpp"

#include <loam/assets/assets.hpp>
#include <loam/audio/audio.hpp>
#include <loam/core/log.hpp>
#include <loam/core/projection.hpp>
#include <loam/platform/audio_device.hpp>
#include <loam/platform/system.hpp>
#include <loam/sim/simulation.hpp>

#include <atomic>

namespace loam {
namespace {

using namespace test;

constexpr auto ding = Handle<Sound>::of("ding.wav");
constexpr auto low_tune = Handle<Music>::of("low.ogg");
constexpr auto high_tune = Handle<Music>::of("high.ogg");
constexpr ButtonId ring{"ring"};
constexpr ButtonId knock{"knock"};
constexpr ButtonId hush{"hush"};
constexpr ButtonId leave{"leave"};

void obey(const Input& input, Cues& cues, Scenes& scenes) {
    if (input[ring].pressed) cues.play(ding, {.volume = 0.5F});
    if (input[knock].pressed) cues.play(ding, {.volume = 0.5F, .position = Vec2{0, 25}});
    if (input[hush].pressed) cues.emit(SetVolume{Bus::effects, 0.5F});
    if (input[leave].pressed) scenes.go("hall");
}

void room(Scene& scene) {
    scene.add_system<obey>();
}

void hall(Scene& scene) {
    scene.insert_resource(Soundtrack{.music = low_tune, .fade = 0});
}

class Hearing : public testing::Test {
public:
    Hearing() {
        add_audio_loaders(assets);
        must(write_bytes(folder / "ding.wav", must(encode_wav(constant(0.5F)))));
        must(write_bytes(folder / "low.ogg", must(encode_ogg(sine(400, 0.4, 12'000)))));
        must(write_bytes(folder / "high.ogg", must(encode_ogg(sine(1000, 0.4, 12'000)))));
        must(game.start());
    }

    void tick(std::optional<ButtonId> button = {}) {
        InputFrame frame;
        if (button) frame.hold(*button);
        must(game.tick(frame));
        audio.hear(game);
    }

    TemporaryFolder folder;
    Assets assets{folder.path()};
    Mixer mixer{rate};
    Audio audio{assets, mixer};
    Simulation game{{.scenes = {{"room", room}, {"hall", hall}}}};
};

TEST_F(Hearing, ACuePlaysOnceEvenIfItsTickRunsAgain) {
    Snapshot before;
    game.snapshot(before);
    tick(ring);
    tick();
    must(game.roll_back(before));
    tick(ring);
    EXPECT_EQ(settled(mixer), Vec2(0.25F));
    tick(hush);
    EXPECT_EQ(settled(mixer), Vec2(0.125F));
}

TEST_F(Hearing, AVoiceOutlivesAChangeOfItsAsset) {
    tick(ring);
    assets.add(ding, constant(0.125F));
    tick();
    EXPECT_EQ(settled(mixer).x, 0.25F);
    tick(ring);
    EXPECT_EQ(settled(mixer).x, 0.3125F);
}

TEST_F(Hearing, EditedFilesAreHeardAndHalfWrittenOnesAreNot) {
    game.world().spawn(SoundLoop{ding});
    game.world().insert_resource(Soundtrack{.music = low_tune, .fade = 0});
    const auto listen = [&] {
        for (int look = 0; look < 2; ++look) assets.reload_changed();
        tick();
        record(mixer, rate / 10);
        return record(mixer, rate / 20).left;
    };
    EXPECT_NEAR(strength_of(400, listen()), 0.4, 0.02);

    const Bytes sound = must(encode_wav(sine(2000, 0.2, 2400)));
    const Bytes music = must(encode_ogg(sine(1000, 0.4, 24'000)));
    must(write_bytes(folder / "ding.wav", std::span(sound).first(sound.size() / 2)));
    must(write_bytes(folder / "low.ogg", std::span(music).first(music.size() - 9)));
    std::string log;
    const LogSink sink([&](LogLevel /*level*/, std::string_view line) { log += line; });
    const Samples kept = listen();
    EXPECT_NEAR(strength_of(400, kept), 0.4, 0.02);
    EXPECT_NEAR(strength_of(0, kept) / 2, 0.5, 0.02);
    EXPECT_THAT(log, testing::HasSubstr("ding.wav: cut short"));
    EXPECT_THAT(log, testing::HasSubstr("low.ogg: cut short"));

    must(write_bytes(folder / "ding.wav", sound));
    must(write_bytes(folder / "low.ogg", music));
    const Samples edited = listen();
    EXPECT_NEAR(strength_of(2000, edited), 0.2, 0.02);
    EXPECT_NEAR(strength_of(1000, edited), 0.4, 0.02);
    EXPECT_LT(strength_of(400, edited) + strength_of(0, edited), 0.02);
}

TEST_F(Hearing, ABrokenSoundBeepsAndIsNamed) {
    folder.write("ding.wav", "not a sound");
    std::string log;
    const LogSink sink([&](LogLevel /*level*/, std::string_view line) { log += line; });
    tick(ring);
    EXPECT_GT(strength_of(880, record(mixer, rate / 10).left), 0.03);
    EXPECT_THAT(log, testing::HasSubstr("ding.wav: not a sound"));
}

TEST_F(Hearing, ALoopFollowsItsEntityAndItsAsset) {
    World& world = game.world();
    const Entity fire = world.spawn(Transform{{0, 400}}, SoundLoop{ding, 0.5F});
    const auto level = [&] {
        tick();
        return settled(mixer, rate / 10).x;
    };
    EXPECT_EQ(level(), 0.0625F);
    world.get<Transform>(fire).position = {0, 900};
    EXPECT_EQ(level(), 0);
    world.remove<Transform>(fire);
    EXPECT_EQ(level(), 0.25F);
    assets.add(ding, constant(0.25F, 100));
    EXPECT_EQ(level(), 0.125F);
    EXPECT_EQ(count_allocations([&] { audio.hear(game); }), 0U);
    world.destroy(fire);
    EXPECT_EQ(level(), 0);
}

TEST_F(Hearing, UnderAProjectionSoundsComeFromTheGround) {
    const Vec2 ground =
        game.world().insert_resource(Projection::top_down({16, 16})).to_ground({0, 400});
    const Entity fire = game.world().spawn(Transform{ground}, SoundLoop{ding, 0.5F});
    tick();
    EXPECT_EQ(settled(mixer, rate / 10).x, 0.0625F);
    game.world().destroy(fire);
    tick();
    EXPECT_EQ(settled(mixer, rate / 10).x, 0);
    tick(knock);
    EXPECT_EQ(settled(mixer).x, 0.0625F);
}

TEST_F(Hearing, AChangeOfSoundtrackCrossFadesAtConstantPower) {
    game.world().insert_resource(Soundtrack{.music = low_tune, .fade = 0});
    tick();
    record(mixer, 1000);
    game.world().resource<Soundtrack>() = {.music = high_tune, .fade = 0.5F};
    tick();
    double low_before = 1;
    for (int part = 0; part < 12; ++part) {
        const Samples heard = record(mixer, rate / 20).left;
        const double low = strength_of(400, heard);
        EXPECT_NEAR(std::hypot(low, strength_of(1000, heard)), 0.4, 0.02) << part;
        EXPECT_TRUE(part < 10 ? low > 0.02 && low < low_before : low < 0.01) << part << ": " << low;
        low_before = low;
    }
    game.world().resource<Soundtrack>().music = {};
    tick();
    EXPECT_EQ(settled(mixer, rate), Vec2(0));
}

TEST_F(Hearing, MusicPlaysOnIntoASceneThatHasTheSame) {
    game.world().insert_resource(Soundtrack{.music = low_tune, .fade = 0});
    tick();
    record(mixer, 1001);
    // As when the cache has let it go and loaded it again.
    const Music music = must(decode_music(*assets.get(low_tune).file, "low.ogg"));
    assets.add(low_tune, music);
    const std::uint64_t cuts = game.cuts();
    tick(leave);
    tick();
    ASSERT_NE(game.cuts(), cuts);
    const Sound whole = decoded(music);
    EXPECT_TRUE(std::ranges::equal(record(mixer, 2000).left, whole.samples().subspan(1001, 2000)));
}

TEST(AudioDevice, ItsThreadAsksForWholeFramesUntilItCloses) {
    std::atomic<std::size_t> samples = 0;
    {
        AudioDevice device = must(AudioDevice::open());
        EXPECT_GE(device.rate(), 8000);
        device.start([&](std::span<float> buffer) {
            EXPECT_EQ(buffer.size() % 2, 0U);
            std::ranges::fill(buffer, 0.0F);
            samples += buffer.size();
        });
        for (int wait = 0; wait < 6000 && samples == 0; ++wait) sleep_seconds(0.01);
    }
    const std::size_t at_close = samples;
    EXPECT_GT(at_close, 0U);
    sleep_seconds(0.05);
    EXPECT_EQ(samples, at_close);
}

}  // namespace
}  // namespace loam
