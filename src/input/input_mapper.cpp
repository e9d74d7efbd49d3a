#include "change_queue.hpp"
#include "devices.hpp"

#include <loam/core/text.hpp>
#include <loam/input/input_mapper.hpp>

#include <algorithm>
#include <utility>

namespace loam {
namespace {

// They differ, so that a trigger that rests near one does not chatter.
constexpr float press_level = 0.5F;
constexpr float release_level = 0.4F;

/// What is known of one binding.
struct BindingState {
    float level = 0;  ///< On the devices, now.
    bool down = false;
    float tick_level = 0;  ///< As far as the ticks have got through the queue.
    bool tick_down = false;
    float notches = 0;  ///< Of the wheel, not yet passed on.
};

/// What is known of the pad in one slot.
struct PadSlot {
    std::optional<PadType> type;  ///< Nothing while it is unplugged.
    std::uint64_t last_push = 0;  ///< Counted over all pads.
};

float notches_toward(Wheel direction, Vec2 turn) {
    const std::array amounts{-turn.x, turn.x, turn.y, -turn.y};
    return amounts.at(static_cast<std::size_t>(direction));
}

}  // namespace

struct InputMapper::State {
    Bindings bindings;
    std::array<int, pad_slots> pad_owners{};
    detail::Devices devices;
    std::vector<BindingState> states;
    std::vector<detail::ChangeQueue> queues;
    std::uint32_t event_number = 0;
    std::array<bool, pad_slots> pad_used_last{};
    std::array<PadSlot, pad_slots> pads{};
    std::uint64_t pad_pushes = 0;

    std::optional<Vec2> pointer;
    std::optional<Vec2> tick_pointer;
    TypedText typed;
    std::vector<DroppedFile> dropped;

    [[nodiscard]] float level_of(const Binding& binding) const {
        float level = 0;
        for (const Control control : binding.controls) {
            if (!control.on_pad()) level = std::max(level, devices.level(control));
            for (int slot = 0; control.on_pad() && slot < pad_slots; ++slot)
                if (pad_owners[slot] == binding.player)
                    level = std::max(level, devices.level(control, slot, bindings.dead_zone()));
        }
        return level;
    }

    void set_level(std::size_t index, float level, std::optional<Vec2> click = {}) {
        BindingState& binding_state = states[index];
        binding_state.level = level;
        const bool down = level >= (binding_state.down ? release_level : press_level);
        if (std::exchange(binding_state.down, down) != down)
            queues[bindings.all()[index].player].push({.event = event_number,
                                                       .binding = index,
                                                       .down = down,
                                                       .level = level,
                                                       .click = click});
    }

    void read_devices(std::optional<Vec2> click = {}) {
        require(states.size() == bindings.all().size() && std::ssize(queues) == bindings.players(),
                "these bindings are for other actions; make a new InputMapper for them");
        ++event_number;
        for (std::size_t index = 0; index < states.size(); ++index)
            set_level(index, level_of(bindings.all()[index]), click);
    }

    void note_push(int slot) {
        pad_used_last[pad_owners.at(slot)] = true;
        pads[slot].last_push = ++pad_pushes;
    }

    void turn_wheel(Vec2 turn) {
        for (std::size_t index = 0; index < states.size(); ++index) {
            const Binding& binding = bindings.all()[index];
            BindingState& binding_state = states[index];
            for (const Control control : binding.controls)
                if (control.kind == Control::Kind::wheel)
                    binding_state.notches +=
                        std::max(0.0F, notches_toward(Wheel{control.code}, turn));
            if (binding.part != Part::press) continue;
            for (int taps = static_cast<int>(binding_state.notches); taps > 0; --taps) {
                ++event_number;
                set_level(index, 1);
                read_devices();
            }
            binding_state.notches = glm::fract(binding_state.notches);
        }
    }

    void type(std::string_view text) {
        ++event_number;
        while (!text.empty())
            queues.front().push({.event = event_number, .character = pop_code_point(text)});
    }

    void apply(const detail::Change& change) {
        if (change.click) tick_pointer = change.click;
        if (!change.binding) return append_code_point(typed.text, change.character);
        states[*change.binding].tick_down = change.down;
        states[*change.binding].tick_level = change.level;
    }

    /// Of the axis whose negative half is that binding; the positive half is the next one.
    [[nodiscard]] float lean(std::size_t negative) const {
        const auto level = [&](std::size_t index) {
            const bool behind = queues[bindings.all()[index].player].holds(index);
            return behind ? states[index].tick_level : states[index].level;
        };
        return level(negative + 1) - level(negative);
    }

