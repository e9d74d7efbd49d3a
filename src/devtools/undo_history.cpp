#include "undo_history.hpp"

#include "json_text.hpp"
#include "subtrees.hpp"
#include "tuned_files.hpp"

#include <loam/ecs/entity_references.hpp>

#include <algorithm>
#include <ranges>

namespace loam::detail {
namespace {

struct EditSubject {
    std::string label{};  ///< Empty for a command that cannot be undone.
    Entity entity{};
    std::string field{};
};

EditSubject subject_of(AnyRef command) {
    const auto about = [](std::string_view what, std::string_view type) {
        return format_text("{} {}", what, type.substr(type.rfind(':') + 1));
    };
    if (const auto* edit = command.find<SetField>())
        return {about("the change to", edit->type), edit->entity, edit->type + '/' + edit->path};
    if (const auto* edit = command.find<SetData>())
        return {"the change to " + edit->file, {}, edit->file + '/' + edit->path};
    if (const auto* edit = command.find<RestoreField>())
        return {about("the change to", edit->type), edit->entity};
    if (const auto* edit = command.find<AddComponent>())
        return {about("adding", edit->type), edit->entity};
    if (const auto* edit = command.find<RemoveComponent>())
        return {about("removing", edit->type), edit->entity};
    if (const auto* edit = command.find<SwitchEntity>()) return {"the switch", edit->entity};
    if (const auto* edit = command.find<SwitchSystem>()) return {about("switching", edit->name)};
    if (const auto* edit = command.find<SpawnPrefab>()) return {"spawning " + edit->source};
    if (command.find<SpawnCopies>() != nullptr) return {"duplicating"};
    return {command.find<DestroyEntity>() != nullptr ? "deleting" : ""};
}

/// A change to an element of a set or a map can move it, so all of such a list is kept.
std::string_view stable_part_of(AnyRef value, std::string_view path) {
    for (std::size_t end = 0; end < path.size(); end = path.find('.', end + 1)) {
        const TypeInfo* const type = find_field(value, path.substr(0, end)).type;
        if (type != nullptr && type->kind == TypeKind::list && type->contents.data == nullptr)
            return path.substr(0, end);
    }
    return path;
}

bool would_take(AnyRef value, std::string_view path, std::string_view json) {
    return value.type != nullptr && set_field(*value.type, Any(value).value(), path, json);
}

}  // namespace

void UndoHistory::record(AnyRef command) {
    const EditSubject subject = subject_of(command);
    if (subject.label.empty()) return;
    drop_future();
    if (reversing_) return add_reversal(waiting_->back(), command);
    if (in_gesture_ && !done_.empty() && !subject.field.empty()) {
        for (Edit& earlier : done_.back().edits) {
            if (earlier.entity != subject.entity || earlier.field != subject.field) continue;
            earlier.command = Any(command);
            waiting_ = &done_;
            return;
        }
    }
    if (waiting_ != &done_) done_.push_back({.label = subject.label, .tick = target_.tick()});
    waiting_ = &done_;
    in_gesture_ = true;
    add_reversal(done_.back(), command);
    done_.back().edits.push_back({subject.entity, subject.field, Any(command)});
}

void UndoHistory::add_reversal(Step& step, AnyRef command) {
    const auto add = [&](auto reversal) {
        step.reversals.emplace_back(Any::of(std::move(reversal)));
    };
    if (const auto* set = command.find<SetField>()) {
        if (would_take(value_in(world(), set->entity, set->type), set->path, set->json))
            add_past_field(step, set->entity, set->type, set->path);
    } else if (const auto* restore = command.find<RestoreField>()) {
        add_past_field(step, restore->entity, restore->type, restore->path);
    } else if (const auto* adding = command.find<AddComponent>()) {
        add_past_field(step, adding->entity, adding->type, "");
    } else if (const auto* removing = command.find<RemoveComponent>()) {
        add_past_field(step, removing->entity, removing->type, "");
    } else if (const auto* switching = command.find<SwitchEntity>()) {
        // One by one, since a descendant may have been inactive by itself.
        for (const Entity entity : with_descendants(world(), std::array{switching->entity}))
            add_past_field(step, entity, type_of<Inactive>().name, "");
    } else if (const auto* system = command.find<SwitchSystem>()) {
        if (const SystemHandle found = app_.simulation().schedule().find(system->name))
            add(SwitchSystem{system->name, found.enabled()});
    } else if (const auto* change = command.find<SetData>()) {
        add_past_tuning(step, *change);
    } else if (const auto* destroy = command.find<DestroyEntity>()) {
        add_past_entities(step, destroy->entity);
    } else {
        AwaitedSpawn& awaited = awaited_.emplace_back();
        if (const auto* copies = command.find<SpawnCopies>()) {
            for (const SpawnCopies::Copy& copy : copies->copies)
                awaited.originals.push_back(copy.original);
            awaited.revives = copies->replace_originals;
        }
    }
}

void UndoHistory::add_past_field(Step& step, Entity entity, std::string_view type_name,
                                 std::string_view path) {
    const AnyRef value = value_in(world(), entity, type_name);
    const std::string_view kept = stable_part_of(value, path);
    if (const AnyRef part = find_field(value, kept); part.type != nullptr)
        step.reversals.emplace_back(PastField{entity, value.type, std::string(kept), Any(part)});
    else if (path.empty() && world().alive(entity))
        step.reversals.emplace_back(Any::of(RemoveComponent{entity, std::string(type_name)}));
}

void UndoHistory::add_past_tuning(Step& step, const SetData& change) {
    const TunedData tuning = coming_tuning(app_);
    if (change.json.empty()) {
        for (const SetData& dropped : tuning.changes | std::views::reverse)
            if (dropped.file == change.file && is_within(dropped.path, change.path))
                step.reversals.emplace_back(Any::of(dropped));
        return;
    }
    // The value itself, so that it comes back also after the file has been saved.
    const Any value = tuned_value(app_.assets(), tuning, change.file);
    if (!would_take(value.ref(), change.path, change.json)) return;
    const std::string_view kept = stable_part_of(value.ref(), change.path);
    step.reversals.emplace_back(Any::of(SetData{
        change.file, std::string(kept), json_line(write_json(find_field(value.ref(), kept)))}));
}

void UndoHistory::add_past_entities(Step& step, Entity root) {
    if (!world().alive(root)) return;
    const std::vector<Entity> subtree = with_descendants(world(), std::array{root});
    if (std::ranges::count(step.destroyed, root, &PastEntity::entity) > 0) return;
    // Those of its descendants that went first must now come after it.
    if (subtree.size() > 1)
        std::erase_if(step.destroyed, [&](const PastEntity& past) {
            return std::ranges::count(subtree, past.entity) > 0;
        });
    for (const Entity entity : subtree) {
        PastEntity& past = step.destroyed.emplace_back(PastEntity{entity, {}});
        for (const AnyRef component : world().components(entity))
            past.components.emplace_back(component);
    }
}

AnyList UndoHistory::commands_of(const Step& step) const {
    AnyList commands;
    if (!step.destroyed.empty()) {
        SpawnCopies revival{.replace_originals = true};
        for (const PastEntity& past : step.destroyed) {
            AnyList components;
            for (const Any& component : past.components) components.push(today(component).ref());
            revival.add(today(past.entity), {components.begin(), components.end()});
        }
        commands.push(AnyRef::to(revival));
    }
    for (const auto& reversal : step.reversals | std::views::reverse) {
        if (const auto* past = std::get_if<PastField>(&reversal))
            commands.push(AnyRef::to(RestoreField::to(today(past->value).ref(), today(past->entity),
                                                      *past->type, past->path)));
        else
            commands.push(today(std::get<Any>(reversal)).ref());
    }
    return commands;
}

AnyList UndoHistory::reverse(std::vector<Step>& from, std::vector<Step>& to) {
    drop_future();
    if (from.empty()) return {};
    AnyList commands = commands_of(from.back());
    to.push_back({.label = std::move(from.back().label),
                  .edits = std::move(from.back().edits),
                  .tick = target_.tick()});
    from.pop_back();
    for (const AnyRef command : commands) add_reversal(to.back(), command);
    waiting_ = &to;
    in_gesture_ = false;
    reversing_ = true;
    return commands;
}

AnyList UndoHistory::cancel() {
    if (!std::exchange(in_gesture_, false) || done_.empty()) return {};
    AnyList commands = commands_of(done_.back());
    done_.pop_back();
    waiting_ = nullptr;
    return commands;
}

std::vector<SpawnOutcome> UndoHistory::after_tick(std::span<const std::vector<Entity>> spawned) {
    drop_future();
    if (waiting_ == nullptr) return {};
    Step& step = waiting_->back();
    std::vector<SpawnOutcome> outcomes;
    // A tick that ran again has reported earlier commands too.
    spawned = spawned.last(std::min(spawned.size(), awaited_.size()));
    for (std::size_t index = 0; index < spawned.size(); ++index) {
        const auto& [originals, revives] = awaited_[index];
        const std::vector<Entity>& entities = spawned[index];
        for (const Entity root : roots_among(app_.simulation().world(), entities))
            step.reversals.emplace_back(Any::of(DestroyEntity{root}));
        for (std::size_t place = 0; revives && place < entities.size(); ++place)
            revivals_.push_back({step.tick, originals[place], entities[place]});
        if (!entities.empty()) outcomes.push_back({entities, originals});
    }
    if (step.reversals.empty() && step.destroyed.empty()) {
        waiting_->pop_back();
        in_gesture_ = false;
    } else if (!reversing_) {
        undone_.clear();
    }
    awaited_.clear();
    waiting_ = nullptr;
    reversing_ = false;
    return outcomes;
}

void UndoHistory::drop_future() {
    const std::optional<std::uint64_t> present = std::exchange(sought_, std::nullopt);
    if (!present) return;
    // What is waiting belongs to the next tick, wherever that now is.
    if (waiting_ != nullptr) waiting_->back().tick = *present;
    const auto is_later = [&](const auto& each) { return each.tick > *present; };
    std::erase_if(done_, is_later);
    std::erase_if(undone_, is_later);
    std::erase_if(revivals_, is_later);
    if (waiting_ != nullptr) ++waiting_->back().tick;
}

void UndoHistory::forget_scene() {
    const auto is_of_scene = [](const Step& step) {
        return step.edits.front().command.ref().find<SetData>() == nullptr;
    };
    if (waiting_ != nullptr) return clear();
    std::erase_if(done_, is_of_scene);
    std::erase_if(undone_, is_of_scene);
    revivals_.clear();
    in_gesture_ = false;
}

void UndoHistory::forget_field(Entity entity, std::string_view type_name, std::string_view path) {
    const auto type_called = [&](std::string_view name) {
        return find_type(name, world().types()).value_or(nullptr);
    };
    for (Step& step : done_)
        std::erase_if(step.edits, [&](const Edit& edit) {
            const auto* const set = edit.command.ref().find<SetField>();
            return set != nullptr && today(set->entity) == entity && is_within(set->path, path) &&
                   type_called(set->type) == type_called(type_name);
        });
    std::erase_if(done_, [](const Step& step) { return step.edits.empty(); });
}

void UndoHistory::clear() {
    done_.clear();
    undone_.clear();
    revivals_.clear();
    awaited_.clear();
    waiting_ = nullptr;
    in_gesture_ = reversing_ = false;
}

std::string_view UndoHistory::next_undo() const {
    return done_.empty() ? std::string_view() : done_.back().label;
}

std::string_view UndoHistory::next_redo() const {
    return undone_.empty() ? std::string_view() : undone_.back().label;
}

AnyList UndoHistory::edits_of(Entity entity) const {
    AnyList commands;
    for (const Step& step : done_)
        for (const Edit& edit : step.edits)
            if (today(edit.entity) == entity && step.tick <= sought_.value_or(step.tick))
                commands.push(edit.command.ref());
    return commands;
}

Entity UndoHistory::today(Entity entity) const {
    for (const Revival& revival : revivals_)
        if (revival.before == entity) entity = revival.after;
    return entity;
}

Any UndoHistory::today(Any value) const {
    translate_entities(*value.type(), value.value(), [&](Entity entity) { return today(entity); });
    return value;
}

}  // namespace loam::detail
