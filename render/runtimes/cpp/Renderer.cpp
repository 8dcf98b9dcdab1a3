#include "render/gl/Renderer.h"

#include "render/runtimes/cpp/BorrowedContext.h"
#include "render/runtimes/cpp/World.h"

#include <epoxy/gl.h>

namespace standee::runtime {

struct Renderer::Parts {
    std::shared_ptr<World> world;
    std::unique_ptr<standee::Renderer> renderer;
};

Renderer::Renderer(const Scene& scene) {
    setScene(scene);
}

Renderer::~Renderer() = default;

void Renderer::setScene(const Scene& scene) {
    if (m_parts && m_parts->world->assets.sharedAssets() == scene.m_world->assets.sharedAssets()) {
        m_parts->world = scene.m_world;
        return;
    }
    // An older context lacks some of the state that is borrowed, and is refused below.
    std::optional<BorrowedContext> borrowed;
    if (epoxy_is_desktop_gl() && epoxy_gl_version() >= 33)
        borrowed.emplace();
    auto renderer = standee::Renderer::create();
    if (!renderer)
        fail(renderer.error());
    m_parts = std::make_unique<Parts>(Parts{scene.m_world, std::move(*renderer)});
}

void Renderer::draw(const Frame& frame) {
    const FramePlan planned = m_parts->world->plan(frame, false);
    const Stage& stage = m_parts->world->stage();
    const BorrowedContext borrowed;
    if (!frame.camera)
        m_parts->renderer->draw(stage, planned);
    else if (!planned.cameras.empty())
        m_parts->renderer->draw(stage, planned.cameras.front());
}

} // namespace standee::runtime
