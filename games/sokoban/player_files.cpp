#include "player_files.hpp"

#include "game/journey.hpp"
#include "menus/parts.hpp"
#include "puzzle/collection.hpp"
#include "puzzle/score_file.hpp"

#include <loam/app/app.hpp>
#include <loam/core/log.hpp>

namespace sokoban {

using namespace loam;

namespace {

bool a_person_plays(const Flags& flags) {
    return !flags.bot && flags.replay.empty();
}

Ui& ui_of(App& app) {
    return *app.simulation().services().find<Ui>();
}

class ScoreKeeper : public Plugin {
public:
    ScoreKeeper(App& app, std::string path) : app_(app), path_(std::move(path)) {
        // A loaded game ignores the first frame.
        if (!app.flags().load.empty()) return;
        send_scores();
        last_tick_ = 0;
    }

    void after_tick() override {
        // A state from a load or a rewind has the scores of its own time.
        const std::uint64_t ticks = app_.simulation().ticks();
        if (std::exchange(last_tick_, ticks) != ticks - 1) send_scores();
        for (const AnyRef cue : app_.simulation().cues())
            if (const auto* solved = cue.find<Solved>())
                if (const Result<> stored = store_score(path_, solved->key, solved->score); !stored)
                    report("This score was not saved", stored.error());
    }

    void draw(const Draw& /*pen*/, float seconds) override {
        seconds_left_ -= seconds;
        if (seconds_left_ <= 0 && notice_) notice_.remove();
        if (seconds_left_ <= 0 || notice_) return;
        notice_ = ui_of(app_).root().stack({.padding = 8});
        notice_.label(problem_, {.name = "notice", .style = "tooltip", .anchor = anchors::top});
    }

private:
    void send_scores() {
        const Result<Scores> scores = load_scores(path_);
        if (!scores) report("The best scores did not load, and their file is kept", scores.error());
        app_.next_input().send(scores.value_or(Scores{}));
    }

    void report(std::string_view what, const Error& error) {
        problem_ = format_text("{}: {}", what, error.message);
        log_warning("{}", problem_);
        seconds_left_ = 10;
        if (notice_) notice_.remove();
    }

    App& app_;
    std::string path_;
    std::optional<std::uint64_t> last_tick_;

    std::string problem_;
    float seconds_left_ = 0;
    Widget notice_;
};

class LevelDrops : public Plugin {
public:
    explicit LevelDrops(App& app) : app_(app) {}

    bool handle(const DeviceEvent& event) override {
        const auto* dropped = std::get_if<FileDropped>(&event);
        if (dropped == nullptr) return false;
        if (const Result<> opened = open(dropped->path); !opened) problem_ = opened.error().message;
        return true;
    }

    // By now a new scene has its widgets, and will not clear the dialog away.
    void draw(const Draw& /*pen*/, float /*seconds*/) override {
        if (problem_.empty()) return;
        show_problem(ui_of(app_), "That file cannot be opened", std::exchange(problem_, {}));
    }

private:
    Result<> open(std::string_view path) {
        const std::string name(path.substr(path.find_last_of("/\\") + 1));
        return read_text(path).and_then([&](const std::string& text) {
            return read_collection(text, name).map([&](const Collection& /*levels*/) {
                app_.next_input().send(LevelFile{name, text});
            });
        });
    }

    App& app_;
    std::string problem_;
};

}  // namespace

std::string scores_path(const Launch& launch) {
    const bool keeps = a_person_plays(launch.flags) && !launch.user_folder.empty();
    return keeps ? launch.user_folder + "scores.json" : "";
}

PluginMaker score_keeper() {
    return [](App& app, const Launch& launch) {
        const std::string path = scores_path(launch);
        return path.empty() ? nullptr : std::make_unique<ScoreKeeper>(app, path);
    };
}

PluginMaker level_drops() {
    return [](App& app, const Launch& launch) {
        return a_person_plays(launch.flags) ? std::make_unique<LevelDrops>(app) : nullptr;
    };
}

}  // namespace sokoban
