#include "clump.hpp"

#include <loam/rubble/rubble.hpp>

#include <algorithm>

namespace loam::rubble {

int count_of(std::span<const CellRun> runs) {
    int count = 0;
    for (const CellRun& run : runs) count += run.length;
    return count;
}

IRect bounds_of(std::span<const CellRun> runs) {
    if (runs.empty()) return {};
    int left = runs[0].x;
    int right = left;
    for (const CellRun& run : runs) {
        left = std::min<int>(left, run.x);
        right = std::max(right, run.end());
    }
    return IRect::from_corners({left, runs.front().y}, {right, runs.back().y + 1});
}

float distance_to(std::span<const CellRun> runs, Vec2 point) {
    float nearest = any_distance;
    for (const CellRun& run : runs) {
        const IRect area = run.area();
        nearest = std::min(
            nearest, distance(point, glm::clamp(point, Vec2(area.position), Vec2(area.end()))));
    }
    return nearest;
}

void append(std::vector<CellRun>& runs, IVec2 cell) {
    if (!runs.empty() && runs.back().y == cell.y && runs.back().end() == cell.x)
        ++runs.back().length;
    else
        runs.push_back(CellRun::of(cell, 1));
}

std::string_view Imprint::flaw() const {
    constexpr int reach = Rubble::widest_piece;
    const IRect room{IVec2(-reach), IVec2(2 * reach)};
    const auto is_sound = [&](const CellRun& run) {
        return run.length > 0 && room.intersection(run.area()) == run.area();
    };
    const auto collide = [](const CellRun& a, const CellRun& b) {
        return a.y > b.y || (a.y == b.y && a.end() > b.x);
    };
    for (const std::vector<CellRun>* list : {&runs, &hollows})
        if (!std::ranges::all_of(*list, is_sound) ||
            std::ranges::adjacent_find(*list, collide) != list->end())
            return "its runs must be in order, and near the body";
    return kept.empty() || std::ssize(kept) == count_of(runs) ? ""
                                                              : "it must keep all cells or none";
}

IVec2 Clump::center() {
    const IVec2 middle = bounds_of(runs).center();
    for (CellRun& run : runs) run = CellRun::of(run.area().position - middle, run.length);
    return middle;
}

std::span<Clump> Splitter::split(std::span<const CellRun> runs, std::span<const SandCell> cells,
                                 FunctionRef<int(IVec2)> label_of) {
    strands_.clear();
    std::size_t next = 0;
    each_cell_of(runs, [&](IVec2 cell) {
        if (cells[next++].material == materials::air) return;
        const int label = label_of(cell);
        Strand* const last = strands_.empty() ? nullptr : &strands_.back();
        if (last != nullptr && last->run.y == cell.y && last->run.end() == cell.x &&
            last->label == label)
            ++last->run.length;
        else
            strands_.push_back({CellRun::of(cell, 1), label, next - 1, strands_.size()});
    });
    link_rows();

    std::size_t count = 0;
    for (std::size_t index = 0; index < strands_.size(); ++index) {
        Strand& strand = strands_[index];
        const std::size_t root = root_of(index);
        strand.part = root == index ? count++ : strands_[root].part;
        if (parts_.size() < count) parts_.emplace_back();
        Clump& part = parts_[strand.part];
        if (root == index) {
            part.runs.clear();
            part.cells.clear();
        }
        part.runs.push_back(strand.run);
        const auto own = cells.subspan(strand.first_cell, strand.run.length);
        part.cells.insert(part.cells.end(), own.begin(), own.end());
    }
    const std::span<Clump> parts = std::span(parts_).first(count);
    if (count > 1)
        std::iter_swap(parts.begin(), std::ranges::max_element(parts, {}, [](const Clump& part) {
                           return part.cells.size();
                       }));
    return parts;
}

std::size_t Splitter::root_of(std::size_t strand) {
    while (strands_[strand].parent != strand)
        strand = strands_[strand].parent = strands_[strands_[strand].parent].parent;
    return strand;
}

void Splitter::link_rows() {
    std::size_t first_above = 0;
    for (std::size_t index = 0; index < strands_.size(); ++index) {
        const CellRun run = strands_[index].run;
        const auto is_past = [&](const CellRun& other) {
            return other.y < run.y - 1 || (other.y < run.y && other.end() < run.x);
        };
        while (is_past(strands_[first_above].run)) ++first_above;
        for (std::size_t above = first_above;
             strands_[above].run.y < run.y && strands_[above].run.x <= run.end(); ++above) {
            if (strands_[above].label != strands_[index].label) continue;
            const std::size_t first = root_of(above);
            const std::size_t second = root_of(index);
            strands_[std::max(first, second)].parent = std::min(first, second);
        }
    }
}

}  // namespace loam::rubble
