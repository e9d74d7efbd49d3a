#pragma once

// The ways to reach entities: as a system's parameters, or from World::query. terms.hpp has the
// terms.

#include <loam/core/assert.hpp>
#include <loam/ecs/detail/query_view.hpp>

namespace loam {

template <class... Term>
class Query;

/// One entity's values. `*row` is what a loop would give, and `row->field` reaches into a lone
/// value.
template <class... Term>
class Row {
public:
    using Shape = detail::Shape<Term...>;

    Row() = default;
    Row(const typename Shape::Columns& columns, const Entity* entities, std::size_t index)
        : columns_(columns), entity_(entities[index]), index_(index) {}

    /// False only for what Query::find did not find.
    explicit operator bool() const { return static_cast<bool>(entity_); }
    [[nodiscard]] Entity entity() const { return entity_; }
    decltype(auto) operator*() const { return Shape::row(columns_, index_); }
    auto* operator->() const {
        if constexpr (std::is_reference_v<decltype(values())>) {
            return &values();
        } else {
            detail::compile_error([] {
                return "-> needs exactly one component, and the terms are " +
                       detail::spelled<Term...>() +
                       ". Write `auto [a, b] = *row;` with a name for each value.";
            });
            return static_cast<Row*>(nullptr);
        }
    }

private:
    friend class Query<Term...>;

    [[nodiscard]] decltype(auto) values() const { return Shape::values(columns_, index_); }

    typename Shape::Columns columns_{};
    Entity entity_;
    std::size_t index_ = 0;
};

/// The one entity that matches. While there is none the system is skipped, and several are an
/// error.
template <class... Term>
struct Single : Row<Term...> {
    using Row<Term...>::Row;
};

/// Has the system called once for each entity that matches.
template <class... Term>
struct Each : Row<Term...> {
    using Row<Term...>::Row;
};

/// Has the system called whenever an entity has begun to match, instead of every tick.
template <class... Term>
struct OnAdded : Row<Term...> {
    using Row<Term...>::Row;
};

/// Has the system called whenever an entity is about to stop matching. Its values are still there.
template <class... Term>
struct OnRemoved : Row<Term...> {
    using Row<Term...>::Row;
};

/// Has the system called once for each run of neighbours that match. `*chunk` gives a span for each
/// value; that of a missing Optional is empty.
template <class... Term>
class Chunk {
public:
    using Shape = detail::Shape<Term...>;

    Chunk(const typename Shape::Columns& columns, detail::Run run) : columns_(columns), run_(run) {}

    [[nodiscard]] std::size_t size() const { return run_.size; }
    [[nodiscard]] std::span<const Entity> entities() const { return {run_.entities, run_.size}; }
    auto operator*() const { return Shape::spans(columns_, run_.size); }

private:
    typename Shape::Columns columns_;
    detail::Run run_;
};

namespace detail {

struct LoopEnd {};

/// Steps through a query by entity or, with ByChunk, by run.
template <class Shape, bool ByChunk>
class QueryIterator {
public:
    explicit QueryIterator(const QueryView& view) : view_(view), guard_(view.guarded) {
        next_run();
    }

    decltype(auto) operator*() const {
        if constexpr (ByChunk) {
            return Shape::spans(columns_, size_);
        } else {
            return Shape::row(columns_, index_);
        }
    }

    QueryIterator& operator++() {
        if (ByChunk || ++index_ == size_) [[unlikely]]
            next_run();
        return *this;
    }

    bool operator==(LoopEnd /*end*/) const { return size_ == 0; }

private:
    // Works on copies. Once a member's address has gone to a function that the compiler cannot see,
    // it keeps the whole iterator in memory, and the caller's loop is several times slower.
    [[gnu::always_inline]] void next_run() {
        const QueryView view = view_;
        Cursor cursor = cursor_;
        typename Shape::Columns columns{};
        size_ = view.next(cursor, columns.data()).size;
        index_ = 0;
        cursor_ = cursor;
        columns_ = columns;
    }

    QueryView view_;
    LoopGuard guard_;
    Cursor cursor_;
    typename Shape::Columns columns_{};
    std::size_t index_ = 0;
    std::size_t size_ = 0;
};

template <class Shape, bool ByChunk>
struct QueryRange {
    QueryView view;

    [[nodiscard]] auto begin() const { return QueryIterator<Shape, ByChunk>(view); }
    [[nodiscard]] LoopEnd end() const { return {}; }
};

}  // namespace detail

/// All entities that match: `for (auto [position, velocity] : query)`, or `for (auto& health :
/// query)` with one value. It is a small view of a cache in the world, and as cheap to copy as to
/// get again.
template <class... Term>
class Query {
public:
    using Shape = detail::Shape<Term...>;

    explicit Query(const detail::QueryView& view) : view_(view) {}

    [[nodiscard]] auto begin() const { return detail::QueryIterator<Shape, false>(view_); }
    [[nodiscard]] detail::LoopEnd end() const { return {}; }

    /// `for (auto [positions, velocities] : query.chunks())` gives spans of equal length.
    [[nodiscard]] detail::QueryRange<Shape, true> chunks() const { return {view_}; }

    /// Calls `function` with each entity's values as its arguments.
    template <class Function>
    void each(Function function) const {
        const detail::LoopGuard guard(view_.guarded);
        detail::Cursor cursor;
        typename Shape::Columns found{};
        while (const std::size_t size = view_.next(cursor, found.data()).size) {
            const auto columns = found;
            for (std::size_t i = 0; i < size; ++i) Shape::call(function, columns, i);
        }
    }

    [[nodiscard]] std::size_t count() const { return view_.count_up_to(~std::size_t{0}); }
    [[nodiscard]] bool empty() const { return view_.count_up_to(1) == 0; }
    /// With a Changed term, this is how a system asks whether one entity has changed.
    [[nodiscard]] bool contains(Entity entity) const { return view_.contains(entity); }

    /// One entity's values, if it matches.
    [[nodiscard]] Row<Term...> find(Entity entity) const {
        typename Shape::Columns columns{};
        return view_.fetch(entity, columns.data()) ? Row<Term...>(columns, &entity, 0)
                                                   : Row<Term...>();
    }

    [[nodiscard]] decltype(auto) get(Entity entity) const {
        const Row<Term...> row = find(entity);
        require(static_cast<bool>(row), "entity {} does not match the query; use find()",
                entity.index);
        return row.values();
    }

    /// Goes with the term Untracked<Component>.
    template <class Component>
    void mark_changed(Entity entity) const {
        if constexpr (!(std::is_same_v<Term, Untracked<Component>> || ...))
            detail::compile_error([] {
                return "To call mark_changed, give the query the term Untracked<" +
                       detail::spelled<Component>() + ">.";
            });
        view_.mark_changed(entity, detail::component_type<Component>());
    }

    /// The same query, with Changed and Added looking back to that checkpoint.
    [[nodiscard]] Query since(Epoch checkpoint) const {
        Query later = *this;
        later.view_.since = checkpoint;
        return later;
    }

private:
    detail::QueryView view_;
};

}  // namespace loam
