#include "player_files.hpp"

#include "game/journey.hpp"
#include "menus/discard_prompt.hpp"
#include "menus/parts.hpp"
#include "puzzle/collection.hpp"
#include "puzzle/score_file.hpp"

#include <loam/app/app.hpp>
#include <loam/core/file.hpp>
#include <loam/core/log.hpp>
#include <loam/platform/user_files.hpp>

namespace sokoban {

using namespace loam;

namespace {

constexpr const char* scores_file = "scores.json";

bool a_person_plays(const Flags& flags) {
    return !flags.bot && flags.replay.empty();
}

Ui& ui_of(App& app) {
    return *app.simulation().services().find<Ui>();
}

class ScoresPlugin : public Plugin {
public:
    ScoresPlugin(App& app, std::string path) : app_(app), path_(std::move(path)) {
        // A loaded game ignores the first frame.
        if (app.flags().load.empty()) send_scores();
    }

    // Such a state has the scores of its own time.
    void after_load() override { outdated_ = true; }
    void after_seek() override { outdated_ = true; }

    void after_tick() override {
        if (std::exchange(outdated_, false))
            send_scores();
        else if (file_stamp(path_) != stamp_)
            send_scores_from_elsewhere();
        for (const AnyRef cue : app_.simulation().cues())
            if (const auto* solved = cue.find<Solved>()) store(*solved);
    }

    void draw(const Draw& /*pen*/, float seconds) override {
        seconds_left_ -= seconds;
        if (seconds_left_ <= 0 && notice_) notice_.remove();
        if (seconds_left_ <= 0 || notice_) return;
        notice_ = ui_of(app_).root().stack({.padding = 8});
        notice_.label(problem_, {.name = "notice", .style = "tooltip", .anchor = anchors::top});
    }

private:
    void store(const Solved& solved) {
        commit_user_files([this, solved] { return store_score(path_, solved.key, solved.score); },
                          [this](const Result<>& stored) {
                              if (!stored) report("This score was not saved", stored.error());
                          });
    }

    /// Those that another window or tab has stored.
    void send_scores_from_elsewhere() {
        stamp_ = file_stamp(path_);
        Scores scores = std::as_const(app_.simulation()).world().resource<Scores>();
        if (scores.add(load_scores(path_).value_or(Scores{}))) app_.next_input().send(scores);
    }

    void send_scores() {
        stamp_ = file_stamp(path_);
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
    bool outdated_ = false;
    std::uint64_t stamp_ = 0;  ///< Of the file, when it was last read.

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
                DiscardPrompt(app_).ask("Leave", [this, file = LevelFile{name, text}] {
                    app_.next_input().send(file);
                });
            });
        });
    }

    App& app_;
    std::string problem_;
};

}  // namespace

bool take_over_scores(const EarlierFiles& earlier) {
    const Scores scores = load_scores(earlier.folder + scores_file).value_or(Scores{});
    if (!earlier.known && count_solved(built_in_levels(), scores) == 0) return false;
    if (const Result<> merged = store_scores(earlier.user_folder + scores_file, scores); !merged)
        log_warning("{}", merged.error().message);
    return true;
}

std::string scores_path(const Launch& launch) {
    const bool keeps = a_person_plays(launch.flags) && !launch.user_folder.empty();
    return keeps ? launch.user_folder + scores_file : "";
}

PluginMaker score_storage() {
    return [](App& app, const Launch& launch) {
        const std::string path = scores_path(launch);
        return path.empty() ? nullptr : std::make_unique<ScoresPlugin>(app, path);
    };
}

PluginMaker level_drops() {
    return [](App& app, const Launch& launch) {
        return a_person_plays(launch.flags) ? std::make_unique<LevelDrops>(app) : nullptr;
    };
}

}  // namespace sokoban
