#include "render/gl/Renderer.h"

#include "render/gl/Gl.h"
#include "render/runtimes/cpp/BorrowedContext.h"
#include "render/runtimes/cpp/Drawings.h"

namespace standee::runtime {
namespace {

/// Keeps the game's painters from changing a world while it is drawn.
class DrawingLock {
public:
    explicit DrawingLock(World& world) : m_world(world) { m_world.isBeingDrawn = true; }
    DrawingLock(const DrawingLock&) = delete;
    DrawingLock& operator=(const DrawingLock&) = delete;
    ~DrawingLock() { m_world.isBeingDrawn = false; }

private:
    World& m_world;
};

} // namespace

struct Renderer::Parts {
    std::shared_ptr<World> world;
    std::unique_ptr<standee::Renderer> renderer;
};

Renderer::Renderer(const Scene& scene) {
    setScene(scene);
}

Renderer::~Renderer() = default;

void Renderer::setScene(const Scene& scene) {
    if (m_parts)
        m_parts->world->requireIdle();
    if (m_parts && m_parts->world->assets.sharedAssets() == scene.m_world->assets.sharedAssets()) {
        m_parts->world = scene.m_world;
        return;
    }
    // An older context lacks some of the state that is borrowed, and is refused below.
    std::optional<BorrowedContext> borrowed;
    if (loadGl())
        borrowed.emplace();
    auto renderer = standee::Renderer::create();
    if (!renderer)
        fail(renderer.error());
    m_parts = std::make_unique<Parts>(Parts{scene.m_world, std::move(*renderer)});
}

void Renderer::draw(const Frame& frame) {
    World& world = *m_parts->world;
    FramePlan planned = world.plan(frame, false);
    const DrawingLock lock(world);
    const BorrowedContext borrowed;
    if (!frame.camera)
        standee::Renderer::clearFrame(planned.size);
    for (standee::Plan& plan : planned.cameras) {
        const std::vector<Interlude> drawings = takeDrawings(world, plan);
        m_parts->renderer->drawWith(world.stage(), plan, drawings);
    }
}

} // namespace standee::runtime
