#include <loam/core/binary.hpp>
#include <loam/core/hash.hpp>
#include <loam/ecs/detail/prefab_record.hpp>

#include <mutex>
#include <vector>

namespace loam::detail {
namespace {

struct ListedPrefabs {
    std::mutex mutex;  // Assets are parsed in the background.
    std::vector<std::weak_ptr<const PrefabListing>> all;
};

ListedPrefabs& listed_prefabs() {
    static ListedPrefabs instance;
    return instance;
}

}  // namespace

PrefabRecord::PrefabRecord(std::string name, Blueprint contents)
    : source(std::move(name)), blueprint(std::move(contents)) {
    BinaryWriter bytes(/*for_hash=*/true);
    const auto add = [&](const Blueprint::Row& row) {
        bytes.write(row.name);
        bytes.write_count(row.values.size());
        for (const Blueprint::Value& value : row.values) {
            bytes.write(value.type->id);
            if (value.data != nullptr) bytes.write_values(*value.type, value.data, 1);
        }
    };
    for (const Blueprint::Row& row : blueprint.rows) add(row);
    add(blueprint.resources);
    digest = hash_bytes(bytes.bytes());
}

std::shared_ptr<const PrefabListing> list_prefab(std::shared_ptr<const PrefabRecord> record) {
    auto listing = std::make_shared<const PrefabListing>(PrefabListing{std::move(record)});
    ListedPrefabs& listed = listed_prefabs();
    const std::scoped_lock lock(listed.mutex);
    std::erase_if(listed.all, [](const auto& each) { return each.expired(); });
    listed.all.emplace_back(listing);
    return listing;
}

std::shared_ptr<const PrefabRecord> find_listed_prefab(std::string_view source) {
    ListedPrefabs& listed = listed_prefabs();
    const std::scoped_lock lock(listed.mutex);
    std::shared_ptr<const PrefabRecord> last;
    for (const auto& each : listed.all)
        if (const auto listing = each.lock(); listing && listing->record->source == source)
            last = listing->record;
    return last;
}

}  // namespace loam::detail
