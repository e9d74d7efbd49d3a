// Makes assets/chime.wav: two small bells, the second a fifth above the first.

#include <loam/core/trig.hpp>
#include <loam/media/sound.hpp>

#include <algorithm>
#include <cmath>

using namespace loam;

namespace {

float bell(float hertz, float age) {
    if (age < 0) return 0;
    const float angle = tau * hertz * age;
    const float strike = std::min(age / 0.002F, 1.0F);
    return strike * std::exp(-14 * age) * (loam::sin(angle) + 0.2F * loam::sin(2 * angle));
}

Sound chime() {
    constexpr int rate = 22'050;
    constexpr int frames = rate * 2 / 5;
    std::vector<float> samples(frames);
    for (int frame = 0; frame < frames; ++frame) {
        const float time = static_cast<float>(frame) / rate;
        const float fade = 1 - static_cast<float>(frame) / frames;
        samples[frame] = fade * (0.2F * bell(880, time) + 0.3F * bell(1320, time - 0.06F));
    }
    return Sound::of(std::move(samples), rate);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2 || argv[1][0] == '-') {
        fmt::println("usage: hello-sound FILE.wav");
        return argc == 2 && std::string_view(argv[1]) == "--help" ? 0 : 2;
    }
    const Result<> written =
        encode_wav(chime()).and_then([&](const Bytes& file) { return write_bytes(argv[1], file); });
    if (!written) fmt::println(stderr, "{}", written.error().message);
    return written ? 0 : 1;
}
