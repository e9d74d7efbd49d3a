#pragma once

#include "codebook.hpp"

#include <array>
#include <optional>

namespace loam::vorbis {

/// The fine detail of the spectra of some channels, which a packet builds up in eight passes.
class Residue {
public:
    struct Channel {
        std::span<float> spectrum;
        bool is_coded = false;
    };

    Residue(BitReader& bits, std::span<const Codebook> books);

    /// Adds to the spectra. A packet may end anywhere in this, which leaves out the finest detail.
    void decode(BitReader& bits, std::span<const Codebook> books,
                std::span<const Channel> channels);

private:
    static constexpr std::size_t passes = 8;
    /// The format's types 0, 1 and 2.
    enum class Layout : std::uint8_t { strided, in_order, channels_interleaved };

    void read_classes(BitReader& bits, const Codebook& book, std::size_t first_partition);
    void read_partition(BitReader& bits, const Codebook& book, std::span<const Channel> row,
                        std::size_t first) const;

    Layout layout_;
    std::size_t begin_;
    std::size_t end_;
    std::size_t partition_size_;
    /// For each class of partition, the book of each pass.
    std::vector<std::array<std::optional<std::size_t>, passes>> books_;
    std::size_t class_book_;

    // For the packet at hand. A row is one channel, or all of them interleaved.
    std::vector<std::span<const Channel>> rows_;
    std::vector<std::uint8_t> classes_;  ///< By partition, and then by row.
};

}  // namespace loam::vorbis
