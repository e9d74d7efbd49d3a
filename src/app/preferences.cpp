#include "preferences.hpp"

#include <loam/core/file.hpp>
#include <loam/core/log.hpp>
#include <loam/core/versioned_json.hpp>
#include <loam/platform/user_files.hpp>

#include <algorithm>
#include <utility>

namespace loam::detail {
namespace {

constexpr int settings_version = 1;

void load_or_set_aside(const std::string& path, FunctionRef<Result<>()> load) {
    const Result<> loaded = file_exists(path) ? load() : Result<>{};
    if (loaded) return;
    const Result<std::string> copy = keep_old_copy(path);
    log_warning("{} (the defaults are used{})", loaded.error().message,
                copy ? ", and it is kept as " + *copy : "");
}

Settings within_range(Settings settings) {
    for (float* volume : {&settings.volume, &settings.music, &settings.effects})
        *volume = *volume > 0 ? std::min(*volume, 1.0F) : 0;
    return settings;
}

Result<Settings> read_settings(const std::string& path, const Settings& defaults) {
    return read_text(path).and_then([&](const std::string& text) {
        return from_versioned_json(text, path, settings_version, defaults);
    });
}

Result<> merge_settings(const std::string& path, const Settings& before, const Settings& after) {
    Settings merged = read_settings(path, before).value_or(before);
    for (const auto volume : {&Settings::volume, &Settings::music, &Settings::effects})
        if (after.*volume != before.*volume) merged.*volume = after.*volume;
    if (after.fullscreen != before.fullscreen) merged.fullscreen = after.fullscreen;
    return write_text(path, to_versioned_json(merged, settings_version));
}

Result<> merge_bindings(const std::string& path, const Bindings& before, const Bindings& after) {
    Bindings merged = after;
    if (merged.load(path)) {
        for (std::size_t index = 0; index < after.all().size(); ++index)
            if (after.all()[index] != before.all()[index])
                merged.controls(index) = after.all()[index].controls;
        if (after.dead_zone() != before.dead_zone()) merged.set_dead_zone(after.dead_zone());
    }
    return merged.save(path);
}

/// In a browser a failure comes later, and the page shows it.
Result<> commit_preferences(const std::function<Result<>()>& change) {
    if (!commits_take_time()) return change();
    commit_user_files(change);
    return {};
}

}  // namespace

void Preferences::load(std::string folder, Bindings& bindings) {
    folder_ = std::move(folder);
    const std::string controls = folder_ + "bindings.json";
    load_or_set_aside(controls, [&] { return bindings.load(controls); });
    saved_bindings_ = bindings;

    const std::string path = folder_ + "settings.json";
    load_or_set_aside(path, [&] {
        return read_settings(path, settings_).map([&](const Settings& read) {
            saved_ = settings_ = within_range(read);
        });
    });
}

void Preferences::change(const Settings& settings) {
    settings_ = within_range(settings);
    since_change_ = 0;
}

void Preferences::save_when_settled(double seconds) {
    constexpr double settled = 0.4;
    const double before = std::exchange(since_change_, since_change_ + seconds);
    if (before >= settled || since_change_ < settled) return;
    if (const Result<> written = save_settings(); !written)
        log_warning("{}", written.error().message);
}

Result<> Preferences::save_settings() {
    if (!has_unsaved_settings()) return {};
    const auto merge = [path = folder_ + "settings.json", before = saved_, after = settings_] {
        return merge_settings(path, before, after);
    };
    return commit_preferences(merge).map([this] { saved_ = settings_; });
}

Result<> Preferences::save(const Bindings& bindings) {
    if (folder_.empty()) return {};
    const auto merge = [path = folder_ + "bindings.json", before = saved_bindings_, bindings] {
        return merge_bindings(path, before, bindings);
    };
    return commit_preferences(merge).map([&] { saved_bindings_ = bindings; });
}

}  // namespace loam::detail
