// Random operations on a World and on a plain map, which must then agree about everything.

#include "fixtures.hpp"

#include <loam/core/archive.hpp>

#include <map>
#include <set>

namespace loam::test {
namespace {

struct Thing {
    std::optional<int> health;
    std::optional<std::string> motto;
    std::optional<int> heat;
    std::optional<std::string> name;
    bool flying = false;
    bool inactive = false;
    Entity parent;
    bool health_changed = false;
    bool health_added = false;
    bool heat_changed = false;
};

struct Model {
    std::map<Entity, Thing> things;

    [[nodiscard]] std::vector<Entity> family(Entity root) const {
        std::vector<Entity> members(things.contains(root) ? 1 : 0, root);
        for (std::size_t i = 0; i < members.size(); ++i)
            for (const auto& [entity, thing] : things)
                if (thing.parent == members[i]) members.push_back(entity);
        return members;
    }

    [[nodiscard]] std::vector<Entity> where(FunctionRef<bool(const Thing&)> holds,
                                            bool with_inactive = false) const {
        std::vector<Entity> found;
        for (const auto& [entity, thing] : things)
            if ((with_inactive || !thing.inactive) && holds(thing)) found.push_back(entity);
        return found;
    }
};

/// The entities that hooks have been told are in their match.
struct Heard {
    std::set<Entity> grounded_fires;
};

struct Lookout {
    void on_added(OnAdded<const Burning, With<Health>, Without<Flying>> fire, Heard& heard) const {
        EXPECT_TRUE(heard.grounded_fires.insert(fire.entity()).second);
    }
    void on_removed(OnRemoved<const Burning, With<Health>, Without<Flying>> fire, Heard& heard,
                    const World& world) const {
        EXPECT_EQ(heard.grounded_fires.erase(fire.entity()), 1U);
        EXPECT_EQ(&*fire, world.find<Burning>(fire.entity()));
    }
};

class Trial {
public:
    explicit Trial(std::uint64_t seed) : random_(seed) {
        services_.provide(heard_);
        // Without hooks the world takes its quick paths, so half the trials have none.
        if (has_hooks_) schedule_.add_system(Lookout{});
        must(schedule_.start());
        world_.watch<Health>();
        world_.watch<Burning>();
    }

    void act() {
        switch (random_.integer(0, 19)) {
        case 0: return change_inside_a_loop();
        case 1: return change_by_commands();
        case 2: return take_snapshot();
        case 3: return restore();
        case 4: return forget_changes();
        case 5: return write_through_a_query();
        default: return change(world_)();
        }
    }

    void compare() const {
        ASSERT_EQ(world_.entity_count(), model_.things.size());
        for (const Entity entity : ever_) compare_entity(entity);
        expect<>([](const Thing&) { return true; });
        expect<With<Health, Motto>>([](const Thing& t) { return t.health && t.motto; });
        expect<With<Burning>, Without<Flying>>([](const Thing& t) { return t.heat && !t.flying; });
        expect<AnyOf<Burning, Motto>, Without<Health>>(
            [](const Thing& t) { return (t.heat || t.motto) && !t.health; });
        expect<With<Health>, Without<Burning, Flying>>(
            [](const Thing& t) { return t.health && !t.heat && !t.flying; });
        expect<With<Inactive>>([](const Thing& t) { return t.inactive; }, true);
        expect<Named<"b">, With<Health>>([](const Thing& t) { return t.name == "b" && t.health; });
        expect<Added<Health>>([](const Thing& t) { return t.health && t.health_added; });
        expect<Changed<Health, Burning>>([](const Thing& t) {
            return (t.health && t.health_changed) || (t.heat && t.heat_changed);
        });
        expect<Changed<Health>, Changed<Burning>>([](const Thing& t) {
            return t.health && t.health_changed && t.heat && t.heat_changed;
        });

        for (const auto [entity, health, fire] :
             world_.query<Entity, const Health, Optional<const Burning>>()) {
            ASSERT_EQ(health.points, model_.things.at(entity).health);
            ASSERT_EQ(fire, world_.find<Burning>(entity));
        }
        if (!has_hooks_) return;
        EXPECT_THAT(heard_.grounded_fires,
                    UnorderedElementsAreArray(model_.where(
                        [](const Thing& t) { return t.heat && t.health && !t.flying; })));
    }

private:
    using Effect = std::function<void()>;

