// A Linux desktop without a PulseAudio server. ALSA's own plugins stand in for a sound card.

#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/core/format.hpp>
#include <loam/core/log.hpp>
#include <loam/platform/audio_device.hpp>
#include <loam/platform/system.hpp>

#include <atomic>
#include <cstdlib>
#include <cstring>
#include <vector>

namespace loam {
namespace {

using test::must;

/// Exits with 0 if the check holds. It needs a new process, since SDL reads the environment once.
[[noreturn]] void without_a_server(bool (*check)(const test::TemporaryFolder&)) {
    bool holds = false;
    {
        const test::TemporaryFolder home;
        unsetenv("SDL_AUDIO_DRIVER");
        setenv("PULSE_SERVER", ("unix:" + home / "absent").c_str(), /*overwrite=*/1);
        setenv("ALSA_CONFIG_PATH", home.write("alsa.conf", "").c_str(), /*overwrite=*/1);
        holds = check(home);
    }
    std::exit(holds ? 0 : 1);
}

/// Plays samples that count upward, until there have been that many.
void play_a_ramp_into(const std::string& file, const test::TemporaryFolder& home, int count) {
    home.write(
        "alsa.conf",
        format_text(R"(pcm.default {{ type file file "{}" slave.pcm {{ type null }} }})", file));
    std::atomic<int> played = 0;
    AudioDevice device = must(AudioDevice::open());
    device.start([&](std::span<float> samples) {
        for (float& sample : samples) sample = static_cast<float>(played++);
        sleep_seconds(0.001);  // A file takes them as fast as they come.
    });
    for (int wait = 0; wait < 10'000 && played < count; ++wait) sleep_seconds(0.005);
}

bool plays_every_sample(const test::TemporaryFolder& home) {
    play_a_ramp_into(home / "heard", home, 20'000);
    const Bytes bytes = must(read_bytes(home / "heard"));
    std::vector<float> heard(bytes.size() / sizeof(float));
    std::memcpy(heard.data(), bytes.data(), heard.size() * sizeof(float));
    for (std::size_t index = 0; index < heard.size(); ++index)
        if (heard[index] != static_cast<float>(index)) return false;
    return heard.size() >= 20'000;
}

bool warns_once_of_a_failing_device(const test::TemporaryFolder& home) {
    int warnings = 0;
    const LogSink sink(
        [&](LogLevel level, std::string_view) { warnings += level == LogLevel::warning ? 1 : 0; });
    play_a_ramp_into("/dev/full", home, 20'000);
    return warnings == 1;
}

bool has_no_device(const test::TemporaryFolder& /*home*/) {
    const Result<AudioDevice> device = AudioDevice::open();
    if (!device) fmt::print(stderr, "{}", device.error().message);
    return !device;
}

TEST(AlsaDeathTest, PlaysWhereNoServerAnswers) {
    EXPECT_EXIT(without_a_server(plays_every_sample), testing::ExitedWithCode(0), "");
}

TEST(AlsaDeathTest, ADeviceThatFailsIsReportedOnce) {
    EXPECT_EXIT(without_a_server(warns_once_of_a_failing_device), testing::ExitedWithCode(0),
                "the sound has stopped");
}

TEST(AlsaDeathTest, WithoutItOneMessageNamesAllThatWasTried) {
    EXPECT_EXIT(
        without_a_server(has_no_device), testing::ExitedWithCode(0),
        "^found no output through PulseAudio or PipeWire .*ALSA \\(cannot open the default");
}

}  // namespace
}  // namespace loam
