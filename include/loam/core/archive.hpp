#pragma once

// The envelope of Loam's binary files: a kind, a version, a checksum, compression, and a
// description of every type inside, so that a file still loads after those have changed. See
// docs/formats.md.

#include <loam/core/binary.hpp>

#include <memory>

namespace loam {

namespace detail {
/// All that find_type can find, tags aside.
[[nodiscard]] std::vector<const TypeInfo*> all_listed_types();
}  // namespace detail

struct ArchiveFormat {
    std::string_view kind;  ///< One word, such as "replay".
    std::uint32_t version = 1;
};

class ArchiveWriter : public BinaryWriter {
public:
    /// Writes which type the values that follow have.
    void write_type(const TypeInfo& type);
    /// Writes a value with its type, for a reader who knows what to read it into.
    template <class T>
    void write_typed(const T& value) {
        write_type(detail::type_slot<T>.get());
        write(value);
    }
    /// Writes a value with its type, for a reader who finds that by its name. It may be empty.
    void write_any(AnyRef value);

    /// The first of those values' types that has no default value, or null.
    [[nodiscard]] const TypeInfo* unloadable_type() const { return unloadable_; }

    [[nodiscard]] Bytes finish(ArchiveFormat format) const;

private:
    std::size_t number_of(const TypeInfo& type);

    std::vector<const TypeInfo*> types_;
    const TypeInfo* unloadable_ = nullptr;
};

class ArchiveReader : public BinaryReader {
public:
    /// A type as the file describes it, and as the program knows it. Both are null after a fault.
    struct StoredType {
        const TypeInfo* stored = nullptr;
        const TypeInfo* current = nullptr;
    };

    /// Refuses a file of another kind, from a newer Loam, cut short or damaged.
    [[nodiscard]] static Result<ArchiveReader> open(std::span<const std::byte> bytes,
                                                    ArchiveFormat format, std::string_view source);

    /// What a file's header says, or nothing if it is no archive.
    [[nodiscard]] static std::optional<ArchiveFormat> format_of(std::span<const std::byte> bytes);

    [[nodiscard]] std::uint32_t version() const { return version_; }

    /// Settles which of several types with the same name is meant; see find_type.
    void prefer(std::vector<const TypeInfo*> types) { preferred_ = std::move(types); }

    /// The file's own descriptions, by their `index`. Values are matched by the names in them.
    [[nodiscard]] std::span<const std::unique_ptr<TypeInfo>> stored_types() {
        return stored_types_;
    }

    /// Reads what write_type wrote. A type that the program does not have is a fault.
    [[nodiscard]] StoredType read_type();
    /// The same, but such a type has no `current`, and is listed as dropped. Skip its values.
    [[nodiscard]] StoredType read_droppable_type();
    [[nodiscard]] std::span<const std::string> dropped_types() const { return dropped_; }
    /// The same without the search, for a caller who knows what to read the values into.
    [[nodiscard]] const TypeInfo* read_stored_type();
    template <class T>
    void read_typed(T& value) {
        if (const TypeInfo* const stored = read_stored_type())
            read_values(*stored, detail::type_slot<T>.get(), &value, 1);
    }
    [[nodiscard]] Any read_any();

private:
    explicit ArchiveReader(Bytes payload) : BinaryReader(payload), payload_(std::move(payload)) {}
    void read_type_table();
    StoredType match(const TypeInfo* stored);

    Bytes payload_;
    std::uint32_t version_ = 0;
    // Described types point at each other, so they stay in place when the reader moves.
    std::vector<std::unique_ptr<TypeInfo>> stored_types_;
    std::vector<const TypeInfo*> current_types_;
    std::vector<const TypeInfo*> preferred_;
    std::vector<std::string> dropped_;
};

}  // namespace loam
