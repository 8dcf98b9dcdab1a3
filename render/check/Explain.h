#pragma once

#include "render/check/Mend.h"
#include "render/plan/Plan.h"

namespace standee {

struct ExplainedHit {
    NodeId node = 0;
    NodeId camera = 0;
    /// The one rule that puts it in front of the next hit.
    Text reason;
};

/// What the frame holds at a point, counted from its top left, front to back. What a camera's clear has wiped is not
/// there.
std::vector<ExplainedHit> explainPixel(const Stage& stage, const FramePlan& frame, const Vec2& pixel);
/// For a point with no hits: what shows there instead.
Text explainBackground(const Stage& stage, const FramePlan& frame, const Vec2& pixel);

enum class Visibility : uint8_t {
    Seen,
    CameraOff,
    Hidden,
    Masked,
    DrawsNothing,
    Transparent,
    BeforeNear,
    PastFar,
    Outside,
    EdgeOn,
    TooSmall,
    Wiped,
    Covered,
};

struct Verdict {
    NodeId camera = 0;
    Visibility visibility = Visibility::Seen;
    Text reason;
    QuickFix fix;
};

/// Whether each of the request's cameras sees the node, in drawing order, and why not. It frames the stage.
std::vector<Verdict> explainNode(Stage& stage, const FrameRequest& request, Slot slot);

} // namespace standee
