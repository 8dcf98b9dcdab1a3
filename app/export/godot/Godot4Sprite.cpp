#include "app/export/godot/Godot4Sprite.h"

#include "app/codecs/Images.h"
#include "app/export/Atlas.h"
#include "app/export/Manifest.h"
#include "core/base/Limits.h"
#include "render/plan/Quad.h"

#include <glm/matrix.hpp>

namespace standee::godot {
namespace {

/// Without `detect_3d/compress_to=0`, Godot would compress the image as soon as it is used in 3D.
std::string importSettings(bool mipmaps) {
    return "[remap]\n\nimporter=\"texture\"\ntype=\"CompressedTexture2D\"\n\n[params]\n\ncompress/mode=0\n"
           "mipmaps/generate=" +
           flag(mipmaps) + "\nprocess/fix_alpha_border=false\ndetect_3d/compress_to=0\n";
}

/// A Sprite3D samples its texture with wrapping, so one edge would bleed into the opposite one. Along an axis that is
/// not tiled, the image gets a border, wide enough for four mip levels.
glm::ivec2 borderFor(glm::ivec2 size, const Vec2& repeat) {
    constexpr int width = 16;
    const auto along = [&](int axis) {
        return repeat[axis] <= 1 && size[axis] + 2 * width <= limits::imageSide ? width : 0;
    };
    return {along(0), along(1)};
}

Image bordered(const Image& image, glm::ivec2 border) {
    Image result(image.size + 2 * border);
    copyWithBorder(result, image, border, border);
    return result;
}

std::string animationName(const std::string& clip, size_t direction) {
    return direction == 0 ? clip : clip + " #" + std::to_string(direction);
}

/// Whether to use alpha scissor. In Godot that always writes depth, so a cutout that Standee sorts does without.
bool isSolid(const Stage& stage, const Item& item) {
    const SortMode sort = stage.scene().header().layer(item.layer)->sort;
    return passOf(*item.drawable.sprite, stage[item.sortRoot].isSortGroup, sort) == Pass::Solid;
}

Vec3 axisLengths(const Mat3& basis) {
    return glm::max(Vec3(glm::length(basis[0]), glm::length(basis[1]), glm::length(basis[2])), 1e-9);
}

/// Godot culls a sprite by its unturned rectangle, from `least` to `most`. This margin, in the node's units, covers a
/// sphere around the origin with this radius in the world.
double cullMargin(const Vec2& least, const Vec2& most, const Vec3& scale, double radius) {
    const double gap = glm::length(glm::clamp(Vec2(0), least, most));
    return gap + radius / std::min({scale.x, scale.y, scale.z});
}

/// The axes of the sprite's *turn*, in those of its node. They differ where a scale mirrors or skews the node.
std::string turnWithin(const Mat3& basis, const Mat3& turn) {
    if (glm::determinant(basis) == 0)
        return "";
    Mat3 local = glm::inverse(basis) * turn;
    for (int axis = 0; axis < 3; ++axis)
        local[axis] = roundOffNoise(glm::normalize(local[axis]));
    if (local == Mat3(1))
        return "";
    return construct("Basis", {local[0].x, local[1].x, local[2].x, local[0].y, local[1].y, local[2].y, local[0].z,
                               local[1].z, local[2].z});
}

} // namespace

std::string textureFilter(Filter filter, bool mipmaps) {
    return std::to_string((filter == Filter::Linear ? 1 : 0) + (mipmaps ? 2 : 0));
}

std::string billboardMode(const Sprite& sprite) {
    return !sprite.isBillboard() ? "0" : sprite.isUpright() ? "2" : "1";
}

Properties constantSizeLook(const Sprite& sprite, const View& view, const Vec2& shift, double depth) {
    if (!sprite.isSizedInPixels())
        return {};
    return Properties()
        .set("screen_pixel", real(sizeScale(sprite, view, 1)))
        .set("screen_shift", vector(shift), "Vector2(0, 0)")
        .set("offset", vector(shift * depth), "Vector2(0, 0)");
}

SpriteNode SpriteWriter::write(Slot slot, const View& view) {
    const Item& item = m_stage[slot];
    const Sprite& sprite = *item.drawable.sprite;
    const Sheet& sheet = *item.drawable.sheet;
    const Asset* asset = m_header.asset(sprite.asset);
    asset = asset && asset->type == AssetType::Image ? asset : nullptr;
    const Picture& picture = pictureOf(m_stage, item, view, 0);
    const Pose& pose = m_stage.poseOf(item);

    const bool animated = asset && item.drawable.animation;
    const double fill = animated ? 1 : sprite.fill;
    const Vec2 repeat = animated ? Vec2(1) : sprite.repeat;
    const Vec2 texels = Vec2(picture.size()) * repeat;
    const TextureRegion image = textureRegion(asset, static_cast<size_t>(&picture - sheet.pictures().data()), repeat);
    SpriteNode node{animated ? "AnimatedSprite3D" : "Sprite3D"};
    if (animated) {
        const std::string name = text(sprite.clip);
        node.properties.set("sprite_frames", framesOf(*asset, sheet))
            .set("animation", '&' + name)
            .set("autoplay", name);
    } else {
        node.properties.set("texture", image.texture)
            .set("region_enabled", "true")
            .set("region_rect",
                 rectangle({image.rect.x, image.rect.y + image.rect.w - texels.y, texels.x * fill, texels.y}));
    }

    // With `fixed_size`, a sprite has the size on screen that it would have at depth 1.
    const bool fixedSize = sprite.isSizedInPixels() && !view.camera.isOrthographic();
    const SpriteShape shape = spriteShape(sprite, sheet, picture);
    const Vec2 texelSize = glm::max(shape.size / texels * sizeScale(sprite, view, 1), 1e-9);
    const double depth = fixedSize ? std::max(view.depthOf(item.origin), view.camera.nearPlane) : 1;
    // Godot's flips swap the image within its rectangle, and its billboards drop the sign of a scale.
    const Vec2 mirror = sprite.isBillboard() ? glm::step(0., Vec2(pose.scale)) * 2. - 1. : Vec2(1);
    const Vec2 sign = flipSigns(sprite) * mirror;
    const Vec2 corner = glm::min(-shape.pivot * sign, (Vec2(fill, 1) - shape.pivot) * sign) * texels +
                        sprite.offset * mirror / depth / texelSize;
    // Godot scales a billboard by the lengths of its basis vectors. Those differ from our scale when a rotated node has
    // an unevenly scaled parent.
    const Vec3 lengths = axisLengths(pose.basis);
    const Vec2 restored = sprite.isBillboard() ? Vec2(roundOffNoise(glm::abs(pose.scale) / lengths)) : Vec2(1);
    const Vec2 pixelSize = glm::max(texelSize * restored, 1e-9);
    node.aspect = pixelSize.y / pixelSize.x;

    node.properties.set("no_depth_test", flag(sprite.onTop), "false")
        .set("fixed_size", flag(fixedSize), "false")
        .set("texture_filter", textureFilter(sheet.filter(), sheet.mipmaps()))
        .set("render_priority", std::to_string(m_priorities.of(m_stage, slot, sprite.onTop)), "0")
        .set("layers", std::to_string(layerBit(item.layer)), "1")
        .set("sorting_use_aabb_center", "false")
        .set("cast_shadow", "0")
        .set("centered", "false")
        .set("offset", vector(corner), "Vector2(0, 0)")
        .set("flip_h", flag(sign.x < 0), "false")
        .set("flip_v", flag(sign.y < 0), "false")
        .set("modulate", color(sprite.tint.unit()), "Color(1, 1, 1, 1)")
        .set("pixel_size", real(pixelSize.x))
        .set("billboard", billboardMode(sprite), "0");
    const Vec3 scale = lengths * Vec3(1, node.aspect, 1);
    if (sprite.isBillboard() || animated) {
        const double growth = fixedSize ? view.camera.farPlane : 1;
        const Vec2 least = corner * pixelSize.x, most = (corner + texels) * pixelSize.x;
        const double own = glm::length(glm::max(glm::abs(least), glm::abs(most)) * Vec2(scale)) * growth;
        const double radius = animated && !sprite.isSizedInPixels() ? std::max<double>(own, item.radius) : own;
        node.properties.set("extra_cull_margin", real(std::ceil(cullMargin(least, most, scale, radius) * 16) / 16));
    }
    if (isSolid(m_stage, item))
        node.properties.set("alpha_cut", "1").set("alpha_scissor_threshold", real(sprite.alphaCutoff));

    const double sortHeight = sortPointOf(m_stage, item, view, 0).y - item.origin.y;
    node.look =
        spriteLook(sprite, item)
            .add(constantSizeLook(sprite, view, sprite.offset * mirror / depth / texelSize * pixelSize.x, depth))
            .set("sort_height", real(roundOffNoise(sortHeight)), "0.0")
            .set("keep_coverage", flag(sheet.keepsCoverage()), "false");
    if (sprite.isUpright() || animated)
        node.look.set("turn", turnWithin(scaledBasis(pose.basis, {1, node.aspect, 1}), pose.rotation));
    if (animated)
        node.look.set("fill", real(sprite.fill), "1.0")
            .set("clip_size", vector(Vec2(picture.size())))
            .set("clip_pivot", vector(shape.pivot))
            .set("keeps_size", flag(sprite.size.has_value()), "false")
            .set("keeps_pivot", flag(sprite.pivot.has_value()), "false");
    else if (image.border != Vec2(0))
        node.look.set("bordered", image.texture).set("border", vector(image.border));
    return node;
}

SpriteWriter::TextureRegion SpriteWriter::textureRegion(const Asset* asset, size_t frame, const Vec2& repeat) {
    const Picture& picture = (asset ? m_stage.assets().sheet(asset->id) : Sheet::white()).pictures()[frame];
    const Frame bundled = asset ? bundledFrame(*asset, frame, picture.size())
                                : Frame{.rect = {0, 0, picture.size()}, .path = "white.png"};
    TextureRegion image{.rect = bundled.rect};
    std::string page = bundled.path;
    // A frame of an atlas has a border already.
    const bool isWholePage = Vec2(image.rect) == Vec2(0);
    const glm::ivec2 border = asset && isWholePage ? borderFor(picture.size(), repeat) : glm::ivec2(0);
    if (border != glm::ivec2(0))
        page.insert(page.rfind('.'), border.x == 0 ? "_tiled_x" : border.y == 0 ? "_tiled_y" : "_bordered");
    image.rect += Vec4(border, 0, 0);
    image.border = border;
    if (!m_files.contains(page)) {
        m_files[page] = isWholePage ? encodePng(toQImage(bordered(picture.image(), border))) : m_bundle.files.at(page);
        m_files[page + ".import"] = importSettings(asset && asset->mipmaps);
    }
    image.texture = m_scene.external("Texture2D", page);
    return image;
}

std::string SpriteWriter::framesOf(const Asset& asset, const Sheet& sheet) {
    std::string& reference = m_frames[asset.id];
    if (!reference.empty())
        return reference;
    std::vector<std::string> animations;
    for (const Clip& clip : asset.clips)
        for (size_t direction = 0; const Animation::Direction& steps : sheet.animation(clip.name)->directions) {
            std::vector<std::string> frames;
            for (size_t step = 0; step < steps.pictures.size(); ++step) {
                const TextureRegion image = textureRegion(&asset, steps.pictures[step], Vec2(1));
                const Properties region =
                    Properties()
                        .set("atlas", image.texture)
                        .set("region", rectangle(image.rect))
                        .set("metadata/pivot", vector(sheet.pivotOf(sheet.pictures()[steps.pictures[step]])))
                        .set("metadata/border", vector(image.border), "Vector2(0, 0)");
                const double milliseconds = steps.ends[step] - (step > 0 ? steps.ends[step - 1] : 0);
                frames.push_back(dictionary({{"duration", real(milliseconds / defaultStepMs)},
                                             {"texture", m_scene.internal("AtlasTexture", region)}}));
            }
            animations.push_back(dictionary({{"frames", list(frames)},
                                             {"loop", flag(clip.loop)},
                                             {"name", '&' + text(animationName(clip.name, direction++))},
                                             {"speed", real(1000 / defaultStepMs)}}));
        }
    return reference = m_scene.internal("SpriteFrames", Properties().set("animations", list(animations)));
}

} // namespace standee::godot
