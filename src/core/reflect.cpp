// Builds and lists the descriptions of types.

#include <loam/core/archive.hpp>
#include <loam/core/assert.hpp>
#include <loam/core/reflect.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <deque>
#include <map>
#include <mutex>
#include <utility>

namespace loam {
namespace {

struct Registry {
    std::recursive_mutex mutex;
    std::deque<TypeInfo> types;
    std::vector<detail::TypeSlot*> listed;
    std::map<std::string, const TypeInfo*, std::less<>> tags;
    /// Begun by the outermost build, which publishes them together once all are whole.
    std::vector<detail::TypeSlot*> unpublished;
    std::uint32_t last_index = 0;
};

Registry& registry() {
    // Never destroyed, so that a static World can still destroy its components.
    static auto* const instance = new Registry;
    return *instance;
}

bool is_flat(const TypeInfo& type) {
    switch (type.kind) {
    case TypeKind::integer:
    case TypeKind::real:
    case TypeKind::enumeration: return type.size == type.stored_size;
    case TypeKind::array: return type.element->is_flat;
    case TypeKind::structure: {
        std::size_t end = 0;
        for (const TypeInfo::Field& field : type.fields) {
            if (!field.type->is_flat || field.offset != end) return false;
            end += field.type->size;
        }
        return type.is_trivial && !type.is_marker && end == type.size;
    }
    default: return false;
    }
}

bool holds_stores(const TypeInfo& type) {
    return type.packed.each_store != nullptr ||
           (type.element != nullptr && type.element->holds_stores) ||
           std::ranges::any_of(type.fields, &TypeInfo::holds_stores, &TypeInfo::Field::type);
}

/// Makes a container's name spell the engine's types in `holder` by their saved names. A game's
/// types keep their C++ names there, since its files know such a container by that.
void use_saved_names(std::string& name, const TypeInfo& holder) {
    const auto respell = [&](const TypeInfo& inner) {
        const std::string own = inner.key->name();
        if (own.starts_with("std::")) return use_saved_names(name, inner);
        if (!own.starts_with("loam::") || inner.name.empty()) return;
        for (std::size_t at = name.rfind(own); at != std::string::npos && at > 0;
             at = name.rfind(own, at - 1))
            if (name.find_first_of(",>", at) == at + own.size())
                name.replace(at, own.size(), inner.name);
    };
    if (holder.element != nullptr) respell(*holder.element);
    for (const TypeInfo::Field& field : holder.fields) respell(*field.type);
}

void finish(TypeInfo& type) {
    if (type.name.empty()) type.name = type.key->name();
    if (type.name.starts_with("std::")) use_saved_names(type.name, type);
    if (type.id == 0) type.id = hash_bytes(std::as_bytes(std::span(type.name)));
    type.is_flat = is_flat(type);
    for (const auto& [was, now] : type.past.renamings)
        require(type.find_field(now) != nullptr ||
                    std::ranges::count(type.enumerators, now, &TypeInfo::Enumerator::name) > 0,
                "describe_past renames '{}' to '{}', which {} does not have", was, now, type.name);
}

std::vector<const TypeInfo*> listed_types() {
    const std::scoped_lock lock(registry().mutex);
    std::vector<const TypeInfo*> types;
    for (detail::TypeSlot* slot : registry().listed) types.push_back(&slot->get());
    return types;
}

/// Those with that full name, or else with that short one, or else those that once had it.
std::vector<const TypeInfo*> types_called(std::string_view name) {
    const auto distance = [&](const TypeInfo* type) {
        return type->name == name           ? 0
               : type->short_name() == name ? 1
               : type->was_called(name)     ? 2
                                            : 3;
    };
    std::vector<const TypeInfo*> types = listed_types();
    int nearest = 2;
    for (const TypeInfo* type : types) nearest = std::min(nearest, distance(type));
    std::erase_if(types, [&](const TypeInfo* type) { return distance(type) != nearest; });
    return types;
}

}  // namespace

const TypeInfo& detail::TypeSlot::build() {
    Registry& all = registry();
    const std::scoped_lock lock(all.mutex);
    if (begun_ != nullptr) return *begun_;

    const bool outermost = all.unpublished.empty();
    all.unpublished.push_back(this);
    if (index_ == 0) index_ = ++all.last_index;
    begun_ = &all.types.emplace_back();
    begun_->index = index_;
    describe_(*begun_);
    finish(*begun_);

    if (outermost) {
        // Only now does every alternative have its name.
        for (const TypeSlot* slot : all.unpublished)
            if (slot->begun_->kind == TypeKind::variant)
                for (TypeInfo::Field& alternative : slot->begun_->fields)
                    alternative.name = alternative.type->short_name();
        // A type may contain itself, so this spreads until nothing changes.
        for (bool spread = true; std::exchange(spread, false);)
            for (const TypeSlot* slot : all.unpublished)
                if (TypeInfo& type = *slot->begun_; !type.holds_stores && holds_stores(type))
                    type.holds_stores = spread = true;
        for (TypeSlot* slot : all.unpublished) slot->finished_ = slot->begun_;
        all.unpublished.clear();
    }
    return *begun_;
}

detail::TypeListing::TypeListing(TypeSlot& slot) {
    const std::scoped_lock lock(registry().mutex);
    if (slot.index_ == 0) slot.index_ = ++registry().last_index;
    registry().listed.push_back(&slot);
}

void detail::add_field(TypeInfo& type, const void* value, std::string_view name, TypeSlot& slot,
                       const void* member) {
    const std::size_t offset =
        reinterpret_cast<std::uintptr_t>(member) - reinterpret_cast<std::uintptr_t>(value);
    require(offset < type.size, "describe() must pass a member of its value, and '{}' is none",
            name);
    type.fields.push_back({std::string(name), &slot.build(), offset});
}

void detail::add_fields(TypeInfo& type, const void* value, std::string_view signature,
                        std::initializer_list<FieldPlace> fields) {
    constexpr std::string_view lead = "&unmade.value.";
    for (const auto& [slot, member] : fields) {
        const std::size_t start = signature.find(lead);
        require(start != std::string_view::npos, "this compiler hides the fields of {}",
                type.key->name());
        signature.remove_prefix(start + lead.size());
        add_field(type, value, signature.substr(0, signature.find_first_of(",}")), *slot, member);
    }
}

void detail::add_enumerators(TypeInfo& type, int first, std::string_view names) {
    for (std::int64_t value = first; !names.empty(); ++value) {
        const std::size_t size = names.find(',');
        if (size > 0) type.enumerators.push_back({std::string(names.substr(0, size)), value});
        names.remove_prefix(size + 1);
    }
}

const TypeInfo& tag_type(std::string_view tag) {
    Registry& all = registry();
    const std::scoped_lock lock(all.mutex);
    if (const auto known = all.tags.find(tag); known != all.tags.end()) return *known->second;
    TypeInfo& type = all.types.emplace_back();
    type.index = ++all.last_index;
    type.name = format_text("#{}", tag);
    type.is_marker = type.is_trivial = true;
    finish(type);
    all.tags.emplace(tag, &type);
    return type;
}

Result<const TypeInfo*> find_type(std::string_view name,
                                  std::span<const TypeInfo* const> preferred) {
    if (name.starts_with('#')) return &tag_type(name.substr(1));

    const std::vector<const TypeInfo*> found = types_called(name);
    if (found.size() == 1) return found.front();
    if (const auto known = std::ranges::find_first_of(found, preferred); known != found.end())
        return *known;

    if (found.empty()) {
        std::vector<std::string_view> names;
        for (const TypeInfo* type : listed_types())
            names.push_back(name.find("::") == std::string_view::npos ? type->short_name()
                                                                      : type->name);
        std::ranges::sort(names);
        return fail("this program has no type '{}'{}", name, suggest(name, names));
    }
    if (found[0]->name != name)
        return fail("'{}' could be {} or {}; write the name in full", name,
                    std::min(found[0]->name, found[1]->name),
                    std::max(found[0]->name, found[1]->name));
    return fail("this program has {} types called '{}'; give them a `saved_name` each",
                found.size(), name);
}

std::vector<const TypeInfo*> detail::all_listed_types() {
    return listed_types();
}

bool has_type(std::string_view name) {
    return name.starts_with('#') || !types_called(name).empty();
}

}  // namespace loam
