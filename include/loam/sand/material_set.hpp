#pragma once

#include <loam/sand/materials.hpp>

#include <initializer_list>

namespace loam {

class Describer;

/// Any number of materials: `MaterialSet{materials::water, materials::oil}`.
class MaterialSet {
public:
    constexpr MaterialSet() = default;
    constexpr MaterialSet(std::initializer_list<MaterialId> ids) {
        for (const MaterialId id : ids) insert(id);
    }

    constexpr void insert(MaterialId id) { words_[word_of(id)] |= bit_of(id); }
    [[nodiscard]] constexpr bool contains(MaterialId id) const {
        return (words_[word_of(id)] & bit_of(id)) != 0;
    }

    friend bool operator==(const MaterialSet&, const MaterialSet&) = default;
    friend void describe(Describer& describer, MaterialSet& set);

private:
    static constexpr std::size_t word_of(MaterialId id) {
        return static_cast<std::size_t>(id) / 32;
    }
    static constexpr std::uint32_t bit_of(MaterialId id) {
        return 1U << (static_cast<unsigned>(id) % 32);
    }

    std::array<std::uint32_t, 8> words_{};
};

}  // namespace loam
