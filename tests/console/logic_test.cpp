#include <loam/console/detail/command_history.hpp>
#include <loam/console/detail/pager.hpp>

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <thread>

namespace loam {
namespace {

using testing::ElementsAre;
using Texts = std::vector<std::string>;

Texts texts_of(const Scrollback& scrollback) {
    Texts texts;
    for (auto [number, end] = scrollback.numbers(); number < end; ++number)
        texts.push_back(scrollback.line(number).text);
    return texts;
}

Texts texts_of(std::span<const ConsoleLine> rows) {
    Texts texts;
    for (const ConsoleLine& row : rows) texts.push_back(row.text);
    return texts;
}

std::vector<ConsoleLine> in_fours(const ConsoleLine& line) {
    std::vector<ConsoleLine> rows{{line.text.substr(0, 4)}};
    for (std::size_t at = 4; at < line.text.size(); at += 4)
        rows.push_back({line.text.substr(at, 4)});
    return rows;
}

Texts view_of(Pager& pager) {
    pager.update();
    return texts_of(pager.rows());
}

TEST(Scrollback, KeepsTheLast2048LinesWithTheirLevels) {
    Scrollback scrollback;
    for (int i = 0; i < 3000; ++i) log_debug("{}", i);
    const Texts texts = texts_of(scrollback);
    ASSERT_EQ(texts.size(), 2048U);
    EXPECT_EQ(texts.front(), "952");
    EXPECT_EQ(texts.back(), "2999");
    EXPECT_EQ(scrollback.line(2999).level, LogLevel::debug);
    EXPECT_EQ(scrollback.line(951).text, "");

    scrollback.clear();
    log_info("a\tb\n\nc\n");
    EXPECT_THAT(texts_of(scrollback), ElementsAre("a b", "", "c"));
}

TEST(Scrollback, CutsAHugeLineBetweenCharactersAndLosesNothing) {
    std::string text;
    for (int i = 0; i < 500; ++i) text += "地";
    Scrollback scrollback;
    scrollback.add(text);
    EXPECT_THAT(texts_of(scrollback), ElementsAre(text.substr(0, 1023), text.substr(1023)));

    scrollback.clear();
    scrollback.add(std::string(2000, '\x80'));
    EXPECT_EQ(texts_of(scrollback).size(), 2U) << "bytes that are no text";
}

TEST(Scrollback, AnyThreadMayLogWhileItIsRead) {
    constexpr int lines = 5000;
    Scrollback scrollback;
    Pager pager(scrollback, in_fours);
    pager.resize(5);
    const auto chatter = [] {
        for (int i = 0; i < lines; ++i) log_debug("12345678");
    };
    {
        const std::jthread one(chatter);
        const std::jthread other(chatter);
        while (scrollback.numbers().end < std::uint64_t{2} * lines) {
            pager.scroll(-500);
            pager.update();
        }
    }
    pager.scroll_to_end();
    EXPECT_THAT(view_of(pager), ElementsAre("5678", "1234", "5678", "1234", "5678"));
}

TEST(Pager, ScrollsLikeAnIndexIntoAllRows) {
    EXPECT_TRUE(rc::check([] {
        Scrollback scrollback;
        Pager pager(scrollback, in_fours);
        const int height = *rc::gen::inRange(1, 8);
        pager.resize(height);
        Texts all;
        int below = 0;
        for (int turn = 0; turn < 60; ++turn) {
            const int amount = *rc::gen::resize(100, rc::gen::inRange(-9, 10));
            switch (*rc::gen::element(0, 0, 0, 0, 1, 1, 1, 2, 3)) {
            case 0: {
                const std::string text = std::to_string(turn) + std::string(amount + 9, '.');
                scrollback.add(text);
                for (const ConsoleLine& row : in_fours({text})) {
                    all.push_back(row.text);
                    if (below > 0) ++below;
                }
                break;
            }
            case 1:
                pager.scroll(amount);
                below -= amount;
                break;
            case 2:
                pager.scroll_pages(-1);
                below += std::max(height - 1, 1);
                break;
            default: pager.scroll_to_end(); below = 0;
            }
            const int count = static_cast<int>(all.size());
            below = std::clamp(below, 0, std::max(count - height, 0));
            const Texts expected(all.begin() + std::max(count - below - height, 0),
                                 all.end() - below);
            RC_ASSERT(view_of(pager) == expected);
            RC_ASSERT((pager.lines_below() > 0) == (below > 0));
            RC_ASSERT(!pager.update());
        }
    }));
}

TEST(Pager, AViewWhoseLinesAreGoneMovesToTheOldest) {
    Scrollback scrollback;
    Pager pager(scrollback, in_fours);
    pager.resize(2);
    for (int i = 0; i < 10; ++i) log_debug("{}", i);
    pager.scroll(-5);
    EXPECT_THAT(view_of(pager), ElementsAre("3", "4"));
    EXPECT_EQ(pager.lines_below(), 5U);
    for (int i = 10; i < 3000; ++i) log_debug("{}", i);
    EXPECT_THAT(view_of(pager), ElementsAre("952", "953"));

    scrollback.clear();
    log_debug("new");
    EXPECT_THAT(view_of(pager), ElementsAre("new"));
    EXPECT_EQ(pager.lines_below(), 0U);
}

TEST(CommandHistory, GoesBackAndForthAndKeepsTheDraft) {
    CommandHistory history;
    EXPECT_EQ(history.older("draft"), "draft");
    for (const char* line : {"one", "two ", "two", "  "}) history.add(line);
    EXPECT_EQ(history.older("draft"), "two");
    EXPECT_EQ(history.older("two"), "one");
    EXPECT_EQ(history.older("one"), "one");
    EXPECT_EQ(history.newer("one"), "two");
    EXPECT_EQ(history.newer("two"), "draft");
    EXPECT_EQ(history.newer("draft!"), "draft!");

    for (int i = 0; i < 300; ++i) history.add(std::to_string(i));
    std::string shown;
    for (int i = 0; i < 400; ++i) shown = history.older(shown);
    EXPECT_EQ(shown, "44");
}

}  // namespace
}  // namespace loam
