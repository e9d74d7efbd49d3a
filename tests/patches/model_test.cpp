// Chains of random patches and random play, against a model that knows which entity is which.

#include "builds.hpp"

#include <loam/core/random.hpp>

#include <map>
#include <memory>
#include <optional>

namespace patches {
namespace {

struct Serial {
    int number = 0;
};
struct Charm {
    static constexpr bool sparse = true;
    int power = 0;
};

struct Thing {
    int now = 0;
    int most = 0;
    int owner = 0;  ///< A serial number, or 0.
    std::optional<int> charm{};
    bool marked = false;  ///< Play has given it a component.

    friend bool operator==(const Thing&, const Thing&) = default;
};

using Design = std::vector<std::pair<int, Thing>>;

class Model {
public:
    /// Without names, a patch makes one edit, since several can be read in more than one way.
    Model(std::uint64_t seed, bool named, bool live) : random_(seed), named_(named), live_(live) {
        for (int count = random_.integer(1, 12); count > 0; --count) insert();
        played_ = {design_.begin(), design_.end()};
        build_ = make_build();
        build_->start();
        for (const auto [entity, serial] : build_->world().query<Entity, const Serial>())
            ids_[serial.number] = entity;
    }

    void play() {
        World& world = build_->world();
        const int serial = random_.integer(1, serials_);
        if (!played_.contains(serial)) return world.destroy(world.spawn(Coin{}));
        Thing& thing = played_[serial];
        const Entity entity = ids_.at(serial);
        switch (random_.integer(0, 5)) {
        case 0:
            world.destroy(entity);
            played_.erase(serial);
            return;
        case 1: world.get<Health>(entity).now = thing.now = small(); return;
        case 2: world.add(entity, Charm{thing.charm.emplace(small())}); return;
        case 3:
            world.remove<Charm>(entity);
            thing.charm.reset();
            return;
        case 4:
            world.add(entity, Stamina{});
            thing.marked = true;
            return;
        default: world.spawn(Coin{});
        }
    }

    /// False if the load says that it had to guess.
    bool patch() {
        const std::map<int, Thing> base(design_.begin(), design_.end());
        for (int edits = named_ ? random_.integer(1, 6) : 1; edits > 0; --edits) edit();
        const std::map<int, Thing> fresh(design_.begin(), design_.end());
        for (const auto& [serial, old] : base)
            if (played_.contains(serial) && !fresh.contains(serial) &&
                (live_ || (played_[serial] == old && !fresh.empty())))
                played_.erase(serial);
        for (const auto& [serial, now] : fresh) {
            if (!base.contains(serial)) played_[serial] = now;
            if (base.contains(serial) && played_.contains(serial))
                merge(base.at(serial), now, played_[serial]);
        }

        const Bytes save = build_->save();
        build_ = make_build();
        return !testing::Value(build_->load(save).warnings,
                               testing::Contains(HasSubstr("guessed")));
    }

    void check() {
        World& world = build_->tick().world();
        for (const auto [entity, serial] : world.query<Entity, const Serial>())
            ASSERT_EQ(ids_.emplace(serial.number, entity).first->second, entity);
        ASSERT_EQ(build_->count<Serial>(), played_.size());
        for (const auto& [serial, thing] : played_) {
            const Entity entity = ids_.at(serial);
            ASSERT_TRUE(world.alive(entity));
            const auto* const charm = world.find<const Charm>(entity);
            const auto [now, most] = world.get<const Health>(entity);
            ASSERT_EQ(thing, (Thing{now, most, thing.owner,
                                    charm ? std::optional(charm->power) : std::nullopt,
                                    world.has<Stamina>(entity)}));
            ASSERT_EQ(world.get<Pet>(entity).owner, thing.owner ? ids_.at(thing.owner) : Entity{});
        }
        for (const auto& [serial, entity] : *captured_) ASSERT_EQ(entity, ids_.at(serial));
        ASSERT_EQ(make_build()->load(build_->save()).game.hash(), build_->game.hash());
    }

private:
    int small() { return random_.integer(0, 3); }
    std::size_t any_place() { return random_.integer(0, static_cast<int>(design_.size()) - 1); }

    void insert() {
        const std::size_t place = design_.empty() ? 0 : any_place() + random_.integer(0, 1);
        design_.emplace(design_.begin() + static_cast<std::ptrdiff_t>(place), ++serials_,
                        Thing{small(), small()});
    }

    void edit() {
        if (design_.empty()) return insert();
        const auto chosen = design_.begin() + static_cast<std::ptrdiff_t>(any_place());
        Thing& thing = chosen->second;
        switch (random_.integer(0, 7)) {
        case 0: return insert();
        case 1:
            for (auto& [serial, other] : design_)
                if (other.owner == chosen->first) other.owner = 0;
            design_.erase(chosen);
            return;
        case 2: return std::swap(*chosen, design_[any_place()]);
        case 3: thing.now = small(); return;
        case 4: thing.charm = small(); return;
        case 5: return thing.charm.reset();
        case 6: thing.owner = design_[any_place()].first; return;
        default:
            for (const int most = small(); auto& [serial, each] : design_) each.most = most;
        }
    }

    void merge(const Thing& base, const Thing& fresh, Thing& live) const {
        for (int Thing::* const field : {&Thing::now, &Thing::most, &Thing::owner})
            if (live.*field == base.*field) live.*field = fresh.*field;
        if (live.charm == base.charm || (live_ && base.charm && !fresh.charm))
            live.charm = fresh.charm;
    }

    std::unique_ptr<Build> make_build() {
        auto build = std::make_unique<Build>([this](Scene& scene) {
            World& world = scene.world();
            std::map<int, Entity> ids{{0, Entity{}}};
            for (const auto& [serial, thing] : design_) {
                if (serial % 3 == 0) world.destroy(world.spawn());
                ids[serial] = world.spawn(Serial{serial}, Health{thing.now, thing.most});
                if (named_) world.add(ids[serial], Name{std::to_string(serial)});
                if (thing.charm) world.add(ids[serial], Charm{*thing.charm});
            }
            for (const auto& [serial, thing] : design_)
                world.add(ids[serial], Pet{ids[thing.owner]});
            ids.erase(0);
            scene.add_system("show", [ids, captured = captured_] { *captured = ids; });
        });
        build->game.set_live(live_);
        return build;
    }

    Random random_;
    bool named_;
    bool live_;
    int serials_ = 0;
    Design design_;
    std::map<int, Thing> played_;
    std::map<int, Entity> ids_;
    std::shared_ptr<std::map<int, Entity>> captured_ = std::make_shared<std::map<int, Entity>>();
    std::unique_ptr<Build> build_;
};

TEST(PatchModel, EveryBuildOfAChainEndsAsTheModelSays) {
    int guesses = 0;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        Model model(seed, seed % 2 == 0, seed % 4 < 2);
        for (int build = 1; build <= 5; ++build) {
            for (int move = 0; move < 4; ++move) model.play();
            if (!model.patch()) {
                ++guesses;
                break;
            }
            ASSERT_NO_FATAL_FAILURE(model.check()) << "seed " << seed << ", build " << build;
        }
    }
    EXPECT_LE(guesses, 5);
}

}  // namespace
}  // namespace patches
