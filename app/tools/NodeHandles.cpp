#include "app/tools/NodeHandles.h"

#include "app/commands/HealthBars.h"
#include "app/commands/SpriteEdits.h"
#include "core/edit/Arrange.h"

#include <glm/trigonometric.hpp>

namespace standee {
namespace {

/// A snapshot of a sprite from when one of its handles was pressed.
struct SpriteAtPress {
    const Canvas* canvas;
    View view;
    NodeId id;
    Sprite sprite;
    Quad quad;
    SpriteShape shape;
    Vec2 texels;

    SpriteAtPress(const Canvas& on, Slot slot)
        : canvas(&on), view(on.view()), id(on.scene()[slot].id), sprite(*on.scene()[slot].as<Sprite>()),
          quad(on.quad(slot)), shape(spriteShape(sprite, *on.stage()[slot].drawable.sheet, *quad.picture)),
          texels(quad.picture->size()) {}

    std::optional<Vec2> uvAt(const Vec2& pixel) const {
        const auto point = pointOnPlane(view, pixel, quad.corner, quad.normal());
        return point ? std::optional(quad.uvOf(*point)) : std::nullopt;
    }
    Vec2 pixelAt(const Vec2& uv) const { return view.project(quad.at(uv)); }
    bool shows(const Vec2& uv) const { return canvas->pixelOf(quad.at(uv)) && uvAt(pixelAt(uv)); }
};

void resize(Transaction& transaction, const SpriteAtPress& grabbed, const Vec2& corner, const Pointer& pointer) {
    const auto uv = grabbed.uvAt(pointer.pixel);
    if (!uv)
        return;
    // A billboard is resized about its pivot, and any other sprite about the opposite corner.
    const Vec2 still = grabbed.sprite.isBillboard() ? grabbed.shape.pivot : 1. - corner, reach = corner - still;
    Vec2 growth(1);
    for (int axis = 0; axis < 2; ++axis)
        if (std::abs(reach[axis]) > 0.05)
            growth[axis] = std::max(((*uv)[axis] - still[axis]) / reach[axis], 0.01);
    const bool isPicture = !grabbed.sprite.asset.empty() && grabbed.sprite.repeat == Vec2(1);
    const bool keepsShape = isPicture != pointer.shift();
    if (keepsShape)
        growth = Vec2(std::abs(reach.y) > 0.05 ? growth.y : growth.x);
    Vec2 size = grabbed.shape.size * growth;
    const auto settle = [&](double length) {
        const double step = grabbed.canvas->settings().gridStep;
        return grabbed.canvas->snaps(pointer) ? std::max(snapped(length, step), step)
                                              : grabbed.canvas->rounded(length, grabbed.quad.corner);
    };
    size.y = settle(size.y);
    size.x = keepsShape ? roundOffNoise(size.y * grabbed.shape.size.x / grabbed.shape.size.y) : settle(size.x);
    if (size.x <= 0 || size.y <= 0)
        return;
    const AssetLibrary& assets = grabbed.canvas->document().assets();
    Node resized = transaction.scene().node(grabbed.id);
    resizeSprite(resized.edit<Sprite>(), size, assets);
    updateAndMoveHealthBars(transaction, resized, assets);
    const Vec2 pivotNow = still + (grabbed.shape.pivot - still) * size / grabbed.shape.size;
    moveBy(transaction, {grabbed.id}, grabbed.quad.at(pivotNow) - grabbed.quad.at(grabbed.shape.pivot));
}

Handle pivotHandle(const SpriteAtPress& grabbed) {
    return {{},
            roundKnob(grabbed.pixelAt(grabbed.shape.pivot), 5.5),
            overlay_color::selected,
            Tr::tr("Drag the pivot to the point of the image that stands at the position. Ctrl snaps."),
            [grabbed](const Pointer&) {
                const auto pivot = std::make_shared<Vec2>(grabbed.shape.pivot);
                Drag drag;
                drag.move = [=](const Pointer& pointer) {
                    const Vec2 steps = grabbed.canvas->snaps(pointer) ? Vec2(2) : glm::max(grabbed.texels * 2., 20.);
                    if (const auto uv = grabbed.uvAt(pointer.pixel))
                        *pivot = Vec2(roundOffNoise(Vec3(glm::round(*uv * steps) / steps, 0)));
                };
                drag.paint = [=](QPainter& painter) {
                    Handle{.knob = roundKnob(grabbed.pixelAt(*pivot), 5.5)}.paint(painter, true);
                };
                drag.finish = [=] {
                    if (*pivot == grabbed.shape.pivot)
                        return;
                    grabbed.canvas->document().edit(Tr::tr("Move pivot"), [&](Transaction& transaction) {
                        transaction.update(grabbed.id, [&](Node& node) { node.edit<Sprite>().pivot = *pivot; });
                        if (!grabbed.sprite.isBillboard() &&
                            transaction.scene().firstChild(transaction.scene().slotOf(grabbed.id)) == noSlot)
                            moveBy(transaction, {grabbed.id},
                                   grabbed.quad.at(*pivot) - grabbed.quad.at(grabbed.shape.pivot));
                    });
                };
                return drag;
            }};
}

/// A dashed line with a knob a little beyond its second end.
Handle sortingLine(const Vec2& from, const Vec2& to, const QString& hint) {
    const Vec2 knob = to + (to == from ? Vec2(1, 0) : glm::normalize(to - from)) * 20.;
    return {
        .knob = pathThrough(
            {toQt(knob + Vec2(7, 0)), toQt(knob + Vec2(0, 7)), toQt(knob - Vec2(7, 0)), toQt(knob - Vec2(0, 7))}, true),
        .color = overlay_color::sorting,
        .hint = hint,
        .guide = pathThrough({toQt(from), toQt(knob)})};
}

Handle heelHandle(const SpriteAtPress& grabbed) {
    const std::array heights{grabbed.shape.pivot.y, grabbed.sprite.heel / grabbed.texels.y, 0.5};
    const double v = heights.at(static_cast<size_t>(grabbed.sprite.sortPoint));
    Handle handle =
        sortingLine(grabbed.pixelAt({0, v}), grabbed.pixelAt({1, v}),
                    Tr::tr("Drag the heel line to where the sprite touches the ground: it sorts by that height."));
    handle.grab = [grabbed](const Pointer&) {
        return editingDrag(grabbed.canvas->document(), Tr::tr("Move heel"),
                           [grabbed](Transaction& transaction, const Pointer& pointer) {
                               if (const auto uv = grabbed.uvAt(pointer.pixel))
                                   transaction.update(grabbed.id, [&](Node& node) {
                                       auto& sprite = node.edit<Sprite>();
                                       sprite.sortPoint = SortPoint::Heel;
                                       sprite.heel = snapped(uv->y * grabbed.texels.y, grabbed.texels.y < 8 ? 0.05 : 1);
                                   });
                           });
    };
    return handle;
}

Handle sortOffsetHandle(const SpriteAtPress& grabbed, const Item& item) {
    const Vec3 away = sortDirection(SortMode::Ground, grabbed.view), origin = item.origin;
    const Vec3 point = origin - away * item.sortOffset,
               half = grabbed.view.right * glm::length(grabbed.quad.across) / 2.;
    Handle handle = sortingLine(grabbed.view.project(point - half), grabbed.view.project(point + half),
                                Tr::tr("Drag along the ground: the sprite sorts as if it stood on this line."));
    handle.guide.addPolygon(grabbed.canvas->outlineOf({origin, point}));
    handle.grab = [=](const Pointer&) {
        return editingDrag(grabbed.canvas->document(), Tr::tr("Change sort offset"),
                           [=](Transaction& transaction, const Pointer& pointer) {
                               if (const auto reached = pointOnPlane(grabbed.view, pointer.pixel, origin, {0, 1, 0}))
                                   transaction.update(grabbed.id, [&](Node& node) {
                                       node.sortOffset =
                                           grabbed.canvas->rounded(glm::dot(origin - *reached, away), origin);
                                   });
                           });
    };
    return handle;
}

/// A handle for a length measured from `base` along `axis`. Its knob is drawn at the distance `shown`.
Handle lensHandle(const Canvas& canvas, NodeId id, const Vec3& base, const Vec3& axis, double shown, const Vec2& aside,
                  const QString& tag, const QString& hint, const std::function<void(Camera&, double)>& set) {
    const View view = canvas.view();
    const Vec2 pixel = view.project(base + axis * shown);
    if (!canvas.pixelOf(base + axis * shown))
        return {};
    return {.knob = roundKnob(pixel + aside),
            .color = overlay_color::selected,
            .hint = hint,
            .grab =
                [=, &canvas](const Pointer&) {
                    return editingDrag(
                        canvas.document(), Tr::tr("Change lens"),
                        [=, &canvas](Transaction& transaction, const Pointer& pointer) {
                            if (const auto length = distanceAlong(view, pointer.pixel - aside, base, axis))
                                transaction.update(id, [&](Node& node) {
                                    set(node.edit<Camera>(), canvas.rounded(*length, base + axis * shown));
                                });
                        });
                },
            .guide = pathThrough({toQt(pixel), toQt(pixel + aside)}),
            .tag = tag};
}

} // namespace

Handles cornerHandles(const Canvas& canvas, Slot sprite) {
    const SpriteAtPress grabbed(canvas, sprite);
    Handles handles;
    for (const Vec2& corner : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)}) {
        if (!grabbed.shows(corner) || grabbed.sprite.isSizedInPixels())
            continue;
        handles.push_back({{},
                           squareKnob(grabbed.pixelAt(corner)),
                           overlay_color::plain,
                           Tr::tr("Drag to resize. Shift keeps or frees the shape, and Ctrl snaps."),
                           [=](const Pointer&) {
                               return editingDrag(grabbed.canvas->document(), Tr::tr("Resize"),
                                                  [=](Transaction& transaction, const Pointer& pointer) {
                                                      resize(transaction, grabbed, corner, pointer);
                                                  });
                           }});
    }
    return handles;
}

