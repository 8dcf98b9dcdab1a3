#pragma once

#include "core/scene/Node.h"

namespace standee {

/// A parallelogram. Its axes must not be parallel.
struct SpriteSpan {
    Vec3 bottomLeft{0};
    Vec3 across{1, 0, 0};
    Vec3 upward{0, 1, 0};
};

/// Appends `sprite`, which is a fixed one, stretched over the span. One node cannot shear, so where the axes are not
/// at right angles the sprite goes under a group with the id `groupId`. Returns the index of the outer node.
size_t appendSprite(std::vector<Node>& nodes, Node sprite, const SpriteSpan& span, NodeId groupId);

} // namespace standee
