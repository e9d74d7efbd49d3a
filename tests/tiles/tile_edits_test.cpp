// What the game has changed in a map's layers, through changes to the map.

// fixtures/release has saves by commit b3e0d33, of what these tests do to `first_mine`,
// `first_rooms` and dug-tiles/v1. They have no baselines, and are never made again.

#include "mine.hpp"

#include <loam/core/random.hpp>
#include <loam/ecs/hierarchy.hpp>
#include <loam/ecs/transform.hpp>

#include <algorithm>
#include <map>

namespace loam::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string dug_tiles(std::string_view version) {
    return must(read_text(format_text("{}dug-tiles/{}/m.tmx", FIXTURES, version)));
}

Bytes release_save(std::string_view name) {
    return test::must(read_bytes(format_text("{}release/{}.save", FIXTURES, name)));
}

/// The same changes as in fixtures/release/mine.save.
void work_in(Mine& mine) {
    for (const int y : {1, 2, 3}) mine.put("Rock", {2, y}, "..");
    mine.put("Rock", {9, 2}, "s");
    mine.put("Rock", {6, 4}, "C");
    mine.put("Built", {5, 0}, "r");
}

Rows worked_rock() {
    return {"............", "ab..abccabab", "pp..ppqqpsqq", "aa..bbbbaaaa", "ccccccCccccc"};
}

Rows worked_built() {
    Rows rows(5, "............");
    rows[0][5] = 'r';
    return rows;
}

Rows grown(Rows rows, std::size_t left, std::size_t top, std::size_t right = 0) {
    for (std::string& row : rows) row = std::string(left, '.').append(row).append(right, '.');
    rows.insert(rows.begin(), top, std::string(rows[0].size(), '.'));
    return rows;
}

enum class Route { hot_reload, save, release_save };

/// Each test goes by each of the routes on which a played level meets a changed map.
class TileEdits : public testing::TestWithParam<Route> {
protected:
    /// `fixture` is the release's save of what `play` does.
    template <class Play>
    Mine& meet(std::string_view before, std::string_view after, std::string_view fixture, Play play,
               const std::string& file = "m.tmx", const std::string& level = "") {
        mine_ = std::make_unique<Mine>(before, file, level);
        play(*mine_);
        if (GetParam() == Route::hot_reload) {
            mine_->edit(after);
            return *mine_;
        }
        const Bytes save =
            GetParam() == Route::save ? test::must(mine_->game.save()) : release_save(fixture);
        mine_.reset();
        mine_ = std::make_unique<Mine>(after, file, level);
        mine_->load(save);
        return *mine_;
    }

    Mine& meet(const MapDraft& after) {
        return meet(first_mine().tmx(), after.tmx(), "mine", work_in);
    }

    Mine& meet_rooms(const std::vector<RoomDraft>& after, std::string_view fixture,
                     const std::string& level) {
        const auto dig = [](Mine& mine) { mine.put("Ground", {1, 0}, ".."); };
        return meet(ldtk(first_rooms()), ldtk(after), fixture, dig, "m.ldtk", level);
    }

    MapDraft draft = first_mine();

private:
    std::unique_ptr<Mine> mine_;
};

TEST_P(TileEdits, TwentyDugTilesStayDug) {
    const auto dig = [](Mine& mine) { mine.put("Ground", {0, 0}, std::string(20, '.')); };
    for (const std::string_view version : {"v1", "v2", "v3"}) {
        Mine& mine = meet(dug_tiles("v1"), dug_tiles(version), "dug", dig);
        EXPECT_THAT(mine.rows("Ground"),
                    ElementsAre(std::string(20, '.') + std::string(20, 'p'),
                                std::string(39, 'a') + (version == "v2" ? 'b' : 'a')));
        EXPECT_EQ(mine.log, "") << version;
    }
}

TEST_P(TileEdits, StayWhereNoTileOfARenumberedSheetIsLeft) {
    const auto dig = [](Mine& mine) { mine.put("Ground", {0, 0}, std::string(40, '.')); };
    Mine& mine = meet(dug_tiles("v1"), dug_tiles("v3"), "stripped", dig);
    EXPECT_THAT(mine.rows("Ground"), ElementsAre(std::string(40, '.'), std::string(40, 'a')));
    EXPECT_EQ(mine.log, "");
}

