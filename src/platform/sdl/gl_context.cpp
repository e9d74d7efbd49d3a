#include "gl_context.hpp"

#include <SDL3/SDL_error.h>
#include <SDL3/SDL_opengl.h>
#include <SDL3/SDL_stdinc.h>

#include <array>
#include <utility>

namespace loam::sdl {
namespace {

/// SDL frees the list. OpenGL ES and OpenGL have the attribute from different extensions.
template <GlProfile Profile>
SDL_EGLint* egl_reset_attributes(void* /*data*/, SDL_EGLDisplay /*display*/,
                                 SDL_EGLConfig /*config*/) {
    constexpr SDL_EGLint reset_notification_strategy = Profile == GlProfile::es3 ? 0x3138 : 0x31BD;
    constexpr SDL_EGLint lose_context_on_reset = 0x31BF;
    constexpr SDL_EGLint none = 0x3038;
    constexpr std::array list{reset_notification_strategy, lose_context_on_reset, none};
    return static_cast<SDL_EGLint*>(SDL_memcpy(SDL_malloc(sizeof list), list.data(), sizeof list));
}

/// SDL passes its own attribute on to GLX and WGL, but not to EGL.
void ask_to_hear_of_resets(GlProfile profile) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, SDL_GL_CONTEXT_RESET_LOSE_CONTEXT);
    SDL_EGL_SetAttributeCallbacks(nullptr, nullptr,
                                  profile == GlProfile::es3
                                      ? egl_reset_attributes<GlProfile::es3>
                                      : egl_reset_attributes<GlProfile::core33>,
                                  nullptr);
}

/// GLX gives an address for any name, so only the list of extensions tells which one works.
GlFunction find_get_reset_status() {
    for (const auto& [extension, name] :
         {std::pair{"GL_ARB_robustness", "glGetGraphicsResetStatusARB"},
          std::pair{"GL_EXT_robustness", "glGetGraphicsResetStatusEXT"},
          std::pair{"GL_KHR_robustness", "glGetGraphicsResetStatusKHR"}})
        if (SDL_GL_ExtensionSupported(extension)) return SDL_GL_GetProcAddress(name);
    return nullptr;
}

/// Colours are sRGB already. A driver may give an sRGB framebuffer unasked, and OpenGL ES then
/// encodes them a second time. False if that cannot be stopped.
bool stop_srgb_encoding(GlProfile profile) {
    if (profile == GlProfile::core33 || SDL_GL_ExtensionSupported("GL_EXT_sRGB_write_control")) {
        reinterpret_cast<decltype(&glDisable)>(SDL_GL_GetProcAddress("glDisable"))(
            GL_FRAMEBUFFER_SRGB);
        return true;
    }
    GLint encoding = GL_LINEAR;
    if (const GlFunction get = SDL_GL_GetProcAddress("glGetFramebufferAttachmentParameteriv"))
        reinterpret_cast<PFNGLGETFRAMEBUFFERATTACHMENTPARAMETERIVPROC>(get)(
            GL_FRAMEBUFFER, GL_BACK, GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING, &encoding);
    return encoding != GL_SRGB || SDL_SetError("the driver insists on an sRGB framebuffer");
}

}  // namespace

void GlContext::ask_for(GlProfile profile) {
    const bool es = profile == GlProfile::es3;
    SDL_GL_ResetAttributes();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, es ? 0 : 3);
    for (const SDL_GLAttr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
        SDL_GL_SetAttribute(channel, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
}

bool GlContext::create(SDL_Window* window, GlProfile profile) {
    context_.reset();
    // A driver that cannot tell of resets refuses a context that asks to hear of them.
    for (const bool hears_of_resets : {true, false}) {
        ask_for(profile);
        if (hears_of_resets) ask_to_hear_of_resets(profile);
        context_.reset(SDL_GL_CreateContext(window));
        if (context_) break;
    }
    if (context_ && !stop_srgb_encoding(profile)) context_.reset();
    get_reset_status_ = context_ ? find_get_reset_status() : nullptr;
    return context_ != nullptr;
}

void GlContext::make_current(SDL_Window* window) const {
    SDL_GL_MakeCurrent(window, context_.get());
}

bool GlContext::was_lost() const {
    return get_reset_status_ != nullptr &&
           reinterpret_cast<PFNGLGETGRAPHICSRESETSTATUSPROC>(get_reset_status_)() != GL_NO_ERROR;
}

}  // namespace loam::sdl
