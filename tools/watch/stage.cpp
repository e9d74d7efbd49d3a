#include "stage.hpp"

#include "console/monospaced_font.hpp"

#include <loam/core/log.hpp>
#include <loam/ecs/transform.hpp>

namespace loam::watch {
namespace {

constexpr Handle<Texture> game_picture{hash_name("the game's picture")};
constexpr Handle<Font> monospaced{hash_name("monospaced")};

}  // namespace

Result<std::unique_ptr<Stage>> Stage::open(const WindowOptions& options) {
    Result<Window> window = Window::open(options);
    if (!window) return fail("{} (--headless needs none)", window.error().message);
    auto stage = std::make_unique<Stage>(std::move(*window));
    return Renderer::create_with({}, stage->window_, stage->assets_).map([&](Renderer renderer) {
        stage->renderer_ = std::move(renderer);
        return std::move(stage);
    });
}

Stage::Stage(Window window) : window_(std::move(window)) {
    assets_.add(monospaced, detail::monospaced_font());
    // The picture is blended, and its alpha is whatever the game's framebuffer keeps there.
    backdrop_.spawn(Camera{.background = colors::black});
}

live::WindowState Stage::state() const {
    return {glm::clamp(window_.pixel_size(), 1, limits::image_side), window_.scale(),
            window_.refresh_rate(), window_.fullscreen()};
}

void Stage::welcome(GameProcess& game, const WindowOptions& options) {
    window_.set_title(options.title);
    window_.set_text_input(false);
    told_ = state();
    game.send(told_);
    live::KeyLabels keys;
    for (int key = 0; key < key_count; ++key)
        keys.labels.push_back(window_.key_label(static_cast<Key>(key)));
    game.send(keys);
    for (const DeviceEvent& event : held_.events()) game.send(live::Event::of(event));
}

void Stage::take_picture(GameProcess& game, IVec2 pixels) {
    if (std::exchange(picture_size_, pixels) != pixels)
        assets_.add(game_picture, Texture{.image = Image(pixels), .data = true});
    const std::span<Color> kept = assets_.edit(game_picture).image.pixels();
    std::ranges::copy(game.picture().first(kept.size_bytes()),
                      std::as_writable_bytes(kept).begin());
}

void Stage::serve(const live::ToWatcher& message, GameProcess& game) {
    using namespace live;
    if (const auto* open = std::get_if<OpenWindow>(&message)) welcome(game, open->options);
    if (const auto* picture = std::get_if<ShowPicture>(&message))
        take_picture(game, picture->pixels);
    if (const auto* set = std::get_if<SetTitle>(&message)) window_.set_title(set->title);
    if (const auto* set = std::get_if<SetFullscreen>(&message)) window_.set_fullscreen(set->on);
    if (const auto* set = std::get_if<SetVsync>(&message)) window_.set_vsync(set->on);
    if (const auto* set = std::get_if<SetTextInput>(&message)) window_.set_text_input(set->on);
    if (const auto* set = std::get_if<SetCaret>(&message)) window_.set_caret(set->caret);
    if (const auto* set = std::get_if<Clipboard>(&message)) window_.set_clipboard(set->text);
    if (std::holds_alternative<ReadClipboard>(message)) game.send(Clipboard{window_.clipboard()});
}

bool Stage::forward_events(GameProcess* game) {
    bool closed = false;
    while (const std::optional<DeviceEvent> event = window_.poll()) {
        held_.note(*event);
        if (std::holds_alternative<CloseRequested>(*event)) {
            closed = true;
        } else if (std::holds_alternative<ContextReplaced>(*event)) {
            if (const Result<> restored = renderer_->restore_context(); !restored)
                log_error("{}", restored.error().message);
        } else if (game != nullptr) {
            game->send(live::Event::of(*event));
        }
    }
    const live::WindowState now = state();
    if (game != nullptr && std::exchange(told_, now) != now) game->send(now);
    return closed;
}

void Stage::show(FunctionRef<void(const Draw&, Handle<Font>)> overlay) {
    renderer_->begin_frame(backdrop_);
    renderer_->present();
    const Draw pen = renderer_->draw().on(layers::overlay);
    if (picture_size_ != IVec2{})
        pen.sprite({.texture = game_picture,
                    .size = Vec2(picture_size_) / window_.scale(),
                    .origin = {},
                    .flip_y = true},
                   {});
    overlay(pen.at_depth(1), monospaced);
    renderer_->finish();
    window_.present();
}

}  // namespace loam::watch
