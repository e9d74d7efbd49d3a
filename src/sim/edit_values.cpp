#include "edit_values.hpp"

#include <loam/core/archive.hpp>
#include <loam/sim/edits.hpp>

namespace loam {
namespace {

constexpr ArchiveFormat edit_format{"edit", 1};
constexpr std::string_view edit_source = "its value";

std::vector<std::uint8_t> finish_edit(const ArchiveWriter& writer) {
    const Bytes bytes = writer.finish(edit_format);
    const auto* const first = reinterpret_cast<const std::uint8_t*>(bytes.data());
    return {first, first + bytes.size()};
}

Result<> read_edit(std::span<const std::uint8_t> stored, FunctionRef<void(ArchiveReader&)> read) {
    Result<ArchiveReader> reader =
        ArchiveReader::open(std::as_bytes(stored), edit_format, edit_source);
    if (!reader) return fail(reader.error());
    read(*reader);
    return reader->status(edit_source);
}

}  // namespace

RestoreField RestoreField::to(AnyRef part, Entity entity, const TypeInfo& type, std::string path) {
    ArchiveWriter writer;
    writer.write_type(*part.type);
    writer.write_values(*part.type, part.value, 1);
    return {entity, type.name, std::move(path), finish_edit(writer)};
}

void SpawnCopies::add(Entity original, std::span<const AnyRef> components) {
    ArchiveWriter writer;
    writer.write_count(components.size());
    for (const AnyRef component : components) writer.write_any(component);
    copies.push_back({original, finish_edit(writer)});
}

Result<> detail::read_part(std::span<const std::uint8_t> stored, const TypeInfo& type, void* part) {
    return read_edit(stored, [&](ArchiveReader& reader) {
        if (const TypeInfo* const written = reader.read_stored_type())
            reader.read_values(*written, type, part, 1);
    });
}

Result<std::vector<Any>> detail::read_components(std::span<const std::uint8_t> stored,
                                                 std::span<const TypeInfo* const> preferred) {
    std::vector<Any> components;
    const auto read = [&](ArchiveReader& reader) {
        reader.prefer({preferred.begin(), preferred.end()});
        for (std::size_t left = reader.read_length(); left > 0 && reader.ok(); --left)
            if (Any component = reader.read_any(); component.type() != nullptr)
                components.push_back(std::move(component));
    };
    return read_edit(stored, read).map([&] { return std::move(components); });
}

}  // namespace loam
