#include "cell_geometry.hpp"
#include "stepper.hpp"

#include <loam/core/assert.hpp>
#include <loam/core/binary.hpp>

#include <algorithm>

namespace loam {

using namespace detail;

namespace {

/// The first has nothing off the grid.
constexpr std::uint64_t saved_version = 2;

constexpr std::array<ChunkStore::Plane, 4> planes{
    {{byte_of(materials::air), byte_of(materials::wall)},
     {255, 255},
     {ambient_temperature, ambient_temperature},
     {0, 0}}};

std::vector<std::string> names_in(const Materials& materials) {
    std::vector<std::string> names;
    for (const MaterialInfo& info : materials.all()) names.push_back(info.name);
    return names;
}

void require_known(const Materials& materials, MaterialId material) {
    require(materials.has(material), "this world has no material {}; get ids from its materials()",
            byte_of(material));
}

}  // namespace

Sand::Sand() : Sand(SandOptions{.size = {}}) {}

Sand::Sand(const SandOptions& options)
    : cells_(options.size, planes), materials_(options.materials), seed_(options.seed),
      focus_{{}, cells_.chunks()}, off_grid_(std::make_unique<OffGrid>()),
      stepper_(std::make_unique<SandStepper>()) {
    stepper_->activity = Activity(cells_.chunks());
    wake_all();
}

Sand::Sand(const Sand& other) {
    *this = other;
}

Sand& Sand::operator=(const Sand& other) {
    if (this == &other) return *this;
    cells_ = other.cells_;
    materials_ = other.materials_;
    seed_ = other.seed_;
    tick_ = other.tick_;
    focus_ = other.focus_;
    if (!off_grid_) off_grid_ = std::make_unique<OffGrid>();
    *off_grid_ = *other.off_grid_;
    if (!stepper_) stepper_ = std::make_unique<SandStepper>();
    stepper_->activity = other.stepper_->activity;
    stepper_->reactions = other.stepper_->reactions;
    return *this;
}

Sand::Sand(Sand&& other) noexcept = default;
Sand& Sand::operator=(Sand&& other) noexcept = default;
Sand::~Sand() = default;

Result<> Sand::set_materials(const Materials& materials) {
    return materials.hash() == materials_.hash() ? Result<>{}
                                                 : adopt(materials, names_in(materials_));
}

Result<> Sand::adopt(const Materials& materials, std::span<const std::string> names) {
    std::array<bool, 256> present{};
    const auto each_id = [&](const auto& visit) {
        for (int y = 0; y < bounds().size.y; ++y)
            std::for_each_n(cells_.address({0, y}), bounds().size.x, visit);
    };
    each_id([&](std::uint8_t id) { present[id] = true; });
    off_grid_->each_material([&](MaterialId id) { present[byte_of(id)] = true; });
    // Only bodies put the wall inside a world.
    if (off_grid_->crumbles) present.back() = false;

    std::array<std::uint8_t, 256> renumbered{};
    renumbered.back() = byte_of(materials::wall);
    bool any_moved = false;
    for (std::size_t id = 0; id < present.size(); ++id) {
        if (!present[id]) continue;
        if (id >= names.size()) return fail("a cell has the unknown material {}", id);
        const Result<MaterialId> found = materials.find(names[id]);
        if (!found) return fail("the world holds {}, but {}", names[id], found.error().message);
        renumbered[id] = byte_of(*found);
        any_moved = any_moved || renumbered[id] != id;
    }
    if (any_moved) each_id([&](std::uint8_t& id) { id = renumbered[id]; });
    off_grid_->each_material([&](MaterialId& id) { id = MaterialId{renumbered[byte_of(id)]}; });
    materials_ = materials;
    // What flows now can be no part of a body.
    const std::ptrdiff_t to_flags = flags_plane * cells_.plane_step();
    const RuleTables& tables = materials_.book_->tables;
    if (off_grid_->crumbles)
        each_id([&](std::uint8_t& id) {
            if (tables.weight[id] != 0 && is_carried((&id)[to_flags])) (&id)[to_flags] = 0;
        });
    note_change(bounds());
    return {};
}

SandCell Sand::at(IVec2 cell) const {
    if (!bounds().contains(cell)) return {materials::wall};
    SandCell found = read_cell(cells_, cell);
    if (is_carried(found.flags)) found.flags &= ~mark::all;
    return found;
}

std::size_t Sand::count(MaterialId material, IRect area) const {
    area = area.intersection(bounds());
    std::size_t total = 0;
    for (int y = area.position.y; !area.empty() && y < area.end().y; ++y) {
        const std::uint8_t* const row = cells_.address({area.position.x, y});
        total += std::count(row, row + area.size.x, byte_of(material));
    }
    for (const FlyingCell& each : off_grid_->flying)
        total += each.cell.material == material && area.contains(IVec2(each.position)) ? 1 : 0;
    for (const CoveredCell& each : off_grid_->covered)
        total += each.cell.material == material && area.contains(each.place) ? 1 : 0;
    return total;
}

std::span<const FlyingCell> Sand::flying() const {
    return off_grid_->flying;
}

void Sand::note_change(IRect area) {
    const IRect chunks = chunks_under(area);
    for (int y = chunks.position.y; y < chunks.end().y; ++y)
        for (int x = chunks.position.x; x < chunks.end().x; ++x) cells_.touch({x, y});
    if (!area.empty()) stepper_->activity.wake(area);
}

template <class Value>
void Sand::overwrite(IRect area, const Value& value_at) {
    area = area.intersection(bounds());
    const CellView view = SandAccess::view(*this);
    const auto write_and_note = [&](IVec2 cell) {
        const SandCell old = read_cell(cells_, cell);
        if (old.material == materials::wall) return;
        SandCell value = value_at(cell);
        // Wear and heat leave a cell in its body.
        if (is_carried(old.flags) && value.material == old.material)
            value.flags = (value.flags & ~mark::all) | (old.flags & mark::all);
        write_cell(cells_, cell, value);
        note_loss(view, *off_grid_, cell, view.kind_of(old));
    };
    if (off_grid_->crumbles)
        each_cell(area, write_and_note);
    else
        each_cell(area, [&](IVec2 cell) { write_cell(cells_, cell, value_at(cell)); });
    note_change(area);
}

void Sand::set(IVec2 cell, SandCell value) {
    if (value != at(cell)) set({cell, {1, 1}}, {&value, 1});
}

void Sand::set(IRect area, std::span<const SandCell> values) {
    require(std::ssize(values) == std::int64_t{area.size.x} * area.size.y,
            "an area of {}x{} cannot take {} cells", area.size.x, area.size.y, values.size());
    const std::size_t known = materials_.all().size();
    overwrite(area, [&](IVec2 cell) {
        const IVec2 place = cell - area.position;
        SandCell value = values[static_cast<std::size_t>(place.y) * area.size.x + place.x];
        // So whatever `at` has given can be set again.
        if (value.material == materials::wall && off_grid_->crumbles) return SandCell{};
        if (byte_of(value.material) >= known) require_known(materials_, value.material);
        value.flags &= sand_flags::all;
        return value;
    });
}

SandCell Sand::fresh(MaterialId material, IVec2 cell) const {
    require_known(materials_, material);
    return fresh_cell(*materials_.book_, material, Dice(seed_, tick_), cell);
}

void Sand::fill(IRect area, MaterialId material) {
    require_known(materials_, material);
    const Dice dice(seed_, tick_);
    overwrite(area,
              [&](IVec2 cell) { return fresh_cell(*materials_.book_, material, dice, cell); });
}

void Sand::launch(const FlyingCell& cell) {
    require_known(materials_, cell.cell.material);
    require(std::isfinite(cell.velocity.x) && std::isfinite(cell.velocity.y),
            "a cell cannot be launched at a velocity that is not finite");
    if (cell.cell.material == materials::air ||
        !Rect{{}, Vec2(bounds().size)}.contains(cell.position))
        return;
    FlyingCell& added = off_grid_->flying.emplace_back(cell);
    added.velocity = glm::clamp(cell.velocity, -top_flying_speed, top_flying_speed);
    added.cell.flags &= sand_flags::all;
    if (materials_[cell.cell.material].motion == Motion::fixed) added.cell.flags |= mark::crumb;
}

void Sand::step(JobPool* jobs) {
    const IRect live =
        IRect{focus_.position * chunk_side, focus_.size * chunk_side}.intersection(bounds());
    stepper_->step({cells_, stepper_->activity, *off_grid_, *materials_.book_, Dice(seed_, tick_),
                    tick_, live},
                   jobs);
    ++tick_;
}

std::span<const SandReaction> Sand::reactions() const {
    return stepper_->reactions;
}

void Sand::set_focus(std::optional<IRect> area) {
    const IRect old =
        std::exchange(focus_, chunks_under(area.value_or(bounds()).intersection(bounds())));
    if (old == focus_) return;
    // What came to rest against the frozen part may now be free to go on.
    const IRect cells{old.position * chunk_side, old.size * chunk_side};
    for (const IVec2 side : {IVec2{cells.size.x, 0}, IVec2{0, cells.size.y}}) {
        stepper_->activity.wake({cells.position, side});
        stepper_->activity.wake({cells.end() - side, side});
    }
}

int Sand::awake_chunks() const {
    int awake = 0;
    for (int y = focus_.position.y; y < focus_.end().y; ++y)
        for (int x = focus_.position.x; x < focus_.end().x; ++x)
            awake += stepper_->activity.awake_rows({x, y}) != 0 ? 1 : 0;
    return awake;
}

void Sand::wake_all() {
    stepper_->activity.wake(bounds());
}

std::uint64_t Sand::hash() const {
    const std::array facts{cells_.hash(), materials_.hash(), seed_, tick_,
                           hash_bytes(std::as_bytes(std::span(&focus_, 1)))};
    return off_grid_->hash(hash_bytes(std::as_bytes(std::span(facts))));
}

std::size_t Sand::size_bytes() const {
    return sizeof *this + cells_.size_bytes() + off_grid_->size_bytes() +
           stepper_->activity.size_bytes();
}

// A save carries its materials' file, so it is whole in itself, and their names, so that its cells
// keep their meaning when the built-in ones grow.
void Sand::write(BinaryWriter& writer) const {
    writer.write_count(saved_version);
    writer.write_text(materials_.book_->text);
    writer.write(names_in(materials_));
    writer.write(seed_);
    writer.write(tick_);
    writer.write(focus_);
    cells_.write(writer);
    off_grid_->write(writer);
}

void Sand::read(BinaryReader& reader) {
    const std::uint64_t version = reader.read_count();
    if (version < 1 || version > saved_version) reader.reject("its sand is of a later version");
    const std::string_view text = reader.read_text();
    const auto names = reader.read<std::vector<std::string>>();
    seed_ = reader.read<std::uint64_t>();
    tick_ = reader.read<std::uint64_t>();
    focus_ = reader.read<IRect>();
    cells_ = ChunkStore::read(reader, planes);
    *off_grid_ = {};
    if (version > 1) off_grid_->read(reader, bounds());
    stepper_->activity = Activity(cells_.chunks());

    const IVec2 room = cells_.chunks() - glm::max(focus_.size, 0);
    if (focus_.position != glm::min(glm::max(focus_.position, 0), room) ||
        glm::min(glm::min(room.x, room.y), glm::min(focus_.size.x, focus_.size.y)) < 0) {
        reader.reject("the sand's focus lies outside it");
        focus_ = {};
    }
    const Result<> adopted =
        (text.empty() ? Materials() : Materials::parse(text, "its materials"))
            .and_then([&](const Materials& materials) { return adopt(materials, names); });
    if (!adopted) reader.reject(adopted.error().message);
}

void describe(Describer& describer, Sand& /*sand*/) {
    describer.as_packed(
        {.write = [](const void* sand,
                     BinaryWriter& writer) { static_cast<const Sand*>(sand)->write(writer); },
         .read = [](void* sand, BinaryReader& reader) { static_cast<Sand*>(sand)->read(reader); },
         .hash = [](const void* sand) { return static_cast<const Sand*>(sand)->hash(); },
         .size_bytes =
             [](const void* sand) { return static_cast<const Sand*>(sand)->size_bytes(); },
         .each_chunk =
             [](const void* sand, ChunkVisitor visit) {
                 static_cast<const Sand*>(sand)->cells_.each_chunk(visit);
             },
         .each_store = [](void* sand,
                          StoreVisitor visit) { visit(static_cast<Sand*>(sand)->cells_); }});
}

}  // namespace loam
