#pragma once

#include "support/results.hpp"

#include <loam/core/log.hpp>
#include <loam/ecs/hierarchy.hpp>
#include <loam/ecs/schedule.hpp>
#include <loam/ecs/transform.hpp>

namespace loam::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;
using testing::UnorderedElementsAreArray;

struct Health {
    int points = 0;
};
struct Motto {
    std::string text;
};
struct Flying {};
struct Burning {
    static constexpr bool sparse = true;
    int heat = 0;
};
struct Hit {
    int damage = 0;
};

/// What the systems of a test did, in order.
struct Diary {
    std::vector<std::string> lines;

    template <class... Args>
    void add(fmt::format_string<Args...> pattern, Args&&... args) {
        lines.push_back(format_text(pattern, std::forward<Args>(args)...));
    }

    /// The lines so far, joined by spaces. They are then forgotten.
    std::string take() {
        std::string all;
        for (const std::string& line : std::exchange(lines, {}))
            all += (all.empty() ? "" : " ") + line;
        return all;
    }
};

template <class... Term>
std::vector<Entity> matching(const World& world) {
    std::vector<Entity> entities;
    for (const Entity entity : world.query<Entity, Term...>()) entities.push_back(entity);
    return entities;
}

inline std::vector<Entity> listed(const EntityList& list) {
    std::vector<Entity> entities;
    for (const Entity entity : list) entities.push_back(entity);
    return entities;
}

struct Systems : testing::Test {
    Systems() { services.provide(diary); }

    std::string step(int count = 1) {
        for (int i = 0; i < count; ++i) must(schedule.step());
        return diary.take();
    }

    /// Adds a system that only writes its name into the diary.
    SystemOptions add_named(const char* name) {
        return schedule.add_system(name, [name](Diary& out) { out.add("{}", name); });
    }

    Diary diary;
    Services services;
    World world;
    Schedule schedule{world, {.services = &services}};
};

}  // namespace loam::test
