#pragma once

#include <loam/core/archive.hpp>
#include <loam/core/hash.hpp>

namespace loam::detail {

/// Lets one function write a piece of state for a hash, a snapshot or a file.
class StateWriter {
public:
    /// For a file, which describes its types.
    explicit StateWriter(ArchiveWriter& archive) : bytes(archive), archive_(&archive) {}
    /// For this process only.
    explicit StateWriter(BinaryWriter& plain, bool for_hash = false)
        : bytes(plain), hashing(for_hash) {}

    void write_type(const TypeInfo& type) const {
        archive_ != nullptr ? archive_->write_type(type) : bytes.write(type.id);
    }

    BinaryWriter& bytes;
    /// A hash leaves out epochs, whose numbers mean nothing but for their order.
    bool hashing = false;

private:
    ArchiveWriter* archive_ = nullptr;
};

inline std::uint64_t hash_state(FunctionRef<void(const StateWriter&)> write) {
    thread_local BinaryWriter scratch(/*for_hash=*/true);
    scratch.clear();
    write(StateWriter(scratch, true));
    return hash_bytes(scratch.bytes());
}

}  // namespace loam::detail
