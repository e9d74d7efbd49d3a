#include <loam/core/archive.hpp>
#include <loam/core/compress.hpp>
#include <loam/core/hash.hpp>

#include <algorithm>

namespace loam {
namespace {

constexpr std::string_view magic = "\x89LOAM";

bool read_magic(BinaryReader& header) {
    return std::ranges::equal(header.read_raw(magic.size()), std::as_bytes(std::span(magic)));
}

bool has_element(TypeKind kind) {
    return kind == TypeKind::array || kind == TypeKind::list || kind == TypeKind::optional;
}

bool has_valid_size(const TypeInfo& type) {
    const std::size_t size = type.stored_size;
    switch (type.kind) {
    case TypeKind::boolean: return size == 1;
    case TypeKind::real: return size == 4 || size == 8;
    case TypeKind::integer:
    case TypeKind::enumeration: return size == 1 || size == 2 || size == 4 || size == 8;
    case TypeKind::array: return type.length > 0;
    default: return type.kind <= TypeKind::packed;
    }
}

}  // namespace

std::size_t ArchiveWriter::number_of(const TypeInfo& type) {
    const auto number = static_cast<std::size_t>(std::ranges::find(types_, &type) - types_.begin());
    if (number < types_.size()) return number;
    types_.push_back(&type);
    for (const TypeInfo::Field& field : type.fields) number_of(*field.type);
    if (type.element != nullptr) number_of(*type.element);
    return number;
}

void ArchiveWriter::write_type(const TypeInfo& type) {
    write_count(number_of(type));
}

void ArchiveWriter::write_any(AnyRef value) {
    write(value.type != nullptr);
    if (value.type == nullptr) return;
    if (unloadable_ == nullptr && !value.type->has_default()) unloadable_ = value.type;
    write_type(*value.type);
    write_values(*value.type, value.value, 1);
}

Bytes ArchiveWriter::finish(ArchiveFormat format) const {
    ArchiveWriter payload;
    payload.types_ = types_;
    payload.write_count(types_.size());
    for (const TypeInfo* type : types_) {
        payload.write_text(type->name);
        payload.write(static_cast<std::uint8_t>(type->kind));
        payload.write(static_cast<std::uint8_t>(type->stored_size));
        payload.write(type->is_signed);
        payload.write(static_cast<std::uint32_t>(type->length));
        if (has_element(type->kind)) payload.write_type(*type->element);
        payload.write_count(type->fields.size());
        for (const TypeInfo::Field& field : type->fields) {
            payload.write_text(field.name);
            payload.write_type(*field.type);
        }
        payload.write(type->enumerators);
    }
    payload.write_raw(bytes().data(), bytes().size());

    // A game stands still while it is saved, so speed counts for more than size.
    BinaryWriter packed;
    packed.write(std::uint64_t{payload.bytes().size()});
    const Bytes stream = compress_bytes(payload.bytes(), 1);
    packed.write_raw(stream.data(), stream.size());

    BinaryWriter file;
    file.write_raw(magic.data(), magic.size());
    file.write_text(format.kind);
    file.write(format.version);
    file.write(std::uint64_t{packed.bytes().size()});
    file.write(hash_bytes(packed.bytes()));
    file.write_raw(packed.bytes().data(), packed.bytes().size());
    return {file.bytes().begin(), file.bytes().end()};
}

std::optional<ArchiveFormat> ArchiveReader::format_of(std::span<const std::byte> bytes) {
    BinaryReader header(bytes);
    if (!read_magic(header)) return std::nullopt;
    return ArchiveFormat{header.read_text(), header.read<std::uint32_t>()};
}

Result<ArchiveReader> ArchiveReader::open(std::span<const std::byte> bytes, ArchiveFormat format,
                                          std::string_view source) {
    BinaryReader header(bytes);
    if (!read_magic(header)) return fail("{}: this is not a Loam {} file", source, format.kind);
    const std::string_view kind = header.read_text();
    const auto version = header.read<std::uint32_t>();
    const auto size = header.read<std::uint64_t>();
    const auto checksum = header.read<std::uint64_t>();
    if (!header.ok()) return fail("{}: the file is cut short inside its header", source);
    if (kind != format.kind)
        return fail("{}: found a Loam {} file; expected a {}", source, kind, format.kind);
    if (version == 0) return fail("{}: the file is damaged: it has version 0", source);
    if (version > format.version)
        return fail(
            "{}: this {} has version {}, from a newer Loam; this one reads up to version {}",
            source, kind, version, format.version);

    const std::span<const std::byte> packed = header.remaining();
    if (packed.size() < size)
        return fail("{}: the file is cut short: {} of its {} bytes of data are there", source,
                    packed.size(), size);
    if (hash_bytes(packed) != checksum)
        return fail("{}: the file is damaged: its checksum does not match", source);

    const auto whole_size = std::min<std::uint64_t>(header.read<std::uint64_t>(), SIZE_MAX);
    // A size that cannot be true is damage, which decompressing reports.
    if (whole_size / greatest_compression <= header.remaining().size())
        if (const Result<> room = check_memory(source, whole_size); !room)
            return fail(room.error());
    Result<Bytes> payload =
        decompress_bytes(header.remaining(), static_cast<std::size_t>(whole_size));
    if (!payload) return fail("{}: the file is damaged: {}", source, payload.error().message);

    ArchiveReader reader(std::move(*payload));
    reader.version_ = version;
    reader.read_type_table();
    if (const Result<> status = reader.status(source); !status) return fail(status.error());
    return reader;
}

void ArchiveReader::read_type_table() {
    constexpr std::size_t most_types = 1 << 16;
    const std::size_t count = read_length();
    if (count > most_types) return reject("the file describes too many types");
    current_types_.resize(count);
    for (std::uint32_t number = 0; number < count; ++number)
        stored_types_.emplace_back(std::make_unique<TypeInfo>())->index = number;

    for (const std::unique_ptr<TypeInfo>& type : stored_types_) {
        type->name = read_text();
        type->kind = static_cast<TypeKind>(read<std::uint8_t>());
        type->stored_size = read<std::uint8_t>();
        type->is_signed = read<bool>();
        type->length = read<std::uint32_t>();
        if (has_element(type->kind)) type->element = read_stored_type();
        for (std::size_t left = read_length(); left > 0 && ok(); --left)
            type->fields.push_back({std::string(read_text()), read_stored_type()});
        type->enumerators = read<std::vector<TypeInfo::Enumerator>>();
        if (!has_valid_size(*type)) reject(format_text("the type '{}' is impossible", type->name));
    }
}

const TypeInfo* ArchiveReader::read_stored_type() {
    const std::uint64_t number = read_count();
    if (number >= stored_types_.size())
        reject("a value has a type that the file does not describe");
    return ok() ? stored_types_[static_cast<std::size_t>(number)].get() : nullptr;
}

ArchiveReader::StoredType ArchiveReader::read_type() {
    return match(read_stored_type());
}

ArchiveReader::StoredType ArchiveReader::read_droppable_type() {
    const TypeInfo* const stored = read_stored_type();
    if (stored == nullptr || current_types_[stored->index] != nullptr || has_type(stored->name))
        return match(stored);
    if (std::ranges::count(dropped_, stored->name) == 0) dropped_.push_back(stored->name);
    return {stored};
}

ArchiveReader::StoredType ArchiveReader::match(const TypeInfo* stored) {
    if (stored == nullptr) return {};
    const TypeInfo*& current = current_types_[stored->index];
    if (current == nullptr) {
        const Result<const TypeInfo*> found = find_type(stored->name, preferred_);
        if (!found || !(*found)->has_default()) {
            reject(found ? stored->name + " has no default value" : found.error().message);
            return {};
        }
        current = *found;
    }
    return {stored, current};
}

Any ArchiveReader::read_any() {
    if (!read<bool>()) return {};
    const StoredType type = read_type();
    if (!ok()) return {};
    Any value(*type.current);
    read_values(*type.stored, *type.current, value.value(), 1);
    return value;
}

}  // namespace loam
