#include "glade.hpp"

#include "actions.hpp"
#include "assets.hpp"

#include <loam/gfx/particles.hpp>
#include <loam/gfx/tween.hpp>

using namespace loam;

namespace {

const Rect level{{0, -120}, {1200, 360}};
const Vec2 start{40, 150};

Rect box(const Transform& transform, Vec2 size) {
    return Rect::from_center(transform.position, size);
}

float sign(Facing facing) {
    return facing == Facing::left ? -1.0F : 1.0F;
}

// The hero

void run_about(Single<Hero, Body> player, const Input& input) {
    auto [hero, body] = *player;
    const float wanted = input[walk].x * hero.speed;
    body.velocity.x = lerp(body.velocity.x, wanted, body.on_ground ? 0.3F : 0.12F);
    if (wanted != 0) hero.facing = wanted < 0 ? Facing::left : Facing::right;
}

void leap(Single<Hero, Body> player, Input& input, Cues& cues) {
    auto [hero, body] = *player;
    hero.grace = body.on_ground ? 6 : std::max(hero.grace - 1, 0);
    if (hero.grace > 0 && input.take_press(jump, 0.1F)) {
        body.velocity.y = -hero.jump_speed;
        hero.grace = 0;
        cues.play(assets::sounds::dash);
    }
    // Letting go early makes a lower jump.
    if (input[jump].released && body.velocity.y < 0) body.velocity.y /= 2;
}

void shoot(Single<Hero, const Transform> player, const Input& input, Commands& commands) {
    auto [hero, transform] = *player;
    if (hero.reload > 0) --hero.reload;
    if (hero.reload > 0 || !input[sting].pressed) return;
    hero.reload = 20;
    commands.spawn(Transform{transform.position}, Stinger{{260 * sign(hero.facing), 0}}, Expiry{},
                   Sprite{.size = {6, 2}, .tint = rgb(0xfff4d8)});
}

void choose_pose(Each<Hero, const Body> each) {
    auto [hero, body] = *each;
    if (body.on_ground)
        hero.pose = std::abs(body.velocity.x) > 10 ? Pose::running : Pose::standing;
    else
        hero.pose = body.velocity.y < 0 ? Pose::rising : Pose::falling;
}

void animate(Each<const Hero, Sprite, Optional<const Shielded>> each, const Time& time) {
    auto [hero, sprite, shielded] = *each;
    const bool flaps = hero.pose != Pose::standing;
    sprite.region.position.x = flaps ? 20 * static_cast<int>(time.step / 3 % 2) : 0;
    sprite.flip_x = hero.facing == Facing::left;
    sprite.flash = shielded != nullptr && shielded->steps % 10 < 5 ? 0.8F : 0;
}

// Movement

void follow_routes(Query<Route, Transform> travellers) {
    for (auto [route, transform] : travellers) {
        const Vec2 stop = route.stops[route.next];
        const Vec2 reached = move_toward(transform.position, stop, route.speed * Time::dt);
        route.last_step = reached - transform.position;
        transform.position = reached;
        if (reached == stop) route.next = (route.next + 1) % route.stops.size();
    }
}

void ride(Query<const Body, Transform> riders, Query<const Route> lifts) {
    for (auto [body, transform] : riders)
        if (const auto lift = lifts.find(body.ground)) transform.position += lift->last_step;
}

void fall(Each<Body> body) {
    body->velocity.y = std::min(body->velocity.y + body->gravity * Time::dt, 420.0F);
}

void move_bodies(Query<Body, Transform, Without<Ledge>> bodies,
                 Query<Entity, const Ledge, const Transform> ledges) {
    for (auto [body, transform] : bodies) {
        const float feet = box(transform, body.size).end().y;
        transform.position += body.velocity * Time::dt;
        body.ground = {};
        for (auto [entity, ledge, place] : ledges) {
            const Rect top = box(place, ledge.size);
            if (body.velocity.y < 0 || feet > top.position.y + 2) continue;
            if (!top.overlaps(box(transform, body.size))) continue;
            transform.position.y = top.position.y - body.size.y / 2;
            body.velocity.y = 0;
            body.ground = entity;
        }
        body.on_ground = static_cast<bool>(body.ground);
    }
}

void bounce(Single<Body, const Transform, With<Hero>> player,
            Query<Entity, const Spring, const Transform> springs, Commands& commands, Cues& cues) {
    auto [body, transform] = *player;
    for (auto [entity, spring, place] : springs) {
        if (body.velocity.y <= 0 || distance(transform.position, place.position) > 16) continue;
        body.velocity.y = -spring.speed;
        commands.add(
            entity,
            Tween{}.scale_to({1.3F, 0.7F}, 0.05F).scale_to({1, 1}, 0.5F, Ease::out_elastic));
        cues.play(assets::sounds::bounce, {.position = place.position});
    }
}

// Foes

void patrol(Query<Patrol, Body, const Transform> guards) {
    for (auto [beat, body, transform] : guards) {
        if (transform.position.x < beat.left) beat.facing = Facing::right;
        if (transform.position.x > beat.right) beat.facing = Facing::left;
        body.velocity.x = 35 * sign(beat.facing);
    }
}

void chase(Query<const Chaser, Transform, Without<Hero>> chasers,
           Single<const Transform, With<Hero>> hero) {
    for (auto [chaser, transform] : chasers)
        if (distance(transform.position, hero->position) < chaser.sight)
            transform.position =
                move_toward(transform.position, hero->position, chaser.speed * Time::dt);
}

void touch_foes(Single<Entity, Body, const Transform, With<Hero>, Without<Shielded>> player,
                Query<Entity, const Foe, const Transform> foes, EventWriter<Hurt> hurts) {
    auto [hero, body, transform] = *player;
    for (auto [entity, foe, place] : foes) {
        if (distance(transform.position, place.position) > 13) continue;
        const bool stomps = body.velocity.y > 0 && transform.position.y < place.position.y - 4;
        hurts.send(stomps ? Hurt{entity} : Hurt{hero, foe.damage});
        body.velocity.y = -220;
    }
}

void fly_stingers(Query<Entity, const Stinger, Transform, Without<Foe>> stingers,
                  Query<Entity, const Transform, With<Foe>> foes, EventWriter<Hurt> hurts,
                  Commands& commands) {
    for (auto [entity, stinger, transform] : stingers) {
        transform.position += stinger.velocity * Time::dt;
        for (auto [foe, place] : foes) {
            if (distance(transform.position, place.position) > 9) continue;
            hurts.send({foe});
            commands.destroy(entity);
        }
    }
}

void take_damage(EventReader<Hurt> hurts, Query<Health> living, Commands& commands) {
    for (const Hurt hurt : hurts) {
        if (!living.contains(hurt.victim)) continue;
        living.get(hurt.victim).points -= hurt.damage;
        commands.add(hurt.victim, Shielded{});
    }
}

void bury_foes(Query<Entity, const Foe, const Health, const Transform, Changed<Health>> foes,
               EventWriter<Scored> scores, Commands& commands) {
    for (auto [entity, foe, health, transform] : foes) {
        if (health.points > 0) continue;
        scores.send({foe.worth, transform.position});
        commands.destroy(entity);
    }
}

void wear_off(Query<Entity, Shielded> shields, Query<Entity, Expiry> mortals, Commands& commands) {
    for (auto [entity, shield] : shields)
        if (--shield.steps <= 0) commands.remove<Shielded>(entity);
    for (auto [entity, expiry] : mortals)
        if (--expiry.steps <= 0) commands.destroy(entity);
}

// Progress

void bob(Each<const Coin, Transform> each, const Time& time) {
    auto [coin, transform] = *each;
    const float phase = 3 * static_cast<float>(time.seconds()) + coin.home.x;
    transform.position = coin.home + Vec2{0, 3 * loam::sin(phase)};
}

void collect(Query<Entity, const Coin, const Transform> coins,
             Single<const Transform, With<Hero>> hero, EventWriter<Scored> scores,
             Commands& commands) {
    for (auto [entity, coin, transform] : coins) {
        if (distance(transform.position, hero->position) > 14) continue;
        scores.send({coin.worth, transform.position});
        commands.destroy(entity);
    }
}

void count_score(OnEvent<Scored> scored, Progress& progress, Cues& cues) {
    progress.score += scored->points;
    cues.play(assets::sounds::chime);
    cues.emit(Burst{assets::sparkle, scored->position});
}

void pass_flags(Query<const Flag, const Transform, Sprite, Optional<const Goal>> flags,
                Single<const Transform, With<Hero>> hero, Progress& progress) {
    if (!progress.won) progress.seconds += Time::dt;
    for (auto [flag, transform, sprite, goal] : flags) {
        if (distance(transform.position, hero->position) > 24) continue;
        sprite.tint = rgb(0xffd75e);
        progress.last_flag = transform.position;
        progress.place = flag.name;
        progress.won = progress.won || goal != nullptr;
    }
}

void respawn(Single<Transform, Body, Health, With<Hero>> player, Progress& progress, Cues& cues) {
    auto [transform, body, health] = *player;
    if (health.points > 0 && transform.position.y < level.end().y + 40) return;
    cues.emit(Burst{assets::sparkle, transform.position});
    cues.play(assets::sounds::bounce, {.pitch = 0.5F});
    transform.teleport(progress.last_flag.value_or(start));
    body.velocity = {};
    health.points = health.most;
    ++progress.falls;
}

void play_again_or_quit(const Progress& progress, const Input& input, Scenes& scenes, Cues& cues) {
    if (progress.won && input[sting].pressed) scenes.restart(Transition::fade());
    if (input[quit].pressed) cues.emit(Quit{});
}

// The picture

void draw_hearts(Single<const Health, With<Hero>> health, const Draw& draw) {
    for (int heart = 0; heart < health->most; ++heart)
        draw.on(layers::hud)
            .circle({12 + 12 * static_cast<float>(heart), 13}, 4,
                    heart < health->points ? rgb(0xe8505b) : rgb(0x3a3f58));
}

void draw_score(const Progress& progress, const Draw& draw) {
    const Draw hud = draw.on(layers::hud);
    const float done = glm::clamp(progress.last_flag.value_or(start).x / level.size.x, 0.0F, 1.0F);
    hud.rect({{330, 11}, {60, 4}}, rgb(0x3a3f58));
    hud.rect({{330, 11}, {60 * done, 4}}, rgb(0xffd75e));

    const ShortText text =
        progress.won
            ? ShortText("Home in {:.1f} s, with {} falls", progress.seconds, progress.falls)
            : ShortText("{}: {} points", progress.place, progress.score);
    hud.text(text, {200, 8},
             {.size = 10, .color = rgb(0xfff4d8), .anchor = {0.5F, 0}, .bold = true});
}

/// With --bot, it plays instead of you.
void hurry(BotInput& input, const Time& time) {
    input.set(walk, Vec2{1, 0});
    if (time.step % 50 < 20) input.hold(jump);
    if (time.step % 30 < 5) input.hold(sting);
}

Entity spawn_ledge(Scene& scene, Vec2 center, float width) {
    const Vec2 size{width, 10};
    return scene.spawn(Transform{center}, Ledge{size}, Sprite{.size = size, .tint = rgb(0x4f8a4b)});
}

/// Scenery, which no system touches.
void spawn_backdrop(Scene& scene) {
    Random& random = scene.random();
    for (int trunk = 0; trunk < 30; ++trunk) {
        const Vec2 size{random.real(8, 22), level.size.y};
        const Vec2 place{random.real(0, level.size.x), level.center().y};
        scene.spawn(Transform{place}, Sprite{.size = size, .tint = rgb(0x22283d), .depth = -2});
    }
    for (int star = 0; star < 60; ++star) {
        const Vec2 place{random.real(0, level.size.x), random.real(level.position.y, 90)};
        scene.spawn(Transform{place}, Sprite{.size = {1, 1}, .tint = rgb(0x8b93af), .depth = -3});
    }
}

void spawn_level(Scene& scene) {
    for (int stretch = 0; stretch < 5; ++stretch) {
        const float x = 100 + 240 * static_cast<float>(stretch);
        spawn_ledge(scene, {x, 200}, 200);
        const Entity lift = spawn_ledge(scene, {x + 60, 145}, 50);
        scene.world().add(lift, Route{.stops = {{x + 140, 145}, {x + 60, 145}}});
        scene.spawn(Transform{{x - 30, 186}}, Spring{}, Sprite{assets::mushroom});
        scene.spawn(Transform{{x + 50, 180}}, Body{}, Patrol{x + 10, x + 85}, Foe{}, Health{1, 1},
                    Sprite{.size = {12, 12}, .tint = rgb(0xb5495b)});
        scene.spawn(Transform{{x + 120, 70}}, Chaser{}, Foe{.worth = 80}, Health{2, 2},
                    Sprite{.texture = assets::firefly, .tint = rgb(0xff6a7a)});
        for (int coin = 0; coin < 4; ++coin) {
            const Vec2 home{x - 20 + 24 * static_cast<float>(coin), scene.random().real(90, 130)};
            scene.spawn(Transform{home}, Coin{home},
                        Sprite{.texture = assets::firefly, .blend = Blend::additive});
        }
    }
    const Sprite pole{.size = {3, 30}, .tint = rgb(0x8b93af)};
    scene.spawn(Transform{{500, 180}}, Flag{"The hedge"}, pole);
    scene.spawn(Transform{{1150, 180}}, Flag{"The hive"}, Goal{}, pole);
}

}  // namespace

