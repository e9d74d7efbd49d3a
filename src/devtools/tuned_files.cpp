#include "tuned_files.hpp"

#include "asset_source.hpp"
#include "differences.hpp"

#include <loam/core/binary.hpp>

namespace loam::detail {
namespace {

std::uint64_t hash_of_field(AnyRef value, std::string_view path) {
    const AnyRef part = find_field(value, path);
    return part.type != nullptr ? hash_value(part) : 0;
}

}  // namespace

std::vector<LoadedAsset> data_files(const Assets& assets) {
    std::vector<LoadedAsset> files = assets.list();
    std::erase_if(files, [](const LoadedAsset& file) {
        return file.data.type == nullptr || !file.problem.empty();
    });
    return files;
}

TunedData coming_tuning(App& app) {
    const auto* const present = app.simulation().world().find_resource<const TunedData>();
    TunedData tuning = present != nullptr ? *present : TunedData{};
    for (const AnyRef command : app.next_input().commands)
        if (const auto* const change = command.find<SetData>()) tuning.add(*change);
    return tuning;
}

Any tuned_value(const Assets& assets, const TunedData& tuning, std::string_view file) {
    for (const LoadedAsset& each : data_files(assets)) {
        if (each.name != file) continue;
        Any value(each.data);
        std::ignore = tuning.apply_to(file, *value.type(), value.value());  // App logs it.
        return value;
    }
    return {};
}

Result<bool> save_tuning(App& app, const LoadedAsset& file) {
    Result<JsonEditor> text = open_asset(app.assets(), file.name);
    if (!text) return fail(text.error());
    const TypeInfo& type = *file.data.type;
    Any on_disk(type);
    if (const Result<> read = read_json(*text->find({}), file.name, type, on_disk.value()); !read)
        return fail(read.error());
    Any tuned = on_disk;
    std::ignore = coming_tuning(app).apply_to(file.name, type, tuned.value());

    Comparison comparison(&*text);
    comparison.add(type, {on_disk, tuned, tuned.ref()}, {}, "");
    const std::vector<Difference> rows = comparison.take_rows();
    if (rows.empty()) return false;
    if (hash_value(on_disk.ref()) != hash_value(file.data))
        return fail("{}: the file has changed on disk, so nothing was written; save again once the "
                    "game has reloaded it",
                    file.name);
    const Bytes original = text->bytes();
    return write_differences(*text, rows)
        .and_then([&] { return replace_asset(app.assets(), file.name, original, text->bytes()); })
        .map([] { return true; });
}

std::vector<SetData> TuningWatch::outdated(const World& world, const Assets& assets) {
    const auto* const tuning = world.find_resource<TunedData>();
    if (tuning == nullptr) seen_.clear();
    if (tuning == nullptr || std::exchange(changes_seen_, assets.changes()) == assets.changes())
        return {};
    std::vector<SetData> commands;
    for (const LoadedAsset& file : data_files(assets)) {
        const Any before = std::exchange(seen_[file.name], Any(file.data));
        for (const SetData& change : tuning->changes)
            if (change.file == file.name && before.type() == file.data.type &&
                hash_of_field(before.ref(), change.path) != hash_of_field(file.data, change.path))
                commands.push_back({change.file, change.path});
    }
    return commands;
}

}  // namespace loam::detail
