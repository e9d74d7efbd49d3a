// A file type of one's own, a loading scene, and a camera that draws into a texture made in code.

#include <loam/console/console.hpp>
#include <loam/core/text.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/loam.hpp>

#include <map>

using namespace loam;

/// In its file, digits on a field of dots give the stars and their order.
struct Constellation {
    std::map<char, Vec2> stars;
};

constexpr std::array charts{std::pair(Handle<Constellation>::of("kite.stars"), Vec2{-270, -110}),
                            std::pair(Handle<Constellation>::of("ladle.stars"), Vec2{-40, -30})};
constexpr auto eyepiece = Handle<Texture>::of("eyepiece");
constexpr auto brass = Handle<Texture>::of("brass");
constexpr Color gold = rgb(0xefbf55);

struct Telescope {};

Result<Constellation> read_constellation(std::span<const std::byte> bytes, std::string_view path) {
    return decode_text(bytes, path).and_then([&](const std::string& text) -> Result<Constellation> {
        Constellation read;
        int row = 0;
        for (const std::string_view line : split_lines(text)) {
            for (int column = 0; const char mark : line) {
                if (mark >= '1' && mark <= '9')
                    read.stars[mark] = {14 * column, 26 * row};
                else if (mark != '.' && mark != ' ')
                    return fail("{}:{}: found '{}'; expected a digit or a dot", path, row + 1,
                                mark);
                ++column;
            }
            ++row;
        }
        return read;
    });
}

Result<> prepare(Launch& launch) {
    launch.assets.set_loader<Constellation>({.name = "constellation",
                                             .decode = read_constellation,
                                             .placeholder = [] { return Constellation{}; }});
    launch.assets.add(eyepiece, Texture{.image = Image({256, 256}), .filter = Filter::linear});
    Image frame({5, 5}, rgb(0x8a5a34));
    for (int i = 0; i < 4; ++i) frame[{i, 0}] = frame[{0, i}] = gold;
    launch.assets.add(brass, Texture{frame});
    return {};
}

void move_on(const Preloading& preloading, Scenes& scenes) {
    if (preloading.done) scenes.go("night");
}

void draw_progress(const Assets& cache, const Draw& draw) {
    draw.rect({{-150, -4}, {300, 8}}, rgb(0x3d4468));
    draw.rect({{-150, -4}, {300 * cache.progress().fraction(), 8}}, gold);
}

void loading(Scene& scene) {
    for (const auto& [chart, place] : charts)
        scene.service<const Assets>().preload(chart, Lifetime::game);
    scene.insert_resource(Preloading{});
    scene.add_system<move_on>();
    scene.add_system<draw_progress>().in(Stage::draw);
}

void aim(Single<Camera, With<Telescope>> telescope, const Input& input) {
    telescope->position = lerp(telescope->position, input.pointer(), 0.2F);
}

// It asks the cache in each frame, so an edited file shows at once.
void draw_night(const Assets& cache, const Draw& draw) {
    Random random(5);
    for (int star = 0; star < 900; ++star) {
        const Vec2 place = random.point_in(Rect::from_center({}, {640, 360}));
        draw.circle(place, 0.6F, rgb(0xa3a8c7).faded(random.unit()));
    }
    for (const auto& [chart, place] : charts) {
        std::optional<Vec2> last;
        for (const auto& [digit, star] : cache.get(chart).stars) {
            draw.line(last.value_or(star) + place, star + place, rgb(0x6b739b), 0.8F);
            draw.at_depth(1).circle(star + place, 6, gold.faded(0.15F));
            draw.at_depth(1).circle(star + place, 2.5F, rgb(0xfff4d8));
            last = star;
        }
    }
    const Rect view{{490, 20}, {128, 128}};
    draw.on(layers::hud).nine_slice(brass, view.grown(4), {.borders = {2, 2, 2, 2}, .scale = 2});
    draw.on(layers::hud).image(eyepiece, view);
}

void night(Scene& scene) {
    scene.spawn(Camera{.size = {640, 360}, .background = rgb(0x1d2233)});
    scene.spawn(Camera{.size = {64, 64}, .target = eyepiece}, Telescope{});
    scene.add_system<aim>();
    scene.add_system<draw_night>().in(Stage::draw);
}

int main(int argc, char** argv) {
    return run({.title = "Loading",
                .scenes = {{"loading", loading}, {"night", night}},
                .plugins = {console(), devtools()},
                .prepare = prepare},
               argc, argv);
}
