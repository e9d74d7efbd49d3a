#pragma once

#include <loam/input/input_mapper.hpp>

namespace loam {

/// A service for draw systems that tell the player what to press:
///
///     hud.text(ShortText("{}: undo", prompts.label(undo)), corner);
class Prompts {
public:
    static constexpr bool for_drawing = true;

    Prompts(const InputMapper& input, const Window& window) : input_(&input), window_(&window) {}

    /// The action's first control on the kind of device that was used last, else its first at all,
    /// as `label_of` gives it. Empty if it is not bound.
    [[nodiscard]] std::string label(const Action& action, Part part = Part::press,
                                    int player = 0) const;
    [[nodiscard]] bool pad_used_last(int player = 0) const { return input_->pad_used_last(player); }

private:
    const InputMapper* input_;
    const Window* window_;
};

}  // namespace loam
