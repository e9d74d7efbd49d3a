#pragma once

#include <loam/core/result.hpp>

namespace loam::tool {

struct NewGame {
    std::string folder;
};

/// Copies the template under the folder's name. If that fails, it leaves nothing behind.
[[nodiscard]] Result<> perform(const NewGame& request);

}  // namespace loam::tool
