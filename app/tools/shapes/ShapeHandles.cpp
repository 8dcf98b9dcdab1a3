#include "app/tools/shapes/ShapeHandles.h"

#include "app/commands/AssetShapes.h"
#include "app/tools/SelectAndDrag.h"
#include "app/tools/shapes/ShapeLines.h"
#include "core/edit/Arrange.h"

namespace standee {
namespace {

/// A shape as it was when one of its handles was pressed. Points are in its own space.
struct ShapeAtPress {
    const Canvas* canvas;
    NodeId node;
    PlacedShape placed;
    /// None for a shape node.
    std::optional<ShapeHolder> holder;

    Vec3 axis(int index) const { return placed.placement.pose.basis[index]; }
    Vec2 pixelAt(const Vec3& point) const { return canvas->view().project(placed.placement.toWorld(point)); }
    bool shows(const Vec3& point) const { return canvas->pixelOf(placed.placement.toWorld(point)).has_value(); }

    /// Snaps or rounds a length along one of its axes.
    double settled(double length, int index, const Pointer& pointer) const {
        const double scale = glm::length(axis(index));
        return canvas->snaps(pointer) ? roundOffNoise(snapped(length * scale, canvas->settings().gridStep) / scale)
                                      : canvas->rounded(length, placed.placement.origin);
    }

    /// The point of its base that is under the pointer.
    std::optional<Vec2> basePointAt(const Pointer& pointer) const {
        const Placement& at = placed.placement;
        const auto point = pointOnPlane(canvas->view(), pointer.pixel, at.origin, glm::cross(axis(0), axis(2)));
        if (!point)
            return std::nullopt;
        const Vec3 local = at.stepToLocal(*point - at.origin);
        return Vec2(settled(local.x, 0, pointer), settled(local.z, 2, pointer));
    }

