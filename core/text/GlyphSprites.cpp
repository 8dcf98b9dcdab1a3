#include "core/text/GlyphSprites.h"

#include <glm/common.hpp>

namespace standee {
namespace {

constexpr const char* groupName = "Glyphs";
constexpr const char* outlineSuffix = " outline";

/// Far below a texel, and it keeps a bundle's numbers short.
Vec2 toSixPlaces(const Vec2& value) {
    return glm::round(value * 1e6) / 1e6;
}

} // namespace

Node glyphGroup(int32_t order, double sortOffset) {
    static const Node prototype = Node::named(groupName, Group{});
    Node group = prototype;
    group.sortGroup = true;
    group.order = order;
    group.sortOffset = sortOffset;
    return group;
}

std::string outlineFrameName(const std::string& frame) {
    return frame + outlineSuffix;
}

void styleGlyph(Sprite& sprite, const TextBlock& text) {
    sprite.tint = sprite.frame.ends_with(outlineSuffix) ? text.outlineColor : text.tint;
    sprite.offset = text.offset;
    sprite.facing = text.facing;
    sprite.tilt = text.tilt;
    sprite.roll = text.roll;
    sprite.constantSize = text.constantSize;
    sprite.uprightDepth = text.uprightDepth;
    sprite.onTop = text.onTop;
    sprite.unlit = text.unlit;
}

Sprite glyphSprite(const TextBlock& text, const Asset& glyphs, const Frame& frame, const Vec2& pen) {
    const Vec2 lines = Vec2(frame.rect.z, frame.rect.w) / glyphs.pixelsPerUnit;
    Sprite sprite{.asset = glyphs.id,
                  .frame = frame.name,
                  .size = lines * text.height,
                  .pivot = toSixPlaces(frame.pivot.value_or(Vec2(0)) - pen / lines)};
    styleGlyph(sprite, text);
    return sprite;
}

Slot glyphGroupOf(const SceneTree& scene, Slot text) {
    const Slot first = scene[text].as<TextBlock>() ? scene.firstChild(text) : noSlot;
    return first != noSlot && scene[first].as<Group>() && scene[first].name() == groupName ? first : noSlot;
}

Slot textOfGlyph(const SceneTree& scene, Slot sprite) {
    const Slot group = scene.parentOf(sprite);
    return group != rootSlot && glyphGroupOf(scene, scene.parentOf(group)) == group ? scene.parentOf(group) : noSlot;
}

std::optional<Sprite> textBoxSprite(const SceneTree& scene, Slot text) {
    const Slot group = glyphGroupOf(scene, text);
    if (group == noSlot)
        return std::nullopt;
    Vec2 least(std::numeric_limits<double>::max()), most = -least;
    for (const Slot slot : scene.children(group))
        if (const auto* glyph = scene[slot].as<Sprite>()) {
            const Vec2 size = glyph->size.value_or(Vec2(0)), corner = -glyph->pivot.value_or(Vec2(0)) * size;
            least = glm::min(least, corner);
            most = glm::max(most, corner + size);
        }
    if (most.x <= least.x || most.y <= least.y)
        return std::nullopt;
    Sprite box{.size = most - least, .pivot = -least / (most - least)};
    styleGlyph(box, *scene[text].as<TextBlock>());
    return box;
}

} // namespace standee
