#pragma once

#include <loam/app/app.hpp>
#include <loam/devtools/devtools.hpp>

namespace loam::detail {

/// Gets a field that the user has changed; see `set_field`.
using FieldSetter = FunctionRef<void(const std::string& path, const std::string& json)>;

/// Shows a table of a value's fields.
void edit_fields(const World& world, Devtools& tools, AnyRef value, FieldSetter set);

/// The same for a component, or with no entity a resource. It sends a SetField for each change.
void edit_value(App& app, Devtools& tools, Entity owner, AnyRef value);

}  // namespace loam::detail
