#pragma once

#include <loam/app/settings.hpp>
#include <loam/input/bindings.hpp>

namespace loam::detail {

/// The player's settings and controls, and their files.
class Preferences {
public:
    explicit Preferences(Settings defaults) : settings_(defaults), saved_(defaults) {}

    /// A file that does not load is logged and set aside, so that saving does not replace it.
    void load(std::string folder, Bindings& bindings);
    /// Empty until `load`, and nothing is saved then.
    [[nodiscard]] const std::string& folder() const { return folder_; }

    [[nodiscard]] const Settings& settings() const { return settings_; }
    void change(const Settings& settings);
    /// Saves settings that have been left alone for a moment, so that a drag writes one file.
    void save_when_settled(double seconds);
    [[nodiscard]] bool has_unsaved_settings() const {
        return !folder_.empty() && settings_ != saved_;
    }

    // Both put only what has changed here into the file, which another window may have written.
    [[nodiscard]] Result<> save_settings();
    [[nodiscard]] Result<> save(const Bindings& bindings);

private:
    std::string folder_;
    Settings settings_;
    Settings saved_;
    Bindings saved_bindings_;
    double since_change_ = 0;
};

}  // namespace loam::detail
