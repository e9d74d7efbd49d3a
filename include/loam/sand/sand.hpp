#pragma once

// A world in which every pixel is a material. Cells are counted from (0, 0) at its top left, and
// all outside it is wall. In a scene it is a resource, so it is hashed, saved and rewound like the
// rest.

#include <loam/core/chunk_store.hpp>
#include <loam/sand/materials.hpp>

namespace loam {

class Describer;
class JobPool;

namespace detail {
class SandStepper;
struct OffGrid;
}  // namespace detail

/// The bits of SandCell::flags, which level files hold. The highest is never set.
namespace sand_flags {
inline constexpr std::uint8_t speed = 0x07;     ///< A liquid's momentum, from 0 to 7.
inline constexpr std::uint8_t leftward = 0x08;  ///< Its direction.
inline constexpr std::uint8_t rising = 0x10;    ///< Only within a tick: it climbs what stopped it.
inline constexpr std::uint8_t falling = 0x20;   ///< It fell in the last tick.
inline constexpr std::uint8_t tongue = 0x40;    ///< Fire that lasts for `health` ticks, fed or not.
inline constexpr std::uint8_t all = 0x7f;

// A cell of a fixed material uses some of them otherwise.
inline constexpr std::uint8_t shade = 0x0f;  ///< Unless 0, its own pattern, which goes with it.
inline constexpr std::uint8_t loose = 0x40;  ///< Under Rubble it is a crumb, and moves as a powder.
}  // namespace sand_flags

struct SandCell {
    MaterialId material = materials::air;
    std::uint8_t health = 255;
    std::uint8_t temperature = ambient_temperature;
    std::uint8_t flags = 0;

    friend bool operator==(SandCell, SandCell) = default;
};

/// A cell that has left the grid, and joins it again where it lands.
struct FlyingCell {
    static constexpr float gravity = 360;

    Vec2 position{};
    Vec2 velocity{};  ///< In cells a second.
    SandCell cell{};
};

/// A cell became something else: by heat or cold, by a reaction, by burning or in acid.
struct SandReaction {
    IVec2 cell{};
    MaterialId was{};
    MaterialId became{};
    MaterialId cause{};  ///< The neighbour that did it; for heat or cold, what it was itself.

    friend bool operator==(const SandReaction&, const SandReaction&) = default;
};

struct SandOptions {
    IVec2 size{4096, 3072};  ///< See ChunkStore::fits.
    Materials materials{};
    std::uint64_t seed = 1;
};

class Sand {
public:
    static constexpr std::string_view provided_by = "scene.use(SandWorld{})";

    /// The planes of `cells()`, which are the fields of a SandCell.
    enum Plane : std::uint8_t { material_plane, health_plane, temperature_plane, flags_plane };

    /// Without any cells.
    Sand();
    /// Full of air.
    explicit Sand(const SandOptions& options);
    Sand(const Sand& other);
    Sand(Sand&& other) noexcept;
    /// Copies only the chunks that differ.
    Sand& operator=(const Sand& other);
    Sand& operator=(Sand&& other) noexcept;
    ~Sand();

    [[nodiscard]] IRect bounds() const { return {{}, cells_.size()}; }
    [[nodiscard]] const Materials& materials() const { return materials_; }
    /// Cells keep their materials by name. It fails, and changes nothing, if one has no new name.
    Result<> set_materials(const Materials& materials);

    // Reading

    [[nodiscard]] SandCell at(IVec2 cell) const;
    [[nodiscard]] MaterialId material_at(IVec2 cell) const {
        return bounds().contains(cell) ? MaterialId{*cells_.address(cell)} : materials::wall;
    }
    /// It includes cells in flight, and those of a piece that other cells cover.
    [[nodiscard]] std::size_t count(MaterialId material, IRect area) const;
    [[nodiscard]] std::size_t count(MaterialId material) const { return count(material, bounds()); }
    /// For drawing, and for whatever else reads in bulk.
    [[nodiscard]] const ChunkStore& cells() const { return cells_; }
    [[nodiscard]] std::span<const FlyingCell> flying() const;

    // Writing. What lies outside the world is left out.

    void set(IVec2 cell, SandCell value);
    /// Row by row, and far quicker than one `set` for each.
    void set(IRect area, std::span<const SandCell> values);
    /// A new cell of that material, with its starting temperature and a lifetime if it has one.
    [[nodiscard]] SandCell fresh(MaterialId material, IVec2 cell = {}) const;
    void paint(IVec2 cell, MaterialId material) { set(cell, fresh(material, cell)); }
    void fill(IRect area, MaterialId material);
    /// Adds a cell in flight. A gas slows down and does not fall, and a fixed cell lands as a
    /// crumb.
    void launch(const FlyingCell& cell);

    // Running

    /// One tick. The result is the same with any pool or none, and on every processor.
    void step(JobPool* jobs = nullptr);
    [[nodiscard]] std::uint64_t ticks() const { return tick_; }
    /// Of the last step, in the order of their causes from the top left.
    [[nodiscard]] std::span<const SandReaction> reactions() const;

    /// Freezes every chunk that does not touch the area. With none, the whole world runs.
    void set_focus(std::optional<IRect> area);
    /// Of those that are not frozen. Sleeping only saves time: it never changes a result.
    [[nodiscard]] int awake_chunks() const;
    void wake_all();

    [[nodiscard]] std::uint64_t hash() const;
    /// Of its state, without what a step uses in passing.
    [[nodiscard]] std::size_t size_bytes() const;

    friend void describe(Describer& describer, Sand& sand);

private:
    friend detail::SandAccess;

    void write(BinaryWriter& writer) const;
    void read(BinaryReader& reader);
    /// Renumbers cells whose materials were called `names`.
    Result<> adopt(const Materials& materials, std::span<const std::string> names);
    void note_change(IRect area);
    template <class Value>
    void overwrite(IRect area, const Value& value_at);

    ChunkStore cells_;
    Materials materials_;
    std::uint64_t seed_ = 1;
    std::uint64_t tick_ = 0;
    IRect focus_;  // In chunks.
    std::unique_ptr<detail::OffGrid> off_grid_;
    std::unique_ptr<detail::SandStepper> stepper_;
};

}  // namespace loam
