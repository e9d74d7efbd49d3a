// What a writer leaves on POSIX when it is killed, the power fails or the disk is full.

#include "support/crashes.hpp"
#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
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

TEST(File, AWriteThatFailsKeepsTheOldContentsAndLeavesNothingBehind) {
    const test::TemporaryFolder folder;
    const std::string path = folder.write("save", "old");

    // A limit on the size of files stands in for a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{100, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
    const Result<> written = write_text(path, std::string(1000, 'x'));
    setrlimit(RLIMIT_FSIZE, &usual);

    EXPECT_THAT(test::error_of(written), testing::HasSubstr("cannot write"));
    EXPECT_EQ(must(read_text(path)), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(File, AWriteKeepsLinksAndPermissions) {
    const test::TemporaryFolder folder;
    const std::string real = folder.write("real", "old");
    std::filesystem::permissions(real, std::filesystem::perms::owner_all);
    std::filesystem::create_symlink(real, folder / "link");
    must(write_text(folder / "link", "new"));
    EXPECT_EQ(must(read_text(real)), "new");
    EXPECT_EQ(std::filesystem::status(real).permissions(), std::filesystem::perms::owner_all);
}

}  // namespace
}  // namespace loam
