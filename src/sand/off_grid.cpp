#include "off_grid.hpp"

#include "cell_geometry.hpp"

#include <loam/core/binary.hpp>

#include <algorithm>
#include <cstring>

namespace loam::detail {
namespace {

static_assert(sizeof(FlyingCell) == 20 && sizeof(WaveColumn) == 20 && sizeof(CoveredCell) == 20);

template <class Self, class Visit>
void each_list(Self& self, const Visit& visit) {
    visit(self.flying);
    visit(self.waves);
    visit(self.covered);
    visit(self.disturbed);
    visit(self.blasts);
}

}  // namespace

void OffGrid::disturb(IRect area) {
    constexpr std::size_t most = 1 << 16;
    if (disturbed.empty()) return disturbed.push_back(area);
    IRect& last = disturbed.back();
    // Tools go along rows, so most areas only lengthen the one before.
    const bool continues = last.position.y == area.position.y && last.size.y == area.size.y &&
                           last.grown(1).overlaps(area);
    if (!continues && disturbed.size() < most) return disturbed.push_back(area);
    last = joined(last, area);
}

std::uint64_t OffGrid::hash(std::uint64_t seed) const {
    std::uint64_t hash = seed + (crumbles ? 1 + adoption : 0);
    std::uint64_t number = 0;
    each_list(*this, [&](const auto& list) {
        ++number;
        if (!list.empty()) hash = hash_bytes(std::as_bytes(std::span(list)), hash + number);
    });
    return hash;
}

std::size_t OffGrid::size_bytes() const {
    std::size_t total = 0;
    each_list(*this, [&](const auto& list) { total += std::span(list).size_bytes(); });
    return total;
}

void OffGrid::write(BinaryWriter& writer) const {
    writer.write_count(crumbles ? 1 : 0);
    writer.write_count(adoption);
    each_list(*this, [&](const auto& list) {
        writer.write_count(list.size());
        if (!list.empty()) writer.write_raw(list.data(), std::span(list).size_bytes());
    });
}

void OffGrid::read(BinaryReader& reader, IRect bounds) {
    crumbles = reader.read_count() != 0;
    adoption = reader.read_count();
    each_list(*this, [&]<class Item>(std::vector<Item>& list) {
        const std::uint64_t count = reader.read_length();
        if (count * sizeof(Item) > reader.remaining().size())
            reader.reject("its sand is cut short");
        const std::span<const std::byte> bytes =
            reader.read_raw(static_cast<std::size_t>(count * sizeof(Item)));
        list.resize(bytes.size() / sizeof(Item));
        if (!list.empty()) std::memcpy(list.data(), bytes.data(), bytes.size());
    });

    const auto holds = [&](IVec2 cell) { return bounds.contains(cell); };
    const auto is_within = [](Vec2 value, float most) {
        return std::abs(value.x) <= most && std::abs(value.y) <= most;
    };
    const auto is_sound_flight = [&](const FlyingCell& each) {
        return Rect{{}, Vec2(bounds.size)}.contains(each.position) &&
               is_within(each.velocity, top_flying_speed);
    };
    const auto is_sound_wave = [&](const WaveColumn& each) {
        // A dry column's top is the ground, which may be the wall under the world.
        return (holds(each.top) || holds(each.top + ways::up)) &&
               is_within({each.speed, each.owed}, 100);
    };
    const auto is_sound_area = [&](IRect area) {
        return holds(area.position) && !area.empty() &&
               glm::min(area.size, bounds.size - area.position) == area.size;
    };
    const auto order_of = [](const CoveredCell& each) { return std::pair(each.owner, each.index); };
    if (std::ranges::all_of(flying, is_sound_flight) && std::ranges::all_of(waves, is_sound_wave) &&
        std::ranges::all_of(covered, holds, &CoveredCell::place) &&
        std::ranges::is_sorted(covered, {}, order_of) &&
        std::ranges::all_of(disturbed, is_sound_area))
        return;
    reader.reject("some of its sand lies outside the world");
    *this = {};
}

}  // namespace loam::detail
