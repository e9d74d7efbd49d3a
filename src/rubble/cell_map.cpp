#include "cell_map.hpp"

#include "clump.hpp"
#include "collide/hash_search.hpp"
#include "physics/geometry.hpp"

namespace loam::rubble {
namespace {

/// In fixed point, since floats could round a row otherwise when it is asked for twice.
class Shear {
public:
    explicit Shear(float slope) : slope_(static_cast<int>(slope * 0x1p15F)) {}

    /// By how much the cells of that row or column move.
    [[nodiscard]] int of(int line) const { return (slope_ * (2 * line + 1) + (1 << 15)) >> 16; }

private:
    int slope_;
};

}  // namespace

void CellMap::prefetch(const ChunkStore& store, IRect area) {
    constexpr int most = 64;
    area = IRect{area.position, glm::min(area.size, most)}.intersection({{}, store.size()});
    if (area.empty()) return;
    const std::uint8_t* row = store.address(area.position);
    for (int left = area.size.y * int{sizeof(SandCell)}; left > 0;
         --left, row += store.plane_step()) {
        collide::prefetch(row);
        collide::prefetch(row + area.size.x - 1);
    }
}

std::span<std::uint8_t*> CellMap::map(ChunkStore& store, IVec2 origin, float angle,
                                      std::span<const CellRun> runs) {
    area_ = {};
    if (runs.empty()) return {};
    // Whole quarter turns are exact, which leaves the shears at most an eighth.
    angle = std::abs(angle) < 4 ? angle : 0;
    const float quarters = std::round(angle / (pi / 2));
    const Vec2 rest = physics::heading_of(angle - quarters * (pi / 2));
    const Shear along(-rest.y / (1 + rest.x));
    const Shear across(rest.y);
    const IVec2 u =
        std::array<IVec2, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}[static_cast<int>(quarters) & 3];
    const IVec2 v{-u.y, u.x};
    const IVec2 corner = glm::clamp(origin, -(1 << 28), 1 << 28) + glm::min(u + v, 0);
    const auto sheared = [&](int column, int y) {
        const int row = y + across.of(column);
        return IVec2{column + along.of(row), row};
    };

    // Along a run neither coordinate turns back, so its ends give the bounds.
    IVec2 columns{std::numeric_limits<int>::max(), std::numeric_limits<int>::min()};
    IVec2 low(columns.x);
    IVec2 high(columns.y);
    for (const CellRun& run : runs) {
        const int first = run.x + along.of(run.y);
        const int last = first + run.length - 1;
        columns = {std::min(columns.x, first), std::max(columns.y, last)};
        for (const IVec2 end : {sheared(first, run.y), sheared(last, run.y)}) {
            low = glm::min(low, end);
            high = glm::max(high, end);
        }
    }
    const auto in_world = [&](IVec2 cell) { return corner + u * cell.x + v * cell.y; };
    IRect whole = IRect::from_corners(in_world(low), in_world(high));
    whole.size += 1;
    const IRect world{{}, store.size()};
    area_ = whole.intersection(world);

    const auto count = static_cast<std::size_t>(count_of(runs));
    if (places_.size() < count) places_.resize(count);
    std::uint8_t** next = places_.data();
    if (area_ != whole) {
        each_cell_of(runs, [&](IVec2 local) {
            const IVec2 cell = in_world(sheared(local.x + along.of(local.y), local.y));
            *next++ = world.contains(cell) ? store.address(cell) : outside(store);
        });
        return {places_.data(), count};
    }

    const std::ptrdiff_t u_step = u.x + u.y * store.row_step();
    const std::ptrdiff_t v_step = v.x + v.y * store.row_step();
    const std::ptrdiff_t start = corner.x + corner.y * store.row_step();
    drops_.resize(columns.y + 1 - columns.x);
    rows_.resize(high.y + 1 - low.y);
    for (int column = columns.x; int& drop : drops_) drop = across.of(column++);
    for (int row = low.y; std::ptrdiff_t& offset : rows_) {
        offset = start + along.of(row) * u_step + row * v_step;
        ++row;
    }
    std::uint8_t* const base = store.address({});
    const std::ptrdiff_t* const rows = rows_.data();
    for (const CellRun run : runs) {
        const int first = run.x + along.of(run.y);
        const int row = run.y - low.y;
        std::ptrdiff_t offset = first * u_step;
        for (const int drop : std::span(drops_).subspan(first - columns.x, run.length)) {
            *next++ = base + (rows[row + drop] + offset);
            offset += u_step;
        }
    }
    return {places_.data(), count};
}

}  // namespace loam::rubble
