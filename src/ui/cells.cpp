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
            std::max(most.grow, request.grow)};
}

float Cells::gaps() const {
    return cells_.empty() ? 0 : gap_ * static_cast<float>(cells_.size() - 1);
}

Cells::SizeRequest Cells::total() const {
    SizeRequest sum{gaps(), gaps()};
    for (const auto& [request, start, size] : cells_)
        sum = {sum.fit + request.fit, sum.least + request.least, std::max(sum.grow, request.grow)};
    return sum;
}

void Cells::share(float room, bool fill, float justify) {
    const SizeRequest all = total();
    const auto size_at = [&](const SizeRequest& request, float level) {
        if (room < all.fit) return std::max(request.least, std::min(request.fit, level));
        return std::max(request.fit, level * (all.grow > 0 ? request.grow / all.grow
                                              : fill       ? 1.0F
                                                           : 0));
    };
    const auto length_at = [&](float level) {
        float length = gaps();
        for (const Cell& cell : cells_) length += size_at(cell.request, level);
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
    for (Cell& cell : cells_) {
        const float end = start + size_at(cell.request, level);
        cell.start = snap(start);
        cell.size = snap(end) - cell.start;
        start = end + gap_;
    }
}

}  // namespace loam::detail
