// Named slots and a key that rewinds, for a garden that has no code for either.

#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/loam.hpp>
#include <loam/menus/menus.hpp>
#include <loam/sim/requests.hpp>

#include <algorithm>

using namespace loam;

constexpr Button plant{"plant", MouseButton::left};
constexpr Button go_back{"go_back", Key::r, PadButton::west};
constexpr Rect bed{{-70, -145}, {370, 290}};
constexpr std::array petal_colors{rgb(0xefbf55), rgb(0xf79a98), rgb(0xfff4d8), rgb(0x9fdcf0)};

struct Flower {
    Color color;
    int petals = 5;
    float seconds = 0;
};

/// A save from a build in which the flower had an `age` in ticks would still load.
inline void describe_past(Past<Flower>& past) {
    past.convert<int>("age", [](Flower& flower, int ticks) {
        flower.seconds = static_cast<float>(ticks) * Time::dt;
    });
}

void sow(Vec2 place, Commands& commands, Random& random) {
    commands.spawn(Transform{place, random.real(0, tau)},
                   Flower{random.pick(petal_colors), random.integer(5, 8)});
}

void sow_by_hand(const Input& input, Commands& commands, Random& random) {
    if (input[plant].pressed && bed.contains(input.pointer()))
        sow(input.pointer(), commands, random);
}

void sow_by_wind(Commands& commands, Random& random) {
    sow(random.point_in(bed.grown(-16)), commands, random);
}

float bloom(const Flower& flower) {
    return std::min({flower.seconds, 1.0F, (30 - flower.seconds) / 3});
}

void grow(Each<Flower> flower, Commands& commands) {
    flower->seconds += Time::dt;
    if (bloom(*flower) <= 0) commands.destroy(flower.entity());
}

/// A tick hears how it went. Only a draw system may touch widgets, so this passes it on as a cue.
void relay(EventReader<SlotUsed> answers, Cues& cues) {
    for (const SlotUsed& answer : answers) cues.emit(answer);
}

void build_panel(Ui& ui, const SlotsPage& slots) {
    const Widget panel =
        ui.root().panel({.width = 330, .anchor = anchors::left, .offset = {20, 0}, .gap = 12});
    panel.label("Gardens", {.style = "heading"});
    // The ready page has pictures, and asks before anything is lost.
    const SlotsPageOptions seasons{.slots = {"Spring", "Summer", "Autumn"}};
    slots.add_button(panel, SlotsFor::saving, seasons);
    slots.add_button(panel, SlotsFor::loading, seasons);
    // Any button, and any tick, can also ask for a slot by its name.
    const Widget quick = panel.row();
    quick.button("Quick save", {.grow = 1}).sends(SaveGame{"quick"});
    quick.button("Quick load", {.grow = 1}).sends(LoadGame{"quick"});
    panel.label("Click to plant. Hold R to go back in time.", {.name = "news", .style = "caption"});
}

void report(CueReader<SlotUsed> answers, Ui& ui) {
    for (const SlotUsed& answer : answers) {
        const ShortText done("{} {}.", answer.loaded ? "Loaded" : "Saved", answer.slot);
        ui.find<Label>("news").set_text(answer.error.empty() ? std::string(done) : answer.error);
    }
}

SaveMetadata count_flowers(const World& world) {
    return {.caption = format_text("{} flowers", world.query<const Flower>().count())};
}

void draw_garden(Query<const Transform, const Flower> flowers, const Draw& draw) {
    draw.rect(bed.grown(4), rgb(0x4a3a3c), {.corner_radius = 16});
    draw.rect(bed, rgb(0x2f5a45), {.corner_radius = 12});
    for (auto [transform, flower] : flowers) {
        const float size = 9 * bloom(flower);
        for (int petal = 0; petal < flower.petals; ++petal) {
            const float turn = tau * static_cast<float>(petal) / static_cast<float>(flower.petals);
            draw.circle(transform.position + direction(transform.rotation + turn) * size,
                        size * 2.9F / static_cast<float>(flower.petals), flower.color);
        }
        draw.circle(transform.position, size * 0.55F, rgb(0xef7d57));
    }
}

void garden(Scene& scene) {
    scene.spawn(Camera{.size = {640, 360}, .background = rgb(0x1d2233)});
    scene.add_system<sow_by_hand>();
    scene.add_system<sow_by_wind>().every(0.4);
    scene.add_system<grow>();
    scene.add_system<relay>();
    add_ui<build_panel>(scene);
    scene.add_system<report>().in(Stage::draw);
    scene.add_system<draw_garden>().in(Stage::draw);
}

int main(int argc, char** argv) {
    return run({.title = "Saves",
                .scenes = {{"garden", garden}},
                .actions = {plant, go_back},
                .rules = 2,
                .plugins = {menus(), console(), devtools()},
                .rewind = go_back,
                .save_metadata = count_flowers},
               argc, argv);
}
