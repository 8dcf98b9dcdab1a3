#pragma once

#include "render/gl/Renderer.h"

namespace standee {

/// Draws frames into an image of its own. The same context must be current throughout its life.
class Offscreen {
public:
    static Result<std::unique_ptr<Offscreen>> create(SpritePath path = SpritePath::Automatic);
    ~Offscreen();

    /// Returns when the driver has finished. Fails for a size that the driver cannot hold.
    Result<RenderStats> draw(const Stage& stage, const FramePlan& frame);
    /// The last frame drawn.
    Image read() const;

private:
    struct Target;
    explicit Offscreen(std::unique_ptr<Renderer> renderer);

    std::unique_ptr<Renderer> m_renderer;
    std::unique_ptr<Target> m_target;
};

} // namespace standee
