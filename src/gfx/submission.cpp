#include "submission.hpp"

#include <loam/core/jobs.hpp>
#include <loam/ecs/world.hpp>
#include <loam/media/image.hpp>

#include <algorithm>
#include <limits>

namespace loam::detail {
namespace {

constexpr std::size_t segment_length = 4096;

constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr Bounds nowhere{{infinity, infinity}, {-infinity, -infinity}};

}  // namespace

void Submission::submit(const World* world, const Pass& pass) {
    look_through(pass);
    segments_.clear();
    std::size_t sprite_count = 0;
    if (world != nullptr) {
        for (const auto [entities, transforms, sprites] :
             world->query<Entity, const Transform, const Sprite>().chunks()) {
            sprite_count += entities.size();
            for (std::size_t first = 0; first < entities.size(); first += segment_length) {
                const std::size_t count = std::min(segment_length, entities.size() - first);
                segments_.push_back(
                    {entities.subspan(first, count), &transforms[first], &sprites[first]});
            }
        }
    }
    const std::size_t entity_places = sprite_count > 0 ? world->entity_capacity() : 0;
    candidates_ = sprite_count + list_.items.size();
    make_room(entity_places + list_.items.size());

    if (options_.jobs != nullptr && sprite_count > options_.parallel_threshold)
        options_.jobs->run(segments_.size(), [this](std::size_t index) {
            segments_[index].done = try_submit(segments_[index]);
        });
    for (const Segment& segment : segments_)
        if (!segment.done) submit_alone(segment);
    submit_items(entity_places);
}

void Submission::look_through(const Pass& pass) {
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

void Submission::make_room(std::size_t places) {
    require(places <= index_limit, "a frame can hold {} entities and drawn items, not {}",
            index_limit, places);
    places_ = places;
    if (keys_.size() < places) {
        keys_.resize(places);
        quads_.resize(places);
        brushes_.resize(places);
    }
    // gather_keys writes one key past the last that it keeps.
    if (gathered_.size() <= candidates_) {
        gathered_.resize(candidates_ + 1);
        spare_.resize(candidates_);
    }
}

void Submission::submit_alone(const Segment& segment) {
    while (!try_submit(segment)) {
        for (const Sprite& sprite : std::span(segment.sprites, segment.entities.size())) {
            list_.materials.obtain(sprite.texture, sprite.shader);
            list_.layers.obtain(sprite.layer);
        }
    }
}

bool Submission::try_submit(const Segment& segment) {
    for (std::size_t row = 0; row < segment.entities.size(); ++row) {
        const Sprite& sprite = segment.sprites[row];
        const Material* material = list_.materials.find(sprite.texture, sprite.shader);
        const Rank rank = list_.layers.find(sprite.layer);
        if (material == nullptr || rank == LayerTable::unknown) [[unlikely]]
            return false;

        const Entity entity = segment.entities[row];
        const Transform transform = list_.history.at(entity, segment.transforms[row], list_.alpha);
        const PlacedSprite placed(sprite, transform, material->image->size());
        const LayerView& layer = layers_[rank];
        if (!placed.bounds().overlaps(layer.visible)) continue;

        keys_[entity.index] =
            sort_key(rank, layer.sort, sprite.depth, transform.position.y) | entity.index;
        quads_[entity.index] = placed.quad();
        brushes_[entity.index] = {material->index, 0};
    }
    return true;
}

void Submission::submit_items(std::size_t first_place) {
    std::size_t place = first_place;
    for (const DrawItem& item : list_.items) {
        if (!item.bounds.overlaps(layers_[rank_of(item.key)].visible)) continue;
        keys_[place] = item.key | place;
        quads_[place] = item.quad;
        brushes_[place] = item.brush;
        ++place;
    }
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
    if (by_texture_)
        sort_by_digit(keys, spare, [this](SortKey key) -> std::size_t {
            if (!list_.layers[rank_of(key)].by_texture) return 0;
            return brushes_[index_of(key)].material % digit_values;
        });
    return sort_keys(keys, spare);
}

}  // namespace loam::detail
