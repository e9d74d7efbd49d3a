#pragma once

#include <loam/core/result.hpp>

#include <imgui.h>

#include <deque>
#include <functional>

namespace loam::editor {

struct Choice {
    std::string label;
    std::function<Result<>()> act;  ///< If it fails, the dialog stays and says why.
    ImGuiKey key = ImGuiKey_None;
};

struct Dialog {
    std::string title;
    std::string message{};
    std::function<void()> fields{};
    std::vector<Choice> choices{};  ///< Besides Cancel, which is OK where there are none.
    std::string error{};
};

/// Questions and messages, which are shown one at a time and block all else.
class Dialogs {
public:
    void open(Dialog dialog) { waiting_.push_back(std::move(dialog)); }
    void tell(std::string title, std::string message);
    void ask_for_text(std::string title, std::string start,
                      std::function<Result<>(const std::string&)> accept);

    /// Not from within a choice.
    void cancel_all() { waiting_.clear(); }

    [[nodiscard]] bool any() const { return !waiting_.empty(); }
    /// Call it last in a frame, since a choice may close the project.
    void show();

private:
    std::deque<Dialog> waiting_;
};

}  // namespace loam::editor
