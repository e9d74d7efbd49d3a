#include "system_record.hpp"

#include "phase_order.hpp"
#include "runner.hpp"

#include <magic_enum/magic_enum.hpp>

#include <algorithm>
#include <cmath>

namespace loam {
namespace detail {

Hook::Hook(HookKind kind, Invoke invoke, std::initializer_list<Argument> arguments)
    : kind(kind), invoke(invoke), arguments(arguments) {
    if (kind == HookKind::process && std::ranges::any_of(arguments, &Argument::triggers))
        this->kind = HookKind::reaction;
}

SystemDefinition::SystemDefinition(const TypeKey& key, Any object)
    : key(&key), object(std::move(object)) {}
SystemDefinition::SystemDefinition(SystemDefinition&& other) noexcept = default;
SystemDefinition::~SystemDefinition() = default;

void SystemDefinition::add(Hook hook) {
    hooks.push_back(std::move(hook));
}

std::size_t CommandQueue::fork(std::size_t count) {
    const std::size_t first = used_;
    used_ += count + 1;
    while (buffers_.size() < used_) buffers_.emplace_back();
    return first;
}

bool CommandQueue::apply(World& world) {
    // A command may run its own system by hand. What that queues joins the end of this round.
    if (std::exchange(applying_, true)) return false;
    bool any = false;
    for (std::size_t number = 0; number < used_; ++number) {
        if (buffers_[number].empty()) continue;
        buffers_[number].apply(world);
        any = true;
    }
    used_ = 1;
    applying_ = false;
    return any;
}

System::System(Runner& owner, SystemDefinition definition)
    : runner(owner), key(definition.key), object(std::move(definition.object)),
      hooks(std::move(definition.hooks)),
      name(object.type() != nullptr && object.type()->key == key ? object.type()->name
                                                                 : display_name({key})) {}

bool System::is_called(std::string_view wanted) const {
    const std::string_view full = name;
    return full == wanted ||
           (full.ends_with(wanted) && full.substr(0, full.size() - wanted.size()).ends_with("::"));
}

bool System::has_hook(HookKind kind) const {
    return std::ranges::count(hooks, kind, &Hook::kind) > 0;
}

bool System::resets() const {
    const bool is_struct = object.type() != nullptr && object.type()->key == key;
    return is_struct && (stage == Stage::draw || object.type()->is_transient);
}

std::string display_name(const SystemId& id) {
    if (id.key == nullptr) return id.name;
    constexpr std::string_view wrapper = "loam::detail::FunctionSystem<";
    std::string name = id.key->name();
    return name.starts_with(wrapper) ? name.substr(wrapper.size(), name.size() - wrapper.size() - 1)
                                     : name;
}

std::string_view stage_name(Stage stage) {
    return magic_enum::enum_name(stage);
}

}  // namespace detail

namespace {

detail::System& before_start(detail::System* system) {
    require(!system->runner.started(), "set the options of system '{}' while the scene is set up",
            system->name);
    return *system;
}

}  // namespace

SystemOptions SystemOptions::in(Stage stage) const {
    before_start(system_).stage = stage;
    return *this;
}

SystemOptions SystemOptions::in(SystemPhase phase) const {
    before_start(system_).phase = phase;
    const detail::PhasePlace place = detail::place_of(phase);
    return in(place.stage).order(place.order);
}

SystemOptions SystemOptions::named(std::string_view name) const {
    before_start(system_).name = name;
    return *this;
}

SystemOptions SystemOptions::in_set(std::string_view set) const {
    before_start(system_).sets.emplace_back(set);
    return *this;
}

SystemOptions SystemOptions::order(int order) const {
    before_start(system_).order = order;
    return *this;
}

SystemOptions SystemOptions::before(SystemPhase phase) const {
    before_start(system_).phase_relations.push_back({phase, true});
    return *this;
}

SystemOptions SystemOptions::after(SystemPhase phase) const {
    before_start(system_).phase_relations.push_back({phase, false});
    return *this;
}

SystemOptions SystemOptions::relate(detail::SystemId other, bool runs_before) const {
    before_start(system_).relations.push_back({std::move(other), runs_before});
    return *this;
}

SystemOptions SystemOptions::add_condition(detail::Hook condition) const {
    before_start(system_).hooks.push_back(std::move(condition));
    return *this;
}

SystemOptions SystemOptions::every(double seconds) const {
    require(seconds >= 0.001 && seconds <= 1e9,
            "system '{}' cannot run every {} seconds; the least is 0.001", system_->name, seconds);
    // 0.3F is a little more than 0.3, and would otherwise come a tick late.
    const double ticks = seconds * ticks_per_second;
    const bool whole = std::abs(ticks - std::round(ticks)) < ticks * 2e-7;
    before_start(system_).interval =
        whole ? std::llround(ticks) * detail::microticks_per_tick
              : std::llround(seconds * detail::microticks_per_tick) * ticks_per_second;
    return *this;
}

SystemOptions SystemOptions::parallel() const {
    before_start(system_).parallel = true;
    return *this;
}

SystemOptions SystemOptions::unscaled() const {
    before_start(system_).unscaled = true;
    return *this;
}

SystemOptions SystemOptions::always() const {
    before_start(system_).always = true;
    return *this;
}

SystemOptions SystemOptions::disabled() const {
    before_start(system_).enabled = false;
    return *this;
}

detail::System& SystemHandle::system() const {
    require(system_ != nullptr, "this system was not found; test the SystemHandle before using it");
    return *system_;
}

std::string_view SystemHandle::name() const {
    return system().name;
}

Stage SystemHandle::stage() const {
    return system().stage;
}

const SystemStats& SystemHandle::stats() const {
    return system().stats;
}

AnyRef SystemHandle::object() const {
    return system().object.ref();
}

bool SystemHandle::enabled() const {
    return system().live();
}

void SystemHandle::set_enabled(bool enabled) const {
    system().enabled = enabled;
}

void SystemHandle::remove() const {
    system().runner.remove(system());
}

int SystemHandle::order() const {
    return system().order;
}

void SystemHandle::set_order(int order) const {
    system().runner.set_order(system(), order);
}

Epoch SystemHandle::checkpoint() const {
    const auto process =
        std::ranges::find(system().hooks, detail::HookKind::process, &detail::Hook::kind);
    return process != system().hooks.end() ? process->checkpoint : 0;
}

void SystemHandle::set_checkpoint(Epoch checkpoint) const {
    for (detail::Hook& hook : system().hooks) hook.checkpoint = checkpoint;
}

Result<> SystemHandle::run() const {
    return system().runner.run_by_hand(system());
}

}  // namespace loam
