#pragma once

#include <loam/sand/sand.hpp>

namespace loam::detail {

[[nodiscard]] constexpr std::uint8_t byte_of(MaterialId id) {
    return static_cast<std::uint8_t>(id);
}

/// The bits of RuleTables::traits.
namespace trait {
inline constexpr std::uint8_t powder = 1;
inline constexpr std::uint8_t liquid = 2;
inline constexpr std::uint8_t drifts = 4;
inline constexpr std::uint8_t steady = 8;
inline constexpr std::uint8_t ages = 16;     ///< Chemistry has work with it in every tick,
inline constexpr std::uint8_t touches = 32;  ///< or whenever a neighbour is of another material.
inline constexpr std::uint8_t clings = 64;   ///< Something attracts it.
inline constexpr std::uint8_t fixed = 128;
}  // namespace trait

/// A byte for each id, which a vector of cells looks up by shuffling sixteen at a time.
struct RuleTables {
    using Table = std::array<std::uint8_t, 256>;

    // A cell sinks into one whose yield is less than its weight.
    Table weight{};
    Table yield{};
    Table traits{};
    Table conduction{};
    Table heat_kept{};
    Table steady_from{};
    Table steady_to{};
    // Beyond these temperatures it changes phase.
    Table coolest{};
    Table hottest{};
    Table kinds{};  ///< The CellKind of a cell without a mark.
    Table densities{};
    Table anchors{};  ///< 1 for those, and for the wall.

    int sixteens = 0;  ///< How many groups of sixteen ids are in use.
};

/// The inside of Materials.
struct MaterialBook {
    struct Reaction {
        MaterialId neighbour{};
        std::array<MaterialId, 2> into{};
        float chance = 1;
    };

    /// What MaterialInfo names, as ids.
    struct Links {
        MaterialId when_hot{};
        MaterialId when_cold{};
        std::vector<Reaction> reactions{};
        std::array<std::uint8_t, 256> attraction{};
    };

    /// Fills in `tables`.
    void tabulate();

    std::vector<MaterialInfo> infos;
    std::vector<Links> links;
    RuleTables tables;
    std::string text;  ///< Of the file that extends the built-in ones, for saves.
    std::uint64_t hash = 0;
};

/// Adds what a .materials file says. After an error the book is of no use.
[[nodiscard]] Result<> extend(MaterialBook& book, std::string_view text, std::string_view source);
[[nodiscard]] Result<MaterialId> find_material(const MaterialBook& book, std::string_view name);

}  // namespace loam::detail
