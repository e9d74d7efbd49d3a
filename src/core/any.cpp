#include <loam/core/any.hpp>
#include <loam/core/assert.hpp>

#include <algorithm>
#include <memory>

namespace loam {
namespace {

// Whole cache lines let loops use aligned vectors, and keep threads off each other's lines.
std::align_val_t array_alignment(const TypeInfo& type) {
    return std::align_val_t{std::max<std::size_t>(type.alignment, 64)};
}

}  // namespace

AnyArray& AnyArray::operator=(const AnyArray& other) {
    if (this == &other) return *this;
    if (type_ != other.type_) *this = other.type_ != nullptr ? AnyArray(*other.type_) : AnyArray();
    if (type_ == nullptr) return *this;

    prepare_for(other.size_);
    overwrite(0, other.at(0), other.size_);
    return *this;
}

void AnyArray::prepare_for(std::size_t count) {
    const std::size_t kept = type_->is_trivial ? 0 : std::min(size_, count);
    type_->destroy(at(kept), size_ - kept);
    size_ = kept;
    reserve(count);
}

void AnyArray::overwrite(std::size_t index, const void* values, std::size_t count) {
    const std::size_t shared = std::min(size_ - index, count);
    type_->assign(at(index), values, shared);
    type_->copy(extend(count - shared), static_cast<const std::byte*>(values) + shared * stride_,
                count - shared);
}

AnyArray& AnyArray::operator=(AnyArray&& other) noexcept {
    AnyArray taken(std::move(other));
    swap(taken);
    return *this;
}

AnyArray::~AnyArray() {
    if (data_ == nullptr) return;
    clear();
    ::operator delete(data_, array_alignment(*type_));
}

void AnyArray::swap(AnyArray& other) noexcept {
    std::swap(type_, other.type_);
    std::swap(data_, other.data_);
    std::swap(stride_, other.stride_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
}

void AnyArray::close_gap(std::size_t index) {
    type_->destroy(at(index));
    if (index == size_) return;
    type_->move(at(index), at(size_));
    type_->destroy(at(size_));
}

void AnyArray::remove_first(std::size_t count) {
    if (count == 0) return;
    type_->destroy(at(0), count);
    size_ -= count;
    for (std::size_t i = 0; i < size_; ++i) {
        type_->move(at(i), at(i + count));
        type_->destroy(at(i + count));
    }
}

void AnyArray::clear() {
    if (size_ > 0) type_->destroy(data_, size_);
    size_ = 0;
}

void AnyArray::reserve(std::size_t capacity) {
    if (capacity <= capacity_) return;
    capacity = std::max(capacity, 2 * capacity_);
    void* const data = ::operator new(capacity * stride_, array_alignment(*type_));
    type_->move(data, data_, size_);
    type_->destroy(data_, size_);
    ::operator delete(data_, array_alignment(*type_));
    data_ = static_cast<std::byte*>(data);
    capacity_ = capacity;
}

std::size_t AnyArray::block_bytes() const {
    if (data_ == nullptr) return 0;
    // The allocator rounds the size up to the alignment.
    const auto alignment = static_cast<std::size_t>(array_alignment(*type_));
    return detail::heap_block(capacity_ * stride_ + alignment);
}

Any::Any(AnyRef original) {
    if (original.type == nullptr) return;
    storage_ = AnyArray(*original.type);
    original.type->copy(storage_.extend(), original.value);
}

void* Arena::allocate(std::size_t size, std::size_t alignment) {
    constexpr std::size_t first_block = 512;
    for (;; ++block_, used_ = 0) {
        if (block_ == blocks_.size())
            blocks_.emplace_back(
                std::max(size + alignment, block_ == 0 ? first_block : 2 * blocks_.back().size()));
        std::vector<std::byte>& block = blocks_[block_];
        void* start = block.data() + used_;
        std::size_t room = block.size() - used_;
        if (std::align(alignment, size, start, room) == nullptr) continue;
        used_ = block.size() - room + size;
        return start;
    }
}

std::size_t Arena::heap_bytes() const {
    std::size_t bytes = detail::heap_size(blocks_);
    for (const std::vector<std::byte>& block : blocks_) bytes += detail::heap_size(block);
    return bytes;
}

AnyList& AnyList::operator=(const AnyList& other) {
    if (this == &other) return *this;
    clear();
    append(other);
    return *this;
}

AnyList& AnyList::operator=(AnyList&& other) noexcept {
    clear();
    std::swap(arena_, other.arena_);
    std::swap(items_, other.items_);
    return *this;
}

void* AnyList::push(AnyRef original) {
    void* const value = arena_.allocate(original.type->size, original.type->alignment);
    original.type->copy(value, original.value);
    items_.push_back({original.type, value});
    return value;
}

void AnyList::append(const AnyList& other) {
    require(this != &other, "an AnyList cannot be appended to itself; append a copy");
    for (const AnyRef item : other) push(item);
}

void AnyList::clear() {
    for (const AnyRef item : items_) item.type->destroy(const_cast<void*>(item.value));
    items_.clear();
    arena_.reset();
}

}  // namespace loam
