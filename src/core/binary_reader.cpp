#include <loam/core/binary.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace loam {
namespace {

bool is_number(TypeKind kind) {
    return kind == TypeKind::boolean || kind == TypeKind::integer || kind == TypeKind::real ||
           kind == TypeKind::enumeration;
}

bool is_sequence(TypeKind kind) {
    return kind == TypeKind::array || kind == TypeKind::list || kind == TypeKind::optional;
}

/// Whether bytes written as `stored` can be copied straight into `type`, which is flat.
bool same_layout(const TypeInfo& stored, const TypeInfo& type) {
    if (&stored == &type) return true;
    const auto same_field = [](const TypeInfo::Field& a, const TypeInfo::Field& b) {
        return a.name == b.name && same_layout(*a.type, *b.type);
    };
    const auto same_enumerator = [](const TypeInfo::Enumerator& a, const TypeInfo::Enumerator& b) {
        return a.name == b.name && a.value == b.value;
    };
    return stored.kind == type.kind && stored.stored_size == type.stored_size &&
           stored.is_signed == type.is_signed && stored.length == type.length &&
           std::ranges::equal(stored.fields, type.fields, same_field) &&
           std::ranges::equal(stored.enumerators, type.enumerators, same_enumerator) &&
           (type.element == nullptr || same_layout(*stored.element, *type.element));
}

/// Whether a stored field has the type that it has today, whatever has changed inside that.
bool same_type(const TypeInfo& stored, const TypeInfo& type) {
    if (stored.kind != type.kind) return false;
    if (is_sequence(type.kind)) return same_type(*stored.element, *type.element);
    if (type.kind != TypeKind::structure && type.kind != TypeKind::enumeration)
        return stored.stored_size == type.stored_size;
    return stored.name == type.name || type.was_called(stored.name);
}

/// What a field or an enumerator of the stored type is called today. A file that
/// has the new name was written after the change, so there the old name means something new.
std::string_view current_name(std::string_view name, const TypeInfo& stored, const TypeInfo& type) {
    for (const auto& [was, now] : type.past.renamings)
        if (was == name && stored.find_field(now) == nullptr &&
            std::ranges::count(stored.enumerators, now, &TypeInfo::Enumerator::name) == 0)
            return now;
    return name;
}

const TypeInfo::Ancestry::Conversion* conversion_of(const TypeInfo::Field& old,
                                                    const TypeInfo& type) {
    const auto& all = type.past.conversions;
    const auto found = std::ranges::find(all, old.name, &TypeInfo::Ancestry::Conversion::field);
    if (found == all.end()) return nullptr;
    const TypeInfo::Field* const now = type.find_field(old.name);
    return now == nullptr || !same_type(*old.type, *now->type) ? &*found : nullptr;
}

void set_real(const TypeInfo& type, void* value, double number) {
    if (type.size == sizeof(double)) {
        *static_cast<double*>(value) = number;
    } else {
        *static_cast<float*>(value) = static_cast<float>(number);
    }
}

}  // namespace

/// Converts stored values to today's types. With a null target, a value is read and dropped.
class BinaryReader::Decoder {
public:
    explicit Decoder(BinaryReader& reader) : reader_(reader) {}

    void values(const TypeInfo& stored, const TypeInfo* type, void* first, std::size_t count) {
        if (type != nullptr && type->is_flat && same_layout(stored, *type)) {
            const std::span<const std::byte> bytes = reader_.read_raw(type->size * count);
            if (!bytes.empty()) std::memcpy(first, bytes.data(), bytes.size());
            return;
        }
        if (++depth_ > limits::nesting)
            reader_.reject(format_text("values are nested more than {} deep", limits::nesting));
        const std::size_t stride = type != nullptr ? type->size : 0;
        for (std::size_t i = 0; i < count && reader_.ok(); ++i)
            value(stored, type, static_cast<std::byte*>(first) + i * stride);
        --depth_;
    }

private:
    void value(const TypeInfo& stored, const TypeInfo* type, void* target) {
        const bool convertible = type == nullptr || stored.kind == type->kind ||
                                 (is_number(stored.kind) && is_number(type->kind)) ||
                                 (is_sequence(stored.kind) && is_sequence(type->kind));
        if (!convertible) {
            misfit("holds a {}, which cannot become a {}", stored.name, type->name);
            return values(stored, nullptr, nullptr, 1);
        }
        if (is_number(stored.kind)) return number(stored, type, target);
        if (is_sequence(stored.kind)) return sequence(stored, type, target);
        if (stored.kind == TypeKind::structure) return structure(stored, type, target);
        if (stored.kind == TypeKind::variant) return variant(stored, type, target);
        if (stored.kind == TypeKind::packed) return packed(type, target);

        const std::string_view text = reader_.read_text();
        if (type != nullptr) *static_cast<std::string*>(target) = text;
    }

