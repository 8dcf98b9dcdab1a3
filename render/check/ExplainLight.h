#pragma once

#include "render/check/Origin.h"
#include "render/plan/Lighting.h"
#include "render/plan/Pick.h"

namespace standee {

struct LampShare {
    NodeId node = 0;
    Vec3 light{0};
};

/// Where the light at one point comes from. Each light is red, green and blue, where 1 leaves a colour as it is.
struct ExplainedLight {
    /// When it is false, the rest but `reasons` is unset.
    bool isLit = false;
    /// The sum of the others, raised to `glow`.
    Vec3 total{1};
    Vec3 ambient{0}, sun{0};
    /// What stands between the point and the sun, or 0. A terrain, a path or a text stands for all that it generates.
    NodeId shadedBy = 0;
    /// Those that give it any light, the brightest first.
    std::vector<LampShare> lamps;
    /// Both from 0 to 1.
    double glow = 0, fog = 0;
    /// The same in sentences, without their full stops.
    std::vector<Text> reasons;
};

/// Whether the scene has a lamp, a lit layer, shadows or fog.
bool usesLight(const Stage& stage);
/// Whether light reaches any of what the plan draws.
bool drawsAnythingLit(const Stage& stage, const Plan& plan);

/// `lighting` is that of the plan's view.
ExplainedLight explainLight(const Stage& stage, const Plan& plan, const Lighting& lighting, const Hit& hit);
/// What a visible lamp does for one camera, as a clause.
Text explainLamp(const Stage& stage, const Plan& plan, Slot lamp);

} // namespace standee
