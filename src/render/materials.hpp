#pragma once

#include "quad.hpp"

#include <cstdint>
#include <map>
#include <vector>

namespace loam {
class Assets;
}

namespace loam::detail {

/// What is bound to draw a material. All regions of one page share it, and so a draw call's slot.
struct TextureBinding {
    Handle<Texture> texture;
    Handle<Shader> shader;

    friend auto operator<=>(const TextureBinding&, const TextureBinding&) = default;
};

/// What the sprite loop needs to know of a pair of texture and shader.
struct Material {
    enum class Kind : std::uint8_t { free, unloaded, whole, view };

    Handle<Texture> texture;
    Handle<Shader> shader;
    IVec2 size{};
    std::uint32_t corner = 0;  ///< Of a view on its page, as pack_texel gives it.
    std::uint16_t index = 0;   ///< Of its TextureBinding.
    Kind kind = Kind::free;

    [[nodiscard]] bool known() const { return kind >= Kind::whole; }

    /// Turns a quad's region of a view into one of the page, which never leaves the view.
    void move_to_page(Quad& quad) const {
        if (kind != Kind::view) return;
        IRect part{{}, size};
        if (quad.c[1] != 0) {
            const IRect inside =
                part.intersection({unpack_texel(quad.c[0]), unpack_texel(quad.c[1])});
            if (!inside.empty()) part = inside;
        }
        quad.c[0] = corner + pack_texel(part.position);
        quad.c[1] = pack_texel(part.size);
    }
};
static_assert(sizeof(Material) == 32, "two share a cache line");

/// Each pair of texture and shader that has been drawn. It is an open hash table, because every
/// sprite looks itself up in every frame.
class MaterialTable {
public:
    explicit MaterialTable(const Assets& assets);

    /// A view that is small enough for a loop to keep in registers. Many threads may use it at
    /// once, until the next `obtain`.
    struct Finder {
        const Material* buckets;
        std::size_t mask;

        /// The pair's bucket. Unless it is `known`, the pair must be obtained.
        [[nodiscard]] const Material& operator()(Handle<Texture> texture,
                                                 Handle<Shader> shader) const {
            for (auto at = static_cast<std::size_t>(texture.id ^ shader.id);; ++at) {
                const Material& bucket = buckets[at & mask];
                if (bucket.texture == texture && bucket.shader == shader) [[likely]]
                    return bucket;
                if (bucket.kind == Material::Kind::free) return bucket;
            }
        }
    };

    [[nodiscard]] Finder finder() const { return {buckets_.data(), buckets_.size() - 1}; }

    /// Loads the texture if need be.
    Material obtain(Handle<Texture> texture, Handle<Shader> shader);
    /// Catches up with textures that have been replaced or unloaded. It loads none.
    void refresh();

    [[nodiscard]] const TextureBinding& operator[](std::size_t index) const {
        return bindings_[index];
    }
    [[nodiscard]] std::size_t size() const { return bindings_.size(); }

private:
    [[nodiscard]] Material& bucket_of(Handle<Texture> texture, Handle<Shader> shader);
    void describe(Material& material, const Texture& texture);
    void grow();

    const Assets& assets_;
    std::uint64_t changes_seen_ = 0;
    std::vector<Material> buckets_;
    std::size_t used_ = 0;
    std::vector<TextureBinding> bindings_;
    std::map<TextureBinding, std::uint16_t> indices_;
};

}  // namespace loam::detail
