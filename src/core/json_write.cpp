#include <loam/core/json.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <cmath>

namespace loam {
namespace {

void print_string(std::string& out, std::string_view text) {
    out += '"';
    while (!text.empty()) {
        const char32_t letter = pop_code_point(text);
        if (letter == '\n') {
            out += "\\n";
        } else if (letter < ' ') {
            out += format_text("\\u{:04x}", static_cast<int>(letter));
        } else {
            if (letter == '"' || letter == '\\') out += '\\';
            append_code_point(out, letter);
        }
    }
    out += '"';
}

/// About how many columns the value takes on one line. It stops counting past the limit.
std::size_t width(const Json& json, std::size_t limit) {
    std::size_t columns = json.key.size() + json.text.size() + (json.key.empty() ? 3 : 6);
    for (const Json& item : json.items)
        if (columns <= limit) columns += width(item, limit - columns);
    return columns;
}

void print(std::string& out, const Json& json, std::size_t depth) {
    if (json.kind == Json::Kind::string) return print_string(out, json.text);
    if (json.kind != Json::Kind::array && json.kind != Json::Kind::object) {
        out += json.kind == Json::Kind::null ? "null" : json.text;
        return;
    }
    constexpr std::size_t line_width = 80;
    const bool is_object = json.kind == Json::Kind::object;
    const bool one_line =
        json.items.empty() || (depth > 0 && width(json, line_width) + 2 * depth <= line_width);
    const auto new_line = [&](std::size_t indent) { out.append("\n").append(2 * indent, ' '); };

    out += is_object ? '{' : '[';
    for (const Json& item : json.items) {
        if (&item != json.items.data()) out += one_line ? ", " : ",";
        if (!one_line) new_line(depth + 1);
        if (is_object) {
            print_string(out, item.key);
            out += ": ";
        }
        print(out, item, depth + 1);
    }
    if (!one_line) new_line(depth);
    out += is_object ? '}' : ']';
}

template <class Real>
Json write_real(Real number) {
    // JSON has no numbers for "inf" and "nan".
    if (!std::isfinite(number)) return {Json::Kind::string, format_text("{}", number)};
    // A parser takes "-0" for the integer zero.
    return {Json::Kind::number,
            number == 0 && std::signbit(number) ? "-0.0" : format_text("{}", number)};
}

Json write_integer(const TypeInfo& type, const void* value) {
    const std::int64_t number = type.get_integer(value);
    const auto named = std::ranges::find(type.enumerators, number, &TypeInfo::Enumerator::value);
    if (named != type.enumerators.end()) return {Json::Kind::string, named->name};
    return {Json::Kind::number, type.is_signed
                                    ? std::to_string(number)
                                    : std::to_string(static_cast<std::uint64_t>(number))};
}

Json write_list(const TypeInfo& type, const void* value, const JsonOverride& special) {
    Json list{Json::Kind::array};
    type.contents.visit(value, [&](const void* each) {
        list.items.push_back(write_json({type.element, each}, special));
    });
    if (!type.is_map || type.element->fields[0].type->kind != TypeKind::string) return list;

    Json object{Json::Kind::object};
    for (Json& pair : list.items)
        object.items.emplace_back(std::move(pair.items[1])).key = std::move(pair.items[0].text);
    return object;
}

}  // namespace

std::string print_json(const Json& json) {
    std::string out;
    print(out, json, 0);
    return out + '\n';
}

Json write_json(AnyRef any, const JsonOverride& special) {
    const TypeInfo& type = *any.type;
    const auto* const value = static_cast<const std::byte*>(any.value);
    if (&type == special.type) return special.write(value);
    if (type.text.write != nullptr) return {Json::Kind::string, type.text.write(value)};

    Json json;
    switch (type.kind) {
    case TypeKind::boolean: return {Json::Kind::boolean, *value != std::byte{} ? "true" : "false"};
    case TypeKind::integer:
    case TypeKind::enumeration: return write_integer(type, value);
    case TypeKind::real:
        return type.size == sizeof(float) ? write_real(*static_cast<const float*>(any.value))
                                          : write_real(*static_cast<const double*>(any.value));
    case TypeKind::string: return {Json::Kind::string, *static_cast<const std::string*>(any.value)};
    case TypeKind::packed: break;
    case TypeKind::list: return write_list(type, value, special);
    case TypeKind::structure:
        json.kind = type.is_tuple ? Json::Kind::array : Json::Kind::object;
        for (const TypeInfo::Field& field : type.fields) {
            json.items.push_back(write_json({field.type, value + field.offset}, special));
            if (!type.is_tuple) json.items.back().key = field.name;
        }
        break;
    case TypeKind::array:
        json.kind = Json::Kind::array;
        for (std::size_t i = 0; i < type.length; ++i)
            json.items.push_back(
                write_json({type.element, value + i * type.element->size}, special));
        break;
    case TypeKind::optional:
        type.contents.visit(
            value, [&](const void* held) { json = write_json({type.element, held}, special); });
        break;
    case TypeKind::variant:
        json.kind = Json::Kind::object;
        type.contents.visit(value, [&](const void* held) {
            const TypeInfo::Field& alternative = type.fields[type.contents.size(value)];
            json.items.emplace_back(write_json({alternative.type, held}, special)).key =
                alternative.name;
        });
        break;
    }
    return json;
}

}  // namespace loam
