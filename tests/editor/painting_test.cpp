#include "fixtures.hpp"
#include "model/tools.hpp"

#include <loam/core/text.hpp>

#include <rapidcheck/gtest.h>

namespace loam::editor {
namespace {

TextFile room_with(std::string_view rows, std::string_view keys = "") {
    return TextFile(format_text("name a\n{}grid\n{}", keys, rows));
}

std::string dragged(Tool tool, const Ink& ink, const TextFile& room, std::vector<IVec2> path) {
    Stroke stroke(tool, ink, room, path.front());
    for (const IVec2 cell : path) stroke.move_to(cell);
    return must(stroke.result()).bytes();
}

IVec2 any_cell(int least, int most) {
    const int x = *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
    return {x, *rc::gen::resize(100, rc::gen::inRange(least, most + 1))};
}

/// With short rows, blank lines and every spelling of what is outside.
TextFile any_room() {
    const auto letter = rc::gen::element<std::string>("#", ".", " ", "_", "\t", "\u00a0", "é", "T");
    std::string rows = "#\n";
    for (int y = any_cell(0, 6).y; y > 0; --y) {
        for (int x = any_cell(0, 6).x; x > 0; --x) rows += *letter;
        rows += '\n';
    }
    return room_with(rows, "mark T torch  # light\n");
}

TEST(Painting, ARectangleAndAnOutlineGoFromTheStartToTheEnd) {
    const TextFile room = room_with("....\n....\n....\n....\n");
    EXPECT_EQ(dragged(Tool::rectangle, {'~'}, room, {{2, 2}, {9, 9}, {1, -5}}),
              room_with(".~~.\n.~~.\n.~~.\n....\n").bytes());
    EXPECT_EQ(dragged(Tool::outline, {'#'}, room, {{0, 0}, {3, 2}}),
              room_with("####\n#..#\n####\n....\n").bytes());
    EXPECT_EQ(dragged(Tool::select, {'#'}, room, {{0, 0}, {3, 2}}), room.bytes());
}

TEST(Painting, AFillDoesNotLeakThroughCorners) {
    const TextFile room = room_with("..#.\n.#..\n#...\n");
    EXPECT_EQ(dragged(Tool::fill, {'~'}, room, {{0, 0}}), room_with("~~#.\n~#..\n#...\n").bytes());
    EXPECT_EQ(dragged(Tool::fill, {'~'}, room, {{-1, 0}}), room.bytes());
}

RC_GTEST_PROP(Painting, AFastPencilLeavesAShortestPathWithNoGap, ()) {
    std::string rows;
    for (int y = 0; y < 12; ++y) rows += "............\n";
    const IVec2 from = any_cell(0, 11);
    const IVec2 to = any_cell(0, 11);
    const std::string drawn = dragged(Tool::pencil, {'~'}, room_with(rows), {from, to});
    RC_ASSERT(std::ranges::count(drawn, '~') ==
              std::abs(to.x - from.x) + std::abs(to.y - from.y) + 1);
    RC_ASSERT(room_in(TextFile(drawn)).grid[to] == '~');
    RC_ASSERT(dragged(Tool::fill, {'.'}, TextFile(drawn), {from}) == room_with(rows).bytes());
}

TEST(Painting, AnEntryGetsOneMarkLineAndAFreeLetter) {
    TextFile room = room_with("....\n", "mark T tomb\n");
    must(paint(room, std::array<Dab, 4>{{{{0, 0}, {.id = "torch"}},
                                         {{1, 0}, {.id = "tomb"}},
                                         {{2, 0}, {.id = "torch"}},
                                         {{9, 0}, {.id = "unseen"}}}}));
    EXPECT_EQ(room.bytes(), room_with("OTO.\n", "mark T tomb\nmark O torch\n").bytes());
}

TEST(Painting, ItSaysWhenNoLetterIsLeft) {
    TextFile room = room_with("..\n");
    Result<> painted;
    int kinds = 0;
    while (painted) painted = paint(room, std::array{Dab{{}, {.id = format_text("e{}", kinds++)}}});
    EXPECT_THAT(error_of(painted), HasSubstr("no character left"));
    EXPECT_EQ(room_in(room).own_marks.size(), 86U);
}

TEST(Painting, ErasingKeepsTheSizeAndTheFilesSpelling) {
    EXPECT_EQ(dragged(Tool::pencil, {' '}, room_with("##\n###\n#\n"), {{0, 1}, {2, 1}}),
              room_with("##\n___\n#\n").bytes());
    EXPECT_EQ(dragged(Tool::pencil, {' '}, room_with("_##\n###\n"), {{0, 1}}),
              room_with("_##\n_##\n").bytes());
    EXPECT_EQ(dragged(Tool::pencil, {' '}, room_with(" ##\n###\n"), {{0, 1}}),
              room_with(" ##\n ##\n").bytes());
}

RC_GTEST_PROP(Painting, ADabChangesItsCellAndItsLineAlone, ()) {
    const TextFile before = any_room();
    const Room room = room_in(before);
    const Dab dab{any_cell(-1, 6), {*rc::gen::element('#', '.', ' ', '+')}};
    TextFile after = before;
    must(paint(after, {&dab, 1}));

    Grid<char> expected = room.grid;
    const bool inside = expected.contains(dab.cell);
    if (inside) expected[dab.cell] = dab.ink.mark;
    RC_ASSERT(room_in(after).grid == expected);
    RC_ASSERT(after.line_count() == before.line_count());
    for (int line = 1; line <= before.line_count(); ++line)
        RC_ASSERT((after.line(line) == before.line(line) ||
                   (inside && line == room.row_lines[dab.cell.y])));
}

RC_GTEST_PROP(Painting, AResizedRoomShowsThatAreaOfTheOldOne, ()) {
    TextFile text = any_room();
    const Room old = room_in(text);
    const IVec2 corner = any_cell(-4, 8);
    const IRect area{corner, any_cell(1, 9)};
    must(resize_room(text, area));

    Grid<char> expected(area.size, marks::outside);
    for (const IVec2 cell : cells_in(area))
        if (old.grid.contains(cell)) expected[cell - corner] = old.grid[cell];
    RC_ASSERT(room_in(text).grid == expected);
    RC_ASSERT(room_in(text).lines == old.lines);
}

TEST(Painting, ResizingGivesARoomItsMissingGridAndHasLimits) {
    TextFile text("name a\n");
    must(resize_room(text, {{}, {2, 2}}));
    EXPECT_EQ(text.bytes(), room_with("__\n__\n").bytes());
    EXPECT_THAT(error_of(resize_room(text, {{}, {0, 2}})), HasSubstr("0x2"));
    EXPECT_THAT(error_of(resize_room(text, {{}, {2, 1025}})), HasSubstr("1024"));
}

TEST(Painting, APatchBringsItsIdsIntoAnotherRoom) {
    const Patch patch =
        copy_area(room_in(room_with("#T+\n.m.\n", "mark T torch\n")), {{1, 0}, {5, 5}});
    TextFile other = room_with("T...\n....\n", "mark T tomb\n");
    must(paste(other, patch, {1, 0}));
    EXPECT_EQ(other.bytes(), room_with("TO+.\n.m..\n", "mark T tomb\nmark O torch\n").bytes());
    must(paste(other, turned(patch), {3, 0}));
    must(paste(other, mirrored(patch), {-1, 1}));
    EXPECT_THAT(other.bytes(), testing::EndsWith("grid\nTO+m\nOm..\n"));
}

TEST(Painting, ClearingLeavesFloorWithinTheRoom) {
    TextFile room = room_with(" #m\n##i\n");
    must(clear_area(room, {{}, {9, 1}}));
    EXPECT_EQ(room.bytes(), room_with(" ..\n##i\n").bytes());
}

}  // namespace
}  // namespace loam::editor
