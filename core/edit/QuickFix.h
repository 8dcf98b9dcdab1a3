#pragma once

#include "core/edit/Selection.h"
#include "core/edit/Transaction.h"

#include <set>

namespace standee {

enum class FixKind : uint8_t {
    /// There is nothing obvious to do.
    None,
    Show,
    /// Adds the layer `amount` to the culling mask of `node`, which is a camera.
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
    /// Makes the layer `amount` lit, for the sake of the lamp `node`.
    LightLayer,
};

/// One edit that an explanation or a finding of the audit offers.
struct QuickFix {
    FixKind kind = FixKind::None;
    NodeId node = 0;
    double amount = 0;
    /// How far to move the node, in world space.
    Vec3 step{0};

    explicit operator bool() const { return kind != FixKind::None; }
};

/// For a button, or as advice: "Show Oak". It has no full stop. The node must exist.
Text describeFix(const QuickFix& fix, const SceneTree& scene);
/// With what to call the node.
Text describeFix(const QuickFix& fix, const SceneTree& scene, const Text& name);
/// Does nothing when the node is gone.
void applyFix(Transaction& transaction, const QuickFix& fix);

/// The kinds of finding, by their keys, that the author has marked as intended on this node.
std::set<std::string> intendedFindings(const Node& node);
/// Adds that mark for one kind to each of the nodes that still exists, or removes it.
void setIntended(Transaction& transaction, const NodeIds& ids, std::string_view findingKey, bool intended);

} // namespace standee
