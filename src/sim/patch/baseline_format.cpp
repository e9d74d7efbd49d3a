#include "baseline_format.hpp"

#include "capture.hpp"
#include "ecs/editor.hpp"
#include "ecs/inner_values.hpp"

#include <loam/ecs/detail/prefab_record.hpp>

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <utility>

namespace loam::detail {
namespace {

// The bits of the byte that follows a value's type.
constexpr unsigned as_saved = 1;
constexpr unsigned has_bytes = 2;
constexpr unsigned has_bulk = 4;
constexpr unsigned is_persistent = 8;

/// How the next load can find a prefab.
enum class PrefabHome : std::uint8_t { nowhere, assets, listed };

/// What the world has in the place of a blueprint's value. No entity stands for the resources.
AnyRef saved_value(const World* world, Entity entity, const TypeInfo& type) {
    if (world == nullptr) return {};
    if (entity) return world->component(entity, type);
    const Resource* const resource =
        type.key != nullptr ? Editor::of(*world).store().find_resource(*type.key) : nullptr;
    return resource != nullptr ? resource->value.ref() : AnyRef{};
}

class BaselineWriter {
public:
    explicit BaselineWriter(ArchiveWriter& writer) : out_(writer) {}

    /// What `world` holds too is not written twice.
    void blueprint(const Blueprint& blueprint, const World* world) {
        out_.write_count(blueprint.rows.size());
        for (const Blueprint::Row& each : blueprint.rows) {
            out_.write_count(each.entity.index);
            out_.write_count(each.entity.generation);
            out_.write_count(each.name);
            out_.write(each.unsure);
            row(each, world);
        }
        row(blueprint.resources, world);
        out_.write_count(blueprint.systems.size());
        for (const auto& [name, fields] : blueprint.systems) {
            out_.write_text(name);
            out_.write_count(fields.type != nullptr ? 1 : 0);
            if (fields.type != nullptr) value(fields, {});
        }
    }

    void origins(const World& world, std::optional<std::string_view> folder) {
        // Only those in use, numbered anew, so that the bytes do not depend on what once lived.
        const Origins& origins = Editor::of(world).store().origins;
        std::vector<const PrefabRecord*> prefabs;
        std::vector<std::uint32_t> uses;
        std::map<std::uint32_t, std::size_t> use_numbers;
        std::vector<Entity> entities;
        for (std::size_t index = 0; index < origins.slots().size(); ++index) {
            const Entity entity = world.entity_at(index);
            const Origins::Slot* const slot = entity ? origins.find(entity) : nullptr;
            if (slot == nullptr) continue;
            entities.push_back(entity);
            if (!use_numbers.emplace(slot->use, uses.size()).second) continue;
            uses.push_back(slot->use);
            const PrefabRecord* const record = origins.uses[slot->use].prefab.get();
            if (std::ranges::count(prefabs, record) == 0) prefabs.push_back(record);
        }

        out_.write_count(prefabs.size());
        for (const PrefabRecord* each : prefabs) prefab(*each, folder);
        out_.write_count(uses.size());
        for (const std::uint32_t number : uses) {
            const auto& [record, overrides] = origins.uses[number];
            out_.write_count(static_cast<std::size_t>(std::ranges::find(prefabs, record.get()) -
                                                      prefabs.begin()));
            const std::span given(overrides.begin(), std::ranges::find(overrides, nullptr));
            out_.write_count(given.size());
            for (const TypeInfo* type : given) out_.write_type(*type);
        }
        out_.write(origins.next_instance);
        out_.write_count(entities.size());
        for (const Entity entity : entities) {
            const Origins::Slot& slot = *origins.find(entity);
            out_.write_count(entity.index);
            out_.write_count(use_numbers.at(slot.use));
            out_.write_count(slot.item);
            out_.write_count(slot.instance);
        }
    }

private:
    void row(const Blueprint::Row& row, const World* world) {
        out_.write_count(row.values.size());
        for (const Blueprint::Value& each : row.values)
            value(each, saved_value(world, row.entity, *each.type));
    }

