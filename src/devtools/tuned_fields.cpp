#include "tuned_fields.hpp"

#include "json_text.hpp"

#include <loam/core/log.hpp>
#include <loam/ecs/detail/merge_values.hpp>
#include <loam/ecs/entity_references.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

/// The start of the path that a merge takes as one field, as it does a Vec2 or a list.
std::string_view merged_part_of(AnyRef value, std::string_view path) {
    for (std::size_t end = path.find('.'); end < path.size(); end = path.find('.', end + 1)) {
        const TypeInfo* const type = find_field(value, path.substr(0, end)).type;
        if (type == nullptr || type->kind != TypeKind::structure || is_indivisible(*type))
            return path.substr(0, end);
    }
    return path;
}

/// A prefab's references mean nothing in a world, and a baseline lacks the cells of grids.
bool can_be_given(AnyRef part) {
    if (part.type == nullptr || part.type->kind == TypeKind::packed || part.type->holds_stores)
        return false;
    bool refers = false;
    translate_entities(*part.type, Any(part).value(), [&](Entity entity) {
        refers = refers || entity != Entity{};
        return entity;
    });
    return !refers;
}

std::string text_of_field(AnyRef value, std::string_view path) {
    const AnyRef part = find_field(value, path);
    return can_be_given(part) ? json_line(write_json(part)) : std::string();
}

}  // namespace

std::string field_label(std::string_view type, std::string_view path) {
    return format_text("{}.{}", type.substr(type.rfind(':') + 1), path);
}

Any TunedFields::given_value(Entity entity, std::string_view type_name) const {
    const Simulation& simulation = app_.simulation();
    const Result<const TypeInfo*> type = find_type(type_name, simulation.world().types());
    return type ? simulation.given_value(entity, **type) : Any();
}

std::string TunedFields::present_value(const TunedField& field) const {
    return text_of_field(value_in(app_.simulation().world(), field.entity, field.type), field.path);
}

void TunedFields::note(AnyRef command) {
    if (const auto* const set = command.find<SetField>()) note(set->entity, set->type, set->path);
    if (const auto* const restore = command.find<RestoreField>())
        note(restore->entity, restore->type, restore->path);
}

void TunedFields::note(Entity entity, std::string_view type_name, std::string_view path) {
    const Any given = path.empty() ? Any() : given_value(entity, type_name);
    if (given.type() == nullptr) return;
    TunedField edited{entity, given.type()->name, std::string(merged_part_of(given.ref(), path))};
    const auto known = std::ranges::find_if(fields_, [&](const TunedField& field) {
        return field.entity == entity && field.type == edited.type && field.path == edited.path;
    });
    TunedField& field = known != fields_.end() ? *known : fields_.emplace_back(std::move(edited));
    field.tick = target_.tick();
    field.due = true;
}

// Only now, so that an edit whose tick crashes is sent again by the next build.
void TunedFields::after_tick() {
    for (TunedField& field : fields_) {
        if (!std::exchange(field.due, false)) continue;
        field.given = text_of_field(given_value(field.entity, field.type).ref(), field.path);
        field.value = present_value(field);
    }
}

std::vector<RestoreField> TunedFields::take_over(std::vector<TunedField> earlier) {
    const Loop* const loop = app_.loop();
    std::vector<RestoreField> commands;
    fields_.clear();
    for (TunedField& field : earlier) {
        const Any whole = given_value(field.entity, field.type);
        const std::string given = text_of_field(whole.ref(), field.path);
        const std::string present = present_value(field);
        const bool repeats =
            loop != nullptr && loop->first < field.tick && field.tick <= loop->last;
        if (field.given.empty() || given.empty() || (present.empty() && !repeats)) continue;

        if (given == field.given || given == field.value) {
            field.given = given;
        } else if (repeats || present == field.value) {
            commands.push_back(RestoreField::to(find_field(whole.ref(), field.path), field.entity,
                                                *whole.type(), field.path));
        } else {
            if (present != given)
                log_warning("{} stays {} although the code now gives {}, since play has changed it",
                            field_label(field.type, field.path), present, given);
            continue;
        }
        field.due = false;
        fields_.push_back(std::move(field));
    }
    return commands;
}

}  // namespace loam::detail
