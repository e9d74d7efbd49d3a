#include "new_prefab.hpp"

#include "asset_source.hpp"
#include "json_text.hpp"
#include "prefab_values.hpp"
#include "subtrees.hpp"

#include <loam/core/text.hpp>
#include <loam/ecs/entity_references.hpp>
#include <loam/ecs/prefab.hpp>

#include <algorithm>
#include <map>

namespace loam::detail {
namespace {

/// The value at that path, with the objects on the way made where they are missing.
Json& reach_in(Json& document, const JsonPath& path) {
    Json* value = &document;
    for (const std::string& step : path) {
        const Json* const item = json_item(*value, step);
        value = item != nullptr ? const_cast<Json*>(item)
                                : &add_json_item(*value, step, {Json::Kind::object});
    }
    return *value;
}

bool holds_packed(const TypeInfo& type) {
    return type.kind == TypeKind::packed ||
           (type.kind == TypeKind::structure &&
            std::ranges::any_of(type.fields,
                                [](const auto& field) { return holds_packed(*field.type); }));
}

/// For values that may have seen play: the fields that the engine's components, and most games',
/// use for it go back to their defaults.
void forget_motion(Any& value) {
    static constexpr std::array<std::string_view, 13> names{
        "bumped",       "ground",        "impact",      "on_ceiling", "on_ground",
        "progress",     "remainder",     "squashed",    "teleports",  "velocity",
        "wall_on_left", "wall_on_right", "drop_through"};
    const TypeInfo& type = *value.type();
    if (type.kind != TypeKind::structure || !type.has_default()) return;
    const Any defaults(type);
    for (const TypeInfo::Field& field : type.fields)
        if (std::ranges::count(names, field.name) > 0)
            field.type->assign(static_cast<std::byte*>(value.value()) + field.offset,
                               find_field(defaults.ref(), field.name).value);
}

class PrefabDraft {
public:
    explicit PrefabDraft(WorldEditor& editor) : editor_(editor), world_(editor.world()) {
        if (const WorldSnapshot* const start = editor.scene_start()) start_.restore(*start);
    }

    ProposedFile draft(const std::vector<Entity>& entities) {
        add_json_item(proposal_.outline, "version", {Json::Kind::number, "1"});
        add_json_item(proposal_.outline, "entities", {Json::Kind::array});
        if (const auto* const first = world_.find<Transform>(entities.front()))
            center_ = first->position;
        for (const Entity entity : entities) add_object(entity);
        Comparison comparison(nullptr, [this](Entity entity) { return id_of(entity); });
        for (const Entity entity : entities) {
            const Name* const name = world_.find<Name>(entity);
            const std::string title =
                name != nullptr ? name->text : format_text("entity {}", entity.index);
            add_components(comparison, entity, entities.size() > 1 ? title + ": " : "");
        }
        proposal_.rows = comparison.take_rows();
        // Children read best after their parent's own components.
        for (const auto& [entity, path] : paths_)
            std::ranges::stable_partition(reach_in(proposal_.outline, path).items,
                                          [](const Json& item) { return item.key != "children"; });
        return std::move(proposal_);
    }

private:
    void add_object(Entity entity) {
        constexpr std::size_t longest_path = 32;  // JSON may only be nested so deep.
        const auto parent = paths_.find(parent_of(world_, entity));
        const bool nests = parent != paths_.end() && parent->second.size() < longest_path;
        JsonPath path = nests ? parent->second : JsonPath{};
        path.emplace_back(nests ? "children" : "entities");
        Json object{Json::Kind::object};
        if (parent != paths_.end() && !nests)
            add_json_item(object, "parent", {Json::Kind::string, *id_of(parent->first)});
        Json& list = reach_in(proposal_.outline, path);
        list.kind = Json::Kind::array;
        path.push_back(std::to_string(list.items.size()));
        list.items.push_back(std::move(object));
        paths_[entity] = std::move(path);
    }

    /// An entity gets its id when something first refers to it.
    std::optional<std::string> id_of(Entity entity) {
        const auto path = paths_.find(entity);
        if (path == paths_.end()) return std::nullopt;
        Json& object = reach_in(proposal_.outline, path->second);
        if (object.find("id") == nullptr)
            object.items.insert(object.items.begin(),
                                {Json::Kind::string, format_text("entity{}", ++ids_), {}, "id"});
        return object.find("id")->text;
    }

    /// As near as can be told to what it was before play.
    ValueSet as_made(Entity entity) {
        const std::optional<Origin> origin = editor_.origin_of(entity);
        if (origin && !start_.alive(entity)) {
            const Result<PrefabValues> prefab =
                open_asset(editor_.app().assets(), origin->file)
                    .and_then([&](const JsonEditor& text) {
                        return PrefabValues::read(text, origin->file);
                    });
            if (prefab && origin->item < prefab->items.size())
                return with_live_references(prefab->items[origin->item].values, entity);
        }
        if (!start_.alive(entity))
            proposal_.note =
                "Some of this was spawned during play, so look through the ticked fields.";
        ValueSet values;
        for (const AnyRef component : (start_.alive(entity) ? start_ : world_).components(entity))
            forget_motion(values.emplace_back(component));
        return values;
    }

