#include <loam/core/json.hpp>
#include <loam/core/numbers.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <cmath>

namespace loam {
namespace {

std::string found(const Json& json) {
    switch (json.kind) {
    case Json::Kind::string: return format_text("the text \"{:.60}\"", json.text);
    case Json::Kind::array: return format_text("a list of {}", json.items.size());
    case Json::Kind::object: return "an object";
    default: return json.text;
    }
}

template <class Named>
std::string suggest_among(std::string_view word, const std::vector<Named>& items) {
    std::vector<std::string_view> names;
    names.reserve(items.size());
    for (const Named& item : items) names.emplace_back(item.name);
    return suggest(word, names);
}

class Reader {
public:
    Reader(std::string_view source, const JsonOverride& special)
        : source_(source), special_(special) {}

    Result<> read(const Json& json, const TypeInfo& type, void* value) {
        if (&type == special_.type)
            return special_.read(json, value).or_else([&](const Error& error) -> Result<> {
                return refuse(json, error.message);
            });
        if (type.text.read != nullptr) {
            if (json.kind == Json::Kind::string && type.text.read(json.text, value)) return {};
            return mismatch(json, type.text.expected);
        }
        switch (type.kind) {
        case TypeKind::boolean:
            if (json.kind != Json::Kind::boolean) return mismatch(json, "true or false");
            *static_cast<bool*>(value) = json.text == "true";
            return {};
        case TypeKind::string:
            if (json.kind != Json::Kind::string) return mismatch(json, "text in quotes");
            *static_cast<std::string*>(value) = json.text;
            return {};
        case TypeKind::real:
            return type.size == sizeof(float) ? real<float>(json, value)
                                              : real<double>(json, value);
        case TypeKind::integer: return integer(json, type, value);
        case TypeKind::enumeration: return enumeration(json, type, value);
        case TypeKind::structure: return structure(json, type, static_cast<std::byte*>(value));
        case TypeKind::array: return in_order(json, type, static_cast<std::byte*>(value));
        case TypeKind::list: return list(json, type, value);
        case TypeKind::optional:
            return rebuild(type, value, json.kind == Json::Kind::null ? 0 : 1,
                           [&](void* held) { return read(json, *type.element, held); });
        case TypeKind::packed:
            return json.kind == Json::Kind::null ? Result<>{} : mismatch(json, "null");
        case TypeKind::variant: return variant(json, type, value);
        }
        return {};
    }

private:
    template <class Real>
    Result<> real(const Json& json, void* value) {
        const std::optional<Real> number = parse_number<Real>(json.text);
        if (!number || (json.kind != Json::Kind::number && std::isfinite(*number)))
            return mismatch(json,
                            json.kind == Json::Kind::number ? "a number in range" : "a number");
        *static_cast<Real*>(value) = *number;
        return {};
    }

    Result<> integer(const Json& json, const TypeInfo& type, void* value) {
        std::optional<std::int64_t> number = parse_number<std::int64_t>(json.text);
        const bool is_signed = number.has_value();
        if (const auto large = parse_number<std::uint64_t>(json.text); !number && large)
            number = static_cast<std::int64_t>(*large);
        // Other programs write 3 as 3.0.
        const double real = parse_number<double>(json.text).value_or(0.5);
        const bool whole_real = !number && real == std::trunc(real) && std::abs(real) < 0x1p53;
        if (whole_real) number = static_cast<std::int64_t>(real);

        if (json.kind == Json::Kind::number && number &&
            type.set_integer(value, *number, is_signed || whole_real))
            return {};
        const std::uint64_t most =
            ~std::uint64_t{0} >> (64 - 8 * type.size + (type.is_signed ? 1 : 0));
        const std::int64_t least = type.is_signed ? -static_cast<std::int64_t>(most) - 1 : 0;
        return mismatch(json, format_text("a whole number from {} to {}", least, most));
    }

