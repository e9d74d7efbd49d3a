#include "support/programs.hpp"
#include "support/results.hpp"

#include <loam/core/file.hpp>
#include <loam/platform/file_chooser.hpp>
#include <loam/platform/system.hpp>
#include <loam/platform/window.hpp>

#include <SDL3/SDL_hints.h>
#include <SDL3/SDL_stdinc.h>

#include <cstdlib>
#include <filesystem>

namespace loam {
namespace {

/// SDL runs the program zenity for its dialog, and this one answers without showing any.
TEST(FileChooser, TheChoiceArrivesAsADroppedFile) {
    const test::TemporaryFolder folder;
    const std::string zenity = folder.write("zenity", R"(#!/bin/sh
[ "$1" = --version ] && echo 4.0.0 && exit
echo "$@" > "$0.flags"
echo "/Карты/a b.png"
)");
    std::filesystem::permissions(zenity, std::filesystem::perms::owner_all);
    const std::string path = SDL_getenv("PATH");
    SDL_setenv_unsafe("PATH", (folder.path() + ':' + path).c_str(), 1);
    SDL_SetHint(SDL_HINT_FILE_DIALOG_DRIVER, "zenity");

    Window window = test::must(Window::open({.size = {32, 32}, .offscreen = true}));
    test::must(choose_file(".png"));
    std::string chosen;
    for (int tries = 0; tries < 6000 && chosen.empty(); ++tries) {
        sleep_seconds(0.005);
        while (const std::optional<DeviceEvent> event = window.poll())
            if (const auto* file = std::get_if<FileDropped>(&*event)) chosen = file->path;
    }
    SDL_setenv_unsafe("PATH", path.c_str(), 1);
    EXPECT_EQ(chosen, "/Карты/a b.png");
    EXPECT_THAT(test::must(read_text(zenity + ".flags")), testing::HasSubstr("*.png"));
}

TEST(FileChooserDeathTest, ADesktopWithoutADialogSaysSo) {
    const auto choose = [] {
        SDL_SetHint(SDL_HINT_FILE_DIALOG_DRIVER, "none");
        const Result<> opened = choose_file();
        fmt::println(stderr, "{}", opened ? "opened" : opened.error().message);
        std::_Exit(0);
    };
    EXPECT_EXIT(choose(), testing::ExitedWithCode(0), "cannot open a file chooser");
}

}  // namespace
}  // namespace loam
