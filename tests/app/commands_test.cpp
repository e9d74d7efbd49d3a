#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/app/command_registry.hpp>
#include <loam/loam.hpp>
#include <loam/media/png.hpp>

#include <rapidcheck.h>

namespace loam {
namespace {

using test::must;
using test::Outcome;
using test::Words;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

enum class Metal { tin, gold, goldleaf };

struct Give {
    int count = 0;
    Metal metal{};
};

struct Hoard {
    int worth = 0;
};

void receive(Hoard& hoard, EventReader<Give> gifts) {
    for (const Give& gift : gifts) hoard.worth += gift.count * (gift.metal == Metal::gold ? 10 : 1);
}

void show_worth(const Hoard& hoard, const Draw& draw) {
    draw.on(layers::overlay).rect({{}, {hoard.worth, 48}}, rgb(0xffcc00));
}

void vault(Scene& scene) {
    scene.spawn(Camera{.background = rgb(0x204060)});
    scene.insert_resource(Hoard{});
    scene.add_system<receive>();
    scene.add_system<show_worth>().in(Stage::draw);
}

Result<Give> give(int count, std::optional<Metal> metal) {
    if (count == 0) return fail("nothing is no gift");
    return Give{count, metal.value_or(Metal::tin)};
}

std::string mix(bool flag, App& /*app*/, std::uint8_t level, float ratio, std::string_view name,
                Color color, const std::vector<int>& rest) {
    std::string text = format_text("{} {} {} {} {}", flag, level, ratio, name, color.g);
    for (const int number : rest) text += format_text(" {}", number);
    return text;
}

Game vault_game() {
    return {.title = "Vault",
            .scenes = {{"vault", vault}},
            .window = {.size = {64, 48}, .offscreen = true},
            .commands = {
                {"give count", "adds to the hoard", give},
                {"twice", "sends two",
                 [](InputFrame& input, int count) {
                     input.send(Give{count});
                     input.send(Give{count});
                 }},
                {"worth", "counts it",
                 [](const World& world) { return std::to_string(world.resource<Hoard>().worth); }},
                {"mix flag level ratio name color rest", "takes everything", mix},
                {"visit place", "goes there", [](const std::string& place) { return place; },
                 [] { return Words{"old mill", "old mine", "Öde", "Über"}; }}}};
}

Outcome play(const Words& words) {
    std::vector<const char*> argv{"vault"};
    for (const std::string& word : words) argv.push_back(word.c_str());
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    const int exit_code = run(vault_game(), static_cast<int>(argv.size()), argv.data());
    return {exit_code, testing::internal::GetCapturedStdout(),
            testing::internal::GetCapturedStderr()};
}

Outcome exec(const std::string& line, Words more = {}) {
    more.insert(more.end(), {"--headless", "--exec", line});
    return play(more);
}

TEST(Commands, ArgumentsAreParsedByTheFunctionsSignature) {
    EXPECT_EQ(exec("mix on 255 -0.5 Ada #00ff00").output, "true 255 -0.5 Ada 255\n");
    EXPECT_EQ(exec("MIX False +7 1e2 'a b' #000000 1 25").output, "false 7 100 a b 0 1 25\n");
    EXPECT_EQ(exec("give 2; give 3 GOLD; twice 4; worth; step; worth").output, "0\ntick 1\n40\n");
}

TEST(Commands, QuotesKeepSpacesAndSemicolons) {
    EXPECT_EQ(exec(R"(echo "a;  b" 'say "hi"' "2"" nail" don't C:\new\)").output,
              "a;  b say \"hi\" 2\" nail don't C:\\new\\\n");
    EXPECT_EQ(exec("\xef\xbb\xbf ;echo a;;\techo\r\recho '' b \r\n").output, "a\n\n b\n");
}

TEST(Commands, AnyWordsSurviveQuoting) {
    App app(vault_game(), {"--headless"});
    EXPECT_TRUE(rc::check([&] {
        const auto words = *rc::gen::container<Words>(
            rc::gen::container<std::string>(rc::gen::elementOf(std::string("a \"';\\\n"))));
        std::string line = "echo";
        for (const std::string& word : words) {
            line += " '";
            for (const char letter : word) line.append(letter == '\'' ? 2 : 1, letter);
            line += '\'';
        }
        const std::vector<CommandCall> calls = must(app.commands().parse(line));
        RC_ASSERT(calls.size() == 1U);
        RC_ASSERT(*calls[0].arguments[0].ref().find<Words>() == words);
    }));
}

TEST(Commands, AMistakeAnywhereRunsNothingAndExitsWithTwo) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"giev 1", "there is no command 'giev'; did you mean 'give'?"},
        {"xyzzy", "'help' lists them"},
        {"close", "there is no command 'close'"},
        {"give", "give: <count> is missing (usage: give <count> [tin|gold|goldleaf])"},
        {"give 1.5", "<count> cannot be '1.5'; expected a whole number (usage:"},
        {"give 99999999999", "from -2147483648 to 2147483647"},
        {"give +-1", "cannot be '+-1'"},
        {"give 1 golf", "cannot be 'golf'; did you mean 'gold'?"},
        {"give 1 tin tin", "'tin' is one argument too many (usage:"},
        {"twice x", "(usage: twice <number>)"},
        {"mix maybe", "expected one of: on, off"},
        {"mix on -1", "from 0 to 255"},
        {"mix on 1 nan", "<ratio> cannot be 'nan'"},
        {"mix on 1 0,5", "a number such as 0.5"},
        {"mix on 1 1 a pink", "<color> cannot be 'pink'; expected a colour"},
        {"mix on 1 1 a #000000 1 x 3", "[rest...] cannot be 'x'"},
        {"echo 'a; b", "the quote is never closed: 'a; b"}};
    for (const auto& [line, message] : cases) {
        const Outcome outcome = exec("echo first; " + line);
        EXPECT_EQ(outcome.exit_code, 2) << line;
        EXPECT_EQ(outcome.output, "") << line;
        EXPECT_THAT(outcome.errors, AllOf(StartsWith("vault: --exec: "), HasSubstr(message)));
    }
}

