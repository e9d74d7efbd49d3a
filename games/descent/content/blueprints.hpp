#pragma once

// What the keys of a catalog mean to this game. The rules know behaviours, and never an id.

#include <loam/core/color.hpp>
#include <loam/floors/catalog.hpp>

namespace descent {

enum class Behaviour : std::uint8_t {
    scenery,
    litter,
    explosive,
    hero,
    ambience,
    // Monsters
    swarm,
    chaser,
    shooter,
    charger,
    bomber,
    leaper,
    turret,
    summoner,
    // Items, of which the first three are weapons
    rifle,
    shotgun,
    blade,
    armour,
    healing,
    boost,
};

[[nodiscard]] constexpr bool is_monster(Behaviour behaviour) {
    return behaviour >= Behaviour::swarm && behaviour <= Behaviour::summoner;
}
[[nodiscard]] constexpr bool is_item(Behaviour behaviour) {
    return behaviour >= Behaviour::rifle;
}
[[nodiscard]] constexpr bool is_weapon(Behaviour behaviour) {
    return behaviour >= Behaviour::rifle && behaviour <= Behaviour::blade;
}

enum class Weather : std::uint8_t { dust, spores, drips, embers };

/// Names a blueprint. As a component it says what an entity is.
struct Kind {
    int index = -1;  ///< That of its entry in the catalog. Stand-ins come after the last.

    explicit operator bool() const { return index >= 0; }
    friend bool operator==(Kind, Kind) = default;
};

/// The game's keys of one entry. README.md says what each means to each behaviour.
struct Blueprint {
    std::string name{};
    Behaviour behaviour = Behaviour::scenery;

    float health = 30;
    float speed = 3;
    float size = 0.3F;
    float experience = 5;

    float damage = 10;
    float range = 1.1F;
    float windup = 0.5F;
    float pause = 1;
    float velocity = 7;
    float spread = 30;  ///< In degrees.
    int shots = 1;
    int pierce = 0;

    int grade = 1;
    float protection = 0.15F;

    Kind weapon{};
    Kind summons{};
    Kind drops{};
    float drop_chance = 0;

    loam::IRect stand_in{};  ///< A stand-in's first frame, on the game's own sheet.
    loam::Color color = loam::rgb(0xffcd75);
    loam::Color blood = loam::rgb(0x8c1c28);
    loam::Color light{};
    float light_radius = 0;

    int theme = 0;
    loam::Color ambient = loam::rgb(0x5a6480);
    Weather weather = Weather::dust;
};

class Blueprints {
public:
    static constexpr int most_heroes = 4;

    Blueprints() = default;
    /// Every mistake is reported, and something stands in for it, so any catalog can be played.
    Blueprints(const loam::Catalog& catalog, loam::Findings& findings);

    /// Plain scenery for no kind.
    [[nodiscard]] const Blueprint& operator[](Kind kind) const;
    /// What each Kind is called in a save, by its index. A stand-in has an id of the game's making.
    [[nodiscard]] const std::vector<std::string>& ids() const { return ids_; }
    /// At least one.
    [[nodiscard]] std::span<const Kind> heroes() const { return heroes_; }
    [[nodiscard]] const Blueprint& ambience(int theme) const;

private:
    Kind add(std::string id, Blueprint blueprint);
    void muster(const loam::Catalog& catalog, loam::Findings& findings);

    std::vector<Blueprint> all_;
    std::vector<std::string> ids_;
    std::vector<Kind> heroes_;
    Blueprint nothing_;
};

/// No kind if the catalog has no such id.
[[nodiscard]] Kind kind_of(const loam::Catalog& catalog, std::string_view id);

}  // namespace descent
