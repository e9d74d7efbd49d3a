#include "built_in_font.hpp"

#include <loam/core/assert.hpp>
#include <loam/core/hash.hpp>
#include <loam/media/font.hpp>

#include <freetype/freetype.h>
#include <freetype/ftmm.h>
#include <freetype/ftoutln.h>
#include <hb.h>

#include <algorithm>
#include <vector>

namespace loam {
namespace {

template <auto Release>
struct Releaser {
    void operator()(auto* object) const { Release(object); }
};

template <class T, auto Release>
using Owned = std::unique_ptr<T, Releaser<Release>>;

/// FreeType counts in 64ths of a pixel.
FT_Pos to_fixed(float pixels) {
    return static_cast<FT_Pos>(glm::round(pixels * 64));
}

}  // namespace

struct Font::Face {
    std::vector<std::byte> file;  ///< Both libraries read from it. The built-in font needs no copy.
    std::uint64_t id = 0;
    float ems_per_unit = 0;

    Owned<FT_LibraryRec_, FT_Done_FreeType> library;
    Owned<FT_FaceRec_, FT_Done_Face> outlines;
    Owned<hb_font_t, hb_font_destroy> shaper;
    Owned<hb_buffer_t, hb_buffer_destroy> buffer{hb_buffer_create()};

    int pixel_size = 0;
    std::vector<ShapedGlyph> shaped;
    std::vector<std::uint8_t> coverage;

    Result<> open(std::span<const std::byte> bytes, std::string_view source) {
        FT_Library new_library = nullptr;
        if (FT_Init_FreeType(&new_library) != 0) return fail("{}: FreeType did not start", source);
        library.reset(new_library);

        FT_Face face = nullptr;
        const FT_Error error =
            FT_New_Memory_Face(new_library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                               static_cast<FT_Long>(bytes.size()), 0, &face);
        outlines.reset(face);

        const Owned<hb_blob_t, hb_blob_destroy> blob(hb_blob_create(
            reinterpret_cast<const char*>(bytes.data()), static_cast<unsigned>(bytes.size()),
            HB_MEMORY_MODE_READONLY, nullptr, nullptr));
        const Owned<hb_face_t, hb_face_destroy> tables(hb_face_create(blob.get(), 0));
        if (error != 0 || hb_face_get_glyph_count(tables.get()) == 0)
            return fail("{}: not a TrueType or OpenType font, or a damaged one", source);
        if (!FT_IS_SCALABLE(face))
            return fail("{}: the font holds no outlines; expected a scalable font", source);

        shaper.reset(hb_font_create(tables.get()));
        ems_per_unit = 1 / static_cast<float>(hb_face_get_upem(tables.get()));
        choose_regular();
        return {};
    }

    /// A variable font's default is often its thinnest. Browsers show it at the normal weight and
    /// width, or as near to those as it comes.
    void choose_regular() const {
        FT_MM_Var* variations = nullptr;
        if (FT_Get_MM_Var(outlines.get(), &variations) != 0) return;
        constexpr FT_Fixed one = 1 << 16;
        std::vector<FT_Fixed> place;
        std::vector<hb_variation_t> settings;
        for (const FT_Var_Axis& axis : std::span(variations->axis, variations->num_axis)) {
            const auto tag = static_cast<hb_tag_t>(axis.tag);
            FT_Fixed wanted = axis.def;
            if (tag == hb_tag_from_string("wght", -1)) wanted = 400 * one;
            if (tag == hb_tag_from_string("wdth", -1)) wanted = 100 * one;
            place.push_back(std::max(axis.minimum, std::min(wanted, axis.maximum)));
            settings.push_back({tag, static_cast<float>(place.back()) / one});
        }
        FT_Done_MM_Var(library.get(), variations);
        const auto count = static_cast<unsigned>(place.size());
        if (FT_Set_Var_Design_Coordinates(outlines.get(), count, place.data()) == 0)
            hb_font_set_variations(shaper.get(), settings.data(), count);
    }

    [[nodiscard]] float to_ems(int units) const { return static_cast<float>(units) * ems_per_unit; }

