#include "core/collision/Walking.h"

#include <glm/common.hpp>

#include <algorithm>

namespace standee {
namespace {

/// Of the radius. Lengths closer than this count as equal, so that rounding never decides.
constexpr double relativeSlack = 1e-6;
constexpr int maxPushes = 8;

struct Stance {
    Vec2 at;
    double feet;
};

/// How far the body is into one collider.
struct Overlap {
    double depth = 0;
    Vec2 normal{0};
    NodeId node = 0;
};

/// The body among the colliders that one stride can reach.
class Surroundings {
public:
    Surroundings(const CollisionWorld& world, const Body& body, const Vec2& at)
        : m_body(body), m_slack(body.radius * relativeSlack), m_isTopDown(world.plane().isTopDown),
          m_colliders(world.around(at, 2 * body.radius, ShapeRole::Solid, body.node)) {}

    /// None when the body does not fit there. A stride that ends free of everything and is no longer than the radius
    /// cannot have crossed a wall, however thin.
    std::optional<Stance> stride(const Stance& from, const Vec2& step, NodeId& blockedBy) const {
        Stance to = pushedFree({from.at + step, from.feet}, blockedBy);
        to.feet = feetAt(to);
        if (glm::distance(to.at, from.at) > m_body.radius)
            return std::nullopt;
        const Overlap overlap = deepestOverlap(to);
        // One that started inside something may move out of it.
        if (overlap.depth == 0 || overlap.depth < deepestOverlap(from).depth - m_slack)
            return to;
        blockedBy = overlap.node;
        return std::nullopt;
    }

    /// Where no push frees the body, as at the side of a bridge, it slides along one of the axes. False when it stays.
    bool strideOrSlide(Stance& stance, const Vec2& step, NodeId& blockedBy) const {
        const auto takes = [&](const Vec2& tried) {
            const std::optional<Stance> next = stride(stance, tried, blockedBy);
            stance = next.value_or(stance);
            return next.has_value();
        };
        const auto slides = [&](const Vec2& tried) { return (tried == step || tried != Vec2(0)) && takes(tried); };
        return takes(step) || slides({step.x, 0}) || slides({0, step.y});
    }

    Stance pushedFree(Stance stance, NodeId& blockedBy) const {
        for (int push = 0; push < maxPushes; ++push) {
            const Overlap overlap = deepestOverlap(stance);
            if (overlap.depth == 0)
                break;
            stance.at += overlap.normal * overlap.depth;
            blockedBy = overlap.node;
        }
        return stance;
    }

    /// The top under the body's middle. But it stays on a ledge that it still touches, where the ledge would be in its
    /// way once it had dropped.
    double feetAt(const Stance& stance) const {
        if (m_isTopDown)
            return stance.feet;
        const double floor = stance.feet + m_body.step + m_slack >= 0 ? 0 : stance.feet;
        double feet = supportAt(stance.at, stance.feet).value_or(floor);
        const double under = feet;
        for (const Collider& collider : m_colliders) {
            const Contact contact = contactWith(collider.prism, stance.at);
            const double top = walkedTop(collider.prism, contact.nearest);
            if (collider.climbable && contact.distance < m_body.radius - m_slack &&
                canStepOn(collider.prism, top, stance.feet) && !canStepOn(collider.prism, top, under))
                feet = std::max(feet, top);
        }
        return feet;
    }

private:
    static double walkedTop(const Prism& prism, const Vec2& point) {
        return prism.isSteep() ? prism.top : prism.heightAt(point);
    }

    /// A slope may be met a radius ahead of the feet, where it is that much higher.
    bool canStepOn(const Prism& prism, double top, double feet) const {
        const double rise = prism.isSteep() ? 0 : glm::length(prism.slope) * m_body.radius * 2;
        return top <= feet + m_body.step + rise + m_slack;
    }

    /// The highest top at the point that the feet can reach.
    std::optional<double> supportAt(const Vec2& point, double feet) const {
        std::optional<double> highest;
        for (const Collider& collider : m_colliders) {
            const double top = walkedTop(collider.prism, point);
            if (collider.climbable && (!highest || top > *highest) && canStepOn(collider.prism, top, feet) &&
                contactWith(collider.prism, point).distance <= m_slack)
                highest = top;
        }
        return highest;
    }

