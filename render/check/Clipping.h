#pragma once

#include "render/check/Flaw.h"

namespace standee {

/// Finds the billboards that cut into something solid. One that only stands behind it is not clipped.
class Clipping {
public:
    explicit Clipping(const Stage& stage) : m_stage(stage) {}

    /// The stage is framed for the shot.
    void look(const SweepFrame& frame);
    void report(Occurrences& occurrences) const;

private:
    using Triangle = std::array<Vec3, 3>;

    /// A face of the solid, and how far along its normal the billboard must go to be clear of it.
    struct Separation {
        Vec3 normal;
        double distance;
    };
    struct Case {
        Occurrence worst;
        std::vector<Separation> separations;
        /// It would cut in even if it did not lean.
        bool cutsUpright = false;
    };
    /// What one solid takes of one billboard in one shot.
    struct HiddenPart {
        size_t points = 0;
        /// A point and the normal of each face that hides some of it.
        std::vector<std::pair<Vec3, Vec3>> faces;
    };

    void lookAt(const SweepFrame& frame, VisibilityBuffer::DrawIndex drawIndex);
    void record(const SweepFrame& frame, Slot billboard, Draw solid, const HiddenPart& loss);
    bool mayTouch(Slot billboard, Slot solid, const Plan& plan) const;
    bool isInside(const Vec3& point, Slot solid) const;
    /// Whether the solid's surface passes through texels of the billboard, which has the depth of this plane.
    bool cuts(const Plan& plan, Slot billboard, const Vec3& normal, Draw solid);
    const std::vector<Triangle>& trianglesNear(const Plan& plan, Slot billboard, Draw solid);
    QuickFix fixFor(const Case& found) const;

    const Stage& m_stage;
    std::map<SlotPair, Case> m_cases;
    /// Of each model, those within a billboard's reach. They hold for the sweep unless one of the two rides a camera.
    std::map<SlotPair, std::vector<Triangle>> m_near;
};

} // namespace standee