TEST(Commands, OneThatFailsEndsTheRunWithOne) {
    for (const std::string line : {"give 0", "timescale -1", "timescale 1001", "step 0",
                                   "help nothing", "screenshot /no/such/folder/a.png"}) {
        const Outcome outcome = exec("echo before; " + line + "; echo after", {"--ticks=5"});
        EXPECT_EQ(outcome.exit_code, 1) << line;
        EXPECT_EQ(outcome.output, "before\n");
        EXPECT_THAT(outcome.errors,
                    StartsWith("vault: --exec: " + line.substr(0, line.find(' ')) + ": "));
    }
}

TEST(Commands, HelpAndSystemsDescribeTheGame) {
    EXPECT_THAT(exec("help").output, AllOf(HasSubstr("pause [on|off]"), HasSubstr("counts it\n")));
    EXPECT_EQ(exec("help give").output, "give <count> [tin|gold|goldleaf]  adds to the hoard\n");
    EXPECT_THAT(exec("systems").output, AllOf(HasSubstr("receive"), HasSubstr("show_worth")));
}

TEST(Commands, AHeadlessRunAlwaysEnds) {
    const auto hash_after = [](const std::string& ticks) {
        return play({"--headless", "--hash", "--ticks", ticks}).last_line();
    };
    EXPECT_EQ(exec("pause; step 7", {"--hash"}).last_line(), hash_after("7"));
    EXPECT_EQ(exec("pause; timescale 0", {"--hash", "--ticks=9"}).last_line(), hash_after("9"));
    EXPECT_EQ(exec("step 2; quit; step", {"--hash", "--ticks=9"}).last_line(), hash_after("2"));
    EXPECT_EQ(exec("step 50; echo on", {"--ticks=9"}).output, "tick 9\non\n");
    EXPECT_EQ(exec("echo at once", {"--ticks=0"}).output, "at once\n");
    EXPECT_EQ(exec("", {"--hash"}).last_line(), hash_after("0"));
    EXPECT_THAT(exec("pause").output, HasSubstr("changes nothing"));
}

TEST(Commands, WhatTheLastOneSendsStillArrives) {
    const test::TemporaryFolder folder;
    ASSERT_EQ(exec("give 6", {"--save", folder / "save"}).exit_code, 0);
    EXPECT_EQ(exec("worth", {"--load", folder / "save"}).output, "6\n");
}

