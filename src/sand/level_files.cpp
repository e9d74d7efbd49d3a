#include "level_files.hpp"

#include "cell_geometry.hpp"

namespace loam::detail {
namespace {

/// Row by row, up to the first failure.
Result<> try_each_place(IVec2 count, FunctionRef<Result<>(IVec2 place)> step) {
    Result<> status;
    each_cell({{}, count}, [&](IVec2 place) {
        if (status) status = step(place);
    });
    return status;
}

}  // namespace

bool LevelFiles::is_grid() const {
    return path_.find("{x}") != std::string_view::npos &&
           path_.find("{y}") != std::string_view::npos;
}

std::string LevelFiles::name(IVec2 place) const {
    std::string name(path_);
    if (!is_grid()) return name;
    for (const auto& [mark, number] : {std::pair{"{x}", place.x}, {"{y}", place.y}})
        for (auto at = name.find(mark); at != std::string::npos; at = name.find(mark))
            name.replace(at, 3, std::to_string(number));
    return name;
}

std::string LevelFiles::draft_name(IVec2 place) const {
    std::string draft = name(place) + ".new";
    return draft.insert(draft.find_last_of("/\\") + 1, ".");
}

bool LevelFiles::has_whole_drafts() const {
    return is_grid() && file_exists(draft_name({}));
}

// It looks some way past the last file, so that a gap does not pass for the edge.
IVec2 LevelFiles::count_of(bool drafts) const {
    constexpr int widest_gap = 8;
    IVec2 count{1, 1};
    for (IRect seen{}; is_grid() && seen.size != count + widest_gap;) {
        const IRect area{{}, count + widest_gap};
        each_cell(area, [&](IVec2 place) {
            if (!seen.contains(place) && file_exists(drafts ? draft_name(place) : name(place)))
                count = glm::max(count, place + 1);
        });
        seen = area;
    }
    return count;
}

IVec2 LevelFiles::count() const {
    return count_of(has_whole_drafts());
}

Result<Bytes> LevelFiles::read(IVec2 place) const {
    return read_bytes(has_whole_drafts() ? draft_name(place) : name(place));
}

Result<> LevelFiles::settle_drafts() const {
    const IRect grid{{}, count_of(/*drafts=*/true)};
    if (has_whole_drafts()) {
        const Result<> copied =
            try_each_place(glm::max(grid.size, count_of(/*drafts=*/false)), [&](IVec2 place) {
                if (!grid.contains(place)) return remove_file(name(place));
                return read(place).and_then(
                    [&](const Bytes& bytes) { return write_bytes(name(place), bytes); });
            });
        if (!copied) return copied;
    }
    // The rest go from the far end, so that those which a kill leaves are found again.
    return remove_file(draft_name({})).and_then([&] {
        return try_each_place(
            grid.size, [&](IVec2 place) { return remove_file(draft_name(grid.size - 1 - place)); });
    });
}

Result<> LevelFiles::write(IVec2 count, FunctionRef<Result<Bytes>(IVec2 place)> encode) const {
    const auto write_to = [&](const std::string& file, IVec2 place) -> Result<> {
        const Result<Bytes> bytes = encode(place);
        if (!bytes) return fail("{}: {}", name(place), bytes.error().message);
        return write_bytes(file, *bytes);
    };
    if (!is_grid()) return write_to(name({}), {});

    if (Result<> ready =
            try_each_place(count, [&](IVec2 place) { return check_writable(name(place)); })
                .and_then([&] { return settle_drafts(); });
        !ready)
        return ready;
    const Result<> drafted =
        try_each_place(count, [&](IVec2 place) {
            return place == IVec2{} ? Result<>{} : write_to(draft_name(place), place);
        }).and_then([&] { return write_to(draft_name({}), {}); });
    const Result<> settled = settle_drafts();
    return drafted ? settled : drafted;
}

}  // namespace loam::detail