    /// Stores the changed shape, and moves its origin to the point `shift`.
    void write(Transaction& transaction, const CollisionShape& shape, const Vec3& shift = Vec3(0)) const {
        if (!holder) {
            transaction.update(node, [&shape](Node& edited) { edited.edit<CollisionShape>() = shape; });
            if (shift != Vec3(0))
                moveBy(transaction, {node}, placed.placement.pose.basis * shift);
            return;
        }
        transaction.updateHeader([&, &where = *holder](Header& header) {
            AssetShape edited = *shapeIn(header, where);
            edited.size = shape.size;
            edited.points = shape.points;
            edited.position = roundOffNoise(edited.position + rotationMatrix(edited.rotation) * shift);
            setShape(header, where, edited);
        });
    }
};

using ShapeChange = std::function<void(Transaction&, const Pointer&)>;

std::function<Drag(const Pointer&)> shapeGrab(const ShapeAtPress& grabbed, const QString& name,
                                              const ShapeChange& change) {
    return [=](const Pointer&) { return editingDrag(grabbed.canvas->document(), name, change); };
}

/// Moves the side that faces along `sign` of one axis. A box keeps its opposite side, and a cylinder its middle.
void addSideHandle(Handles& handles, const ShapeAtPress& grabbed, int axis, double sign) {
    const CollisionShape& shape = grabbed.placed.shape;
    const Placement& placed = grabbed.placed.placement;
    const View view = grabbed.canvas->view();
    const double scale = glm::length(grabbed.axis(axis));
    const Vec3 along = grabbed.axis(axis) * (sign / scale);
    const double reach = shape.size[axis] * (axis == 1 ? 1 : 0.5);
    const Vec3 knob = Mat3(1)[axis] * sign * reach;
    // When the view looks along the axis, the mouse cannot choose a length on it.
    const Vec3 sight = glm::normalize(view.rayThrough(grabbed.pixelAt(knob)).direction);
    if (scale == 0 || !grabbed.shows(knob) || std::abs(glm::dot(along, sight)) > 0.985)
        return;
    const auto resize = [=](Transaction& transaction, const Pointer& pointer) {
        const std::optional<double> distance = distanceAlong(view, pointer.pixel, placed.origin, along);
        if (!distance)
            return;
        const bool keepsMiddle = axis == 1 || (shape.form == ShapeForm::Cylinder) != pointer.shift();
        const double wanted = *distance / scale;
        const double length = axis == 1 ? wanted : keepsMiddle ? 2 * wanted : wanted + reach;
        CollisionShape resized = shape;
        resized.size[axis] = std::max(grabbed.settled(length, axis, pointer), 0.01);
        if (axis != 1 && keepsMiddle && shape.form == ShapeForm::Cylinder && shape.size.x == shape.size.z)
            resized.size[2 - axis] = resized.size[axis];
        const double shift = keepsMiddle ? 0 : sign * (resized.size[axis] - shape.size[axis]) / 2;
        grabbed.write(transaction, resized, Mat3(1)[axis] * shift);
    };
    handles.push_back({.knob = squareKnob(grabbed.pixelAt(knob), 4.5),
                       .color = colorOfRole(shape.role),
                       .hint = axis == 1 ? Tr::tr("Drag to change the height. Ctrl snaps.")
                                         : Tr::tr("Drag to resize. Shift changes which part stays, and Ctrl snaps."),
                       .grab = shapeGrab(grabbed, Tr::tr("Resize shape"), resize)});
}

void removeCorner(const ShapeAtPress& grabbed, size_t index) {
    grabbed.canvas->document().tryEdit(Tr::tr("Remove point"), [&](Transaction& transaction) -> Status {
        CollisionShape shape = grabbed.placed.shape;
        if (shape.points.size() <= 3)
            return Text::tr("a polygon needs at least three points");
        shape.points.erase(shape.points.begin() + static_cast<std::ptrdiff_t>(index));
        grabbed.write(transaction, shape);
        return Done{};
    });
}

/// `shape` already has the corner.
Drag cornerDrag(const ShapeAtPress& grabbed, const CollisionShape& shape, size_t index, const QString& name) {
    return editingDrag(grabbed.canvas->document(), name, [=](Transaction& transaction, const Pointer& pointer) {
        CollisionShape moved = shape;
        moved.points[index] = grabbed.basePointAt(pointer).value_or(shape.points[index]);
        grabbed.write(transaction, moved);
    });
}

void addCornerHandles(Handles& handles, const ShapeAtPress& pressed) {
    // Every handle captures it, and a polygon may have many points.
    const auto grabbed = std::make_shared<const ShapeAtPress>(pressed);
    const std::vector<Vec2>& points = pressed.placed.shape.points;
    for (size_t index = 0; index < points.size(); ++index) {
        const Vec3 corner = GroundPlane().pointAt(points[index], 0);
        const Vec3 middle =
            roundOffNoise((corner + GroundPlane().pointAt(points[(index + 1) % points.size()], 0)) / 2.);
        if (!pressed.shows(corner))
            continue;
        const auto moveOrRemove = [=](const Pointer& start) {
            if (!start.shift())
                return cornerDrag(*grabbed, grabbed->placed.shape, index, Tr::tr("Move point"));
            removeCorner(*grabbed, index);
            return Drag{};
        };
        handles.push_back({.knob = roundKnob(pressed.pixelAt(corner), 5.5),
                           .color = colorOfRole(pressed.placed.shape.role),
                           .hint = Tr::tr("Drag the point. Ctrl snaps, and Shift+click removes it."),
                           .grab = moveOrRemove});
        // On a shorter side, the knob would crowd those of its ends.
        constexpr double minPixels = 18;
        if (!pressed.shows(middle) || glm::distance(pressed.pixelAt(corner), pressed.pixelAt(middle)) < minPixels)
            continue;
        const auto insert = [=](const Pointer& start) {
            CollisionShape longer = grabbed->placed.shape;
            longer.points.insert(longer.points.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                                 GroundPlane().along(middle));
            Drag drag = cornerDrag(*grabbed, longer, index + 1, Tr::tr("Add point"));
            drag.move(start);
            return drag;
        };
        handles.push_back({.knob = roundKnob(pressed.pixelAt(middle), 3.5),
                           .color = overlay_color::plain,
                           .hint = Tr::tr("Click or drag to add a point here."),
                           .grab = insert});
    }
}

/// An asset's shape is no node, so no gizmo moves it.
Handle placeHandle(const ShapeAtPress& grabbed) {
    const auto place = [=](Transaction& transaction, const Pointer& pointer) {
        if (const std::optional<Vec2> point = grabbed.basePointAt(pointer))
            grabbed.write(transaction, grabbed.placed.shape, GroundPlane().pointAt(*point, 0));
    };
    return {.knob = roundKnob(grabbed.pixelAt(Vec3(0)), 3.5),
            .color = overlay_color::selected,
            .hint = Tr::tr("Drag to move the shape, for every node that shows this art."),
            .grab = shapeGrab(grabbed, Tr::tr("Move shape"), place)};
}

} // namespace

Handles shapeHandles(const Canvas& canvas, Slot slot) {
    const Node& node = canvas.scene()[slot];
    const std::optional<ShapeHolder> holder = shapeHolderOf(canvas.document().authored().header(), node);
    const std::optional<PlacedShape> placed =
        NodeShapes(canvas.scene().header(), canvas.stage().assets()).shapeOf(node, canvas.stage().placement(slot));
    if (!placed || placed->shape.form == ShapeForm::Heights || (!holder && !node.as<CollisionShape>()))
        return {};
    const ShapeAtPress grabbed{&canvas, node.id, *placed, holder};
    Handles handles;
    if (placed->shape.form == ShapeForm::Polygon)
        addCornerHandles(handles, grabbed);
    else
        for (const int axis : {0, 2})
            for (const double sign : {1., -1.})
                addSideHandle(handles, grabbed, axis, sign);
    if (!groundPlaneIn(canvas).isTopDown || std::abs(grabbed.axis(1).z) < 0.5 * glm::length(grabbed.axis(1)))
        addSideHandle(handles, grabbed, 1, 1);
    if (holder && grabbed.shows(Vec3(0)))
        handles.push_back(placeHandle(grabbed));
    return handles;
}

} // namespace standee
