#include <loam/core/asset_path.hpp>
#include <loam/core/random.hpp>
#include <loam/core/reflect.hpp>

#include <charconv>

namespace loam {
namespace {

template <class Vector>
void describe_vector(Describer& describer, Vector& vector, std::string_view name) {
    describer.rename(name);
    describer.field("x", vector.x);
    describer.field("y", vector.y);
    describer.as_tuple();
}

template <class Vector>
void describe_rect(Describer& describer, BasicRect<Vector>& rect, std::string_view name) {
    describer.rename(name);
    describer.field("position", rect.position);
    describer.field("size", rect.size);
}

/// Reads '#' and exactly that many hexadecimal digits.
std::optional<std::uint64_t> parse_hex(std::string_view text, std::size_t digits) {
    if (text.size() != digits + 1 || text.front() != '#') return std::nullopt;
    std::uint64_t value = 0;
    const char* const end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, value, 16).ptr != end) return std::nullopt;
    return value;
}

std::string write_color(const void* value) {
    const Color color = *static_cast<const Color*>(value);
    return format_text("#{:02x}{:02x}{:02x}{}", color.r, color.g, color.b,
                       color.a == 255 ? "" : format_text("{:02x}", color.a));
}

bool read_color(std::string_view text, void* value) {
    std::optional<std::uint64_t> rgba = parse_hex(text, 8);
    if (const auto opaque = parse_hex(text, 6)) rgba = *opaque << 8 | 0xff;
    if (!rgba) return false;
    Color& color = *static_cast<Color*>(value);
    color = rgb(static_cast<std::uint32_t>(*rgba >> 8));
    color.a = static_cast<std::uint8_t>(*rgba);
    return true;
}

// A handle whose path the program does not know is written as its id.
std::string write_handle(const void* value) {
    const auto id = *static_cast<const std::uint64_t*>(value);
    if (const std::string_view path = KnownPaths::find(id); !path.empty()) return std::string(path);
    return id == 0 ? "" : format_text("#{:016x}", id);
}

bool read_handle(std::string_view text, void* value) {
    std::string path(text);
    for (char& letter : path)
        if (letter == '\\') letter = '/';
    const std::optional<std::uint64_t> id = text.empty() ? 0 : parse_hex(text, 16);
    *static_cast<std::uint64_t*>(value) = id ? *id : remember_asset_path(path);
    return true;
}

}  // namespace

void describe(Describer& describer, Vec2& vector) {
    describe_vector(describer, vector, "loam::Vec2");
}

void describe(Describer& describer, IVec2& vector) {
    describe_vector(describer, vector, "loam::IVec2");
}

void describe(Describer& describer, Rect& rect) {
    describe_rect(describer, rect, "loam::Rect");
}

void describe(Describer& describer, IRect& rect) {
    describe_rect(describer, rect, "loam::IRect");
}

void describe(Describer& describer, Color& color) {
    describer.field("r", color.r);
    describer.field("g", color.g);
    describer.field("b", color.b);
    describer.field("a", color.a);
    describer.as_text({write_color, read_color, R"(a colour such as "#ff8800" or "#ff880080")"});
}

void describe(Describer& describer, Random& random) {
    describer.field("state", random.state_);
}

void detail::describe_handle(Describer& describer, const std::uint64_t& id) {
    describer.field("id", id);
    describer.as_text({write_handle, read_handle, "an asset's path"});
}

template void detail::describe_type<bool>(TypeInfo&);
template void detail::describe_type<int>(TypeInfo&);
template void detail::describe_type<unsigned>(TypeInfo&);
template void detail::describe_type<float>(TypeInfo&);
template void detail::describe_type<double>(TypeInfo&);
template void detail::describe_type<std::string>(TypeInfo&);
template void detail::describe_type<Vec2>(TypeInfo&);
template void detail::describe_type<IVec2>(TypeInfo&);
template void detail::describe_type<Rect>(TypeInfo&);
template void detail::describe_type<IRect>(TypeInfo&);
template void detail::describe_type<Color>(TypeInfo&);

}  // namespace loam
