// A game on Windows, as a shell and as a player start it. Consoles and message boxes need a screen.

#include "support/results.hpp"
#include "support/windows/programs.hpp"

#include <loam/app/save_slots.hpp>
#include <loam/core/detail/utf16.hpp>
#include <loam/core/folder.hpp>
#include <loam/platform/system.hpp>
#include <loam/sim/replay.hpp>

#include <windows.h>

#include <array>
#include <atomic>
#include <cstdlib>
#include <thread>

namespace loam::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// The text of the process's message box, which this closes. It is empty if none has opened.
std::string close_message_box(HANDLE process) {
    for (HWND box = nullptr; (box = FindWindowExW(nullptr, box, L"#32770", nullptr)) != nullptr;) {
        DWORD owner = 0;
        GetWindowThreadProcessId(box, &owner);
        if (owner != GetProcessId(process) || IsWindowVisible(box) == 0) continue;
        std::array<wchar_t, 1000> text{};
        constexpr int text_control = 0xffff;
        SendDlgItemMessageW(box, text_control, WM_GETTEXT, text.size(),
                            reinterpret_cast<LPARAM>(text.data()));
        PostMessageW(box, WM_CLOSE, 0, 0);
        return detail::to_utf8(text.data());
    }
    return {};
}

struct WindowsProgram : testing::Test {
    [[nodiscard]] Outcome run(Words arguments) const {
        arguments.insert(arguments.begin(), MISHAP);
        return run_program(arguments, {.folder = folder.path()});
    }

    /// It gets no streams. `errors` is what its message box has shown.
    [[nodiscard]] Outcome launch(Words arguments) const {
        arguments.insert(arguments.begin(), MISHAP);
        const HANDLE process =
            start_process(arguments, {.folder = folder.path()}, nullptr, nullptr);
        Outcome outcome;
        for (int waits = 0; WaitForSingleObject(process, 20) != WAIT_OBJECT_0; ++waits) {
            if (outcome.errors.empty()) outcome.errors = close_message_box(process);
            if (waits == 3000) TerminateProcess(process, 99);
        }
        DWORD code = 0;
        GetExitCodeProcess(process, &code);
        CloseHandle(process);
        outcome.exit_code = static_cast<int>(code);
        return outcome;
    }

    TemporaryFolder folder;
};

TEST_F(WindowsProgram, ItsArgumentsAndItsOutputAreUtf8) {
    const std::string text = R"(Моя игра "地图" 😀 C:\a b\)";
    const Outcome outcome = run({"--ticks=20", "--echo", text, "--record", "мой повтор.replay"});
    EXPECT_EQ(outcome.exit_code, 0) << outcome.errors;
    EXPECT_EQ(outcome.output, text + '\n');
    EXPECT_THAT(list_files(folder.path()), ElementsAre("мой повтор.replay"));
    EXPECT_EQ(run({"--fault=error"}).errors, "mishap.exe: нет уровня\n");
}

TEST_F(WindowsProgram, ItPrintsToTheConsoleThatItIsStartedFrom) {
    // In a process of its own, which can change its console.
    const auto print_the_screen = [this] {
        FreeConsole();
        const HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
        ASSERT_TRUE(AllocConsole());
        SetStdHandle(STD_ERROR_HANDLE, errors);
        SetConsoleOutputCP(437);
        const Outcome outcome = launch({"--echo=привет", "--fault=error"});
        const HANDLE console = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                           FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr);
        std::array<wchar_t, 400> screen{};
        DWORD size = 0;
        ReadConsoleOutputCharacterW(console, screen.data(), screen.size(), {0, 0}, &size);
        fmt::print(stderr, "{} box '{}', code page {}", detail::to_utf8({screen.data(), size}),
                   outcome.errors, GetConsoleOutputCP());
        std::exit(outcome.exit_code);
    };
    EXPECT_EXIT(print_the_screen(), testing::ExitedWithCode(1),
                AllOf(testing::StartsWith("привет  "), HasSubstr("warning: привет  "),
                      HasSubstr("mishap.exe: нет уровня  "), HasSubstr("box '', code page 437")));
}

