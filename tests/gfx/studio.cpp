#include "studio.hpp"

#include "support/results.hpp"

#include <algorithm>
#include <cstdlib>

namespace loam {

void PrintTo(Color color, std::ostream* out) {
    *out << format_text("({}, {}, {}, {})", color.r, color.g, color.b, color.a);
}

namespace test {
namespace {

constexpr std::string_view letters = "rgbw.?";
constexpr std::array palette{red, green, blue, colors::white, colors::black};

void paint_nothing(const Draw& /*draw*/) {}

}  // namespace

Image image_of(const Sketch& sketch) {
    Image image(IVec2(sketch.front().size(), sketch.size()));
    auto pixel = image.pixels().begin();
    for (const std::string& row : sketch)
        for (const char letter : row) *pixel++ = palette.at(letters.find(letter));
    return image;
}

Sketch sketch_of(const Image& image) {
    Sketch sketch(image.size().y);
    for (int y = 0; y < image.size().y; ++y)
        for (int x = 0; x < image.size().x; ++x)
            sketch[y] += letters[std::ranges::find(palette, image[{x, y}]) - palette.begin()];
    return sketch;
}

testing::Matcher<Color> about(Color color) {
    const auto channel = [](int value) {
        return testing::MatcherCast<std::uint8_t>(
            testing::AllOf(testing::Ge(value - 1), testing::Le(value + 1)));
    };
    return testing::FieldsAre(channel(color.r), channel(color.g), channel(color.b),
                              channel(color.a));
}

Studio::Studio(IVec2 size, float scale, const RendererOptions& options)
    : window(must(Window::open(
          {.size = size, .gamepads = false, .offscreen = true, .offscreen_scale = scale}))),
      renderer(must(Renderer::create(window, assets, options))),
      sink([this](LogLevel level, std::string_view line) {
          if (level >= LogLevel::warning) warnings.emplace_back(line);
      }) {
    const bool es_withheld = std::getenv("MESA_GLES_VERSION_OVERRIDE") != nullptr;
    EXPECT_TRUE(!es_withheld || window.gl_profile() == GlProfile::core33);
}

Entity Studio::add_camera(Vec2 size) {
    return world.spawn(Camera{.size = size, .position = size / 2.0F, .background = colors::black});
}

Handle<Texture> Studio::add_texture(Texture texture) {
    return assets.add(Handle<Texture>::of(format_text("texture {}", textures++)),
                      std::move(texture));
}

void Studio::render(FunctionRef<void(const Draw&)> paint, float alpha) {
    renderer.begin_frame(world, alpha);
    paint(renderer.draw());
    renderer.present();
    renderer.finish();
}

void Studio::render(float alpha) {
    render(&paint_nothing, alpha);
}

Image Studio::shoot(FunctionRef<void(const Draw&)> paint, float alpha) {
    render(paint, alpha);
    return renderer.read_pixels();
}

Image Studio::shoot(float alpha) {
    return shoot(&paint_nothing, alpha);
}

}  // namespace test
}  // namespace loam