TEST_P(TileEdits, MeetTheAuthorsDiggingBuildingAndRepainting) {
    Rows expected = worked_rock();
    for (Rows* const rows : {&draft.layers[0].rows, &expected}) {
        (*rows)[0].replace(7, 3, "qdq");
        (*rows)[3].replace(8, 3, "...");
        (*rows)[4][0] = 'D';
    }
    Mine& mine = meet(draft);
    EXPECT_EQ(mine.rows("Rock"), expected);
    EXPECT_EQ(mine.rows("Built"), worked_built());
    EXPECT_EQ(mine.log, "");
}

TEST_P(TileEdits, KeepTheirPicturesWhenTileSetsChange) {
    const std::vector<std::vector<SheetDraft>> versions{
        {{"u"}, {"t"}}, {{"new", 3}, {"t"}, {"u"}}, {{"t", 3}, {"u"}}, {{"u", 5}, {"new"}, {"t"}}};
    for (const std::vector<SheetDraft>& sheets : versions) {
        draft.sheets = sheets;
        Mine& mine = meet(draft);
        // An old save cannot say how wide "u" was, since the map uses only its first row.
        const bool guessed = GetParam() == Route::release_save;
        EXPECT_THAT(mine.log, testing::Conditional(guessed, HasSubstr("may show other pictures"),
                                                   testing::IsEmpty()));
        if (guessed && sheets[0].columns == 5) continue;
        EXPECT_EQ(mine.rows("Rock"), worked_rock()) << draft.tile_sets();
        EXPECT_EQ(mine.rows("Built"), worked_built()) << draft.tile_sets();
    }
}

TEST_P(TileEdits, FollowLayersThatAreRenamedReorderedAndAdded) {
    draft.layers[0].name = "Stone";
    std::swap(draft.layers[0], draft.layers[1]);
    draft.layers.insert(draft.layers.begin(), {3, "Sky", Rows(5, "dddddddddddd")});
    Mine& mine = meet(draft);
    EXPECT_EQ(mine.rows("Stone"), worked_rock());
    EXPECT_EQ(mine.rows("Built"), worked_built());
    EXPECT_EQ(mine.rows("Sky"), Rows(5, "dddddddddddd"));
    EXPECT_GT(mine.layer("Stone").depth, mine.layer("Built").depth);
    EXPECT_EQ(mine.world().query<const Tilemap>().count(), 3);
    EXPECT_EQ(mine.log, "");
}

TEST_P(TileEdits, OutlastTheirLayerAndSaySo) {
    draft.layers.pop_back();
    Mine& mine = meet(draft);
    EXPECT_EQ(mine.rows("Built"), worked_built());
    EXPECT_THAT(mine.log, HasSubstr("'Built' of 'm' is no longer in the map"));

    draft = first_mine();
    draft.layers[1].rows[4][0] = 'a';
    mine.edit(draft.tmx());
    EXPECT_THAT(mine.rows("Built"),
                ElementsAre(".....r......", testing::_, testing::_, testing::_, "a..........."));
}

TEST_P(TileEdits, MoveWithTheContentsOfAResizedMap) {
    for (const auto& [left, top, right] : {std::array{0U, 0U, 4U}, {3U, 2U, 0U}, {1U, 0U, 5U}}) {
        draft = first_mine();
        for (LayerDraft& layer : draft.layers) layer.rows = grown(layer.rows, left, top, right);
        Mine& mine = meet(draft);
        EXPECT_EQ(mine.rows("Rock"), grown(worked_rock(), left, top, right));
        EXPECT_EQ(mine.rows("Built"), grown(worked_built(), left, top, right));
        EXPECT_EQ(mine.log, "");
    }
}

TEST_P(TileEdits, ThatACropCutsOffAreReported) {
    Rows expected = worked_rock();
    for (Rows* const rows : {&draft.layers[0].rows, &draft.layers[1].rows, &expected})
        for (std::string& row : *rows) row.erase(0, 6);
    Mine& mine = meet(draft);
    EXPECT_EQ(mine.rows("Rock"), expected);
    EXPECT_THAT(mine.log, HasSubstr("'Built' of 'm' no longer reaches 1 tiles"));
}

