#pragma once

// The usual way to write a falling-sand step: four byte planes, one bottom-up scan, a branch per
// cell. It is the fixed baseline for `sand.vs_scalar`.

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace loam::bench::usual {

inline constexpr int side = 1024;
inline constexpr int cells = side * side;
inline constexpr std::array<int, 8> neighbours{-side - 1, -side,    -side + 1, -1,
                                               1,         side - 1, side,      side + 1};

enum Material : std::uint8_t {
    air = 0,
    stone = 1,
    sand = 3,
    water = 4,
    lava = 6,
    steam = 8,
    fire = 9,
    glass = 10,
    spark = 14,
    smoke = 15
};
enum class Motion : std::uint8_t { fixed, powder, liquid, gas };

struct Properties {
    std::uint8_t density = 0;
    Motion motion = Motion::fixed;
    std::uint8_t conduction = 0;
    std::uint8_t changes_at = 0;
    std::uint8_t changes_to = air;
};

// It is fixed, to stay comparable.
// NOLINTBEGIN(readability-function-cognitive-complexity,bugprone-assignment-in-if-condition)
class World {
public:
    // Stone border; inside, a quarter sand and a quarter water at random, 10 to 69 degrees.
    World() {
        table_[stone] = {255, Motion::fixed, 30};
        table_[sand] = {160, Motion::powder, 40, 200, glass};
        table_[water] = {100, Motion::liquid, 80, 100, steam};
        table_[steam] = {1, Motion::gas, 20};
        table_[glass] = {255, Motion::fixed, 20};
        for (int i = 0; i < cells; ++i) {
            const int x = i % side, y = i / side;
            const bool border = x == 0 || y == 0 || x == side - 1 || y == side - 1;
            material_[i] = border ? stone : std::array{sand, water, air, air}[random() & 3];
            heat_[i] = static_cast<std::uint8_t>(10 + random() % 60);
        }
    }

    [[gnu::noinline]] void step() {
        std::uint8_t *m = material_.data(), *h = health_.data(), *t = heat_.data(),
                     *f = flags_.data();
        const auto parity = static_cast<std::uint8_t>(++tick_ & 1);
        for (int i = side; i < cells - side; ++i)
            if (m[i] == fire && (h[i] -= 6) < 6) m[i] = air;

        for (int y = side - 2; y > 0; --y) {
            const int direction = (y + tick_) & 1 ? 1 : -1;
            for (int k = 0, x = direction > 0 ? 1 : side - 2; k < side - 2; ++k, x += direction) {
                const int i = y * side + x;
                const std::uint8_t here = m[i];
                if (here == air || f[i] == parity) continue;
                f[i] = parity;
                const Properties p = table_[here];

                int around = 0;
                for (int offset : neighbours) around += t[i + offset];
                t[i] +=
                    static_cast<std::uint8_t>(((around - 8 * t[i]) * p.conduction + 1024) >> 11);
                if (here == water)
                    for (int offset : neighbours)
                        if (m[i + offset] == lava || m[i + offset] == fire) {
                            m[i] = steam;
                            m[i + offset] = m[i + offset] == lava ? stone : air;
                        }
                if (p.changes_to != air && t[i] >= p.changes_at) {
                    m[i] = p.changes_to;
                    continue;
                }
                if (p.motion != Motion::powder && p.motion != Motion::liquid) continue;

                const auto move_to = [&](int j) {
                    if (table_[m[j]].density >= p.density) return false;
                    for (std::uint8_t* plane : {m, h, t, f}) std::swap(plane[i], plane[j]);
                    return true;
                };
                if (move_to(i + side)) continue;
                const int lean = random() & 1 ? 1 : -1;
                if (move_to(i + side + lean) || move_to(i + side - lean)) continue;
                if (p.motion == Motion::liquid && !move_to(i + lean)) move_to(i - lean);
            }
        }

        if (parity)
            for (int i = side; i < cells - side; ++i)
                if (table_[m[i]].motion == Motion::gas && m[i - side] == air)
                    std::swap(m[i], m[i - side]);
        for (int i = side; i < cells - side; ++i)
            if ((m[i] == spark || m[i] == smoke) && --h[i] == 0) m[i] = air;
    }

    [[nodiscard]] long grains() const {
        return std::ranges::count_if(material_,
                                     [](std::uint8_t m) { return m == sand || m == water; });
    }

    [[nodiscard]] std::uint8_t material(int cell) const { return material_[cell]; }
    [[nodiscard]] std::uint8_t heat(int cell) const { return heat_[cell]; }

private:
    std::uint32_t random() {
        state_ = state_ * 6364136223846793005ULL + 1442695040888963407ULL;
        return static_cast<std::uint32_t>(state_ >> 33);
    }

    std::array<Properties, 256> table_{};
    std::vector<std::uint8_t> material_ = std::vector<std::uint8_t>(cells);
    std::vector<std::uint8_t> health_ = std::vector<std::uint8_t>(cells, 100);
    std::vector<std::uint8_t> heat_ = std::vector<std::uint8_t>(cells);
    std::vector<std::uint8_t> flags_ = std::vector<std::uint8_t>(cells);
    std::uint64_t state_ = 1;
    int tick_ = 0;
};

// NOLINTEND(readability-function-cognitive-complexity,bugprone-assignment-in-if-condition)

}  // namespace loam::bench::usual
