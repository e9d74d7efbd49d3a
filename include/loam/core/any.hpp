#pragma once

// Containers for reflected values whose types are known only at run time. Each keeps its memory
// when it is cleared or assigned to, so that a warm frame allocates nothing.

#include <loam/core/reflect.hpp>

#include <cstring>

namespace loam {

/// Values of one type, side by side.
class AnyArray {
public:
    AnyArray() = default;
    explicit AnyArray(const TypeInfo& type) : type_(&type), stride_(type.size) {}
    AnyArray(const AnyArray& other) { *this = other; }
    AnyArray(AnyArray&& other) noexcept { swap(other); }
    AnyArray& operator=(const AnyArray& other);
    AnyArray& operator=(AnyArray&& other) noexcept;
    ~AnyArray();

    /// Null for a default-constructed array.
    [[nodiscard]] const TypeInfo* type() const { return type_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] void* at(std::size_t index) { return data_ + index * stride_; }
    [[nodiscard]] const void* at(std::size_t index) const { return data_ + index * stride_; }

    /// Adds raw memory for `count` values, which the caller must construct at once.
    [[nodiscard]] void* extend(std::size_t count = 1) {
        if (count > capacity_ - size_) [[unlikely]]
            reserve(size_ + count);
        size_ += count;
        return at(size_ - count);
    }

    /// Adds a value by moving from `source`, which is not in this array.
    void push_moved(void* source) {
        void* const slot = extend();
        type_->is_trivial ? copy_value(slot, source) : type_->move(slot, source);
    }

    /// The same for a caller who knows that the array's type is T.
    template <class T>
    void push_typed(T& source) {
        if (size_ == capacity_) [[unlikely]]
            reserve(size_ + 1);
        const std::size_t index = size_++;
        if constexpr (!detail::Marker<T>)
            ::new (reinterpret_cast<T*>(data_) + index) T(std::move(source));
    }

    /// Fills the gap with the last value.
    void swap_remove(std::size_t index) {
        --size_;
        if (!type_->is_trivial) return close_gap(index);
        if (index != size_) copy_value(at(index), at(size_));
    }

    /// Readies it to be overwritten with `count` values. It keeps those of its own that can take
    /// a new one in their place, so that they keep their memory.
    void prepare_for(std::size_t count);
    /// Copies `count` values of its type over those from `index` on, and past the end.
    void overwrite(std::size_t index, const void* values, std::size_t count);

    void remove_first(std::size_t count);
    void clear();
    void reserve(std::size_t capacity);
    /// What its block takes from the heap, without what the values hold.
    [[nodiscard]] std::size_t block_bytes() const;

private:
    void swap(AnyArray& other) noexcept;
    void close_gap(std::size_t index);

    // For the usual small values, two overlapping words are much quicker than a call to memcpy.
    void copy_value(void* to, const void* from) const {
        const auto copy_ends = [&](std::size_t word) {
            std::memcpy(to, from, word);
            std::memcpy(static_cast<std::byte*>(to) + stride_ - word,
                        static_cast<const std::byte*>(from) + stride_ - word, word);
        };
        if (stride_ >= 4 && stride_ < 8) return copy_ends(4);
        if (stride_ >= 8 && stride_ <= 16) return copy_ends(8);
        if (stride_ > 16 && stride_ <= 32) return copy_ends(16);
        if (stride_ > 0) std::memcpy(to, from, stride_);
    }

    const TypeInfo* type_ = nullptr;
    std::byte* data_ = nullptr;
    std::size_t stride_ = 0;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

/// A value of any type that somebody else owns.
struct AnyRef {
    const TypeInfo* type = nullptr;
    const void* value = nullptr;

    template <class T>
    [[nodiscard]] static AnyRef to(const T& value) {
        return {&type_of<T>(), &value};
    }

    /// Null if it has another type.
    template <class T>
    [[nodiscard]] const T* find() const {
        return type != nullptr && type->key == &type_key<T> ? static_cast<const T*>(value)
                                                            : nullptr;
    }
};

/// One value, or none. It keeps its address while values of the same type are assigned to it.
class Any {
public:
    Any() = default;
    /// Holds the type's default value.
    explicit Any(const TypeInfo& type) : storage_(type) { type.construct(storage_.extend()); }
    explicit Any(AnyRef original);

    template <class T>
    [[nodiscard]] static Any of(T value) {
        Any any;
        any.storage_ = AnyArray(type_of<T>());
        any.storage_.push_typed(value);
        return any;
    }

    /// Null if it is empty.
    [[nodiscard]] const TypeInfo* type() const { return storage_.type(); }
    [[nodiscard]] void* value() { return storage_.at(0); }
    [[nodiscard]] const void* value() const { return storage_.at(0); }
    [[nodiscard]] AnyRef ref() const { return {type(), value()}; }
    /// The value as an array of one.
    [[nodiscard]] const AnyArray& storage() const { return storage_; }

private:
    AnyArray storage_;
};

/// Hands out memory that never moves, and takes all of it back at once.
class Arena {
public:
    Arena() = default;
    Arena(Arena&& other) noexcept { *this = std::move(other); }
    Arena& operator=(Arena&& other) noexcept {
        blocks_.swap(other.blocks_);
        std::swap(block_, other.block_);
        std::swap(used_, other.used_);
        return *this;
    }

    [[nodiscard]] void* allocate(std::size_t size, std::size_t alignment);
    /// Runs no destructors.
    void reset() { block_ = used_ = 0; }
    /// What it has taken from the heap.
    [[nodiscard]] std::size_t heap_bytes() const;

private:
    std::vector<std::vector<std::byte>> blocks_;
    std::size_t block_ = 0;
    std::size_t used_ = 0;
};

/// Values of different types, in the order in which they were added.
class AnyList {
public:
    AnyList() = default;
    AnyList(const AnyList& other) { append(other); }
    AnyList(AnyList&&) noexcept = default;
    AnyList& operator=(const AnyList& other);
    AnyList& operator=(AnyList&& other) noexcept;
    ~AnyList() { clear(); }

    /// Adds a copy, and returns it.
    void* push(AnyRef original);
    void append(const AnyList& other);
    void clear();

    [[nodiscard]] std::size_t size() const { return items_.size(); }
    [[nodiscard]] bool empty() const { return items_.empty(); }
    [[nodiscard]] AnyRef operator[](std::size_t index) const { return items_[index]; }
    [[nodiscard]] auto begin() const { return items_.begin(); }
    [[nodiscard]] auto end() const { return items_.end(); }
    /// What its blocks take from the heap, without what the values hold.
    [[nodiscard]] std::size_t block_bytes() const {
        return arena_.heap_bytes() + detail::heap_size(items_);
    }

private:
    Arena arena_;
    std::vector<AnyRef> items_;
};

}  // namespace loam
