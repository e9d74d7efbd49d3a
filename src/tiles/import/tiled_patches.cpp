#include "tiled_patches.hpp"

#include "tiled_cells.hpp"

#include <loam/core/limits.hpp>

#include <algorithm>

namespace loam::maps {
namespace {

struct TileLayer {
    MapNode node;
    std::vector<Patch> patches;
    IRect area{};  ///< Around its patches.
};

void list_tile_layers(MapNode owner, MapNode map, std::vector<TileLayer>& layers) {
    for (const MapNode node : owner["layers"].items()) {
        const std::string_view type = node["type"].text();
        if (type == "group") list_tile_layers(node, map, layers);
        if (type == "tilelayer") layers.push_back({node, patches_of(node, map)});
    }
}

/// If every cell of its patches had a tile.
std::uint64_t most_bytes_of(const TileLayer& layer) {
    constexpr int side = TileGrid::page_side;
    std::uint64_t pages = 0;
    for (const Patch& patch : layer.patches) {
        const IVec2 count = (patch.area.size + side - 1) / side;
        pages += static_cast<std::uint64_t>(count.x) * count.y;
    }
    const IVec2 count = (layer.area.size + side - 1) / side;
    return std::min(pages, static_cast<std::uint64_t>(count.x) * count.y) *
           TileGrid::bytes_of_a_page(layer.area.size);
}

}  // namespace

IVec2 read_size(MapNode node) {
    return {node["width"].integer(0, 0), node["height"].integer(0, 0)};
}

void Patch::decode(MapNode layer) {
    gids = read_gids(layer, data(), static_cast<std::size_t>(area.size.x) * area.size.y);
}

std::vector<Patch> patches_of(MapNode layer, MapNode map) {
    std::vector<Patch> patches;
    for (const MapNode chunk : layer["chunks"].items())
        patches.push_back(
            {{{chunk["x"].integer(0), chunk["y"].integer(0)}, read_size(chunk)}, chunk});
    if (!layer["chunks"] && !map["infinite"].flag(false))
        patches.push_back({{{}, read_size(layer["width"] ? layer : map)}, layer});
    return patches;
}

std::uint64_t bytes_to_decode(std::span<const Patch> patches) {
    std::uint64_t sum = 0;
    std::uint64_t largest = 0;
    for (const Patch& patch : patches) {
        const std::uint64_t bytes = std::uint64_t{4} * patch.area.size.x * patch.area.size.y;
        sum += bytes;
        largest = std::max(largest, bytes);
    }
    // Beside the ids lie the bytes that they come from, or a list that grows.
    return sum + 2 * largest;
}

std::uint64_t bytes_of_tiles(std::span<const Patch> patches, IRect cells) {
    PageCounter pages;
    for (const Patch& patch : patches)
        patch.each_tile([&](IVec2 cell, std::uint32_t) { pages.add(cell - cells.position); });
    return pages.count() * TileGrid::bytes_of_a_page(cells.size);
}

void claim_tiled_cells(std::span<const MapNode> maps, MapBuilder& builder, MapNode whole) {
    std::vector<TileLayer> layers;
    for (const MapNode map : maps) list_tile_layers(map, map, layers);

    std::uint64_t most = 0;
    std::uint64_t to_decode = 0;
    for (TileLayer& layer : layers) {
        if (!layer.patches.empty()) layer.area = layer.patches.front().area;
        for (const Patch& patch : layer.patches) {
            if (!builder.claim_cells(patch.area.size, patch.owner)) return;
            layer.area = IRect::from_corners(glm::min(layer.area.position, patch.area.position),
                                             glm::max(layer.area.end(), patch.area.end()));
        }
        most += most_bytes_of(layer);
        to_decode = std::max(to_decode, bytes_to_decode(layer.patches));
    }
    if (check_memory("", most + to_decode)) return;

    // Empty pages take no memory, so it may fit all the same. Counting is far quicker than filling.
    std::uint64_t needed = to_decode;
    std::map<std::pair<int, std::string_view>, std::uint64_t> counted;
    for (TileLayer& layer : layers) {
        if (!builder.claim_memory(needed, whole)) return;
        // Empty layers, and copies, have the same text as one before them.
        const MapNode data = layer.node["data"];
        const std::string_view text = data.is(Json::Kind::string) ? data.text() : "";
        const auto [bytes, is_new] = counted.try_emplace({layer.area.size.x, text});
        if (is_new || text.empty()) {
            std::vector<Patch> patches = std::move(layer.patches);
            for (Patch& patch : patches) patch.decode(layer.node);
            bytes->second = bytes_of_tiles(patches, layer.area);
        }
        needed += bytes->second;
    }
    static_cast<void>(builder.claim_memory(needed, whole));
}

}  // namespace loam::maps
