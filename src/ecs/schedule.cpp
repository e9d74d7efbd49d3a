#include "schedule_state.hpp"
#include "system_hash.hpp"

#include <loam/ecs/detail/version_1.hpp>

#include <algorithm>

namespace loam {

ScheduleSnapshot::ScheduleSnapshot() : data_(std::make_unique<BinaryWriter>()) {}
ScheduleSnapshot::ScheduleSnapshot(ScheduleSnapshot&& other) noexcept = default;
ScheduleSnapshot& ScheduleSnapshot::operator=(ScheduleSnapshot&& other) noexcept = default;
ScheduleSnapshot::~ScheduleSnapshot() = default;

std::size_t ScheduleSnapshot::size_bytes() const {
    return data_->bytes().size();
}

std::size_t ScheduleSnapshot::heap_bytes() const {
    return detail::heap_block(sizeof *data_) + data_->heap_bytes();
}

Schedule::Schedule(World& world, const ScheduleOptions& options)
    : runner_(std::make_unique<detail::Runner>(world, options, *this)) {}

Schedule::~Schedule() = default;

SystemOptions Schedule::add(detail::SystemDefinition definition) {
    return SystemOptions(runner_->add(std::move(definition)));
}

Result<> Schedule::start() {
    return runner_->start();
}

Result<> Schedule::step(Clocks clocks) {
    return runner_->step(clocks);
}

Result<> Schedule::run(Stage stage) {
    return runner_->run_outside_tick(stage);
}

Result<> Schedule::stop() {
    return runner_->stop();
}

bool Schedule::has_dropped_events() const {
    return runner_->readers().any_dropped();
}

Result<> Schedule::check_singles(Entity entity) const {
    const auto is_crowded = [&](const detail::Argument& argument) {
        const detail::QueryView view{.query = argument.query};
        return argument.kind == detail::ArgumentKind::single && argument.query != nullptr &&
               !argument.query->detects_changes() && view.contains(entity) &&
               view.count_up_to(2) > 1;
    };
    for (const detail::System& system : runner_->systems())
        for (const detail::Hook& hook : system.hooks)
            if (system.live() && std::ranges::any_of(hook.arguments, is_crowded))
                return fail("system '{}' takes a Single, so there can be only one such entity",
                            system.name);
    return {};
}

SystemHandle Schedule::find_system(const TypeKey* key, std::string_view name) const {
    detail::System* found = nullptr;
    for (detail::System& system : runner_->systems()) {
        if (system.removed || !(key != nullptr ? system.key == key : system.is_called(name)))
            continue;
        if (found == nullptr || system.name == name) found = &system;
    }
    // A replay may switch a system by the name that it had then.
    const std::string_view today = detail::Version1::name_today(name);
    return found == nullptr && today != name ? find_system(key, today) : SystemHandle(found);
}

std::vector<SystemHandle> Schedule::systems() const {
    std::vector<SystemHandle> handles;
    for (detail::System* system : runner_->plan().order)
        if (!system->removed) handles.emplace_back(system);
    return handles;
}

void Schedule::reset_stats() {
    for (detail::System& system : runner_->systems()) system.stats = {};
}

std::string Schedule::to_text() const {
    return runner_->plan().to_text();
}

std::string Schedule::to_graphviz() const {
    return runner_->plan().to_graphviz();
}

void Schedule::snapshot(ScheduleSnapshot& into) const {
    into.data_->clear();
    detail::write_systems(runner_->systems(), detail::StateWriter(*into.data_));
}

Result<> Schedule::restore(const ScheduleSnapshot& from, bool keep_draw_systems) {
    BinaryReader reader(from.data_->bytes());
    const auto read_type = [&](const TypeInfo& current) {
        if (reader.read<std::uint64_t>() != current.id)
            reader.reject("the scene's function added other systems than it did the first time");
        return &current;
    };
    return runner_
        ->resume([&] { detail::read_systems(*runner_, reader, read_type); }, keep_draw_systems)
        .and_then([&] { return reader.status("snapshot"); });
}

std::uint64_t Schedule::hash() const {
    // A chain, so that it matters which system holds which values.
    std::uint64_t chain = 0;
    for (const detail::System& system : runner_->systems())
        if (const std::optional<std::uint64_t> hash = hash_system(system, runner_->store()))
            chain = hash_bytes(std::as_bytes(std::span(&*hash, 1)), chain);
    return chain;
}

void Schedule::each_part(detail::PartVisitor visit) const {
    for (const detail::System& system : runner_->systems())
        if (const std::optional<std::uint64_t> hash = hash_system(system, runner_->store()))
            visit({"the system " + system.name}, *hash);
}

void Schedule::each_value(detail::ValueVisitor visit) const {
    for (const detail::System& system : runner_->systems())
        if (detail::is_simulated(system.stage) && system.object.type() != nullptr)
            visit({"system's field", system.name, system.object.type(), system.object.value()});
}

void Schedule::write(ArchiveWriter& writer) const {
    detail::write_systems(runner_->systems(), detail::StateWriter(writer));
}

Result<> Schedule::read(ArchiveReader& reader) {
    const auto read_type = [&](const TypeInfo& /*current*/) { return reader.read_stored_type(); };
    return runner_->resume([&] { detail::read_systems(*runner_, reader, read_type); });
}

}  // namespace loam
