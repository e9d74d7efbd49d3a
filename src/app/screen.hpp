#pragma once

#include "supervisor.hpp"
#include "transitions.hpp"

#include <loam/input/prompts.hpp>

namespace loam::detail {

/// The window, and the picture of a simulation in it.
class Screen {
public:
    /// A supervisor, if there is one, lends its own window.
    [[nodiscard]] static Result<std::unique_ptr<Screen>> open(const Game& game, const Flags& flags,
                                                              Assets& assets, JobPool& jobs,
                                                              const InputMapper& input,
                                                              Supervisor* supervisor);

    Screen(std::unique_ptr<Window> window, const Game& game, const InputMapper& input);

    [[nodiscard]] Window& window() { return *window_; }
    [[nodiscard]] Renderer& renderer() { return *renderer_; }
    [[nodiscard]] Surface surface() const { return {window_->pixel_size(), window_->scale()}; }

    /// Offers Draw and Prompts to its draw systems.
    void serve(Simulation& simulation);
    /// Notes what the next frame will blend from.
    void before_tick(const Simulation& simulation, bool last_of_frame);
    /// Starts the particles of its bursts.
    void after_tick(const Simulation& simulation);
    /// Up to Renderer::present, and the transition over that.
    [[nodiscard]] Result<> draw(Simulation& simulation, float alpha);

private:
    void notice_cuts(const Simulation& simulation);

    std::unique_ptr<Window> window_;
    std::optional<Renderer> renderer_;
    const Prompts prompts_;
    Transitions transitions_;
    std::optional<std::uint64_t> cuts_seen_;
};

}  // namespace loam::detail