void glade(Scene& scene) {
    scene.use(Animation{});
    scene.insert_resource(Progress{});
    spawn_backdrop(scene);
    spawn_level(scene);
    const Entity hero =
        scene.spawn(Transform{start}, Hero{}, Body{}, Health{},
                    Sprite{.texture = assets::bee, .region = {{}, {20, 20}}, .depth = 2});
    scene.spawn(
        Camera{.size = {400, 225}, .bounds = level, .follow = {.target = hero, .lag = 0.15F}});

    scene.add_system<run_about>();
    scene.add_system<leap>();
    scene.add_system<shoot>();
    scene.add_system<patrol>();
    scene.add_system<chase>();
    scene.add_system<follow_routes>();
    scene.add_system<ride>();
    scene.add_system<fall>();
    scene.add_system<bounce>();
    scene.add_system<move_bodies>().after<fall>();
    scene.add_system<touch_foes>();
    scene.add_system<fly_stingers>();
    scene.add_system<take_damage>();
    scene.add_system<bury_foes>();
    scene.add_system<wear_off>();
    scene.add_system<bob>();
    scene.add_system<collect>();
    scene.add_system<count_score>();
    scene.add_system<pass_flags>();
    scene.add_system<respawn>();
    scene.add_system<play_again_or_quit>();
    scene.add_system<choose_pose>().in(Stage::post_update);
    scene.add_system<animate>().in(Stage::post_update);
    scene.add_system<draw_hearts>().in(Stage::draw);
    scene.add_system<draw_score>().in(Stage::draw);
    scene.set_bot<hurry>();
}