    /// What cannot be climbed is in the way however low it is, unless something covers it, as a bridge covers water.
    bool isInTheWay(const Collider& collider, const Contact& contact, double feet) const {
        const Prism& prism = collider.prism;
        if (m_isTopDown)
            return true;
        if (prism.bottom >= feet + m_body.height - m_slack)
            return false;
        if (collider.climbable)
            return !canStepOn(prism, walkedTop(prism, contact.nearest), feet);
        const std::optional<double> cover = supportAt(contact.nearest - contact.normal * (m_slack * 1000), feet);
        return !cover || *cover < prism.top - m_slack;
    }

    /// Its depth is 0 when the body is free.
    Overlap deepestOverlap(const Stance& stance) const {
        Overlap deepest;
        for (const Collider& collider : m_colliders) {
            const Contact contact = contactWith(collider.prism, stance.at);
            const double depth = m_body.radius - contact.distance;
            if (depth > deepest.depth + m_slack && isInTheWay(collider, contact, stance.feet))
                deepest = {depth, contact.normal, collider.node};
        }
        return deepest;
    }

    const Body& m_body;
    double m_slack;
    bool m_isTopDown;
    std::vector<Collider> m_colliders;
};

} // namespace

Moved move(const CollisionWorld& world, const Body& body, const Vec3& from, const Vec3& delta) {
    const GroundPlane plane = world.plane();
    Moved moved;
    Stance stance{plane.along(from), plane.heightOf(from)};
    const Vec2 along = plane.along(delta);
    const double length = glm::length(along), longestStride = body.radius / 2;
    const double wanted = std::max(std::ceil(length / longestStride - relativeSlack), 1.);
    const Vec2 step = along / wanted;
    const auto strides = static_cast<int>(std::fmin(wanted, 2 * maxRadiiInMove));
    for (int stride = 0; stride < strides; ++stride) {
        const Surroundings surroundings(world, body, stance.at);
        if (stride == 0) {
            // It may have been put inside something, or in the air.
            stance.feet = surroundings.feetAt(stance);
            const Vec2 free = surroundings.pushedFree(stance, moved.blockedBy).at;
            if (const double distance = glm::distance(free, stance.at); distance > longestStride) {
                stance.at += (free - stance.at) * (longestStride / distance);
                break;
            }
        }
        if (!surroundings.strideOrSlide(stance, step, moved.blockedBy))
            break;
    }
    moved.position = plane.pointAt(stance.at, stance.feet);
    return moved;
}

std::optional<double> groundHeightAt(const CollisionWorld& world, const Vec2& point, double ceiling) {
    std::optional<double> highest;
    for (const Collider& collider :
         world.plane().isTopDown ? std::vector<Collider>() : world.around(point, 0, ShapeRole::Solid)) {
        const double top = collider.prism.heightAt(point);
        if (collider.climbable && top <= ceiling && (!highest || top > *highest) &&
            contactWith(collider.prism, point).distance <= 1e-9)
            highest = top;
    }
    return highest;
}

bool bodyTouches(GroundPlane plane, const Body& body, const Vec3& position, const Prism& prism) {
    const double feet = plane.heightOf(position);
    const Contact contact = contactWith(prism, plane.along(position));
    const bool sharesHeight =
        feet <= prism.heightAt(contact.nearest) + 1e-9 && feet + body.height >= prism.bottom - 1e-9;
    return contact.distance <= body.radius && (plane.isTopDown || sharesHeight);
}

std::vector<NodeId> triggersAt(const CollisionWorld& world, const Body& body, const Vec3& position) {
    const GroundPlane plane = world.plane();
    std::vector<NodeId> nodes;
    for (const Collider& collider : world.around(plane.along(position), body.radius, ShapeRole::Trigger, body.node))
        if (bodyTouches(plane, body, position, collider.prism) && (nodes.empty() || nodes.back() != collider.node))
            nodes.push_back(collider.node);
    return nodes;
}

} // namespace standee
