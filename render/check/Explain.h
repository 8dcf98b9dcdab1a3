#pragma once

#include "core/edit/QuickFix.h"
#include "render/check/ExplainLight.h"

namespace standee {

struct ExplainedHit {
    NodeId node = 0;
    NodeId camera = 0;
    /// The one rule that puts it in front of the next hit.
    Text reason;
    Origin origin;
    /// None in a scene that uses no light.
    std::optional<ExplainedLight> light;
};

/// What is drawn at a pixel, counted from the frame's top left, front to back. What a later camera has cleared away is
/// left out.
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

/// Whether each of the request's cameras sees the node, in drawing order, and why not. A terrain or a path is seen
/// where some of what it generates is. It frames the stage.
std::vector<Verdict> explainNode(Stage& stage, const FrameRequest& request, Slot slot);

} // namespace standee
