// The way through the game: from scene to scene, into the pause and out of it, and the scores.

#include "game/journey.hpp"

#include "game/actions.hpp"
#include "game/scenes.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"
#include "view/palette.hpp"

namespace sokoban {

using namespace loam;

namespace {

Transition wipe() {
    return Transition::wipe(0.25F, palette::leaf[0]);
}

void take_in_files(EventReader<Scores> stored, EventReader<LevelFile> opened, Scores& scores,
                   LevelFile& file, Scenes& scenes) {
    for (Scores command : stored) {
        // A loaded title has built its widgets from the scores in the save.
        if (scenes.current() == "title" && command.best != scores.best) scenes.restart();
        scores = std::move(command);
    }
    for (LevelFile command : opened) file = std::move(command);
    if (!opened.empty()) scenes.go("title", ShowTitle{Page::levels});
}

void travel(EventReader<PlayLevel> levels, EventReader<ShowTitle> titles, const Time& time,
            Scenes& scenes) {
    // Before the first tick there was nothing on the screen to wipe away.
    const Transition transition = time.tick == 0 ? Transition{} : wipe();
    for (const PlayLevel level : levels) scenes.go("level", LevelChoice{level.index}, transition);
    for (const ShowTitle title : titles) scenes.go("title", title, transition);
}

void leave_title(EventReader<Continue> clicks, EventReader<ShowTitle> coming,
                 const ShowTitle* title, const Input& input, Library& library,
                 const LevelFile& file, const Scores& scores, Scenes& scenes) {
    // An eager Enter comes before the title has a button to take it.
    const bool eager = input[actions::confirm].pressed && (title != nullptr || !coming.empty());
    if (clicks.empty() && !eager) return;
    const int level =
        level_to_continue(title != nullptr ? *title : ShowTitle{}, library.levels_of(file), scores);
    scenes.go("level", LevelChoice{level});
}

struct ChoosingLevel {
    int ahead = 0;  ///< Presses add up while the transition covers the screen.

    void process(const Input& input, const GameState& game, Scenes& scenes) {
        const bool goes_on = game.solved && ahead == 0 && input[actions::confirm].pressed;
        const bool forward = goes_on || input[actions::next].pressed;
        if (forward == input[actions::previous].pressed) return;

        ahead += forward ? 1 : -1;
        scenes.go("level", LevelChoice{game.level_after(ahead)}, wipe());
    }
};

void pause_on_request(EventReader<Pause> pauses, EventReader<Resume> resumes, const Input& input,
                      Time& time) {
    if (!resumes.empty()) time.paused = false;
    if (!pauses.empty()) time.paused = true;
    if (input[actions::menu].pressed) time.paused = !time.paused;
}

void keep_score(const GameState& game, const Board& board, Scores& scores, Record& record,
                Cues& cues) {
    if (game.ticks_solved != 1) return;
    const Solved solved{key_of(board, game.rules), {game.moves(), game.pushes}};
    record.before = scores.of(solved.key);
    scores.add(solved.key, solved.score);
    cues.emit(solved);
}

}  // namespace

void add_journey(Scene& scene) {
    scene.persistent_resource<Scores>();
    scene.persistent_resource<LevelFile>();
    scene.add_system<travel>().unscaled();
    scene.add_system<take_in_files>().unscaled();
    scene.add_system<leave_title>().unscaled();
}

void add_level_flow(Scene& scene) {
    scene.insert_resource(Record{});
    scene.add_system<ChoosingLevel>().unscaled();
    scene.add_system<pause_on_request>().unscaled();
    scene.add_system<keep_score>();
}

}  // namespace sokoban
