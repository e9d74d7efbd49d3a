// Prints what the platform and the decoders give it, and draws sprites in every way.

#include "assets.hpp"
#include "probe_storage.hpp"

#include <loam/loam.hpp>
#include <loam/media/png.hpp>
#include <loam/media/sound.hpp>

#include <cmath>

namespace {

using namespace loam;

constexpr auto picture = Handle<Texture>::of("Карты/ä b.png");

void describe_assets(const Assets& cache) {
    fmt::println("image {:x}", hash_bytes(std::as_bytes(cache.get(picture).image.pixels())));
    const Image clear({1, 1}, {3, 200, 20, 0});
    const Color kept = decode_png(encode_png(clear).value(), "clear").value()[{0, 0}];
    fmt::println("pixel {} {} {} {}", kept.r, kept.g, kept.b, kept.a);

    const Sound& sound = cache.get(assets::tune);
    double weighted = 0;
    for (std::size_t at = 0; at < sound.samples().size(); ++at)
        weighted += std::abs(sound.samples()[at]) * static_cast<double>(at % 7);
    fmt::println("sound {} {} {} {:.0f}", sound.rate, sound.channels, sound.frames(),
                 weighted / 100);

    TextLayout layout;
    arrange_text(layout, "Wavy text", {.size = 20, .font = assets::mono}, cache);
    const Font& font = cache.get(assets::mono);
    fmt::println("font {:.0f} {:.0f} {} {}", layout.size().x, layout.size().y, font.has(U'é'),
                 font.has(U'ש'));
    arrange_text(layout, "III", {.size = 100, .font = assets::variable}, cache);
    fmt::println("variable {:.0f}", layout.size().x);
}

void print(const KeyChanged& key) {
    fmt::println("{} {} {}", name_of(key.key), key.down, key.modifiers.shift);
}
void print(const MouseButtonChanged& mouse) {
    fmt::println("{} {} {},{} {}", name_of(mouse.button), mouse.down, mouse.position.x,
                 mouse.position.y, mouse.touch ? "touch" : "mouse");
}
void print(const WheelTurned& wheel) {
    fmt::println("wheel {}", wheel.notches.y);
}
void print(const TextTyped& typed) {
    fmt::println("typed {}", typed.text);
}
void print(const TextComposed& composed) {
    fmt::println("composed {}", composed.text);
}
void print(const PadPlugged& pad) {
    fmt::println("plugged {} {}", pad.slot, pad.connected);
}
void print(const PadButtonChanged& pad) {
    fmt::println("{} {}", name_of(pad.button), pad.down);
}
void print(const PadAxisMoved& pad) {
    fmt::println("axis {} {}", static_cast<int>(pad.axis), pad.value);
}
void print(const FileDropped& file) {
    fmt::println("dropped {}", read_text(file.path).value_or("nothing"));
}
void print(const auto& /*other*/) {}

/// Function keys give it orders, and so does a dropped file of commands that ends in ".do".
class Reporter : public Plugin {
public:
    explicit Reporter(App& app) : app_(app) {}

    bool handle(const DeviceEvent& event) override {
        std::visit([](const auto& each) { print(each); }, event);
        Window& window = *app_.window();
        const std::optional<Control> key = pushed_control(event);
        if (key == Key::f1)
            fmt::println("window {}x{} {} {}", window.pixel_size().x, window.pixel_size().y,
                         window.scale(), window.fullscreen());
        if (key == Key::f2) window.set_text_input(true);
        if (key == Key::f3) fmt::println("wrote {}", write_text("note.txt", "Grüße").has_value());
        if (key == Key::f4) fmt::println("replacing {}", window.replace_context().has_value());
        if (key == Key::f6) fmt::println("ticks {}", app_.simulation().ticks());
        if (key == Key::f7) fmt::println("clipboard {}", window.clipboard());
        if (key == Key::f8) fmt::println("label {}", window.key_label(Key::w));
        if (const auto* pad = std::get_if<PadPlugged>(&event); pad && pad->connected)
            fmt::println("south is {}", label_of(PadButton::south, window, pad->type));
        if (key == Key::f9) panic("on request");
        if (const auto* file = std::get_if<FileDropped>(&event);
            file && file->path.ends_with(".do"))
            app_.execute(read_text(file->path).value());
        return false;
    }

private:
    App& app_;
};

void sprites(Scene& scene) {
    scene.spawn(Camera{.size = {320, 180}});
    scene.insert_resource(Soundtrack{assets::music::garden});
    probe::print_slot_answers(scene);
    Random& random = scene.random();
    for (int index = 0; index < 40; ++index) {
        const Transform transform{.position = random.point_in({{-160, -90}, {320, 180}}),
                                  .rotation = static_cast<float>(index % 4) * pi / 2};
        scene.spawn(transform, Sprite{.texture = picture,
                                      .region = {{index * 8, 0}, {64, 48}},
                                      .tint = rgb(0xffc080).faded(index % 3 == 0 ? 0.5F : 1),
                                      .flip_x = index % 5 == 0,
                                      .blend = index % 7 == 0 ? Blend::additive : Blend::alpha});
    }
}

/// White on black: a bar of the variable font, which covers 40x70 pixels, and ordinary text.
void draw_lettering(const Draw& draw) {
    const Draw pen = draw.on(layers::overlay);
    pen.rect(pen.visible(), colors::black);
    pen.text("I", {0, 0}, {.size = 100, .font = assets::variable});
    pen.text("Wavy text", {100, 20}, {.size = 40, .font = assets::mono});
}

}  // namespace

int main(int argc, char** argv) {
    // The loop outlives the call that starts it in a browser, and this must too.
    const std::string farewell = "the locals of main are still here";
    std::optional<std::string> level;
    std::optional<std::string> player;
    bool lettering = false;
    return run({.title = "<i>Probe</i>",
                .scenes = {{"sprites",
                            [&](Scene& scene) {
                                sprites(scene);
                                if (lettering) scene.add_system<draw_lettering>().in(Stage::draw);
                            }}},
                .plugins = {[](App& app, Launch& launch) {
                    describe_assets(launch.assets);
                    probe::add_storage_commands(app, launch.user_folder);
                    return std::make_unique<Reporter>(app);
                }},
                .user_folder = probe::value_of("folder", {argv, argv + argc}),
                .options = {{"--level", &level, "a text to print"},
                            {"--player", &player, "a name"},
                            {"--lettering", &lettering, "draw text"}},
                .prepare = [&](Launch& /*launch*/) -> Result<> {
                    if (player) fmt::println("player {}", *player);
                    if (!level) return {};
                    return read_text(*level).map(
                        [](const std::string& text) { fmt::println("level {}", text); });
                },
                .finish =
                    [&](const Simulation& /*last*/) {
                        fmt::println("{}", farewell);
                        return 0;
                    },
                .id = probe::value_of("id", {argv, argv + argc})},
               argc, argv);
}
