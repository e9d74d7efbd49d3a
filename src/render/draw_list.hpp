#pragma once

#include "extension.hpp"
#include "glyph_atlas.hpp"
#include "ground.hpp"
#include "layer_table.hpp"
#include "materials.hpp"
#include "pass.hpp"
#include "previous_tick.hpp"
#include "quad.hpp"
#include "sort_keys.hpp"

#include <loam/gfx/render_stats.hpp>
#include <loam/media/text_layout.hpp>

#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace loam::detail {

struct DrawItem {
    Quad quad;
    Bounds bounds;
    SortKey key;  ///< Without an index yet.
    Brush brush;
};

struct ClipArea {
    Rect area;
    Space space = Space::world;
    std::uint16_t parent = 0;
};

struct Uniform {
    using Value = std::variant<float, Vec2, Color, Handle<Texture>>;

    Handle<Shader> shader;
    std::string name;
    Value value;
};

/// The part of a texture that changed when it reached a revision.
struct TexturePatch {
    Handle<Texture> texture;
    IRect area;
    std::uint32_t revision = 0;
};

/// All that pens read and write. It outlives a lost context.
struct DrawList {
    explicit DrawList(Assets& cache) : assets(cache), materials(cache) { patches.reserve(256); }

    void clear_items() {
        items.clear();
        vertices.clear();
    }

    /// Takes the world's layers and projection.
    void sync_with(const World& world);
    void reset_extensions() const;

    /// Null if the renderer was made without it.
    template <class Extension>
    [[nodiscard]] Extension* find_extension() const {
        for (const auto& extension : extensions)
            if (auto* const found = dynamic_cast<Extension*>(extension.get())) return found;
        return nullptr;
    }

    Assets& assets;
    MaterialTable materials;
    LayerTable layers;
    Ground ground;
    PreviousTick previous_tick;
    Passes passes;
    GlyphAtlas glyphs;
    TextLayout text_layout;  ///< Kept for its memory.
    float alpha = 1;
    double seconds = 0;  ///< The game's time in this frame.
    RenderStats stats;
    std::vector<std::unique_ptr<RenderExtension>> extensions;

    std::vector<DrawItem> items;
    std::vector<Quad> vertices;               ///< Of the meshes among the items.
    std::vector<ClipArea> clips{ClipArea{}};  ///< The first stands for no clip.
    std::vector<Uniform> uniforms;
    std::vector<TexturePatch> patches;
};

}  // namespace loam::detail
