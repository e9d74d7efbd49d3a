#include "navigator.hpp"
#include "pointer_router.hpp"

#include <loam/input/bindings.hpp>
#include <loam/ui/ui.hpp>

#include <algorithm>

namespace loam {
namespace {

bool is_user_input(const DeviceEvent& event) {
    return !std::holds_alternative<FocusChanged>(event) &&
           !std::holds_alternative<PadPlugged>(event) &&
           !std::holds_alternative<FileDropped>(event) &&
           !std::holds_alternative<ContextReplaced>(event) &&
           !std::holds_alternative<CloseRequested>(event);
}

detail::ScreenLayer& layer_of(detail::Node& dialog) {
    return detail::as<detail::ScreenLayer>(*dialog.parent);
}

/// Whether the event is a press of the dialog's `cancel_with` action that nothing else has `used`.
bool cancels(const detail::ScreenLayer& layer, const DeviceEvent& event, bool used) {
    const std::optional<Control> control = pushed_control(event);
    if (!control || !layer.is_cancel_control) return false;
    // Widgets swallow the mouse's other buttons, but do nothing with them.
    const bool is_idle_click =
        std::holds_alternative<MouseButtonChanged>(event) && control != MouseButton::left;
    return (!used || is_idle_click) && layer.is_cancel_control(*control);
}

}  // namespace

struct Ui::State {
    State(const Assets& assets, InputFrame& next_input, Window* window, const UiOptions& options)
        : tree(assets, next_input, window, options) {}

    detail::WidgetTree tree;
    detail::PointerRouter pointer{tree};
    detail::Navigator navigator{tree};
    bool is_new = true;
};

Ui::Ui(const Assets& assets, InputFrame& next_input, Window* window, const UiOptions& options)
    : state_(std::make_unique<State>(assets, next_input, window, options)),
      next_input_(&next_input) {}

Ui::~Ui() = default;

Widget Ui::root() {
    return Widget(state_->tree.root().weak_from_this());
}

Dialog Ui::dialog(WidgetOptions options) {
    options.anchor = options.anchor.value_or(anchors::center);
    const detail::Flow flow{detail::Flow::Kind::column};
    return Dialog(
        state_->tree.open_layer("scrim").add(std::move(options), "dialog", flow).weak_from_this());
}

void Ui::dialog_while(bool open, std::string_view name, WidgetOptions options,
                      FunctionRef<void(const Dialog&)> build) {
    require(!name.empty(), "dialog_while knows its dialog by name, so give it one");
    // Each layer over the root holds one dialog or popup. Other widgets may have the same name.
    for (const auto& layer : state_->tree.all().children().subspan(1))
        if (layer->children().front()->options.name == name) {
            if (!open) layer->remove();
            return;
        }
    if (!open) return;
    options.name = name;
    const Dialog opened = dialog(std::move(options));
    state_->tree.front().follows_state = true;
    build(opened);
}

Dialog Ui::confirm(const Question& question, std::function<void()> agreed) {
    const Dialog asking = dialog({.name = "question", .width = 380, .gap = 12});
    asking.label(question.heading, {.name = "question heading", .style = "heading"});
    if (!question.text.empty()) asking.scroll().label(question.text, {.name = "question text"});
    const Widget buttons = asking.row({.justify = 1});
    buttons.button(question.no, {.name = "no"}).on_click([asking] { asking.close(); });
    if (question.yes.empty()) return asking;
    buttons.button(question.yes, {.name = "yes", .style = "primary"})
        .on_click([asking, then = std::move(agreed)] {
            asking.close();
            then();
        });
    return asking;
}

std::weak_ptr<detail::Node> Ui::find_node(std::string_view name) const {
    detail::Node* const found =
        state_->tree.all().find([&](detail::Node& node) { return node.options.name == name; });
    return found != nullptr && !name.empty() ? found->weak_from_this()
                                             : std::weak_ptr<detail::Node>{};
}

void Ui::on_cancel(std::function<void()> callback) {
    state_->tree.root().on_cancel = std::move(callback);
}

void Ui::set_skin(Handle<Skin> skin) {
    state_->tree.options.skin = skin;
}

bool Ui::touched_last() const {
    return state_->pointer.touched_last();
}

void Ui::clear() {
    state_->tree.clear();
    state_->is_new = true;
}

bool Ui::is_new() const {
    return state_->is_new;
}

bool Ui::handle(const DeviceEvent& event) {
    auto& [tree, pointer, navigator, is_new] = *state_;
    tree.settle();
    if (pointer.is_stray_press(event)) return true;
    // A copy, since it may close the dialog that holds it.
    if (const auto filter = tree.front().on_event; filter && filter(event)) return true;
    tree.settle();

    const bool modal = tree.is_modal() && is_user_input(event);
    const bool used = pointer.handle(event) || navigator.handle(event);
    if (cancels(tree.front(), event, used)) tree.cancel();
    tree.make_calls();
    return used || modal;
}

void Ui::update(Surface window, float seconds) {
    auto& [tree, pointer, navigator, is_new] = *state_;
    is_new = false;
    tree.now += seconds;
    tree.frame_seconds = seconds;
    tree.follow(window);
    tree.settle();
    navigator.update();
    tree.make_calls();
    tree.settle();
    pointer.update();
    tree.settle();
}

void Ui::draw(const Draw& pen) {
    state_->tree.settle();
    state_->tree.paint(pen);
}

UiFeedback Ui::take_feedback() {
    return state_->tree.take_feedback();
}

std::optional<Rect> Ui::caret() const {
    state_->tree.settle();
    const detail::Node* focused = state_->tree.focused();
    return focused != nullptr ? focused->caret() : std::nullopt;
}

std::uint64_t Ui::layouts() const {
    return state_->tree.layouts();
}

void Dialog::close() const {
    if (*this) remove();
}

Dialog Dialog::on_cancel(std::function<void()> callback) const {
    layer_of(node()).on_cancel = std::move(callback);
    return *this;
}

Dialog Dialog::cancel_with(const Bindings& bindings, const Action& action) const {
    // It looks at each press, since the settings page may rebind the action while this is open.
    layer_of(node()).is_cancel_control = [&bindings, action](Control control) {
        return std::ranges::any_of(bindings.all(), [&](const Binding& binding) {
            return binding.action == action.name() &&
                   std::ranges::count(binding.controls, control) > 0;
        });
    };
    return *this;
}

Dialog Dialog::on_event(std::function<bool(const DeviceEvent&)> filter) const {
    layer_of(node()).on_event = std::move(filter);
    return *this;
}

}  // namespace loam
