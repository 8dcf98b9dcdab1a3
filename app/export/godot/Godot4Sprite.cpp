#include "app/export/godot/Godot4Sprite.h"

#include "app/codecs/Images.h"
#include "app/export/Atlas.h"
#include "app/export/Manifest.h"
#include "core/base/Limits.h"
#include "render/plan/Facing.h"

namespace standee::godot {
namespace {

/// Without `detect_3d/compress_to=0`, Godot would compress the image as soon as it is used in 3D.
std::string importSettings(bool mipmaps) {
    return "[remap]\n\nimporter=\"texture\"\ntype=\"CompressedTexture2D\"\n\n[params]\n\ncompress/mode=0\n"
           "mipmaps/generate=" +
           flag(mipmaps) + "\nprocess/fix_alpha_border=true\ndetect_3d/compress_to=0\n";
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

/// Whether to use alpha scissor. In Godot that always writes depth, so a cutout that Standee sorts is exported as
/// blended instead.
bool isSolid(const Stage& stage, const Item& item) {
    const SortMode sort = stage.scene().header().layer(item.layer)->sort;
    return passOf(*item.drawable.sprite, stage[item.sortRoot].isSortGroup, sort) == Pass::Solid;
}

Vec3 axisLengths(const Mat3& basis) {
    return glm::max(Vec3(glm::length(basis[0]), glm::length(basis[1]), glm::length(basis[2])), 1e-9);
}

/// Godot culls a billboard by its bounds before billboarding and `fixed_size` are applied. This margin, in the node's
/// units, covers a rectangle whose farthest corner is `reach`, drawn up to `growth` times as large.
double cullMargin(const Vec2& reach, const Vec3& scale, double growth) {
    const double radius = glm::length(reach * Vec2(scale)) * growth;
    return std::ceil(glm::length(reach) + radius / std::min({scale.x, scale.y, scale.z}));
}

} // namespace

std::string textureFilter(Filter filter, bool mipmaps) {
    return std::to_string((filter == Filter::Linear ? 1 : 0) + (mipmaps ? 2 : 0));
}

std::string billboardMode(const Sprite& sprite) {
    return !sprite.isBillboard() ? "0" : sprite.isUpright() ? "2" : "1";
}

SpriteNode SpriteWriter::write(Slot slot, const View& view, Sorting sorting) {
    listLosses(slot, view);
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
        const size_t direction =
            directionSeen(item.drawable.animation->directions.size(), item.origin, pose.rotation, view);
        const std::string name = text(animationName(sprite.clip, direction));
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

    const std::string billboard = billboardMode(sprite);
    const auto setShared = [&](Properties& properties) -> Properties& {
        return properties.set("no_depth_test", flag(sprite.onTop), "false")
            .set("fixed_size", flag(fixedSize), "false")
            .set("texture_filter", textureFilter(sheet.filter(), sheet.mipmaps()))
            .set("render_priority", std::to_string(sorting.priority), "0");
    };
    setShared(node.properties)
        .set("layers", std::to_string(layerBit(item.layer)), "1")
        .set("sorting_offset", real(sorting.offset), "0.0")
        .set("sorting_use_aabb_center", "false")
        .set("cast_shadow", "0")
        .set("centered", "false")
        .set("offset", vector(corner), "Vector2(0, 0)")
        .set("flip_h", flag(sign.x < 0), "false")
        .set("flip_v", flag(sign.y < 0), "false")
        .set("modulate", color(sprite.tint.unit()), "Color(1, 1, 1, 1)")
        .set("pixel_size", real(pixelSize.x))
        .set("billboard", billboard, "0");
    if (sprite.isBillboard()) {
        const Vec2 reach = glm::max(glm::abs(corner), glm::abs(corner + texels)) * pixelSize.x;
        const double growth = fixedSize ? view.camera.farPlane : 1;
        node.properties.set("extra_cull_margin", real(cullMargin(reach, lengths * Vec3(1, node.aspect, 1), growth)));
    }
    if (isSolid(m_stage, item))
        node.properties.set("alpha_cut", "1").set("alpha_scissor_threshold", real(sprite.alphaCutoff));
    if (sprite.blend == Blend::Add && !animated) {
        Properties material;
        setShared(material)
            .set("transparency", "1")
            .set("blend_mode", "1")
            .set("cull_mode", "2")
            .set("shading_mode", "0")
            .set("vertex_color_use_as_albedo", "true")
            .set("vertex_color_is_srgb", "true")
            .set("albedo_texture", image.texture)
            .set("billboard_mode", billboard)
            .set("billboard_keep_scale", "true");
        node.properties.set("material_override", m_scene.internal("StandardMaterial3D", material));
    }
    return node;
}

std::string SpriteWriter::sortedMaterial(const Material& material, const std::string& png, bool unlit,
                                         Sorting sorting) {
    const std::string page = "tiles-" + digestOf(png).substr(0, 16) + (material.mipmaps ? "-mipmapped.png" : ".png");
    if (m_files.try_emplace(page, png).second)
        m_files[page + ".import"] = importSettings(material.mipmaps);
    return m_scene.internal("StandardMaterial3D",
                            Properties()
                                .set("render_priority", std::to_string(sorting.priority), "0")
                                .set("transparency", "1")
                                .set("cull_mode", "2")
                                .set("shading_mode", unlit ? "0" : "1", "1")
                                .set("albedo_texture", m_scene.external("Texture2D", page))
                                .set("texture_filter", textureFilter(material.filter, material.mipmaps))
                                .set("texture_repeat", "false"));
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
                const Properties region = Properties().set("atlas", image.texture).set("region", rectangle(image.rect));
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

void SpriteWriter::listLosses(Slot slot, const View& view) {
    const Item& item = m_stage[slot];
    const Sprite& sprite = *item.drawable.sprite;
    const auto addLoss = [&](bool applies, const Text& what) {
        if (applies)
            m_losses.push_back({m_stage.scene()[slot].id, what});
    };
    const Text ignored = Text::tr("\"%1\" is ignored");
    const bool perspective = !view.camera.isOrthographic();
    addLoss(perspective && (sprite.facing == Facing::Camera || sprite.facing == Facing::UprightCamera),
            Text::tr("it faces the plane of the screen, not the camera's position"));
    addLoss(sprite.isUpright() && m_stage.poseOf(item).rotation[1] != Vec3(0, 1, 0),
            Text::tr("it turns about the world's vertical, not its own"));
    addLoss(sprite.isUpright() && sprite.tilt != 0, ignored.arg("tilt"));
    addLoss(sprite.isBillboard() && sprite.roll != 0, ignored.arg("roll"));
    addLoss(sprite.isBillboard() && sprite.uprightDepth, ignored.arg("uprightDepth"));
    addLoss(perspective && sprite.isSizedInPixels() && sprite.offset != Vec2(0),
            Text::tr("its offset keeps its present size on the screen"));
    addLoss(sprite.blend == Blend::Cutout && !isSolid(m_stage, item),
            Text::tr("it blends, as Godot cannot sort a cutout"));
    const Animation* animation = item.drawable.animation;
    if (!animation)
        return;
    addLoss(animation->directions.size() > 1, Text::tr("its clip keeps its present direction as the camera turns"));
    addLoss(sprite.fill != 1, ignored.arg("fill"));
    addLoss(sprite.repeat != Vec2(1), ignored.arg("repeat"));
    addLoss(sprite.blend == Blend::Add, ignored.arg("blend"));
    const Sheet& sheet = *item.drawable.sheet;
    std::set<std::array<double, 4>> shapes;
    for (const Animation::Direction& steps : animation->directions)
        for (const uint32_t index : steps.pictures) {
            const Picture& picture = sheet.pictures()[index];
            const Vec2 pivot = spriteShape(sprite, sheet, picture).pivot, size = picture.size();
            shapes.insert({pivot.x, pivot.y, size.x, size.y});
        }
    addLoss(shapes.size() > 1, Text::tr("every frame of its clip is placed as the first is, though they differ"));
}

} // namespace standee::godot
