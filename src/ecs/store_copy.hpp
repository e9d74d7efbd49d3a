#pragma once

#include <loam/core/detail/freezer.hpp>
#include <loam/ecs/detail/store.hpp>

#include <memory>
#include <span>
#include <vector>

namespace loam::detail {

/// What a WorldSnapshot holds. The rows of all tables lie end to end, in one column for each type,
/// so that a table costs a few words here, and an empty one nothing.
class StoreCopy {
public:
    /// Keeps the memory of the copy before. With a freezer, the cells of grids are held frozen.
    void take(const Store& store, Freezer* freezer = nullptr);
    void restore(Store& store) const;

    /// All but the tables.
    [[nodiscard]] Store& rest() { return rest_; }

    /// Of the values alone.
    [[nodiscard]] std::size_t size_bytes() const { return measure().values; }
    /// With spare capacity and bookkeeping.
    [[nodiscard]] std::size_t heap_bytes() const { return measure().heap; }

private:
    struct TableEntry {
        std::uint64_t key;
        std::uint32_t index;  ///< By which the records know it.
        std::uint32_t rows;
        std::size_t columns;
    };
    struct LongColumn {
        Column column;
        std::uint32_t rows = 0;
    };
    /// Where one column of a table lies.
    struct Slice {
        Column* column;
        std::uint32_t first_row;
    };
    struct Footprint;
    struct Sizes {
        std::size_t values = 0;
        std::size_t heap = 0;
    };

    void copy_values(const Store& store);
    void restore_values(Store& store) const;
    LongColumn& column_for(const Column& original);
    /// Lists the tables and their slices, and makes room for the rows.
    void lay_out(const Store& store);
    static Table& table_in(Store& store, std::uint64_t key, std::span<const Slice> slices);
    [[nodiscard]] Sizes measure() const;

    FrozenStores frozen_;
    Store rest_;
    std::vector<TableEntry> tables_;  // In the order of their keys.
    std::vector<Slice> slices_;       // Each table's in turn.
    std::vector<Entity> entities_;
    std::vector<std::unique_ptr<LongColumn>> columns_;
    Directory<LongColumn> column_;
};

}  // namespace loam::detail
