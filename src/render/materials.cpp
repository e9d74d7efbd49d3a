#include "materials.hpp"

#include <loam/assets/assets.hpp>
#include <loam/gfx/texture.hpp>

namespace loam::detail {

using Kind = Material::Kind;

MaterialTable::MaterialTable(const Assets& assets) : assets_(assets), buckets_(256) {}

Material MaterialTable::obtain(Handle<Texture> texture, Handle<Shader> shader) {
    refresh();
    Material& bucket = bucket_of(texture, shader);
    if (bucket.known()) return bucket;

    if (bucket.kind == Kind::free) ++used_;
    Material material{texture, shader};
    describe(material, assets_.get(texture));
    bucket = material;
    // Sparse, so that nearly every look-up ends at its first bucket.
    if (used_ * 8 > buckets_.size()) grow();
    return material;
}

void MaterialTable::refresh() {
    const std::uint64_t changes = assets_.changes();
    if (std::exchange(changes_seen_, changes) == changes) return;
    for (Material& material : buckets_) {
        if (!material.known()) continue;
        if (const Texture* texture = assets_.peek(material.texture))
            describe(material, *texture);
        else
            material.kind = Kind::unloaded;
    }
}

Material& MaterialTable::bucket_of(Handle<Texture> texture, Handle<Shader> shader) {
    return buckets_[&finder()(texture, shader) - buckets_.data()];
}

void MaterialTable::describe(Material& material, const Texture& texture) {
    const TextureBinding binding{texture.view ? texture.view->page : material.texture,
                                 material.shader};
    const auto [entry, is_new] = indices_.try_emplace(binding, static_cast<std::uint16_t>(size()));
    if (is_new) bindings_.push_back(binding);
    require(size() <= UINT16_MAX + 1,
            "more than 65,536 pairs of texture and shader have been drawn; "
            "put the pictures in an atlas, or reuse their handles");
    material.size = texture.size();
    material.corner = texture.view ? pack_texel(texture.view->area.position) : 0;
    material.index = entry->second;
    material.kind = texture.view ? Kind::view : Kind::whole;
}

void MaterialTable::grow() {
    const std::vector<Material> old =
        std::exchange(buckets_, std::vector<Material>(buckets_.size() * 2));
    for (const Material& material : old)
        if (material.kind != Kind::free) bucket_of(material.texture, material.shader) = material;
}

}  // namespace loam::detail
