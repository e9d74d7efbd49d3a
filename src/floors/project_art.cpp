#include "flood.hpp"
#include "key_reader.hpp"
#include "masonry.hpp"
#include "project_files.hpp"

#include <loam/core/random.hpp>
#include <loam/core/text.hpp>
#include <loam/floors/project_art.hpp>
#include <loam/media/image_file.hpp>
#include <loam/tiles/tile_art.hpp>

#include <algorithm>

namespace loam {
namespace {

using detail::Stonework;
using Variants = std::vector<Image>;

constexpr int sheet_width = 2048;
constexpr int most_variants = 16;

/// Empty if it is broken, which is reported.
Image read_picture(const std::string& file, Findings& findings) {
    Result<Image> image = read_image(file);
    if (!image) findings.push_back(detail::finding_from(image.error(), file));
    return std::move(image).value_or(Image{});
}

/// Makes a project's tiles from the pictures in its tiles folder.
class TileMaker {
public:
    TileMaker(const Project& project, Findings& findings)
        : manifest_(project.manifest), view_(project.manifest.projection), findings_(findings),
          files_(detail::list_pictures(project.path_of(project.manifest.tiles))),
          is_iso_(view_.view == ViewKind::isometric) {}

    Variants floors(int theme, std::string_view name, Stonework part) {
        Variants tiles = finished(theme, name, IVec2(view_.tile));
        const Variants squares = material(theme, name);
        if (!tiles.empty()) return tiles;
        for (const Image& square : squares.empty() ? stonework(part, theme) : squares)
            tiles.push_back(cut_floor(view_, square));
        return tiles;
    }

    Variants walls(int theme) {
        Variants tiles = finished(theme, "wall", IVec2(view_.tile + Vec2{0, view_.wall_height}));
        Variants tops = material(theme, "top");
        Variants faces = material(theme, "face", static_cast<int>(tops.size()));
        if (!tiles.empty()) return tiles;
        if (tops.empty()) tops = stonework(Stonework::top, theme);
        if (faces.empty()) faces = stonework(Stonework::face, theme);
        for (std::size_t index = 0; index < faces.size(); ++index)
            tiles.push_back(build_wall(view_, tops[index % tops.size()], faces[index]));
        return tiles;
    }

    /// A misspelt name would otherwise show only as a plain tile.
    void refuse_unused_pictures() {
        const std::vector<std::string_view> known(asked_.begin(), asked_.end());
        for (const auto& [name, file] : files_)
            if (std::ranges::count(known, name) == 0)
                findings_.push_back(
                    {file, 0,
                     format_text("'{}' is no tile of this project's {} themes{}", name,
                                 manifest_.themes.size(), suggest(name, known))});
    }

private:
    const std::string* file_of(std::string name) {
        const auto found = files_.find(name);
        asked_.push_back(std::move(name));
        return found != files_.end() ? &found->second : nullptr;
    }

    Variants cut_strip(const std::string& file, const Image& strip, IVec2 size) {
        if (strip.bounds().empty()) return {};
        if (size.x == 0 || strip.size().y != size.y || strip.size().x % size.x != 0 ||
            strip.size().x / size.x > most_variants) {
            findings_.push_back(
                {file, 0,
                 format_text("it is {}x{}; expected up to {} pictures of {}x{} side by side",
                             strip.size().x, strip.size().y, most_variants, size.x, size.y)});
            return {};
        }
        Variants variants;
        for (int x = 0; x < strip.size().x; x += size.x)
            variants.push_back(strip.cropped({{x, 0}, size}));
        return variants;
    }

    /// Tiles that were drawn for one view.
    Variants finished(int theme, std::string_view name, IVec2 size) {
        const char* const own_view = is_iso_ ? "iso" : "topdown";
        const char* const other_view = is_iso_ ? "topdown" : "iso";
        const std::string* const own = file_of(format_text("{}/{}.{}", theme, name, own_view));
        const std::string* const other = file_of(format_text("{}/{}.{}", theme, name, other_view));
        if (own != nullptr) return cut_strip(*own, read_picture(*own, findings_), size);
        if (other != nullptr)
            findings_.push_back(
                {manifest_.file, detail::line_of(manifest_.lines, "view"),
                 format_text(
                     "the view is {}, but {} is art for the {} view; add {}.{}.png beside it, "
                     "or remove it to have the tiles generated",
                     own_view, *other, other_view, name, own_view)});
        return {};
    }

    /// Flat pictures, which suit any view. They are squares, unless their `count` is given.
    Variants material(int theme, std::string_view name, int count = 0) {
        const std::string* const file = file_of(format_text("{}/{}", theme, name));
        if (file == nullptr) return {};
        const Image strip = read_picture(*file, findings_);
        const IVec2 size = strip.size();
        return cut_strip(*file, strip, {count > 0 ? size.x / count : size.y, size.y});
    }

