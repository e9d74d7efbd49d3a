#pragma once

// A small game with entities, sand and tiles. The files in fixtures/ hold these types, so change
// them only as a released game could.

#include <loam/app/save_slots.hpp>
#include <loam/loam.hpp>
#include <loam/sand/sand_world.hpp>
#include <loam/tiles/tile_grid.hpp>

#include <csignal>

namespace garden {

using namespace loam;

inline constexpr Button sow{"sow", Key::space};
inline constexpr Button undo{"undo", Key::r};
inline constexpr auto leaf = Handle<Texture>::of("leaf.png");

struct Plant {
    Entity elder;
    Handle<Texture> look;
    int age = 0;
};
struct Diary {
    Entity youngest;
    int sown = 0;
    TileGrid beds{{80, 8}};
    std::vector<std::string> notes;
};
struct Note {
    std::string words;
};

inline void tend(Diary& diary, Sand& sand, Query<Plant> plants, const Input& input, World& world) {
    for (Plant& plant : plants) ++plant.age;
    if (!input[sow].pressed) return;
    diary.youngest = world.spawn(Plant{diary.youngest, leaf});
    diary.beds.set({diary.sown % 80, 2}, {5});
    sand.paint({diary.sown++ % 80, 0}, materials::sand);
}

inline void read_notes(Diary& diary, EventReader<Note> notes, EventReader<SlotUsed> answers,
                       Cues& cues) {
    for (const Note& note : notes) {
        diary.notes.push_back(note.words);
        if (note.words == "keep") cues.emit(SaveGame{"Tag 1: ä/b"});
        if (note.words == "panic") panic("the gardener has had enough");
        if (note.words == "crash") std::raise(SIGSEGV);
    }
    for (const SlotUsed& answer : answers)
        diary.notes.push_back(answer.error.empty() ? answer.loaded ? "loaded" : "saved"
                                                   : answer.error);
}

inline void sow_often(BotInput& input, const Time& time) {
    if (time.tick % 10 == 0) input.hold(sow);
    if (time.tick == 75) input.send(Note{"rain"});
}

inline void set_up(Scene& scene) {
    scene.use(SandWorld{.size = {80, 40}});
    scene.insert_resource(Diary{});
    scene.add_system<tend>();
    scene.add_system<read_notes>();
    scene.set_bot<sow_often>();
}

}  // namespace garden
