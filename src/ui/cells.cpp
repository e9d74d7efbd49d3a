#include "cells.hpp"

#include <algorithm>
#include <cmath>

namespace loam::detail {

void Cells::reset(std::size_t count, float gap, float pixel) {
    cells_.assign(count, {});
    gap_ = gap;
    pixel_ = pixel;
}

void Cells::ask(std::size_t index, SizeRequest request) {
    SizeRequest& most = cells_[index].request;
    most = {std::max(most.fit, request.fit), std::max(most.least, request.least),
            std::max(most.grow, request.grow), std::max(most.narrowest, request.narrowest)};
}

float Cells::gaps(std::size_t count) const {
    return count == 0 ? 0 : gap_ * static_cast<float>(count - 1);
}

Cells::SizeRequest Cells::total() const {
    return total_of(cells_);
}

Cells::SizeRequest Cells::total_of(std::span<const Cell> cells) const {
    const float between = gaps(cells.size());
    SizeRequest sum{between, between, 0, between};
    for (const auto& [request, start, size, line] : cells)
        sum = {sum.fit + request.fit, sum.least + request.least, std::max(sum.grow, request.grow),
               sum.narrowest + request.narrowest};
    return sum;
}

std::size_t Cells::break_lines(float room) {
    std::size_t line = 0;
    float filled = 0;
    for (Cell& cell : cells_) {
        if (filled > 0 && filled + cell.request.narrowest > room + pixel_) {
            ++line;
            filled = 0;
        }
        cell.line = line;
        filled += cell.request.narrowest + gap_;
    }
    return line + 1;
}

std::size_t Cells::wrap(float room, float justify) {
    // The narrowest room that needs no more lines leaves no button alone on the last one.
    const std::size_t lines = break_lines(room);
    float enough = room;
    for (int halvings = 1; lines > 1 && halvings < 8; ++halvings)
        if (const float less = enough - std::ldexp(room, -halvings); break_lines(less) == lines)
            enough = less;
    break_lines(enough);

    for (std::size_t line = 0; line < lines; ++line) {
        const std::span<Cell> cells = std::ranges::equal_range(cells_, line, {}, &Cell::line);
        for (Cell& cell : cells) cell.request.least = std::min(cell.request.narrowest, room);
        share_among(cells, room, false, justify);
    }
    return lines;
}

void Cells::share(float room, bool fill, float justify) {
    share_among(cells_, room, fill, justify);
}

void Cells::share_among(std::span<Cell> cells, float room, bool fill, float justify) const {
    const SizeRequest all = total_of(cells);
    const auto size_at = [&](const SizeRequest& request, float level) {
        if (room < all.fit) return std::max(request.least, std::min(request.fit, level));
        return std::max(request.fit, level * (all.grow > 0 ? request.grow / all.grow
                                              : fill       ? 1.0F
                                                           : 0));
    };
    const auto length_at = [&](float level) {
        float length = gaps(cells.size());
        for (const Cell& cell : cells) length += size_at(cell.request, level);
        return length;
    };

    // Sizes only rise with the level, as water does, so halving finds the one that fills the room.
    float level = 0;
    for (int halvings = 0; halvings < 22; ++halvings)
        if (const float higher = level + std::ldexp(room, -halvings); length_at(higher) <= room)
            level = higher;

    // Exact halves are common, and must not round by the noise in their last bit.
    const auto snap = [this](float place) { return std::floor(place / pixel_ + 0.45F) * pixel_; };
    float start = std::max(0.0F, room - length_at(level)) * justify;
    for (Cell& cell : cells) {
        const float end = start + size_at(cell.request, level);
        cell.start = snap(start);
        cell.size = snap(end) - cell.start;
        start = end + gap_;
    }
}

}  // namespace loam::detail
