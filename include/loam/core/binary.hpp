#pragma once

// The binary form of reflected values: little-endian, without padding, the same on every machine.
// It holds no names. archive.hpp adds those, for files that must outlive the program's types.

#include <loam/core/any.hpp>
#include <loam/core/file.hpp>

namespace loam {

class BinaryWriter {
public:
    /// What is only going to be hashed holds a packed value's own hash in place of its bytes, and
    /// the same bits for every NaN.
    explicit BinaryWriter(bool for_hash = false) : for_hash_(for_hash) {}

    template <class T>
    void write(const T& value) {
        write_values(detail::type_slot<T>.get(), &value, 1);
    }
    void write_values(const TypeInfo& type, const void* values, std::size_t count);
    /// Takes fewer bytes for a smaller number.
    void write_count(std::uint64_t count);
    void write_text(std::string_view text);
    void write_raw(const void* data, std::size_t size);

    [[nodiscard]] std::span<const std::byte> bytes() const { return bytes_; }
    /// What it has taken from the heap.
    [[nodiscard]] std::size_t heap_bytes() const { return detail::heap_size(bytes_); }
    /// Keeps the memory.
    void clear() { bytes_.clear(); }

private:
    void write_value(const TypeInfo& type, const void* value);

    Bytes bytes_;
    bool for_hash_;
};

/// Reads what a BinaryWriter wrote, and survives anything else. After the first fault every read
/// gives zero or leaves its target alone, so it is enough to look at `status()` at the end.
class BinaryReader {
public:
    explicit BinaryReader(std::span<const std::byte> bytes) : bytes_(bytes) {}

    template <class T>
    [[nodiscard]] T read() {
        T value{};
        const TypeInfo& type = detail::type_slot<T>.get();
        read_values(type, type, &value, 1);
        return value;
    }

    /// Reads values that were written as `stored` into existing values of `type`. Fields,
    /// enumerators and alternatives are matched by name: new fields keep their value, and old ones
    /// are dropped unless the type's Past says what has become of them.
    void read_values(const TypeInfo& stored, const TypeInfo& type, void* values, std::size_t count);
    void skip_values(const TypeInfo& stored, std::size_t count);
    [[nodiscard]] std::uint64_t read_count();
    /// A count of things that take at least a byte each, so that it is safe to allocate for them.
    [[nodiscard]] std::size_t read_length();
    [[nodiscard]] std::string_view read_text();
    [[nodiscard]] std::span<const std::byte> read_raw(std::size_t size);

    /// From now on, a value that today's type cannot hold is no fault. Its field keeps the value
    /// that it has, and `misfits` says so once for each field.
    void drop_misfits() { drops_misfits_ = true; }
    [[nodiscard]] std::span<const std::string> misfits() const { return misfits_; }

    /// Records a fault, unless there already is one.
    void reject(std::string_view reason);
    [[nodiscard]] bool ok() const { return fault_.empty(); }
    [[nodiscard]] std::span<const std::byte> remaining() const { return bytes_.subspan(offset_); }
    /// The first fault, with its offset and the name of the `source`.
    [[nodiscard]] Result<> status(std::string_view source) const;

private:
    class Decoder;

    std::span<const std::byte> bytes_;
    std::size_t offset_ = 0;
    std::string fault_;
    bool drops_misfits_ = false;
    std::vector<std::string> misfits_;
};

/// Sees the value's fields only: no padding and no addresses.
[[nodiscard]] std::uint64_t hash_value(AnyRef value);

}  // namespace loam
