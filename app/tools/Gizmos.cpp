#include "app/tools/Gizmos.h"

#include "app/document/Sprites.h"
#include "core/edit/Arrange.h"

#include <glm/trigonometric.hpp>

namespace standee {
namespace {

constexpr double armPixels = 78;

/// Where a gizmo stands, and what it moves.
struct Mount {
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

std::optional<Mount> mountOf(const Canvas& canvas, bool local) {
    const auto moved = canvas.movable();
    const auto& [ids, centre] = *moved;
    if (ids.empty() || !canvas.view().maySee(centre, armPixels * canvas.pixelSizeAt(centre)) || !canvas.pixelOf(centre))
        return std::nullopt;
    const View& view = canvas.view();
    const Mat3 axes = local ? canvas.stage().placement(canvas.scene().slotOf(ids.back())).pose.rotation : Mat3(1);
    const Vec3 toEye = view.camera.isOrthographic() ? view.back : glm::normalize(view.eye - centre);
    return Mount{&canvas, moved, view, centre, axes, armPixels * canvas.pixelSizeAt(centre), toEye};
}

QString axisName(int axis) {
    return QChar('X' + axis);
}

/// A world axis snaps to the grid's own lines, and a turned one to whole steps from where it was.
Vec3 stepAlong(const Mount& mount, int axis, double distance, const Pointer& pointer) {
    const double from = mount.axes == Mat3(1) ? mount.centre[axis] : 0;
    const double to = mount.canvas->snaps(pointer) ? snapped(from + distance, mount.canvas->settings().gridStep)
                                                   : mount.canvas->rounded(from + distance, mount.centre);
    return mount.axes[axis] * (to - from);
}

Handle moveArrow(const Mount& mount, int axis) {
    const Vec2 tip = mount.pixel(mount.axes[axis]), along = glm::normalize(tip - mount.pixel(Vec3(0))),
               aside(-along.y, along.x);
    return {mount.armLine(axis),
            pathThrough({toQt(tip + along * 13.), toQt(tip + aside * 5.5), toQt(tip - aside * 5.5)}, true),
            toQt(ink::axes.at(axis)), Tr::tr("Drag to move along %1. Ctrl snaps.").arg(axisName(axis)),
            [mount, axis](const Pointer& start) {
                const double from = distanceAlong(mount.view, start.pixel, mount.centre, mount.axes[axis]).value_or(0);
                return editingDrag(
                    mount.canvas->document(), Tr::tr("Move"), [=](Transaction& transaction, const Pointer& pointer) {
                        if (const auto to = distanceAlong(mount.view, pointer.pixel, mount.centre, mount.axes[axis]))
                            moveBy(transaction, mount.moved->ids, stepAlong(mount, axis, *to - from, pointer));
                    });
            }};
}

QPainterPath planeKnob(const Mount& mount, int normal) {
    const Vec3 u = mount.axes[(normal + 1) % 3], v = mount.axes[(normal + 2) % 3];
    const auto corner = [&](double a, double b) { return toQt(mount.pixel(u * a + v * b)); };
    return pathThrough({corner(0.25, 0.25), corner(0.48, 0.25), corner(0.48, 0.48), corner(0.25, 0.48)}, true);
}

QColor planeColor(int normal) {
    QColor color = toQt(ink::axes.at(normal));
    color.setAlpha(110);
    return color;
}

Handle movePlane(const Mount& mount, int normal) {
    const int u = (normal + 1) % 3, v = (normal + 2) % 3;
    return {{},
            planeKnob(mount, normal),
            planeColor(normal),
            Tr::tr("Drag to move along %1 and %2. Ctrl snaps.").arg(axisName(std::min(u, v)), axisName(std::max(u, v))),
            [=](const Pointer& start) {
                const Vec3 from =
                    pointOnPlane(mount.view, start.pixel, mount.centre, mount.axes[normal]).value_or(mount.centre);
                return editingDrag(
                    mount.canvas->document(), Tr::tr("Move"), [=](Transaction& transaction, const Pointer& pointer) {
                        if (const auto to = pointOnPlane(mount.view, pointer.pixel, mount.centre, mount.axes[normal]))
                            moveBy(transaction, mount.moved->ids,
                                   stepAlong(mount, u, glm::dot(*to - from, mount.axes[u]), pointer) +
                                       stepAlong(mount, v, glm::dot(*to - from, mount.axes[v]), pointer));
                    });
            }};
}

/// `turn` is given the angle, counter-clockwise about the axis, through which the mouse has gone round the centre.
Handle ring(const Mount& mount, const Mat3& plane, double radius, const QColor& color, const QString& hint,
            const std::function<void(Transaction&, double)>& turn) {
    constexpr int pieces = 72;
    QPainterPath near;
    bool drawing = false;
    for (int piece = 0; piece <= pieces; ++piece) {
        const Vec3 spoke = plane * Vec3(cosSin(piece * 360. / pieces), 0);
        const bool isNear = glm::dot(spoke, mount.toEye) > -0.2;
        if (isNear && drawing)
            near.lineTo(toQt(mount.pixel(spoke * radius)));
        else if (isNear)
            near.moveTo(toQt(mount.pixel(spoke * radius)));
        drawing = isNear;
    }
    return {near, {}, color, hint, [=](const Pointer& start) {
                const auto bearing = [=](const Vec2& pixel) {
                    // A ring seen edge-on has no inside to go round, so the mouse pushes its near side along.
                    if (std::abs(glm::dot(plane[2], mount.toEye)) < 0.15) {
                        const Vec2 push = mount.pixel(glm::cross(plane[2], mount.toEye)) - mount.pixel(Vec3(0));
                        return glm::degrees(glm::dot(pixel, push) / glm::dot(push, push));
                    }
                    const Ray ray = mount.view.rayThrough(pixel);
                    const Vec3 spoke =
                        (ray.at(ray.depthOfPlane(mount.centre, plane[2]).value_or(0)) - mount.centre) * plane;
                    return glm::degrees(std::atan2(spoke.y, spoke.x));
                };
                const auto angle = std::make_shared<Vec2>(0, 0);
                Drag drag = editingDrag(
                    mount.canvas->document(), Tr::tr("Rotate"), [=](Transaction& transaction, const Pointer& pointer) {
                        angle->x += std::remainder(bearing(pointer.pixel) - bearing(start.pixel) - angle->x, 360);
                        angle->y =
                            snapped(angle->x, mount.canvas->snaps(pointer) ? mount.canvas->settings().angleStep : 0.1);
                        turn(transaction, angle->y);
                    });
                drag.paint = [=](QPainter& painter) {
                    paintTag(painter, toQt(mount.pixel(Vec3(0)) + Vec2(0, 12)), toQt(formatNumber(angle->y)) + u'°');
                };
                return drag;
            }};
}

/// A tiled sprite grows by tiles instead, so that its texels keep their size.
void scaleNodes(Transaction& transaction, const Mount& mount, const Vec3& factors) {
    const Scene& scene = transaction.scene();
    const AssetLibrary& assets = mount.canvas->document().assets();
    for (const NodeId id : mount.moved->ids) {
        const Node before = scene.node(id);
        scaleBy(transaction, {id}, mount.centre, mount.axes, factors);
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
Handle scaleHandle(const Mount& mount, Handle handle, const Vec3& which) {
    handle.grab = [=](const Pointer& start) {
        const Vec2 outward = which == Vec3(1) ? Vec2(armPixels, -armPixels) / 1.5 : start.pixel - mount.pixel(Vec3(0));
        return editingDrag(
            mount.canvas->document(), Tr::tr("Scale"), [=](Transaction& transaction, const Pointer& pointer) {
                const double step = mount.canvas->snaps(pointer) ? 0.25 : 0.01;
                const double factor =
                    1 + glm::dot(pointer.pixel - start.pixel, outward) / std::max(glm::dot(outward, outward), 1.);
                scaleNodes(transaction, mount, glm::mix(Vec3(1), Vec3(std::max(snapped(factor, step), step)), which));
            });
    };
    return handle;
}

} // namespace

Handles moveGizmo(const Canvas& canvas) {
    Handles handles;
    const auto mount = mountOf(canvas, canvas.settings().localAxes);
    for (int axis = 0; mount && axis < 3; ++axis) {
        if (mount->showsArm(axis))
            handles.push_back(moveArrow(*mount, axis));
        if (mount->facing(axis) > 0.2)
            handles.push_back(movePlane(*mount, axis));
    }
    return handles;
}

Handles rotateGizmo(const Canvas& canvas) {
    const auto mount = mountOf(canvas, canvas.settings().localAxes);
    if (!mount)
        return {};
    Handles handles;
    for (int axis = 0; axis < 3; ++axis) {
        const Mat3 plane(mount->axes[(axis + 1) % 3], mount->axes[(axis + 2) % 3], mount->axes[axis]);
        handles.push_back(ring(*mount, plane, 0.9, toQt(ink::axes.at(axis)),
                               Tr::tr("Drag to turn about %1. Ctrl snaps.").arg(axisName(axis)),
                               [at = *mount, plane](Transaction& transaction, double degrees) {
                                   rotateBy(transaction, at.moved->ids, at.centre, rotationAbout(plane[2], degrees));
                               }));
    }
    const auto isBillboard = [&canvas](NodeId id) {
        const auto* sprite = canvas.scene().node(id).as<Sprite>();
        return sprite && sprite->isBillboard();
    };
    if (std::ranges::all_of(mount->moved->ids, isBillboard)) {
        const Vec3 right = glm::normalize(glm::cross(mount->view.up, mount->toEye));
        handles.push_back(ring(*mount, {right, glm::cross(mount->toEye, right), mount->toEye}, 1.15, ink::plain,
                               Tr::tr("Drag to roll the billboard in its own plane. Ctrl snaps."),
                               [ids = mount->moved->ids](Transaction& transaction, double degrees) {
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
    const auto mount = mountOf(canvas, canvas.settings().localAxes || canvas.document().selection().size() == 1);
    if (!mount)
        return {};
    Handles handles{scaleHandle(
        *mount,
        {{}, squareKnob(mount->pixel(Vec3(0)), 7), ink::plain, Tr::tr("Drag right or up to scale evenly. Ctrl snaps.")},
        Vec3(1))};
    for (int axis = 0; axis < 3; ++axis) {
        if (mount->showsArm(axis))
            handles.push_back(scaleHandle(*mount,
                                          {mount->armLine(axis), squareKnob(mount->pixel(mount->axes[axis]), 5),
                                           toQt(ink::axes.at(axis)),
                                           Tr::tr("Drag to scale along %1. Ctrl snaps.").arg(axisName(axis))},
                                          Mat3(1)[axis]));
        if (mount->facing(axis) > 0.2)
            handles.push_back(scaleHandle(
                *mount,
                {{}, planeKnob(*mount, axis), planeColor(axis), Tr::tr("Drag to scale in this plane. Ctrl snaps.")},
                1. - Mat3(1)[axis]));
    }
    return handles;
}

} // namespace standee
