#include "layer_merge.hpp"

#include "../map_layers.hpp"
#include "baseline_search.hpp"
#include "layer_pairs.hpp"

#include <loam/core/binary.hpp>
#include <loam/core/log.hpp>
#include <loam/ecs/hierarchy.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

/// Returns how many of the game's tiles have no new id. Their cells become the map's again.
int renumber_grid(TileGrid& live, TileGrid& base, const Renumbering& numbers) {
    int lost = 0;
    const bool comparable = live.size() == base.size();
    each_cell_of(live, [&](IVec2 cell) {
        const Tile own = live.at(cell);
        const Tile old = comparable ? base.at(cell) : Tile{};
        Tile renumbered = numbers(own);
        Tile beneath = old == claimed_cell ? Tile{} : numbers(old);
        if (own != old && own.id != 0 && renumbered.id == 0) {
            ++lost;
            renumbered = beneath;
        } else if (own != old && (renumbered == beneath || old == claimed_cell)) {
            beneath = claimed_cell;
        }
        live.set(cell, renumbered);
        if (comparable) base.set(cell, beneath);
    });
    return lost;
}

/// Makes `result` the map's grid with the game's changes on it, and marks in `fresh` those that it
/// would hide. Returns how many of the game's tiles lie outside it.
int merge_grid(const TileGrid& live, const GridPair& versions, TileGrid& result, TileGrid& fresh) {
    int lost = 0;
    each_cell_of(live, [&](IVec2 cell) {
        const Tile own = live.at(cell);
        if (own == versions.before->at(cell)) return;
        const IVec2 place = cell + versions.offset;
        if (!result.contains(place)) {
            lost += own.id != 0 ? 1 : 0;
            return;
        }
        result.set(place, own);
        if (fresh.at(place) == own) fresh.set(place, claimed_cell);
    });
    return lost;
}

/// Takes each field that the author has changed, except for a grid.
template <class Layer>
void merge_fields(Layer& live, const Layer& base, const Layer& fresh) {
    for (const auto& [name, type, offset] : type_of<Layer>().fields) {
        const auto in = [offset](const Layer& layer) {
            return reinterpret_cast<const std::byte*>(&layer) + offset;
        };
        if (type->kind != TypeKind::packed &&
            hash_value({type, in(base)}) != hash_value({type, in(fresh)}))
            type->assign(reinterpret_cast<std::byte*>(&live) + offset, in(fresh));
    }
}

class LayerMerger {
public:
    LayerMerger(const LevelPlan& plan, World& world, Entity root)
        : plan_(plan), world_(world), root_(root), pairs_(pair_layers(plan, world, root)) {}

    Vec2 merge(std::vector<std::string> names, Vec2 expected_shift, bool certain) {
        const auto strike = [&](const std::string& name) {
            const auto found = std::ranges::find(names, name);
            if (found == names.end()) return false;
            names.erase(found);
            return true;
        };
        for (const LayerPair& pair : pairs_) strike(pair.base.name);

        const Vec2 shift = align(expected_shift, certain);
        if (!has_baselines()) recover_baselines();
        for (const MapLayer& layer : plan_.level.layers) {
            const auto pair = std::ranges::find(pairs_, &layer, &LayerPair::layer);
            if (pair != pairs_.end())
                follow(*pair);
            else if (layer.kind != MapLayerKind::objects && !strike(layer.name))
                spawn_layer(plan_, layer, world_, root_);
        }
        for (LayerPair& pair : pairs_)
            if (pair.layer == nullptr) retire(pair);
        const Projection& view = plan_.level.projection;
        if (view.view == ViewKind::top_down) return shift;
        return view.center_of(IVec2(glm::round(shift / view.tile))) - view.center_of({});
    }

private:
    [[nodiscard]] bool has_baselines() const {
        return std::ranges::all_of(pairs_, &LayerPair::has_baseline);
    }

