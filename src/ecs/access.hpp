#pragma once

// What a system's parameters let it touch, and which combinations cannot work.

#include "system_record.hpp"

namespace loam::detail {

class Access {
public:
    /// Of the hooks that run in its stage. Sending one of the `listened` events may do anything.
    Access(const System& system, std::span<const TypeInfo* const> listened);

    [[nodiscard]] bool conflicts_with(const Access& other) const;
    /// `type` is the address of a TypeInfo or of a TypeKey.
    [[nodiscard]] bool writes(const void* type) const;
    /// Whether the world's structure can change while the system runs.
    [[nodiscard]] bool exclusive() const { return exclusive_; }

private:
    enum class Domain : std::uint8_t { component, object, event };

    struct Claim {
        Domain domain;
        const void* type;
        bool writes;
    };

    void add(const Argument& argument, std::span<const TypeInfo* const> listened);

    std::vector<Claim> claims_;
    bool exclusive_ = false;
};

/// Refuses parameters that do not go with each other, with the system's stage or with its options.
[[nodiscard]] Result<> check_parameters(const System& system);

}  // namespace loam::detail
