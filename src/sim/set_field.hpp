#pragma once

#include <loam/core/type_info.hpp>

namespace loam::detail {

/// Gets the part of a value that a path leads to.
using FieldChange = FunctionRef<Result<>(const TypeInfo& type, void* part)>;

/// Follows a path as `set_field` does, and fails if the change leaves a flaw anywhere along it.
[[nodiscard]] Result<> change_field(const TypeInfo& type, void* value, std::string_view path,
                                    FieldChange change);

}  // namespace loam::detail
