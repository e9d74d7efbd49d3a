// The frame: culling, order, batches, threads, interpolation and allocation.

#include "studio.hpp"
#include "support/allocations.hpp"

#include <loam/core/jobs.hpp>
#include <loam/core/random.hpp>
#include <loam/core/trig.hpp>
#include <loam/gfx/shader.hpp>

#include <algorithm>
#include <limits>

namespace loam::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Marked {};
struct Health {
    int points = 0;
};

constexpr Layer ground{.name = "ground", .order = -5};
constexpr Layer actors{.name = "actors", .order = 5, .sort = Sort::y};

/// Tests tell quads apart by a number kept in the tint.
Color label(int number) {
    return rgb(static_cast<std::uint32_t>(number));
}

std::vector<int> drawn_labels(const Renderer& renderer) {
    std::vector<int> labels;
    for (const DrawnQuad& quad : renderer.drawn_quads())
        labels.push_back(quad.tint.r << 16 | quad.tint.g << 8 | quad.tint.b);
    return labels;
}

Vec2 drawn_center(Studio& studio, float alpha) {
    studio.render(alpha);
    return studio.renderer.drawn_quads().at(0).area.center();
}

std::vector<Handle<Texture>> add_textures(Studio& studio, int count) {
    std::vector<Handle<Texture>> textures(count);
    for (int i = 0; i < count; ++i)
        textures[i] = studio.add_texture({Image({1, 1}, label(i * 11 + 20))});
    return textures;
}

/// Overlapping sprites of every kind, in two archetypes, some of them out of view.
void spawn_crowd(Studio& studio, int count) {
    add_layer(studio.world, actors);
    const std::vector<Handle<Texture>> textures = add_textures(studio, 4);
    Random random(5);
    for (int i = 0; i < count; ++i) {
        const Entity entity =
            studio.world.spawn(Transform{glm::floor(random.point_in({{-40, -40}, {80, 80}})),
                                         random.chance(0.2F) ? 1.0F : 0},
                               Sprite{.texture = random.pick(textures),
                                      .size = {2, 2},
                                      .tint = label(i),
                                      .layer = random.chance(0.5F) ? actors : layers::world});
        if (i % 3 == 0) studio.world.add(entity, Marked{});
    }
}

TEST(Frame, TheOrderIsThatOfAStableSortByLayerAndDepth) {
    Studio studio({8, 8});
    studio.world.spawn(Camera{.size = {100, 100}});
    add_layer(studio.world, actors);
    add_layer(studio.world, ground);
    const std::array choices{ground, layers::world, actors};
    const std::array depths{0.0F,   -0.0F,  1.0F, -1.0F,
                            1e-30F, -1e30F, 2.5F, std::nextafter(2.5F, 3.0F)};

    struct Expected {
        std::pair<int, float> key;
        int label;
    };
    std::vector<Expected> visible;
    Random random(1);
    for (int i = 0; i < 3000; ++i) {
        const Layer& layer = random.pick(choices);
        const Vec2 position = random.point_in({{-60, -60}, {120, 120}});
        const float depth = random.chance(0.5F) ? random.pick(depths) : random.real(-9, 9);
        const Entity entity = studio.world.spawn(
            Transform{position},
            Sprite{.size = {2, 2}, .tint = label(i), .layer = layer, .depth = depth});
        if (random.chance(0.3F)) studio.world.add(entity, Health{});
        if (std::max(std::abs(position.x), std::abs(position.y)) < 51)
            visible.push_back({{layer.order, depth + (layer.sort == Sort::y ? position.y : 0)}, i});

        if (i > 3 && i % 500 != 499) continue;
        std::ranges::stable_sort(visible, {}, &Expected::key);
        std::vector<int> labels(visible.size());
        std::ranges::transform(visible, labels.begin(), &Expected::label);
        studio.render();
        ASSERT_EQ(drawn_labels(studio.renderer), labels);
    }
}

