#include "content/game_keys.hpp"

#include <loam/core/numbers.hpp>
#include <loam/core/result.hpp>
#include <loam/core/text.hpp>

#include <magic_enum/magic_enum.hpp>

#include <algorithm>

namespace descent {

using namespace loam;

namespace {

/// Besides `behaviour`, `name`, `color` and `light`, which all have.
std::vector<std::string_view> keys_of(Behaviour behaviour) {
    using enum Behaviour;
    std::vector<std::string_view> keys;
    if (is_monster(behaviour))
        keys = {"health", "speed",  "size",  "experience", "damage",
                "range",  "windup", "pause", "blood",      "drops"};
    if (is_weapon(behaviour)) keys = {"grade", "damage", "range", "pause", "spread"};
    const auto with = [&](std::initializer_list<std::string_view> more) {
        keys.insert(keys.end(), more);
        return keys;
    };
    switch (behaviour) {
    case explosive: return with({"health", "damage", "range", "windup"});
    case hero: return with({"health", "speed", "weapon", "blood"});
    case ambience: return with({"theme", "ambient", "weather"});
    case shooter:
    case turret: return with({"velocity", "shots", "spread"});
    case summoner: return with({"velocity", "shots", "spread", "summons"});
    case charger: return with({"velocity"});
    case rifle:
    case shotgun: return with({"velocity", "shots", "pierce"});
    case armour: return with({"grade", "protection"});
    case healing: return with({"health"});
    case boost: return with({"health", "damage"});
    default: return keys;
    }
}

/// Anything can be `other`, which the generator never places by itself.
bool suits_kind(Behaviour behaviour, EntryKind kind) {
    switch (kind) {
    case EntryKind::monster: return is_monster(behaviour);
    case EntryKind::item: return is_item(behaviour);
    case EntryKind::prop: return behaviour <= Behaviour::explosive;
    default: return true;
    }
}

Result<Behaviour> behaviour_of(const CatalogEntry& entry) {
    const KeyLine* const line = find_key(entry.game_lines, "behaviour");
    if (line == nullptr && entry.kind == EntryKind::prop) return Behaviour::scenery;
    std::vector<std::string_view> known;
    for (const auto& [behaviour, name] : magic_enum::enum_entries<Behaviour>()) {
        if (!suits_kind(behaviour, entry.kind)) continue;
        if (line != nullptr && to_lower(line->value) == name) return behaviour;
        known.push_back(name);
    }
    if (line == nullptr) return fail("it has no 'behaviour'{}", suggest("", known));
    return fail("no {} has the behaviour '{}'{}", magic_enum::enum_name(entry.kind), line->value,
                suggest(line->value, known));
}

std::pair<Behaviour, std::string_view> stand_in_for(EntryKind kind) {
    switch (kind) {
    case EntryKind::monster: return {Behaviour::chaser, "a chaser"};
    case EntryKind::item: return {Behaviour::healing, "healing"};
    default: return {Behaviour::scenery, "scenery"};
    }
}

/// "pulse_rifle" gives "Pulse rifle".
std::string name_from(std::string_view id) {
    std::string name(id);
    std::ranges::replace(name, '_', ' ');
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z')
        name[0] = static_cast<char>(name[0] - 'a' + 'A');
    return name;
}

template <class Number>
Result<> read_number(std::string_view text, Number& number, Number least, Number most) {
    const std::optional<Number> read = parse_number<Number>(text);
    if (!read || !(*read >= least && *read <= most))
        return fail("found '{}'; expected a {}number from {} to {}", text,
                    std::is_integral_v<Number> ? "whole " : "", least, most);
    number = *read;
    return {};
}

Result<> read_color(std::string_view text, Color& color) {
    if (text.size() != 6 || text.find_first_not_of("0123456789abcdefABCDEF") != text.npos)
        return fail("found '{}'; expected a colour such as ffa050, without a '#'", text);
    color = rgb(static_cast<std::uint32_t>(std::stoul(std::string(text), nullptr, 16)));
    return {};
}

Result<> read_weather(std::string_view text, Weather& weather) {
    const std::optional<Weather> read = magic_enum::enum_cast<Weather>(to_lower(text));
    if (!read) return fail("found '{}'{}", text, suggest(text, magic_enum::enum_names<Weather>()));
    weather = *read;
    return {};
}

Result<> read_kind(std::string_view id, const Catalog& catalog, bool (*fits)(Behaviour),
                   std::string_view what, Kind& kind) {
    std::vector<std::string_view> known;
    for (const CatalogEntry& entry : catalog.entries)
        if (fits(behaviour_of(entry).value_or(Behaviour::scenery))) known.emplace_back(entry.id);
    if (std::ranges::count(known, id) == 0)
        return fail("'{}' is no {}{}", id, what, suggest(id, known));
    kind = kind_of(catalog, id);
    return {};
}

/// Or their broods would have no end.
bool can_be_summoned(Behaviour behaviour) {
    return is_monster(behaviour) && behaviour != Behaviour::summoner;
}

Result<> read_pair(const KeyLine& line, const Catalog& catalog, Blueprint& into) {
    const std::vector<std::string_view> words = line.words();
    const bool is_light = line.key == "light";
    if (words.size() != 2)
        return fail("found '{}'; expected {}", line.value,
                    is_light ? "a colour and a radius" : "an item and its chance");
    if (is_light)
        return read_color(words[0], into.light).and_then([&] {
            return read_number(words[1], into.light_radius, 0.0F, 32.0F);
        });
    return read_kind(words[0], catalog, is_item, "item", into.drops).and_then([&] {
        return read_number(words[1], into.drop_chance, 0.0F, 1.0F);
    });
}

Result<> read_line(const KeyLine& line, const Catalog& catalog, Blueprint& into) {
    const auto& [number, key, value] = line;
    if (key == "health") return read_number(value, into.health, 1.0F, 1e6F);
    if (key == "speed") return read_number(value, into.speed, 0.5F, 12.0F);
    // Any larger would not pass a door.
    if (key == "size") return read_number(value, into.size, 0.1F, 0.45F);
    if (key == "experience") return read_number(value, into.experience, 0.0F, 1e5F);
    if (key == "damage") return read_number(value, into.damage, 0.0F, 1e6F);
    if (key == "range") return read_number(value, into.range, 0.5F, 30.0F);
    if (key == "windup") return read_number(value, into.windup, 0.05F, 10.0F);
    if (key == "pause") return read_number(value, into.pause, 0.05F, 60.0F);
    if (key == "velocity") return read_number(value, into.velocity, 1.0F, 60.0F);
    if (key == "spread") return read_number(value, into.spread, 0.0F, 360.0F);
    if (key == "shots") return read_number(value, into.shots, 1, 64);
    if (key == "pierce") return read_number(value, into.pierce, 0, 100);
    if (key == "grade") return read_number(value, into.grade, 1, 9);
    if (key == "protection") return read_number(value, into.protection, 0.0F, 0.9F);
    if (key == "theme") return read_number(value, into.theme, 1, Depths::deepest);
    if (key == "color") return read_color(value, into.color);
    if (key == "blood") return read_color(value, into.blood);
    if (key == "ambient") return read_color(value, into.ambient);
    if (key == "weather") return read_weather(value, into.weather);
    if (key == "weapon") return read_kind(value, catalog, is_weapon, "weapon", into.weapon);
    if (key == "summons")
        return read_kind(value, catalog, can_be_summoned, "monster that can be summoned",
                         into.summons);
    if (key == "light" || key == "drops") return read_pair(line, catalog, into);
    if (key == "name") into.name = value;
    return {};
}

Blueprint usual_figures(Behaviour behaviour) {
    using enum Behaviour;
    switch (behaviour) {
    case explosive: return {.health = 10, .damage = 70, .range = 2.6F, .windup = 0.45F};
    case hero: return {.health = 100, .speed = 5};
    case swarm: return {.health = 10, .speed = 4.4F, .size = 0.22F, .damage = 4, .range = 0.7F};
    case shooter: return {.range = 6.5F, .pause = 1.6F};
    case charger: return {.health = 120, .damage = 22, .range = 6, .windup = 0.8F, .velocity = 11};
    case bomber: return {.health = 20, .damage = 26, .range = 2, .windup = 0.8F};
    case turret: return {.health = 90, .range = 7.5F, .pause = 1.7F, .spread = 60, .shots = 5};
    case summoner: return {.health = 320, .speed = 1.6F, .range = 7, .pause = 2.6F, .shots = 3};
    case rifle: return {.range = 9, .pause = 0.24F, .velocity = 22, .spread = 4};
    case shotgun: return {.damage = 6, .range = 5.5F, .pause = 0.75F, .velocity = 18, .shots = 6};
    case blade: return {.damage = 20, .range = 1.7F, .pause = 0.4F, .spread = 130};
    default: return {};
    }
}

}  // namespace

Blueprint usual_blueprint(Behaviour behaviour) {
    Blueprint blueprint = usual_figures(behaviour);
    blueprint.name = name_from(magic_enum::enum_name(behaviour));
    blueprint.behaviour = behaviour;
    if (is_monster(behaviour)) blueprint.color = rgb(0xff8060);
    return blueprint;
}

Blueprint read_game_keys(const CatalogEntry& entry, const Catalog& catalog, Findings& findings) {
    const Result<Behaviour> behaviour = behaviour_of(entry);
    const auto [stand_in, stand_in_words] = stand_in_for(entry.kind);
    Blueprint blueprint = usual_blueprint(behaviour.value_or(stand_in));
    blueprint.name = name_from(entry.id);
    if (!behaviour) {
        const KeyLine* const line = find_key(entry.game_lines, "behaviour");
        findings.push_back({catalog.file, (line != nullptr ? *line : entry.lines.front()).line,
                            format_text("cannot bring '{}' to life, so {} stands in: {}", entry.id,
                                        stand_in_words, behaviour.error().message)});
        return blueprint;
    }

    std::vector<std::string_view> known = keys_of(*behaviour);
    known.insert(known.end(), {"behaviour", "name", "color", "light"});
    for (const KeyLine& line : entry.game_lines) {
        Result<> read;
        if (std::ranges::count(known, line.key) == 0)
            read = fail("no {} has that key{}", magic_enum::enum_name(*behaviour),
                        suggest(line.key, known));
        else
            read = read_line(line, catalog, blueprint);
        if (!read)
            findings.push_back({catalog.file, line.line,
                                format_text("'{}' of '{}' is left out: {}", line.key, entry.id,
                                            read.error().message)});
    }
    if (*behaviour == Behaviour::ambience && find_key(entry.game_lines, "theme") == nullptr)
        findings.push_back({catalog.file, entry.lines.front().line,
                            format_text("cannot bring '{}' to life: it has no 'theme'", entry.id)});
    return blueprint;
}

}  // namespace descent
