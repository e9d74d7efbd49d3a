// In the browser, and in what ships without the tools, a game that asks for them simply gets none.

#include <loam/devtools/devtools.hpp>

namespace loam {

PluginMaker devtools(DevtoolsOptions /*options*/) {
    return [](App& /*app*/, Launch& /*launch*/) { return nullptr; };
}

Devtools* find_devtools(App& /*app*/) {
    return nullptr;
}

}  // namespace loam
