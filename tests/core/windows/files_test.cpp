// What is different about files on Windows.

#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/core/detail/utf16.hpp>
#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>

#include <windows.h>

#include <algorithm>
#include <memory>
#include <thread>

namespace loam {
namespace {

using test::error_of;
using test::must;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Held = std::unique_ptr<void, decltype(&CloseHandle)>;

Held hold(const std::string& path, DWORD sharing) {
    const HANDLE file = CreateFileW(detail::to_utf16(path).c_str(), GENERIC_READ, sharing, nullptr,
                                    OPEN_EXISTING, 0, nullptr);
    EXPECT_NE(file, INVALID_HANDLE_VALUE);
    return {file, CloseHandle};
}

/// The file is open when this returns, and is closed a moment later.
std::jthread scan(const std::string& path, DWORD sharing) {
    return std::jthread([file = hold(path, sharing)]() mutable {
        Sleep(100);
        file.reset();
    });
}

struct WindowsFiles : testing::Test {
    test::TemporaryFolder folder;
    std::string save = folder.write("save", "old");
};

TEST_F(WindowsFiles, WritingReadingAndRemovingOutlastAScanner) {
    for (const DWORD sharing : {0, FILE_SHARE_READ, FILE_SHARE_READ | FILE_SHARE_DELETE}) {
        const std::string text = format_text("shared as {}", sharing);
        std::jthread scanner = scan(save, sharing);
        must(write_text(save, text));
        scanner = scan(save, sharing);
        EXPECT_EQ(must(read_text(save)), text);
        EXPECT_THAT(list_files(folder.path()), ElementsAre("save"));
    }
    const std::jthread scanner = scan(save, FILE_SHARE_READ);
    must(remove_file(save));
    EXPECT_FALSE(file_exists(save));
}

TEST_F(WindowsFiles, AFileThatStaysOpenKeepsItsContentsAndTheErrorSaysWhy) {
    const Held file = hold(save, FILE_SHARE_READ);
    EXPECT_EQ(error_of(write_text(save, "new")),
              save + ": cannot write: another program has the file open");
    EXPECT_EQ(must(read_text(save)), "old");
    EXPECT_THAT(list_files(folder.path()), ElementsAre("save"));
}

TEST_F(WindowsFiles, AFileThatAnotherProgramKeepsToItselfStillHasItsStamp) {
    const std::uint64_t stamp = file_stamp(save);
    const Held file = hold(save, 0);
    EXPECT_EQ(file_stamp(save), stamp);
    EXPECT_TRUE(file_exists(save));
}

TEST_F(WindowsFiles, AWriteRemovesAbandonedTemporariesButNoneInUse) {
    const Held in_use = hold(folder.write(".loam-000000000000a11e.tmp", "half"),
                             FILE_SHARE_READ | FILE_SHARE_DELETE);
    folder.write(".loam-notes.tmp", "mine");
    folder.write(".loam-000000000000dead.tmp", "half");
    must(write_text(save, "new"));
    EXPECT_THAT(list_files(folder.path()),
                ElementsAre(".loam-000000000000a11e.tmp", ".loam-notes.tmp", "save"));
}

TEST_F(WindowsFiles, WritersInOneFolderLeaveEachOthersTemporariesAlone) {
    const auto write_often = [&](const std::string& name) {
        for (int round = 0; round < 30; ++round) EXPECT_TRUE(write_text(folder / name, name));
    };
    {
        const std::jthread other(write_often, "other");
        write_often("save");
    }
    EXPECT_THAT(list_files(folder.path()), ElementsAre("other", "save"));
}

TEST_F(WindowsFiles, ANameThatWindowsWouldMistakeIsRefused) {
    for (const char* name : {"con", "AUX.png", "nul.save", "com1.tar.gz", "Lpt9 .txt"}) {
        EXPECT_THAT(error_of(check_writable(folder / name)), HasSubstr("for a device")) << name;
        EXPECT_THAT(error_of(write_text(folder / name, "x")), HasSubstr("for a device")) << name;
        EXPECT_THAT(error_of(read_text(folder / name)), HasSubstr("for a device")) << name;
        EXPECT_THAT(error_of(create_folder(folder / name + "/below")), HasSubstr("for a device"));
    }
    for (const char* name : {"save:hidden", "why?"}) {
        EXPECT_THAT(error_of(check_writable(folder / name)), HasSubstr("cannot hold")) << name;
        EXPECT_THAT(error_of(write_text(folder / name, "x")), HasSubstr("cannot hold")) << name;
    }
    for (const char* name : {"console", "com10"}) must(write_text(folder / name, "x"));
    must(write_text("NUL", "thrown away on purpose"));
    EXPECT_THAT(list_files(folder.path()), ElementsAre("com10", "console", "save"));
}

TEST_F(WindowsFiles, APathMayHaveADriveBackslashesAnyCaseAndTheFormOfAServers) {
    ASSERT_EQ(save[1], ':');
    std::string backwards = folder.path();
    std::ranges::replace(backwards, '/', '\\');
    for (const std::string& place :
         {backwards, R"(\\?\)" + backwards, "//./" + folder.path(), folder / "no/.."}) {
        must(create_folder(place + "\\Папка"));
        must(write_text(place + "\\Папка\\файл", place));
        EXPECT_EQ(must(read_text(folder / "ПАПКА/Файл")), place);
        EXPECT_THAT(list_files(place), ElementsAre("save", "Папка/файл"));
        EXPECT_TRUE(is_same_file(place + "/SAVE", save));
        EXPECT_TRUE(is_same_file(place + "/НОВЫЙ", folder / "новый"));
        EXPECT_FALSE(is_same_file(place + "/новый", folder / "Папка/новый"));
    }
    EXPECT_EQ(normalized_path(R"(\\wsl$\Debian\a\..\b)"), "//wsl$/Debian/b");
    EXPECT_EQ(normalized_path(R"(C:\a\.\..\b)"), "C:/b");
    EXPECT_THAT(executable_path(), testing::EndsWith("/bin/test_windows_files.exe"));
}

// A replay from Linux can hold any bytes as an option's value.
TEST_F(WindowsFiles, APathThatIsNotUtf8OrHasNoDriveIsOnlyAnError) {
    EXPECT_THAT(error_of(read_text(folder / "caf\xe9")), HasSubstr("No such file"));
    EXPECT_THAT(list_files(folder / "caf\xe9"), IsEmpty());
    EXPECT_EQ(normalized_path("./caf\xe9"), "caf\ufffd");
    EXPECT_FALSE(create_folder("B:/no/such/drive"));
    EXPECT_FALSE(is_same_file("B:/one", "B:/other"));
    EXPECT_THAT(error_of(write_text(std::string(5000, 'a'), "")), HasSubstr("too long"));
}

}  // namespace
}  // namespace loam
