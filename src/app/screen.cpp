#include "screen.hpp"

#include <loam/core/log.hpp>
#include <loam/gfx/particles.hpp>

namespace loam::detail {
namespace {

Result<std::unique_ptr<Window>> open_window(const WindowOptions& options, Supervisor* supervisor) {
    if (supervisor != nullptr && !options.offscreen) return supervisor->open_window(options);
    return Window::open(options).map(
        [](Window window) { return std::make_unique<Window>(std::move(window)); });
}

}  // namespace

Result<std::unique_ptr<Screen>> Screen::open(const Game& game, const Flags& flags, Assets& assets,
                                             JobPool& jobs, const InputMapper& input,
                                             Supervisor* supervisor) {
    WindowOptions options = game.window;
    options.title = game.title;
    options.size = flags.size.value_or(options.size);
    options.offscreen = options.offscreen || flags.headless;
    options.gamepads = options.gamepads && !options.offscreen;
    Result<std::unique_ptr<Window>> window = open_window(options, supervisor);
    if (!window && !options.offscreen)
        return fail("{} (--headless needs none)", window.error().message);
    if (!window) return fail(window.error());

    auto screen = std::make_unique<Screen>(std::move(*window), game, input);
    const Surface surface = screen->surface();
    log_info("{} opened: {}x{} pixels at scale {:g}, {:g} Hz",
             options.offscreen ? "offscreen window" : "window", surface.pixels.x, surface.pixels.y,
             surface.scale, screen->window().refresh_rate());

    RendererOptions graphics = game.graphics;
    graphics.jobs = &jobs;
    graphics.sets_loaders = false;
    Result<Renderer> renderer = Renderer::create(screen->window(), assets, graphics);
    if (!renderer) return fail(renderer.error());
    screen->renderer_ = std::move(*renderer);
    return screen;
}

Screen::Screen(std::unique_ptr<Window> window, const Game& game, const InputMapper& input)
    : window_(std::move(window)), prompts_(input, *window_), transitions_(game.transitions) {}

void Screen::serve(Simulation& simulation) {
    simulation.provide(renderer_->draw());
    simulation.provide(prompts_);
}

void Screen::notice_cuts(const Simulation& simulation) {
    if (cuts_seen_ && cuts_seen_ != simulation.cuts()) renderer_->reset();
    cuts_seen_ = simulation.cuts();
}

void Screen::before_tick(const Simulation& simulation, bool last_of_frame) {
    notice_cuts(simulation);
    // In slow motion the frame's last step can be in any of its ticks.
    const bool slow = simulation.world().resource<Time>().scale < 1;
    if ((last_of_frame || slow) && !simulation.between_steps())
        renderer_->remember(simulation.world());
}

void Screen::after_tick(const Simulation& simulation) {
    // Those of a scene's last tick do not belong in the next scene.
    const bool swapped = cuts_seen_ && cuts_seen_ != simulation.cuts();
    notice_cuts(simulation);
    if (swapped) return;
    for (const AnyRef cue : simulation.cues())
        if (const auto* burst = cue.find<Burst>()) renderer_->burst(simulation.world(), *burst);
}

Result<> Screen::draw(Simulation& simulation, float alpha) {
    notice_cuts(simulation);
    renderer_->begin_frame(simulation.world(), simulation.step_alpha(alpha),
                           simulation.local_players());
    Result<> drawn = simulation.draw();
    renderer_->present();
    return drawn ? transitions_.draw(simulation.scenes(), alpha, renderer_->draw()) : drawn;
}

}  // namespace loam::detail
