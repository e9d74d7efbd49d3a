// In the browser, which has no Dear ImGui, a game that asks for the tools simply gets none.

#include <loam/devtools/devtools.hpp>

namespace loam {

PluginMaker devtools(DevtoolsOptions /*options*/) {
    return [](App& /*app*/, Launch& /*launch*/) { return nullptr; };
}

Devtools* find_devtools(App& /*app*/) {
    return nullptr;
}

}  // namespace loam
