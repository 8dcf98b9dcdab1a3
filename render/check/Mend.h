#pragma once

#include "core/edit/Transaction.h"
#include "render/plan/Stage.h"
#include "render/plan/View.h"

namespace standee {

enum class FixKind : uint8_t {
    /// There is nothing obvious to do.
    None,
    Show,
    /// To the mask of `node`, a camera, the layer `amount`.
    AddLayer,
    MakeOpaque,
    SetNear,
    SetFar,
    ClearDepthOnly,
    FaceUpright,
    FaceScreen,
    SetTilt,
    MakeSortGroup,
    SetOrder,
    MakeCutout,
    MakeBlended,
    UseUprightDepth,
    Move,
    MoveWithUprightDepth,
};

/// One edit that puts something right.
struct QuickFix {
    FixKind kind = FixKind::None;
    NodeId node = 0;
    double amount = 0;
    /// In the world.
    Vec3 step{0};

    explicit operator bool() const { return kind != FixKind::None; }
};

/// For a button, or as advice: "Show Oak". It has no full stop. The node must exist.
Text describeFix(const QuickFix& fix, const Scene& scene);
/// Does nothing when the node is gone.
void applyFix(Transaction& transaction, const QuickFix& fix);

/// What keeps a sprite from being seen edge-on by this view.
QuickFix fixForEdgeOn(const Stage& stage, Slot slot, const View& view);

} // namespace standee
