// One event with a listener and two readers, and a cue for what is only seen.

#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/loam.hpp>

using namespace loam;

constexpr Rect court{{-290, -130}, {580, 280}};
constexpr std::array ball_colors{rgb(0xefbf55), rgb(0xf79a98), rgb(0x8fc65a), rgb(0x9fdcf0)};

struct Ball {
    Vec2 velocity{};
    float radius = 0;
    std::size_t color = 0;
};
struct Bounce {
    Entity ball;
};
struct Splash {
    Vec2 place{};
    Color color;
};
struct Tally {
    std::size_t last_second = 0;
};

// The sender knows nothing of who hears it.
void roll(Each<Transform, Ball> each, EventWriter<Bounce> bounces) {
    auto [transform, ball] = *each;
    const Rect room = court.grown(-ball.radius);
    const Vec2 next = transform.position + ball.velocity * Time::dt;
    transform.position = glm::clamp(next, room.position, room.end());
    if (transform.position.x != next.x) ball.velocity.x *= -1;
    if (transform.position.y != next.y) ball.velocity.y *= -1;
    if (transform.position != next) bounces.send({each.entity()});
}

// A listener is called inside `send`.
void recolor(OnEvent<Bounce> bounce, Query<Ball> balls) {
    Ball& ball = balls.get(bounce->ball);
    ball.color = (ball.color + 1) % ball_colors.size();
}

// A reader gets all that was sent since it last ran: this one every tick...
void splash(EventReader<Bounce> bounces, Query<const Transform, const Ball> balls, Cues& cues) {
    for (const Bounce bounce : bounces) {
        auto [transform, ball] = balls.get(bounce.ball);
        cues.emit(Splash{transform.position, ball_colors.at(ball.color)});
    }
}

// ...and this one once a second.
void count(EventReader<Bounce> bounces, Tally& tally) {
    tally.last_second = bounces.size();
}

/// A draw system's fields are not state, so these ripples are in no hash, save or replay.
struct Ripples {
    std::vector<std::pair<Splash, double>> live;

    void process(CueReader<Splash> splashes, const Time& time, const Draw& draw) {
        const double now = time.seconds() + draw.alpha() * Time::dt;
        for (const Splash& cue : splashes) live.emplace_back(cue, now);
        std::erase_if(live, [&](const auto& ripple) { return now - ripple.second > 0.8; });
        for (const auto& [cue, start] : live) {
            const auto age = static_cast<float>((now - start) / 0.8);
            draw.clipped(court).circle(cue.place, 14 + 50 * age, cue.color.faded(1 - age),
                                       {.outline = 2});
        }
    }
};

void draw_court(Query<Entity, const Transform, const Ball> balls, const Tally& tally,
                const Draw& draw) {
    draw.at_depth(-1).rect(court, rgb(0x2a3148), {.corner_radius = 6});
    for (auto [entity, transform, ball] : balls)
        draw.circle(draw.interpolated(entity, transform).position, ball.radius,
                    ball_colors.at(ball.color));
    draw.on(layers::hud)
        .text(ShortText("{} bounces in the last second", tally.last_second), {30, 22},
              {.size = 12, .color = rgb(0xfff4d8)});
}

void hall(Scene& scene) {
    scene.spawn(Camera{.size = {640, 360}, .background = rgb(0x1d2233)});
    Random& random = scene.random();
    for (int i = 0; i < 24; ++i) {
        const Vec2 place = random.point_in(court.grown(-20));
        scene.spawn(Transform{place}, Ball{random.direction() * 150.0F, random.real(5, 12)});
    }
    scene.insert_resource(Tally{});

    scene.add_system<roll>();
    scene.add_system<recolor>();
    scene.add_system<splash>().after<roll>();
    scene.add_system<count>().every(1);
    scene.add_system(Ripples{}).in(Stage::draw);
    scene.add_system<draw_court>().in(Stage::draw);
}

int main(int argc, char** argv) {
    return run({.title = "Events", .scenes = {{"hall", hall}}, .plugins = {console(), devtools()}},
               argc, argv);
}