TEST_P(TileEdits, WinWhereTheAuthorChangedTheSameCell) {
    draft.layers[0].rows[2][2] = 'd';
    Mine& mine = meet(draft);
    EXPECT_EQ(mine.rows("Rock"), worked_rock());
    // Nothing says what that cell was.
    EXPECT_EQ(mine.log.find("too old to tell") != std::string::npos,
              GetParam() == Route::release_save);
}

TEST_P(TileEdits, StayInTheirRoomWhenLevelsAreReordered) {
    const std::vector<RoomDraft> first = first_rooms();
    const RoomDraft shed{"shed", "aaaaaaaa"};
    const std::array<std::string, 3> names{"", "Level_1", "Level_2"};
    for (std::size_t room = 0; room < first.size(); ++room)
        for (const std::vector<RoomDraft>& after : {std::vector{first[2], first[0], first[1]},
                                                    {shed, first[0], first[1], first[2]},
                                                    {first[room]}}) {
            Mine& mine = meet_rooms(after, first[room].iid, names[room]);
            EXPECT_THAT(mine.rows("Ground"), ElementsAre("a.." + first[room].row.substr(3)));
            EXPECT_EQ(mine.layer("Ground").origin, Vec2(128 * room, 0));
            EXPECT_EQ(
                must(mine.assets.get(mine.map()).find_level(mine.spawned().options.level))->id,
                first[room].iid);
            EXPECT_EQ(mine.world().query<const SpawnedObject>().count(), room == 2 ? 1 : 0);
            EXPECT_EQ(mine.log, "");
        }
}

TEST_P(TileEdits, StayInARoomThatIsReorderedAndChanged) {
    Mine& mine = meet_rooms({{"yard", "aaaaaaab", true}, {"hall", "aaaaaaab"}}, "yard", "Level_2");
    EXPECT_THAT(mine.rows("Ground"), ElementsAre("a..aaaab"));
    EXPECT_EQ(mine.log, "");
}

TEST_P(TileEdits, StayAsTheyWereIfTheirLevelIsGone) {
    Mine& mine = meet_rooms({first_rooms()[0], first_rooms()[1]}, "yard", "Level_2");
    EXPECT_THAT(mine.rows("Ground"), ElementsAre("a..aaadd"));
    EXPECT_THAT(mine.log, HasSubstr("no longer has the level that was spawned as 'Level_2'"));
}

INSTANTIATE_TEST_SUITE_P(By, TileEdits,
                         testing::Values(Route::hot_reload, Route::save, Route::release_save));

TEST(MapEdits, AReleaseSaveOfAnUnchangedMapKeepsItsStateAndGainsABaseline) {
    MapDraft draft = first_mine();
    Mine mine(draft.tmx());
    mine.load(release_save("mine"));
    EXPECT_EQ(mine.game.hash(), 0xf51814514ee3b0f5);

    draft.layers[0].rows[2][2] = draft.layers[0].rows[0][0] = 'd';
    mine.edit(draft.tmx());
    Rows expected = worked_rock();
    expected[0][0] = 'd';
    EXPECT_EQ(mine.rows("Rock"), expected);
    EXPECT_EQ(mine.log, "");
}

TEST(MapEdits, StayInPlaceWhenOneFeatureOnAFlatFloorIsMoved) {
    const auto with_platform_at = [](std::size_t x) {
        MapDraft draft = first_mine();
        const std::string air(20, '.');
        draft.layers.resize(1);
        draft.layers[0].rows = {std::string(air).replace(x, 6, "abcdpq"), air, air, air,
                                std::string(20, 'a')};
        return draft.tmx();
    };
    Mine mine(with_platform_at(8), "m.tmx", "");
    mine.put("Rock", {3, 4}, "..");
    mine.edit(with_platform_at(9));
    EXPECT_EQ(mine.rows("Rock").back(), "aaa..aaaaaaaaaaaaaaa");
}

