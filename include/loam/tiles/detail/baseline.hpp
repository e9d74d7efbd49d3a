#pragma once

#include <loam/core/file.hpp>

#include <cstdint>
#include <memory>
#include <string_view>

namespace loam {

class Describer;

namespace detail {

/// A part of a map as it was when it was spawned, which tells the game's changes from the author's.
/// It is saved but not hashed, as the fingerprints beside it stand for it. Saves from before there
/// were baselines have empty ones.
struct Baseline {
    static constexpr std::string_view saved_name = "loam::Baseline";

    std::uint64_t digest = 0;                ///< The hash of what it holds.
    std::shared_ptr<const Bytes> archive{};  ///< Compressed, and shared by all snapshots.
};

void describe(Describer& describer, Baseline& baseline);

}  // namespace detail
}  // namespace loam
