// Each common mistake gets a short error, which begins with the user's type and the cure.

#include "support/files.hpp"
#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/core/text.hpp>

#include <gmock/gmock.h>

namespace loam::test {
namespace {

constexpr std::size_t most_lines = 15;

struct Mistake {
    std::string code;
    std::vector<std::string> phrases;
};

/// mistakes.txt describes its own format.
std::vector<Mistake> read_mistakes() {
    std::vector<Mistake> mistakes(1);
    const std::string text = must(read_text(LOAM_SOURCE_DIR "/tests/mistakes/mistakes.txt"));
    for (const std::string_view line : split_lines(text)) {
        if (line.empty() && !mistakes.back().code.empty()) mistakes.emplace_back();
        if (line.empty() || line.starts_with("# ")) continue;
        if (line.starts_with("> "))
            mistakes.back().phrases.emplace_back(line.substr(2));
        else if (line.starts_with("    "))
            mistakes.back().code += format_text("void level(Scene& scene) {{\n{}\n}}\n", line);
        else
            mistakes.back().code += format_text("{}\n", line);
    }
    return mistakes;
}

Outcome compile(const Words& arguments) {
    Words command{LOAM_COMPILER, "-I" LOAM_SOURCE_DIR "/include", "@" LOAM_GAME_FLAGS};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return run_program(command);
}

void expect_readable(const Outcome& outcome, const std::vector<std::string>& phrases) {
    SCOPED_TRACE(outcome.errors);
    const std::vector<std::string_view> lines = split_lines(outcome.errors);
    EXPECT_NE(outcome.exit_code, 0);
    EXPECT_LE(lines.size(), most_lines);
    ASSERT_GE(lines.size(), 2U);
    // Clang starts every error that lies in a header with a line for each #include on the way.
    EXPECT_THAT(std::string(lines[0]), testing::StartsWith("In file included from <built-in>"));
    for (const std::string& phrase : phrases)
        EXPECT_THAT(std::string(lines[1]), testing::HasSubstr(phrase));
    EXPECT_THAT(outcome.errors, testing::HasSubstr("game.cpp:")) << "The game's line is missing.";
}

TEST(Mistakes, GetAShortErrorThatNamesTheTypeAndTheCure) {
    const TemporaryFolder folder;
    const std::string header = folder.write("all.hpp", "#include <loam/loam.hpp>\n");
    const Outcome precompiled = compile(
        {"-fpch-instantiate-templates", "-xc++-header", "-c", header, "-o", folder / "all.pch"});
    ASSERT_EQ(precompiled.exit_code, 0) << precompiled.errors;

    const std::vector<Mistake> mistakes = read_mistakes();
    EXPECT_GT(mistakes.size(), 50U);
    for (const auto& [code, phrases] : mistakes) {
        SCOPED_TRACE(code);
        EXPECT_FALSE(phrases.empty());
        const std::string file = folder.write("game.cpp", "using namespace loam;\n" + code);
        expect_readable(compile({"-include-pch", folder / "all.pch", "-fsyntax-only", file}),
                        phrases);
    }
}

TEST(Mistakes, InAFormatStringGetAShortErrorFromFmt) {
    const TemporaryFolder folder;
    const std::string file = folder.write(
        "game.cpp",
        "#include <loam/core/log.hpp>\nvoid tell() { loam::log_info(\"{} {}\", 1); }\n");
    const std::string errors = compile({"-fsyntax-only", file}).errors;
    // The message is fmt's own, and no flag cuts it further.
    EXPECT_LE(split_lines(errors).size(), 16U) << errors;
    EXPECT_THAT(errors, testing::HasSubstr("argument not found"));
}

TEST(Mistakes, AreNotSeenInValidCallsOfDistance) {
    const TemporaryFolder folder;
    const std::string file = folder.write("game.cpp", R"(#include <loam/ecs/transform.hpp>
        using namespace loam;
        float distance(Transform a, Transform b) { return distance(a.position, b.position); }
        float sum(Transform a, Vec2 b) { return distance(a, a) + distance(b, {}) + distance({b}, b); }
    )");
    EXPECT_EQ(compile({"-fsyntax-only", file}).errors, "");
}

TEST(Mistakes, ReadTheSameFromAGamesHeaderInAnOrdinaryBuild) {
    const TemporaryFolder folder;
    folder.write("door.hpp", "#include <loam/loam.hpp>\n"
                             "struct Door { std::function<void()> on_open; };\n");
    const std::string file = folder.write(
        "game.cpp",
        "#include \"door.hpp\"\nvoid level(loam::Scene& scene) { scene.spawn(Door{}); }\n");
    expect_readable(compile({"-fsyntax-only", file}), {"Door::on_open", "Store an enum"});
}

}  // namespace
}  // namespace loam::test
