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

    /// Null for a pair that was never obtained. Many threads may call this at once.
    [[nodiscard]] const Material* find(Handle<Texture> texture, Handle<Shader> shader) const {
        const Material& bucket = buckets_[bucket_of(texture, shader)];
        return bucket.image != nullptr ? &bucket : nullptr;
    }

    /// Loads the texture if the pair is new.
    Material obtain(Handle<Texture> texture, Handle<Shader> shader);

    [[nodiscard]] const Material& operator[](std::size_t index) const { return by_index_[index]; }
    [[nodiscard]] std::size_t size() const { return by_index_.size(); }

private:
    [[nodiscard]] std::size_t bucket_of(Handle<Texture> texture, Handle<Shader> shader) const {
        std::size_t at = static_cast<std::size_t>(texture.id ^ shader.id) & mask_;
        while ((buckets_[at].texture != texture || buckets_[at].shader != shader) &&
               buckets_[at].image != nullptr)
            at = (at + 1) & mask_;
        return at;
    }

    void rehash(std::size_t bucket_count);

    const Assets& assets_;
    std::vector<Material> buckets_;
    std::size_t mask_ = 0;
    std::vector<Material> by_index_;
};

}  // namespace loam::detail
