#include "../loam/floor_commands.hpp"
#include "../loam/output.hpp"
#include "command_line.hpp"
#include "model/paths.hpp"
#include "model/starter.hpp"
#include "ui/editor_window.hpp"

#include <loam/core/log.hpp>
#include <loam/core/out_of_memory.hpp>
#include <loam/media/png.hpp>
#include <loam/platform/system.hpp>

namespace loam::editor {
namespace {

/// Empty for the start screen.
Result<std::string> folder_to_open(const std::optional<std::string>& name) {
    if (name) return find_project(*name);
    Result<std::string> only = find_project("");
    return only || !list_projects().empty() ? only : std::string{};
}

WorkbenchOptions options_for(const EditorFlags& flags) {
    WorkbenchOptions options{.game = flags.game, .editor_folder = executable_folder().value_or("")};
    if (flags.screenshot) return options;
    if (const Result<std::string> folder = user_data_folder("loam-editor"))
        options.user_folder = *folder;
    else
        log_warning("a crash would lose unsaved work: {}", folder.error().message);
    return options;
}

Result<> edit_project(const EditorFlags& flags, const std::string& folder) {
    Result<EditorWindow> window = EditorWindow::open({.title = "Loam Editor",
                                                      .size = flags.size,
                                                      .gamepads = false,
                                                      .offscreen = flags.screenshot.has_value()},
                                                     options_for(flags));
    if (!window && flags.new_project)
        return fail("{} was created, but {}", folder, window.error().message);
    if (!window) return fail(window.error());

    if (!folder.empty()) window->editor().open(absolute_path(folder));
    if (PanelContext* const context = window->editor().context()) {
        context->tab = flags.tab;
        context->depth = flags.depth.value_or(context->depth);
        context->seed = flags.seed;
    }
    if (!flags.screenshot) return window->run();

    do {
        window->frame(1.0F / 60);
        sleep_seconds(0.01);
    } while (window->editor().busy());
    // ImGui lays some things out by what the frame before has measured.
    for (int frame = 0; frame < 2; ++frame) window->frame(1.0F / 60);
    return write_png(*flags.screenshot, window->picture());
}

int exit_code_of(const Result<>& outcome, int if_failed = 1) {
    if (outcome) return 0;
    fmt::print(stderr, "loam-editor: {}\n", outcome.error().message);
    return if_failed;
}

int run_editor(EditorFlags flags) {
    if (!flags.help.empty()) return exit_code_of(tool::show(flags.help));
    if (flags.new_project) {
        if (const Result<> made = create_project(*flags.new_project, flags.view); !made)
            return exit_code_of(made);
        // As a bare name, it could mean another project.
        flags.project = absolute_path(*flags.new_project);
    }
    if (flags.check) {
        const Result<> checked = unless_out_of_memory("--check", [&] {
            return tool::perform(tool::CheckProject{flags.project.value_or("")});
        });
        return checked ? 0 : tool::refuse(checked.error(), 1);
    }
    return exit_code_of(folder_to_open(flags.project).and_then([&](const std::string& folder) {
        return unless_out_of_memory(folder, [&] { return edit_project(flags, folder); });
    }));
}

}  // namespace
}  // namespace loam::editor

int main(int argc, char** argv) {
    using namespace loam::editor;
    const loam::Result<EditorFlags> flags = parse_flags(argc, argv);
    return flags ? run_editor(*flags) : exit_code_of(loam::fail(flags.error()), 2);
}
