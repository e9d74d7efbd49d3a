// In what ships without the developer tools, a game that asks for the console simply gets none.

#include <loam/console/console.hpp>

namespace loam {

PluginMaker console() {
    return [](App& /*app*/, Launch& /*launch*/) { return nullptr; };
}

}  // namespace loam
