#include "app/tools/NodeHandles.h"

#include "app/document/Overheads.h"
#include "app/document/Sprites.h"
#include "core/edit/Arrange.h"

#include <glm/trigonometric.hpp>

namespace standee {
namespace {

/// A sprite as it was when a handle was taken.
struct Held {
    const Canvas* canvas;
    View view;
    NodeId id;
    Sprite sprite;
    Quad quad;
    SpriteShape shape;
    Vec2 texels;

    Held(const Canvas& on, Slot slot)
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

void resize(Transaction& transaction, const Held& held, const Vec2& corner, const Pointer& pointer) {
    const auto uv = held.uvAt(pointer.pixel);
    if (!uv)
        return;
    // A billboard stays on its feet; anything else holds its far corner.
    const Vec2 still = held.sprite.isBillboard() ? held.shape.pivot : 1. - corner, reach = corner - still;
    Vec2 growth(1);
    for (int axis = 0; axis < 2; ++axis)
        if (std::abs(reach[axis]) > 0.05)
            growth[axis] = std::max(((*uv)[axis] - still[axis]) / reach[axis], 0.01);
    const bool isPicture = !held.sprite.asset.empty() && held.sprite.repeat == Vec2(1);
    const bool keepsShape = isPicture != pointer.shift();
    if (keepsShape)
        growth = Vec2(std::abs(reach.y) > 0.05 ? growth.y : growth.x);
    Vec2 size = held.shape.size * growth;
    const auto settle = [&](double length) {
        const double step = held.canvas->settings().gridStep;
        return held.canvas->snaps(pointer) ? std::max(snapped(length, step), step)
                                           : held.canvas->rounded(length, held.quad.corner);
    };
    size.y = settle(size.y);
    size.x = keepsShape ? roundOffNoise(size.y * held.shape.size.x / held.shape.size.y) : settle(size.x);
    if (size.x <= 0 || size.y <= 0)
        return;
    const AssetLibrary& assets = held.canvas->document().assets();
    Node resized = transaction.scene().node(held.id);
    resizeSprite(resized.edit<Sprite>(), size, assets);
    updateKeepingOverheads(transaction, resized, assets);
    const Vec2 pivotNow = still + (held.shape.pivot - still) * size / held.shape.size;
    moveBy(transaction, {held.id}, held.quad.at(pivotNow) - held.quad.at(held.shape.pivot));
}

Handle pivotHandle(const Held& held) {
    return {{},
            roundKnob(held.pixelAt(held.shape.pivot), 5.5),
            ink::selected,
            Tr::tr("Drag the pivot to the point of the image that stands at the position. Ctrl snaps."),
            [held](const Pointer&) {
                const auto pivot = std::make_shared<Vec2>(held.shape.pivot);
                Drag drag;
                drag.move = [=](const Pointer& pointer) {
                    const Vec2 steps = held.canvas->snaps(pointer) ? Vec2(2) : glm::max(held.texels * 2., 20.);
                    if (const auto uv = held.uvAt(pointer.pixel))
                        *pivot = Vec2(roundOffNoise(Vec3(glm::round(*uv * steps) / steps, 0)));
                };
                drag.paint = [=](QPainter& painter) {
                    Handle{.knob = roundKnob(held.pixelAt(*pivot), 5.5)}.paint(painter, true);
                };
                drag.finish = [=] {
                    if (*pivot == held.shape.pivot)
                        return;
                    held.canvas->document().edit(Tr::tr("Move pivot"), [&](Transaction& transaction) {
                        transaction.update(held.id, [&](Node& node) { node.edit<Sprite>().pivot = *pivot; });
                        if (!held.sprite.isBillboard() &&
                            transaction.scene().firstChild(transaction.scene().slotOf(held.id)) == noSlot)
                            moveBy(transaction, {held.id}, held.quad.at(*pivot) - held.quad.at(held.shape.pivot));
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
        .color = ink::sorting,
        .hint = hint,
        .guide = pathThrough({toQt(from), toQt(knob)})};
}

Handle heelHandle(const Held& held) {
    const std::array heights{held.shape.pivot.y, held.sprite.heel / held.texels.y, 0.5};
    const double v = heights.at(static_cast<size_t>(held.sprite.sortPoint));
    Handle handle =
        sortingLine(held.pixelAt({0, v}), held.pixelAt({1, v}),
                    Tr::tr("Drag the heel line to where the sprite touches the ground: it sorts by that height."));
    handle.grab = [held](const Pointer&) {
        return editingDrag(held.canvas->document(), Tr::tr("Move heel"),
                           [held](Transaction& transaction, const Pointer& pointer) {
                               if (const auto uv = held.uvAt(pointer.pixel))
                                   transaction.update(held.id, [&](Node& node) {
                                       auto& sprite = node.edit<Sprite>();
                                       sprite.sortPoint = SortPoint::Heel;
                                       sprite.heel = snapped(uv->y * held.texels.y, held.texels.y < 8 ? 0.05 : 1);
                                   });
                           });
    };
    return handle;
}

Handle sortOffsetHandle(const Held& held, const Item& item) {
    const Vec3 away = sortDirection(SortMode::Ground, held.view), origin = item.origin;
    const Vec3 point = origin - away * item.sortOffset, half = held.view.right * glm::length(held.quad.across) / 2.;
    Handle handle = sortingLine(held.view.project(point - half), held.view.project(point + half),
                                Tr::tr("Drag along the ground: the sprite sorts as if it stood on this line."));
    handle.guide.addPolygon(held.canvas->outlineOf({origin, point}));
    handle.grab = [=](const Pointer&) {
        return editingDrag(held.canvas->document(), Tr::tr("Change sort offset"),
                           [=](Transaction& transaction, const Pointer& pointer) {
                               if (const auto reached = pointOnPlane(held.view, pointer.pixel, origin, {0, 1, 0}))
                                   transaction.update(held.id, [&](Node& node) {
                                       node.sortOffset =
                                           held.canvas->rounded(glm::dot(origin - *reached, away), origin);
                                   });
                           });
    };
    return handle;
}

/// A knob for a length that is measured from `base` along `axis`, and is `shown` there now.
Handle lensHandle(const Canvas& canvas, NodeId id, const Vec3& base, const Vec3& axis, double shown, const Vec2& aside,
                  const QString& tag, const QString& hint, const std::function<void(Camera&, double)>& set) {
    const View view = canvas.view();
    const Vec2 pixel = view.project(base + axis * shown);
    if (!canvas.pixelOf(base + axis * shown))
        return {};
    return {.knob = roundKnob(pixel + aside),
            .color = ink::selected,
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
    const Held held(canvas, sprite);
    Handles handles;
    for (const Vec2& corner : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)}) {
        if (!held.shows(corner) || held.sprite.isSizedInPixels())
            continue;
        handles.push_back({{},
                           squareKnob(held.pixelAt(corner)),
                           ink::plain,
                           Tr::tr("Drag to resize. Shift keeps or frees the shape, and Ctrl snaps."),
                           [=](const Pointer&) {
                               return editingDrag(held.canvas->document(), Tr::tr("Resize"),
                                                  [=](Transaction& transaction, const Pointer& pointer) {
                                                      resize(transaction, held, corner, pointer);
                                                  });
                           }});
    }
    return handles;
}

Handles footHandles(const Canvas& canvas, Slot sprite) {
    const Held held(canvas, sprite);
    if (!held.shows(held.shape.pivot))
        return {};
    Handles handles{pivotHandle(held)};
    const Item& item = canvas.stage()[sprite];
    const SortMode sort = canvas.scene().header().layer(item.layer)->sort;
    if (sort == SortMode::Ground)
        handles.push_back(sortOffsetHandle(held, item));
    else if (sort != SortMode::Manual && !held.sprite.isSizedInPixels())
        handles.push_back(heelHandle(held));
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
    // The far plane is seldom in sight, so its knob stands for it in proportion.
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
    // Seen end-on, the camera's axis gives the mouse no depth to point at.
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
