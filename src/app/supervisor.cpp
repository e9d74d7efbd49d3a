#include "supervisor.hpp"

namespace loam::detail {

std::unique_ptr<Supervisor> (*Supervisor::connector)() = nullptr;

std::unique_ptr<Supervisor> Supervisor::connect() {
    return connector != nullptr ? connector() : nullptr;
}

}  // namespace loam::detail
