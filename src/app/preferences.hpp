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
    [[nodiscard]] Result<> save_settings();
    [[nodiscard]] Result<> save(const Bindings& bindings) const;

private:
    std::string folder_;
    Settings settings_;
    Settings saved_;
    double since_change_ = 0;
};

}  // namespace loam::detail
