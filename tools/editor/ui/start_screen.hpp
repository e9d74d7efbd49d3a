#pragma once

#include <loam/floors/floor.hpp>

namespace loam::editor {

/// Offers the projects nearby, and a path to open one or to create one at.
class StartScreen {
public:
    StartScreen();

    /// The folder of the project to open, once one is chosen.
    [[nodiscard]] std::optional<std::string> show();

private:
    struct Card {
        Project project;
        Result<Floor> floor;
    };

    [[nodiscard]] static bool show_card(const Card& card);
    [[nodiscard]] std::optional<std::string> show_path();

    std::vector<Card> cards_;
    std::string path_;
    ViewKind view_ = ViewKind::isometric;
    std::string error_;
};

}  // namespace loam::editor
