#include <loam/assets/assets.hpp>
#include <loam/gfx/shader.hpp>
#include <loam/gfx/texture.hpp>
#include <loam/media/font.hpp>
#include <loam/media/png.hpp>

namespace loam {
namespace {

// It repeats, so that any region of a missing sheet still shows it.
Texture checkerboard() {
    Image image({16, 16}, rgb(0xff00ff));
    image.fill({{8, 0}, {8, 8}}, colors::black);
    image.fill({{0, 8}, {8, 8}}, colors::black);
    return {.image = std::move(image), .repeat = true};
}

Shader plain_shader() {
    return {"vec4 shade(vec4 color, vec2 uv) { return color; }"};
}

}  // namespace

void add_graphics_loaders(Assets& assets, Filter filter) {
    const auto decode_texture = [filter](std::span<const std::byte> bytes, std::string_view path) {
        return decode_png(bytes, path).map([filter](Image&& image) {
            return Texture{std::move(image), filter};
        });
    };
    const auto decode_shader = [](std::span<const std::byte> bytes, std::string_view path) {
        return decode_text(bytes, path).map([](std::string&& text) {
            return Shader{std::move(text)};
        });
    };
    assets.set_loader<Texture>({"texture", decode_texture, checkerboard});
    assets.set_loader<Shader>({"shader", decode_shader, plain_shader});
    assets.set_loader<Font>({"font", Font::decode, Font::built_in});

    // With assets behind the null handles, "no texture" and "no shader" are not special cases.
    assets.add(Handle<Texture>{}, {Image({1, 1}, colors::white)});
    assets.add(Handle<Shader>{}, plain_shader());
}

}  // namespace loam
