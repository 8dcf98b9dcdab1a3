#pragma once

#include "render/gl/GlObjects.h"
#include "render/plan/Shadows.h"

namespace standee {

/// What a shader has to work out for each pixel. Each includes those before it.
enum class LightDetail : uint8_t { None, LampsAndFog, Shadows };

/// A shadow map, and the layer of the maps' texture that holds it.
struct DrawnMap {
    ShadowMap map;
    int layer = 0;
};

/// One view's light, as a uniform block that every lit shader reads. Its positions count from the eye.
class LightBlock {
public:
    /// Links a program whose fragment shader may call `litColor` where LIT is defined. See the .cpp for its arguments.
    static Result<GlObject> link(const char* vertex, const std::string& fragment, std::string defines,
                                 LightDetail detail);

    /// `lighting` and `view` must outlive the view's drawing.
    void begin(const Lighting& lighting, const View& view, std::vector<DrawnMap> maps);
    /// Uploads it if this view has not yet. A view with nothing lit never does.
    void bind();

    LightDetail detail() const { return m_maps.empty() ? LightDetail::LampsAndFog : LightDetail::Shadows; }

private:
    const Lighting* m_lighting = nullptr;
    const View* m_view = nullptr;
    std::vector<DrawnMap> m_maps;
    bool m_isBound = false;
    GlObject m_buffer{GlKind::Buffer};
};

} // namespace standee
