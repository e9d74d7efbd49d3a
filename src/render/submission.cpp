#include "submission.hpp"

#include <loam/core/jobs.hpp>
#include <loam/ecs/world.hpp>

#include <algorithm>
#include <limits>

namespace loam::detail {
namespace {

constexpr std::size_t segment_length = 4096;

constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr Bounds nowhere{{infinity, infinity}, {-infinity, -infinity}};

}  // namespace

void Submission::clear() {
    used_ = capacity_ = 0;
    // They come first, so that triangles can name them by their places in the list.
    reserve(list_.vertices.size());
    std::ranges::copy(list_.vertices, quads_.begin());
    used_ = list_.vertices.size();
}

std::size_t Submission::add_unsorted(const Quad& quad) {
    reserve(1);
    quads_[used_] = quad;
    return used_++;
}

void Submission::submit(const World* world, const Pass& pass) {
    set_layer_views(pass);
    const std::size_t sprites = cut_into_segments(world);
    const std::size_t entity_places = sprites > 0 ? world->entity_capacity() : 0;
    places_ = entity_places + list_.items.size();
    if (keys_.size() < places_) keys_.resize(places_);
    reserve(sprites + list_.items.size());

    if (options_.jobs != nullptr && sprites > options_.parallel_threshold)
        options_.jobs->run(segments_.size(),
                           [this](std::size_t index) { submit_segment(segments_[index]); });
    for (SpriteRows& segment : segments_) {
        for (submit_segment(segment); segment.count > 0; submit_segment(segment))
            register_rows(segment);
    }
    submit_items(entity_places);
}

void Submission::set_layer_views(const Pass& pass) {
    by_texture_ = false;
    for (std::size_t rank = 1; rank <= list_.layers.last_rank(); ++rank) {
        const LayerTable::Row& layer = list_.layers[rank];
        layers_[rank] = {nowhere, layer.sort};
        if (!pass.shown[rank]) continue;
        const Rect visible = pass.view.visible(layer.space);
        layers_[rank].visible = {visible.position, visible.end()};
        by_texture_ = by_texture_ || layer.by_texture;
    }
}

std::size_t Submission::cut_into_segments(const World* world) {
    segments_.clear();
    if (world == nullptr) return 0;
    std::size_t total = 0;
    for (const auto [entities, transforms, sprites] :
         world->query<Entity, const Transform, const Sprite>().chunks()) {
        const SpriteRows chunk{entities.data(), transforms.data(), sprites.data(), entities.size()};
        for (std::size_t first = 0; first < chunk.count; first += segment_length)
            segments_.push_back(chunk.part(first, segment_length));
        total += chunk.count;
    }
    return total;
}

void Submission::reserve(std::size_t more) {
    require(used_ + more <= index_limit, "a frame can hold {} sprites and drawn items, not {}",
            index_limit, used_ + more);
    capacity_ += more;
    if (quads_.size() < capacity_) {
        quads_.resize(capacity_);
        brushes_.resize(capacity_);
    }
    // gather_keys writes one key past the last that it keeps.
    if (gathered_.size() <= more) {
        gathered_.resize(more + 1);
        spare_.resize(more);
    }
}

void Submission::submit_segment(SpriteRows& segment) {
    CulledBlock block;
    while (segment.count > 0) {
        const SpriteRows rows = segment.part(0, CulledBlock::length);
        if (!cull(rows, list_, layers_, block) || !pack(rows, block)) return;
        segment = segment.part(rows.count, segment_length);
    }
}

bool Submission::pack(const SpriteRows& rows, const CulledBlock& block) {
    const auto [entities, transforms, sprites, count] = rows;
    const MaterialTable::Finder find_material = list_.materials.finder();
    std::array<const Material*, CulledBlock::length> materials;
    std::size_t seen_count = 0;
    for (std::uint64_t seen = block.seen; seen != 0; seen &= seen - 1) {
        const Sprite& sprite = sprites[std::countr_zero(seen)];
        const Material& material = find_material(sprite.texture, sprite.shader);
        if (!material.known()) [[unlikely]]
            return false;
        materials[seen_count++] = &material;
    }
    if (seen_count == 0) return true;

    std::size_t index = used_.fetch_add(seen_count, std::memory_order_relaxed);
    const Rank* const ranks = list_.layers.ranks_by_id();
    SortKey* const keys = keys_.data();
    Quad* const quads = quads_.data();
    Brush* const brushes = brushes_.data();
    auto next_material = materials.begin();
    for (std::uint64_t seen = block.seen; seen != 0; seen &= seen - 1, ++index) {
        const auto row = static_cast<std::size_t>(std::countr_zero(seen));
        const Sprite& sprite = sprites[row];
        const auto& [placement, y] = block.entries[row];
        const Rank rank = ranks[sprite.layer.value];
        keys[entities[row].index] = sort_key(rank, layers_[rank].sort, sprite.depth, y) | index;
        const Material& material = **next_material++;
        brushes[index] = {material.index, 0};
        pack_sprite(quads[index], sprite, placement);
        material.move_to_page(quads[index]);
    }
    return true;
}

void Submission::register_rows(const SpriteRows& rows) {
    for (const Sprite& sprite : std::span(rows.sprites, rows.count)) {
        list_.materials.obtain(sprite.texture, sprite.shader);
        list_.layers.obtain(sprite.layer);
    }
}

void Submission::submit_items(std::size_t first_place) {
    std::size_t place = first_place;
    std::size_t index = used_;
    for (const DrawItem& item : list_.items) {
        if (!item.bounds.overlaps(layers_[rank_of(item.key)].visible)) continue;
        keys_[place++] = item.key | index;
        brushes_[index] = item.brush;
        quads_[index++] = item.quad;
    }
    used_ = index;
}

std::span<SortKey> Submission::gather_keys() {
    SortKey* end = gathered_.data();
    for (SortKey& key : std::span(keys_).first(places_)) {
        const SortKey taken = std::exchange(key, 0);
        *end = taken;
        end += taken != 0 ? 1 : 0;
    }
    return {gathered_.data(), end};
}

std::span<const SortKey> Submission::sort() {
    std::span<SortKey> keys = gather_keys();
    std::span<SortKey> spare = std::span(spare_).first(keys.size());
    // The least significant digit, which comes first. It only has to bring equals together.
    if (by_texture_) {
        const auto texture_digit = [this](SortKey key) -> std::size_t {
            if (!list_.layers[rank_of(key)].by_texture) return 0;
            return brushes_[index_of(key)].material % digit_values;
        };
        DigitCounts counts{};
        for (const SortKey key : keys) ++counts[texture_digit(key)];
        radix_pass(keys, spare, counts, texture_digit);
    }
    return sort_keys(keys, spare);
}

}  // namespace loam::detail
