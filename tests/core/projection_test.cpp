#include <loam/core/projection.hpp>
#include <loam/core/random.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

namespace loam {
namespace {

std::vector<Projection> every_view() {
    std::vector views{Projection::top_down({16, 12}), Projection::isometric(32)};
    for (const ViewKind view : {ViewKind::staggered, ViewKind::hexagonal})
        for (const bool columns : {false, true})
            for (const bool even : {false, true})
                views.push_back({view, {28, 20}, 0, {columns, even, 8}});
    return views;
}

Vec2 anywhere(Random& random) {
    return random.point_in(Rect::from_center({}, {600, 600}));
}

bool holds(const TileOutline& outline, Vec2 point) {
    Vec2 from = outline.corners().back();
    for (const Vec2 to : outline.corners()) {
        const Vec2 edge = to - from;
        if (edge.x * (point.y - from.y) - edge.y * (point.x - from.x) < -0.01F) return false;
        from = to;
    }
    return true;
}

TEST(Projection, PlacesCellsWhereEachViewHasThem) {
    EXPECT_EQ(Projection::top_down({16, 12}).center_of({2, 1}), Vec2(40, 18));
    EXPECT_EQ(Projection::isometric(32).center_of({2, 1}), Vec2(16, 32));
    EXPECT_EQ((Projection{ViewKind::staggered, {32, 16}}.center_of({2, 1})), Vec2(96, 16));
    EXPECT_EQ((Projection{ViewKind::hexagonal, {32, 28}, 0, {true, true, 16}}.center_of({2, 1})),
              Vec2(64, 56));
}

TEST(Projection, APointLiesInTheOutlineOfItsCellAndComesBackFromTheGround) {
    Random random(1);
    for (const Projection& view : every_view())
        for (int round = 0; round < 2000; ++round) {
            const Vec2 point = anywhere(random);
            ASSERT_TRUE(holds(view.outline_of(view.cell_at(point)), point));
            ASSERT_LT(distance(view.to_picture(view.to_ground(point)), point), 0.01F);
        }
}

TEST(Projection, TheCellsUnderAnAreaIncludeAllThatTouchIt) {
    Random random(2);
    for (const Projection& view : every_view())
        for (int round = 0; round < 4; ++round) {
            const Vec2 corner = anywhere(random);
            const Rect area = Rect::from_corners(corner, anywhere(random));
            const IRect cells = view.cells_under(area);
            for (int y = -50; y < 50; ++y)
                for (int x = -50; x < 50; ++x)
                    ASSERT_TRUE(!view.box_of({x, y}).overlaps(area) || cells.contains({x, y}));
        }
}

TEST(Projection, SortsByYFromAboveAndByXPlusYWhenIsometric) {
    const Projection above = Projection::top_down({16, 16});
    EXPECT_LT(above.sort_key({9, 1}), above.sort_key({0, 2}));
    const Projection isometric = Projection::isometric(32);
    EXPECT_GT(isometric.sort_key({9, 1}), isometric.sort_key({0, 2}));
    EXPECT_EQ(isometric.sort_key({3, 1}), isometric.sort_key({1, 3}));
}

}  // namespace
}  // namespace loam