Handles pivotAndSortHandles(const Canvas& canvas, Slot sprite) {
    const SpriteAtPress grabbed(canvas, sprite);
    if (!grabbed.shows(grabbed.shape.pivot))
        return {};
    Handles handles{pivotHandle(grabbed)};
    const Item& item = canvas.stage()[sprite];
    const SortMode sort = canvas.scene().header().layer(item.layer)->sort;
    if (sort == SortMode::Ground)
        handles.push_back(sortOffsetHandle(grabbed, item));
    else if (sort != SortMode::Manual && !grabbed.sprite.isSizedInPixels())
        handles.push_back(heelHandle(grabbed));
    return handles;
}

double frustumDepthShown(const Canvas& canvas, const View& camera, bool selected) {
    const double onScreen = std::abs(canvas.pixelSizeAt(camera.eye)) * (selected ? 170 : 60);
    return std::clamp(onScreen, camera.camera.nearPlane, camera.camera.farPlane);
}

Handles cameraHandles(const Canvas& canvas, Slot camera) {
    const View lens = viewOf(canvas.stage(), camera);
    const NodeId id = canvas.scene()[camera].id;
    const double depth = frustumDepthShown(canvas, lens, true), half = lens.halfSize.y * lens.clipWAt(depth);
    constexpr double least = 0.001;
    const auto setOpening = [=](Camera& edited, double length) {
        const double growth = std::max(length, least) / half;
        if (!edited.isOrthographic())
            edited.fov = std::clamp(snapped(2 * glm::degrees(std::atan(length / depth)), 0.5), 1., 170.);
        else if (double& size = edited.sizing == Sizing::Height ? edited.height : edited.unitsPerPixel;
                 roundOffNoise(size * growth) > 0)
            size = roundOffNoise(size * growth);
    };
    const auto setNear = [](Camera& edited, double length) {
        if (const double wanted = edited.isOrthographic() ? length : std::max(length, 0.01); wanted < edited.farPlane)
            edited.nearPlane = wanted;
    };
    // The far plane is usually off screen, so its knob is drawn nearer and changes it in proportion.
    const double farShown = std::min(lens.camera.farPlane, depth * 1.6);
    const auto setFar = [farShown](Camera& edited, double length) {
        const double wanted = edited.farPlane > farShown ? std::round(edited.farPlane * length / farShown) : length;
        edited.farPlane = std::max(wanted, roundOffNoise(edited.nearPlane + least));
    };
    Handles handles{lensHandle(canvas, id, lens.eye - lens.back * depth, lens.up, half, {0, 0},
                               lens.camera.isOrthographic() ? Tr::tr("Height %1").arg(2 * half)
                                                            : Tr::tr("%1°").arg(lens.camera.fov),
                               lens.camera.isOrthographic() ? Tr::tr("Drag to change the height of the view.")
                                                            : Tr::tr("Drag to change the field of view."),
                               setOpening)};
    // When the view looks along the camera's axis, the mouse cannot choose a depth on it.
    if (std::abs(glm::dot(
            lens.back, glm::normalize(canvas.view().rayThrough(canvas.view().project(lens.eye)).direction))) < 0.985) {
        handles.push_back(lensHandle(canvas, id, lens.eye, -lens.back, lens.camera.nearPlane, {-44, -40},
                                     Tr::tr("Near %1").arg(lens.camera.nearPlane),
                                     Tr::tr("Drag to move the near plane."), setNear));
        handles.push_back(lensHandle(canvas, id, lens.eye, -lens.back, farShown, {22, 22},
                                     Tr::tr("Far %1").arg(lens.camera.farPlane), Tr::tr("Drag to move the far plane."),
                                     setFar));
    }
    return handles;
}

} // namespace standee
