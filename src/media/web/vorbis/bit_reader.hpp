#pragma once

#include <bit>
#include <cstddef>
#include <span>

namespace loam::vorbis {

/// Reads a packet from the lowest bit of each byte up.
class BitReader {
public:
    explicit BitReader(std::span<const std::byte> packet) : packet_(packet) {}

    /// False past the end, and so is every later one.
    bool flag() {
        if (place_ / 8 >= packet_.size()) failed_ = true;
        if (failed_) return false;
        const std::size_t place = place_++;
        return (std::to_integer<unsigned>(packet_[place / 8]) >> place % 8 & 1) != 0;
    }

    /// Of at most 32 bits.
    std::size_t number(int bits) {
        std::size_t value = 0;
        for (int bit = 0; bit < bits; ++bit) value |= (flag() ? std::size_t{1} : 0) << bit;
        return value;
    }

    /// A place in a list of `count`. One that lies outside it is a failure, and gives 0.
    std::size_t index(int bits, std::size_t count) {
        const std::size_t value = number(bits);
        expect(value < count);
        return failed_ ? 0 : value;
    }

    /// Records a failure unless the condition holds, and returns whether all is still well.
    bool expect(bool condition) {
        failed_ = failed_ || !condition;
        return !failed_;
    }

    /// Whether the packet has run out, or has held something that it must not.
    [[nodiscard]] bool failed() const { return failed_; }

private:
    std::span<const std::byte> packet_;
    std::size_t place_ = 0;
    bool failed_ = false;
};

/// How many bits the format gives to a number that is at most `greatest`.
inline int bits_for(std::size_t greatest) {
    return static_cast<int>(std::bit_width(greatest));
}

}  // namespace loam::vorbis
