#pragma once

#include "core/base/Result.h"

#include <memory>

namespace standee {

/// An OpenGL 3.3 core context that needs no display. It is current on the calling thread while it lives.
class HeadlessContext {
public:
    static Result<std::unique_ptr<HeadlessContext>> create();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

private:
    HeadlessContext(void* display, void* context) : m_display(display), m_context(context) {}

    void* m_display;
    void* m_context;
};

} // namespace standee
