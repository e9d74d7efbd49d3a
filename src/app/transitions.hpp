#pragma once

#include <loam/app/game.hpp>

namespace loam::detail {

/// Draws what Scenes says is covered.
class Transitions {
public:
    /// A custom style replaces a built-in one of the same name.
    explicit Transitions(std::vector<TransitionStyle> custom);

    /// Fails if there is no such style.
    [[nodiscard]] Result<> draw(const Scenes& scenes, float alpha, const Draw& pen);

private:
    std::vector<TransitionStyle> styles_;
    /// It stays set while a second switch covers the picture again, so that a wipe does not jump.
    bool swapped_ = false;
};

}  // namespace loam::detail
