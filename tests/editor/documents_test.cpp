// The history, saving and recovery.

#include "fixtures.hpp"
#include "model/recovery.hpp"

#include <loam/core/folder.hpp>

#include <rapidcheck/gtest.h>

namespace loam::editor {
namespace {

struct Shelf : testing::Test {
    void step(const std::string& path, std::string_view text) {
        must(documents.edit("Edit", path, [&](TextFile& file) {
            file.assign(text);
            return Result<>{};
        }));
        documents.finish_step();
    }
    std::string text_of(const std::string& path) const { return must(documents.read(path)).text(); }

    test::TemporaryFolder folder;
    std::string one = folder.write("one", "1\r\n");
    std::string two = folder.write("two", "2\n");
    std::string copy = folder / "user/unsaved.json";
    Documents documents;
};

RC_GTEST_PROP(Documents, UndoAndRedoMoveThroughEveryStateThereHasBeen, ()) {
    const test::TemporaryFolder folder;
    const std::array paths{folder.write("a", "0\n"), folder / "b"};
    using State = std::array<Contents, 2>;
    std::vector<State> states{{"0\n", std::nullopt}};
    std::size_t now = 0;
    Documents documents;

    for (const int move : *rc::gen::container<std::vector<int>>(rc::gen::element(0, 1, 2, 3, 3))) {
        State next = states[now];
        for (int edits = move >= 2 ? *rc::gen::element(1, 2, 3) : 0; edits > 0; --edits) {
            const auto file = *rc::gen::element(0U, 1U);
            const std::string text = *rc::gen::element<std::string>("", "0\n", "1\n", "2\n");
            next.at(file) = text.empty() ? Contents{} : text;
            must(text.empty() ? documents.remove("", paths.at(file))
                              : documents.write("", paths.at(file), TextFile(text)));
        }
        if (move == 0) RC_ASSERT(documents.undo().has_value() == (now > 0));
        if (move == 0 && now > 0) --now;
        if (move == 1) RC_ASSERT(documents.redo().has_value() == (now + 1 < states.size()));
        if (move == 1 && now + 1 < states.size()) ++now;
        if (move == 2) documents.cancel_step();
        documents.finish_step();
        if (move == 3 && next != states[now]) {
            states.resize(++now);
            states.push_back(next);
        }

        for (const std::size_t file : {0U, 1U}) {
            RC_ASSERT(documents.exists(paths.at(file)) == states[now].at(file).has_value());
            RC_ASSERT(must(documents.read(paths.at(file))).bytes() ==
                      states[now].at(file).value_or(""));
        }
        RC_ASSERT(documents.has_unsaved() == (states[now] != states[0]));
    }
}

TEST_F(Shelf, OnlyWhatDiffersIsWrittenAndUndoGoesBackPastASave) {
    const std::uint64_t stamp = file_stamp(two);
    step(two, "changed");
    step(two, "2");
    step(one, "1\nmore");
    EXPECT_EQ(bytes_at(one), "1\r\n");
    must(documents.save());
    EXPECT_EQ(bytes_at(one), "1\r\nmore\r\n");
    EXPECT_EQ(file_stamp(two), stamp);
    EXPECT_FALSE(documents.has_unsaved());

    const FileLine change = documents.undo().value();
    EXPECT_EQ(std::pair(change.file, change.line), std::pair(one, 2));
    must(documents.save());
    EXPECT_EQ(bytes_at(one), "1\r\n");
    EXPECT_THAT(list_files(folder.path()), testing::ElementsAre("one", "two"));
}

TEST_F(Shelf, AFailedSaveSaysWhyAndLosesNothing) {
    step(one, "new");
    must(documents.remove("Delete", two));
    step(folder / "blocked/three", "3");
    folder.write("blocked", "a file where a folder must go");
    EXPECT_THAT(error_of(documents.save()), HasSubstr("blocked: cannot create the folder"));
    EXPECT_EQ(bytes_at(one) + bytes_at(two), "1\r\n2\n");
    EXPECT_EQ(documents.unsaved().size(), 3U);

    must(remove_file(folder / "blocked"));
    must(documents.save());
    EXPECT_THAT(list_files(folder.path()), testing::ElementsAre("blocked/three", "one"));
}

TEST_F(Shelf, AnotherProgramsChangeIsNeverOverwrittenUnasked) {
    step(one, "mine");
    must(documents.remove("Delete", two));
    step(folder / "three", "mine");
    for (const char* name : {"one", "two", "three"}) folder.write(name, "theirs\n");
    documents.follow_disk();
    EXPECT_EQ(documents.conflicts().size(), 3U);
    EXPECT_THAT(error_of(documents.save()), HasSubstr("another program"));
    EXPECT_EQ(bytes_at(one), "theirs\n");

    must(documents.keep_edits(one));
    must(documents.keep_edits(two));
    must(documents.reload(folder / "three"));
    must(documents.save());
    EXPECT_EQ(bytes_at(one), "mine\r\n");
    EXPECT_FALSE(file_exists(two));
    EXPECT_EQ(bytes_at(folder / "three"), "theirs\n");
    documents.undo();
    EXPECT_EQ(text_of(folder / "three"), "mine\n");
}

TEST_F(Shelf, ASavedFileFollowsTheDisk) {
    step(one, "mine");
    must(documents.save());
    folder.write("one", "theirs\n");
    documents.follow_disk();
    EXPECT_EQ(text_of(one), "theirs\n");
    EXPECT_FALSE(documents.has_unsaved());
}

TEST_F(Shelf, AFileKeepsItsEncodingUntilAnEditChangesIt) {
    const std::string latin = folder.write("latin", "\xe9\r\n");
    step(latin, "é");
    EXPECT_FALSE(documents.has_unsaved());
    step(latin, "é\nж");
    must(documents.save());
    EXPECT_EQ(must(read_bytes(latin)).size(), std::string_view("é\r\nж\r\n").size());
    EXPECT_EQ(must(read_text(latin)), "é\nж\n");
}

TEST_F(Shelf, UnsavedWorkComesBackByteForByteAsOneStep) {
    const std::string wide = folder.write("wide", {"\xff\xfe\xe9\0\"\0\n\0", 8});
    step(wide, "é\"\nж");
    step(folder / "new", "3");
    must(documents.remove("Delete", two));
    must(Recovery(copy).keep(documents));

    Documents later;
    must(Recovery(copy).recover(later));
    EXPECT_EQ(must(later.read(wide)).bytes(), must(documents.read(wide)).bytes());
    EXPECT_EQ(later.drafts(), documents.drafts());
    EXPECT_TRUE(later.conflicts().empty());
    later.undo();
    EXPECT_FALSE(later.has_unsaved());
}

TEST_F(Shelf, RecoveredWorkConflictsWithWhatChangedSinceTheCrash) {
    step(one, "mine");
    step(two, "saved");
    must(Recovery(copy).keep(documents));
    folder.write("one", "theirs\n");
    folder.write("two", "saved\n");

    Documents later;
    must(Recovery(copy).recover(later));
    EXPECT_THAT(later.conflicts(), testing::ElementsAre(one));
    EXPECT_FALSE(later.is_unsaved(two));
}

TEST_F(Shelf, TheCopyLastsAsLongAsItsOwnersUnsavedWork) {
    Recovery recovery(copy);
    step(one, "mine");
    must(recovery.keep(documents));
    must(Recovery(copy).keep(Documents{}));
    EXPECT_TRUE(file_exists(copy));

    must(remove_file(copy));
    must(recovery.keep(documents));
    EXPECT_TRUE(file_exists(copy));
    must(documents.save());
    must(recovery.keep(documents));
    EXPECT_FALSE(file_exists(copy));
}

TEST_F(Shelf, ABrokenCopyIsSetAside) {
    folder.write("user/unsaved.json", "{\"version\": 1, \"files\": [");
    EXPECT_THAT(error_of(Recovery(copy).recover(documents)), HasSubstr("unsaved.json.old"));
    EXPECT_THAT(list_files(folder / "user"), testing::ElementsAre("unsaved.json.old"));
}

}  // namespace
}  // namespace loam::editor
