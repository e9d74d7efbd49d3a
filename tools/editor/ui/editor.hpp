#pragma once

#include "start_screen.hpp"
#include "workbench.hpp"

#include <memory>

namespace loam {
class Assets;
}

namespace loam::editor {

/// All that the window shows: the start screen or one project, and the dialogs over them. It needs
/// a current ImGui context.
class Editor {
public:
    /// The project's sheet goes into `assets`.
    Editor(WorkbenchOptions options, Assets& assets);

    /// These ask about unsaved work first. `name` is what `find_project` takes.
    void open(std::string_view name);
    void quit();

    void show();
    [[nodiscard]] bool has_quit() const { return has_quit_; }
    /// See Workbench::busy.
    [[nodiscard]] bool busy() const { return workbench_ && workbench_->busy(); }
    [[nodiscard]] std::string title();
    /// Null on the start screen.
    [[nodiscard]] PanelContext* context() { return workbench_ ? &workbench_->context() : nullptr; }

private:
    void leave(const std::function<void()>& then);

    WorkbenchOptions options_;
    Assets& assets_;
    Dialogs dialogs_;
    std::unique_ptr<Workbench> workbench_;
    std::optional<StartScreen> start_screen_;
    int art_revision_ = 0;
    bool has_quit_ = false;
};

}  // namespace loam::editor
