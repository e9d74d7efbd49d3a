#include "materials.hpp"

#include <loam/assets/assets.hpp>
#include <loam/gfx/texture.hpp>

namespace loam::detail {

Materials::Materials(const Assets& assets) : assets_(assets) {
    rehash(256);
}

Material Materials::obtain(Handle<Texture> texture, Handle<Shader> shader) {
    if (const Material& known = finder()(texture, shader); known.image != nullptr) return known;

    require(size() <= UINT16_MAX, "more than 65,536 pairs of texture and shader have been drawn; "
                                  "put the pictures in an atlas, or reuse their handles");
    const Material material{texture, shader, &assets_.get(texture).image,
                            static_cast<std::uint16_t>(size())};
    by_index_.push_back(material);
    insert(material);
    // Sparse, so that nearly every look-up ends at its first bucket.
    if (size() * 8 > buckets_.size()) rehash(buckets_.size() * 2);
    return material;
}

void Materials::rehash(std::size_t bucket_count) {
    buckets_.assign(bucket_count, {});
    for (const Material& material : by_index_) insert(material);
}

void Materials::insert(const Material& material) {
    const std::size_t at = &finder()(material.texture, material.shader) - buckets_.data();
    buckets_[at] = material;
}

}  // namespace loam::detail
