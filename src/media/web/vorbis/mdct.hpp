#pragma once

#include <complex>
#include <span>
#include <vector>

namespace loam::vorbis {

/// The inverse modified cosine transform for blocks of one size, and their window.
class InverseMdct {
public:
    /// A power of two, 64 or more.
    explicit InverseMdct(std::size_t block_size);

    [[nodiscard]] std::size_t block_size() const { return 2 * slope_.size(); }
    /// The rising half of the window.
    [[nodiscard]] std::span<const float> slope() const { return slope_; }

    /// From half a block of coefficients to a block of samples, without the window.
    void transform(std::span<const float> spectrum, std::span<float> block);

private:
    using Complex = std::complex<float>;

    std::vector<float> slope_;
    std::vector<std::size_t> bit_reversed_;
    std::vector<Complex> twiddles_;  ///< Before and after the Fourier transform.
    std::vector<Complex> roots_;     ///< Within it.
    std::vector<Complex> work_;
};

}  // namespace loam::vorbis