TEST(Frame, TiesKeepTheirOrderWhenEntitiesMoveBetweenArchetypes) {
    Studio studio({8, 8});
    std::vector<Entity> entities(6);
    for (int i = 0; i < 6; ++i)
        entities[i] = studio.world.spawn(Transform{}, Sprite{.tint = label(i)});
    studio.world.add(entities[1], Health{});
    studio.world.destroy(entities[0]);
    studio.world.add(entities[4], Marked{});
    studio.world.destroy(entities[3]);
    studio.world.remove<Health>(entities[1]);
    studio.render([](const Draw& draw) {
        draw.rect({{}, {1, 1}}, label(8));
        draw.circle({}, 1, label(7));
        draw.at_depth(-1).sprite({.tint = label(9), .depth = 0.5}, {});
    });
    EXPECT_THAT(drawn_labels(studio.renderer), ElementsAre(9, 1, 2, 4, 5, 8, 7));
}

TEST(Frame, ThousandsOfQuadsEachReachTheirOwnPixel) {
    Studio studio({80, 64});
    studio.add_camera({80, 64});
    Random random(3);
    Image expected({80, 64});
    for (int i = 0; i < 80 * 64; ++i) {
        const IVec2 at{i % 80, i / 80};
        expected[at] = label(i);
        studio.world.spawn(Transform{at},
                           Sprite{.origin = {0, 0}, .tint = label(i), .depth = random.unit()});
    }
    EXPECT_TRUE(studio.shoot() == expected);
}

TEST(Frame, APenPlacesASpriteExactlyWhereTheWorldDoes) {
    Studio studio({8, 8});
    const auto sheet = studio.add_texture({Image({5, 3})});
    Random random(4);
    const Rect around{{-4, -4}, {8, 8}};
    for (int i = 0; i < 500; ++i)
        studio.world.spawn(Transform{random.point_in(around.grown(8)), i % 5 == 0 ? 1.0F : 0,
                                     random.point_in(around)},
                           Sprite{.texture = sheet,
                                  .region = {{1, 1}, IVec2(i % 3)},
                                  .size = Vec2(i % 2 == 0 ? 0 : 1.7F),
                                  .origin = random.point_in({{}, {1, 1}})});
    studio.renderer.remember(studio.world);
    for (Transform& transform : studio.world.query<Transform>())
        transform.position += random.point_in(around);
    studio.render(0.3F);
    const std::vector<DrawnQuad> by_the_world = studio.renderer.drawn_quads();

    const World empty;
    studio.renderer.begin_frame(empty, 0.3F);
    const Draw& draw = studio.renderer.draw();
    for (const auto [entity, transform, sprite] :
         studio.world.query<Entity, const Transform, const Sprite>())
        draw.sprite(sprite, draw.interpolated(entity, transform));
    studio.renderer.finish();
    EXPECT_GT(by_the_world.size(), 50U);
    EXPECT_TRUE(studio.renderer.drawn_quads() == by_the_world);
}

TEST(Frame, CullingNeverDropsASpriteThatWouldShow) {
    Studio studio({24, 24});
    Random random(2);
    const Entity near = studio.world.spawn(Camera{.viewport = {{0.25, 0.25}, {0.5, 0.5}}});
    const Entity sprite = studio.world.spawn(Transform{}, Sprite{});
    int culled = 0;
    for (int round = 0; round < 300; ++round) {
        studio.world.get<Camera>(near).rotation = random.chance(0.5F) ? random.real(0, tau) : 0;
        const Transform transform{random.point_in({{-20, -20}, {40, 40}}),
                                  random.chance(0.5F) ? random.real(-9, 9) : 0,
                                  random.point_in({{-12, -4}, {24, 8}})};
        const Vec2 origin = random.point_in({{-0.5, -0.5}, {2, 2}});
        studio.world.get<Transform>(sprite) = transform;
        studio.world.get<Sprite>(sprite).origin = origin;
        studio.render();
        if (studio.renderer.stats().quads > 0) continue;
        ++culled;
        const CameraView view(studio.world.get<Camera>(near), {{24, 24}});
        for (int sample = 0; sample < 100; ++sample) {
            const Vec2 local = (random.point_in({{}, {1, 1}}) - origin) * transform.scale;
            const Vec2 point = transform.position + rotated(local, transform.rotation);
            ASSERT_FALSE(view.contains(view.world_to_window(point))) << "round " << round;
        }
    }
    EXPECT_GT(culled, 100);
}

