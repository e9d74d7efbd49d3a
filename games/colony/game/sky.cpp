// Day, night and weather, and what they look and sound like.

#include "assets.hpp"
#include "game/systems.hpp"
#include "view/layers.hpp"

#include <loam/gfx/light.hpp>
#include <loam/gfx/particles.hpp>

#include <algorithm>

namespace colony {

using namespace loam;

namespace {

constexpr float seconds_of_a_day = 240;
constexpr float seconds_of_a_change = 5;

/// On the emitter of one kind of weather.
struct Falls {
    Weather in{};
};

enum class Ambience : std::uint8_t { birds, crickets, rain };

Color daylight_at(float hour) {
    struct Key {
        float hour;
        Color color;
    };
    constexpr Color night = rgb(0x4654a0);
    constexpr auto keys = std::to_array<Key>({{0, night},
                                              {4.6F, night},
                                              {5.8F, rgb(0x9a86b0)},
                                              {6.8F, rgb(0xffd6bc)},
                                              {8.5F, colors::white},
                                              {16.5F, colors::white},
                                              {18.4F, rgb(0xffe2c0)},
                                              {19.5F, rgb(0xb8a0c0)},
                                              {20.3F, rgb(0x7074b4)},
                                              {21.2F, night},
                                              {24, night}});
    std::size_t next = 1;
    while (next + 1 < keys.size() && keys[next].hour < hour) ++next;
    const Key& last = keys[next - 1];
    return lerp(last.color, keys[next].color, (hour - last.hour) / (keys[next].hour - last.hour));
}

float strength_of(Weather weather, const Sky& sky) {
    return sky.weather == weather ? sky.strength : 0;
}

void pass_time(Sky& sky, Cues& cues) {
    const float before = sky.hour;
    sky.hour += 24 * Time::dt / seconds_of_a_day;
    if (before < 6 && sky.hour >= 6) cues.play(assets::sounds::dawn);
    if (sky.hour < 24) return;
    sky.hour -= 24;
    ++sky.day;
}

void change_weather(Sky& sky, Random& random) {
    const bool lasts = sky.steps_left > 0;
    sky.steps_left -= lasts ? 1 : 0;
    sky.strength = std::clamp(
        sky.strength + (lasts ? 1.0F : -1.0F) * Time::dt / seconds_of_a_change, 0.0F, 1.0F);
    if (lasts || sky.strength > 0) return;

    constexpr std::array spells{Weather::breeze, Weather::breeze, Weather::rain, Weather::rain,
                                Weather::snow};
    sky.weather = sky.weather == Weather::clear ? random.pick(spells) : Weather::clear;
    sky.steps_left = random.integer(30, 55) * ticks_per_second;
}

void obey(Sky& sky, EventReader<SetHour> hours, EventReader<SetWeather> spells) {
    for (const SetHour& order : hours) sky.hour = order.hour;
    for (const SetWeather& order : spells)
        sky = {sky.day, sky.hour, order.weather, 1, 60 * ticks_per_second};
}

void shine(Lighting& lighting, Query<Light, const Fixture> lights, const Sky& sky) {
    const Color daylight = daylight_at(sky.hour);
    const Color overcast = sky.weather == Weather::rain ? rgb(0x6c7c9c) : rgb(0xa8b8e8);
    const float gloom = strength_of(Weather::rain, sky) + strength_of(Weather::snow, sky);
    lighting.ambient = lerp(daylight, overcast, 0.55F * gloom * (1 - sky.darkness()));
    for (auto [light, fixture] : lights)
        light.intensity = sky.darkness() * (fixture.cover == Cover::hearth ? 1.5F
                                            : fixture.cover == Cover::lamp ? 1.1F
                                                                           : 0.7F);
}

void let_fall(Query<Emitter, const Falls> emitters, const Sky& sky) {
    for (auto [emitter, falls] : emitters) {
        emitter.rate = strength_of(falls.in, sky);
        emitter.tint =
            lerp(daylight_at(sky.hour), colors::white, 0.35F);  // It falls over the light.
    }
}

void sound_out(Query<SoundLoop, const Ambience> loops, const Sky& sky) {
    const float rain = strength_of(Weather::rain, sky);
    const float calm = 1 - rain - strength_of(Weather::snow, sky);
    const std::array volumes{calm * (1 - sky.darkness()), calm * sky.darkness(), rain};
    for (auto [loop, ambience] : loops)
        loop.volume = volumes.at(static_cast<std::size_t>(ambience));
}

}  // namespace

void add_sky(Scene& scene) {
    scene.use(Lighting{.ambient = colors::white, .order = glow_layer.order});
    scene.insert_resource(Sky{.steps_left = 25 * ticks_per_second});
    scene.insert_resource(Soundtrack{.music = assets::music::island, .volume = 0.55F, .fade = 3});
    scene.spawn(Emitter{assets::particles::leaves, 0}, Falls{Weather::breeze});
    scene.spawn(Emitter{assets::particles::rain, 0}, Falls{Weather::rain});
    scene.spawn(Emitter{assets::particles::splashes, 0}, Falls{Weather::rain});
    scene.spawn(Emitter{assets::particles::snow, 0}, Falls{Weather::snow});
    scene.spawn(SoundLoop{assets::sounds::birds, 0}, Ambience::birds);
    scene.spawn(SoundLoop{assets::sounds::crickets, 0}, Ambience::crickets);
    scene.spawn(SoundLoop{assets::sounds::rain, 0}, Ambience::rain);

    scene.add_system<pass_time>();
    scene.add_system<change_weather>();
    scene.add_system<obey>().unscaled();
    scene.add_system<shine>().unscaled();
    scene.add_system<let_fall>().unscaled();
    scene.add_system<sound_out>().unscaled();
}

}  // namespace colony
