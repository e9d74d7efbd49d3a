#pragma once

// What Loam knows about a type at run time. Snapshots, hashes, saves and JSON are ordinary
// functions over this description, so a game's own files compile none of them. reflect.hpp makes
// it.

#include <loam/core/function_ref.hpp>
#include <loam/core/result.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace loam {

/// Identifies any type, reflected or not, by the address of `type_key<T>`.
struct TypeKey {
    const char* (*signature)();

    /// The same under every compiler: qualified, but without anonymous or function scopes.
    [[nodiscard]] std::string name() const;
};

namespace detail {

// GCC leaves this function's own namespace out of the names that it prints, so nothing else is in
// it.
namespace spelling {
template <class Subject>
const char* signature() {
    return __PRETTY_FUNCTION__;
}
}  // namespace spelling

/// The name of the template argument in the signature of a function like the one above.
std::string name_in_signature(std::string_view signature);

}  // namespace detail

template <class T>
inline constexpr TypeKey type_key{&detail::spelling::signature<T>};

/// Files store these numbers, so new kinds go at the end.
enum class TypeKind : std::uint8_t {
    boolean,
    integer,
    real,
    enumeration,
    string,
    structure,
    array,
    list,
    optional,
    variant,
    packed,  ///< Bytes that only the type itself understands.
};

class BinaryReader;
class BinaryWriter;
class ChunkStore;

/// Gets a chunk's top left cell and its hash.
using ChunkVisitor = FunctionRef<void(int x, int y, std::uint64_t hash)>;
/// Gets the memory of a large grid.
using StoreVisitor = FunctionRef<void(ChunkStore& store)>;

struct TypeInfo {
    struct Field {
        std::string name;
        const TypeInfo* type = nullptr;
        std::size_t offset = 0;
    };

    struct Enumerator {
        std::string name;
        std::int64_t value = 0;
    };

    /// Each is null where bytes can be copied or dropped instead, or the type has no such
    /// operation.
    struct Lifetime {
        void (*construct)(void* at) = nullptr;
        void (*destroy)(void* at) = nullptr;
        void (*copy)(void* to, const void* from) = nullptr;
        void (*assign)(void* to, const void* from) = nullptr;
        void (*move)(void* to, void* from) = nullptr;
    };

    /// How to reach into a list, an optional (a list of at most one) or a variant.
    struct Contents {
        /// The number of elements, or the index of a variant's alternative.
        std::size_t (*size)(const void* container) = nullptr;
        void (*visit)(const void* container, FunctionRef<void(const void*)> visitor) = nullptr;
        /// Replaces the contents by `size` elements, or by that alternative. `fill` gets each one
        /// with its default value, and ends the work by returning false.
        void (*rebuild)(void* container, std::size_t size, FunctionRef<bool(void*)> fill) = nullptr;
        /// Only for lists of plain values that lie side by side.
        const void* (*data)(const void* container) = nullptr;
        void* (*resize)(void* container, std::size_t size) = nullptr;
        /// Only for lists: what they take from the heap, without what their elements hold.
        std::size_t (*heap_bytes)(const void* container) = nullptr;
    };

    /// A short form for text files, such as "#ff8800" for a colour.
    struct TextForm {
        std::string (*write)(const void* value) = nullptr;
        bool (*read)(std::string_view text, void* value) = nullptr;
        std::string_view expected;  ///< For messages: "a colour such as ...".
    };

    /// For a value that is too large to be taken apart, such as a world of cells.
    struct PackedForm {
        void (*write)(const void* value, BinaryWriter& writer) = nullptr;
        /// It reports a fault to the reader.
        void (*read)(void* value, BinaryReader& reader) = nullptr;
        /// Stands for the bytes in hashes. Without it, the value is saved but not hashed.
        std::uint64_t (*hash)(const void* value) = nullptr;
        /// The memory that it holds. May be null.
        std::size_t (*size_bytes)(const void* value) = nullptr;
        /// Lets a divergence be traced to a chunk. May be null.
        void (*each_chunk)(const void* value, ChunkVisitor visit) = nullptr;
        /// Visits the ChunkStores that a copy of it would copy, so that rewind and rollback share
        /// their unchanged chunks. If it is null, each snapshot holds the whole value.
        void (*each_store)(void* value, StoreVisitor visit) = nullptr;
    };

