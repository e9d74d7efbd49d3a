// Boost.Geometry is slow to compile, so nothing else is in this file.

#include "rtree_pairs.hpp"

#include <boost/geometry/algorithms/intersects.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/cartesian.hpp>
#include <boost/iterator/function_output_iterator.hpp>

namespace loam::bench {

namespace geometry = boost::geometry;

void find_pairs_by_rtree(std::span<const Hull> circles, std::vector<HullPair>& pairs) {
    using Point = geometry::model::point<float, 2, geometry::cs::cartesian>;
    using Value = std::pair<geometry::model::box<Point>, std::uint32_t>;

    static std::vector<Value> values;
    values.clear();
    for (const Hull& circle : circles) {
        const Vec2 low = circle.center - circle.radius;
        const Vec2 high = circle.center + circle.radius;
        values.push_back(
            {{{low.x, low.y}, {high.x, high.y}}, static_cast<std::uint32_t>(values.size())});
    }
    // The constructor from a range packs the tree, which the manual recommends over inserting.
    const geometry::index::rtree<Value, geometry::index::quadratic<16>> tree(values);

    pairs.clear();
    // In the tree's own order, so that one query finds in the cache what the last one read.
    for (const auto& [box, a] : tree) {
        const auto test = [&, a](const Value& other) {
            if (other.second <= a) return;
            const Separation apart = separation(circles[a], circles[other.second]);
            if (apart.distance < 0)
                pairs.push_back({a, other.second, apart.normal, -apart.distance});
        };
        tree.query(geometry::index::intersects(box), boost::make_function_output_iterator(test));
    }
}

}  // namespace loam::bench
