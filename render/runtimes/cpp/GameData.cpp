// Classes, fields, paths, shapes and walking.

#include "core/classes/FieldValues.h"
#include "core/collision/Walking.h"
#include "render/runtimes/cpp/World.h"

#include <algorithm>

namespace standee::runtime {
namespace {

Field publicField(const standee::Value& value, World& world) {
    return std::visit(
        [&world]<class T>(const T& held) -> Field {
            if constexpr (std::same_as<T, NodeReference>) {
                return held.level.empty() ? Field(world.handle(held.node)) : LevelReference{held.level, held.node};
            } else if constexpr (std::same_as<T, ValueList>) {
                std::vector<Field> items;
                items.reserve(held.items.size());
                for (const standee::Value& item : held.items)
                    items.push_back(publicField(item, world));
                return items;
            } else if constexpr (std::same_as<T, bool> || std::same_as<T, double> || std::same_as<T, std::string>) {
                return held;
            } else {
                return {};
            }
        },
        value);
}

standee::Value storedField(const Field& field, const World& world) {
    return std::visit(
        [&]<class T>(const T& held) -> standee::Value {
            if constexpr (std::same_as<T, Node>) {
                return NodeReference{world.scene[world.slotOf(held)].id};
            } else if constexpr (std::same_as<T, LevelReference>) {
                return NodeReference{held.id, held.level};
            } else if constexpr (std::same_as<T, std::vector<Field>>) {
                ValueList list;
                for (const Field& item : held) {
                    if (std::holds_alternative<std::monostate>(item) ||
                        std::holds_alternative<std::vector<Field>>(item))
                        fail(Text::tr("a list can hold no list, and no empty value"));
                    list.items.push_back(storedField(item, world));
                }
                return list;
            } else {
                if constexpr (std::same_as<T, double>)
                    if (!std::isfinite(held))
                        fail(Text::tr("a property's number must be finite"));
                return held;
            }
        },
        field);
}

Placement worldPlacementOf(const Node& node) {
    World& world = World::of(node);
    return placementOf(world.scene, world.slotOf(node), world.stage().frameSize());
}

standee::Vec3 finitePoint(const Vec3& point) {
    if (!std::ranges::all_of(point, [](double part) { return std::isfinite(part); }))
        fail(Text::tr("a position and a step must be finite"));
    return toVector(point);
}

Body checkedBody(const World& world, const std::optional<WalkingBody>& given) {
    if (!given)
        return world.scene.find(world.scene.header().player.node) ? Body::of(world.scene.header().player) : Body();
    for (const double size : {given->radius, given->step, given->height})
        if (!std::isfinite(size) || size < 0)
            fail(Text::tr("a body's radius, step and height must be 0 or more"));
    const NodeId node = given->node.id() == 0 ? 0 : world.scene[world.slotOf(given->node)].id;
    return {given->radius, given->step, given->height, node};
}

} // namespace

Field Node::field(std::string_view name) const {
    World& world = World::of(*this);
    const NodeDetails& details = *world.scene.node(m_id).details;
    if (const auto own = std::ranges::find(details.properties, name, &UserProperty::name);
        own != details.properties.end())
        return publicField(own->toValue(), world);
    const ClassDefinition* definition = world.scene.header().classNamed(details.className);
    const FieldDefinition* declared = definition ? definition->field(name) : nullptr;
    return declared ? publicField(declared->defaultValue, world) : Field();
}

Node Node::setProperty(const std::string& name, const Field& value) const {
    World& world = World::of(*this);
    const standee::Value stored = storedField(value, world);
    world.edits.noteEdit(world.scene.node(m_id));
    world.edit([&](Transaction& transaction) {
        transaction.update(m_id, [&](standee::Node& node) { setPropertyValue(node, name, stored); });
    });
    return *this;
}

std::vector<Vec3> Node::worldPoints() const {
    const standee::Node& node = World::of(*this).scene.node(m_id);
    const auto* path = node.as<Path>();
    if (!path)
        fail(Text::tr("%1 is not a path").arg(node.mention()));
    const Placement placement = worldPlacementOf(*this);
    std::vector<Vec3> points;
    points.reserve(path->points.size());
    for (const standee::Vec3& point : path->points)
        points.push_back(toArray(placement.toWorld(point)));
    return points;
}

std::optional<PlacedShape> Node::shape() const {
    const World& world = World::of(*this);
    const std::optional<standee::PlacedShape> placed =
        NodeShapes(world.scene.header(), world.assets).shapeOf(world.scene.node(m_id), worldPlacementOf(*this));
    if (!placed)
        return std::nullopt;
    const CollisionShape& own = placed->shape;
    const Mat3& axes = placed->placement.pose.basis;
    PlacedShape shape{.form = static_cast<PlacedShape::Form>(own.form),
                      .trigger = own.role == ShapeRole::Trigger,
                      .climbable = own.climbable,
                      .size = toArray(own.size),
                      .cells = own.cells,
                      .origin = toArray(placed->placement.origin),
                      .axes = {toArray(axes[0]), toArray(axes[1]), toArray(axes[2])}};
    for (const standee::Vec2& point : own.points)
        shape.points.push_back(toArray(point));
    return shape;
}

std::vector<Node> Scene::nodesOfClass(std::string_view name) const {
    std::vector<Node> nodes;
    for (const Slot slot : m_world->scene.documentOrder())
        if (m_world->scene[slot].details->className == name)
            nodes.push_back(find(m_world->scene[slot].id));
    return nodes;
}

std::optional<PlayerSettings> Scene::player() const {
    const Player& player = m_world->scene.header().player;
    const Node node = find(player.node);
    if (!node)
        return std::nullopt;
    const auto publicPoint = [](const std::optional<standee::Vec3>& point) {
        return point ? std::optional(toArray(*point)) : std::nullopt;
    };
    return PlayerSettings{{player.radius, player.step, player.height, node},
                          player.speed,
                          player.walkClip,
                          publicPoint(player.cameraMin),
                          publicPoint(player.cameraMax)};
}

bool Scene::topDown() const {
    return m_world->scene.header().topDown;
}

MoveResult Scene::move(const Vec3& from, const Vec3& delta, const std::optional<WalkingBody>& body) const {
    const Body walker = checkedBody(*m_world, body);
    if (walker.radius == 0)
        fail(Text::tr("a body that moves needs a radius above 0"));
    const Moved moved = standee::move(m_world->collision(), walker, finitePoint(from), finitePoint(delta));
    return {toArray(moved.position), find(moved.blockedBy)};
}

std::optional<double> Scene::groundHeightAt(double x, double z, double ceiling) const {
    return standee::groundHeightAt(m_world->collision(), {x, z}, ceiling);
}

std::vector<Node> Scene::triggersAt(const Vec3& position, const std::optional<WalkingBody>& body) const {
    std::vector<Node> nodes;
    for (const NodeId id :
         standee::triggersAt(m_world->collision(), checkedBody(*m_world, body), finitePoint(position)))
        nodes.push_back(find(id));
    return nodes;
}

} // namespace standee::runtime
