#pragma once

#include "indexes.hpp"

#include <loam/ecs/detail/query_view.hpp>

namespace loam::detail {

/// A matcher, and the tables that it can match.
///
/// Most queries take whole tables. Sparse components and change filters make it test rows, and one
/// that needs a sparse component or a name walks that short list instead of the tables.
class CachedQuery {
public:
    CachedQuery(Matcher matcher, Store& store, const Indexes& indexes);

    void consider(Table& table);
    /// Lets go of the tables that the store is freeing.
    void forget_freed_tables();

    [[nodiscard]] const Matcher& matcher() const { return matcher_; }
    /// Those of its Changed and Added terms. The store must watch them before the query is used.
    [[nodiscard]] std::span<const TypeInfo* const> watched_types() const { return watched_types_; }
    [[nodiscard]] bool detects_changes() const { return !watched_types_.empty(); }
    [[nodiscard]] bool may_match(const Table& table) const {
        return verdicts_[table.index] != Verdict::none;
    }
    /// Whether the entity would match in that table, with the sparse component `toggled` added if
    /// it lacks it and else removed. For matchers that only ask which components there are.
    [[nodiscard]] bool would_match(Entity entity, const Table& table,
                                   const TypeInfo* toggled) const;
    [[nodiscard]] bool matches(Entity entity, Epoch since) const;

    /// The next run, with its columns if `columns` is not null.
    [[nodiscard]] Run next(const QueryView& view, Cursor& cursor, void** columns) const;
    [[nodiscard]] bool fetch_one(const QueryView& view, Entity entity, void** columns) const;
    void mark_changed(Entity entity, const TypeInfo& type, Epoch now) const;
    /// Cuts the whole loop into pieces, whose bounds depend on nothing but the state.
    void split(std::vector<Cursor>& pieces) const;

private:
    enum class Verdict : std::uint8_t { none, all, some };

    [[nodiscard]] bool walks_list() const { return matcher_.name || driver_ != nullptr; }
    [[nodiscard]] std::span<const Entity> list() const;
    [[nodiscard]] Run next_in_list(const QueryView& view, Cursor& cursor, void** columns) const;
    void fetch(const QueryView& view, const EntityRecord& first, std::uint32_t rows,
               void** columns) const;
    [[nodiscard]] bool row_matches(const Table& table, std::uint32_t row, Epoch since) const;
    [[nodiscard]] bool chunk_may_match(const Table& table, std::uint32_t row, Epoch since) const;
    [[nodiscard]] std::uint32_t first_match(const Table& table, std::uint32_t row,
                                            std::uint32_t end, Epoch since) const;
    [[nodiscard]] Place place(const Table& table, std::uint32_t row, const TypeInfo& type) const;

    Matcher matcher_;
    Store& store_;
    const Indexes& indexes_;
    const SparseSet* driver_ = nullptr;
    bool fetches_sparse_ = false;
    std::vector<const TypeInfo*> watched_types_;
    std::vector<const Matcher::Clause*> row_clauses_;  // Those that a table alone may not settle.
    std::vector<const Table*> tables_;                 // In the order of their keys.
    std::vector<Verdict> verdicts_;                    // By table index.
};

}  // namespace loam::detail
