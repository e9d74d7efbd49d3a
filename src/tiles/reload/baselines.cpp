#include "baselines.hpp"

#include <loam/core/archive.hpp>

namespace loam::detail {
namespace {

constexpr ArchiveFormat baseline_format{"baseline", 1};

void write_baseline(const void* value, BinaryWriter& writer) {
    const auto& [digest, archive] = *static_cast<const Baseline*>(value);
    writer.write(digest);
    if (archive != nullptr) writer.write_raw(archive->data(), archive->size());
}

void read_baseline(void* value, BinaryReader& reader) {
    Baseline baseline{reader.read<std::uint64_t>()};
    if (const std::span<const std::byte> rest = reader.remaining(); !rest.empty())
        baseline.archive = std::make_shared<const Bytes>(rest.begin(), rest.end());
    *static_cast<Baseline*>(value) = std::move(baseline);
}

/// Each holder counts its share.
std::size_t bytes_of_baseline(const void* value) {
    const auto& archive = static_cast<const Baseline*>(value)->archive;
    return archive != nullptr ? archive->size() / archive.use_count() : 0;
}

}  // namespace

void describe(Describer& describer, Baseline& /*baseline*/) {
    describer.as_packed(
        {.write = write_baseline, .read = read_baseline, .size_bytes = bytes_of_baseline});
}

Baseline pack_baseline(AnyRef value) {
    ArchiveWriter writer;
    writer.write_type(*value.type);
    writer.write_values(*value.type, value.value, 1);
    return {hash_value(value), std::make_shared<const Bytes>(writer.finish(baseline_format))};
}

bool unpack_baseline(const Baseline& baseline, const TypeInfo& type, void* value) {
    if (baseline.archive == nullptr) return false;
    Result<ArchiveReader> reader = ArchiveReader::open(*baseline.archive, baseline_format, "");
    const TypeInfo* const stored = reader ? reader->read_stored_type() : nullptr;
    if (stored == nullptr) return false;
    reader->read_values(*stored, type, value, 1);
    return reader->ok();
}

}  // namespace loam::detail
