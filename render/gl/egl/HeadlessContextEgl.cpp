#include "render/gl/HeadlessContext.h"

#include <epoxy/egl.h>

#include <array>

namespace standee {
namespace {

/// Mesa has the surfaceless platform, and other vendors' drivers the device platform.
std::vector<EGLDisplay> displaysWithoutScreen() {
    std::vector<EGLDisplay> displays;
    if (!epoxy_has_egl())
        return displays;
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
        displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device")) {
        std::array<EGLDeviceEXT, 8> devices{};
        EGLint count = 0;
        eglQueryDevicesEXT(devices.size(), devices.data(), &count);
        for (EGLint index = 0; index < count; ++index)
            displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices.at(index), nullptr));
    }
    return displays;
}

} // namespace

bool HeadlessContext::needsWindowSystem() {
    return false;
}

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::create() {
    constexpr std::array<EGLint, 7> core33{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    for (EGLDisplay display : displaysWithoutScreen()) {
        if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE)
            continue;
        EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, core33.data());
        if (context == EGL_NO_CONTEXT)
            continue;
        std::unique_ptr<HeadlessContext> made(new HeadlessContext(display, context));
        if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE)
            return made;
    }
    return Text::tr("OpenGL 3.3 is needed, and no graphics driver here offers it through EGL");
}

HeadlessContext::~HeadlessContext() {
    eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(m_display, m_context);
}

} // namespace standee