    void value(const Blueprint::Value& value, AnyRef saved) {
        unsigned flags = value.persistent ? is_persistent : 0;
        if (value.bulk_hash != 0) flags |= has_bulk;
        if (value.data != nullptr)
            flags |= saved.type != nullptr && same_values(*value.type, value.data, saved.value)
                         ? as_saved
                         : has_bytes;
        out_.write_type(*value.type);
        out_.write(static_cast<std::uint8_t>(flags));
        if ((flags & has_bulk) != 0) out_.write(value.bulk_hash);
        if ((flags & has_bytes) == 0) return;
        // With its length, since an old value that fits no more must not keep a save from loading.
        scratch_.clear();
        scratch_.write_values(*value.type, value.data, 1);
        out_.write_count(scratch_.bytes().size());
        out_.write_raw(scratch_.bytes().data(), scratch_.bytes().size());
    }

    void prefab(const PrefabRecord& record, std::optional<std::string_view> folder) {
        const std::optional<std::string_view> path = asset_path_of(record.source, folder);
        const auto listed = find_listed_prefab(record.source);
        const bool is_listed = listed != nullptr && listed->is_same(record);
        out_.write(path        ? PrefabHome::assets
                   : is_listed ? PrefabHome::listed
                               : PrefabHome::nowhere);
        out_.write_text(path.value_or(record.source));
        blueprint(record.blueprint, nullptr);
    }

    ArchiveWriter& out_;
    BinaryWriter scratch_;
};

class BaselineReader {
public:
    BaselineReader(ArchiveReader& reader, World& world, const HandleRenamer& renamer)
        : in_(reader), world_(world), renamer_(renamer) {}

    Blueprint blueprint(const World* world) {
        Blueprint blueprint;
        repeat([&] {
            Blueprint::Row each{.entity = {number(), number()}, .name = in_.read_count()};
            each.unsure = in_.read<bool>();
            if (!each.entity) in_.reject("an entity of a baseline has no id");
            row(blueprint, each, world);
            blueprint.rows.push_back(each);
        });
        row(blueprint, blueprint.resources, world);
        repeat([&] {
            Blueprint::System system{std::string(in_.read_text()), {}};
            repeat([&] { system.fields = value(blueprint, nullptr, {}); });
            blueprint.systems.push_back(std::move(system));
        });
        renamer_.apply(blueprint);
        return blueprint;
    }

    void origins(std::optional<std::string_view> folder, std::set<std::string>& listed) {
        std::vector<std::shared_ptr<const PrefabRecord>> prefabs;
        repeat([&] {
            const auto home = in_.read<PrefabHome>();
            std::string source(in_.read_text());
            if (home == PrefabHome::listed) listed.insert(source);
            if (home == PrefabHome::assets && folder)
                source = format_text("{}/{}", *folder, renamer_.path_now(source));
            prefabs.push_back(std::make_shared<const PrefabRecord>(source, blueprint(nullptr)));
        });

        Origins& origins = Editor::of(world_).store().origins = {};
        repeat([&] {
            const std::uint32_t prefab = number();
            if (prefab >= prefabs.size()) return in_.reject("an entity is from an unknown prefab");
            PrefabUse& use = origins.uses.emplace_back(PrefabUse{prefabs[prefab]});
            std::size_t count = 0;
            repeat([&] {
                const TypeInfo* const given = type_of_stored(in_.read_stored_type());
                if (given != nullptr && count < use.overrides.size())
                    use.overrides[count++] = given;
            });
        });
        origins.next_instance = in_.read<std::uint32_t>();
        repeat([&] {
            const Entity entity = world_.entity_at(number());
            const Origins::Slot slot{entity.generation, number(), number(), number()};
            if (!entity || slot.use >= origins.uses.size() ||
                slot.item >= origins.uses[slot.use].prefab->blueprint.rows.size())
                return in_.reject("an entity has an impossible place in its prefab");
            origins.set(entity.index, slot);
        });
    }

private:
    void repeat(FunctionRef<void()> read_one) {
        for (std::size_t left = in_.read_length(); left > 0 && in_.ok(); --left) read_one();
    }

