#include "camp.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/projection.hpp>
#include <loam/ecs/prefab.hpp>

namespace camp {
namespace {

constexpr Button hop{"hop", Key::d, Key::del};
constexpr Button crouch{"crouch", Key::left_control};

void roll(Each<Transform, Cart> each) {
    auto [transform, cart] = *each;
    cart.velocity.x = cart.speed;
    transform.position += cart.velocity;
}

void blow(Single<const Scout> /*scout*/, Weather& weather, const Assets& cache,
          const Input& input) {
    weather.blown += cache.data(Handle<Tuning>::of("tuning.json")).wind;
    if (input[hop].pressed) ++weather.hops;
}

void pitch(Scene& scene) {
    const auto& cache = scene.service<const Assets>();
    const Entity cart =
        cache.get(Handle<Prefab>::of("cart.prefab")).spawn(scene.world(), Transform{{-300, 0}});
    scene.spawn(Name{"Scout"}, Transform{{-100, 100}}, Sprite{.size = {20, 20}}, Scout{cart},
                Flag{});
    scene.spawn(Name{"Tent"}, Transform{{-100, -100}}, Sprite{.size = {30, 30}});
    scene.spawn(Name{"Eye"}, Camera{});
    scene.insert_resource(cache.data(Handle<Weather>::of("weather.json")));
    scene.add_system<roll>();
    scene.add_system<blow>();
}

}  // namespace

Game game(const std::string& assets, std::vector<PluginMaker> plugins) {
    return {.title = "Camp",
            .scenes = {{"pitch", pitch}},
            .actions = {hop, crouch},
            .window = {.size = {800, 800}, .offscreen = true},
            .plugins = std::move(plugins),
            .history = HistoryOptions{},
            .assets_folder = assets};
}

Files::Files() {
    folder.write("cart.prefab", cart_prefab);
    folder.write("tuning.json", tuning_json);
    folder.write("weather.json", "{\"clouds\": 2} // grey");
    folder.write("props/barrel.prefab", R"({"resources": {"Weather": {"clouds": 9}}, "entities": [
        {"Name": "Barrel", "Sprite": {"size": [16, 16]}},
        {"Name": "Bung", "Transform": {"position": [5, 0]}}]})");
}

std::string Files::read(std::string_view name) const {
    const Bytes bytes = test::must(read_bytes(folder / name));
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

Site::Site()
    : Desk({"--record", folder / "run"}, game(folder.path(), {devtools({.open = true})})) {}

Vec2 Site::point(Vec2 position) {
    const auto* const projection = world().find_resource<Projection>();
    return CameraView(world().get<Camera>(named("Eye")), {{800, 800}})
        .world_to_window(projection != nullptr ? projection->to_picture(position) : position);
}

void Site::select(std::string_view name) {
    tools.select(named(name));
    settle();
}

void Site::expect_exact_replay() {
    const std::uint64_t hash = app.simulation().hash();
    ASSERT_EQ(app.close(), 0);
    App bare(game(folder.path(), {}), {"--headless", "--replay", folder / "run"});
    while (bare.frame()) {
    }
    EXPECT_EQ(bare.simulation().hash(), hash);
    EXPECT_EQ(bare.close(), 0);
}

bool Site::shows(std::string_view text) {
    std::string all;
    for (const std::string& caption : captions()) all += caption + ' ';
    return all.find(text) != std::string::npos;
}

}  // namespace camp
