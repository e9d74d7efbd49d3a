#pragma once

// The tabs that list something and remember nothing.

#include <loam/app/app.hpp>
#include <loam/devtools/devtools.hpp>

namespace loam::detail {

void show_systems(Schedule& schedule, Devtools& tools);
void show_assets(const Assets& assets, std::string& search);

}  // namespace loam::detail
