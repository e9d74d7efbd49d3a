#include "cached_query.hpp"

#include <algorithm>

namespace loam::detail {
namespace {

using Test = Matcher::Test;
using Clause = Matcher::Clause;

bool tests_stamps(const Clause& clause) {
    return clause.test == Test::changed || clause.test == Test::added;
}

bool has_sparse_type(const Clause& clause) {
    return std::ranges::any_of(clause.types, &TypeInfo::is_sparse);
}

bool asks_for_inactive(const Matcher& matcher) {
    const TypeInfo* const inactive = &type_of<Inactive>();
    const auto names_it = [&](const Clause& clause) {
        return std::ranges::count(clause.types, inactive) > 0;
    };
    return matcher.includes_inactive || std::ranges::any_of(matcher.clauses, names_it) ||
           std::ranges::count(matcher.fetches, inactive, &Matcher::Fetch::type) > 0;
}

}  // namespace

void Matcher::add_clause(Test test, std::initializer_list<const TypeInfo*> types) {
    clauses.push_back({test, types});
}

void Matcher::add_fetch(const TypeInfo* type, Use use, bool required) {
    fetches.push_back({type, use});
    if (required) add_clause(Test::has_any, {type});
}

CachedQuery::CachedQuery(Matcher matcher, Store& store, const Indexes& indexes)
    : matcher_(std::move(matcher)), store_(store), indexes_(indexes), verdicts_{Verdict::none} {
    if (!asks_for_inactive(matcher_)) matcher_.add_clause(Test::has_none, {&type_of<Inactive>()});

    for (const Clause& clause : matcher_.clauses) {
        if (tests_stamps(clause))
            watched_types_.insert(watched_types_.end(), clause.types.begin(), clause.types.end());
        const bool needs_one_sparse_type =
            clause.test != Test::has_none && clause.types.size() == 1 && has_sparse_type(clause);
        if (needs_one_sparse_type && !walks_list()) driver_ = &store.set_for(*clause.types.front());
        if (tests_stamps(clause) || has_sparse_type(clause)) row_clauses_.push_back(&clause);
    }
    for (const Matcher::Fetch& fetch : matcher_.fetches)
        fetches_sparse_ = fetches_sparse_ || (fetch.type != nullptr && fetch.type->is_sparse);
    for (Table* table : store.tables_by_key) consider(*table);
}

void CachedQuery::consider(Table& table) {
    verdicts_.resize(store_.tables.size());
    Verdict& verdict = verdicts_[table.index];
    verdict = Verdict::all;
    for (const Clause& clause : matcher_.clauses) {
        const bool in_table = std::ranges::any_of(
            clause.types, [&](const TypeInfo* type) { return table.column[*type] != nullptr; });
        const bool open = in_table ? tests_stamps(clause) : has_sparse_type(clause);
        if (open) {
            verdict = Verdict::some;
        } else if (in_table == (clause.test == Test::has_none)) {
            verdict = Verdict::none;
            return;
        }
    }
    tables_.insert(std::ranges::lower_bound(tables_, table.key, {}, &Table::key), &table);
}

void CachedQuery::forget_freed_tables() {
    std::erase_if(tables_, [&](const Table* table) { return !store_.tables[table->index]; });
}

bool CachedQuery::would_match(Entity entity, const Table& table, const TypeInfo* toggled) const {
    const auto present = [&](const TypeInfo* type) {
        if (!type->is_sparse) return table.column[*type] != nullptr;
        return (store_.place_in_set(entity, type->index).column != nullptr) != (type == toggled);
    };
    return may_match(table) && std::ranges::all_of(row_clauses_, [&](const Clause* clause) {
               return std::ranges::any_of(clause->types, present) !=
                      (clause->test == Test::has_none);
           });
}

bool CachedQuery::matches(Entity entity, Epoch since) const {
    const EntityRecord* const record = store_.record(entity);
    if (record == nullptr || verdicts_[record->table] == Verdict::none) return false;
    if (matcher_.name && !std::ranges::binary_search(list(), entity)) return false;
    return verdicts_[record->table] == Verdict::all ||
           row_matches(*store_.tables[record->table], record->row, since);
}

Place CachedQuery::place(const Table& table, std::uint32_t row, const TypeInfo& type) const {
    return type.is_sparse ? store_.place_in_set(table.entities[row], type.index)
                          : Place{table.column[type], row};
}

bool CachedQuery::row_matches(const Table& table, std::uint32_t row, Epoch since) const {
    return std::ranges::all_of(row_clauses_, [&](const Clause* clause) {
        const bool any = std::ranges::any_of(clause->types, [&](const TypeInfo* type) {
            const Place found = place(table, row, *type);
            if (found.column == nullptr || !tests_stamps(*clause)) return found.column != nullptr;
            const Stamp& stamp = found.column->stamps()[found.row];
            return (clause->test == Test::added ? stamp.added : stamp.changed) > since;
        });
        return any != (clause->test == Test::has_none);
    });
}

bool CachedQuery::chunk_may_match(const Table& table, std::uint32_t row, Epoch since) const {
    return std::ranges::all_of(row_clauses_, [&](const Clause* clause) {
        return !tests_stamps(*clause) ||
               std::ranges::any_of(clause->types, [&](const TypeInfo* type) {
                   const Column* const column = table.column[*type];
                   return type->is_sparse ||
                          (column != nullptr && column->chunk_changed(row) > since);
               });
    });
}

std::uint32_t CachedQuery::first_match(const Table& table, std::uint32_t row, std::uint32_t end,
                                       Epoch since) const {
    while (row < end) {
        const std::uint32_t chunk_end = std::min(end, (row / chunk_rows + 1) * chunk_rows);
        if (!chunk_may_match(table, row, since)) row = chunk_end;
        for (; row < chunk_end; ++row)
            if (row_matches(table, row, since)) return row;
    }
    return end;
}

Run CachedQuery::next(const QueryView& view, Cursor& cursor, void** columns) const {
    if (walks_list()) return next_in_list(view, cursor, columns);

    const std::size_t end_source = std::min<std::size_t>(tables_.size(), cursor.end_source);
    for (; cursor.source < end_source; ++cursor.source, cursor.row = 0) {
        const Table& table = *tables_[cursor.source];
        const std::uint32_t end = std::min(table.size(), cursor.end_row);
        const bool tests_rows = verdicts_[table.index] == Verdict::some;
        const std::uint32_t first =
            tests_rows ? first_match(table, cursor.row, end, view.since) : cursor.row;
        if (first >= end) continue;

        // Sparse values do not lie side by side.
        const std::uint32_t limit = fetches_sparse_ ? first + 1 : end;
        cursor.row = tests_rows ? first + 1 : limit;
        while (cursor.row < limit && row_matches(table, cursor.row, view.since)) ++cursor.row;

        if (columns != nullptr) fetch(view, {0, table.index, first}, cursor.row - first, columns);
        return {&table.entities[first], cursor.row - first};
    }
    return {};
}

std::span<const Entity> CachedQuery::list() const {
    return matcher_.name ? indexes_.named(*matcher_.name) : driver_->entities;
}

Run CachedQuery::next_in_list(const QueryView& view, Cursor& cursor, void** columns) const {
    const std::span<const Entity> entities = list();
    const std::size_t end = std::min<std::size_t>(entities.size(), cursor.end_row);
    while (cursor.row < end) {
        const Entity& entity = entities[cursor.row++];
        if (!matches(entity, view.since)) continue;
        if (columns != nullptr) fetch(view, store_.records[entity.index], 1, columns);
        return {&entity, 1};
    }
    return {};
}

void CachedQuery::fetch(const QueryView& view, const EntityRecord& first, std::uint32_t rows,
                        void** columns) const {
    Table& table = *store_.tables[first.table];
    for (const Matcher::Fetch& wanted : matcher_.fetches) {
        void*& column = *columns++;
        if (wanted.type == nullptr) {
            column = &table.entities[first.row];
            continue;
        }
        const Place found = place(table, first.row, *wanted.type);
        column = found.column != nullptr ? found.column->at(found.row) : nullptr;
        if (found.column != nullptr && wanted.use == Use::write && view.now != nullptr)
            found.column->mark_changed(found.row, rows, *view.now);
    }
    if (view.visited != nullptr) *view.visited += rows;
}

void CachedQuery::split(std::vector<Cursor>& pieces) const {
    const auto cut = [&](std::uint32_t source, std::size_t rows) {
        for (std::uint32_t row = 0; row < rows; row += chunk_rows)
            pieces.push_back({source, row, source + 1, row + chunk_rows});
    };
    pieces.clear();
    if (walks_list()) return cut(0, list().size());
    for (std::uint32_t source = 0; source < tables_.size(); ++source)
        cut(source, tables_[source]->size());
}

void CachedQuery::mark_changed(Entity entity, const TypeInfo& type, Epoch now) const {
    if (const Place found = store_.place(entity, type); found.column != nullptr)
        found.column->mark_changed(found.row, 1, now);
}

bool CachedQuery::fetch_one(const QueryView& view, Entity entity, void** columns) const {
    if (!matches(entity, view.since)) return false;
    fetch(view, store_.records[entity.index], 1, columns);
    return true;
}

Run QueryView::next(Cursor& cursor, void** columns) const {
    return query->next(*this, cursor, columns);
}

bool QueryView::fetch(Entity entity, void** columns) const {
    return query->fetch_one(*this, entity, columns);
}

bool QueryView::contains(Entity entity) const {
    return query->matches(entity, since);
}

std::size_t QueryView::count_up_to(std::size_t limit) const {
    std::size_t total = 0;
    Cursor cursor;
    for (Run run; total < limit && (run = next(cursor, nullptr)).size > 0;) total += run.size;
    return total;
}

void QueryView::mark_changed(Entity entity, const TypeInfo& type) const {
    if (now != nullptr) query->mark_changed(entity, type, *now);
}

}  // namespace loam::detail
