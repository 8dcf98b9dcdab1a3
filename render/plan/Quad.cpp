#include "render/plan/Quad.h"

#include "render/plan/Facing.h"

namespace standee {
namespace {

/// The step within the quad's plane that puts its corner on a corner of a pixel.
Vec3 snappingStep(const Quad& quad, const View& view) {
    const Vec3 normal = quad.normal();
    const double facing = glm::dot(normal, view.back);
    if (std::abs(facing) <= 0.1 * glm::length(normal))
        return Vec3(0);
    const double pixel = view.pixelSizeAt(0);
    const Vec2 onScreen = stepToWholePixel((Vec2(view.toView(quad.corner)) + view.halfSize) / pixel) * pixel;
    const Vec3 step = view.right * onScreen.x + view.up * onScreen.y;
    return step - view.back * (glm::dot(step, normal) / facing);
}

} // namespace

SpriteShape spriteShape(const Sprite& sprite, const Sheet& sheet, const Picture& picture) {
    const double texelsPerUnit = sprite.isSizedInPixels() ? 1 : sheet.pixelsPerUnit();
    return {sprite.size ? *sprite.size : Vec2(picture.size()) / texelsPerUnit,
            sprite.pivot ? *sprite.pivot : sheet.pivotOf(picture)};
}

Vec2 flipSigns(const Sprite& sprite) {
    return {sprite.flipX ? -1 : 1, sprite.flipY ? -1 : 1};
}

double sizeScale(const Sprite& sprite, const View& view, double depth) {
    return sprite.isSizedInPixels() ? view.pixelSizeAt(depth) : 1;
}

Vec2 Quad::uvOf(const Vec3& point) const {
    const Vec3 from = point - corner, plane = normal();
    return Vec2(glm::dot(glm::cross(from, upward), plane), glm::dot(glm::cross(across, from), plane)) /
           glm::dot(plane, plane);
}

const Picture& pictureOf(const Stage& stage, const Item& item, const View& view, double time) {
    const Drawable& drawable = item.drawable;
    if (!drawable.animation)
        return drawable.sheet->pictures()[drawable.picture];
    const size_t direction =
        directionSeen(drawable.animation->directions.size(), item.origin, stage.poseOf(item).rotation, view);
    return drawable.sheet->pictures()[drawable.animation->pictureAt(direction, stage.clipTime(item, time))];
}

Quad quadOf(const Stage& stage, const Item& item, const View& view, double time) {
    const Sprite& sprite = *item.drawable.sprite;
    const Pose& pose = stage.poseOf(item);
    const Picture& picture = pictureOf(stage, item, view, time);
    const SpriteShape shape = spriteShape(sprite, *item.drawable.sheet, picture);

    Vec3 x = pose.basis[0], y = pose.basis[1];
    if (sprite.isBillboard()) {
        const QuadAxes axes = quadAxes(sprite.facing, sprite.tilt, item.origin, pose.rotation, view);
        const Vec2 roll = cosSin(sprite.roll);
        x = (axes.right * roll.x + axes.up * roll.y) * pose.scale.x;
        y = (axes.up * roll.x - axes.right * roll.y) * pose.scale.y;
    }
    const Vec2 size = shape.size * flipSigns(sprite) * sizeScale(sprite, view, view.depthOf(item.origin));
    const Vec2 start = sprite.offset - shape.pivot * size;
    Quad quad{&picture, item.origin + x * start.x + y * start.y, x * size.x, y * size.y, sprite.fill};
    if (view.snapsToPixels())
        quad.corner += snappingStep(quad, view);
    return quad;
}

std::optional<Vec3> depthNormalOf(const Stage& stage, const Item& item, const View& view) {
    const Sprite& sprite = *item.drawable.sprite;
    if (!sprite.uprightDepth || !sprite.isBillboard() || view.isSun)
        return std::nullopt;
    return uprightDepthNormal(item.origin, stage.poseOf(item).rotation, view);
}

Vec3 sortPointOf(const Stage& stage, const Item& item, const View& view, double time) {
    const Sprite* sprite = item.drawable.sprite;
    if (!sprite || sprite->sortPoint == SortPoint::Pivot || sprite->isSizedInPixels())
        return item.origin;
    const Picture& picture = pictureOf(stage, item, view, time);
    const SpriteShape shape = spriteShape(*sprite, *item.drawable.sheet, picture);
    const double v = sprite->sortPoint == SortPoint::Heel ? sprite->heel / picture.size().y : 0.5;
    return item.origin +
           Vec3(0, ((v - shape.pivot.y) * shape.size.y + sprite->offset.y) * stage.poseOf(item).scale.y, 0);
}

double opacityAt(const Sprite& sprite, const Picture& picture, const Vec2& uv) {
    if (!(uv.x >= 0 && uv.y >= 0 && uv.x < sprite.fill && uv.y < 1))
        return 0;
    const glm::ivec2 size = picture.size();
    const glm::ivec2 texel = glm::min(glm::ivec2(glm::fract(uv * sprite.repeat) * Vec2(size)), size - 1);
    const double alpha = picture.texel(texel.x, size.y - 1 - texel.y).a / 255. * (sprite.tint.a / 255.);
    if (sprite.blend == Blend::Cutout)
        return alpha < sprite.alphaCutoff ? 0 : 1;
    return alpha;
}

} // namespace standee