    void packed(const TypeInfo* type, void* target) {
        BinaryReader inner(reader_.read_raw(reader_.read_length()));
        if (type == nullptr || !reader_.ok()) return;
        type->packed.read(target, inner);
        if (!inner.ok()) reader_.reject(inner.fault_);
    }

    void number(const TypeInfo& stored, const TypeInfo* type, void* target) {
        const std::span<const std::byte> bytes = reader_.read_raw(stored.stored_size);
        if (type == nullptr || !reader_.ok()) return;
        std::uint64_t bits = 0;
        std::memcpy(&bits, bytes.data(), bytes.size());

        if (stored.kind == TypeKind::real) {
            const double real = bytes.size() == sizeof(double)
                                    ? std::bit_cast<double>(bits)
                                    : std::bit_cast<float>(static_cast<std::uint32_t>(bits));
            if (type->kind == TypeKind::real) return set_real(*type, target, real);
            if (real != std::trunc(real) || std::abs(real) > 0x1p53)
                return misfit("holds {}, which does not fit a {}", real, type->name);
            return integer(static_cast<std::int64_t>(real), true, *type, target);
        }
        const std::size_t unused = stored.is_signed ? 64 - 8 * bytes.size() : 0;
        std::int64_t whole = static_cast<std::int64_t>(bits << unused) >> unused;
        if (type->kind == TypeKind::enumeration && !renumber(stored, *type, whole)) return;
        integer(whole, stored.is_signed || !type->enumerators.empty(), *type, target);
    }

    /// Finds today's value of the enumerator. A value without a name, such as a set of flags,
    /// stays.
    bool renumber(const TypeInfo& stored, const TypeInfo& type, std::int64_t& whole) {
        using Enumerator = TypeInfo::Enumerator;
        const auto old = std::ranges::find(stored.enumerators, whole, &Enumerator::value);
        if (old == stored.enumerators.end()) return true;
        const auto now = std::ranges::find(type.enumerators, current_name(old->name, stored, type),
                                           &Enumerator::name);
        if (now == type.enumerators.end()) {
            misfit("holds '{}', which {} no longer has", old->name, type.name);
            return false;
        }
        whole = now->value;
        return true;
    }

    void integer(std::int64_t whole, bool is_signed, const TypeInfo& type, void* target) {
        if (type.kind == TypeKind::real)
            return set_real(type, target,
                            is_signed ? static_cast<double>(whole)
                                      : static_cast<double>(static_cast<std::uint64_t>(whole)));
        const bool bad_boolean = type.kind == TypeKind::boolean && whole != 0 && whole != 1;
        if (bad_boolean || !type.set_integer(target, whole, is_signed))
            misfit("holds {}, which does not fit a {}", whole, type.name);
    }

    void structure(const TypeInfo& stored, const TypeInfo* type, void* target) {
        if (stored.fields.empty()) static_cast<void>(reader_.read_count());
        const std::string_view outer_field = field_;
        std::vector<std::pair<const TypeInfo::Ancestry::Conversion*, Any>> conversions;
        for (const TypeInfo::Field& old : stored.fields) {
            field_ = old.name;
            const bool may_differ = type != nullptr && type != &stored;
            const TypeInfo::Field* now = type != nullptr ? &old : nullptr;
            if (may_differ) now = type->find_field(current_name(old.name, stored, *type));

            if (const auto* const conversion = may_differ ? conversion_of(old, *type) : nullptr) {
                Any& value = conversions.emplace_back(conversion, Any(*conversion->from)).second;
                values(*old.type, conversion->from, value.value(), 1);
            } else if (now == nullptr) {
                values(*old.type, nullptr, nullptr, 1);
            } else {
                values(*old.type, now->type, static_cast<std::byte*>(target) + now->offset, 1);
            }
        }
        for (const auto& [conversion, value] : conversions)
            if (reader_.ok()) conversion->apply(target, value.value());
        field_ = outer_field;
    }

