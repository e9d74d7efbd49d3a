#include "cell_geometry.hpp"
#include "level_pixels.hpp"

#include <loam/media/png.hpp>

#include <algorithm>

namespace loam {

using namespace detail;

namespace {

constexpr std::uint8_t painted_alpha = 255;

/// The files that a path names: a grid of them, or only itself.
class LevelFiles {
public:
    explicit LevelFiles(std::string_view path) : path_(path) {}

    [[nodiscard]] bool is_grid() const {
        return path_.find("{x}") != std::string_view::npos &&
               path_.find("{y}") != std::string_view::npos;
    }

    [[nodiscard]] std::string operator[](IVec2 place) const {
        std::string name(path_);
        if (!is_grid()) return name;
        for (const auto& [mark, number] : {std::pair{"{x}", place.x}, {"{y}", place.y}})
            for (auto at = name.find(mark); at != std::string::npos; at = name.find(mark))
                name.replace(at, 3, std::to_string(number));
        return name;
    }

    /// As far as the top row and the left column go, and at least one.
    [[nodiscard]] IRect on_disk() const {
        IVec2 count{1, 1};
        while (is_grid() && file_exists((*this)[{count.x, 0}])) ++count.x;
        while (is_grid() && file_exists((*this)[{0, count.y}])) ++count.y;
        return {{}, count};
    }

private:
    std::string_view path_;
};

Result<> check_pixels(const Image& image, std::string_view source, const Materials& materials) {
    const std::size_t known = materials.all().size();
    const auto found = std::ranges::find_if(image.pixels(), [&](Color pixel) {
        return pixel.r >= known || (pixel.a > sand_flags::all && pixel.a != painted_alpha);
    });
    if (found == image.pixels().end()) return {};

    const auto index = found - image.pixels().begin();
    const std::string place = format_text("{}: the pixel ({}, {})", source, index % image.size().x,
                                          index / image.size().x);
    if (found->r >= known)
        return fail("{} has the unknown material {}; expected a red of 0 to {}", place, found->r,
                    known - 1);
    return fail("{} has the flags {}; expected an alpha of 0 to {}, or {}", place, found->a,
                sand_flags::all, painted_alpha);
}

void paste_level(Sand& sand, const Image& image, IVec2 corner) {
    paste_pixels(sand, image, corner, [&](Color pixel, IVec2 cell) {
        const MaterialId material{pixel.r};
        if (pixel.a != painted_alpha) return SandCell{material, pixel.g, pixel.b, pixel.a};
        const SandCell own = sand.fresh(material, cell);
        return SandCell{material, pixel.g != 0 ? pixel.g : own.health,
                        pixel.b != 0 ? pixel.b : own.temperature};
    });
}

struct Piece {
    Image image;
    IVec2 corner{};

    [[nodiscard]] IVec2 end() const { return corner + image.size(); }
};

/// Row by row. The top row sets the widths, and the left column the heights.
Result<std::vector<Piece>> read_pieces(const LevelFiles& files, const Materials& materials) {
    const IVec2 count = files.on_disk().size;
    std::vector<Piece> pieces;
    for (int index = 0; index < count.x * count.y; ++index) {
        const IVec2 place{index % count.x, index / count.x};
        const std::string name = files[place];
        Result<Image> image = read_png(name);
        if (!image) return fail(image.error());

        const IVec2 size = image->size();
        IRect slot{{}, size};
        if (place.x > 0) {
            slot.position.x = pieces.back().end().x;
            slot.size.y = pieces.back().image.size().y;
        }
        if (place.y > 0) {
            slot.position.y = pieces[index - count.x].end().y;
            slot.size.x = pieces[index - count.x].image.size().x;
        }
        if (size != slot.size)
            return fail("{}: it is {}x{}; expected {}x{}, to fit its neighbours", name, size.x,
                        size.y, slot.size.x, slot.size.y);
        const Result<> checked = check_level_size(slot.end(), name).and_then([&] {
            return check_pixels(*image, name, materials);
        });
        if (!checked) return fail(checked.error());
        pieces.push_back({std::move(*image), slot.position});
    }
    return pieces;
}

}  // namespace

Result<> detail::check_level_size(IVec2 size, std::string_view source) {
    if (size.x > 0 && size.y > 0 && ChunkStore::fits(size)) return {};
    return fail("{}: a level cannot be {}x{}; expected 1 to {} cells, counted in whole chunks",
                source, size.x, size.y, limits::grid_cells);
}

Result<Sand> detail::empty_level(IVec2 size, std::string_view source,
                                 const SandLevelOptions& options) {
    return check_level_size(size, source).map([&] {
        return Sand({size, options.materials, options.seed});
    });
}

Result<Sand> load_sand_level(std::string_view path, const SandLevelOptions& options) {
    const Result<std::vector<Piece>> pieces = read_pieces(LevelFiles(path), options.materials);
    if (!pieces) return fail(pieces.error());
    Result<Sand> sand = empty_level(pieces->back().end(), path, options);
    if (sand)
        for (const Piece& piece : *pieces) paste_level(*sand, piece.image, piece.corner);
    return sand;
}

Result<> save_sand_level(std::string_view path, const Sand& sand, IVec2 file_size) {
    require(file_size.x > 0 && file_size.y > 0, "a level's files cannot be {}x{}", file_size.x,
            file_size.y);
    const IVec2 size = sand.bounds().size;
    if (Result<> checked = check_level_size(size, path); !checked) return checked;
    const LevelFiles files(path);
    file_size = files.is_grid() ? glm::min(file_size, size) : size;
    if (std::max(file_size.x, file_size.y) > limits::image_side)
        return fail(
            "{}: a PNG cannot be {}x{}; put {{x}} and {{y}} in the name, for a grid of them", path,
            file_size.x, file_size.y);

    const IRect grid{{}, (size + file_size - 1) / file_size};
    Result<> status;
    each_cell(grid, [&](IVec2 place) {
        const IRect area = IRect{place * file_size, file_size}.intersection(sand.bounds());
        if (status) status = write_png(files[place], image_of_sand(sand, area));
    });
    each_cell(files.on_disk(), [&](IVec2 place) {
        if (status && !grid.contains(place)) status = remove_file(files[place]);
    });
    return status;
}

Result<Sand> sand_from_image(const Image& image, std::string_view source,
                             const SandLevelOptions& options) {
    Result<Sand> sand = check_pixels(image, source, options.materials).and_then([&] {
        return empty_level(image.size(), source, options);
    });
    if (sand) paste_level(*sand, image, {});
    return sand;
}

Image image_of_sand(const Sand& sand, IRect area) {
    area = area.intersection(sand.bounds());
    Image image(area.size);
    each_cell(image.bounds(), [&](IVec2 pixel) {
        const SandCell cell = sand.at(area.position + pixel);
        image[pixel] = {static_cast<std::uint8_t>(cell.material), cell.health, cell.temperature,
                        cell.flags};
    });
    return image;
}

}  // namespace loam
