#include "app/tools/Duplicating.h"

#include "app/commands/Extents.h"
#include "core/edit/Arrange.h"
#include "core/edit/Copies.h"
#include "core/edit/SceneConventions.h"

namespace standee {
namespace {

/// The width of the nodes along the world axis nearest to the view's right, but no more than a fifth of the view's.
Vec3 stepBeside(const Canvas& canvas, const NodeIds& ids) {
    constexpr size_t maxMeasured = 1000;
    const View& view = canvas.view();
    const int axis = std::abs(view.right.x) >= std::abs(view.right.z) ? 0 : 2;
    Bounds box;
    for (size_t index = 0; index < std::min(ids.size(), maxMeasured); ++index)
        for (const Slot slot : canvas.scene().subtree(canvas.scene().slotOf(ids[index])))
            for (const Vec3& corner : cornersOf(canvas.stage(), slot, view))
                box.add(corner);
    const Vec3 centre = centreOf(canvas.scene(), ids);
    const double most = std::abs(canvas.pixelSizeAt(centre)) * view.viewport.z / 5;
    const double width = box.empty() ? most / 4 : std::clamp(box.max[axis] - box.min[axis], most / 10, most);
    const double grid = canvas.settings().gridStep;
    const double length = canvas.settings().snap ? std::max(snapped(width, grid), grid) : canvas.rounded(width, centre);
    return Mat3(1)[axis] * std::copysign(length, view.right[axis]);
}

} // namespace

void duplicateBeside(const Canvas& canvas) {
    constexpr size_t maxGrounded = 100;
    constexpr double hudStep = 16;
    Document& document = canvas.document();
    const SceneTree& scene = canvas.scene();
    const NodeIds originals = document.topmostSelected();
    const Vec3 beside = stepBeside(canvas, originals);
    const std::vector<Ground> terrains =
        originals.size() <= maxGrounded ? canvas.grounds(document.selection()) : std::vector<Ground>();
    std::vector<Vec3> steps;
    for (const NodeId id : originals) {
        Vec3& step = steps.emplace_back(beside);
        if (scene.node(id).as<Camera>())
            step = Vec3(0);
        else if (!canvas.showsHud() && hudCameraAbove(scene, scene.slotOf(id)) != noSlot)
            step = {hudStep, 0, 0};
        else
            for (const Ground& terrain : terrains) {
                const Vec3 origin = originOf(scene, id);
                const std::optional<Vec3> from = topPointOf(terrain, origin), to = topPointOf(terrain, origin + beside);
                if (from && to)
                    step = roundOffNoise(*to - *from);
            }
    }
    document.add(Tr::tr("Duplicate"), [&](Transaction& transaction) {
        NodeIds copies = duplicate(transaction, originals);
        for (size_t index = 0; index < copies.size(); ++index)
            moveBy(transaction, {copies[index]}, steps[index]);
        return copies;
    });
}

} // namespace standee
