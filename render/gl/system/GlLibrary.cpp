// This file is compiled apart from the rest, which the macros of windows.h would break.

#include "render/gl/GlLibrary.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace standee {

#if defined(_WIN32)

void* findGlFunction(const char* name) {
    static const HMODULE library = LoadLibraryW(L"opengl32.dll");
    const auto exported = [](const char* symbol) { return reinterpret_cast<void*>(GetProcAddress(library, symbol)); };
    // The library exports OpenGL 1.1, and the driver gives the rest.
    if (void* old = exported(name))
        return old;
    const auto fromDriver = reinterpret_cast<void*(WINAPI*)(const char*)>(exported("wglGetProcAddress"));
    return fromDriver ? fromDriver(name) : nullptr;
}

#elif defined(__APPLE__)

void* findGlFunction(const char* name) {
    static void* const library = dlopen("/System/Library/Frameworks/OpenGL.framework/OpenGL", RTLD_LAZY);
    return library ? dlsym(library, name) : nullptr;
}

#else

void* findGlFunction(const char* name) {
    // A context of EGL needs no library of X11, so that one may be absent.
    void* egl = dlopen("libEGL.so.1", RTLD_LAZY | RTLD_NOLOAD);
    const bool isEgl = egl && reinterpret_cast<void* (*)()>(dlsym(egl, "eglGetCurrentContext"))();
    void* library = isEgl ? egl : dlopen("libGL.so.1", RTLD_LAZY);
    void* lookUp = library ? dlsym(library, isEgl ? "eglGetProcAddress" : "glXGetProcAddressARB") : nullptr;
    return lookUp ? reinterpret_cast<void* (*)(const char*)>(lookUp)(name) : nullptr;
}

#endif

} // namespace standee