    [[nodiscard]] std::vector<GridPair> grids() const {
        std::vector<GridPair> all;
        for (const LayerPair& pair : pairs_)
            if (pair.has_tiles && pair.layer != nullptr) all.push_back(pair.grids());
        return all;
    }

    [[nodiscard]] bool untouched(const LayerPair& pair) const {
        return pair.layer != nullptr && pair.fingerprint == fingerprint_of(plan_, *pair.layer);
    }

    template <class... Args>
    void warn(const LayerPair& pair, fmt::format_string<Args...> pattern, Args&&... args) const {
        log_warning("{}: the layer '{}' of '{}' {}", plan_.level.path, pair.base.name,
                    plan_.level.name, format_text(pattern, std::forward<Args>(args)...));
    }

    Vec2 align(Vec2 expected, bool certain) {
        if (std::ranges::all_of(pairs_, [&](const LayerPair& pair) { return untouched(pair); }))
            return expected;
        const bool same_ids = has_baselines();
        const Vec2 shift = certain ? expected : find_shift(grids(), expected, same_ids);
        for (LayerPair& pair : pairs_) {
            if (!pair.has_tiles || pair.layer == nullptr || shift == Vec2{}) continue;
            // An empty layer goes with the rest, but the author may have left a full one in place.
            const GridPair still = pair.grids();
            const GridPair moved = still.shifted(shift);
            if (still.before->size() != still.after->size() ||
                tiles_kept({&moved, 1}, same_ids) >= tiles_kept({&still, 1}, same_ids))
                pair.offset = moved.offset;
        }
        return shift;
    }

    [[nodiscard]] IdTally tally() const {
        IdTally all;
        for (const GridPair& pair : grids()) add_to_tally(pair, all);
        return all;
    }

    /// From the baselines that have been recovered, so that the game's changes do not mislead it.
    void guess_todays_ids() {
        const IdTally seen = tally();
        const Renumbering forward = guess_tile_numbers(seen, plan_.map).forward;
        if (!forward.changes_any()) return;
        for (LayerPair& pair : pairs_) {
            if (!pair.has_tiles || pair.has_baseline) continue;
            TileGrid& live = world_.get<Tilemap>(pair.entity).grid;
            int guessed = 0;
            each_cell_of(live, [&](IVec2 cell) {
                const Tile own = live.at(cell);
                if (own.id == 0 || own == pair.base.tilemap.grid.at(cell)) return;
                guessed += seen.contains({own.id, forward(own).id}) ? 0 : 1;
            });
            if (guessed > 0)
                warn(pair,
                     "has tile sets that changed since this save, which is too old to name its "
                     "tiles; {} that the game had placed may show other pictures",
                     guessed);
            renumber_grid(live, pair.base.tilemap.grid, forward);
        }
    }

    /// Gives a baseline to each layer that the map still has, and today's ids to all.
    void recover_baselines() {
        const Renumbering back = guess_tile_numbers(tally(), plan_.map).back;
        std::vector<LayerPair*> unproven;
        for (LayerPair& pair : pairs_)
            if (!pair.has_baseline && !recover_baseline(pair, back)) unproven.push_back(&pair);
        guess_todays_ids();

        for (LayerPair* const pair : unproven) {
            TileGrid& base = pair->base.tilemap.grid;
            int kept = 0;
            each_cell_of(base, [&](IVec2 cell) {
                const Tile fresh =
                    pair->layer != nullptr ? pair->layer->grid.at(cell + pair->offset) : Tile{};
                kept += base.at(cell) != fresh ? 1 : 0;
                base.set(cell, fresh);
            });
            if (kept > 0 && pair->layer != nullptr)
                warn(*pair,
                     "has changed since this save, which is too old to tell the game's changes "
                     "from the map's; the {} cells that differ stay as they were saved",
                     kept);
        }
    }