    /// A file's references mean nothing in the world, so a field that has one takes the entity's.
    ValueSet with_live_references(ValueSet values, Entity entity) const {
        for (Any& value : values) {
            const AnyRef live = world_.component(entity, *value.type());
            if (live.type == nullptr || live.type->kind != TypeKind::structure) continue;
            for (const TypeInfo::Field& field : live.type->fields) {
                void* const part = static_cast<std::byte*>(value.value()) + field.offset;
                bool refers = false;
                translate_entities(*field.type, part,
                                   [&](Entity other) { return refers = true, other; });
                if (refers) field.type->assign(part, find_field(live, field.name).value);
            }
        }
        return values;
    }

    void add_components(Comparison& comparison, Entity entity, const std::string& prefix) {
        ValueSet made = as_made(entity);
        replay_edits(made, editor_.history().edits_of(entity), world_);
        const JsonPath& path = paths_.at(entity);
        const bool follows =
            follows_parent(world_, entity) && paths_.contains(parent_of(world_, entity));
        for (const TypeInfo* type : types_among({}, {}, world_.components(entity))) {
            if (!belongs_in_prefab(*type) || (type == &type_of<LocalTransform>() && !follows))
                continue;
            Any live(world_.component(entity, *type));
            Any edited = value_among(made, *type);
            if (type == &type_of<Transform>()) place(edited, live, entity, follows);
            if (holds_packed(*type))
                proposal_.note = format_text("A prefab cannot hold all of {}.", type->short_name());

            JsonPath inner = path;
            inner.push_back(key_in_prefab(*type));
            const Any defaults = edited.type() != nullptr ? Any(*type) : Any();
            if (edited.type() != nullptr)
                reach_in(proposal_.outline, inner) = outline_of(defaults, inner.back());
            comparison.add(*type, {defaults, edited, live.ref()}, inner,
                           prefix + std::string(type->short_name()));
        }
        Json tags{Json::Kind::array};
        for (std::string& tag : tags_among(types_among(made, {}, {})))
            tags.items.push_back({Json::Kind::string, std::move(tag)});
        if (!tags.items.empty())
            add_json_item(reach_in(proposal_.outline, path), "tags", std::move(tags));
    }

    /// The layout is what the user sees now, around the first entity.
    void place(Any& edited, Any& live, Entity entity, bool follows) const {
        auto& now = *static_cast<Transform*>(live.value());
        now = follows ? Transform{} : Transform{now.position - center_, now.rotation, now.scale};
        if (edited.type() == nullptr || follows_parent(world_, entity)) edited = live;
        static_cast<Transform*>(edited.value())->position = now.position;
    }

    /// The shortest text that gives the default value.
    static Json outline_of(const Any& defaults, const std::string& key) {
        Json json = write_json(defaults.ref());
        if (json.kind == Json::Kind::object && defaults.type()->kind == TypeKind::structure)
            json.items.clear();
        json.key = key;
        return json;
    }

    WorldEditor& editor_;
    const World& world_;
    World start_;
    Vec2 center_{};
    std::map<Entity, JsonPath> paths_;
    int ids_ = 0;
    ProposedFile proposal_{.file = "", .outline = {Json::Kind::object}};
};

}  // namespace

Result<ProposedFile> propose_new_prefab(WorldEditor& editor) {
    std::vector<Entity> selection = editor.selection();
    if (selection.empty()) return fail("nothing is selected");
    std::ranges::rotate(selection, selection.end() - 1);
    const std::vector<Entity> entities = with_descendants(editor.world(), selection);
    ProposedFile proposal = PrefabDraft(editor).draft(entities);

    const Name* const name = editor.world().find<Name>(entities.front());
    std::string stem = to_lower(name != nullptr ? name->text : "new");
    std::ranges::replace(stem, ' ', '_');
    proposal.file = format_text("prefabs/{}.prefab", stem);
    return proposal;
}

Result<> write_new_prefab(const Assets& assets, ProposedFile& proposal) {
    std::string& file = proposal.file;
    file = trim(file);
    if (file.empty() || file.ends_with('/'))
        return fail("the file needs a name, such as prefabs/crate.prefab");
    if (file_extension(file) != ".prefab") file += ".prefab";

    Json document = proposal.outline;
    for (const Difference& row : proposal.rows) {
        if (!row.chosen) continue;
        Json& value = reach_in(document, row.path);
        value = *row.after;
        value.key = row.path.back();
    }
    const std::string text = print_json(document);
    return Prefab::parse(text, file).and_then([&](const Prefab& /*prefab*/) {
        return create_asset(assets, file, text);
    });
}

}  // namespace loam::detail
