#include "app/tools/paths/PathHandles.h"

#include "app/tools/SelectAndDrag.h"
#include "app/tools/paths/PathLines.h"
#include "core/path/PathEdits.h"

namespace standee {
namespace {

using PlacePoint = std::function<void(Transaction&, const Vec3&)>;

/// Follows the ground under the mouse if the point is on it, and otherwise keeps the point's height.
Drag pointDrag(const Canvas& canvas, NodeId path, const Vec3& point, const Pointer& start, const QString& name,
               const PlacePoint& place, const std::function<void()>& click) {
    const Selection ignored(NodeIds{path});
    const int up = canvas.upAxis();
    const Vec2 reach = canvas.view().project(point) - start.pixel;
    const bool stands = std::abs(canvas.surfaceBelow(point, ignored) - point[up]) < 1e-3;
    const auto hasMoved = std::make_shared<bool>(false);
    Drag drag;
    drag.move = [=, &canvas](Pointer pointer) {
        *hasMoved = *hasMoved || glm::distance(pointer.pixel, start.pixel) >= dragThreshold;
        pointer.pixel += reach;
        std::optional<Footing> reached = stands ? canvas.footingAt(pointer.pixel, ignored) : std::nullopt;
        if (const auto level = pointOnPlane(canvas.view(), pointer.pixel, point, Mat3(1)[up]); level && !stands)
            reached = Footing{*level};
        if (!*hasMoved || !reached)
            return;
        const Vec3 to = canvas.snappedOn(*reached, pointer);
        canvas.document().preview([&](Transaction& transaction) { place(transaction, to); });
    };
    drag.finish = [=, &canvas] { *hasMoved ? canvas.document().commitGesture(name) : click(); };
    return drag;
}

Handle pointHandle(const Canvas& canvas, NodeId id, size_t index, const Vec3& point, const PointClick& click) {
    const auto grab = [=, &canvas](const Pointer& start) {
        if (start.shift() || click.removes) {
            canvas.document().tryEdit(Tr::tr("Remove point"), [&](Transaction& transaction) {
                return removePathPoint(transaction, id, index);
            });
            return Drag{};
        }
        return pointDrag(
            canvas, id, point, start, Tr::tr("Move point"),
            [=](Transaction& transaction, const Vec3& to) { movePathPoint(transaction, id, index, to); },
            [=] {
                if (click.run)
                    click.run(index);
            });
    };
    return {.knob = roundKnob(canvas.view().project(point), 5.5),
            .color = click.removes ? toQt(overlay_color::axes[0]) : overlay_color::selected,
            .hint = click.removes ? Tr::tr("Click to remove this point.")
                    : click.run   ? Tr::tr("Drag the point, or click to draw on from it. Shift+click removes it.")
                                  : Tr::tr("Drag the point. Ctrl snaps, and Shift+click removes it."),
            .grab = grab};
}

Handle insertionHandle(const Canvas& canvas, NodeId id, size_t index, const Vec3& point) {
    const auto grab = [=, &canvas](const Pointer& start) {
        const QString name = Tr::tr("Add point");
        const PlacePoint insert = [=](Transaction& transaction, const Vec3& at) {
            insertPathPoint(transaction, id, index, at);
        };
        return pointDrag(canvas, id, point, start, name, insert, [=, &canvas] {
            canvas.document().edit(name, [&](Transaction& transaction) { insert(transaction, point); });
        });
    };
    return {.knob = roundKnob(canvas.view().project(point), 3.5),
            .color = overlay_color::plain,
            .hint = Tr::tr("Click or drag to add a point here."),
            .grab = grab};
}

} // namespace

Handles pathHandles(const Canvas& canvas, Slot path, const PointClick& click) {
    const Node& node = canvas.scene()[path];
    const std::vector<Vec3> points = shownPointsOf(canvas, path);
    const auto isInView = [&canvas](const Vec3& point) {
        return canvas.pixelOf(point) && canvas.view().contains(canvas.view().project(point));
    };
    Handles handles;
    for (size_t index = 0; index < points.size(); ++index)
        if (isInView(points[index]))
            handles.push_back(pointHandle(canvas, node.id, index, points[index], click));
    if (click.removes)
        return handles;
    const Path& shape = *node.as<Path>();
    const std::vector<Ground> grounds = groundsFollowedBy(canvas, shape);
    for (size_t index = 0; index < lineCount(shape); ++index) {
        const Vec3 from = points[index], to = points[(index + 1) % points.size()];
        const Vec3 middle = nearestGroundPoint(grounds, (from + to) / 2.).value_or((from + to) / 2.);
        // On a shorter line, the knob would crowd those of its ends.
        constexpr double minPixels = 36;
        if (isInView(middle) && glm::distance(from, to) > minPixels * canvas.pixelSizeAt(middle))
            handles.push_back(insertionHandle(canvas, node.id, index + 1, middle));
    }
    return handles;
}

} // namespace standee
