#pragma once

#include <loam/gfx/sprite.hpp>

#include <cstdint>
#include <vector>

namespace loam {
class Assets;
class Image;
}  // namespace loam

namespace loam::detail {

struct Material {
    Handle<Texture> texture;
    Handle<Shader> shader;
    const Image* image = nullptr;  ///< The texture's. Null marks a free bucket.
    std::uint16_t index = 0;
};

/// Numbers each pair of texture and shader that has been drawn. It is an open hash table, because
/// every sprite looks itself up in every frame.
class Materials {
public:
    explicit Materials(const Assets& assets);

    /// A view that is small enough for a loop to keep in registers. Many threads may use it at
    /// once, until the next `obtain`.
    struct Finder {
        const Material* buckets;
        std::size_t mask;

        /// The pair's bucket, which has no image if the pair was never obtained.
        [[nodiscard]] const Material& operator()(Handle<Texture> texture,
                                                 Handle<Shader> shader) const {
            for (auto at = static_cast<std::size_t>(texture.id ^ shader.id);; ++at) {
                const Material& bucket = buckets[at & mask];
                if (bucket.texture == texture && bucket.shader == shader) [[likely]]
                    return bucket;
                if (bucket.image == nullptr) return bucket;
            }
        }
    };

    [[nodiscard]] Finder finder() const { return {buckets_.data(), buckets_.size() - 1}; }

    /// Loads the texture if the pair is new.
    Material obtain(Handle<Texture> texture, Handle<Shader> shader);

    [[nodiscard]] const Material& operator[](std::size_t index) const { return by_index_[index]; }
    [[nodiscard]] std::size_t size() const { return by_index_.size(); }

private:
    void insert(const Material& material);
    void rehash(std::size_t bucket_count);

    const Assets& assets_;
    std::vector<Material> buckets_;
    std::vector<Material> by_index_;
};

}  // namespace loam::detail
