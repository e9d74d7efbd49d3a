#include "cell_view.hpp"
#include "grounding.hpp"
#include "level_files.hpp"
#include "level_pixels.hpp"
#include "level_png.hpp"

#include <loam/core/hash.hpp>
#include <loam/media/image_file.hpp>
#include <loam/media/png.hpp>

#include <algorithm>
#include <array>

namespace loam {

using namespace detail;

namespace {

/// A file that has been read, but not decoded.
struct StoredPiece {
    std::string name;
    Bytes png;
    std::optional<LevelRecord> record;
    IRect area{};
};

Result<StoredPiece> read_piece(const LevelFiles& files, IVec2 place) {
    const std::string name = files.name(place);
    Result<Bytes> png = files.read(place);
    if (!png) return fail(png.error());
    if (image_format(*png) != ImageFormat::png)
        return fail("{}: not a PNG: it does not start with the PNG signature", name);
    const Result<IVec2> size = measure_image(*png, name);
    if (!size) return fail(size.error());
    Result<std::optional<LevelRecord>> record = read_level_record(*png, name);
    if (!record) return fail(record.error());
    return StoredPiece{name, std::move(*png), std::move(*record), {{}, *size}};
}

using PieceRows = std::vector<std::vector<StoredPiece>>;

/// All that are on the disk, and all that any of them says there are.
Result<PieceRows> read_pieces(const LevelFiles& files) {
    PieceRows rows;
    for (IVec2 count = files.count(), done{}; done != count;) {
        done = count;
        for (int y = 0; y < done.y; ++y) {
            std::vector<StoredPiece>& row = y < std::ssize(rows) ? rows[y] : rows.emplace_back();
            for (auto x = static_cast<int>(row.size()); x < done.x; ++x) {
                Result<StoredPiece> piece = read_piece(files, {x, y});
                if (!piece) return fail(piece.error());
                if (files.is_grid() && piece->record) count = glm::max(count, piece->record->files);
                row.push_back(std::move(*piece));
            }
        }
    }
    return rows;
}

/// Row by row. The top row sets the widths, and the left column the heights.
Result<std::vector<StoredPiece>> arrange_pieces(PieceRows rows) {
    const std::size_t across = rows[0].size();
    std::vector<StoredPiece> pieces;
    for (std::size_t index = 0; index < across * rows.size(); ++index) {
        StoredPiece& piece = rows[index / across][index % across];
        const IVec2 size = piece.area.size;
        IRect& slot = piece.area;
        if (index % across > 0) {
            slot.position.x = pieces.back().area.end().x;
            slot.size.y = pieces.back().area.size.y;
        }
        if (index >= across) {
            slot.position.y = pieces[index - across].area.end().y;
            slot.size.x = pieces[index - across].area.size.x;
        }
        if (size != slot.size)
            return fail("{}: it is {}x{}; expected {}x{}, to fit its neighbours", piece.name,
                        size.x, size.y, slot.size.x, slot.size.y);
        if (const Result<> room = check_level_room(slot.end(), size, piece.name); !room)
            return fail(room.error());
        pieces.push_back(std::move(piece));
    }
    return pieces;
}

bool is_of_a_grid(const StoredPiece& piece) {
    return piece.record && !piece.record->save.empty();
}

/// `witness` is a file that was saved with the whole grid, if there is one. Its record also serves
/// those that a paint program has stripped of their own.
Result<> paste_stored(SandLevel& level, const StoredPiece& piece, const StoredPiece* witness) {
    const Result<Image> image = decode_png(piece.png, piece.name);
    if (!image) return fail(image.error());
    const LevelRecord* record = piece.record ? &*piece.record : nullptr;
    if (witness != nullptr) {
        if (is_of_a_grid(piece) ? record->save != witness->record->save : is_first_version(*image))
            return fail("{} and {} are from different saves of the level", witness->name,
                        piece.name);
        if (record == nullptr) record = &*witness->record;
    }
    if (record != nullptr && level.extras.notes.empty()) level.extras.notes = record->notes;
    return paste_level_piece(level, {*image, piece.name, piece.area.position, piece.png, record});
}

std::map<std::string, std::uint8_t> materials_in_use(const Sand& sand) {
    std::array<bool, 256> present{};
    for (int y = 0; y < sand.bounds().size.y; ++y)
        std::for_each_n(sand.cells().address({0, y}), sand.bounds().size.x,
                        [&](std::uint8_t id) { present[id] = true; });
    std::map<std::string, std::uint8_t> reds;
    for (std::size_t id = 0; id < sand.materials().all().size(); ++id)
        if (present.at(id)) reds[sand.materials().all()[id].name] = static_cast<std::uint8_t>(id);
    return reds;
}

/// From the contents, so that the same level always gives the same bytes.
std::string name_of_save(const Sand& sand, const SandLevelExtras& extras, IVec2 file_size) {
    const std::string facts =
        format_text("{} {} {} {}", sand.cells().hash(), file_size.x, file_size.y, extras.notes);
    return format_text("{:016x}",
                       hash_bytes(std::as_bytes(std::span(extras.marks)), hash_name(facts)));
}

}  // namespace

Result<> detail::check_level_size(IVec2 size, std::string_view source) {
    if (size.x > 0 && size.y > 0 && ChunkStore::fits(size)) return {};
    return fail("{}: a level cannot be {}x{}; expected 1 to {} cells, counted in whole chunks",
                source, size.x, size.y, limits::grid_cells);
}

Result<> detail::check_level_room(IVec2 size, IVec2 image_size, std::string_view source) {
    return check_level_size(size, source).and_then([&] {
        return check_memory(source, std::uint64_t{sizeof(SandCell)} * size.x * size.y +
                                        image_bytes(image_size));
    });
}

Result<Sand> detail::empty_level(IVec2 size, std::string_view source,
                                 const SandLevelOptions& options) {
    return check_level_room(size, {}, source).map([&] {
        return Sand({size, options.materials, options.seed});
    });
}

Result<SandLevel> load_marked_sand_level(std::string_view path, const SandLevelOptions& options) {
    const Result<std::vector<StoredPiece>> pieces =
        read_pieces(LevelFiles(path)).and_then(arrange_pieces);
    if (!pieces) return fail(pieces.error());
    Result<Sand> sand = empty_level(pieces->back().area.end(), path, options);
    if (!sand) return fail(sand.error());

    SandLevel level{std::move(*sand)};
    const auto witness = std::ranges::find_if(*pieces, is_of_a_grid);
    for (const StoredPiece& piece : *pieces)
        if (const Result<> pasted =
                paste_stored(level, piece, witness != pieces->end() ? &*witness : nullptr);
            !pasted)
            return fail(pasted.error());
    return level;
}

Result<Sand> load_sand_level(std::string_view path, const SandLevelOptions& options) {
    return load_marked_sand_level(path, options).map([](SandLevel&& level) {
        return std::move(level.sand);
    });
}

Result<> save_marked_sand_level(std::string_view path, const Sand& sand,
                                const SandLevelExtras& extras, IVec2 file_size) {
    require(file_size.x > 0 && file_size.y > 0, "a level's files cannot be {}x{}", file_size.x,
            file_size.y);
    for (const auto& [cell, kind] : extras.marks)
        require(sand.bounds().contains(cell) && kind >= 1 && kind <= SandMark::last_kind,
                "a mark of kind {} at ({}, {}); keep marks inside the world, and their kinds from "
                "1 to {}",
                kind, cell.x, cell.y, SandMark::last_kind);
    const IVec2 size = sand.bounds().size;
    if (Result<> checked = check_level_size(size, path); !checked) return checked;
    if (SandAccess::off_grid(sand).crumbles || !sand.flying().empty()) {
        if (Result<> room = check_level_room(size, {}, path); !room) return room;
        const Result<Sand> grounded = with_all_in_the_grid(sand);
        if (!grounded) return fail("{}: {}", path, grounded.error().message);
        return save_marked_sand_level(path, *grounded, extras, file_size);
    }
    const LevelFiles files(path);
    file_size = files.is_grid() ? glm::min(file_size, size) : size;
    if (std::max(file_size.x, file_size.y) > limits::image_side)
        return fail(
            "{}: a PNG cannot be {}x{}; put {{x}} and {{y}} in the name, for a grid of them", path,
            file_size.x, file_size.y);
    // A file's pixels, and the encoder's buffer.
    if (Result<> room = check_memory(path, 2 * image_bytes(file_size)); !room) return room;

    const LevelRecord record{.materials = materials_in_use(sand),
                             .files = (size + file_size - 1) / file_size,
                             .save = files.is_grid() ? name_of_save(sand, extras, file_size) : "",
                             .notes = extras.notes};
    return files.write(record.files, [&](IVec2 place) {
        const IRect area = IRect{place * file_size, file_size}.intersection(sand.bounds());
        return encode_level_file(sand, area, extras.marks, record);
    });
}

Result<> save_sand_level(std::string_view path, const Sand& sand, IVec2 file_size) {
    return save_marked_sand_level(path, sand, {}, file_size);
}

Result<Sand> sand_from_image(const Image& image, std::string_view source,
                             const SandLevelOptions& options) {
    return empty_level(image.size(), source, options).and_then([&](Sand&& sand) {
        SandLevel level{std::move(sand)};
        return paste_level_piece(level, {image, source}).map([&] { return std::move(level.sand); });
    });
}

}  // namespace loam
