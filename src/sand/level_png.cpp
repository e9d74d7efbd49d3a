#include "level_png.hpp"

#include "cell_geometry.hpp"
#include "level_pixels.hpp"

#include <loam/core/binary.hpp>
#include <loam/core/compress.hpp>
#include <loam/core/hash.hpp>
#include <loam/core/versioned_json.hpp>
#include <loam/media/detail/png_chunks.hpp>
#include <loam/media/png.hpp>

#include <algorithm>
#include <array>

namespace loam {

using namespace detail;

namespace {

constexpr int level_version = 2;
constexpr std::string_view record_heading = "Loam sand level\n";
/// Holds the cells that their pixels do not give exactly.
constexpr std::string_view exact_cells_chunk = "loCL";
constexpr std::uint8_t opaque_alpha = 255;

/// Air has no use for its health, so that is where a mark's kind goes.
Color pixel_of_mark(int kind) {
    return {static_cast<std::uint8_t>(materials::air), static_cast<std::uint8_t>(kind),
            ambient_temperature};
}

bool is_mark(Color pixel) {
    return pixel.g >= 1 && pixel.g <= SandMark::last_kind && pixel == pixel_of_mark(pixel.g);
}

/// The nearest that an opaque pixel comes to the cell.
Color pixel_of_cell(SandCell cell, const Materials& materials) {
    if (cell.material == materials::wall) cell = {};
    Color pixel{static_cast<std::uint8_t>(cell.material), std::max<std::uint8_t>(cell.health, 1),
                cell.temperature};
    if (pixel.b == 0 && materials[cell.material].temperature != 0) pixel.b = 1;
    if (is_mark(pixel)) pixel.g = SandCell{}.health;
    return pixel;
}

/// It covers the pixels too, so that an edit which keeps the chunk still puts it out of use.
std::uint64_t hash_with_pixels(std::span<const std::byte> bytes, const Image& image) {
    return hash_bytes(bytes, hash_bytes(std::as_bytes(image.pixels()), image.size().x));
}

void add_exact_cells(Bytes& png, const Image& image, const Sand& sand, IVec2 corner) {
    BinaryWriter cells;
    std::size_t skipped = 0;
    each_cell(image.bounds(), [&](IVec2 place) {
        const Color pixel = image[place];
        const SandCell cell = sand.at(corner + place);
        if (pixel.b != 0 && cell == SandCell{MaterialId{pixel.r}, pixel.g, pixel.b}) {
            ++skipped;
            return;
        }
        cells.write_count(std::exchange(skipped, 0));
        cells.write_raw(&cell, sizeof cell);
    });
    if (cells.bytes().empty()) return;

    const Bytes stream = compress_bytes(cells.bytes());
    BinaryWriter chunk;
    chunk.write(hash_with_pixels(stream, image));
    chunk.write(static_cast<std::uint32_t>(cells.bytes().size()));
    chunk.write_raw(stream.data(), stream.size());
    add_png_chunk(png, exact_cells_chunk, chunk.bytes());
}

/// What the pixels of one file mean in a world.
class PixelReader {
public:
    PixelReader(const LevelPiece& piece, const Materials& materials)
        : piece_(piece), materials_(materials), is_first_version_(is_first_version(piece.image)) {
        for (std::size_t id = 0; id < materials.all().size(); ++id)
            by_red_.at(id) = static_cast<MaterialId>(id);
        if (piece.record == nullptr) return;
        for (const auto& [name, red] : piece.record->materials) {
            const Result<MaterialId> found = materials.find(name);
            by_red_.at(red) = found ? std::optional(*found) : std::nullopt;
        }
    }

    [[nodiscard]] Result<> check() const {
        const Image& image = piece_.image;
        if (piece_.record == nullptr &&
            std::ranges::all_of(image.pixels(), [](Color pixel) { return pixel == colors::white; }))
            return fail("{}: every pixel is white, as when a level of Loam 0.1 is flattened; load "
                        "and save the original once before you edit it",
                        piece_.source);
        const auto found = std::ranges::find_if(image.pixels(), [&](Color pixel) {
            return !is_blank(pixel) &&
                   (!by_red_[pixel.r] || (pixel.a > sand_flags::all && pixel.a != opaque_alpha));
        });
        if (found == image.pixels().end()) return {};
        const auto index = found - image.pixels().begin();
        return fail("{}: the pixel ({}, {}) {}", piece_.source, index % image.size().x,
                    index / image.size().x, fault_of(*found));
    }

    void paste(SandLevel& level) const {
        Sand& sand = level.sand;
        paste_pixels(sand, piece_.image, piece_.corner, [&](Color pixel, IVec2 cell) {
            if (is_mark(pixel) && !repeats_a_mark(cell - piece_.corner))
                level.extras.marks.push_back({cell, pixel.g});
            if (is_mark(pixel) || is_blank(pixel)) return sand.fresh(materials::air, cell);
            const MaterialId material = *by_red_[pixel.r];
            if (pixel.a != opaque_alpha) return SandCell{material, pixel.g, pixel.b, pixel.a};
            const SandCell own = sand.fresh(material, cell);
            return SandCell{material, pixel.g != 0 ? pixel.g : own.health,
                            pixel.b != 0 ? pixel.b : own.temperature};
        });
    }

