// Fonts through the browser's canvas. It draws strings and shows no glyphs, so a "glyph" here is a
// character with its accents, or a whole word of a script whose letters join.

#include "browser_codecs.hpp"

#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/hash.hpp>
#include <loam/core/text.hpp>
#include <loam/media/detail/browser_decoding.hpp>
#include <loam/media/detail/unicode.hpp>
#include <loam/media/font.hpp>

#include <array>
#include <unordered_map>

namespace loam {
namespace {

constexpr char32_t joiner = 0x200d;
constexpr char32_t end_of_kerned_scripts = 0x530;
constexpr std::uint32_t hashed_glyph = 0x80000000;

/// While paint_glyph calls Font::rasterize. Firefox may ask the player about any read of a canvas.
thread_local bool leaves_glyph_on_canvas = false;

std::string to_utf8(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) append_code_point(text, character);
    return text;
}

/// Arabic, Syriac and the scripts of India.
bool joins(char32_t character) {
    return character >= 0x600 && character <= 0xdff;
}

std::size_t length_of_glyph(std::u32string_view run) {
    std::size_t length = 1;
    while (length < run.size() &&
           (detail::facts_of(run[length]).attaches || run[length - 1] == joiner ||
            (joins(run[0]) && joins(run[length]))))
        ++length;
    return length;
}

char32_t mirrored(char32_t character) {
    constexpr std::u32string_view pairs = U"()[]{}<>«»";
    const std::size_t place = pairs.find(character);
    return place == std::u32string_view::npos ? character : pairs[place ^ 1];
}

}  // namespace

struct Font::Face {
    struct Glyph {
        std::string text;
        float advance = 0;
    };

    int font = 0;
    std::uint64_t id = 0;
    bool from_system = false;
    FontMetrics metrics = {loam_font_ascent(font), loam_font_descent(font),
                           metrics.ascent + metrics.descent};

    // Calls into the browser are slow, so every answer is kept.
    std::unordered_map<std::uint32_t, Glyph> glyphs{};
    std::unordered_map<std::uint32_t, float> kernings{};
    std::unordered_map<char32_t, bool> coverage_of{};
    std::vector<ShapedGlyph> shaped{};
    std::vector<std::uint8_t> pixels{};

    /// The same in every Face, since those with one id share a glyph atlas.
    std::uint32_t index_of(std::u32string_view characters) {
        const std::uint32_t index =
            characters.size() == 1
                ? characters[0]
                : static_cast<std::uint32_t>(hash_bytes(std::as_bytes(std::span(characters)))) |
                      hashed_glyph;
        if (const auto [entry, is_new] = glyphs.try_emplace(index); is_new) {
            entry->second.text = to_utf8(characters);
            entry->second.advance = loam_text_width(font, entry->second.text.c_str());
        }
        return index;
    }

    float kerning(std::uint32_t left, std::uint32_t right) {
        if (std::max(left, right) >= end_of_kerned_scripts) return 0;
        const auto [entry, is_new] = kernings.try_emplace(left << 16 | right);
        if (is_new)
            entry->second =
                loam_text_width(font, (glyphs[left].text + glyphs[right].text).c_str()) -
                glyphs[left].advance - glyphs[right].advance;
        return entry->second;
    }
};

Result<Font> Font::decode(std::span<const std::byte> bytes, std::string_view source) {
    const std::uint64_t id = hash_bytes(bytes);
    const int font = loam_open_font(format_text("{:x}", id).c_str(), bytes.data(), bytes.size());
    if (font < 0) return fail("{}: not a TrueType or OpenType font, or a damaged one", source);
    return Font(std::make_unique<Face>(font, id));
}

// Verdana has nearly the measures of DejaVu Sans, so that layouts stay as on the desktop.
Font Font::built_in() {
    const int font = loam_system_font(R"("DejaVu Sans", Verdana, sans-serif)");
    return Font(std::make_unique<Face>(font, 0U, true));
}

std::span<const std::byte> Font::built_in_file() {
    return {};
}

Font::Font(std::unique_ptr<Face> face) : face_(std::move(face)) {}
Font::Font(Font&&) noexcept = default;
Font& Font::operator=(Font&&) noexcept = default;
Font::~Font() = default;

std::uint64_t Font::id() const {
    return face_->id;
}

FontMetrics Font::metrics() const {
    return face_->metrics;
}

bool Font::has(char32_t character) const {
    if (face_->from_system) return true;  // The browser finds a font for anything.
    const auto [entry, is_new] = face_->coverage_of.try_emplace(character);
    if (is_new) entry->second = loam_font_has(face_->font, to_utf8({&character, 1}).c_str());
    return entry->second;
}

std::span<const ShapedGlyph> Font::shape(std::u32string_view paragraph, std::u32string_view run,
                                         bool right_to_left) const {
    std::vector<ShapedGlyph>& shaped = face_->shaped;
    shaped.clear();
    while (!run.empty()) {
        const std::size_t length = length_of_glyph(run);
        const char32_t single = right_to_left ? mirrored(run[0]) : run[0];
        const std::uint32_t index =
            face_->index_of(length == 1 ? std::u32string_view(&single, 1) : run.substr(0, length));
        if (!shaped.empty() && !right_to_left)
            shaped.back().advance += face_->kerning(shaped.back().index, index);
        shaped.push_back({.index = index,
                          .character = static_cast<std::uint32_t>(run.data() - paragraph.data()),
                          .advance = face_->glyphs[index].advance});
        run.remove_prefix(length);
    }
    return shaped;
}

GlyphBitmap Font::rasterize(std::uint32_t glyph, const RasterOptions& options) const {
    const auto known = face_->glyphs.find(glyph);
    if (known == face_->glyphs.end()) return {};
    std::array<std::int32_t, 4> area{};
    loam_paint_glyph(face_->font, known->second.text.c_str(), options.size, options.shift,
                     options.spread.x, options.spread.y, area.data());
    const auto [x, y, width, height] = area;
    if (leaves_glyph_on_canvas) return {{{x, y}, {width, height}}, {}};
    face_->pixels.resize(static_cast<std::size_t>(width) * height);
    loam_read_coverage(face_->pixels.data());
    return {{{x, y}, {width, height}}, face_->pixels};
}

IRect detail::paint_glyph(const Font& font, std::uint32_t glyph, const RasterOptions& options) {
    leaves_glyph_on_canvas = true;
    const IRect area = font.rasterize(glyph, options).area;
    leaves_glyph_on_canvas = false;
    return area;
}

void detail::keep_painted_glyph(std::uint64_t page, int page_side, IRect region) {
    loam_keep_glyph(page, page_side, region.position.x, region.position.y, region.size.x,
                    region.size.y);
}

bool detail::upload_glyphs(std::uint64_t page, IRect area) {
    return loam_upload_glyphs(page, area.position.x, area.position.y, area.size.x, area.size.y);
}

void detail::decode_ahead(std::string_view folder) {
    for (const std::string& file : list_files(folder)) {
        const std::string extension = file_extension(file);
        if (extension != ".ttf" && extension != ".otf") continue;
        // Whatever is wrong with a file is reported when the game asks for it.
        if (const Result<Bytes> bytes = read_bytes(format_text("{}/{}", folder, file)))
            std::ignore = Font::decode(*bytes, file);
    }
}

}  // namespace loam