    /// Makes one change through `target`, and returns what it does to the model once it is applied.
    template <class Target>
    Effect change(Target& target) {
        const int number = random_.integer(0, 99);
        if constexpr (std::is_same_v<Target, World>)
            if (ever_.empty() || random_.chance(0.3F)) return spawn(number);

        // The world itself refuses to add to the dead, so it is given mostly living entities.
        const Entity entity = pick();
        if (!world_.alive(entity) && std::is_same_v<Target, World>) return [] {};
        const auto edit = [this, entity](auto update) -> Effect {
            return [this, entity, update] {
                if (const auto found = model_.things.find(entity); found != model_.things.end())
                    update(found->second);
            };
        };
        const std::string text(static_cast<std::size_t>(number), 'm');
        const std::string name(1, static_cast<char>('a' + number % 3));
        // clang-format off
        switch (random_.integer(0, 12)) {
        case 0: target.add(entity, Health{number}); return edit([=](Thing& t) { t.health_added |= !t.health; t.health = number; t.health_changed = true; });
        case 1: target.add(entity, Motto{text}); return edit([=](Thing& t) { t.motto = text; });
        case 2: target.add(entity, Burning{number}); return edit([=](Thing& t) { t.heat = number; t.heat_changed = true; });
        case 3: target.add(entity, Flying{}); return edit([](Thing& t) { t.flying = true; });
        case 4: target.add(entity, Name{name}); return edit([=](Thing& t) { t.name = name; });
        case 5: target.template remove<Health>(entity); return edit([](Thing& t) { t.health.reset(); });
        case 6: target.template remove<Motto>(entity); return edit([](Thing& t) { t.motto.reset(); });
        case 7: target.template remove<Burning>(entity); return edit([](Thing& t) { t.heat.reset(); });
        case 8: target.template remove<Flying>(entity); return edit([](Thing& t) { t.flying = false; });
        case 9: target.template remove<Parent>(entity); return edit([](Thing& t) { t.parent = {}; });
        case 10: target.set_active(entity, number < 60); return [=, this] { for (const Entity member : model_.family(entity)) model_.things[member].inactive = number >= 60; };
        default: target.destroy(entity); return [=, this] { for (const Entity member : model_.family(entity)) model_.things.erase(member); };
        }
        // clang-format on
    }

    Effect spawn(int number) {
        Thing thing{
            .health = number, .health_changed = true, .health_added = true, .heat_changed = true};
        Entity entity;
        if (number < 30 && !ever_.empty()) {
            thing.parent = pick();
            entity = world_.spawn(Parent{thing.parent}, Health{number});
        } else if (number < 70) {
            thing.heat = number;
            entity = world_.spawn(Burning{number}, Health{number});
        } else {
            entity = world_.spawn(Health{number});
        }
        EXPECT_EQ(std::ranges::count(ever_, entity), 0);
        ever_.push_back(entity);
        return [this, entity, thing] {
            if (!thing.parent || model_.things.contains(thing.parent))
                model_.things[entity] = thing;
        };
    }

    Entity pick() {
        if (ever_.empty()) return {};
        const Entity first = random_.pick(ever_);
        return world_.alive(first) ? first : random_.pick(ever_);
    }

    void change_inside_a_loop() {
        const std::vector<Entity> expected = matching<With<Health>>(world_);
        std::vector<Entity> visited;
        std::vector<Effect> effects;
        for (const Entity entity : world_.query<Entity, With<Health>>()) {
            visited.push_back(entity);
            effects.push_back(change(world_));
        }
        EXPECT_EQ(visited, expected);
        for (const Effect& effect : effects) effect();
    }

    void change_by_commands() {
        Commands commands;
        for (int left = 8; left > 0; --left) change(commands)();
        commands.apply(world_);
    }

    void write_through_a_query() {
        for (Health& health : world_.query<Health, With<Flying>>()) ++health.points;
        for (auto& [entity, thing] : model_.things) {
            if (!thing.health || !thing.flying || thing.inactive) continue;
            ++*thing.health;
            thing.health_changed = true;
        }
    }

