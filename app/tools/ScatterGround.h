#pragma once

#include "app/tools/Canvas.h"
#include "core/edit/Copies.h"

namespace standee {

/// Where one stroke of the scatter brush may plant. The ground is terrain, what is on the ground layer, and the wide,
/// low model that the stroke began on. Every other model or fixed sprite keeps its footprint free.
class ScatterGround {
public:
    struct Options {
        /// How far a copy stays from a footprint, in world units.
        double margin = 0;
        /// Only cells that show the same tile as the one where the stroke began.
        bool keepsToTile = false;
    };

    /// `canvas` must outlive it. Copies of `contents` have no footprint.
    ScatterGround(const Canvas& canvas, const Vec2& startPixel, const std::vector<Subtree>& contents, Options options);

    /// The ground under a pixel, seen through all that stands on it.
    std::optional<Vec3> centreAt(const Vec2& pixel) const;
    /// Where a copy stands that is let go at `point`. None where it may not.
    std::optional<Vec3> plantingPoint(const Vec3& point) const;

private:
    /// A box or a quad, seen from above.
    struct Footprint {
        Vec2 centre;
        std::array<Vec2, 3> halfEdges;
        /// The height of its highest corner.
        double top;

        bool covers(const Vec2& point, double margin) const;
    };

    bool isGround(Slot slot) const;
    std::optional<Footprint> footprintOf(Slot slot) const;

    const Canvas& m_canvas;
    Options m_options;
    int m_upAxis;
    std::optional<LayerId> m_groundLayer;
    /// The model or floor that the stroke began on, if it is wide and low enough to be ground.
    NodeId m_startSurface = 0;
    /// Empty unless the stroke began on a terrain.
    Tile m_startTile;
    std::vector<Footprint> m_footprints;
};

} // namespace standee