    /// False if the layer as the map had it cannot be found.
    bool recover_baseline(LayerPair& pair, const Renumbering& back) {
        if (untouched(pair)) {
            const std::string name = pair.base.name;
            pair.base = baseline_of(plan_, *pair.layer);
            pair.base.name = name;
            return true;
        }
        Tilemap& saved = pair.base.tilemap;
        if (!pair.has_tiles) return true;
        if (pair.layer == nullptr) return hash_value(AnyRef::to(saved)) == pair.fingerprint;
        const Tilemap fresh = baseline_of(plan_, *pair.layer).tilemap;
        std::optional<Tilemap> found =
            search_baseline({saved, pair.fingerprint, fresh, pair.offset}, back);
        if (found) saved = std::move(*found);
        return found.has_value();
    }

    void follow_tiles(const LayerPair& pair, Tilemap& fresh) {
        auto& live = world_.get<Tilemap>(pair.entity);
        // A grid of another size is the game's own, and stays whole where it is.
        if (live.grid.size() != pair.base.tilemap.grid.size()) return;
        merge_fields(live, pair.base.tilemap, fresh);
        TileGrid result = fresh.grid;
        if (const int lost = merge_grid(live.grid, pair.grids(), result, fresh.grid))
            warn(pair, "no longer reaches {} tiles that the game had placed", lost);
        live.grid = std::move(result);
    }

    void follow(const LayerPair& pair) {
        LayerBaseline fresh = baseline_of(plan_, *pair.layer);
        const std::uint64_t fingerprint = fingerprint_of(plan_, *pair.layer);
        // Writing to a component would count as a change of it.
        if (pair.offset != IVec2{} ||
            hash_value(unlisted(pair.base)) != hash_value(unlisted(fresh))) {
            if (pair.has_tiles)
                follow_tiles(pair, fresh.tilemap);
            else
                merge_fields(world_.get<Backdrop>(pair.entity), pair.base.backdrop, fresh.backdrop);
        }
        if (pair.base.name != pair.layer->name) world_.add(pair.entity, Name{pair.layer->name});
        world_.get<SpawnedLayer>(pair.entity) = {fingerprint, pack_baseline(fresh)};
    }

    /// A layer that the map has no more stays for the sake of the tiles that the game has placed.
    void retire(LayerPair& pair) {
        TileGrid& base = pair.base.tilemap.grid;
        TileGrid placed;
        if (pair.has_tiles) {
            const TileGrid& live = world_.get<const Tilemap>(pair.entity).grid;
            TileGrid empty(live.size());
            placed = empty;
            merge_grid(live, {&base}, placed, empty);
            base = std::move(empty);
        }
        if (placed.count() == 0) {
            world_.destroy(pair.entity);
            return;
        }
        if (pair.fingerprint != 0)
            warn(pair, "is no longer in the map; it stays, with {} tiles that {} the game's",
                 placed.count(), pair.has_baseline ? "are" : "may be");
        world_.get<Tilemap>(pair.entity).grid = std::move(placed);
        world_.get<SpawnedLayer>(pair.entity) = {0, pack_baseline(pair.base)};
    }

    const LevelPlan& plan_;
    World& world_;
    Entity root_;
    std::vector<LayerPair> pairs_;
};

}  // namespace

void renumber_layers(World& world, Entity root, const Renumbering& numbers,
                     std::string_view source) {
    int lost = 0;
    for (const Entity entity : children_with<SpawnedLayer>(world, root)) {
        Baseline& packed = world.get<SpawnedLayer>(entity).baseline;
        std::optional<LayerBaseline> base = unpack_baseline<LayerBaseline>(packed);
        if (!base || !world.has<Tilemap>(entity)) continue;
        lost += renumber_grid(world.get<Tilemap>(entity).grid, base->tilemap.grid, numbers);
        packed = pack_baseline(*base);
    }
    if (lost > 0)
        log_warning("{}: its tile sets no longer have {} tiles that the game had placed", source,
                    lost);
}

Vec2 merge_layers(const LevelPlan& plan, World& world, Entity root,
                  std::vector<std::string> spawned_names, Vec2 expected_shift, bool certain) {
    return LayerMerger(plan, world, root).merge(std::move(spawned_names), expected_shift, certain);
}

}  // namespace loam::detail