    float take_notches(std::size_t negative) {
        return std::exchange(states[negative + 1].notches, 0.0F) -
               std::exchange(states[negative].notches, 0.0F);
    }

    void write_actions(InputFrame& frame) {
        for (std::size_t index = 0; index < states.size(); ++index) {
            const auto& [action, part, player, controls] = bindings.all()[index];
            if (part == Part::press && states[index].tick_down) {
                frame.hold(ButtonId{action}, player);
            } else if (part == Part::negative) {
                const float value = lean(index) + take_notches(index);
                if (value != 0) frame.set(AxisId{action}, value, player);
            } else if (part == Part::left) {
                const Vec2 value = move_toward({}, {lean(index), lean(index + 2)}, 1) +
                                   Vec2{take_notches(index), take_notches(index + 2)};
                if (value != Vec2{}) frame.set(Axis2Id{action}, value, player);
            }
        }
    }
};

InputMapper::InputMapper(Bindings bindings) : state_(std::make_unique<State>()) {
    state_->states.resize(bindings.all().size());
    state_->queues.resize(bindings.players());
    for (int slot = 0; slot < pad_slots; ++slot)
        state_->pad_owners[slot] = slot % bindings.players();
    state_->bindings = std::move(bindings);
}

InputMapper::InputMapper(InputMapper&&) noexcept = default;
InputMapper& InputMapper::operator=(InputMapper&&) noexcept = default;
InputMapper::~InputMapper() = default;

Bindings& InputMapper::bindings() {
    return state_->bindings;
}

const Bindings& InputMapper::bindings() const {
    return state_->bindings;
}

void InputMapper::assign_pad(int slot, int player) {
    require(slot >= 0 && slot < pad_slots && player >= 0 && player < bindings().players(),
            "cannot give pad {} of {} to player {} of {}; count both from 0", slot, pad_slots,
            player, bindings().players());
    state_->pad_owners[slot] = player;
}

void InputMapper::handle(const DeviceEvent& event) {
    State& state = *state_;
    note_device(event);
    if (const auto* moved = std::get_if<PointerMoved>(&event)) {
        state.pointer = moved->position;
    } else if (const auto* wheel = std::get_if<WheelTurned>(&event)) {
        state.turn_wheel(wheel->notches);
    } else if (const auto* typed = std::get_if<TextTyped>(&event)) {
        state.type(typed->text);
    } else if (const auto* file = std::get_if<FileDropped>(&event)) {
        state.dropped.push_back({std::string(file->path)});
    } else {
        std::optional<Vec2> click;
        if (const auto* mouse = std::get_if<MouseButtonChanged>(&event))
            click = state.pointer = mouse->position;
        state.devices.apply(event);
        state.read_devices(click);
    }
}

void InputMapper::note_device(const DeviceEvent& event) {
    if (const auto* plug = std::get_if<PadPlugged>(&event))
        state_->pads.at(plug->slot) = plug->connected ? PadSlot{plug->type} : PadSlot{};
    if (!pushed_control(event)) return;
    if (const auto* button = std::get_if<PadButtonChanged>(&event))
        state_->note_push(button->slot);
    else if (const auto* axis = std::get_if<PadAxisMoved>(&event))
        state_->note_push(axis->slot);
    else
        state_->pad_used_last.front() = false;
}

PadType InputMapper::pad_type(int player) const {
    const PadSlot* held = nullptr;
    for (int slot = 0; slot < pad_slots; ++slot) {
        const PadSlot& pad = state_->pads[slot];
        if (!pad.type || state_->pad_owners[slot] != player) continue;
        if (held == nullptr || pad.last_push > held->last_push) held = &pad;
    }
    return held != nullptr ? *held->type : PadType::standard;
}

bool InputMapper::pad_used_last(int player) const {
    return state_->pad_used_last.at(player);
}

void InputMapper::next_tick(InputFrame& frame) {
    State& state = *state_;
    state.read_devices();
    state.tick_pointer = state.pointer;
    state.typed.text.clear();
    for (detail::ChangeQueue& queue : state.queues)
        queue.pop_tick([&](const detail::Change& change) { state.apply(change); });

    state.write_actions(frame);
    if (!state.typed.text.empty()) frame.send(state.typed);
    for (const DroppedFile& file : state.dropped) frame.send(file);
    state.dropped.clear();
}

std::optional<Vec2> InputMapper::pointer() const {
    return state_->tick_pointer;
}

}  // namespace loam