    void forget_changes() {
        since_ = world_.checkpoint();
        for (auto& [entity, thing] : model_.things)
            thing.health_added = thing.health_changed = thing.heat_changed = false;
    }

    void take_snapshot() {
        if (random_.chance(0.5F)) {
            world_.snapshot(snapshot_);
        } else {
            ArchiveWriter writer;
            world_.write(writer);
            const Bytes bytes = writer.finish({"test"});
            ArchiveReader reader = must(ArchiveReader::open(bytes, {"test"}, "save"));
            reader.prefer({world_.types().begin(), world_.types().end()});
            snapshot_.read(reader);
            must(reader.status("save"));
        }
        kept_ = {model_,
                 heard_,
                 ever_,
                 since_,
                 matching<IncludeInactive>(world_),
                 matching<With<Burning>>(world_),
                 world_.hash(),
                 {}};
        kept_->next = world_.spawn();
        world_.destroy(kept_->next);
        ever_.push_back(kept_->next);
    }

    void restore() {
        if (!kept_) return;
        world_.restore(snapshot_);
        std::tie(model_, heard_, ever_, since_) =
            std::tie(kept_->model, kept_->heard, kept_->ever, kept_->since);
        EXPECT_EQ(matching<IncludeInactive>(world_), kept_->order);
        EXPECT_EQ(matching<With<Burning>>(world_), kept_->sparse_order);
        EXPECT_EQ(world_.hash(), kept_->hash);
        ever_.push_back(world_.spawn());
        EXPECT_EQ(ever_.back(), kept_->next);
        model_.things[ever_.back()] = {};
    }

    template <class Component, class Field>
    [[nodiscard]] std::optional<Field> read(Entity entity, Field Component::* field) const {
        const Component* const component = world_.find<Component>(entity);
        return component != nullptr ? std::optional(component->*field) : std::nullopt;
    }

    void compare_entity(Entity entity) const {
        const auto found = model_.things.find(entity);
        ASSERT_EQ(world_.alive(entity), found != model_.things.end());
        const Thing thing = world_.alive(entity) ? found->second : Thing{};
        ASSERT_TRUE(read(entity, &Health::points) == thing.health &&
                    read(entity, &Motto::text) == thing.motto &&
                    read(entity, &Burning::heat) == thing.heat &&
                    read(entity, &Name::text) == thing.name &&
                    world_.has<Flying>(entity) == thing.flying);
        ASSERT_TRUE(std::ranges::equal(
            world_.children(entity),
            model_.where([&](const Thing& t) { return t.parent == entity; }, true)));
    }

    template <class... Term>
    void expect(FunctionRef<bool(const Thing&)> holds, bool with_inactive = false) const {
        const auto query = world_.query<Entity, Term...>().since(since_);
        std::vector<Entity> found;
        for (const Entity entity : query) found.push_back(entity);
        std::ranges::sort(found);
        ASSERT_EQ(found, model_.where(holds, with_inactive)) << type_key<Query<Term...>>.name();
        for (const Entity entity : ever_)
            ASSERT_EQ(query.contains(entity), std::ranges::binary_search(found, entity));
    }

    struct Kept {
        Model model;
        Heard heard;
        std::vector<Entity> ever;
        Epoch since = 0;
        std::vector<Entity> order;
        std::vector<Entity> sparse_order;
        std::uint64_t hash = 0;
        Entity next;
    };

    Random random_;
    bool has_hooks_ = random_.chance(0.5F);
    Model model_;
    Heard heard_;
    std::vector<Entity> ever_;
    Epoch since_ = 0;
    Services services_;
    World world_;
    Schedule schedule_{world_, {.services = &services_}};
    WorldSnapshot snapshot_;
    std::optional<Kept> kept_;
};

TEST(WorldModel, AgreesWithAPlainMapThroughRandomOperations) {
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        Trial trial(seed);
        for (int step = 0; step < 250; ++step) {
            trial.act();
            trial.compare();
            ASSERT_FALSE(HasFailure()) << "seed " << seed << ", step " << step;
        }
    }
}

}  // namespace
}  // namespace loam::test
