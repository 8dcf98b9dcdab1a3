#include "app/commands/Extents.h"

#include "render/plan/Quad.h"

namespace standee {

std::vector<Vec3> cornersOf(const Stage& stage, Slot slot, const View& view) {
    const auto listed = [](const auto& corners) { return std::vector<Vec3>(corners.begin(), corners.end()); };
    const Item& item = stage[slot];
    switch (item.drawable.kind()) {
    case DrawKind::Sprite:
        return item.drawable.sprite->isSizedInPixels() ? std::vector<Vec3>()
                                                       : listed(quadOf(stage, item, view, 0).corners());
    case DrawKind::Model:
        return listed(stage.modelBounds(slot).corners());
    case DrawKind::None:
        break;
    }
    return {};
}

double focusDepthOf(const View& view, int groundAxis) {
    const double toOrigin = glm::length(view.eye);
    const double toGround = Ray{view.eye, -view.back}.depthOfPlane(Vec3(0), Mat3(1)[groundAxis]).value_or(0);
    return toGround > 0 && toGround < 5 * toOrigin ? toGround : std::max(toOrigin, 1.);
}

} // namespace standee
