#include "support/allocations.hpp"

#include <loam/core/random.hpp>
#include <loam/input/input_mapper.hpp>

#include <gmock/gmock.h>

namespace loam {
namespace {

using testing::ElementsAre;

constexpr Button jump{"jump", Key::space, Key::k, PadButton::south};
constexpr Button confirm{"confirm", Key::space};
constexpr Button fire{"fire", MouseButton::left, pad::right_trigger, wheel::up};
constexpr Button erase{"erase", Key::backspace};
constexpr Axis zoom{"zoom", Opposites{Key::q, Key::e}, wheel::vertical};
constexpr Axis2 walk{"walk", keys::wasd, ForPlayer{1, keys::arrows}, pad::left_stick};
const std::vector<Action> actions{jump, confirm, fire, erase, zoom, walk};

class Mapper : public testing::Test {
public:
    void press(Key key) { mapper.handle(KeyChanged{key, true}); }
    void release(Key key) { mapper.handle(KeyChanged{key, false}); }
    void tap(Key key) {
        press(key);
        release(key);
    }
    void lean(Vec2 stick, int slot = 0) {
        mapper.handle(PadAxisMoved{slot, PadAxis::left_x, stick.x});
        mapper.handle(PadAxisMoved{slot, PadAxis::left_y, stick.y});
    }

    void tick() {
        frame.clear();
        mapper.next_tick(frame);
    }
    [[nodiscard]] Vec2 value(const auto& action, int player = 0) const {
        for (const ActionValue& each : frame.actions)
            if (each.action == action.id && each.player == player) return each.value;
        return {};
    }
    [[nodiscard]] bool held(const Button& button, int player = 0) const {
        return value(button, player) != Vec2{};
    }

    /// A letter for each tick: # while the button is down.
    std::string trace(const Button& button, int ticks) {
        std::string letters;
        for (; ticks > 0; --ticks) {
            tick();
            letters += held(button) ? '#' : '.';
        }
        return letters;
    }

    /// The key that would walk that way, '+' for a diagonal and '.' for standing.
    [[nodiscard]] char heading() const {
        const Vec2 step = value(walk);
        if (step.x != 0) return step.y != 0 ? '+' : "ad"[step.x > 0 ? 1 : 0];
        return step.y != 0 ? "ws"[step.y > 0 ? 1 : 0] : '.';
    }

