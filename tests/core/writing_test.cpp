// What a writer leaves when it is killed, or the power fails.

#include "support/crashes.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <chrono>
#include <filesystem>

namespace loam {
namespace {

using test::must;
using testing::ElementsAre;

TEST(Writing, AKillLeavesTheOldOrTheNewAndNothingThatOutlastsTheNextWrite) {
    const test::TemporaryFolder folder;
    int sync = 0;
    for (bool killed = true; killed; ++sync) {
        const std::string path = folder.write("save", "old");
        killed = test::killed_at_sync(sync, [&] { must(write_text(path, "new")); });
        EXPECT_EQ(must(read_text(path)), sync == 0 ? "old" : "new");
        must(write_text(folder / "other", ""));
        EXPECT_THAT(list_files(folder.path()), ElementsAre("other", "save"));
    }
    EXPECT_EQ(sync, 3);
}

TEST(Writing, ItRemovesAbandonedTemporariesButNoneInUse) {
    const test::TemporaryFolder folder;
    folder.write(".loam-000000000000dead.tmp", "half");
    const int in_use = ::open(folder.write(".loam-000000000000a11e.tmp", "half").c_str(), O_RDONLY);
    ASSERT_EQ(flock(in_use, LOCK_EX), 0);
    folder.write(".loam-0000000000000e00.tmp", "");  // Its writer is about to lock it.
    folder.write(".loam-0000beef.tmp", "of a program that takes no lock");
    for (const char* name : {".loam-000001d0.tmp", ".loam-000001d0.tmp.frag", ".loam-notes.tmp"})
        std::filesystem::last_write_time(folder.write(name, "old"),
                                         std::filesystem::file_time_type::clock::now() -
                                             std::chrono::hours(2));

    must(write_text(folder / "save", "new"));
    close(in_use);
    EXPECT_THAT(list_files(folder.path()),
                ElementsAre(".loam-0000000000000e00.tmp", ".loam-000000000000a11e.tmp",
                            ".loam-0000beef.tmp", ".loam-notes.tmp", "save"));
}

TEST(Writing, AFolderIsSyncedAfterEachChangeToIt) {
    const test::TemporaryFolder scratch;
    const std::string top = std::filesystem::canonical(scratch.path());
    const std::string file = top + "/a/b/save";
    std::vector<std::pair<std::string, bool>> synced;
    test::watch_syncs(
        [&](const std::string& path) {
            if (is_folder(path)) synced.emplace_back(path.substr(top.size()), file_exists(file));
        },
        [&] {
            must(create_folder(top + "/a/b"));
            must(write_text(file, "new"));
            must(remove_file(file));
        });
    using testing::Pair;
    EXPECT_THAT(synced, ElementsAre(Pair("/a", false), Pair("", false), Pair("/a/b", true),
                                    Pair("/a/b", false)));
}

}  // namespace
}  // namespace loam