    /// Light hinting snaps heights to pixels and leaves widths as the layout assumed them.
    [[nodiscard]] FT_Outline* load_outline(std::uint32_t glyph, int size) {
        if (size != pixel_size && FT_Set_Pixel_Sizes(outlines.get(), 0, size) != 0) return nullptr;
        pixel_size = size;
        if (FT_Load_Glyph(outlines.get(), glyph, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0 ||
            outlines->glyph->format != FT_GLYPH_FORMAT_OUTLINE)
            return nullptr;
        return &outlines->glyph->outline;
    }
};

Result<Font> Font::decode(std::span<const std::byte> bytes, std::string_view source) {
    auto face = std::make_unique<Face>();
    face->file.assign(bytes.begin(), bytes.end());
    face->id = hash_bytes(bytes);
    if (auto opened = face->open(face->file, source); !opened) return fail(opened.error());
    return Font(std::move(face));
}

std::span<const std::byte> Font::built_in_file() {
    return std::as_bytes(std::span(detail::built_in_font));
}

Font Font::built_in() {
    auto face = std::make_unique<Face>();
    if (auto opened = face->open(built_in_file(), "built-in font"); !opened)
        panic("{}", opened.error().message);
    return Font(std::move(face));
}

Font::Font(std::unique_ptr<Face> face) : face_(std::move(face)) {}
Font::Font(Font&&) noexcept = default;
Font& Font::operator=(Font&&) noexcept = default;
Font::~Font() = default;

std::uint64_t Font::id() const {
    return face_->id;
}

FontMetrics Font::metrics() const {
    return {.ascent = face_->to_ems(face_->outlines->ascender),
            .descent = face_->to_ems(-face_->outlines->descender),
            .line_height = face_->to_ems(face_->outlines->height)};
}

bool Font::has(char32_t character) const {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(face_->shaper.get(), character, &glyph) != 0;
}

std::span<const ShapedGlyph> Font::shape(std::u32string_view paragraph, std::u32string_view run,
                                         bool right_to_left) const {
    hb_buffer_t* buffer = face_->buffer.get();
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf32(buffer, reinterpret_cast<const std::uint32_t*>(paragraph.data()),
                        static_cast<int>(paragraph.size()),
                        static_cast<unsigned>(run.data() - paragraph.data()),
                        static_cast<int>(run.size()));
    hb_buffer_set_direction(buffer, right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    // Left to itself, HarfBuzz takes the language from the user's locale.
    hb_buffer_set_language(buffer, hb_language_from_string("und", -1));
    hb_buffer_guess_segment_properties(buffer);
    hb_shape(face_->shaper.get(), buffer, nullptr, 0);
    if (right_to_left) hb_buffer_reverse(buffer);

    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
    face_->shaped.clear();
    face_->shaped.reserve(256);
    for (unsigned at = 0; at < count; ++at)
        face_->shaped.push_back(
            {.index = glyphs[at].codepoint,
             .character = glyphs[at].cluster,
             .advance = face_->to_ems(places[at].x_advance),
             .offset = {face_->to_ems(places[at].x_offset), face_->to_ems(-places[at].y_offset)}});
    return face_->shaped;
}

GlyphBitmap Font::rasterize(std::uint32_t glyph, const RasterOptions& options) const {
    FT_Outline* outline = face_->load_outline(glyph, options.size);
    if (outline == nullptr || outline->n_points == 0) return {};

    // Emboldening grows a glyph up and to the right only, so it is moved back by half.
    const FT_Vector spread{to_fixed(options.spread.x), to_fixed(options.spread.y)};
    FT_Outline_EmboldenXY(outline, 2 * spread.x, 2 * spread.y);
    FT_Outline_Translate(outline, to_fixed(options.shift) - spread.x, -spread.y);

    FT_BBox box;
    FT_Outline_Get_CBox(outline, &box);
    const IVec2 first(box.xMin >> 6, box.yMin >> 6);
    const IVec2 size = IVec2((box.xMax + 63) >> 6, (box.yMax + 63) >> 6) - first;
    if (std::max(size.x, size.y) > 4 * options.size) return {};

    face_->coverage.reserve(std::size_t{4} * options.size * options.size);
    face_->coverage.assign(static_cast<std::size_t>(size.x) * size.y, 0);
    const FT_Bitmap target{.rows = static_cast<unsigned>(size.y),
                           .width = static_cast<unsigned>(size.x),
                           .pitch = size.x,
                           .buffer = face_->coverage.data(),
                           .num_grays = 256,
                           .pixel_mode = FT_PIXEL_MODE_GRAY};
    FT_Outline_Translate(outline, FT_Pos{first.x} * -64, FT_Pos{first.y} * -64);
    if (FT_Outline_Get_Bitmap(face_->library.get(), outline, &target) != 0) return {};
    return {.area = {{first.x, -first.y - size.y}, size}, .coverage = face_->coverage};
}

}  // namespace loam
