#pragma once

#include "render/plan/Plan.h"

#include "render/gl/Grid.h"

namespace standee {

struct RenderStats {
    /// Sprites and models.
    size_t drawn = 0;
    size_t drawCalls = 0;
    /// Pictures and models that were not yet on the GPU.
    size_t uploads = 0;
    /// Sprites whose data was sent to the GPU. On the path for a graphics card, those are only the ones that changed.
    size_t spritesSent = 0;
    /// Casters that were drawn into shadow maps.
    size_t shadowsDrawn = 0;
};

/// On a graphics card, sprites stay on the GPU. On a software rasteriser, where filling pixels is the cost, each frame
/// trims them to what can be seen. Automatic follows the environment variable STANDEE_SPRITE_PATH, `gpu` or `software`,
/// and else the driver.
enum class SpritePath : uint8_t { Automatic, Gpu, Software };

/// Drawing that is not the renderer's, at a place among a plan's draws.
struct Interlude {
    size_t afterDraws = 0;
    Pass pass = Pass::Sorted;
    /// It finds the viewport, the scissor box, the blending and the pass's depth state set, and must leave all state
    /// so.
    std::function<void()> draw;
};

/// Draws plans into the bound framebuffer, which needs a depth buffer. It sets all of the state that it relies on, and
/// does not put it back. The context in which it was created must be current for every call and for its destruction.
class Renderer {
public:
    /// Fails where the context is older than OpenGL 3.3.
    static Result<std::unique_ptr<Renderer>> create(SpritePath path = SpritePath::Automatic);
    ~Renderer();

    /// Every camera, over opaque black.
    RenderStats draw(const Stage& stage, const FramePlan& frame);
    /// Fills the frame with opaque black, for cameras that are then drawn one by one.
    static void clearFrame(glm::ivec2 size);
    /// One camera, over what is there.
    RenderStats draw(const Stage& stage, const Plan& plan, const std::optional<Grid>& grid = {});
    /// The same, with interludes that are in order.
    RenderStats drawWith(const Stage& stage, const Plan& plan, std::span<const Interlude> interludes);

    /// The driver's name and version, for the log.
    static std::string driver();

private:
    struct Parts;
    explicit Renderer(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace standee
