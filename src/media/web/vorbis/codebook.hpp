#pragma once

#include "bit_reader.hpp"

#include <cstdint>
#include <vector>

namespace loam::vorbis {

/// A Huffman code, whose entries may each stand for a vector.
class Codebook {
public:
    /// `budget` is how many more values the stream's books may hold, and this one takes its share.
    Codebook(BitReader& bits, std::size_t& budget);

    [[nodiscard]] std::size_t dimensions() const { return dimensions_; }
    [[nodiscard]] bool has_vectors() const { return !vectors_.empty(); }

    /// 0 if the reader fails.
    std::size_t read_entry(BitReader& bits) const;
    /// Empty if the reader fails.
    std::span<const float> read_vector(BitReader& bits) const;

private:
    void grow_tree(BitReader& bits, std::span<const std::uint8_t> lengths);
    void read_vectors(BitReader& bits, std::size_t entries);

    std::size_t dimensions_ = 0;
    /// The root comes first. A positive link is the place of a pair of children, a negative one is
    /// the complement of an entry, and 0 leads nowhere.
    std::vector<int> links_{0};
    std::vector<float> vectors_;
};

/// Reads the number of one of `books`, which must have vectors.
std::size_t read_vector_book(BitReader& bits, std::span<const Codebook> books);

}  // namespace loam::vorbis
