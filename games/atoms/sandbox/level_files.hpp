#pragma once

#include "game/level_file.hpp"

#include <loam/ui/ui.hpp>

#include <functional>

namespace loam {
class App;
}

namespace atoms::sandbox {

/// Loading and saving, between ticks. It asks before it loses anything, and shows what goes wrong.
class LevelFiles {
public:
    explicit LevelFiles(loam::App& app) : app_(app) {}

    /// What the field holds. It outlives the widgets.
    [[nodiscard]] const std::string& name() const { return name_; }
    void set_name(std::string name) { name_ = std::move(name); }

    // Both add ".png" to a name without it.
    void load();
    void save();
    /// What the player chooses comes to `open_dropped`.
    void choose();
    void open_dropped(std::string_view path);

    /// Calls `discard` at once, or after the player has given that answer if strokes would be lost.
    void confirm_discarding(std::string_view question, std::string answer,
                            std::function<void()> discard);
    /// For Plugin::may_close.
    [[nodiscard]] bool may_close();

    /// The last success, for a few seconds.
    [[nodiscard]] std::string_view notice() const {
        return notice_seconds_ > 0 ? notice_ : std::string_view{};
    }
    void age_notice(float seconds) { notice_seconds_ -= seconds; }

private:
    /// A dialog's other button than the one that closes it.
    struct Offer {
        std::string text;
        std::function<void()> accept;
    };

    [[nodiscard]] bool has_unsaved_strokes() const;
    [[nodiscard]] loam::Ui& ui() const;
    [[nodiscard]] loam::Result<std::string> named_path() const;
    [[nodiscard]] loam::SandLevelOptions level_options() const;
    void open(const std::string& path, const std::string& new_name);
    void open_painting(const std::string& path);
    void replace_world(LoadedLevel loaded, const std::string& path, const std::string& new_name);
    void write(const std::string& path);
    void ask(std::string_view heading, std::string_view text,
             const std::optional<Offer>& offer = {});
    void announce(std::string_view deed, std::string_view path);

    loam::App& app_;
    std::string name_ = "level.png";
    /// The state counts the level as saved, but the browser has not stored it.
    bool awaits_storing_ = false;
    loam::Dialog question_;  ///< The last that `ask` opened.
    loam::Widget closing_question_;
    std::string notice_;
    float notice_seconds_ = 0;
};

}  // namespace atoms::sandbox