TEST(MapEdits, LeaveWhatTheGameHasHiddenOrDestroyed) {
    MapDraft draft = first_mine();
    Mine mine(draft.tmx());
    mine.layer("Rock").visible = false;
    mine.world().destroy(mine.named("Built"));
    draft.layers[0].attributes = R"(opacity="0.2")";
    for (const char letter : {'a', 'b'}) {
        draft.layers[1].rows[0][0] = letter;
        mine.edit(draft.tmx());
        EXPECT_FALSE(mine.layer("Rock").visible || mine.named("Built"));
        EXPECT_EQ(mine.layer("Rock").tint.a, 51);
    }
}

TEST(MapEdits, RenumberAPlacedTileOfASheetThatTheMapDoesNotUse) {
    MapDraft draft{{{1, "Rock", {"ab."}}}};
    Mine mine(draft.tmx());
    mine.put("Rock", {1, 0}, "sp");
    draft.sheets[0].columns = 4;
    mine.edit(draft.tmx());
    EXPECT_THAT(mine.rows("Rock"), ElementsAre("asp"));
    EXPECT_EQ(mine.log, "");

    draft.sheets.pop_back();
    mine.edit(draft.tmx());
    EXPECT_THAT(mine.rows("Rock"), ElementsAre("ab."));
    EXPECT_THAT(mine.log, HasSubstr("no longer have 2 tiles"));
}

TEST(MapEdits, KeepTheirCellsInAnInfiniteMapThatGrows) {
    const MapDraft draft;
    const auto with_chunks_at = [&](std::initializer_list<int> places) {
        std::string text = R"(<map orientation="orthogonal" infinite="1" tilewidth="16"
            tileheight="16">)" +
                           draft.tile_sets() + R"(<layer name="Rock"><data encoding="csv">)";
        for (const int x : places)
            text += format_text(R"(<chunk x="{}" y="0" width="16" height="16">{}</chunk>)", x,
                                draft.csv(Rows(16, std::string(16, 'a'))));
        return text + "</data></layer></map>";
    };
    Mine mine(with_chunks_at({0}));
    mine.put("Rock", {3, 0}, ".");
    mine.edit(with_chunks_at({-16, 0, 16}));
    EXPECT_EQ(mine.rows("Rock")[0].find('.'), 19);
    EXPECT_EQ(mine.layer("Rock").center_of({19, 0}), Vec2(56, 8));
}

TEST(MapEdits, StayInTheirMapWhenATiledWorldIsReordered) {
    const auto world = [](std::string_view first, std::string_view second) {
        return format_text(
            R"({{"maps": [{{"fileName": "{}.tmx"}}, {{"fileName": "{}.tmx", "x": 64}}]}})", first,
            second);
    };
    Mine mine(world("east", "west"), "m.world", "",
              {{"east.tmx", MapDraft{{{1, "Rock", {"abpq"}}}}.tmx()},
               {"west.tmx", MapDraft{{{1, "Rock", {"cccc"}}}}.tmx()}});
    mine.put("Rock", {0, 0}, ".s");
    mine.edit(world("west", "east"));
    EXPECT_THAT(mine.rows("Rock"), ElementsAre(".spq"));
    EXPECT_EQ(mine.layer("Rock").origin, Vec2(64, 0));
    EXPECT_EQ(mine.log, "");
}

TEST(MapEdits, MoveLinearLevelsThatAreSpawnedSideBySide) {
    Mine mine(ldtk({{"hall", "aa"}, {"cave", "cc"}}), "m.ldtk");
    const Entity cave =
        must(spawn_map(mine.world(), mine.assets, mine.map(), {.level = "Level_1"}));
    mine.edit(ldtk({{"hall", "aaaa"}, {"cave", "cc"}}));
    EXPECT_EQ(mine.world().get<SpawnedMap>(cave).bounds.position, Vec2(64, 0));
}

