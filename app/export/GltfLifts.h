#pragma once

// A reader of glTF knows no drawing order, so sprites and flat models that overlap in one plane are moved apart.

#include "render/plan/Plan.h"

namespace standee::gltf {

struct Lift {
    /// In the world. It does not move the node's children.
    Vec3 shift{0};
    /// It overlaps something in its plane, above or below.
    bool isStacked = false;
};

/// By slot. `views` has the view of each layer id.
std::vector<Lift> liftsByOrder(const Stage& stage, const std::vector<View>& views);

} // namespace standee::gltf
