#include "content/blueprints.hpp"

#include "content/game_keys.hpp"

#include <loam/core/format.hpp>

#include <algorithm>
#include <array>

namespace descent {

using namespace loam;

namespace {

/// Each row of stand_ins.png has a hero's frames, and then a weapon's.
int stand_in_row(std::size_t slot) {
    return 96 * static_cast<int>(slot);
}

}  // namespace

Kind kind_of(const Catalog& catalog, std::string_view id) {
    const CatalogEntry* const entry = catalog.find(id);
    return entry != nullptr ? Kind{static_cast<int>(entry - catalog.entries.data())} : Kind{};
}

Blueprints::Blueprints(const Catalog& catalog, Findings& findings) {
    for (const CatalogEntry& entry : catalog.entries)
        add(entry.id, read_game_keys(entry, catalog, findings));
    muster(catalog, findings);
}

const Blueprint& Blueprints::operator[](Kind kind) const {
    return kind && kind.index < std::ssize(all_) ? all_[kind.index] : nothing_;
}

const Blueprint& Blueprints::ambience(int theme) const {
    const auto found = std::ranges::find(all_, theme, &Blueprint::theme);
    return found != all_.end() ? *found : nothing_;
}

Kind Blueprints::add(std::string id, Blueprint blueprint) {
    ids_.push_back(std::move(id));
    all_.push_back(std::move(blueprint));
    return {static_cast<int>(all_.size()) - 1};
}

void Blueprints::muster(const Catalog& catalog, Findings& findings) {
    for (int index = 0; index < std::ssize(all_); ++index) {
        if (all_[index].behaviour != Behaviour::hero) continue;
        const CatalogEntry& entry = catalog.entries[index];
        if (heroes_.size() < most_heroes)
            heroes_.push_back({index});
        else
            findings.push_back({catalog.file, entry.lines.front().line,
                                format_text("cannot bring '{}' to life: a squad has {} at most",
                                            entry.id, most_heroes)});
    }

    if (heroes_.empty()) {
        findings.push_back({catalog.file, 0, "nothing has 'behaviour hero', so three stand in"});
        for (const auto& [name, color] :
             {std::pair("Ranger", 0x5fb4ffU), std::pair("Breacher", 0xffa04aU),
              std::pair("Duelist", 0x7fe07aU)}) {
            Blueprint hero = usual_blueprint(Behaviour::hero);
            hero.name = name;
            hero.color = rgb(color);
            hero.stand_in = {{0, stand_in_row(heroes_.size())}, {32, 32}};
            heroes_.push_back(add(format_text("stand-in {}", name), std::move(hero)));
        }
    }

    constexpr std::array lines{Behaviour::rifle, Behaviour::shotgun, Behaviour::blade};
    for (std::size_t slot = 0; slot < heroes_.size(); ++slot) {
        if (all_[heroes_[slot].index].weapon) continue;
        Blueprint usual = usual_blueprint(lines[slot % lines.size()]);
        usual.stand_in = {{128, stand_in_row(slot % lines.size())}, {24, 16}};
        const Kind weapon = add(format_text("stand-in weapon {}", slot + 1), std::move(usual));
        all_[heroes_[slot].index].weapon = weapon;
    }
}

}  // namespace descent
