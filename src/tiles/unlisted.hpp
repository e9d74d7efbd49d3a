#pragma once

#include <loam/core/any.hpp>

namespace loam::detail {

/// As `AnyRef::to`, but the type does not become one that files can name, where it could be taken
/// for one of a game's.
template <class T>
[[nodiscard]] AnyRef unlisted(const T& value) {
    return {&type_slot<T>.get(), &value};
}

}  // namespace loam::detail
