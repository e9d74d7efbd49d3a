#pragma once

#include <string>

namespace loam::detail {

/// The name, with %XX for what keeps this system from giving it to a file or a folder. Windows
/// takes "con" and "aux.png" for devices, and drops a space at the end. Other systems change
/// nothing.
[[nodiscard]] std::string unreserved_name(std::string name);

}  // namespace loam::detail
