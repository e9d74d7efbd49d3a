#pragma once

#include "ui/panel_context.hpp"

namespace loam::editor {

struct EditorFlags {
    std::string help;  ///< If that was asked for.
    std::optional<std::string> project;
    std::optional<std::string> new_project;
    ViewKind view = ViewKind::isometric;
    bool check = false;
    std::string game;
    Tab tab = Tab::rooms;
    std::optional<int> depth;
    std::uint64_t seed = 1;
    IVec2 size{1360, 840};
    std::optional<std::string> screenshot;
};

[[nodiscard]] Result<EditorFlags> parse_flags(int argc, char** argv);

}  // namespace loam::editor
