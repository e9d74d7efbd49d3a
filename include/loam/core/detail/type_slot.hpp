#pragma once

// Where each type's description is kept.

#include <loam/core/type_info.hpp>

#include <atomic>

namespace loam::detail {

/// Holds a type's description, which is made on first use. It needs no code to run before that.
class TypeSlot {
public:
    constexpr explicit TypeSlot(void (*describe)(TypeInfo&)) : describe_(describe) {}

    const TypeInfo& get() {
        const TypeInfo* type = finished_.load(std::memory_order_acquire);
        return type != nullptr ? *type : build();
    }

    /// Inside a description this may return an unfinished one, which lets a type contain itself.
    const TypeInfo& build();

    /// The type's index, without its description: a plain load that a loop can keep in a register.
    /// A listed type has it before any thread starts, and 0 means that no value of the type exists
    /// yet.
    [[nodiscard]] std::uint32_t index() const { return index_; }

private:
    friend struct TypeListing;

    std::uint32_t index_ = 0;
    void (*describe_)(TypeInfo&);
    TypeInfo* begun_ = nullptr;
    std::atomic<const TypeInfo*> finished_{nullptr};
};

/// Makes a type known to find_type.
struct TypeListing {
    explicit TypeListing(TypeSlot& slot);
};

template <class T>
void describe_type(TypeInfo& type);

template <class T>
inline constinit TypeSlot type_slot{&describe_type<T>};

template <class T>
inline const TypeListing type_listing{type_slot<T>};

/// The type for which T stands in, with the same layout. Most stand for themselves.
template <class T>
struct Original {
    using Type = T;
};

template <class StandIn>
TypeSlot& listed_slot() {
    using T = typename Original<StandIn>::Type;
    // This mention lists T before main runs, so a save can name a type that has not been used yet.
    static_cast<void>(&type_listing<T>);
    return type_slot<T>;
}

}  // namespace loam::detail
