#pragma once

#include <loam/app/app.hpp>
#include <loam/ui/ui.hpp>

namespace loam::detail {

/// A line for each binding, with a button to change its keys and one for its pad controls.
void add_controls_table(const Widget& column, App& app, Ui& ui);

}  // namespace loam::detail