TEST(MapEdits, CarryThePlayerWithALevelThatMovesButNotWithOneThatGrows) {
    for (const bool detached : {false, true}) {
        Mine mine(ldtk({{"yard", "aaaa", true}}, "Free"), "m.ldtk", "",
                  {{"prefabs/hero.prefab", R"({"entities": [{"Name": "hero"}]})"}});
        const Entity hero = mine.named("hero");
        mine.world().get<Transform>(hero).position = {20, 8};
        if (detached) mine.world().remove<Parent>(hero);
        mine.put("Ground", {1, 0}, ".");

        mine.edit(ldtk({{"yard", "aaaa", true, 320}}, "Free"));
        EXPECT_EQ(mine.world().get<Transform>(hero).position, Vec2(340, 8));
        mine.edit(ldtk({{"yard", "aaaaaa", true, 288}}, "Free"));
        EXPECT_EQ(mine.world().get<Transform>(hero).position, Vec2(340, 8));
        EXPECT_THAT(mine.rows("Ground"), ElementsAre("aaa.aa"));
    }
}

char any_letter(Random& random) {
    return "....abcdpqrsAQ"[random.index(14)];
}

/// The model: the map, and over it each cell that the game has changed.
struct EditedMap {
    MapDraft draft;
    std::map<std::array<int, 3>, char> edits;  ///< By the layer's id, x and y.

    [[nodiscard]] Rows rows_of(const LayerDraft& layer) const {
        Rows rows = layer.rows;
        for (const auto& [place, letter] : edits)
            if (place[0] == layer.id) rows[place[2]][place[1]] = letter;
        return rows;
    }

    void grow(int left, int top, int right) {
        for (LayerDraft& layer : draft.layers) layer.rows = grown(layer.rows, left, top, right);
        decltype(edits) moved;
        for (const auto& [place, letter] : edits)
            moved[{place[0], place[1] + left, place[2] + top}] = letter;
        edits = moved;
    }

    void change_the_map(Random& random) {
        const auto below = [&](std::size_t count) { return static_cast<int>(random.index(count)); };
        for (int stroke = 0; stroke < 6; ++stroke) {
            std::string& row = draft.layers[below(2)].rows[below(8)];
            row[below(row.size())] = any_letter(random);
        }
        if (random.chance(0.3F)) grow(below(4), below(3), below(3));
        if (random.chance(0.3F)) std::swap(draft.layers[0], draft.layers[1]);
        if (random.chance(0.3F)) draft.layers[0].name += 'x';
        if (random.chance(0.3F)) std::swap(draft.sheets[0], draft.sheets[1]);
        if (random.chance(0.3F)) draft.sheets[0].columns = 2 + below(3);
    }
};

TEST(MapEdits, AreTheGamesCellsOverTheMapsThroughReloadsLoadsAndRestores) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Random random(seed);
        const auto below = [&](std::size_t count) { return static_cast<int>(random.index(count)); };
        const auto letter = [&] { return any_letter(random); };
        EditedMap model{{{{1, "A", Rows(8, "............")}, {2, "B", Rows(8, "............")}}}};
        std::vector<LayerDraft>& layers = model.draft.layers;
        for (std::string& row : layers[0].rows) std::ranges::generate(row, letter);
        Mine mine(model.draft.tmx());

        for (int round = 0; round < 12; ++round) {
            for (int stroke = 0; stroke < 10; ++stroke) {
                const LayerDraft& layer = layers[below(2)];
                const IVec2 cell{below(layer.rows[0].size()), below(layer.rows.size())};
                const char own = letter();
                if (own == layer.rows[cell.y][cell.x]) continue;
                mine.put(layer.name, cell, {&own, 1});
                model.edits[{layer.id, cell.x, cell.y}] = own;
            }
            const Bytes save = test::must(mine.game.save());
            Snapshot snapshot;
            mine.game.snapshot(snapshot);

            model.change_the_map(random);
            mine.edit(model.draft.tmx());
            for (const LayerDraft& layer : layers)
                ASSERT_EQ(mine.rows(layer.name), model.rows_of(layer)) << seed << ' ' << round;

            const std::uint64_t hash = mine.game.hash();
            mine.load(save);
            ASSERT_EQ(mine.game.hash(), hash);
            must(mine.game.restore(snapshot));
            must(mine.game.tick());
            ASSERT_EQ(mine.game.hash(), hash);
        }
        EXPECT_EQ(mine.log, "");
    }
}

}  // namespace
}  // namespace loam::test
