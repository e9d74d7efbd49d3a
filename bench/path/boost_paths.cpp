#include "boost_paths.hpp"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>

#include <numbers>

namespace loam::bench {
namespace {

struct Edge {
    double weight;
};
using Vertex = std::uint32_t;
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge,
                                                 boost::no_property, Vertex, Vertex>;

Vertex vertex_of(IVec2 cell, int width) {
    return static_cast<Vertex>(cell.y * width + cell.x);
}

Graph graph_of(const PathGrid& grid) {
    const IVec2 size = grid.size();
    std::vector<std::pair<Vertex, Vertex>> ends;
    std::vector<Edge> edges;
    for (int index = 0; index < size.x * size.y; ++index) {
        const IVec2 from{index % size.x, index / size.x};
        for (int around = 0; around < 9 && grid.passable(from); ++around) {
            const IVec2 to = from + IVec2{around % 3 - 1, around / 3 - 1};
            if (to == from || !grid.passable(to) || !grid.passable({from.x, to.y}) ||
                !grid.passable({to.x, from.y}))
                continue;
            const double length = from.x != to.x && from.y != to.y ? std::numbers::sqrt2 : 1;
            ends.emplace_back(vertex_of(from, size.x), vertex_of(to, size.x));
            edges.push_back({length * (grid.cost(from) + grid.cost(to)) / 2});
        }
    }
    return {boost::edges_are_sorted, ends.begin(), ends.end(), edges.begin(),
            static_cast<Vertex>(size.x * size.y)};
}

template <class T>
auto by_vertex(std::vector<T>& values) {
    return boost::make_iterator_property_map(values.begin(),
                                             boost::typed_identity_property_map<Vertex>());
}

struct Octile : boost::astar_heuristic<Graph, double> {
    IVec2 goal;
    Vertex width;

    double operator()(Vertex vertex) const {
        const IVec2 gap = glm::abs(IVec2(vertex % width, vertex / width) - goal);
        return std::max(gap.x, gap.y) + (std::numbers::sqrt2 - 1) * std::min(gap.x, gap.y);
    }
};

/// Boost's manual ends a search by throwing from a visitor.
struct Arrived {};
struct StopAtGoal : boost::default_astar_visitor {
    Vertex goal;

    void examine_vertex(Vertex vertex, const Graph& /*graph*/) const {
        if (vertex == goal) throw Arrived{};
    }
};

}  // namespace

struct BoostPaths::State {
    Graph graph;
    int width;
    std::vector<Vertex> before = std::vector<Vertex>(num_vertices(graph));
    std::vector<double> distances = std::vector<double>(before.size());
    std::vector<double> ranks = distances;
    std::vector<boost::default_color_type> colors =
        std::vector<boost::default_color_type>(before.size());
};

BoostPaths::BoostPaths(const PathGrid& grid) : state_(new State{graph_of(grid), grid.size().x}) {}
BoostPaths::~BoostPaths() = default;

double BoostPaths::astar(IVec2 start, IVec2 goal) {
    auto& [graph, width, before, distances, ranks, colors] = *state_;
    try {
        boost::astar_search(graph, vertex_of(start, width),
                            Octile{{}, goal, static_cast<Vertex>(width)},
                            boost::predecessor_map(by_vertex(before))
                                .distance_map(by_vertex(distances))
                                .rank_map(by_vertex(ranks))
                                .color_map(by_vertex(colors))
                                .weight_map(get(&Edge::weight, graph))
                                .visitor(StopAtGoal{{}, vertex_of(goal, width)}));
    } catch (const Arrived&) {
        return distance(goal);
    }
    return std::numeric_limits<double>::max();
}

void BoostPaths::flood(std::span<const IVec2> goals) {
    auto& [graph, width, before, distances, ranks, colors] = *state_;
    std::vector<Vertex> sources;
    for (const IVec2 goal : goals) sources.push_back(vertex_of(goal, width));
    boost::dijkstra_shortest_paths(graph, sources.begin(), sources.end(), by_vertex(before),
                                   by_vertex(distances), get(&Edge::weight, graph),
                                   get(boost::vertex_index, graph), std::less<>(), std::plus<>(),
                                   std::numeric_limits<double>::max(), 0.0,
                                   boost::default_dijkstra_visitor(), by_vertex(colors));
}

double BoostPaths::distance(IVec2 cell) const {
    return state_->distances[vertex_of(cell, state_->width)];
}

}  // namespace loam::bench
