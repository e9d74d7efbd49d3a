// --at-room, with which the editor plays one room.

#include "play.hpp"

#include <algorithm>

namespace descent {
namespace {

TEST(AtRoom, TheSquadStartsInOrAtEveryRoomOfAFloorThatIsOtherwiseTheSame) {
    for (const char* project : {DESCENT_PROJECTS "/descent", DESCENT_PROJECTS "/hollow"}) {
        Floor usual = Play({"--headless", "--depth=3"}, project).the<Floor>();
        for (const PlacedRoom& room : usual.rooms) {
            Play play({"--headless", "--depth=3", "--at-room=" + room.name}, project);
            const Floor& floor = play.the<Floor>();
            const IVec2 hero = cell_at(play.place(play.hero(0)));
            EXPECT_TRUE(is_walkable(floor.cells[hero])) << room.name;
            EXPECT_TRUE(std::ranges::any_of(floor.rooms, [&](const PlacedRoom& placed) {
                return placed.name == room.name && placed.area.grown(2).contains(hero);
            })) << room.name;
            usual.start = floor.start;
            EXPECT_TRUE(floor == usual) << room.name;
        }
    }
}

TEST(AtRoom, ARoomThatTheFloorLacksIsRefusedByName) {
    const Play play({"--headless", "--at-room=Attic"});
    ASSERT_TRUE(play.app.error());
    EXPECT_THAT(play.app.error()->message, testing::HasSubstr("the floor has no room 'Attic'"));
}

}  // namespace
}  // namespace descent