    [[nodiscard]] Result<> paste_exact_cells(Sand& sand) const {
        const auto chunks = find_png_chunks(piece_.png, exact_cells_chunk);
        if (chunks.empty()) return {};
        BinaryReader chunk(chunks[0]);
        const auto hash = chunk.read<std::uint64_t>();
        const auto size = chunk.read<std::uint32_t>();
        if (hash != hash_with_pixels(chunk.remaining(), piece_.image)) return {};
        const Result<Bytes> bytes = check_memory("its moving cells", size).and_then([&] {
            return decompress_bytes(chunk.remaining(), size);
        });
        if (!bytes) return fail("{}: {}", piece_.source, bytes.error().message);

        const auto width = static_cast<std::uint64_t>(piece_.image.size().x);
        BinaryReader cells(*bytes);
        for (std::uint64_t index = 0; cells.ok() && !cells.remaining().empty(); ++index) {
            index += cells.read_count();
            const auto [red, health, temperature, flags] =
                cells.read<std::array<std::uint8_t, 4>>();
            if (index >= piece_.image.pixels().size() || !by_red_[red])
                cells.reject("a cell lies outside the level, or has an unknown material");
            else
                sand.set(piece_.corner + IVec2(index % width, index / width),
                         {*by_red_[red], health, temperature, flags});
        }
        return cells.status(piece_.source);
    }

private:
    /// Scaling a level up makes a block of each mark, of which the top left pixel counts.
    [[nodiscard]] bool repeats_a_mark(IVec2 at) const {
        const Image& image = piece_.image;
        const auto alike = [&](int x, int y) {
            const IVec2 other = at + IVec2{x, y};
            return image.bounds().contains(other) && image[other] == image[at];
        };
        const auto in_block = [&](int x, int y) {
            return alike(x, 0) && alike(0, y) && alike(x, y);
        };
        return in_block(-1, -1) || in_block(-1, 1) || in_block(1, -1);
    }

    /// What an eraser or a larger canvas leaves. Version 1 keeps its cells under alpha 0, though.
    [[nodiscard]] bool is_blank(Color pixel) const {
        if (pixel == colors::white || pixel == Color{255, 255, 255, 0}) return true;
        if (pixel.a != 0 || is_first_version_) return false;
        return piece_.record != nullptr || pixel == Color{0, 0, 0, 0};
    }

    [[nodiscard]] std::string fault_of(Color pixel) const {
        if (by_red_[pixel.r])
            return format_text("has the flags {}; expected an alpha of 0 to {}, or {}", pixel.a,
                               sand_flags::all, opaque_alpha);
        if (piece_.record != nullptr)
            for (const auto& [name, red] : piece_.record->materials)
                if (red == pixel.r)
                    return format_text("is {}, but {}", name,
                                       materials_.find(name).error().message);
        return format_text("has the unknown material {}; expected a red of 0 to {}", pixel.r,
                           materials_.all().size() - 1);
    }

    const LevelPiece& piece_;
    const Materials& materials_;
    bool is_first_version_;
    std::array<std::optional<MaterialId>, 256> by_red_{};
};

}  // namespace

Image image_of_sand(const Sand& sand, IRect area) {
    area = area.intersection(sand.bounds());
    Image image(area.size);
    each_cell(image.bounds(), [&](IVec2 pixel) {
        image[pixel] = pixel_of_cell(sand.at(area.position + pixel), sand.materials());
    });
    return image;
}

Result<std::optional<LevelRecord>> detail::read_level_record(std::span<const std::byte> png,
                                                             std::string_view source) {
    for (const std::string& comment : png_comments(png))
        if (comment.starts_with(record_heading))
            return from_versioned_json<LevelRecord>(comment.substr(record_heading.size()),
                                                    format_text("{}, in its comment", source),
                                                    level_version);
    return std::nullopt;
}

Result<Bytes> detail::encode_level_file(const Sand& sand, IRect area,
                                        std::span<const SandMark> marks,
                                        const LevelRecord& record) {
    Image image = image_of_sand(sand, area);
    for (const SandMark& mark : marks) {
        if (!area.contains(mark.cell)) continue;
        Color& pixel = image[mark.cell - area.position];
        if (is_mark(pixel))
            return fail("two marks share the cell ({}, {})", mark.cell.x, mark.cell.y);
        pixel = pixel_of_mark(mark.kind);
    }
    Result<Bytes> png = encode_png(image);
    if (!png) return png;
    add_exact_cells(*png, image, sand, area.position);
    add_png_comment(*png, std::string(record_heading) + to_versioned_json(record, level_version));
    return png;
}

bool detail::is_first_version(const Image& image) {
    const std::span<const Color> pixels = image.pixels();
    return std::ranges::find(pixels, opaque_alpha, &Color::a) == pixels.end() &&
           std::ranges::any_of(pixels, [](Color pixel) { return pixel != Color{0, 0, 0, 0}; });
}

Result<> detail::paste_level_piece(SandLevel& level, const LevelPiece& piece) {
    const PixelReader reader(piece, level.sand.materials());
    return reader.check().and_then([&] {
        reader.paste(level);
        return reader.paste_exact_cells(level.sand);
    });
}

}  // namespace loam
