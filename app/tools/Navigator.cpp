#include "app/tools/Navigator.h"

#include "app/commands/Extents.h"
#include "core/bake/Derived.h"
#include "core/collision/Prism.h"
#include "core/edit/Arrange.h"
#include "core/edit/SceneConventions.h"
#include "render/plan/Plan.h"

namespace standee {
namespace {

/// True for a terrain with tiles, a path with art and the groups that they generate, whose origins may be far from
/// what they show.
bool isShownByDerived(const SceneTree& scene, Slot slot) {
    const Slot first = scene.firstChild(slot);
    return first != noSlot && isDerived(scene, first);
}

} // namespace

NodeId Navigator::cameraLookedThrough() const {
    return m_document.scene().find(m_camera) ? m_camera : 0;
}

View Navigator::cameraView() const {
    return viewOf(m_document.stage(), m_document.scene().slotOf(m_camera));
}

Vec4 Navigator::gameFrame() const {
    constexpr double share = 0.9;
    const Vec2 shape = cameraView().halfSize, room = Vec2(m_size) * share;
    const Vec2 size = shape * std::min(room.x / shape.x, room.y / shape.y);
    return {(Vec2(m_size) - size) / 2., size};
}

View Navigator::view() const {
    if (cameraLookedThrough() == 0)
        return m_viewpoint.view(m_size);
    const View game = cameraView();
    const double halfHeight = game.halfSize.y * m_size.y / gameFrame().w;
    Camera lens = game.camera;
    lens.viewport = Camera{}.viewport;
    lens.sizing = Sizing::Height;
    lens.height = 2 * halfHeight;
    lens.fov = 2 * glm::degrees(std::atan(halfHeight));
    return {lens, m_document.stage().placement(m_document.scene().slotOf(m_camera)), m_size};
}

Viewpoint Navigator::viewpoint() const {
    if (cameraLookedThrough() == 0)
        return m_viewpoint;
    return m_moving && m_document.isInGesture() ? *m_moving
                                                : Viewpoint::of(cameraView(), groundAxis(m_document.scene()));
}

void Navigator::setViewpoint(const Viewpoint& viewpoint) {
    commitCameraMove();
    m_camera = 0;
    m_viewpoint = viewpoint;
    m_flat =
        m_flat && viewpoint.orthographic && viewpoint.rotation == Vec3(isTopDown(m_document.scene()) ? 0 : -90, 0, 0);
    onMoved();
}

void Navigator::move(const std::function<void(Viewpoint&)>& change) {
    Viewpoint moved = viewpoint();
    change(moved);
    if (cameraLookedThrough() == 0) {
        m_viewpoint = moved;
    } else if (!cameraView().camera.isHud()) {
        m_moving = moved;
        m_document.preview([&](Transaction& transaction) { placeCamera(transaction, m_camera, moved); });
    }
    onMoved();
}

void Navigator::commitCameraMove() {
    if (std::exchange(m_moving, std::nullopt))
        m_document.commitGesture(Tr::tr("Move camera"));
}

void Navigator::lookThrough(NodeId camera) {
    commitCameraMove();
    m_camera = camera;
    onMoved();
}

void Navigator::moveCameraHere(NodeId camera) {
    const Viewpoint here = viewpoint();
    m_document.edit(Tr::tr("Move camera to view"),
                    [&](Transaction& transaction) { placeCamera(transaction, camera, here); });
}

void Navigator::placeCamera(Transaction& transaction, NodeId camera, const Viewpoint& viewpoint) const {
    const Scene& scene = transaction.scene();
    const Camera lens = *scene.node(camera).as<Camera>();
    if (!lens.isOrthographic()) {
        placeAt(transaction, camera, viewpoint.eye(), viewpoint.turn());
        return;
    }
    // Distance does not affect an orthographic camera, so it is kept and the zoom changes the camera's size.
    const View before(lens, placementOf(scene, scene.slotOf(camera)), scene.header().resolution);
    const double depth = before.depthOf(viewpoint.target);
    placeAt(transaction, camera, viewpoint.target + viewpoint.turn()[2] * (depth > 1 ? depth : viewpoint.distance),
            viewpoint.turn());
    const double zoom = viewpoint.height() / (2 * before.halfSize.y);
    transaction.update(camera, [zoom](Node& node) {
        auto& edited = node.edit<Camera>();
        double& size = edited.sizing == Sizing::Height ? edited.height : edited.unitsPerPixel;
        size = std::abs(zoom - 1) < 1e-9 ? size : std::max(roundOffNoise(size * zoom), 1e-6);
    });
}

void Navigator::setFlat(bool flat) {
    if (flat == m_flat)
        return;
    Viewpoint next = m_viewpoint;
    if (flat)
        m_beforeFlat = m_viewpoint;
    next.orthographic = flat || m_beforeFlat.orthographic;
    next.rotation = flat ? Vec3(isTopDown(m_document.scene()) ? 0 : -90, 0, 0) : m_beforeFlat.rotation;
    m_flat = flat;
    setViewpoint(next);
}

void Navigator::restore(const Viewpoint& viewpoint, bool flat) {
    m_beforeFlat = {};
    m_flat = flat;
    setViewpoint(viewpoint);
}

void Navigator::resetToGameCamera() {
    const SceneTree& scene = m_document.scene();
    const Slot camera = worldCamera(scene);
    if (camera == noSlot) {
        restore({}, false);
        frame({});
        return;
    }
    Viewpoint viewpoint = Viewpoint::of(viewOf(m_document.stage(), camera), groundAxis(scene));
    const bool topDown = isTopDown(scene);
    viewpoint.distance *= topDown ? 1.7 : 1.4;
    viewpoint.rotation.z = 0;
    if (!topDown && viewpoint.rotation.x < 0)
        viewpoint.orbit({0, -8});
    restore(viewpoint, topDown);
}

void Navigator::frame(const NodeIds& ids) {
    const SceneTree& scene = m_document.scene();
    const View seen = view();
    const Stage& stage = m_document.stage();
    Bounds bounds;
    for (const NodeId id : ids.empty() ? NodeIds{m_document.openInstance()} : ids) {
        for (const Slot slot : scene.subtree(scene.slotOf(id))) {
            if (slot == rootSlot || hudCameraAbove(scene, slot) != noSlot)
                continue;
            const std::vector<Vec3> corners = cornersOf(stage, slot, seen);
            for (const Vec3& corner : corners)
                bounds.add(corner);
            if (const auto* shape = scene[slot].as<CollisionShape>(); shape && !ids.empty())
                for (const Vec2& point : ringOf(*shape))
                    for (const double height : {0., shape->size.y})
                        bounds.add(stage.placement(slot).toWorld({point.x, height, point.y}));
            if (const auto* lamp = scene[slot].as<Lamp>(); lamp && scene[slot].id == id)
                bounds.add(Bounds{stage[slot].origin - lamp->range, stage[slot].origin + lamp->range});
            if (const auto* path = scene[slot].as<Path>(); path && !path->points.empty() && path->asset.empty())
                for (const Vec3& point : path->points)
                    bounds.add(stage.placement(slot).toWorld(point));
            else if (corners.empty() && !ids.empty() && !isShownByDerived(scene, slot))
                bounds.add(stage[slot].origin);
        }
    }
    Viewpoint framed = m_viewpoint;
    framed.frame(bounds, m_size);
    setViewpoint(framed);
}

} // namespace standee
