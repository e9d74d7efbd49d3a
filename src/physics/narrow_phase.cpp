#include "narrow_phase.hpp"

#include "characters.hpp"
#include "collide/hash_search.hpp"

#include <loam/sim/solids.hpp>

#include <numeric>

namespace loam::physics {
namespace {

/// So many rows stay in the nearest cache from their manifolds to their warm starts.
constexpr std::uint32_t block_size = 128;

Manifold collide_fixtures(const PhysicsStep& step, FixturePair pair) {
    const BodyTable& table = step.table;
    const float reach = table.fixtures[pair.a].reach + table.fixtures[pair.b].reach;
    const float margin = step.tolerances.speculative + reach;
    const bool flips = table.fixtures[pair.b].form == FixtureForm::segment;
    if (flips) std::swap(pair.a, pair.b);
    const Fixture& a = table.fixtures[pair.a];
    const Fixture& b = table.fixtures[pair.b];
    if (!a.bounds.grown(margin).touches(b.bounds)) return {};

    // In a's frame, where the numbers are small.
    const Isometry relative = a.pose().undo(b.pose());
    const Convex other = transformed(table.shapes[pair.b].convex, relative);
    Manifold manifold;
    if (a.form == FixtureForm::segment) {
        const ChainSegment& segment = table.shapes[pair.a].segment;
        const Vec2 center = relative.apply(table.shapes[pair.b].moments.centroid);
        manifold = collide(segment.faces(center) ? segment : segment.reversed(), other, center,
                           margin, step.tolerances.slop);
    } else {
        manifold = collide(table.shapes[pair.a].convex, other, margin, step.tolerances.slop);
    }
    manifold.normal = a.pose().turn(manifold.normal);
    for (ManifoldPoint& point : manifold.points) {
        point.position = a.pose().apply(point.position);
        if (std::abs(manifold.normal.x) > std::abs(manifold.normal.y))
            point.separation -= std::clamp(point.separation, 0.0F, reach);
    }
    return flips ? manifold.flipped() : manifold;
}

bool is_plain_hull(const Fixture& fixture) {
    return fixture.form == FixtureForm::hull && fixture.mobility != Mobility::mover;
}

void prefetch_after(std::span<const FixturePair> pairs, std::size_t place,
                    const Fixture* fixtures) {
    constexpr std::size_t lookahead = 48;
    const FixturePair later = pairs[std::min(place + lookahead, pairs.size() - 1)];
    loam::collide::prefetch(fixtures + later.a);
    loam::collide::prefetch(fixtures + later.b);
}

bool is_usual(const Fixture& fixture) {
    return fixture.slot != 0 && fixture.mobility == Mobility::dynamic && !fixture.one_way;
}

bool is_asleep(const Fixture& fixture) {
    return fixture.slot == 0 && fixture.mobility == Mobility::dynamic;
}

void put(const Manifold& manifold, ContactRow& row) {
    std::array<ManifoldPoint, 2> points{};
    points.fill({manifold.points[0].position, no_point});
    for (const ManifoldPoint& point : std::span(manifold.points).first(manifold.count))
        points[point.end] = point;
    row.manifold = {manifold.normal.x, manifold.normal.y, points[0].separation,
                    points[1].separation};
    row.points = {points[0].position.x, points[0].position.y, points[1].position.x,
                  points[1].position.y};
}

float separation_of(const ContactRow& row) {
    return std::min(row.manifold.z, row.manifold.w);
}

Float4 blend(const Fixture& a, const Fixture& b) {
    return {a.size.w * b.size.w, std::max(a.restitution, b.restitution),
            std::max(a.rolling_resistance, b.rolling_resistance) * std::max(a.size.z, b.size.z),
            a.conveyor_speed + b.conveyor_speed};
}

/// Gives a row that has its manifold the rest.
[[gnu::always_inline]] inline void complete(ContactRow& row, const Fixture& a, const Fixture& b,
                                            const ContactState* old) {
    constexpr float same_side = 0.9F;  // A cosine.
    row.material = blend(a, b);
    row.totals = {any_distance};
    if (old == nullptr || !(dot(old->normal, {row.manifold.x, row.manifold.y}) > same_side)) {
        row.impulses = {};
        return;
    }
    row.impulses = std::bit_cast<Float4>(old->impulses);
    if (row.material.z == 0) row.impulses.w = 0;
    // A lone point bears all of the load.
    const float load = old->impulses[0] + old->impulses[1];
    if (row.manifold.z == no_point) row.impulses = {0, load, row.impulses.z, row.impulses.w};
    if (row.manifold.w == no_point) row.impulses = {load, 0, row.impulses.z, row.impulses.w};
}

/// Whether the platform's top is the side that `outward` leaves it by.
bool is_top(const Fixture& platform, Vec2 outward) {
    constexpr float steepest = 0.3F;  // A cosine.
    return platform.pose().unturn(outward).y < -steepest;
}

/// The furthest that the one can have come down into the other in one step.
float depth_of_landing(const PhysicsStep& step, const Fixture& a, const Fixture& b) {
    const auto fall_of = [&](const Fixture& fixture) {
        if (fixture.slot == 0) return 0.0F;
        const BodyRecord& body = step.table.bodies[fixture.body];
        return body.rigid.velocity.y * (fixture.one_way ? -1.0F : 1.0F) +
               std::abs(body.rigid.angular_velocity) * body.longest;
    };
    return (fall_of(a) + fall_of(b)) * Time::dt + step.tolerances.speculative;
}

/// A quick test, which is false for some that do.
bool lies_clear_of(const Convex& shape, const ChainSegment& line, float margin) {
    for (int side = 0; side < shape.count; ++side) {
        const auto beyond = [&](Vec2 end) {
            return dot(end - shape.corners[side], shape.normals[side]);
        };
        if (std::min(beyond(line.from), beyond(line.to)) > shape.radius + margin) return true;
    }
    return false;
}

bool has_touching(std::span<const ContactState> contacts, const ContactState& like) {
    const auto pair = [](const ContactState& contact) { return contact.key().entities; };
    return std::ranges::any_of(std::ranges::equal_range(contacts, pair(like), {}, pair),
                               [&](const ContactState& each) {
                                   return each.touches() && each.a == like.a && each.b == like.b;
                               });
}

}  // namespace

/// Finds the earlier contacts of keys that come in order.
class NarrowPhase::Previous {
public:
    Previous(std::span<const ContactState> contacts, PairKey first)
        : next_(std::to_address(std::ranges::lower_bound(contacts, first, {}, &ContactState::key))),
          end_(contacts.data() + contacts.size()) {}