    std::uint32_t number() { return static_cast<std::uint32_t>(in_.read_count()); }

    /// Null if the program no longer has it.
    const TypeInfo* type_of_stored(const TypeInfo* stored) {
        if (stored == nullptr) return nullptr;
        const auto [known, is_new] = types_.emplace(stored, nullptr);
        if (is_new && has_type(stored->name))
            if (const auto found = find_type(stored->name, world_.types());
                found && (*found)->has_default())
                known->second = *found;
        return known->second;
    }

    void row(Blueprint& blueprint, Blueprint::Row& row, const World* world) {
        values_.clear();
        repeat([&] {
            const Blueprint::Value each = value(blueprint, world, row.entity);
            row.lost_types = row.lost_types || each.type == nullptr;
            if (each.type != nullptr) values_.push_back(each);
        });
        row.values = blueprint.keep(values_);
    }

    Blueprint::Value value(Blueprint& blueprint, const World* world, Entity entity) {
        const TypeInfo* const stored = in_.read_stored_type();
        const auto flags = in_.read<std::uint8_t>();
        Blueprint::Value value{.type = type_of_stored(stored),
                               .bulk_hash = (flags & has_bulk) != 0 ? in_.read<std::uint64_t>() : 0,
                               .persistent = (flags & is_persistent) != 0};
        BinaryReader bytes(in_.read_raw((flags & has_bytes) != 0 ? in_.read_length() : 0));
        if (value.type == nullptr || !in_.ok()) return value;

        if ((flags & has_bytes) != 0) {
            Any old(*value.type);
            bytes.read_values(*stored, *value.type, old.value(), 1);
            if (bytes.ok()) value.data = blueprint.keep(old.ref()).data;
        } else if (const AnyRef saved = saved_value(world, entity, *value.type);
                   saved.type != nullptr && (flags & as_saved) != 0) {
            value.data = blueprint.keep(saved).data;
        }
        return value;
    }

    ArchiveReader& in_;
    World& world_;
    const HandleRenamer& renamer_;
    std::map<const TypeInfo*, const TypeInfo*> types_;
    std::vector<Blueprint::Value> values_;
};

}  // namespace

std::optional<std::string_view> asset_path_of(std::string_view source,
                                              std::optional<std::string_view> folder) {
    if (!folder || !source.starts_with(*folder) || !source.substr(folder->size()).starts_with('/'))
        return std::nullopt;
    // A save can name any path, and only those inside the folder may be opened.
    const std::string_view path = source.substr(folder->size() + 1);
    return path.find("..") == std::string_view::npos ? std::optional(path) : std::nullopt;
}

void write_baseline(ArchiveWriter& writer, const Scene& scene, const Blueprint& set_up, bool live,
                    std::optional<std::string_view> folder) {
    BaselineWriter out(writer);
    out.blueprint(set_up, &scene.world());
    out.blueprint(live ? capture_defaults(scene.world()) : Blueprint{}, nullptr);
    out.origins(scene.world(), folder);
    writer.write(match_singles(scene));
    writer.write(folder ? files_in_use(scene, *folder) : std::vector<std::string>{});
}

SavedBaseline read_baseline(ArchiveReader& reader, World& world,
                            std::optional<std::string_view> folder, const HandleRenamer& renamer) {
    BaselineReader in(reader, world, renamer);
    SavedBaseline saved;
    saved.set_up = in.blueprint(&world);
    saved.defaults = in.blueprint(nullptr);
    in.origins(folder, saved.listed_prefabs);
    saved.singles = reader.read<SingleMatches>();
    saved.files = reader.read<std::vector<std::string>>();
    for (std::string& path : saved.files) path = renamer.path_now(path);
    return saved;
}

}  // namespace loam::detail
