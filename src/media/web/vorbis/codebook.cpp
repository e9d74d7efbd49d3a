#include "codebook.hpp"

#include <array>
#include <cmath>
#include <optional>

namespace loam::vorbis {
namespace {

constexpr std::size_t longest_code = 32;

/// An entry of length 0 has no code.
std::vector<std::uint8_t> read_lengths(BitReader& bits, std::size_t entries) {
    std::vector<std::uint8_t> lengths;
    if (const bool ordered = bits.flag(); ordered) {
        for (std::size_t length = bits.number(5) + 1; lengths.size() < entries; ++length) {
            const std::size_t left = entries - lengths.size();
            const std::size_t count = bits.index(bits_for(left), left + 1);
            if (!bits.expect(length <= longest_code)) break;
            lengths.insert(lengths.end(), count, static_cast<std::uint8_t>(length));
        }
        return lengths;
    }
    const bool sparse = bits.flag();
    while (lengths.size() < entries && !bits.failed())
        lengths.push_back(
            static_cast<std::uint8_t>(!sparse || bits.flag() ? bits.number(5) + 1 : 0));
    return lengths;
}

float read_float(BitReader& bits) {
    const auto mantissa = static_cast<float>(bits.number(21));
    const int exponent = static_cast<int>(bits.number(10)) - 788;
    return std::ldexp(bits.flag() ? -mantissa : mantissa, exponent);
}

/// The side of the largest lattice that has at most `entries` points.
std::size_t lattice_side(std::size_t entries, std::size_t dimensions) {
    // The half keeps a root that is whole clear of rounding.
    return static_cast<std::size_t>(
        std::pow(static_cast<double>(entries) + 0.5, 1 / static_cast<double>(dimensions)));
}

}  // namespace

Codebook::Codebook(BitReader& bits, std::size_t& budget) {
    bits.expect(bits.number(24) == 0x564342);
    dimensions_ = bits.number(16);
    const std::size_t entries = bits.number(24);
    if (!bits.expect(dimensions_ > 0 && entries <= budget / dimensions_)) return;
    budget -= entries * dimensions_;
    grow_tree(bits, read_lengths(bits, entries));
    read_vectors(bits, entries);
}

// Each entry takes the lowest code that is left, so no depth ever has two free places.
void Codebook::grow_tree(BitReader& bits, std::span<const std::uint8_t> lengths) {
    std::array<std::optional<std::size_t>, longest_code + 1> free_at{0};
    for (std::size_t entry = 0; entry < lengths.size(); ++entry) {
        if (lengths[entry] == 0) continue;
        std::size_t depth = lengths[entry];
        while (depth > 0 && !free_at[depth]) --depth;
        if (!bits.expect(free_at[depth].has_value())) return;

        std::size_t place = *free_at[depth];
        free_at[depth].reset();
        while (depth < lengths[entry]) {
            links_[place] = static_cast<int>(links_.size());
            place = links_.size();
            links_.resize(place + 2);
            free_at[++depth] = place + 1;
        }
        links_[place] = ~static_cast<int>(entry);
    }
    // A book's only entry answers to either bit.
    if (links_.size() == 3 && links_[2] == 0) links_[2] = links_[1];
}

void Codebook::read_vectors(BitReader& bits, std::size_t entries) {
    const std::size_t lookup = bits.index(4, 3);
    if (lookup == 0) return;
    const float least = read_float(bits);
    const float step = read_float(bits);
    const int value_bits = static_cast<int>(bits.number(4)) + 1;
    const bool accumulates = bits.flag();
    const bool is_lattice = lookup == 1;
    std::vector<float> values(is_lattice ? lattice_side(entries, dimensions_)
                                         : entries * dimensions_);
    for (float& value : values) value = static_cast<float>(bits.number(value_bits)) * step + least;

    vectors_.reserve(entries * dimensions_);
    for (std::size_t entry = 0; entry < entries; ++entry) {
        std::size_t digits = entry;
        for (std::size_t axis = 0; axis < dimensions_; ++axis, digits /= values.size()) {
            const float before = accumulates && axis > 0 ? vectors_.back() : 0;
            vectors_.push_back(before +
                               values[is_lattice ? digits % values.size() : vectors_.size()]);
        }
    }
}

std::size_t Codebook::read_entry(BitReader& bits) const {
    int link = links_[0];
    while (link > 0) link = links_[link + (bits.flag() ? 1 : 0)];
    return bits.expect(link < 0) ? ~link : 0;
}

std::span<const float> Codebook::read_vector(BitReader& bits) const {
    const std::size_t entry = read_entry(bits);
    if (bits.failed()) return {};
    return std::span(vectors_).subspan(entry * dimensions_, dimensions_);
}

std::size_t read_vector_book(BitReader& bits, std::span<const Codebook> books) {
    const std::size_t book = bits.index(8, books.size());
    bits.expect(books[book].has_vectors());
    return book;
}

}  // namespace loam::vorbis
