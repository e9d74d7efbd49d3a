#include "console_panel.hpp"

#include "console_skin.hpp"

#include <loam/app/app.hpp>
#include <loam/app/command_registry.hpp>
#include <loam/core/text.hpp>

namespace loam::detail {
namespace {

constexpr float share_of_window = 0.56F;
constexpr float rows_per_notch = 3;

UiOptions unzoomed(Handle<Skin> skin) {
    // A larger window should show more of the log, and not larger letters.
    return {.skin = skin, .least_room = Vec2{1}, .most_room = Vec2{limits::image_side}};
}

std::string side_by_side(std::span<const std::string> words) {
    std::string text;
    for (const std::string& word : words) text.append(text.empty() ? "" : "  ").append(word);
    return text;
}

}  // namespace

ConsolePanel::ConsolePanel(App& app, Scrollback& scrollback)
    : app_(app), scrollback_(scrollback),
      ui_(app.assets(), app.next_input(), app.window(), unzoomed(add_console_skin(app.assets()))),
      log_(scrollback, app.assets()) {
    const Widget window = ui_.root().column();
    sheet_ = window.column({.grow = share_of_window});
    window.stack({.grow = 1 - share_of_window});

    log_area_ = sheet_.stack({.style = "log", .grow = 1});
    log_area_.canvas([this](const Draw& pen, Rect area) { log_.draw(pen.clipped(area)); });

    const Widget line = sheet_.row({.style = "input"});
    line.label(">", {.style = "prompt", .anchor = anchors::left});
    input_ = line.text_field("", {.grow = 1})
                 .on_change([this](const std::string&) { show_hint(); })
                 .on_submit([this](const std::string&) { submit(); });
    badge_ = line.label("", {.style = "badge", .anchor = anchors::right}).one_line();
    hint_ = sheet_.label("", {.style = "hint"}).one_line();
    sheet_.stack({.style = "edge", .height = 2});

    input_.focus();
    show_hint();
    update(0);
}

void ConsolePanel::update(float seconds) {
    const Window* window = app_.window();
    ui_.update(window != nullptr ? Surface{window->pixel_size(), window->scale()}
                                 : Surface{WindowOptions{}.size},
               seconds);
    if (!log_.update(log_area_.area())) return;
    const std::uint64_t below = log_.pager().lines_below();
    badge_.set_visible(below > 0);
    badge_.set_text(ShortText("{} more below (End)", below));
}

void ConsolePanel::draw(const Draw& pen, float seconds) {
    update(seconds);
    ui_.draw(pen);
}

bool ConsolePanel::handle(const DeviceEvent& event) {
    if (const auto* wheel = std::get_if<WheelTurned>(&event)) {
        turn_wheel(wheel->notches.y);
        return true;
    }
    if (const auto* key = std::get_if<KeyChanged>(&event)) {
        if (key->key >= Key::f1 && key->key <= Key::f12) return false;
        if (key->down && press(*key)) return true;
    } else if (const auto* mouse = std::get_if<MouseButtonChanged>(&event)) {
        if (mouse->down && !sheet_.area().contains(mouse->position)) return false;
    } else if (std::holds_alternative<PointerMoved>(event)) {
        ui_.handle(event);
        return false;
    } else if (!std::holds_alternative<TextTyped>(event) &&
               !std::holds_alternative<TextComposed>(event)) {
        return false;
    }
    ui_.handle(event);
    // A click on the log would leave the keyboard with nobody.
    if (!input_.focused()) input_.focus();
    return true;
}

bool ConsolePanel::press(const KeyChanged& key) {
    switch (key.key) {
    case Key::up: set_line(history_.older(input_.text())); return true;
    case Key::down: set_line(history_.newer(input_.text())); return true;
    case Key::tab: complete(); return true;
    case Key::page_up: log_.pager().scroll_pages(-1); return true;
    case Key::page_down: log_.pager().scroll_pages(1); return true;
    case Key::end: log_.pager().scroll_to_end(); return false;  // The caret goes to its end too.
    default: return false;
    }
}

void ConsolePanel::turn_wheel(float notches) {
    rows_owed_ -= notches * rows_per_notch;
    const int rows = static_cast<int>(rows_owed_);
    rows_owed_ -= static_cast<float>(rows);
    log_.pager().scroll(rows);
}

void ConsolePanel::submit() {
    const std::string_view line = trim(input_.text());
    history_.add(line);
    if (!line.empty()) {
        scrollback_.add(line, LogLevel::info, true);
        app_.execute(line);
    }
    log_.pager().scroll_to_end();
    set_line("");
}

void ConsolePanel::complete() {
    const Completion completion = app_.commands().complete(input_.text());
    if (completion.line == input_.text() && !completion.candidates.empty()) {
        scrollback_.add(side_by_side(completion.candidates));
        log_.pager().scroll_to_end();
    }
    set_line(completion.line);
}

void ConsolePanel::set_line(std::string_view line) {
    input_.set_text(line);
    show_hint();
}

void ConsolePanel::show_hint() {
    if (input_.text().empty())
        return hint_.set_text("'help' lists the commands, and Tab completes");
    const Completion completion = app_.commands().complete(input_.text());
    const std::string hint =
        completion.help.empty() ? side_by_side(completion.candidates) : completion.help;
    hint_.set_text(hint.empty() ? "no such command" : hint);
}

}  // namespace loam::detail
