// A field of 8,000 plots, of which a system repaints only those that have changed.

#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/loam.hpp>

using namespace loam;

constexpr IVec2 field{125, 64};
constexpr float plot_size = 5;

struct Soil {
    float water = 0;
};
struct Cloud {
    float pace = 1;
};
struct Repaints {
    std::size_t count = 0;
};

void drift(Each<Transform, const Cloud> each, const Time& time) {
    auto [transform, cloud] = *each;
    const float phase = static_cast<float>(time.seconds()) * cloud.pace;
    transform.position = {270 * loam::sin(phase * 0.7F), 120 * loam::sin(phase * 1.1F) + 14};
}

// A plain `Soil` term would count every plot as changed. Untracked leaves the marking to us.
void rain(Query<Entity, Untracked<Soil>, const Transform> plots,
          Query<const Transform, With<Cloud>> clouds, Random& random) {
    for (const Transform& cloud : clouds) {
        for (auto [plot, soil, transform] : plots) {
            if (distance(transform.position, cloud.position) > 26 || !random.chance(0.3F)) continue;
            soil.water = std::min(soil.water + 0.15F, 1.0F);
            plots.mark_changed<Soil>(plot);
        }
    }
}

void dry(Query<Entity, Untracked<Soil>> plots, Random& random) {
    for (auto [plot, soil] : plots) {
        if (soil.water == 0 || !random.chance(0.03F)) continue;
        soil.water = std::max(soil.water - 0.06F, 0.0F);
        plots.mark_changed<Soil>(plot);
    }
}

// In the first tick every plot is new, and so has changed.
void repaint(Query<Sprite, const Soil, Changed<Soil>> plots, Repaints& repaints) {
    repaints.count = 0;
    for (auto [sprite, soil] : plots) {
        sprite.tint = lerp(rgb(0x6b4a35), rgb(0x8fc65a), soil.water);
        ++repaints.count;
    }
}

void draw_weather(Query<Entity, const Transform, With<Cloud>> clouds, const Repaints& repaints,
                  const Draw& draw) {
    for (auto [cloud, transform] : clouds) {
        const Vec2 center = draw.interpolated(cloud, transform).position - Vec2{0, 14};
        for (const Vec2 puff : {Vec2{-15, 3}, Vec2{15, 4}, Vec2{0, -4}, Vec2{0, 4}})
            draw.at_depth(1).circle(center + puff, 13 - puff.y / 2, rgb(0xfff4e8));
    }
    draw.on(layers::hud)
        .text(ShortText("Repainted {} of {} plots in this tick", repaints.count, field.x * field.y),
              {8, 9}, {.size = 12, .color = rgb(0xfff4d8)});
}

void farm(Scene& scene) {
    scene.spawn(Camera{.size = {640, 360}, .background = rgb(0x35232b)});
    const auto lay_out = [](std::size_t index, Transform& transform, Sprite& sprite,
                            Soil& /*soil*/) {
        const IVec2 cell(index % field.x, index / field.x);
        transform.position = Vec2(cell - field / 2) * plot_size + Vec2{0, 16};
        sprite.size = Vec2{plot_size - 1};
    };
    scene.world().spawn_many<Transform, Sprite, Soil>(std::size_t{field.x} * field.y, lay_out);
    for (const float pace : {0.6F, -0.85F, 1.1F}) scene.spawn(Transform{}, Cloud{pace});
    scene.insert_resource(Repaints{});

    scene.add_system<drift>();
    scene.add_system<rain>().after<drift>();
    scene.add_system<dry>();
    scene.add_system<repaint>().in(Stage::post_update);
    scene.add_system<draw_weather>().in(Stage::draw);
}

int main(int argc, char** argv) {
    return run({.title = "Change detection",
                .scenes = {{"farm", farm}},
                .plugins = {console(), devtools()}},
               argc, argv);
}
