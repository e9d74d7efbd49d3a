#include "row_traits.hpp"

#include "ecs/inner_values.hpp"

#include <loam/core/binary.hpp>
#include <loam/core/hash.hpp>
#include <loam/ecs/detail/merge_values.hpp>
#include <loam/ecs/labels.hpp>

#include <algorithm>
#include <map>
#include <span>

namespace loam::detail {
namespace {

using Feature = RowTraits::Feature;

std::uint64_t chained(std::uint64_t first, std::uint64_t second) {
    return hash_bytes(std::as_bytes(std::span(&second, 1)), first);
}

void each_unusual_field(AnyRef value, const void* usual, std::uint64_t path,
                        FunctionRef<void(std::uint64_t)> visit) {
    const TypeInfo& type = *value.type;
    if (type.kind == TypeKind::structure && !is_indivisible(type)) {
        for (const auto& [name, inner, offset] : type.fields)
            each_unusual_field({inner, static_cast<const std::byte*>(value.value) + offset},
                               static_cast<const std::byte*>(usual) + offset,
                               chained(path, hash_name(name)), visit);
    } else if (!holds(type, Inner::entity) && !same_values(type, value.value, usual)) {
        visit(chained(path, hash_value(value)));
    }
}

bool has_type_of(const RowTraits& traits, const Feature& feature) {
    return std::ranges::binary_search(traits.features, Feature{feature.type});
}

bool has_all_types_of(const RowTraits& larger, const RowTraits& smaller) {
    return std::ranges::all_of(smaller.features,
                               [&](const Feature& each) { return has_type_of(larger, each); });
}

/// Whether `b` has each feature that `a` has in the types that they share.
bool agrees_with(const RowTraits& a, const RowTraits& b) {
    return std::ranges::all_of(a.features, [&](const Feature& each) {
        return !has_type_of(b, each) || std::ranges::binary_search(b.features, each);
    });
}

}  // namespace

std::vector<RowTraits> traits_of(const Blueprint& blueprint) {
    const RowIndex index(blueprint);
    std::map<const TypeInfo*, Any> defaults;
    std::vector<RowTraits> all(blueprint.rows.size());
    for (std::size_t place = 0; place < all.size(); ++place) {
        const Blueprint::Row& row = blueprint.rows[place];
        RowTraits& traits = all[place];
        const Name* const name = row.find<Name>();
        traits.name = row.name != 0 || name == nullptr ? row.name : hash_name(name->text);
        traits.label = row.label;
        traits.parent = index.parent_of(row);

        // No type has this id, so it stands for those that the program has lost.
        if (row.lost_types) traits.features.push_back({1});
        for (const Blueprint::Value& value : row.values) {
            const TypeInfo& type = *value.type;
            traits.features.push_back({type.id});
            if (value.bulk_hash != 0) traits.features.push_back({type.id, value.bulk_hash});
            if (value.data == nullptr || value.data == name || type.kind == TypeKind::packed)
                continue;
            each_unusual_field(
                {&type, value.data}, defaults.try_emplace(&type, type).first->second.value(), 0,
                [&](std::uint64_t hash) { traits.features.push_back({type.id, hash}); });
        }
        std::ranges::sort(traits.features);

        for (const Feature& feature : traits.features)
            if (feature.value == 0) traits.shape += feature.type;
        const std::uint64_t context = traits.parent < place ? all[traits.parent].content : 0;
        traits.content = hash_bytes(std::as_bytes(std::span(traits.features)),
                                    chained(chained(traits.name, traits.label), context));
    }
    return all;
}

bool names_differ(const RowTraits& a, const RowTraits& b) {
    return a.name != b.name && a.name != 0 && b.name != 0;
}

bool shapes_nest(const RowTraits& a, const RowTraits& b) {
    return has_all_types_of(a, b) || has_all_types_of(b, a);
}

float likeness(const RowTraits& a, const RowTraits& b) {
    if (a.label != b.label) return 0;
    if (names_differ(a, b) && a.features != b.features) return 0;

    const auto common = static_cast<float>(std::ranges::count_if(
        a.features, [&](const Feature& f) { return std::ranges::binary_search(b.features, f); }));
    const auto fewer = static_cast<float>(std::min(a.features.size(), b.features.size()));
    const auto more = static_cast<float>(std::max(a.features.size(), b.features.size()));
    const bool related = a.shape == b.shape ||
                         (shapes_nest(a, b) ? common >= 0.6F * fewer
                                            : common > 0 && agrees_with(a, b) && agrees_with(b, a));
    return related ? (1 + common) / (1 + more) : 0;
}

}  // namespace loam::detail
