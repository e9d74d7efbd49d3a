#include <loam/core/binary.hpp>
#include <loam/core/hash.hpp>

#include <cmath>
#include <cstring>
#include <limits>

namespace loam {
namespace {

template <class Real>
void unify_nans(std::byte* first, std::size_t count, std::size_t stride) {
    static constexpr Real the_nan = std::numeric_limits<Real>::quiet_NaN();
    for (std::size_t i = 0; i < count; ++i) {
        Real value = 0;
        std::memcpy(&value, first + i * stride, sizeof value);
        if (std::isnan(value)) std::memcpy(first + i * stride, &the_nan, sizeof value);
    }
}

/// Gives every NaN in some flat values the same bits. Processors disagree on the sign of one.
void unify_nans(const TypeInfo& type, std::byte* first, std::size_t count, std::size_t stride) {
    if (type.kind == TypeKind::real)
        return type.size == sizeof(float) ? unify_nans<float>(first, count, stride)
                                          : unify_nans<double>(first, count, stride);
    for (const TypeInfo::Field& field : type.fields)
        unify_nans(*field.type, first + field.offset, count, stride);
    if (type.kind == TypeKind::array)
        for (std::size_t i = 0; i < count; ++i)
            unify_nans(*type.element, first + i * stride, type.length, type.element->size);
}

}  // namespace

void BinaryWriter::write_values(const TypeInfo& type, const void* values, std::size_t count) {
    if (type.is_flat) {
        const std::size_t start = bytes_.size();
        write_raw(values, type.size * count);
        if (for_hash_ && count > 0) unify_nans(type, &bytes_[start], count, type.size);
        return;
    }
    for (std::size_t i = 0; i < count; ++i)
        write_value(type, static_cast<const std::byte*>(values) + i * type.size);
}

void BinaryWriter::write_value(const TypeInfo& type, const void* value) {
    switch (type.kind) {
    case TypeKind::boolean:
    case TypeKind::real: return write_raw(value, type.size);
    case TypeKind::integer:
    case TypeKind::enumeration: {
        const std::int64_t widened = type.get_integer(value);
        return write_raw(&widened, type.stored_size);
    }
    case TypeKind::string: return write_text(*static_cast<const std::string*>(value));
    case TypeKind::packed: {
        if (for_hash_) {
            if (type.packed.hash != nullptr) write(type.packed.hash(value));
            return;
        }
        // With its length, so that a program without the type can skip it.
        BinaryWriter inner;
        type.packed.write(value, inner);
        write_count(inner.bytes().size());
        return write_raw(inner.bytes().data(), inner.bytes().size());
    }
    case TypeKind::array: return write_values(*type.element, value, type.length);
    case TypeKind::structure:
        // Every value takes at least a byte, which lets a reader bound every length by its input.
        if (type.fields.empty()) write_count(0);
        for (const TypeInfo::Field& field : type.fields)
            write_values(*field.type, static_cast<const std::byte*>(value) + field.offset, 1);
        return;
    case TypeKind::list:
    case TypeKind::optional:
    case TypeKind::variant: {
        const std::size_t size = type.contents.size(value);
        write_count(size);
        const TypeInfo& element = type.element != nullptr ? *type.element : *type.fields[size].type;
        if (type.contents.data != nullptr)
            return write_values(element, type.contents.data(value), size);
        return type.contents.visit(value,
                                   [&](const void* each) { write_values(element, each, 1); });
    }
    }
}

void BinaryWriter::write_count(std::uint64_t count) {
    for (; count >= 0x80; count >>= 7) bytes_.push_back(static_cast<std::byte>(count | 0x80));
    bytes_.push_back(static_cast<std::byte>(count));
}

void BinaryWriter::write_text(std::string_view text) {
    write_count(text.size());
    write_raw(text.data(), text.size());
}

void BinaryWriter::write_raw(const void* data, std::size_t size) {
    const auto* const first = static_cast<const std::byte*>(data);
    bytes_.insert(bytes_.end(), first, first + size);
}

std::uint64_t hash_value(AnyRef value) {
    thread_local BinaryWriter scratch(/*for_hash=*/true);
    scratch.clear();
    scratch.write_values(*value.type, value.value, 1);
    return hash_bytes(scratch.bytes(), value.type->id);
}

}  // namespace loam