    InputMapper mapper{Bindings(actions, 2)};
    InputFrame frame;
};

TEST_F(Mapper, EachTapBetweenTicksIsOnePress) {
    tap(Key::space);
    EXPECT_EQ(trace(jump, 3), "#..");
    tap(Key::space);
    tap(Key::k);
    press(Key::space);
    EXPECT_EQ(trace(jump, 7), "#.#.###");
}

TEST_F(Mapper, ASecondKeyAndAutoRepeatAddNoPress) {
    press(Key::space);
    press(Key::k);
    release(Key::space);
    EXPECT_EQ(trace(jump, 2), "##");
    release(Key::k);
    mapper.handle(KeyChanged{.key = Key::k, .down = true, .repeat = true});
    EXPECT_EQ(trace(jump, 2), "..");
}

TEST_F(Mapper, AChordAndAKeyWithTwoActionsArriveAtOnce) {
    press(Key::d);
    press(Key::s);
    press(Key::k);
    tick();
    EXPECT_TRUE(held(jump));
    EXPECT_FLOAT_EQ(length(value(walk)), 1);
    EXPECT_EQ(value(walk).x, value(walk).y);

    release(Key::k);
    tick();
    tap(Key::space);
    tick();
    EXPECT_TRUE(held(jump) && held(confirm));
}

TEST_F(Mapper, OverlappingTapsKeepTheirOrder) {
    press(Key::w);
    press(Key::a);
    release(Key::w);
    release(Key::a);
    std::string path;
    for (int ticks = 0; ticks < 3; ++ticks) {
        tick();
        path += heading();
    }
    EXPECT_EQ(path, "wa.");
}

TEST_F(Mapper, AnyTapsAtAnyFrameRateComeOutAsTheyWereTyped) {
    constexpr std::array keys{Key::w, Key::a, Key::s, Key::d};
    Random random(3);
    for (int round = 0; round < 200; ++round) {
        std::string typed;
        std::string seen;
        char previous = '.';
        const auto run = [&](int ticks) {
            for (; ticks > 0; --ticks) {
                tick();
                if (heading() != previous && heading() != '.') seen += heading();
                previous = heading();
            }
        };
        const float frame_chance = random.unit();
        for (int taps = 0; taps < 20; ++taps) {
            const std::size_t which = random.index(4);
            typed += "wasd"[which];
            for (const bool down : {true, false}) {
                mapper.handle(KeyChanged{keys[which], down});
                if (random.chance(frame_chance)) run(random.integer(0, 3));
            }
        }
        run(40);
        ASSERT_EQ(seen, typed);
        ASSERT_EQ(previous, '.');
    }
}

TEST_F(Mapper, TheDeadZoneIsRoundAndStartsFromZero) {
    const auto after = [&](Vec2 stick) {
        lean(stick);
        trace(jump, 3);
        return value(walk);
    };
    EXPECT_EQ(after({0.13F, -0.13F}), Vec2(0, 0));
    EXPECT_NEAR(after({0.21F, 0}).x, 0.0125F, 1e-5F);
    EXPECT_NEAR(after({0, -0.6F}).y, -0.5F, 1e-5F);
    EXPECT_NEAR(after({0.8F, 0.1F}).y / value(walk).x, 0.125F, 1e-5F) << "the direction is kept";
    EXPECT_NEAR(length(after({1, 1})), 1, 1e-5F);
    mapper.bindings().set_dead_zone(0.7F);
    EXPECT_EQ(after({0, -0.6F}), Vec2(0, 0));
}

TEST_F(Mapper, ATriggerThatTremblesPressesOnce) {
    for (const float pull : {0.3F, 0.55F, 0.5F, 0.55F, 0.48F, 0.56F, 0.1F})
        mapper.handle(PadAxisMoved{0, PadAxis::right_trigger, pull});
    EXPECT_EQ(trace(fire, 4), "#...");
}

TEST_F(Mapper, UnpluggingOrLosingTheFocusReleases) {
    for (int round = 0; round < 3; ++round) {
        mapper.handle(PadPlugged{0, true});
        mapper.handle(PadButtonChanged{0, PadButton::south, true});
        EXPECT_EQ(trace(jump, 2), "##");
        mapper.handle(PadPlugged{0, false});
        EXPECT_EQ(trace(jump, 2), "..");
    }
    press(Key::space);
    EXPECT_EQ(trace(jump, 2), "##");
    mapper.handle(FocusChanged{false});
    EXPECT_EQ(trace(jump, 2), "..");
}

TEST_F(Mapper, PlayersHaveTheirOwnControlsAndDoNotWaitForEachOther) {
    for (int taps = 0; taps < 5; ++taps) tap(Key::a);
    press(Key::up);
    mapper.handle(PadButtonChanged{1, PadButton::south, true});
    tick();
    EXPECT_EQ(value(walk, 0), Vec2(-1, 0));
    EXPECT_EQ(value(walk, 1), Vec2(0, -1));
    EXPECT_TRUE(held(jump, 1));
    EXPECT_EQ(trace(jump, 10), "..........");

    mapper.assign_pad(1, 0);
    tick();
    EXPECT_TRUE(held(jump, 0));
    EXPECT_FALSE(held(jump, 1));
}

TEST_F(Mapper, TheWheelTapsAButtonAndAddsUpOnAnAxis) {
    for (const float notches : {0.5F, 1.0F, 0.75F}) mapper.handle(WheelTurned{{0, notches}});
    tick();
    EXPECT_EQ(value(zoom).x, 2.25F);
    EXPECT_TRUE(held(fire));
    EXPECT_EQ(trace(fire, 4), ".#..");
    EXPECT_EQ(value(zoom).x, 0);
}

TEST_F(Mapper, AClickStaysWhereItHappened) {
    tick();
    EXPECT_EQ(mapper.pointer(), std::nullopt);
    mapper.handle(MouseButtonChanged{MouseButton::left, true, {10, 20}});
    mapper.handle(PointerMoved{{300, 200}});
    tick();
    EXPECT_TRUE(held(fire));
    EXPECT_EQ(mapper.pointer(), Vec2(10, 20));
    tick();
    EXPECT_EQ(mapper.pointer(), Vec2(300, 200));
}

TEST_F(Mapper, TextKeepsItsOrderWithKeysAndFilesArrive) {
    mapper.handle(FileDropped{"Карты/a b.sok"});
    mapper.handle(TextTyped{"é"});
    mapper.handle(TextTyped{"地x"});
    tap(Key::backspace);
    mapper.handle(TextTyped{"y"});
    std::vector<std::string> seen;
    for (int ticks = 0; ticks < 5; ++ticks) {
        tick();
        if (held(erase)) seen.emplace_back("erase");
        for (const AnyRef command : frame.commands) {
            if (const auto* typed = command.find<TypedText>()) seen.push_back(typed->text);
            if (const auto* file = command.find<DroppedFile>()) seen.push_back(file->path);
        }
    }
    EXPECT_THAT(seen, ElementsAre("é地x", "Карты/a b.sok", "erase", "y"));
}

TEST_F(Mapper, RebindingTakesEffectAtOnce) {
    press(Key::space);
    EXPECT_EQ(trace(jump, 1), "#");
    mapper.bindings().controls(jump) = {Key::j};
    EXPECT_EQ(trace(jump, 1), ".");
    tap(Key::j);
    EXPECT_EQ(trace(jump, 2), "#.");
}

TEST_F(Mapper, AWarmTickDoesNotAllocate) {
    const auto play = [&] {
        tap(Key::space);
        lean({1, 0.3F});
        mapper.handle(TextTyped{"w"});
        for (int ticks = 0; ticks < 4; ++ticks) tick();
    };
    play();
    play();
    EXPECT_EQ(test::count_allocations(play), 0);
}

}  // namespace
}  // namespace loam
