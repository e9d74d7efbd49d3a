#include "functions.hpp"

#include <loam/platform/window.hpp>

namespace loam::detail {

Result<Gl> Gl::load() {
    Gl gl;
    const char* missing = nullptr;
    const auto find = [&]<class Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(find_gl_function(name));
        if (function == nullptr) missing = name;
    };
#define LOAM_GL_FIND(name) find(gl.gl##name, "gl" #name);
    LOAM_GL_FUNCTIONS(LOAM_GL_FIND)
#undef LOAM_GL_FIND
    if (missing != nullptr)
        return fail("the graphics driver has no {}; Loam needs OpenGL 3.3 or OpenGL ES 3.0",
                    missing);
    return gl;
}

}  // namespace loam::detail
