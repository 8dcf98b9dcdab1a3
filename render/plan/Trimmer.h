#pragma once

#include "render/plan/OpaquePixels.h"
#include "render/plan/Plan.h"
#include "render/plan/Quad.h"
#include "render/plan/Silhouette.h"
#include <span>

namespace standee {

/// The part of a sprite's quad that can change the picture.
struct TrimmedSprite {
    Slot slot = rootSlot;
    /// The least u and v, and the greatest.
    glm::vec4 uv{0, 0, 1, 1};
};

/// Spares the rasteriser what could not be seen: sprites that cover no pixel's centre, transparent margins, and what
/// the opaque texels of later sprites hide. It goes from front to back, marking those texels as it passes them.
class Trimmer {
public:
    /// The rasteriser moves a vertex by less than `snap` pixels.
    explicit Trimmer(double snap) : m_snap(snap) {}

    /// `draws` are sprites of one pass. The pieces are in the reverse of their order, and hold until the next call.
    /// `isDepthTested` says that something solid may hide a part of a sprite.
    const std::vector<TrimmedSprite>& trim(const Stage& stage, const Plan& plan, std::span<const Draw> draws,
                                           bool isDepthTested);
    void forgetPictures() { m_silhouettes.clear(); }

private:
    struct Footprint;

    /// The pixels whose centres may lie from one place to another along an axis.
    OpaquePixels::Run pixelsBetween(double from, double to, int axis) const;
    const Silhouette& silhouetteOf(const Picture& picture, const Footprint& footprint, bool mipmaps);
    std::optional<glm::vec4> trimRows(const Footprint& footprint, const Silhouette& silhouette, double fill,
                                      bool mayBeHidden, bool mayHide);
    bool isCovered(OpaquePixels::Run columns, OpaquePixels::Run rows) const;

    double m_snap;
    glm::ivec2 m_size{0};
    OpaquePixels m_coverage;
    std::vector<TrimmedSprite> m_pieces;
    /// By the picture's serial and the level.
    std::unordered_map<uint64_t, Silhouette> m_silhouettes;
};

} // namespace standee
