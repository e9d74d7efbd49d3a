#include "preferences.hpp"

#include <loam/core/file.hpp>
#include <loam/core/log.hpp>
#include <loam/core/versioned_json.hpp>

#include <algorithm>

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

}  // namespace

void Preferences::load(std::string folder, Bindings& bindings) {
    folder_ = std::move(folder);
    const std::string controls = folder_ + "bindings.json";
    load_or_set_aside(controls, [&] { return bindings.load(controls); });

    const std::string path = folder_ + "settings.json";
    load_or_set_aside(path, [&] {
        return read_text(path)
            .and_then([&](const std::string& text) {
                return from_versioned_json(text, path, settings_version, settings_);
            })
            .map([&](const Settings& read) { saved_ = settings_ = within_range(read); });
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
    if (folder_.empty() || saved_ == settings_) return {};
    return write_text(folder_ + "settings.json", to_versioned_json(settings_, settings_version))
        .map([this] { saved_ = settings_; });
}

Result<> Preferences::save(const Bindings& bindings) const {
    return folder_.empty() ? Result<>{} : bindings.save(folder_ + "bindings.json");
}

}  // namespace loam::detail
