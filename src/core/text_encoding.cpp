#include <loam/core/file.hpp>
#include <loam/core/text.hpp>

#include <boost/endian/arithmetic.hpp>
#include <boost/nowide/utf/utf.hpp>

#include <algorithm>
#include <cstdint>

namespace loam {
namespace {

constexpr std::string_view utf8_mark = "\xef\xbb\xbf";
constexpr std::string_view zero_byte = "a zero byte; expected text in UTF-8, UTF-16 or Latin-1";

/// After a fault, the text ends where that lies.
struct DecodedText {
    std::string text;
    std::string_view fault{};
};

/// `Unit` is one of Boost's unaligned 16-bit numbers, which knows its byte order.
template <class Unit>
std::span<const Unit> utf16_units(std::string_view raw) {
    return {reinterpret_cast<const Unit*>(raw.data()), raw.size() / sizeof(Unit)};
}

/// Without a byte order mark, UTF-16 is known by most of its first characters being Latin.
template <class Unit>
bool is_utf16(std::string_view raw) {
    const std::span<const Unit> start = utf16_units<Unit>(raw.substr(0, 1024));
    if (raw.starts_with("\xff\xfe") || raw.starts_with("\xfe\xff")) return start.front() == 0xfeff;
    const auto is_latin = [](std::uint16_t unit) { return unit > 0 && unit <= 0xff; };
    return std::ranges::count_if(start, is_latin) > std::ssize(start) / 2;
}

template <class Unit>
DecodedText from_utf16(std::string_view raw) {
    namespace utf = boost::nowide::utf;
    constexpr std::string_view half = "half a character; expected whole ones in UTF-16";
    const std::span<const Unit> units = utf16_units<Unit>(raw);
    std::string text;
    for (auto next = units.begin(); next != units.end();) {
        const utf::code_point code_point = utf::utf_traits<char16_t>::decode(next, units.end());
        if (code_point == 0) return {std::move(text), zero_byte};
        if (!utf::is_valid_codepoint(code_point)) return {std::move(text), half};
        append_code_point(text, code_point);
    }
    return {std::move(text), raw.size() % sizeof(Unit) == 0 ? std::string_view() : half};
}

/// A file that several programs have edited can hold both, so it goes character by character.
DecodedText from_utf8_or_windows_1252(std::string_view raw) {
    // The only range in which Windows-1252 differs from Latin-1, and so from Unicode.
    static constexpr std::u32string_view from_0x80 = U"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f"
                                                     U"\u0090‘’“”•–—˜™š›œ\u009džŸ";
    if (const std::size_t zero = raw.find('\0'); zero != std::string_view::npos)
        return {std::string(raw.substr(0, zero)), zero_byte};
    if (is_utf8(raw)) return {std::string(raw)};

    std::string text;
    while (!raw.empty()) {
        const auto byte = static_cast<unsigned char>(raw.front());
        std::string_view rest = raw;
        const char32_t code_point = pop_code_point(rest);
        // Ü to ß before a quote, as in „Gruß“, happens to be valid UTF-8.
        const bool is_sequence = raw.size() - rest.size() > 1 && (byte < 0xdc || byte > 0xdf);
        const char32_t single = byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80U] : byte;
        append_code_point(text, is_sequence ? code_point : single);
        raw = is_sequence ? rest : raw.substr(1);
    }
    return {std::move(text)};
}

void unify_line_ends(std::string& text) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool before_newline = i + 1 < text.size() && text[i + 1] == '\n';
        if (text[i] == '\r' && before_newline) continue;
        text[kept++] = text[i] == '\r' ? '\n' : text[i];
    }
    text.resize(kept);
}

}  // namespace

Result<std::string> decode_text(std::span<const std::byte> bytes, std::string_view source,
                                LineEnds line_ends) {
    using Little = boost::endian::little_uint16_t;
    using Big = boost::endian::big_uint16_t;
    if (const Result<> room = check_memory(source, bytes.size()); !room) return fail(room.error());
    const std::string_view raw(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    auto [text, fault] = is_utf16<Little>(raw) ? from_utf16<Little>(raw)
                         : is_utf16<Big>(raw)  ? from_utf16<Big>(raw)
                                               : from_utf8_or_windows_1252(raw);

    if (line_ends == LineEnds::unify || !fault.empty()) unify_line_ends(text);
    if (!fault.empty())
        return fail("{}:{}: found {}", source, std::ranges::count(text, '\n') + 1, fault);
    if (text.starts_with(utf8_mark)) text.erase(0, utf8_mark.size());
    if (text.ends_with('\x1a')) text.pop_back();  // DOS ends a file so.
    return std::move(text);
}

}  // namespace loam