TEST_F(WindowsProgram, EveryKindOfCrashOnAnyThreadLeavesAReplayThatRepeatsIt) {
    struct Kind {
        std::string fault, words;
        DWORD exit_code;
    };
    for (const auto& [fault, words, exit_code] :
         {Kind{"panic", "panic: всё пропало", 3}, Kind{"throw", "a wild throw", 3},
          Kind{"access", "access violation at mishap.exe+0x", EXCEPTION_ACCESS_VIOLATION},
          Kind{"stack", "stack overflow", EXCEPTION_STACK_OVERFLOW}}) {
        for (const char* thread : {"--on-thread=false", "--on-thread"}) {
            SCOPED_TRACE(fault + thread);
            must(remove_file(folder / "crash.replay"));
            const Outcome outcome = run({"--ticks=20", "--fault", fault, thread});
            EXPECT_EQ(static_cast<DWORD>(outcome.exit_code), exit_code);
            EXPECT_THAT(outcome.errors, AllOf(HasSubstr(words), HasSubstr("crash.replay")));
            EXPECT_EQ(must(Replay::load(folder / "crash.replay", "Mishap")).ticks(), 10U);
            EXPECT_THAT(run({"--replay=crash.replay"}).errors, HasSubstr(words));
        }
    }
}

TEST_F(WindowsProgram, EveryThreadHasAsMuchStackAsOnLinux) {
    EXPECT_EQ(run({"--ticks=20", "--fault=deep"}).exit_code, 0);
    EXPECT_EQ(run({"--ticks=20", "--fault=deep", "--on-thread"}).exit_code, 0);
}

struct WindowsPlayer : WindowsProgram {
    // A game would print to the console of these tests.
    void SetUp() override { FreeConsole(); }
};

TEST_F(WindowsPlayer, SeesAFatalErrorInAMessageBox) {
    const Outcome failed = launch({"--fault=error"});
    EXPECT_EQ(failed.exit_code, 1);
    EXPECT_EQ(failed.errors, "нет уровня");
    EXPECT_EQ(launch({"early"}).errors, "panic: всё пропало");
    EXPECT_THAT(launch({"--fault=stack", "--on-thread"}).errors,
                AllOf(HasSubstr("stack overflow"), HasSubstr("crash.replay")));
}

TEST_F(WindowsPlayer, SeesNoMessageBoxInAHeadlessRunNorWhenAllGoesWell) {
    for (const auto& [flag, exit_code] :
         {std::pair{"--fault=error", 1}, {"--fault=panic", 3}, {"--no-such-flag", 2}}) {
        const Outcome outcome = launch({"--headless", flag});
        EXPECT_EQ(outcome.exit_code, exit_code);
        EXPECT_EQ(outcome.errors, "");
    }
    const Outcome well = launch({"--ticks=5", "--hash", "--echo=to nobody"});
    EXPECT_EQ(well.exit_code, 0);
    EXPECT_EQ(well.errors, "");
}

TEST(WindowsUser, ASlotMayHaveTheNameOfADevice) {
    const TemporaryFolder folder;
    const SaveSlots slots(folder.path() + '/');
    for (const std::string_view name : {"con", "Con", "nul", "com1", "a:b "})
        must(slots.write(name, std::as_bytes(std::span(name))));
    EXPECT_THAT(slots.names(), ElementsAre("Con", "a:b ", "com1", "con", "nul"));
    for (const std::string& name : slots.names())
        EXPECT_TRUE(std::ranges::equal(must(slots.read(name)), std::as_bytes(std::span(name))));
}

TEST(WindowsUser, AnyTitleHasAFolderUnderAppData) {
    const std::string app_data = normalized_path(detail::to_utf8(_wgetenv(L"APPDATA")));
    for (const auto& [title, name] :
         {std::pair{"Проба: часть 2 ", "Проба_ часть 2%20"}, {"Aux", "%41ux"}}) {
        const std::string folder = must(user_data_folder(title));
        EXPECT_EQ(folder, format_text("{}/loam/{}/", app_data, name));
        must(write_text(folder + "settings", ""));
        must(remove_file(folder + "settings"));
        must(remove_file(folder));
    }
    EXPECT_TRUE(executable_path().starts_with(must(executable_folder())));
}

// MinGW has been known to free a thread's variables before it destroys them.
TEST(WindowsThreads, EachDestroysItsOwnVariablesWhileTheyAreWhole) {
    static std::atomic<int> destroyed_whole{0};
    struct Scratch {
        std::vector<int> numbers = std::vector<int>(100, 7);
        ~Scratch() { destroyed_whole += numbers == std::vector<int>(100, 7) ? 1 : 0; }
    };
    const int before = destroyed_whole;
    for (int round = 0; round < 20; ++round)
        std::thread([] {
            thread_local const Scratch scratch;
            EXPECT_EQ(scratch.numbers.size(), 100U);
        }).join();
    EXPECT_EQ(destroyed_whole - before, 20);
}

}  // namespace
}  // namespace loam::test
