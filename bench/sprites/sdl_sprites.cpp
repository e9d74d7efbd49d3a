#include "sdl_sprites.hpp"

#include "noop_gpu.hpp"

#include <loam/assets/assets.hpp>
#include <loam/ecs/transform.hpp>
#include <loam/ecs/world.hpp>

#include <algorithm>

namespace loam::bench {
namespace {

SDL_FRect to_sdl(Vec2 position, Vec2 size) {
    return {position.x, position.y, size.x, size.y};
}

}  // namespace

Result<SdlSprites> SdlSprites::create(IVec2 size, const Assets& assets,
                                      std::span<const Handle<Texture>> textures) {
    SdlSprites self;
    self.window_.reset(SDL_CreateWindow("baseline", size.x, size.y, SDL_WINDOW_OPENGL));
    if (self.window_) self.renderer_.reset(SDL_CreateRenderer(self.window_.get(), nullptr));
    if (!self.renderer_) return fail("SDL has no renderer: {}", SDL_GetError());
    if (const Result<> checked = check_noop_driver(); !checked) return fail(checked.error());

    for (const Handle<Texture> handle : textures) {
        const Image& image = assets.get(handle).image;
        SDL_Texture* texture =
            SDL_CreateTexture(self.renderer_.get(), SDL_PIXELFORMAT_RGBA32,
                              SDL_TEXTUREACCESS_STATIC, image.size().x, image.size().y);
        if (!SDL_UpdateTexture(texture, nullptr, image.pixels().data(), image.size().x * 4) ||
            !SDL_SetTextureScaleMode(texture, SDL_SCALEMODE_NEAREST))
            return fail("SDL cannot make a texture: {}", SDL_GetError());
        self.textures_.emplace_back(handle, texture);
    }
    return self;
}

void SdlSprites::draw(const World& world, Rect view) {
    items_.clear();
    for (const auto [transform, sprite] : world.query<const Transform, const Sprite>()) {
        const Vec2 size = Vec2(sprite.region.size) * transform.scale;
        const Rect area{transform.position - sprite.origin * size, size};
        if (!area.overlaps(view)) continue;
        // Counted without a branch, which four textures in no order would defeat.
        std::uint32_t texture = 0;
        for (std::uint32_t i = 1; i < textures_.size(); ++i)
            texture += i * (textures_[i].first == sprite.texture);
        items_.push_back({transform.position.y, area, sprite.region, sprite.tint, texture});
    }
    std::ranges::stable_sort(items_, {}, &Item::y);

    SDL_RenderClear(renderer_.get());
    for (const Item& item : items_) {
        SDL_Texture* texture = textures_[item.texture].second;
        const SDL_FRect from = to_sdl(item.region.position, item.region.size);
        const SDL_FRect to = to_sdl(item.area.position - view.position, item.area.size);
        SDL_SetTextureColorMod(texture, item.tint.r, item.tint.g, item.tint.b);
        if (!SDL_RenderTexture(renderer_.get(), texture, &from, &to)) ++failures_;
    }
    if (!SDL_FlushRenderer(renderer_.get())) ++failures_;
}

void SdlSprites::present() {
    SDL_RenderPresent(renderer_.get());
}

std::vector<DrawnQuad> SdlSprites::drawn_quads() const {
    std::vector<DrawnQuad> quads;
    quads.reserve(items_.size());
    for (const auto& [y, area, region, tint, texture] : items_)
        quads.push_back({Rect::from_corners(area.position, area.end()), textures_[texture].first,
                         region, tint});
    return quads;
}

}  // namespace loam::bench
