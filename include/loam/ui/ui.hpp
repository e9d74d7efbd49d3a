#pragma once

// A retained tree of widgets over the game. It is presentation, not state: the only way from a
// widget to a tick is a command in the input frame. In an App, `menus()` runs one for each scene.

#include <loam/gfx/camera.hpp>
#include <loam/ui/skin.hpp>
#include <loam/ui/widgets.hpp>

namespace loam {

class Assets;
class Window;

struct UiOptions {
    Handle<Skin> skin{};
    /// In a window with fewer points than this, everything shrinks so that it has this much room.
    /// On a phone that is the last resort; see docs/ui.md.
    Vec2 least_room{640, 400};
    /// In one that is larger than this both ways, everything grows.
    Vec2 most_room{1600, 900};
};

/// What the player has just done to a widget, for a sound or a rumble.
enum class UiFeedback : std::uint8_t {
    none,
    moved,    ///< The focus, a list's selection or a slider.
    pressed,  ///< A button, a toggle, a drop-down or a list's item.
};

/// The words of Ui::confirm.
struct Question {
    std::string_view heading;
    std::string_view text{};      ///< What would be lost.
    std::string_view yes = "OK";  ///< Empty leaves only `no`, for a message that asks nothing.
    std::string_view no = "Cancel";
};

class Ui {
public:
    static constexpr std::string_view provided_by = "menus() to Game::plugins";
    static constexpr bool for_drawing = true;

    /// All three must outlive it, and the assets need the graphics and skin loaders. Without a
    /// window it has a clipboard of its own.
    Ui(const Assets& assets, InputFrame& next_input, Window* window = nullptr,
       const UiOptions& options = {});
    Ui(const Ui&) = delete;
    Ui& operator=(const Ui&) = delete;
    ~Ui();

    /// A stack that fills the window.
    [[nodiscard]] Widget root();
    /// Opens it over everything else. Its first control gets the focus.
    Dialog dialog(WidgetOptions options = {});
    /// Call it in every frame, to have a dialog of that name open exactly while `open` is true.
    /// `build` fills it each time that it opens, as it does again after a load or a rewind. It
    /// never closes itself, so let its `on_cancel` send the command that changes the state.
    void dialog_while(bool open, std::string_view name, WidgetOptions options,
                      FunctionRef<void(const Dialog&)> build);
    /// Asks before something that cannot be undone. The focus starts on the harmless answer, and a
    /// long text scrolls. The dialog is named "question", its labels "question heading" and
    /// "question text", and its buttons "yes" and "no".
    Dialog confirm(const Question& question, std::function<void()> agreed);

    /// The first widget of that name; see Widget's `operator bool`.
    template <class Kind = Widget>
    [[nodiscard]] Kind find(std::string_view name) const {
        return Kind(find_node(name), name);
    }

    /// To the next tick, where it arrives as an event.
    template <class Command>
    void send(const Command& command) {
        next_input_->send(command);
    }
    /// For Escape or the pad's east button while no dialog is open. Null leaves them to the game.
    void on_cancel(std::function<void()> callback);
    void set_skin(Handle<Skin> skin);
    /// Whether the last press was a finger's, so that prompts for keys can be left out.
    [[nodiscard]] bool touched_last() const;

    // For whoever runs the loop

    /// Removes every widget and callback.
    void clear();
    /// From construction or `clear` until the next `update`.
    [[nodiscard]] bool is_new() const;

    /// True if the Ui has used the event, which should then not reach the game.
    bool handle(const DeviceEvent& event);
    /// Follows the window and the skin, and lays out what has changed. `seconds` is real time.
    void update(Surface window, float seconds);
    /// The pen's layer must be in window space.
    void draw(const Draw& pen);

    /// Since the last call. A press outweighs a move, and changes made by code do not count.
    [[nodiscard]] UiFeedback take_feedback();
    /// While a text field has the focus: where its caret is.
    [[nodiscard]] std::optional<Rect> caret() const;
    /// How often it has been laid out.
    [[nodiscard]] std::uint64_t layouts() const;

private:
    [[nodiscard]] std::weak_ptr<detail::Node> find_node(std::string_view name) const;

    struct State;
    std::unique_ptr<State> state_;
    InputFrame* next_input_;
};

}  // namespace loam