    /// What `describe_past` has declared.
    struct Ancestry {
        struct Renaming {
            std::string was;
            std::string now;
        };
        struct Conversion {
            std::string field;
            const TypeInfo* from = nullptr;
            void (*apply)(void* value, const void* old) = nullptr;
        };

        std::vector<std::string> names;
        std::vector<Renaming> renamings;
        std::vector<Conversion> conversions;
    };

    std::string name;      ///< As files store it.
    std::uint64_t id = 0;  ///< The hash of the name.
    /// Small and dense, for tables. It differs between runs, so never order anything by it.
    std::uint32_t index = 0;
    const TypeKey* key = nullptr;

    TypeKind kind = TypeKind::structure;
    std::size_t size = 0;  ///< 0 for a marker, so that arrays of markers take no memory.
    std::size_t alignment = 1;
    /// Of a number or enumeration: a `long` takes 8 bytes everywhere.
    std::size_t stored_size = 0;
    bool is_signed = false;
    bool is_marker = false;  ///< An empty struct.
    bool is_trivial = false;
    /// Its bytes in memory are its encoding, and any bytes are a valid value.
    bool is_flat = false;
    bool is_tuple = false;  ///< A structure that text files write as [a, b].
    bool is_map = false;    ///< A list of pairs with unique keys.
    bool is_transient = false;
    bool is_sparse = false;
    bool holds_stores = false;  ///< Whether `each_store` can find any.
    std::string_view needs;     ///< The module without which a component does nothing.

    std::vector<Field> fields;  ///< Of a structure; of a variant, its alternatives.
    std::vector<Enumerator> enumerators;
    const TypeInfo* element = nullptr;  ///< Of an array, a list or an optional.
    std::size_t length = 0;             ///< Of an array.

    Lifetime lifetime;
    Contents contents;
    TextForm text;
    PackedForm packed;
    Ancestry past;
    /// What keeps a value from being used, or nothing. Null if every value will do.
    std::string_view (*flaw)(const void* value) = nullptr;

    // These work on `count` neighbours. `to` and `at` are raw memory, except for destroy and
    // assign. A transient value cannot be copied: its copy has the default value.
    void construct(void* at, std::size_t count = 1) const;
    void destroy(void* at, std::size_t count = 1) const;
    void copy(void* to, const void* from, std::size_t count = 1) const;
    void assign(void* to, const void* from, std::size_t count = 1) const;
    void move(void* to, void* from, std::size_t count = 1) const;

    /// Visits the values and all that they hold, except what is trivial and so holds nothing.
    void walk(const void* at, std::size_t count,
              FunctionRef<void(const TypeInfo&, const void*)> visit) const;
    /// Visits the ChunkStores in the values, however deep they lie.
    void each_store(void* at, std::size_t count, StoreVisitor visit) const;
    /// About how much memory the values take, with what they hold.
    [[nodiscard]] std::size_t size_bytes(const void* at, std::size_t count = 1) const;

    /// The value of an integer or an enumeration. A large unsigned one comes out negative.
    [[nodiscard]] std::int64_t get_integer(const void* value) const;
    /// False, with nothing changed, if the number does not fit.
    bool set_integer(void* value, std::int64_t number, bool number_is_signed = true) const;

    [[nodiscard]] bool has_default() const { return is_marker || lifetime.construct != nullptr; }
    [[nodiscard]] const Field* find_field(std::string_view field_name) const;
    /// The name without its namespaces.
    [[nodiscard]] std::string_view short_name() const;
    /// Whether its past has that name, with or without the namespaces.
    [[nodiscard]] bool was_called(std::string_view old_name) const;
};

/// A marker type that data can name: the same object for the same `tag`. Its name is "#" and the
/// tag.
[[nodiscard]] const TypeInfo& tag_type(std::string_view tag);

/// The type that files call `name`, among all that the program uses as components, resources,
/// events or commands. Namespaces may be left out where that is unambiguous. Among several types of
/// the same name, one of `preferred` wins.
[[nodiscard]] Result<const TypeInfo*> find_type(std::string_view name,
                                                std::span<const TypeInfo* const> preferred = {});
/// Whether any of those types has that name, or had it.
[[nodiscard]] bool has_type(std::string_view name);

}  // namespace loam
