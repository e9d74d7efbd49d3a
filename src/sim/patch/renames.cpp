#include "renames.hpp"

#include <algorithm>
#include <set>

namespace loam::detail {
namespace {

bool is_same_kind(const TypeInfo* a, const TypeInfo* b) {
    return a->kind == b->kind && a->stored_size == b->stored_size;
}

bool is_same_shape(const TypeInfo& stored, const TypeInfo& type) {
    using Enumerator = TypeInfo::Enumerator;
    const auto same_field = [](const TypeInfo::Field& a, const TypeInfo::Field& b) {
        return a.name == b.name && is_same_kind(a.type, b.type);
    };
    return is_same_kind(&stored, &type) &&
           std::ranges::equal(stored.fields, type.fields, same_field) &&
           std::ranges::equal(stored.enumerators, type.enumerators, {}, &Enumerator::name,
                              &Enumerator::name);
}

bool is_declared(const TypeInfo& type, const std::string& old_name) {
    using Ancestry = TypeInfo::Ancestry;
    return std::ranges::count(type.past.renamings, old_name, &Ancestry::Renaming::was) > 0 ||
           std::ranges::count(type.past.conversions, old_name, &Ancestry::Conversion::field) > 0;
}

class MemberRenamer {
public:
    MemberRenamer(ArchiveReader& reader, PatchReport& report) : reader_(reader), report_(report) {}

    void compare(const TypeInfo& described, const TypeInfo& type) {
        if (described.kind != type.kind || !seen_.insert(&described).second) return;
        TypeInfo& stored = *reader_.stored_types()[described.index];
        rename_one(stored.enumerators, type.enumerators, type,
                   [](const auto& a, const auto& b) { return a.value == b.value; });
        rename_one(stored.fields, type.fields, type, [&](const auto& a, const auto& b) {
            // An alternative's name is that of its type.
            return a.name == b.name || a.type->name == b.type->name ||
                   (type.kind == TypeKind::variant && is_same_shape(*a.type, *b.type));
        });
        if (stored.element != nullptr) compare(*stored.element, *type.element);
        for (const TypeInfo::Field& field : stored.fields)
            if (const TypeInfo::Field* const now = type.find_field(field.name))
                compare(*field.type, *now->type);
    }

private:
    /// If the lists are alike but for one name.
    template <class Member, class Alike>
    void rename_one(std::vector<Member>& old, const std::vector<Member>& now, const TypeInfo& type,
                    Alike alike) {
        if (!std::ranges::equal(old, now, alike)) return;
        const auto [was, is] = std::ranges::mismatch(old, now, {}, &Member::name, &Member::name);
        if (was == old.end() || is_declared(type, was->name) ||
            !std::ranges::equal(was + 1, old.end(), is + 1, now.end(), {}, &Member::name,
                                &Member::name))
            return;
        report_.inform(type.name, "'{}' in {} is taken to be '{}' now", was->name,
                       type.short_name(), is->name);
        was->name = is->name;
    }

    ArchiveReader& reader_;
    PatchReport& report_;
    std::set<const TypeInfo*> seen_;
};

}  // namespace

std::vector<std::string> listed_type_names() {
    std::vector<std::string> names;
    for (const TypeInfo* type : all_listed_types()) names.push_back(type->name);
    std::ranges::sort(names);
    return names;
}

std::vector<TypeInfo::Ancestry::Renaming>
guess_renames(ArchiveReader& reader, std::span<const std::string> listed, PatchReport& report) {
    const std::set<std::string_view> before(listed.begin(), listed.end());
    const std::vector<const TypeInfo*> types = all_listed_types();
    std::vector<TypeInfo*> gone;
    for (const auto& stored : reader.stored_types())
        if (before.contains(stored->name) && !has_type(stored->name)) gone.push_back(stored.get());

    std::vector<TypeInfo::Ancestry::Renaming> renamings;
    for (TypeInfo* stored : gone) {
        std::vector<const TypeInfo*> come = types;
        std::erase_if(come, [&](const TypeInfo* type) {
            return before.contains(type->name) || !is_same_shape(*stored, *type);
        });
        if (come.size() != 1 || std::ranges::count_if(gone, [&](const TypeInfo* other) {
                                    return is_same_shape(*other, *come.front());
                                }) != 1)
            continue;
        report.inform(stored->name, "{} is taken to be {} now", stored->name, come.front()->name);
        renamings.push_back({stored->name, come.front()->name});
        stored->name = come.front()->name;
    }

    MemberRenamer renamer(reader, report);
    for (const auto& stored : reader.stored_types())
        if (const auto now = std::ranges::find(types, stored->name, &TypeInfo::name);
            now != types.end() && std::ranges::count(types, stored->name, &TypeInfo::name) == 1)
            renamer.compare(*stored, **now);
    return renamings;
}

void guess_scene(std::string& name, std::span<const std::string> before,
                 std::span<const SceneDefinition> today, PatchReport& report) {
    const auto is_new = [&](const SceneDefinition& scene) {
        return std::ranges::count(before, scene.name) == 0;
    };
    if (std::ranges::count(before, name) == 0 ||
        std::ranges::count(today, name, &SceneDefinition::name) > 0 ||
        std::ranges::count_if(today, is_new) != 1)
        return;
    const std::string& now = std::ranges::find_if(today, is_new)->name;
    report.inform(name, "the scene '{}' is taken to be '{}' now", name, now);
    name = now;
}

}  // namespace loam::detail
