#include "core/bake/ShearedSprite.h"

#include "core/scene/Placement.h"

#include <glm/trigonometric.hpp>

namespace standee {

size_t appendSprite(std::vector<Node>& nodes, Node sprite, const SpriteSpan& span, NodeId groupId) {
    const size_t outer = nodes.size();
    const Vec3 xAxis = glm::normalize(span.across), zAxis = glm::normalize(glm::cross(span.across, span.upward));
    const Mat3 plane(xAxis, glm::cross(zAxis, xAxis), zAxis);
    const double width = glm::length(span.across), height = glm::dot(span.upward, plane[1]);
    const double lean = glm::dot(span.upward, xAxis);
    sprite.edit<Sprite>().pivot = Vec2(0);
    if (std::abs(lean) < 1e-9 * height) {
        sprite.position = roundOffNoise(span.bottomLeft);
        sprite.rotation = roundOffNoise(rotationAngles(plane));
        sprite.edit<Sprite>().size = Vec2(roundOffNoise(width), roundOffNoise(height));
        nodes.push_back(std::move(sprite));
        return outer;
    }

    // The singular value decomposition of [width lean; 0 height]: a turn, a scale, and another turn.
    const Vec2 turning((width + height) / 2, -lean / 2), mirroring((width - height) / 2, lean / 2);
    const double sum = std::atan2(turning.y, turning.x), difference = std::atan2(mirroring.y, mirroring.x);
    Node& group =
        nodes.emplace_back(Node{.id = groupId, .parent = sprite.parent, .position = roundOffNoise(span.bottomLeft)});
    group.rotation = roundOffNoise(rotationAngles(plane * rotationMatrix({0, 0, glm::degrees(sum + difference) / 2})));
    group.scale = roundOffNoise(
        Vec3(glm::length(turning) + glm::length(mirroring), glm::length(turning) - glm::length(mirroring), 1));
    sprite.parent = groupId;
    sprite.rotation = {0, 0, roundOffNoise(glm::degrees(sum - difference) / 2)};
    sprite.edit<Sprite>().size = Vec2(1);
    nodes.push_back(std::move(sprite));
    return outer;
}

} // namespace standee
