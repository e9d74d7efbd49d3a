#pragma once

#include "editor.hpp"

#include <loam/platform/window.hpp>

namespace loam::editor {

/// The editor in a window, with what draws it.
class EditorWindow {
public:
    [[nodiscard]] static Result<EditorWindow> open(const WindowOptions& window,
                                                   const WorkbenchOptions& options);
    EditorWindow(EditorWindow&&) noexcept;
    ~EditorWindow();

    [[nodiscard]] Editor& editor();
    /// Until the user quits.
    Result<> run();

    // The parts of `run`, for screenshots and tests

    Result<> handle(const DeviceEvent& event);
    void frame(float seconds);
    /// Of the last frame.
    [[nodiscard]] Image picture();

private:
    struct Parts;
    explicit EditorWindow(std::unique_ptr<Parts> parts);

    /// True if there were any.
    Result<bool> take_events();

    std::unique_ptr<Parts> parts_;
};

}  // namespace loam::editor
