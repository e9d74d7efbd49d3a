#pragma once

#include "submission.hpp"

#include <array>
#include <span>
#include <vector>

namespace loam::detail {

/// A run of quads that one draw call can draw.
struct QuadBatch {
    /// What all of its quads share.
    struct State {
        Handle<Shader> shader;
        std::uint16_t clip = 0;
        Space space = Space::world;
        bool over_effects = false;
        bool under_composite = false;

        friend bool operator==(const State&, const State&) = default;
    };

    State state;
    const Pass* pass = nullptr;
    std::size_t first = 0;
    std::size_t count = 0;
    std::array<std::uint16_t, texture_slots> materials{};
    std::uint8_t slots = 0;  ///< How many of `materials` are in use.
};

/// Joins the drawing orders of all passes, and cuts them into batches.
class Batcher {
public:
    explicit Batcher(const DrawList& list);

    void clear();
    /// Leaves out whatever shows `target`, since the GPU cannot read what it is drawing into.
    void add(const Pass& pass, Handle<Texture> target, const Submission& submission,
             std::span<const SortKey> keys);
    /// Adds a quad that belongs to no batch. Its texture is in the first slot.
    void add_unsorted(std::size_t quad);

    [[nodiscard]] std::span<const QuadRef> order() const { return std::span(order_).first(used_); }
    [[nodiscard]] std::span<const QuadBatch> batches() const { return batches_; }

private:
    static constexpr std::uint8_t no_slot = 0xff;

    /// Gives the material a slot in the open batch, or in a new one that starts at `place`.
    void assign_slot(const Pass& pass, Rank rank, Brush brush, std::size_t place);
    void close_batch(std::size_t end);

    const DrawList& list_;
    std::vector<QuadRef> order_;
    std::size_t used_ = 0;
    std::vector<QuadBatch> batches_;
    bool open_ = false;
    std::vector<std::uint8_t> slots_;  ///< Each material's slot in the open batch.
};

}  // namespace loam::detail
