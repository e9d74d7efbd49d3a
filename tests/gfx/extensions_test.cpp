// Renderers that were made with some extensions, or none.

#include "studio.hpp"
#include "support/results.hpp"

#include <loam/gfx/light.hpp>
#include <loam/gfx/particles.hpp>
#include <loam/light/extension.hpp>
#include <loam/particles/extension.hpp>

namespace loam::test {
namespace {

/// Two pixels of white floor in red light, and blue particles over the left one.
class Extensions : public testing::Test {
protected:
    Extensions() {
        studio.add_camera({2, 1});
        studio.world.insert_resource(Lighting{.ambient = red});
        studio.world.spawn(Transform{{1, 0.5F}}, Sprite{.size = {2, 1}});
        studio.assets.add(spark, {.dot = ParticleEffect::Dot::square,
                                  .size = {1, 1},
                                  .color_over_life = {blue},
                                  .layer = "hud"});
        studio.world.spawn(Transform{{0.5F, 0.5F}}, Emitter{spark});
    }

    void use(std::initializer_list<RenderExtensionFactory> extensions) {
        studio.renderer = must(Renderer::create_with(extensions, studio.window, studio.assets));
    }
    Sketch shoot() { return sketch_of(studio.shoot()); }

    static constexpr auto spark = Handle<ParticleEffect>::of("spark");
    Studio studio{{2, 1}};
};

TEST_F(Extensions, ARendererDrawsWhatItWasGiven) {
    EXPECT_EQ(shoot(), Sketch{"br"});
    use({});
    EXPECT_EQ(shoot(), Sketch{"ww"});
    use({light_extension});
    EXPECT_EQ(shoot(), Sketch{"rr"});
    use({particle_extension});
    EXPECT_EQ(shoot(), Sketch{"bw"});
    use({light_extension, particle_extension});
    EXPECT_EQ(shoot(), Sketch{"br"});
}

TEST_F(Extensions, ACallThatNeedsAMissingOneNamesIt) {
    use({});
    EXPECT_DEATH(studio.renderer.draw().light({}, {}), "give light_extension");
    EXPECT_DEATH(studio.renderer.draw().burst({spark}), "give particle_extension");
    EXPECT_DEATH(studio.renderer.burst(studio.world, {spark}), "give particle_extension");
}

}  // namespace
}  // namespace loam::test
