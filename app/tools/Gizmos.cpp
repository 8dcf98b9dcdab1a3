#include "app/tools/Gizmos.h"

#include "app/commands/SpriteEdits.h"
#include "core/edit/Arrange.h"

#include <glm/trigonometric.hpp>

namespace standee {
namespace {

constexpr double armPixels = 78;

/// A gizmo's position and axes, and the nodes that it moves.
struct GizmoFrame {
    const Canvas* canvas;
    std::shared_ptr<const Canvas::Movable> moved;
    View view;
    Vec3 centre;
    Mat3 axes;
    /// The length of an arm, in world units.
    double arm;
    Vec3 toEye;

    Vec2 pixel(const Vec3& arms) const { return view.project(centre + arms * arm); }
    /// 0 for an axis that lies across the view, and 1 for one that points at the eye.
    double facing(int axis) const { return std::abs(glm::dot(axes[axis], toEye)); }
    bool showsArm(int axis) const { return facing(axis) < 0.985; }
    QPainterPath armLine(int axis) const {
        return pathThrough({toQt(pixel(axes[axis] * 0.16)), toQt(pixel(axes[axis]))});
    }
};

std::optional<GizmoFrame> gizmoFrameOf(const Canvas& canvas, bool local) {
    const auto moved = canvas.movable();
    const auto& [ids, centre] = *moved;
    if (ids.empty() || !canvas.view().maySee(centre, armPixels * canvas.pixelSizeAt(centre)) || !canvas.pixelOf(centre))
        return std::nullopt;
    const View& view = canvas.view();
    const Mat3 axes = local ? canvas.stage().placement(canvas.scene().slotOf(ids.back())).pose.rotation : Mat3(1);
    const Vec3 toEye = view.camera.isOrthographic() ? view.back : glm::normalize(view.eye - centre);
    return GizmoFrame{&canvas, moved, view, centre, axes, armPixels * canvas.pixelSizeAt(centre), toEye};
}

QString axisName(int axis) {
    return QChar('X' + axis);
}

/// Along a world axis the position snaps to the grid. Along a local axis the distance snaps to whole steps.
Vec3 stepAlong(const GizmoFrame& gizmo, int axis, double distance, const Pointer& pointer) {
    const double from = gizmo.axes == Mat3(1) ? gizmo.centre[axis] : 0;
    const double to = gizmo.canvas->snaps(pointer) ? snapped(from + distance, gizmo.canvas->settings().gridStep)
                                                   : gizmo.canvas->rounded(from + distance, gizmo.centre);
    return gizmo.axes[axis] * (to - from);
}

Handle moveArrow(const GizmoFrame& gizmo, int axis) {
    const Vec2 tip = gizmo.pixel(gizmo.axes[axis]), along = glm::normalize(tip - gizmo.pixel(Vec3(0))),
               aside(-along.y, along.x);
    return {gizmo.armLine(axis),
            pathThrough({toQt(tip + along * 13.), toQt(tip + aside * 5.5), toQt(tip - aside * 5.5)}, true),
            toQt(overlay_color::axes.at(axis)), Tr::tr("Drag to move along %1. Ctrl snaps.").arg(axisName(axis)),
            [gizmo, axis](const Pointer& start) {
                const double from = distanceAlong(gizmo.view, start.pixel, gizmo.centre, gizmo.axes[axis]).value_or(0);
                return editingDrag(
                    gizmo.canvas->document(), Tr::tr("Move"), [=](Transaction& transaction, const Pointer& pointer) {
                        if (const auto to = distanceAlong(gizmo.view, pointer.pixel, gizmo.centre, gizmo.axes[axis]))
                            moveBy(transaction, gizmo.moved->ids, stepAlong(gizmo, axis, *to - from, pointer));
                    });
            }};
}

QPainterPath planeKnob(const GizmoFrame& gizmo, int normal) {
    const Vec3 u = gizmo.axes[(normal + 1) % 3], v = gizmo.axes[(normal + 2) % 3];
    const auto corner = [&](double a, double b) { return toQt(gizmo.pixel(u * a + v * b)); };
    return pathThrough({corner(0.25, 0.25), corner(0.48, 0.25), corner(0.48, 0.48), corner(0.25, 0.48)}, true);
}

QColor planeColor(int normal) {
    QColor color = toQt(overlay_color::axes.at(normal));
    color.setAlpha(110);
    return color;
}

Handle movePlane(const GizmoFrame& gizmo, int normal) {
    const int u = (normal + 1) % 3, v = (normal + 2) % 3;
    return {{},
            planeKnob(gizmo, normal),
            planeColor(normal),
            Tr::tr("Drag to move along %1 and %2. Ctrl snaps.").arg(axisName(std::min(u, v)), axisName(std::max(u, v))),
            [=](const Pointer& start) {
                const Vec3 from =
                    pointOnPlane(gizmo.view, start.pixel, gizmo.centre, gizmo.axes[normal]).value_or(gizmo.centre);
                return editingDrag(
                    gizmo.canvas->document(), Tr::tr("Move"), [=](Transaction& transaction, const Pointer& pointer) {
                        if (const auto to = pointOnPlane(gizmo.view, pointer.pixel, gizmo.centre, gizmo.axes[normal]))
                            moveBy(transaction, gizmo.moved->ids,
                                   stepAlong(gizmo, u, glm::dot(*to - from, gizmo.axes[u]), pointer) +
                                       stepAlong(gizmo, v, glm::dot(*to - from, gizmo.axes[v]), pointer));
                    });
            }};
}

/// `turn` is given the angle, counter-clockwise about the axis, through which the mouse has gone round the centre.
Handle ring(const GizmoFrame& gizmo, const Mat3& plane, double radius, const QColor& color, const QString& hint,
            const std::function<void(Transaction&, double)>& turn) {
    constexpr int pieces = 72;
    QPainterPath near;
    bool drawing = false;
    for (int piece = 0; piece <= pieces; ++piece) {
        const Vec3 spoke = plane * Vec3(cosSin(piece * 360. / pieces), 0);
        const bool isNear = glm::dot(spoke, gizmo.toEye) > -0.2;
        if (isNear && drawing)
            near.lineTo(toQt(gizmo.pixel(spoke * radius)));
        else if (isNear)
            near.moveTo(toQt(gizmo.pixel(spoke * radius)));
        drawing = isNear;
    }
    return {near, {}, color, hint, [=](const Pointer& start) {
                const auto bearing = [=](const Vec2& pixel) {
                    // The mouse cannot circle a ring that is seen edge-on, so the angle follows the distance dragged
                    // along it.
                    if (std::abs(glm::dot(plane[2], gizmo.toEye)) < 0.15) {
                        const Vec2 push = gizmo.pixel(glm::cross(plane[2], gizmo.toEye)) - gizmo.pixel(Vec3(0));
                        return glm::degrees(glm::dot(pixel, push) / glm::dot(push, push));
                    }
                    const Ray ray = gizmo.view.rayThrough(pixel);
                    const Vec3 spoke =
                        (ray.at(ray.depthOfPlane(gizmo.centre, plane[2]).value_or(0)) - gizmo.centre) * plane;
                    return glm::degrees(std::atan2(spoke.y, spoke.x));
                };
                const auto angle = std::make_shared<Vec2>(0, 0);
                Drag drag = editingDrag(
                    gizmo.canvas->document(), Tr::tr("Rotate"), [=](Transaction& transaction, const Pointer& pointer) {
                        angle->x += std::remainder(bearing(pointer.pixel) - bearing(start.pixel) - angle->x, 360);
                        angle->y =
                            snapped(angle->x, gizmo.canvas->snaps(pointer) ? gizmo.canvas->settings().angleStep : 0.1);
                        turn(transaction, angle->y);
                    });
                drag.paint = [=](QPainter& painter) {
                    paintLabel(painter, toQt(gizmo.pixel(Vec3(0)) + Vec2(0, 12)), toQt(formatNumber(angle->y)) + u'°');
                };
                return drag;
            }};
}

/// A tiled sprite grows by tiles instead, so that its texels keep their size.
void scaleNodes(Transaction& transaction, const GizmoFrame& gizmo, const Vec3& factors) {
    const Scene& scene = transaction.scene();
    const AssetLibrary& assets = gizmo.canvas->document().assets();
    for (const NodeId id : gizmo.moved->ids) {
        const Node before = scene.node(id);
        scaleBy(transaction, {id}, gizmo.centre, gizmo.axes, factors);
        const auto* sprite = before.as<Sprite>();
        if (!sprite || sprite->repeat == Vec2(1) || before.scale.x * before.scale.y == 0)
            continue;
        transaction.update(id, [&](Node& node) {
            const Vec3 growth = std::exchange(node.scale, before.scale) / Vec3(Vec2(before.scale), 1);
            resizeSprite(node.edit<Sprite>(),
                         Vec2(roundOffNoise(glm::abs(growth) * Vec3(restingShape(*sprite, assets).size, 0))), assets);
        });
    }
}

/// `which` is 1 for each axis that is scaled.
Handle scaleHandle(const GizmoFrame& gizmo, Handle handle, const Vec3& which) {
    handle.grab = [=](const Pointer& start) {
        const Vec2 outward = which == Vec3(1) ? Vec2(armPixels, -armPixels) / 1.5 : start.pixel - gizmo.pixel(Vec3(0));
        return editingDrag(
            gizmo.canvas->document(), Tr::tr("Scale"), [=](Transaction& transaction, const Pointer& pointer) {
                const double step = gizmo.canvas->snaps(pointer) ? 0.25 : 0.01;
                const double factor =
                    1 + glm::dot(pointer.pixel - start.pixel, outward) / std::max(glm::dot(outward, outward), 1.);
                scaleNodes(transaction, gizmo, glm::mix(Vec3(1), Vec3(std::max(snapped(factor, step), step)), which));
            });
    };
    return handle;
}

} // namespace

Handles moveGizmo(const Canvas& canvas) {
    Handles handles;
    const auto gizmo = gizmoFrameOf(canvas, canvas.settings().localAxes);
    if (!gizmo)
        return handles;
    for (int axis = 0; axis < 3; ++axis) {
        if (gizmo->showsArm(axis))
            handles.push_back(moveArrow(*gizmo, axis));
        if (gizmo->facing(axis) > 0.2)
            handles.push_back(movePlane(*gizmo, axis));
    }
    return handles;
}

Handles rotateGizmo(const Canvas& canvas) {
    const auto gizmo = gizmoFrameOf(canvas, canvas.settings().localAxes);
    if (!gizmo)
        return {};
    Handles handles;
    for (int axis = 0; axis < 3; ++axis) {
        const Mat3 plane(gizmo->axes[(axis + 1) % 3], gizmo->axes[(axis + 2) % 3], gizmo->axes[axis]);
        handles.push_back(ring(*gizmo, plane, 0.9, toQt(overlay_color::axes.at(axis)),
                               Tr::tr("Drag to turn about %1. Ctrl snaps.").arg(axisName(axis)),
                               [at = *gizmo, plane](Transaction& transaction, double degrees) {
                                   rotateBy(transaction, at.moved->ids, at.centre, rotationAbout(plane[2], degrees));
                               }));
    }
    const auto isBillboard = [&canvas](NodeId id) {
        const auto* sprite = canvas.scene().node(id).as<Sprite>();
        return sprite && sprite->isBillboard();
    };
    if (std::ranges::all_of(gizmo->moved->ids, isBillboard)) {
        const Vec3 right = glm::normalize(glm::cross(gizmo->view.up, gizmo->toEye));
        handles.push_back(ring(*gizmo, {right, glm::cross(gizmo->toEye, right), gizmo->toEye}, 1.15,
                               overlay_color::plain, Tr::tr("Drag to roll the billboard in its own plane. Ctrl snaps."),
                               [ids = gizmo->moved->ids](Transaction& transaction, double degrees) {
                                   for (const NodeId id : ids)
                                       transaction.update(id, [degrees](Node& node) {
                                           double& roll = node.edit<Sprite>().roll;
                                           roll = roundOffNoise(roll + degrees);
                                       });
                               }));
    }
    return handles;
}

Handles scaleGizmo(const Canvas& canvas) {
    const auto gizmo = gizmoFrameOf(canvas, canvas.settings().localAxes || canvas.document().selection().size() == 1);
    if (!gizmo)
        return {};
    Handles handles{scaleHandle(*gizmo,
                                {{},
                                 squareKnob(gizmo->pixel(Vec3(0)), 7),
                                 overlay_color::plain,
                                 Tr::tr("Drag right or up to scale evenly. Ctrl snaps.")},
                                Vec3(1))};
    for (int axis = 0; axis < 3; ++axis) {
        if (gizmo->showsArm(axis))
            handles.push_back(scaleHandle(*gizmo,
                                          {gizmo->armLine(axis), squareKnob(gizmo->pixel(gizmo->axes[axis]), 5),
                                           toQt(overlay_color::axes.at(axis)),
                                           Tr::tr("Drag to scale along %1. Ctrl snaps.").arg(axisName(axis))},
                                          Mat3(1)[axis]));
        if (gizmo->facing(axis) > 0.2)
            handles.push_back(scaleHandle(
                *gizmo,
                {{}, planeKnob(*gizmo, axis), planeColor(axis), Tr::tr("Drag to scale in this plane. Ctrl snaps.")},
                1. - Mat3(1)[axis]));
    }
    return handles;
}

} // namespace standee
