#include "mdct.hpp"

#include <cmath>
#include <numbers>

namespace loam::vorbis {

InverseMdct::InverseMdct(std::size_t block_size)
    : bit_reversed_(block_size / 4), work_(block_size / 4) {
    constexpr double half_turn = std::numbers::pi;
    const double lines = static_cast<double>(block_size) / 2;
    for (std::size_t at = 0; at < block_size / 2; ++at) {
        const double rise = std::sin((static_cast<double>(at) + 0.5) / lines * half_turn / 2);
        slope_.push_back(static_cast<float>(std::sin(half_turn / 2 * rise * rise)));
    }
    for (std::size_t at = 0; at < work_.size(); ++at) {
        const auto place = static_cast<double>(at);
        bit_reversed_[at] = bit_reversed_[at / 2] / 2 + at % 2 * work_.size() / 2;
        twiddles_.emplace_back(std::polar(1.0, -half_turn * (place + 0.125) / lines));
        roots_.emplace_back(std::polar(1.0, -4 * half_turn * place / lines));
    }
}

// It is a cosine transform of type IV, unfolded, and that is a Fourier transform of half the size.
void InverseMdct::transform(std::span<const float> spectrum, std::span<float> block) {
    const std::size_t lines = spectrum.size();
    const std::size_t size = work_.size();
    for (std::size_t at = 0; at < size; ++at)
        work_[bit_reversed_[at]] =
            Complex(spectrum[2 * at], spectrum[lines - 1 - 2 * at]) * twiddles_[at];

    for (std::size_t half = 1, stride = size / 2; half < size; half *= 2, stride /= 2)
        for (std::size_t first = 0; first < size; first += 2 * half)
            for (std::size_t at = 0; at < half; ++at) {
                const Complex turned = work_[first + half + at] * roots_[at * stride];
                work_[first + half + at] = work_[first + at] - turned;
                work_[first + at] += turned;
            }

    const auto unfold = [&](std::size_t at, float value) {
        block[3 * size - 1 - at] = -value;
        if (at < size)
            block[3 * size + at] = -value;
        else
            block[at - size] = value;
    };
    for (std::size_t at = 0; at < size; ++at) {
        const Complex pair = work_[at] * twiddles_[at];
        unfold(2 * at, pair.real());
        unfold(lines - 1 - 2 * at, -pair.imag());
    }
}

}  // namespace loam::vorbis