    void sequence(const TypeInfo& stored, const TypeInfo* type, void* target) {
        const std::size_t count =
            stored.kind == TypeKind::array ? stored.length : reader_.read_length();
        if (type == nullptr) return values(*stored.element, nullptr, nullptr, count);

        const std::size_t room = type->kind == TypeKind::array      ? type->length
                                 : type->kind == TypeKind::optional ? 1
                                                                    : reader_.bytes_.size();
        if (count > room) {
            misfit("holds {} values, too many for a {}", count, type->name);
            return values(*stored.element, nullptr, nullptr, count);
        }
        if (type->kind == TypeKind::array)
            return values(*stored.element, type->element, target, count);
        if (type->contents.resize != nullptr) {
            type->contents.resize(target, 0);
            return values(*stored.element, type->element, type->contents.resize(target, count),
                          count);
        }
        rebuild(*type, target, count, *stored.element, *type->element);
    }

    void variant(const TypeInfo& stored, const TypeInfo* type, void* target) {
        const std::uint64_t number = reader_.read_count();
        if (number >= stored.fields.size())
            return reader_.reject(subject() + " holds an unknown alternative");
        const auto index = static_cast<std::size_t>(number);
        const TypeInfo::Field& old = stored.fields[index];
        if (type == nullptr) return values(*old.type, nullptr, nullptr, 1);

        // Two alternatives may share a name, so the one in the same place is tried first.
        const bool in_place = index < type->fields.size() && type->fields[index].name == old.name;
        const TypeInfo::Field* now = in_place ? &type->fields[index] : type->find_field(old.name);
        for (const TypeInfo::Field& alternative : type->fields)
            if (now == nullptr && alternative.type->was_called(old.type->name)) now = &alternative;
        if (now == nullptr) {
            misfit("holds a {}, which it no longer can", old.name);
            return values(*old.type, nullptr, nullptr, 1);
        }
        rebuild(*type, target, static_cast<std::size_t>(now - type->fields.data()), *old.type,
                *now->type);
    }

    void rebuild(const TypeInfo& container, void* target, std::size_t size, const TypeInfo& stored,
                 const TypeInfo& element) {
        container.contents.rebuild(target, size, [&](void* each) {
            values(stored, &element, each, 1);
            return reader_.ok();
        });
    }

    [[nodiscard]] std::string subject() const {
        return field_.empty() ? "a value" : format_text("the field '{}'", field_);
    }

    /// The data is sound, but today's type cannot hold it.
    template <class... Args>
    void misfit(fmt::format_string<Args...> pattern, Args&&... args) {
        const std::string lead = subject() + " ";
        const std::string reason = lead + format_text(pattern, std::forward<Args>(args)...);
        if (!reader_.drops_misfits_) return reader_.reject(reason);
        if (std::ranges::none_of(reader_.misfits_,
                                 [&](const std::string& told) { return told.starts_with(lead); }))
            reader_.misfits_.push_back(reason);
    }

    BinaryReader& reader_;
    std::string_view field_;
    int depth_ = 0;
};

void BinaryReader::read_values(const TypeInfo& stored, const TypeInfo& type, void* values,
                               std::size_t count) {
    Decoder(*this).values(stored, &type, values, count);
}

void BinaryReader::skip_values(const TypeInfo& stored, std::size_t count) {
    Decoder(*this).values(stored, nullptr, nullptr, count);
}

std::uint64_t BinaryReader::read_count() {
    std::uint64_t count = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const std::span<const std::byte> next = read_raw(1);
        if (next.empty()) return 0;
        const auto byte = static_cast<std::uint64_t>(next.front());
        count |= (byte & 0x7f) << shift;
        if (byte < 0x80) return count;
    }
    reject("a number is longer than 64 bits");
    return 0;
}

std::size_t BinaryReader::read_length() {
    const std::uint64_t length = read_count();
    if (length <= bytes_.size() - offset_) return static_cast<std::size_t>(length);
    reject(format_text("found a length of {} with only {} bytes left", length,
                       bytes_.size() - offset_));
    return 0;
}

std::string_view BinaryReader::read_text() {
    const std::span<const std::byte> bytes = read_raw(read_length());
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::span<const std::byte> BinaryReader::read_raw(std::size_t size) {
    if (size > bytes_.size() - offset_) reject("the data ends too early");
    if (!ok()) return {};
    offset_ += size;
    return bytes_.subspan(offset_ - size, size);
}

void BinaryReader::reject(std::string_view reason) {
    if (ok()) fault_ = reason;
}

Result<> BinaryReader::status(std::string_view source) const {
    if (ok()) return {};
    return fail("{}: at byte {}: {}", source, offset_, fault_);
}

}  // namespace loam
