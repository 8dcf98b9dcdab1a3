#pragma once

#include "core/base/Result.h"

#include <memory>

namespace standee {

/// An OpenGL 3.3 core context with no window. It is current on the calling thread while it lives. It comes from EGL
/// where that exists, and else from the host, which then defines these functions.
class HeadlessContext {
public:
    /// Whether the host must connect to the window system first. With EGL no display is needed.
    static bool needsWindowSystem();
    static Result<std::unique_ptr<HeadlessContext>> create();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

private:
    HeadlessContext(void* display, void* context) : m_display(display), m_context(context) {}

    /// Or the host's surface.
    void* m_display;
    void* m_context;
};

} // namespace standee
