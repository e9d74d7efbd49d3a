#include <loam/core/file.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace loam {
namespace {

constexpr std::string_view utf8_mark = "\xef\xbb\xbf";

enum class ByteOrder { little, big };

std::optional<ByteOrder> utf16_order(std::string_view raw) {
    if (raw.starts_with("\xff\xfe")) return ByteOrder::little;
    if (raw.starts_with("\xfe\xff")) return ByteOrder::big;

    // Without a mark, mostly Latin text gives itself away by a zero in every other byte.
    const std::size_t units = std::min<std::size_t>(raw.size() / 2, 512);
    std::size_t little = 0;
    std::size_t big = 0;
    for (std::size_t i = 0; i < units; ++i) {
        little += raw[2 * i] != 0 && raw[2 * i + 1] == 0 ? 1 : 0;
        big += raw[2 * i] == 0 && raw[2 * i + 1] != 0 ? 1 : 0;
    }
    if (little > units / 2) return ByteOrder::little;
    if (big > units / 2) return ByteOrder::big;
    return std::nullopt;
}

std::string from_utf16(std::string_view raw, ByteOrder order) {
    const auto unit_at = [&](std::size_t offset) -> char32_t {
        if (offset + 1 >= raw.size()) return replacement_character;
        const char32_t first = static_cast<std::uint8_t>(raw[offset]);
        const char32_t second = static_cast<std::uint8_t>(raw[offset + 1]);
        return order == ByteOrder::little ? second << 8 | first : first << 8 | second;
    };
    std::string text;
    for (std::size_t offset = 0; offset < raw.size(); offset += 2) {
        char32_t code_point = unit_at(offset);
        if ((code_point & 0xfc00) == 0xd800 && (unit_at(offset + 2) & 0xfc00) == 0xdc00) {
            offset += 2;
            code_point = 0x10000 + ((code_point & 0x3ff) << 10 | (unit_at(offset) & 0x3ff));
        } else if ((code_point & 0xf800) == 0xd800) {
            code_point = replacement_character;
        }
        append_code_point(text, code_point);
    }
    return text;
}

char32_t from_windows_1252(std::uint8_t byte) {
    // The only range in which it differs from Latin-1, and so from Unicode.
    static constexpr std::u32string_view from_0x80 = U"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f"
                                                     U"\u0090‘’“”•–—˜™š›œ\u009džŸ";
    return byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80U] : byte;
}

// Decided byte by byte, because a file that several people edited may hold both encodings.
std::string from_utf8_or_windows_1252(std::string_view raw) {
    std::string text;
    text.reserve(raw.size());
    while (!raw.empty()) {
        const std::string_view start = raw;
        const char32_t code_point = pop_code_point(raw);
        const bool one_byte = start.size() - raw.size() == 1;
        append_code_point(text, one_byte ? from_windows_1252(static_cast<std::uint8_t>(start[0]))
                                         : code_point);
    }
    return text;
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

Result<std::string> decode_text(std::span<const std::byte> bytes, std::string_view source) {
    if (const Result<> room = check_memory(source, bytes.size()); !room) return fail(room.error());
    const std::string_view raw(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    const std::optional<ByteOrder> order = utf16_order(raw);
    std::string text = order ? from_utf16(raw, *order) : from_utf8_or_windows_1252(raw);

    if (text.starts_with(utf8_mark)) text.erase(0, utf8_mark.size());
    if (text.ends_with('\x1a')) text.pop_back();  // DOS editors end a file so.
    unify_line_ends(text);

    if (const auto zero = std::ranges::find(text, '\0'); zero != text.end())
        return fail("{}:{}: found a zero byte; expected text in UTF-8, UTF-16 or Latin-1", source,
                    std::count(text.begin(), zero, '\n') + 1);
    return text;
}

}  // namespace loam