    /// Null if there is none.
    [[gnu::always_inline]] const ContactState* find(PairKey key, Entity a, Entity b) {
        while (next_ != end_ && next_->key() != key && next_->key() < key) ++next_;
        if (next_ == end_ || next_->key() != key || next_->a != a || next_->b != b) return nullptr;
        return next_++;
    }

private:
    const ContactState* next_;
    const ContactState* end_;
};

bool NarrowPhase::find(const PhysicsStep& step, std::span<const FixturePair> pairs) {
    pairs_ = pairs;
    if (rows_.size() < pairs.size()) rows_.resize(pairs.size());
    slots_.resize(pairs.size());
    notes_.resize(pairs.size());
    const auto blocks = static_cast<std::uint32_t>((pairs.size() + block_size - 1) / block_size);
    block_counts_.resize(blocks + 1);
    std::atomic<bool> all_awake = true;
    step.crew.share(blocks, 1, [&](std::uint32_t first, std::uint32_t end) {
        for (std::uint32_t block = first; block < end; ++block)
            if (!find_block(step, block)) all_awake = false;
    });
    return all_awake;
}

bool NarrowPhase::find_block(const PhysicsStep& step, std::uint32_t block) {
    const Fixture* const fixtures = step.table.fixtures.data();
    const std::uint32_t first = block * block_size;
    const std::uint32_t end =
        std::min(first + block_size, static_cast<std::uint32_t>(pairs_.size()));
    std::array<std::uint32_t, block_size> hulls;
    std::size_t hull_count = 0;
    for (std::uint32_t place = first; place < end; ++place) {
        const FixturePair pair = pairs_[place];
        prefetch_after(pairs_, place, fixtures);
        if (is_plain_hull(fixtures[pair.a]) && is_plain_hull(fixtures[pair.b]))
            hulls[hull_count++] = place;
        else
            put(collide_fixtures(step, pair), rows_[place]);
    }
    step.kernels.collide_hulls({{hulls.data(), hull_count}, pairs_.data(), fixtures, rows_.data()},
                               step.tolerances.speculative, step.tolerances.slop);

    // Copies, which the compiler knows that no store overwrites.
    const FixturePair* const pairs = pairs_.data();
    ContactRow* const rows = rows_.data();
    SlotPair* const slots = slots_.data();
    Notes* const notes = notes_.data();
    Previous previous(step.state.contacts, step.table.broad_phase.key_of(pairs[first]));
    std::uint32_t count = 0;
    bool all_awake = true;
    for (std::uint32_t place = first; place < end; ++place) {
        if (separation_of(rows[place]) == no_point) {
            slots[place] = {};
            notes[place] = {};
            continue;
        }
        const Fixture& a = fixtures[pairs[place].a];
        const Fixture& b = fixtures[pairs[place].b];
        const ContactState* const old = previous.find(
            {PairKey::join(a.entity.index, b.entity.index), PairKey::join(a.piece, b.piece)},
            a.entity, b.entity);
        complete(rows[place], a, b, old);
        slots[place] = {a.slot, b.slot};
        notes[place] = Notes::of(old, step.state);
        ++count;
        if (is_usual(a) && is_usual(b)) [[likely]]
            continue;
        all_awake = all_awake && !is_asleep(a) && !is_asleep(b);
        settle_special(step, place, a, b, old);
    }
    block_counts_[block] = count;
    return all_awake;
}

// One-way platforms and movers.
void NarrowPhase::settle_special(const PhysicsStep& step, std::uint32_t place, const Fixture& a,
                                 const Fixture& b, const ContactState* old) {
    const bool has_mover = a.mobility == Mobility::mover || b.mobility == Mobility::mover;
    if (!a.one_way && !b.one_way && !has_mover) return;
    ContactRow& row = rows_[place];
    const Vec2 normal{row.manifold.x, row.manifold.y};
    // What has come in from elsewhere than above passes on, until it is out again.
    const bool is_in = separation_of(row) < -step.tolerances.speculative;
    const bool was_passing = old != nullptr ? (old->flags & contact_flags::passing) != 0
                                            : separation_of(row) < -depth_of_landing(step, a, b);
    notes_[place].passing = (a.one_way && !is_top(a, normal)) ||
                            (b.one_way && !is_top(b, -normal)) ||
                            ((a.one_way || b.one_way) && is_in && was_passing);
    if (notes_[place].passing ||
        (has_mover && !(a.mobility == Mobility::mover ? soften_push(step, a, normal, row)
                                                      : soften_push(step, b, -normal, row)))) {
        slots_[place] = {};
        row.impulses = {};
    }
}

void NarrowPhase::each_contact(FunctionRef<void(FixturePair)> visit) const {
    for (std::size_t place = 0; place < pairs_.size(); ++place)
        if (notes_[place].exists) visit(pairs_[place]);
}

void NarrowPhase::find_cells(const PhysicsStep& step) {
    cells_.clear();
    each_solid_grid(step.world, [&](const SolidGrid& grid, Entity owner) {
        for (std::uint32_t slot = 1; slot <= step.active.dynamic; ++slot) {
            const BodyRecord& body = step.body_in(slot);
            if (!body.rigid.heeds_grids) continue;
            step.table.each_fixture(body, [&](FixtureId id, const Fixture& fixture) {
                if (!fixture.trigger && fixture.form != FixtureForm::segment)
                    find_cells_of(step, grid, owner, id);
            });
        }
    });
    if (cells_.empty()) return;
    std::ranges::sort(cells_, {}, [](const CellContact& each) {
        return std::pair(each.head.key(), each.serial);
    });

    const std::size_t total = pairs_.size() + cells_.size();
    if (rows_.size() < total) rows_.resize(total);
    slots_.resize(total);
    notes_.resize(total);
    Previous previous(step.state.contacts, cells_.front().head.key());
    auto place = static_cast<std::uint32_t>(pairs_.size());
    for (const CellContact& cell : cells_) {
        const Fixture& own = step.table.fixtures[cell.fixture];
        Fixture wall{.frame = {0, 0, 1, 0}, .one_way = cell.one_way};
        wall.set_material(material_of_grid(step.world, cell.head.b));
        const ContactState* const old = previous.find(cell.head.key(), cell.head.a, cell.head.b);
        put(cell.manifold, rows_[place]);
        complete(rows_[place], own, wall, old);
        slots_[place] = {own.slot, 0};
        notes_[place] = Notes::of(old, step.state);
        settle_special(step, place++, own, wall, old);
    }
}

void NarrowPhase::find_cells_of(const PhysicsStep& step, const SolidGrid& grid, Entity owner,
                                FixtureId id) {
    const Fixture& fixture = step.table.fixtures[id];
    const Tolerances& tolerances = step.tolerances;
    const Aabb area = fixture.bounds.grown(tolerances.speculative);
    const auto add = [&](const Manifold& manifold, std::uint32_t piece, bool one_way) {
        cells_.push_back({{fixture.entity, owner, fixture.piece, piece, contact_flags::with_cells},
                          id,
                          static_cast<std::uint32_t>(cells_.size()),
                          manifold,
                          one_way});
    };
    const std::span<const GridSegment> segments = outline_.trace(grid, area, grain_of(tolerances));
    const Vec2 center = step.table.centroid_of(id);
    // Sand lets a body sink in a little. Otherwise each grain that rolled under it would lift it.
    const FixtureShape& own = step.table.shapes[id];
    const float give = as_bits(grid) == nullptr
                           ? 0
                           : std::min(grid.frame().cell_size.y,
                                      inner_radius(own.convex, own.moments.centroid) / 2);
    if (const std::optional<Vec2> way = outline_.way_out(grid, center, give)) {
        const float depth = area.high.y - area.low.y;
        return add({-*way, {{{center, -depth}}}, 1}, no_id, false);
    }
    if (segments.empty()) return;
    const Convex shape = step.table.convex_of(id);
    for (const GridSegment& segment : segments) {
        if (!area.touches(segment.bounds()) || !segment.line.faces(center) ||
            lies_clear_of(shape, segment.line, tolerances.speculative + tolerances.slop))
            continue;
        Manifold manifold =
            collide(segment.line, shape, center, tolerances.speculative, tolerances.slop);
        for (ManifoldPoint& point : manifold.points)
            if (point.separation < 0 && give > 0)
                point.separation = std::min(point.separation + give, tolerances.slop / 64);
        if (manifold.count > 0) add(manifold.flipped(), segment.id(grid.frame()), segment.one_way);
    }
}

/// Returns whether there is news of it. The contact must have its entities, pieces and
/// `with_cells`.
[[gnu::always_inline]] inline bool NarrowPhase::store_row(const ContactRow& row, Notes& notes,
                                                          Tolerances tolerances,
                                                          ContactState& contact) {
    const float separation = separation_of(row);
    const bool has_pushed = row.totals.y > 0;
    const bool touches = !notes.passing && (has_pushed || separation < tolerances.slop);
    contact.flags |=
        (touches ? contact_flags::touching : 0) | (notes.passing ? contact_flags::passing : 0);
    // The solver has made these fit to be stored.
    contact.impulses = std::bit_cast<std::array<float, 4>>(row.impulses);
    contact.normal = {row.manifold.x + 0.0F, row.manifold.y + 0.0F};
    contact.depth = separation < 0 ? -separation : 0;

    notes.has_begun = touches && !notes.touched;
    notes.has_hit = has_pushed && row.totals.z > tolerances.bounce_speed;
    notes.lasts = touches && notes.touched;
    return notes.has_begun || notes.has_hit;
}

void NarrowPhase::store(const PhysicsStep& step, ContactNews& news) {
    std::exclusive_scan(block_counts_.begin(), block_counts_.end(), block_counts_.begin(), 0U);
    next_.resize(block_counts_.back() + cells_.size());
    const auto pairs = static_cast<std::uint32_t>(pairs_.size());
    std::atomic<bool> any_news = !cells_.empty();
    std::atomic<std::uint32_t> lasting = 0;
    step.crew.share(pairs, block_size, [&](std::uint32_t first, std::uint32_t end) {
        const Fixture* const fixtures = step.table.fixtures.data();
        const std::span<const FixturePair> all_pairs = pairs_;
        const ContactRow* const rows = rows_.data();
        Notes* const notes = notes_.data();
        const Tolerances tolerances = step.tolerances;
        ContactState* next = next_.data() + block_counts_[first / block_size];
        bool has_news = false;
        std::uint32_t lasted = 0;
        for (std::uint32_t place = first; place < end; ++place) {
            prefetch_after(all_pairs, place, fixtures);
            if (!notes[place].exists) continue;
            const Fixture& a = fixtures[all_pairs[place].a];
            const Fixture& b = fixtures[all_pairs[place].b];
            ContactState contact{a.entity, b.entity, a.piece, b.piece};
            has_news |= store_row(rows[place], notes[place], tolerances, contact);
            lasted += notes[place].lasts ? 1 : 0;
            *next++ = contact;
        }
        if (has_news) any_news = true;
        lasting += lasted;
    });
    for (std::uint32_t cell = 0; cell < cells_.size(); ++cell)
        store_row(rows_[pairs + cell], notes_[pairs + cell], step.tolerances,
                  next_[block_counts_.back() + cell] = cells_[cell].head);
    if (any_news || lasting != step.state.contacts.size()) gather_news(step, news);
    step.state.contacts.swap(next_);
}

// News is of entities, which may touch by several pieces.
void NarrowPhase::gather_news(const PhysicsStep& step, ContactNews& news) {
    const std::vector<ContactState>& earlier = step.state.contacts;
    lasts_.assign(earlier.size(), 0);
    for (const Notes& notes : notes_)
        if (notes.lasts) lasts_[notes.previous] = 1;
    const auto repeats = [](const auto& list, const ContactState& contact) {
        return !list.empty() && list.back().a == contact.a && list.back().b == contact.b;
    };
    for (std::size_t index = 0; index < earlier.size(); ++index)
        if (const ContactState& old = earlier[index]; lasts_[index] == 0 && old.touches() &&
                                                      !repeats(news.ended, old) &&
                                                      !has_touching(next_, old))
            news.ended.push_back(old.contact());

    std::size_t index = 0;
    for (std::size_t place = 0; place < notes_.size(); ++place) {
        const Notes& notes = notes_[place];
        index += notes.exists ? 1 : 0;
        if (!notes.has_begun && !notes.has_hit) continue;
        const ContactState& contact = next_[index - 1];
        const ContactRow& row = rows_[place];
        if (notes.has_begun && !repeats(news.begun, contact) && !has_touching(earlier, contact))
            news.begun.push_back(contact.contact());
        if (!notes.has_hit) continue;
        const Vec2 point{stored((row.points.x + row.points.z) / 2),
                         stored((row.points.y + row.points.w) / 2)};
        if (!repeats(news.hits, contact))
            news.hits.push_back({contact.a, contact.b, point, contact.normal});
        news.hits.back().speed = std::max(news.hits.back().speed, row.totals.z);
        news.hits.back().impulse += stored(row.totals.y);
    }
}

}  // namespace loam::physics
