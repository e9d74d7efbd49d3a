#pragma once

#include <loam/app/app.hpp>
#include <loam/devtools/devtools.hpp>

namespace loam::detail {

/// Shows a table of the fields of a component, or with no entity of a resource. It sends a SetField
/// for each one that the user changes.
void edit_value(App& app, Devtools& tools, Entity owner, AnyRef value);

}  // namespace loam::detail