    [[nodiscard]] Variants stonework(Stonework part, int theme) const {
        IVec2 size(is_iso_ ? Vec2{view_.tile.x / 2} : view_.tile);
        if (part == Stonework::face) size.y = std::max(static_cast<int>(view_.wall_height), 1);
        return detail::paint_stonework(part, theme, size);
    }

    const Manifest& manifest_;
    const Projection& view_;
    Findings& findings_;
    std::map<std::string, std::string, std::less<>> files_;
    std::vector<std::string> asked_;
    bool is_iso_;
};

ProjectArt::ThemeTiles add_theme(TileMaker& maker, int theme, TileSheet& sheet) {
    ProjectArt::ThemeTiles ids;
    const auto add = [&](Terrain terrain, const Variants& pictures) {
        for (const Image& picture : pictures)
            ids[terrain].push_back(sheet.add(
                picture, {.stands = terrain == Terrain::wall, .solid = solid_cell(terrain)}));
    };
    const Variants floors = maker.floors(theme, "floor", Stonework::floor);
    add(Terrain::floor, floors);
    add(Terrain::cluttered, {floors.front()});
    add(Terrain::corridor, maker.floors(theme, "corridor", Stonework::corridor));
    ids[Terrain::door] = ids[Terrain::corridor];
    add(Terrain::pit, maker.floors(theme, "pit", Stonework::pit));
    add(Terrain::wall, maker.walls(theme));
    return ids;
}

void add_sprites(const Project& project, TileSheet& sheet, ProjectArt& art, Findings& findings) {
    for (const CatalogEntry& entry : project.catalog.entries) {
        const auto file = project.pictures.find(entry.sprite);
        if (file == project.pictures.end()) continue;  // That is for check_project to report.
        const auto [place, is_new] = art.sprites.try_emplace(entry.sprite);
        if (is_new) {
            const Image picture = read_picture(file->second, findings);
            const IVec2 size = picture.size();
            if (size.x > sheet_width || sheet.image().size().y + size.y > limits::image_side) {
                findings.push_back(
                    {file->second, 0,
                     format_text("at {}x{} it does not fit the project's sheet of {}x{}", size.x,
                                 size.y, sheet_width, limits::image_side)});
            } else if (!picture.bounds().empty()) {
                const TileId id = sheet.add(picture);
                place->second = sheet.tile_set().tiles[id].region;
            }
        }
        if (const IVec2 size = place->second.size; size % entry.frames != IVec2{})
            findings.push_back(
                {project.catalog.file, detail::line_of(entry.lines, "frames"),
                 format_text("the sprite '{}' is {}x{}, which makes no {}x{} equal frames",
                             entry.sprite, size.x, size.y, entry.frames.x, entry.frames.y)});
    }
}

}  // namespace

Tile ProjectArt::tile_for(Terrain terrain, int theme, IVec2 cell) const {
    if (terrain == Terrain::rock || themes.empty()) return {};
    const std::vector<TileId>& variants =
        themes[std::clamp(theme, 1, static_cast<int>(themes.size())) - 1].at(terrain);
    Random random(std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32 |
                  static_cast<std::uint32_t>(cell.y));
    const bool plain = variants.size() == 1 || random.chance(0.5F);
    return {variants[plain ? 0 : 1 + random.index(variants.size() - 1)]};
}

TileGrid ProjectArt::lay(const Floor& floor) const {
    TileGrid grid(floor.cells.size());
    detail::each_cell_of(grid.bounds(), [&](IVec2 cell) {
        grid.set(cell, tile_for(floor.cells[cell], floor.theme, cell));
    });
    return grid;
}

IRect ProjectArt::frame_of(const CatalogEntry& entry, IVec2 frame) const {
    const auto found = sprites.find(entry.sprite);
    if (found == sprites.end()) return {};
    const IVec2 size = found->second.size / entry.frames;
    return {found->second.position + (frame % entry.frames + entry.frames) % entry.frames * size,
            size};
}

ProjectArt read_art(const Project& project, Handle<Texture> sheet, Findings& findings) {
    ProjectArt art;
    TileSheet pictures(sheet, sheet_width);
    TileMaker maker(project, findings);
    for (int theme = 1; theme <= std::ssize(project.manifest.themes); ++theme)
        art.themes.push_back(add_theme(maker, theme, pictures));
    maker.refuse_unused_pictures();
    add_sprites(project, pictures, art, findings);
    art.sheet = pictures.image();
    art.tile_set = pictures.tile_set();
    return art;
}

Result<ProjectArt> load_art(const Project& project, Handle<Texture> sheet) {
    Findings findings;
    ProjectArt art = read_art(project, sheet, findings);
    if (!findings.empty()) return fail(Error{findings.front().text()});
    return art;
}

}  // namespace loam
