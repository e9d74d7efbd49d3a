#include "write_back.hpp"

#include "asset_source.hpp"
#include "prefab_values.hpp"
#include "subtrees.hpp"

#include <algorithm>
#include <map>

namespace loam::detail {
namespace {

using PrefabItem = PrefabValues::Item;

Result<JsonEditor> open_for_writing(const Assets& assets, const std::string& file) {
    return check_asset_writable(assets, file).and_then([&] { return open_asset(assets, file); });
}

/// By the key that the file uses for it, if it has one.
JsonPath path_of_value(const JsonEditor& text, const PrefabItem& item, const TypeInfo& type) {
    JsonPath path = item.path;
    std::string key = key_in_prefab(type);
    for (const Json& value : text.find(item.path)->items)
        if (find_type(value.key).value_or(nullptr) == &type) key = value.key;
    path.push_back(std::move(key));
    return path;
}

std::function<std::optional<std::string>(Entity)>
ids_in(const PrefabValues& prefab, const WorldEditor& editor, const std::string& file) {
    return [&](Entity entity) -> std::optional<std::string> {
        const PrefabItem* item = prefab.item_of(entity);
        const std::optional<Origin> origin = editor.origin_of(entity);
        if (origin && origin->file == file && origin->item < prefab.items.size())
            item = &prefab.items[origin->item];
        return item != nullptr && !item->id.empty() ? std::optional(item->id) : std::nullopt;
    };
}

/// Whether that item is still the one that the entity came from, as far as one can tell.
bool fits_best(const PrefabValues& prefab, std::size_t place, const World& world, Entity entity) {
    const auto misfit = [&](const PrefabItem& item) {
        return std::ranges::count_if(item.values, [&](const Any& value) {
            const AnyRef own = world.component(entity, *value.type());
            const Name* const name = value.ref().find<Name>();
            return own.type == nullptr || (name != nullptr && name->text != own.find<Name>()->text);
        });
    };
    const auto likeness = [&](const PrefabItem& item) {
        return std::ssize(item.values) - 2 * misfit(item);
    };
    return place < prefab.items.size() &&
           (misfit(prefab.items[place]) == 0 ||
            std::ranges::none_of(
                prefab.items,
                [&](const PrefabItem& other) {
                    return misfit(other) == 0 && likeness(other) > likeness(prefab.items[place]) &&
                           likeness(other) > 1;
                }));
}

void compare_tags(Comparison& comparison, const JsonEditor& text, const PrefabItem& item,
                  const ValueSet& edited, std::span<const AnyRef> live, const std::string& prefix) {
    using Tags = std::vector<std::string>;
    JsonPath path = item.path;
    path.emplace_back("tags");
    Tags in_file;
    if (const Json* const list = text.find(path))
        for (const Json& tag : list->items) in_file.push_back(tag.text);
    const auto in_file_order = [&](Tags tags) {
        std::ranges::stable_sort(
            tags, {}, [&](const std::string& tag) { return std::ranges::find(in_file, tag); });
        return tags;
    };
    const Tags edited_tags = in_file_order(tags_among(types_among(edited, {}, {})));
    const Tags live_tags = in_file_order(tags_among(types_among({}, {}, live)));
    const TypeInfo& type = type_slot<Tags>.get();
    comparison.add(type, {Any({&type, &in_file}), Any({&type, &edited_tags}), {&type, &live_tags}},
                   path, prefix + "tags");
}

void compare_entity(Comparison& comparison, WorldEditor& editor, const JsonEditor& text,
                    const PrefabItem& item, Entity entity, const std::string& prefix) {
    const World& world = editor.world();
    const std::vector<AnyRef> live = world.components(entity);
    const AnyList edits = editor.history().edits_of(entity);
    ValueSet edited = item.values;
    replay_edits(edited, edits, world);
    const auto was_added = [&](const TypeInfo& type) {
        return type.is_marker || std::ranges::any_of(edits, [&](AnyRef edit) {
                   const auto* const adding = edit.find<AddComponent>();
                   return adding != nullptr &&
                          find_type(adding->type, world.types()).value_or(nullptr) == &type;
               });
    };

    for (const TypeInfo* type : types_among(item.values, edited, live)) {
        const bool is_transform = type == &type_of<Transform>();
        if (!belongs_in_prefab(*type) || (is_transform && follows_parent(world, entity))) continue;
        Versions versions{value_among(item.values, *type), value_among(edited, *type),
                          world.component(entity, *type)};
        if (is_transform && versions.live.type != nullptr) {
            // Where this one stands says nothing of the prefab, even if the user has put it there.
            if (versions.in_file.type() == nullptr) versions.in_file = Any(*type);
            if (versions.edited.type() == nullptr) versions.edited = Any(*type);
            static_cast<Transform*>(versions.edited.value())->position =
                versions.in_file.ref().find<Transform>()->position;
        } else if (versions.in_file.type() == nullptr && !was_added(*type)) {
            versions.edited = {};  // The game gave it this one, and one field of it is no use.
        }
        comparison.add(*type, versions, path_of_value(text, item, *type),
                       prefix + std::string(type->short_name()));
    }
    compare_tags(comparison, text, item, edited, live, prefix);
}

}  // namespace

Result<ProposedFile> propose_write_back(WorldEditor& editor, Entity entity) {
    const std::optional<Origin> origin = editor.origin_of(entity);
    if (!origin) return fail("entity {} did not come from a prefab", entity.index);
    const std::string& file = origin->file;
    Result<JsonEditor> text = open_for_writing(editor.app().assets(), file);
    const Result<PrefabValues> prefab =
        text.and_then([&](const JsonEditor& opened) { return PrefabValues::read(opened, file); });
    if (!prefab) return fail(prefab.error());

    std::map<std::size_t, Entity> members;
    for (const Entity member : with_descendants(editor.world(), std::array{entity}))
        if (const std::optional<Origin> own = editor.origin_of(member); own && own->file == file)
            members.emplace(own->item, member);
    Comparison comparison(&*text, ids_in(*prefab, editor, file));
    for (const auto& [place, member] : members) {
        if (!fits_best(*prefab, place, editor.world(), member))
            return fail("{}: its entities have changed since this one was spawned; spawn it again",
                        file);
        const Name* const name = editor.world().find<Name>(member);
        const std::string& id = prefab->items[place].id;
        const std::string title = name != nullptr ? name->text
                                  : !id.empty()   ? id
                                                  : format_text("entity {}", place + 1);
        compare_entity(comparison, editor, *text, prefab->items[place], member,
                       member == entity ? "" : title + ": ");
    }
    return ProposedFile{file, comparison.take_rows(), std::move(*text)};
}

Result<ProposedFile> propose_resource(WorldEditor& editor, const TypeInfo& type,
                                      const std::string& file) {
    const std::vector<AnyRef> resources = editor.world().resources();
    const auto live = std::ranges::find(resources, &type, &AnyRef::type);
    if (live == resources.end()) return fail("there is no resource {}", type.name);
    Result<JsonEditor> text = open_for_writing(editor.app().assets(), file);
    if (!text) return fail(text.error());

    const bool is_data = file_extension(file) != ".prefab";
    Result<PrefabValues> prefab = is_data ? PrefabValues{} : PrefabValues::read(*text, file);
    if (!prefab) return fail(prefab.error());
    ValueSet& values = prefab->resources.values;
    if (is_data)
        if (const Result<> read =
                read_json(*text->find({}), file, type, values.emplace_back(type).value());
            !read)
            return fail(read.error());
    const Any in_file = value_among(values, type);
    if (in_file.type() == nullptr) return fail("{}: it no longer has {}", file, type.short_name());
    replay_edits(values, editor.history().edits_of({}), editor.world());

    Comparison comparison(&*text, ids_in(*prefab, editor, file));
    comparison.add(type, {in_file, value_among(values, type), *live},
                   is_data ? JsonPath{} : path_of_value(*text, prefab->resources, type), "");
    return ProposedFile{.file = file,
                        .rows = comparison.take_rows(),
                        .original = std::move(*text),
                        .data = is_data ? &type : nullptr};
}

Result<> write_proposal(const Assets& assets, const ProposedFile& proposal) {
    JsonEditor text = *proposal.original;
    const auto check = [&]() -> Result<> {
        if (proposal.data == nullptr)
            return PrefabValues::read(text, proposal.file).map([](const auto& /*values*/) {});
        return read_json(*text.find({}), proposal.file, *proposal.data,
                         Any(*proposal.data).value());
    };
    return write_differences(text, proposal.rows).and_then(check).and_then([&] {
        return replace_asset(assets, proposal.file, proposal.original->bytes(), text.bytes());
    });
}

}  // namespace loam::detail
