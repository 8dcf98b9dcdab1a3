#pragma once

#include "core/edit/Transaction.h"
#include "render/plan/Stage.h"
#include "render/plan/View.h"

namespace standee {

enum class Remedy : uint8_t {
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
struct Mend {
    Remedy remedy = Remedy::None;
    NodeId node = 0;
    double amount = 0;
    /// In the world.
    Vec3 step{0};

    explicit operator bool() const { return remedy != Remedy::None; }
};

/// For a button, or as advice: "Show Oak". It has no full stop. The node must exist.
Text labelOf(const Mend& mend, const Scene& scene);
/// Does nothing when the node is gone.
void applyMend(Transaction& transaction, const Mend& mend);

/// What keeps a sprite from being seen edge-on by this view.
Mend mendForEdgeOn(const Stage& stage, Slot slot, const View& view);

} // namespace standee