    Result<> enumeration(const Json& json, const TypeInfo& type, void* value) {
        if (json.kind == Json::Kind::number) return integer(json, type, value);
        const auto named =
            std::ranges::find(type.enumerators, json.text, &TypeInfo::Enumerator::name);
        if (json.kind != Json::Kind::string || named == type.enumerators.end())
            return refuse(json, format_text("{} is no {}{}", found(json), type.short_name(),
                                            suggest_among(json.text, type.enumerators)));
        type.set_integer(value, named->value, type.is_signed);
        return {};
    }

    Result<> structure(const Json& json, const TypeInfo& type, std::byte* value) {
        if (type.is_tuple && json.kind != Json::Kind::object) return in_order(json, type, value);
        if (json.kind != Json::Kind::object) return mismatch(json, "an object in braces");
        for (const Json& item : json.items) {
            const TypeInfo::Field* field = type.find_field(item.key);
            if (field == nullptr)
                return fail("{}:{}: {} has no field '{}'{}", source_, item.line, type.short_name(),
                            item.key, suggest_among(item.key, type.fields));
            if (Result<> done = read(item, *field->type, value + field->offset); !done) return done;
        }
        return {};
    }

    /// An array, or a structure that is written as one.
    Result<> in_order(const Json& json, const TypeInfo& type, std::byte* value) {
        const bool is_array = type.kind == TypeKind::array;
        const std::size_t count = is_array ? type.length : type.fields.size();
        if (json.kind != Json::Kind::array || json.items.size() != count)
            return mismatch(json, format_text("a list of {}", count));
        for (std::size_t i = 0; i < count; ++i) {
            const TypeInfo& part = is_array ? *type.element : *type.fields[i].type;
            const std::size_t offset = is_array ? i * part.size : type.fields[i].offset;
            if (Result<> done = read(json.items[i], part, value + offset); !done) return done;
        }
        return {};
    }

    Result<> list(const Json& json, const TypeInfo& type, void* value) {
        const TypeInfo& element = *type.element;
        const bool keyed = type.is_map && element.fields[0].type->kind == TypeKind::string;
        if (json.kind != (keyed ? Json::Kind::object : Json::Kind::array))
            return mismatch(json, keyed ? "an object in braces" : "a list in brackets");
        const Json* next = json.items.data();
        return rebuild(type, value, json.items.size(), [&](void* each) {
            const Json& item = *next++;
            if (!keyed) return read(item, element, each);
            auto* const pair = static_cast<std::byte*>(each);
            *reinterpret_cast<std::string*>(pair + element.fields[0].offset) = item.key;
            return read(item, *element.fields[1].type, pair + element.fields[1].offset);
        });
    }

    Result<> variant(const Json& json, const TypeInfo& type, void* value) {
        if (json.kind != Json::Kind::object || json.items.size() != 1)
            return mismatch(
                json, format_text(R"(one alternative, as in {{"{}": ...}})", type.fields[0].name));
        const Json& item = json.items.front();
        const TypeInfo::Field* alternative = type.find_field(item.key);
        if (alternative == nullptr)
            return refuse(json, format_text("'{}' is not one of its alternatives{}", item.key,
                                            suggest_among(item.key, type.fields)));
        return rebuild(type, value, static_cast<std::size_t>(alternative - type.fields.data()),
                       [&](void* held) { return read(item, *alternative->type, held); });
    }

    static Result<> rebuild(const TypeInfo& type, void* value, std::size_t size,
                            FunctionRef<Result<>(void*)> fill) {
        Result<> done;
        type.contents.rebuild(value, size, [&](void* each) {
            done = fill(each);
            return done.has_value();
        });
        return done;
    }

    [[nodiscard]] Result<> mismatch(const Json& json, std::string_view expected) const {
        return refuse(json, format_text("found {}; expected {}", found(json), expected));
    }

    [[nodiscard]] Result<> refuse(const Json& json, std::string_view reason) const {
        if (json.key.empty()) return fail("{}:{}: {}", source_, json.line, reason);
        return fail("{}:{}: '{}': {}", source_, json.line, json.key, reason);
    }

    std::string_view source_;
    const JsonOverride& special_;
};

}  // namespace

Result<> read_json(const Json& json, std::string_view source, const TypeInfo& type, void* value,
                   const JsonOverride& special) {
    return Reader(source, special).read(json, type, value);
}

}  // namespace loam
