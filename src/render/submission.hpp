#pragma once

#include "cull.hpp"

#include <loam/gfx/renderer.hpp>

#include <array>
#include <atomic>
#include <span>
#include <vector>

namespace loam::detail {

/// The quads of one upload, and the order in which each camera draws its own.
///
/// Threads add quads as they come, but a visible sprite leaves its key at its entity's index.
/// Reading the keys in turn merges their work in an order that neither the threads nor a move
/// between archetypes can change.
class Submission {
public:
    Submission(DrawList& list, const RendererOptions& options) : list_(list), options_(options) {}

    /// Leaves only the vertices of the list's meshes, which all cameras share.
    void clear();
    /// Adds a quad that is in no order, and returns its index.
    std::size_t add_unsorted(const Quad& quad);

    /// Culls the list's items and, unless `world` is null, its sprites.
    void submit(const World* world, const Pass& pass);
    /// The keys of what was submitted, from back to front. Call it once for each `submit`.
    [[nodiscard]] std::span<const SortKey> sort();

    [[nodiscard]] std::span<const Quad> quads() const { return std::span(quads_).first(used_); }
    [[nodiscard]] std::span<const Brush> brushes() const { return brushes_; }
    /// How many quads there could be if nothing were culled. Buffers are made this large, so that a
    /// camera which moves to a busier place allocates nothing.
    [[nodiscard]] std::size_t capacity() const { return capacity_; }

private:
    void set_layer_views(const Pass& pass);
    /// Returns the number of sprites.
    std::size_t cut_into_segments(const World* world);
    void reserve(std::size_t more);
    /// Takes rows off the segment until it is empty, or until it meets a texture, shader or layer
    /// that only the main thread may register.
    void submit_segment(SpriteRows& segment);
    [[nodiscard]] bool pack(const SpriteRows& rows, const CulledBlock& block);
    void register_rows(const SpriteRows& rows);
    void submit_items(std::size_t first_place);
    [[nodiscard]] std::span<SortKey> gather_keys();

    DrawList& list_;
    RendererOptions options_;
    std::array<LayerView, Layers::limit + 1> layers_{};  ///< By rank.
    bool by_texture_ = false;
    std::vector<SpriteRows> segments_;

    std::vector<Quad> quads_;
    std::vector<Brush> brushes_;
    std::atomic<std::size_t> used_ = 0;
    std::size_t capacity_ = 0;

    std::vector<SortKey> keys_;  ///< By entity index and then item. Zero where nothing is drawn.
    std::size_t places_ = 0;
    std::vector<SortKey> gathered_;
    std::vector<SortKey> spare_;
};

}  // namespace loam::detail
