#include "signals.hpp"
#include "support/allocations.hpp"

#include <loam/core/random.hpp>

#include <atomic>
#include <thread>

namespace loam {
namespace {

using namespace test;

TEST(Mixer, OutputIsTheSumOfItsVoicesHoweverItIsCutIntoBuffers) {
    Random random(1);
    for (int trial = 0; trial < 20; ++trial) {
        Mixer mixer(rate);
        Recording expected{Samples(1000), Samples(1000)};
        for (int voice = random.integer(1, 8); voice > 0; --voice) {
            const int channels = random.integer(1, 2);
            const std::size_t frames = 1 + random.index(600);
            const bool loops = random.chance(0.5F);
            const float volume = random.unit();
            Samples samples(frames * channels);
            for (float& sample : samples) sample = random.real(-0.1F, 0.1F);
            for (std::size_t frame = 0; frame < (loops ? 1000 : frames); ++frame) {
                expected.left[frame] += volume * samples[frame % frames * channels];
                expected.right[frame] += volume * samples[(frame % frames + 1) * channels - 1];
            }
            mixer.play(Sound::of(samples, rate, channels), {.volume = volume},
                       loops ? Plays::looped : Plays::once);
        }
        const Recording heard = record(mixer, 1000, random.integer(1, 700));
        ASSERT_THAT(heard.left, testing::Pointwise(testing::FloatNear(1e-6F), expected.left));
        ASSERT_THAT(heard.right, testing::Pointwise(testing::FloatNear(1e-6F), expected.right));
    }
}

TEST(Mixer, ResamplingAndPitchGiveAPureToneOfTheRightLength) {
    for (const auto& [source_rate, pitch] :
         {std::pair{22'050, 1.0F}, {44'100, 0.5F}, {96'000, 1.0F}, {48'000, 1.5F}}) {
        Mixer mixer(rate);
        const Voice voice =
            mixer.play(sine(1000, 0.5, source_rate / 10, source_rate), {.pitch = pitch});
        const auto frames = static_cast<std::size_t>(rate / (10 * pitch));
        const Samples heard = record(mixer, 10'000).left;
        double worst = 0;
        for (std::size_t frame = 8; frame < frames - 8; ++frame)
            worst = std::max(worst, std::abs(heard[frame] - 0.5 * sine_at(1000 * pitch, frame)));
        EXPECT_LT(worst, 0.5 / 1000) << "60 dB below the tone, from " << source_rate;
        EXPECT_THAT(std::span(heard).subspan(frames + 8), testing::Each(0.0F));
        EXPECT_FALSE(mixer.playing(voice));
    }
}

TEST(Mixer, PanKeepsThePower) {
    Mixer mixer(rate);
    const Voice voice = mixer.play(constant(0.5F), {.pan = -1});
    EXPECT_EQ(settled(mixer).y, 0);
    for (const float pan : {-0.5F, 0.25F, 1.0F}) {
        mixer.set_pan(voice, pan);
        const Vec2 level = settled(mixer);
        EXPECT_NEAR(dot(level, level), 0.5F, 1e-6F);
        EXPECT_EQ(level.y > level.x, pan > 0);
    }
}

TEST(Mixer, ABusScalesItsOwnVoicesAndMasterAll) {
    Mixer mixer(rate);
    mixer.play(constant(0.5F));
    mixer.play(constant(0.125F), {.bus = Bus::music});
    mixer.set_volume(Bus::effects, 0.5F);
    EXPECT_EQ(settled(mixer).x, 0.375F);
    mixer.set_volume(Bus::music, 0);
    mixer.set_volume(Bus::master, 0.5F);
    EXPECT_EQ(settled(mixer).x, 0.125F);
    EXPECT_EQ(mixer.volume(Bus::effects), 0.5F);
}

TEST(Mixer, APlacedSoundFollowsTheListener) {
    Mixer mixer(rate);
    const Voice voice = mixer.play(constant(0.25F), {.position = Vec2{0, 100}});
    EXPECT_EQ(settled(mixer), Vec2(0.25F));
    mixer.set_listener({.position = {0, -100}, .radius = 100});
    EXPECT_EQ(settled(mixer), Vec2(0.0625F));
    mixer.set_position(voice, Vec2{0, 200});
    EXPECT_EQ(settled(mixer), Vec2(0));
    mixer.set_position(voice, Vec2{100, -100});
    const Vec2 from_the_right = settled(mixer);
    EXPECT_NEAR(from_the_right.y, 3 * from_the_right.x, 1e-5F);
    mixer.set_listener({.position = {0, -100}, .radius = 100, .rotation = 3.14159265F});
    EXPECT_NEAR(settled(mixer).x, from_the_right.y, 1e-5F);
}

TEST(Mixer, FadesTakeTheirTimeAndNoChangeClicks) {
    Mixer mixer(rate);
    const Voice voice = mixer.play(constant(0.5F), {.fade_in = 0.1F}, Plays::looped);
    Samples heard;
    const auto listen = [&](int frames) {
        std::ranges::copy(record(mixer, frames).left, std::back_inserter(heard));
        return heard.back();
    };
    EXPECT_NEAR(listen(rate / 20), 0.5 * std::sqrt(0.5), 0.001);
    EXPECT_EQ(heard.front(), 0);
    EXPECT_EQ(listen(rate / 10), 0.5F);
    mixer.set_volume(voice, 0, 0.4F);
    EXPECT_NEAR(listen(rate / 5), 0.25F, 0.01F);
    mixer.set_volume(voice, 1);
    EXPECT_EQ(listen(1000), 0.5F);
    mixer.stop(voice);
    EXPECT_EQ(listen(1000), 0);
    EXPECT_LT(largest_step(heard), 0.004F);
}

TEST(Mixer, TheLimiterTurnsALoudToneDownWithoutDistortingItAndRecovers) {
    Mixer mixer(rate);
    mixer.play(sine(400, 0.5, rate / 5), {.volume = 8});
    const Samples heard = record(mixer, rate / 5).left;
    EXPECT_LE(std::ranges::max(heard), 1);
    const auto steady = std::span(heard).subspan(1200, 4800);
    EXPECT_GT(strength_of(400, steady), 0.95);
    EXPECT_LT(strength_of(1200, steady), 0.005) << "clipping would add this harmonic";
    mixer.play(constant(0.5F));
    EXPECT_EQ(settled(mixer, rate / 2).x, 0.5F);
}

TEST(Mixer, TheOldestVoiceMakesWayAndLoopsNeverDo) {
    constexpr float unit = 1.0F / 256;
    Mixer mixer(rate);
    const Voice loop = mixer.play(constant(unit), {}, Plays::looped);
    const Sound sound = constant(unit);
    const Voice first = mixer.play(sound, {.max_voices = 3});
    EXPECT_EQ(settled(mixer).x, 2 * unit);
    Voice last;
    for (int count = 0; count < 1000; ++count) last = mixer.play(sound, {.max_voices = 3});
    EXPECT_EQ(settled(mixer).x, 4 * unit);
    EXPECT_FALSE(mixer.playing(first));
    mixer.stop(first);
    EXPECT_TRUE(mixer.playing(last));

    for (int count = 0; count < 300; ++count) mixer.play(constant(unit, 2000));
    EXPECT_EQ(settled(mixer).x, Mixer::max_voices * unit);
    EXPECT_TRUE(mixer.playing(loop));
}

TEST(Mixer, SoundsOutOfEarshotTakeNoVoiceFromThoseThatAreHeard) {
    const Sound blast = constant(0.25F);
    const SoundOptions nearby{.position = Vec2{}, .max_voices = 2};
    const SoundOptions distant{.position = Vec2{5000, 0}, .max_voices = 2};
    Mixer mixer(rate);
    mixer.play(blast, nearby);
    for (int count = 0; count < 300; ++count) {
        mixer.play(blast, distant);
        mixer.play(constant(0.5F, 2000), distant);
    }
    EXPECT_EQ(settled(mixer).x, 0.25F);
    mixer.play(blast, distant);
    mixer.play(blast, nearby);
    EXPECT_FALSE(mixer.play(blast, distant));
    EXPECT_EQ(settled(mixer).x, 0.5F);
}

TEST(Mixer, WildNumbersDoNoLastingHarm) {
    Mixer mixer(8000);
    for (const float wild : {NAN, INFINITY, -INFINITY, 0.0F})
        mixer.play(
            sine(100, 0.5, 2000, 384'000),
            {.volume = wild, .pitch = wild, .pan = wild, .position = Vec2(wild), .fade_in = wild});
    EXPECT_FALSE(mixer.play(Sound{}));
    EXPECT_THAT(record(mixer, 2000).left, testing::Each(testing::FloatNear(0, 1)));
    mixer.play(constant(0.5F));
    EXPECT_EQ(settled(mixer).x, 0.5F);
}

TEST(Mixer, KeepsSamplesForAsLongAsItPlaysThemAndNeverAllocates) {
    Mixer mixer(rate);
    mixer.play(as_music(constant(0, 3000)));
    Sound sound = constant(0.25F, 2000);
    const std::weak_ptr samples = sound.data;
    Samples buffer(8000);
    const auto play_and_drop = [&] {
        mixer.play(sound);
        sound = {};
        mixer.update();
        mixer.render(buffer);
    };
    EXPECT_EQ(count_allocations(play_and_drop), 0U);
    EXPECT_EQ(buffer[3999], 0.25F);
    EXPECT_FALSE(samples.expired()) << "the device's thread must free nothing";
    mixer.update();
    EXPECT_TRUE(samples.expired());
}

// SDL_mixer 33. The longer run also goes round the ring that music is decoded into.
TEST(Music, LoopsWithoutAGap) {
    for (const int frames : {331, 50'021}) {
        const Music music = as_music(sine(440, 0.5, frames));
        const Samples once = *decoded(music).data;
        ASSERT_EQ(std::ssize(once), frames);
        Mixer mixer(rate);
        mixer.play(music);
        const Samples heard = record(mixer, 3 * frames, 512).left;
        for (std::size_t frame = 0; frame < heard.size(); ++frame)
            ASSERT_EQ(heard[frame], once[frame % frames]) << frame;
    }
}

TEST(Music, LoopsWithoutAGapAtAnotherRateThanTheDevices) {
    const Music music = as_music(sine(440, 0.5, 10'007, 44'100));
    const Samples once = *decoded(music).data;
    Samples unrolled;
    for (int pass = 0; pass < 20; ++pass) std::ranges::copy(once, std::back_inserter(unrolled));
    Mixer streamed(rate);
    streamed.play(music);
    Mixer whole(rate);
    whole.play(Sound::of(std::move(unrolled), music.rate));
    EXPECT_TRUE(record(streamed, 200'000).left == record(whole, 200'000).left);
}

TEST(Music, WaitsWhenStarvedAndEndsWhenItDoesNotLoop) {
    const Music music = as_music(sine(440, 0.5, 30'000));
    Mixer mixer(rate);
    const Voice voice = mixer.play(music, {}, Plays::once);
    Samples starved(std::size_t{2} * 40'000);
    mixer.render(starved);
    EXPECT_TRUE(mixer.playing(voice));

    Samples heard;
    for (std::size_t index = 0; index < starved.size(); index += 2) heard.push_back(starved[index]);
    std::ranges::copy(record(mixer, 30'000).left, std::back_inserter(heard));
    Samples expected = *decoded(music).data;
    std::erase(heard, 0.0F);
    std::erase(expected, 0.0F);
    EXPECT_TRUE(heard == expected);
    EXPECT_FALSE(mixer.playing(voice));
}

TEST(Mixer, OneThreadControlsWhileAnotherRenders) {
    Mixer mixer(rate);
    const Music music = as_music(sine(440, 0.1, 2000));
    std::atomic<int> buffers = 0;
    float peak = 0;
    std::jthread device([&](const std::stop_token& stop) {
        for (Samples buffer(200); !stop.stop_requested(); ++buffers) {
            mixer.render(buffer);
            peak = std::max(peak, std::ranges::max(buffer));
        }
    });

    Random random(2);
    std::array<Voice, 16> voices{};
    for (int turn = 0; turn < 500 || buffers < 500; ++turn) {
        Voice& voice = voices.at(random.index(voices.size()));
        mixer.stop(voice);
        voice = turn % 50 == 0 ? mixer.play(music) : mixer.play(constant(0.3F, 500));
        mixer.set_volume(voice, random.unit(), 0.01F);
        mixer.set_pitch(voice, random.real(0.5F, 2));
        mixer.update();
    }
    device.request_stop();
    device.join();
    EXPECT_THAT(peak, testing::AllOf(testing::Gt(0), testing::Le(1)));
    for (const Voice voice : voices) mixer.stop(voice);
    EXPECT_EQ(settled(mixer), Vec2(0));
}

}  // namespace
}  // namespace loam