TEST(Frame, NumbersThatAreNotNumbersDrawNothing) {
    Studio studio({8, 8});
    const float nan = std::numeric_limits<float>::quiet_NaN();
    studio.world.spawn(Transform{{nan, 0}}, Sprite{.tint = label(1)});
    studio.world.spawn(Transform{.scale = {1, nan}}, Sprite{.tint = label(2)});
    studio.world.spawn(Transform{}, Sprite{.tint = label(3), .flash = nan, .depth = nan});
    studio.render(
        [&](const Draw& draw) { draw.clipped({{nan, 0}, {1, 1}}).circle({nan, 0}, 1, red); });
    EXPECT_THAT(drawn_labels(studio.renderer), ElementsAre(3));
}

TEST(Frame, EightTexturesShareADrawCallAndGroupingSavesMore) {
    Studio studio({48, 1});
    studio.add_camera({48, 1});
    const std::vector<Handle<Texture>> textures = add_textures(studio, 12);
    const auto draw_calls = [&](int kinds) {
        const Image image = studio.shoot([&](const Draw& draw) {
            for (int x = 0; x < 48; ++x) draw.image(textures[x % kinds], {{x, 0}, {1, 1}});
        });
        for (int x = 0; x < 48; ++x) EXPECT_EQ(image[IVec2(x, 0)], label(x % kinds * 11 + 20));
        return studio.renderer.stats().draw_calls;
    };
    EXPECT_EQ(draw_calls(8), 1);
    EXPECT_EQ(draw_calls(12), 6);
    add_layer(studio.world, {.name = "world", .by_texture = true});
    EXPECT_EQ(draw_calls(12), 2);
}

TEST(Frame, GroupingByTextureYieldsToDepthAndLeavesOtherLayersAlone) {
    Studio studio({8, 8});
    constexpr Layer grouped{.name = "grouped", .order = 1, .by_texture = true};
    add_layer(studio.world, grouped);
    const std::vector<Handle<Texture>> textures = add_textures(studio, 2);
    for (int i = 0; i < 9; ++i)
        studio.world.spawn(Transform{}, Sprite{.texture = textures[i % 2],
                                               .tint = label(i),
                                               .layer = i < 4 ? layers::world : grouped,
                                               .depth = i == 4 ? 1.0F : 0});
    studio.render();
    EXPECT_THAT(drawn_labels(studio.renderer), ElementsAre(0, 1, 2, 3, 6, 8, 5, 7, 4));
}

TEST(Frame, ALayerThatWasNeverAddedIsReportedOnceAndStillDrawn) {
    Studio studio({8, 8});
    studio.world.spawn(Transform{}, Sprite{.tint = label(1), .layer = ground});
    studio.world.spawn(Transform{}, Sprite{.tint = label(2), .depth = -1});
    studio.render();
    studio.render();
    EXPECT_THAT(drawn_labels(studio.renderer), ElementsAre(2, 1));
    EXPECT_THAT(studio.warnings, ElementsAre(HasSubstr("add_layer")));
    add_layer(studio.world, ground);
    studio.render();
    EXPECT_THAT(drawn_labels(studio.renderer), ElementsAre(1, 2));
}

