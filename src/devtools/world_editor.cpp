#include "world_editor.hpp"

#include "imgui_text.hpp"
#include "imgui_theme.hpp"
#include "subtrees.hpp"

#include <loam/core/log.hpp>

#include <algorithm>
#include <ranges>
#include <set>

namespace loam::detail {

Entity WorldEditor::selected() const {
    if (selected_in_scene_ == app_.simulation().scenes().count())
        for (const Entity entity : selection_ | std::views::reverse)
            if (world().alive(entity)) return entity;
    return {};
}

std::vector<Entity> WorldEditor::selection() const {
    std::vector<Entity> living = selected() ? selection_ : std::vector<Entity>{};
    std::erase_if(living, [&](Entity entity) { return !world().alive(entity); });
    return living;
}

void WorldEditor::select(std::vector<Entity> entities) {
    // Of one that is named twice, the later place counts.
    std::set<Entity> seen;
    selection_.clear();
    for (const Entity entity : entities | std::views::reverse)
        if (seen.insert(entity).second) selection_.push_back(entity);
    std::ranges::reverse(selection_);
    selected_in_scene_ = app_.simulation().scenes().count();
}

void WorldEditor::toggle(Entity entity) {
    std::vector<Entity> entities = selection();
    if (std::erase(entities, entity) == 0) entities.push_back(entity);
    select(std::move(entities));
}

void WorldEditor::send(AnyRef command) {
    if (!can_edit()) return tell("A replay cannot be edited.");
    if (app_.simulation().started()) {
        notice_scene();
        history_.record(command);
    }
    deliver(command);
}

void WorldEditor::deliver(const AnyList& commands) {
    for (const AnyRef command : commands) deliver(command);
}

void WorldEditor::deliver(AnyRef command) {
    // The entity will be gone by the time that an undo makes its copy.
    if (const auto* destroy = command.find<DestroyEntity>())
        for (const Entity entity : with_descendants(world(), std::array{destroy->entity}))
            if (const std::optional<Origin> origin = origin_of(entity))
                inherited_origins_[entity] = *origin;

    if (app_.simulation().started()) tuned_fields_.note(command);
    InputFrame& frame = app_.next_input();
    frame.commands.push(command);
    TickPacer& pacer = app_.pacer();
    const bool halted = pacer.paused() || pacer.speed() == 0;
    if (!halted || std::ranges::any_of(frame.commands, &AnyRef::find<StandStill>)) return;
    frame.send(StandStill{.place_children = true});
    pacer.step();
}

void WorldEditor::destroy_selection() {
    for (const Entity root : roots_among(world(), selection())) edit(DestroyEntity{root});
}

void WorldEditor::duplicate_selection() {
    SpawnCopies command;
    for (const Entity entity : with_descendants(world(), selection()))
        command.add(entity, target_.world_of(entity).components(entity));
    if (command.copies.empty()) return;
    tell("Duplicated. Drag the copy to where it belongs.");
    edit(command);
}

void WorldEditor::undo() {
    if (!history_.next_undo().empty()) tell(format_text("Undid {}.", history_.next_undo()));
    deliver(history_.undo());
}

void WorldEditor::redo() {
    if (!history_.next_redo().empty()) tell(format_text("Redid {}.", history_.next_redo()));
    deliver(history_.redo());
}

std::optional<Origin> WorldEditor::origin_of(Entity entity) const {
    if (const std::optional<PrefabOrigin> origin = world().prefab_of(entity))
        return Origin{std::string(app_.assets().relative(origin->source)), origin->item};
    const auto inherited = inherited_origins_.find(entity);
    return inherited != inherited_origins_.end() ? std::optional(inherited->second) : std::nullopt;
}

void WorldEditor::spawned(std::span<const Entity> entities) {
    if (history_.busy()) spawned_.emplace_back(entities.begin(), entities.end());
}

void WorldEditor::skipped(const Error& reason) {
    if (history_.busy()) complain({"That was not done: " + reason.message});
}

WorldEditor::Note WorldEditor::to_note() const {
    Note note{scene_, history_.to_note(), tuned_fields_.fields()};
    for (const auto& [entity, origin] : inherited_origins_) note.copies.push_back({entity, origin});
    return note;
}

void WorldEditor::read_note(Note note) {
    scene_ = app_.simulation().scenes().count();
    history_.read_note(note.history);
    if (note.scene != scene_) return history_.forget_scene();
    for (Note::Copy& copy : note.copies) inherited_origins_[copy.entity] = std::move(copy.origin);
    for (const RestoreField& command : tuned_fields_.take_over(std::move(note.tuned))) {
        tell(format_text("{} takes its new value from the code.",
                         field_label(command.type, command.path)));
        log_info("{}", notice_);
        history_.forget_field(command.entity, command.type, command.path);
        deliver(AnyRef::to(command));
    }
}

void WorldEditor::follow_loop(bool open) {
    if (!open) return target_.forget_loop();
    // A drag goes by the values that it began with.
    if (!history_.in_gesture() && !history_.busy()) target_.follow_loop();
}

void WorldEditor::after_tick() {
    tuned_fields_.after_tick();
    for (const SpawnOutcome& outcome : history_.after_tick(std::exchange(spawned_, {}))) {
        for (std::size_t index = 0; index < outcome.originals.size(); ++index)
            if (const std::optional<Origin> origin = origin_of(outcome.originals[index]))
                inherited_origins_[outcome.entities[index]] = *origin;
        select(roots_among(world(), outcome.entities));
    }
    notice_scene();
    if (can_edit())
        for (const SetData& command : tuning_watch_.outdated(world(), app_.assets()))
            deliver(AnyRef::to(command));
}

void WorldEditor::after_load() {
    history_.clear();
    tuned_fields_.clear();
    target_.forget_loop();
    inherited_origins_.clear();
    scene_ = app_.simulation().scenes().count();
    scene_start_.reset();
}

void WorldEditor::after_seek() {
    if (scene_ != app_.simulation().scenes().count()) return after_load();
    history_.after_seek();
}

void WorldEditor::notice_scene() {
    const std::uint64_t scene = app_.simulation().scenes().count();
    if (std::exchange(scene_, scene) == scene) return;
    history_.forget_scene();
    tuned_fields_.clear();
    inherited_origins_.clear();
    if (app_.window() != nullptr) world().snapshot(scene_start_.emplace());
}

void WorldEditor::tell(std::string text) {
    notice_ = std::move(text);
    notice_is_trouble_ = false;
    notice_seconds_ = 3;
}

void WorldEditor::complain(const Error& error) {
    notice_ = error.message;
    notice_is_trouble_ = true;
    notice_seconds_ = 10;
}

void WorldEditor::show_notice() {
    if (notice_seconds_ <= 0) return;
    notice_seconds_ -= ImGui::GetIO().DeltaTime;
    const float room = ImGui::GetIO().DisplaySize.x;
    ImGui::SetNextWindowPos({room / 3, 8}, ImGuiCond_Always, {0.5F, 0});
    ImGui::Begin("##notice", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize |
                     ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing |
                     ImGuiWindowFlags_Tooltip);
    ImGui::PushTextWrapPos(room / 2);
    notice_is_trouble_ ? show_trouble(notice_) : show_text(notice_);
    ImGui::PopTextWrapPos();
    ImGui::End();
}

}  // namespace loam::detail