TEST(Commands, AReplayIsExactWithoutThemAndDeafToThem) {
    const test::TemporaryFolder folder;
    const std::string file = folder / "replay";
    const std::string hash =
        exec("step 3; give 2 gold", {"--hash", "--ticks=8", "--record", file}).last_line();
    EXPECT_NE(hash, play({"--headless", "--hash", "--ticks=8"}).last_line());
    EXPECT_EQ(play({"--headless", "--hash", "--replay", file}).last_line(), hash);

    const Outcome meddled = exec("give 5", {"--hash", "--replay", file});
    EXPECT_EQ(meddled.last_line(), hash);
    EXPECT_THAT(meddled.errors, HasSubstr("give changes nothing, because a replay is playing"));
}

TEST(Commands, ScreenshotsShowTheStateOfTheirMomentEvenWhenHeadless) {
    const test::TemporaryFolder folder;
    const std::string line = format_text("screenshot '{}'; give 20; step; screenshot '{}'",
                                         folder / "poor one.png", folder / "rich");
    const Outcome outcome = exec(line, {"--hash"});
    ASSERT_EQ(outcome.errors, "");
    EXPECT_EQ(outcome.last_line(), exec("give 20", {"--hash"}).last_line());
    EXPECT_EQ(must(read_png(folder / "poor one.png")).pixels()[10], rgb(0x204060));
    EXPECT_EQ(must(read_png(folder / "rich.png")).pixels()[10], rgb(0xffcc00));
}

TEST(Commands, InAWindowTheyPaceTheTicksAndAnswerInTheLog) {
    Words logged;
    const LogSink sink([&](LogLevel, std::string_view line) { logged.emplace_back(line); });
    App app(vault_game(), {"--seed=4"});
    EXPECT_THAT(logged, ElementsAre("Vault starts with seed 4", HasSubstr("opened: 64x48 pixels"),
                                    StartsWith("renderer: "), "scene 'vault' started at tick 0"));
    const auto ticks_after = [&](std::string_view line) {
        app.execute(line);
        app.frame(1.001 / ticks_per_second);
        return app.simulation().ticks();
    };
    EXPECT_EQ(ticks_after("timescale 3"), 3U);
    EXPECT_EQ(ticks_after("pause"), 3U);
    EXPECT_EQ(ticks_after("step 10"), 13U);
    EXPECT_EQ(ticks_after("pause"), 16U);
    EXPECT_EQ(ticks_after("step"), 17U);
    EXPECT_EQ(ticks_after("give 0; pause off"), 17U);
    EXPECT_THAT(logged, AllOf(Contains("paused at tick 3"), Contains("give: nothing is no gift")));
    EXPECT_TRUE(app.running());
    ticks_after("quit");
    EXPECT_FALSE(app.running());
}

TEST(Commands, CompletionExtendsTheLastWord) {
    App app(vault_game(), {"--headless"});
    const std::vector<std::pair<std::string, std::string>> cases{
        {"gi", "give "},
        {"echo a;  WO", "echo a;  worth "},
        {"s", "s"},
        {"give 1 g", "give 1 gold"},
        {"give 1 goldl", "give 1 goldleaf "},
        {"pause ", "pause o"},
        {"pause on o", "pause on o"},
        {"help ti", "help timescale "},
        {"visit ", "visit "},
        {"visit o", "visit \"old mi"},
        {"visit \"old mil", "visit \"old mill\" "},
        {"nothing h", "nothing h"}};
    for (const auto& [typed, completed] : cases)
        EXPECT_EQ(app.commands().complete(typed).line, completed);
    EXPECT_THAT(app.commands().complete("s").candidates,
                ElementsAre("save", "saves", "scene", "screenshot", "step", "systems"));
    EXPECT_THAT(app.commands().complete("give ").candidates, IsEmpty());
    EXPECT_THAT(app.commands().complete("give ").help, StartsWith("give <count>"));

    app.commands().add({"go", "", [](std::string_view) {}, [] { return Words{"Öde", "Über"}; }});
    EXPECT_EQ(app.commands().complete("go ").line, "go ") << "they share half a character";
}

TEST(CommandsDeathTest, AMistakeInADefinitionSaysWhatToDo) {
    CommandRegistry registry;
    registry.add({"go", "", [] {}});
    EXPECT_DEATH(registry.add({"Go", "", [] {}}), "another name");
    EXPECT_DEATH(registry.add({"a b", "", [] {}}), "at most one more word");
    EXPECT_DEATH(registry.add({"a", "", [](Give) {}}), "nobody can type");
    EXPECT_DEATH(registry.add({"a", "", [](std::optional<int>, int) {}}), "after the others");
}

}  // namespace
}  // namespace loam