TEST(FrameThreads, GiveTheSameQuadsAndPixels) {
    const auto render_with = [](int threads) {
        JobPool jobs(threads);
        Studio studio({64, 64}, 1, {.jobs = &jobs});
        spawn_crowd(studio, 14'000);
        // The first frame meets new textures, which the threads must leave to the main one.
        const Image first = studio.shoot();
        EXPECT_TRUE(studio.shoot() == first);
        return std::pair(first, studio.renderer.drawn_quads());
    };
    const auto alone = render_with(1);
    EXPECT_GT(alone.second.size(), 8000U);
    EXPECT_TRUE(render_with(4) == alone);
}

TEST(FrameThreads, AWarmFrameAllocatesNothing) {
    JobPool jobs(2);
    Studio studio({16, 16}, 1, {.jobs = &jobs, .parallel_threshold = 100});
    spawn_crowd(studio, 1500);
    const auto effect = Handle<Shader>::of("effect");
    studio.assets.add(effect, {"uniform float a_long_uniform_name; vec4 shade(vec4 c, vec2 uv) { "
                               "return c * a_long_uniform_name; }"});
    const Entity camera = studio.world.spawn(Camera{.position = {60, 0}, .effects = {effect}});
    studio.world.spawn(Camera{.viewport = {{}, {0.5, 0.5}}, .order = 1, .layers = {actors}});
    const auto sheet = studio.add_texture({Image({1, 1})});
    const auto frame = [&] {
        studio.renderer.remember(studio.world);
        studio.world.get<Camera>(camera).position.x -= 4;  // Ever more comes into view.
        studio.render(
            [&](const Draw& draw) {
                draw.set_uniform(effect, "a_long_uniform_name", 0.5F);
                draw.update_texture(sheet, {{}, {1, 1}}, std::array{red});
                draw.on(layers::hud).clipped({{}, {4, 4}}).image(sheet, {{}, {8, 8}});
            },
            0.5F);
    };
    for (int warming = 0; warming < 8; ++warming) frame();
    EXPECT_EQ(count_allocations([&] {
                  for (int i = 0; i < 8; ++i) frame();
              }),
              0U);
    EXPECT_GT(studio.renderer.stats().quads, 50);
}

TEST(Frame, EveryPhaseIsTimed) {
    Studio studio({8, 8});
    spawn_crowd(studio, 100);
    studio.render();
    const RenderStats first = studio.renderer.stats();
    EXPECT_THAT((std::array{first.submit, first.sort, first.build, first.upload, first.draw}),
                testing::Each(testing::Gt(0)));
    studio.render([&](const Draw& draw) { EXPECT_EQ(draw.stats().total(), first.total()); });
}

TEST(Interpolation, ASpriteGlidesBetweenTicksUnlessItTeleports) {
    Studio studio({64, 64});
    const Entity entity = studio.world.spawn(Transform{}, Sprite{});
    studio.renderer.remember(studio.world);
    studio.world.get<Transform>(entity).position = {8, 4};
    studio.world.add(entity, Marked{});
    EXPECT_EQ(drawn_center(studio, 0), Vec2(0, 0));
    EXPECT_EQ(drawn_center(studio, 0.25F), Vec2(2, 1));
    EXPECT_EQ(drawn_center(studio, 1), Vec2(8, 4));

    studio.renderer.remember(studio.world);
    studio.world.get<Transform>(entity).teleport({-20, 0});
    EXPECT_EQ(drawn_center(studio, 0.25F), Vec2(-20, 0));
}

TEST(Interpolation, NothingGlidesFromAPastThatIsNotItsOwn) {
    Studio studio({64, 64});
    const Entity first = studio.world.spawn(Transform{}, Sprite{});
    studio.renderer.remember(studio.world);
    studio.world.destroy(first);
    const Entity second = studio.world.spawn(Transform{{8, 0}}, Sprite{});
    ASSERT_EQ(second.index, first.index);
    EXPECT_EQ(drawn_center(studio, 0), Vec2(8, 0));

    studio.renderer.remember(studio.world);
    studio.world.remove<Transform>(second);
    studio.renderer.remember(studio.world);
    studio.world.add(second, Transform{{16, 0}});
    EXPECT_EQ(drawn_center(studio, 0), Vec2(16, 0));

    studio.renderer.remember(studio.world);
    studio.world.get<Transform>(second).position = {24, 0};
    studio.renderer.reset();
    EXPECT_EQ(drawn_center(studio, 0), Vec2(24, 0));
}

TEST(Interpolation, AnglesTakeTheShortWayAndMirroringIsInstant) {
    Studio studio({8, 8});
    const Entity entity = studio.world.spawn(Transform{.rotation = tau - 0.1F});
    const Entity camera = studio.world.spawn(Camera{.rotation = 3});
    studio.renderer.remember(studio.world);
    const Transform turned{.rotation = 0.3F, .scale = {-1, 3}};
    studio.world.get<Camera>(camera) = {.position = {4, 0}, .zoom = 2, .rotation = -3};
    studio.renderer.begin_frame(studio.world, 0.5F);
    const Draw& draw = studio.renderer.draw();
    EXPECT_NEAR(draw.interpolated(entity, turned).rotation, 0.1F, 1e-5);
    EXPECT_EQ(draw.interpolated(entity, turned).scale, Vec2(-1, 2));
    EXPECT_NEAR(draw.view().pose().rotation, -pi, 1e-5);
    EXPECT_EQ(draw.view().pose().position, Vec2(2, 0));
    EXPECT_EQ(draw.view().pose().zoom, 1.5F);
}

}  // namespace
}  // namespace loam::test
