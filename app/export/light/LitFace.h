#pragma once

#include "app/export/light/Faces.h"
#include "app/export/light/StillLight.h"

#include <glm/mat2x2.hpp>

namespace standee::baking {

/// What all faces of one lit model have in common.
struct ModelSetting {
    ModelSetting(StillLight& stillLight, Slot slot);

    Placement placement;
    /// Takes a normal into the world, where it must be normalised.
    Mat3 toWorldNormal;
    Vec3 tint;
    double detail;
    /// In the world. A face with a longer edge is halved, so that only its uneven parts need texels.
    double longestEdge;
    LocalLight light;
};

/// Where a face lies in a relit picture of its own.
struct Chart {
    /// In texels from the top left: the face's first corner, and the steps of its s and t.
    Vec2 origin{0};
    glm::dmat2 steps{1};
    glm::ivec2 size{0};
    /// Its texels line up with those of the face's texture, and are to be filtered as they are.
    bool followsTexture = false;
};

/// One face under its light, which can go into its vertex colours or into a chart.
class LitFace {
public:
    LitFace(const ModelSetting& model, const Material& material, const Face& face);

    /// With its light in its vertex colours.
    Face withVertexLight() const;
    /// Whether those need the texture. They do not in thick fog, which no factor could brighten a texel to.
    bool needsTexture() const { return m_needsTexture; }
    /// Of those colours, from at most so many samples along a side.
    Deviation deviation(int mostSamples) const;
    /// In the world.
    double area() const;

    /// None where it would blur the texture much.
    std::optional<Chart> chart() const;
    Image paint(const Chart& chart) const;

private:
    Shade shadeAt(const MeshVertex& vertex) const;
    Vec3 baseColorAt(const MeshVertex& vertex) const;
    Vec4 texelAt(const MeshVertex& vertex) const;
    /// The lengths of the steps of s and t in the world.
    Vec2 lengths() const;

    const ModelSetting& m_model;
    const Material& m_material;
    const Face& m_face;
    LocalLight m_light;
    Tones m_tones;
    std::array<Vec3, 4> m_colors{};
    bool m_needsTexture = true;
};

} // namespace standee::baking
