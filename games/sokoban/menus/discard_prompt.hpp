#pragma once

// The question that comes before a level's moves are thrown away, by a button or by a key.

#include <loam/app/plugin.hpp>

#include <functional>
#include <string_view>

namespace loam {
class World;
}

namespace sokoban {

/// Whether a level is begun and not solved.
[[nodiscard]] bool has_moves_to_lose(const loam::World& world);

/// A service of `discard_prompt()`, and a small value that a callback can hold.
class DiscardPrompt {
public:
    static constexpr std::string_view provided_by = "discard_prompt() to Game::plugins";
    static constexpr bool for_drawing = true;

    explicit DiscardPrompt(loam::App& app) : app_(&app) {}

    /// Whether `ask` would ask now.
    [[nodiscard]] bool is_needed() const;
    /// Calls `action` after a question such as "Restart this level?", or at once if the state has
    /// no moves to lose.
    void ask(std::string_view verb, const std::function<void()>& action) const;
    /// The same, as a button's callback.
    [[nodiscard]] std::function<void()> before(std::string_view verb,
                                               std::function<void()> action) const;

private:
    loam::App* app_;
};

/// Provides the DiscardPrompt, and puts it in front of the controls that restart or leave a level.
/// Such a press never reaches the input frame, so a replay holds only the answer.
[[nodiscard]] loam::PluginMaker discard_prompt();

}  // namespace sokoban
