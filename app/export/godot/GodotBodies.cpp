#include "app/export/godot/GodotBodies.h"

#include <glm/matrix.hpp>

namespace standee::godot {
namespace {

/// Drops the noise of arithmetic, so that equal shapes have equal text, and so one resource.
Vec3 roundedForBody(const Vec3& value) {
    return glm::round(value * 1e5) / 1e5;
}

Mat3 roundedForBody(const Mat3& basis) {
    return {roundOffNoise(basis[0]), roundOffNoise(basis[1]), roundOffNoise(basis[2])};
}

/// Whether a child's transform can undo it.
bool canBeUndone(const Mat3& basis) {
    return std::abs(glm::determinant(basis)) > 1e-18;
}

Slot playerSlotOf(const ExportLevel& level, const Scene& scene) {
    const NodeId id = scene.header().player.node;
    return &scene == &level.scene && id != 0 ? scene.slotOf(id) : noSlot;
}

} // namespace

BodyWriter::BodyWriter(const ExportLevel& level, const Scene& scene, ResourceFile& file, NodeNames& names,
                       std::string shapeScript, std::vector<Loss>& losses)
    : m_scene(scene), m_file(file), m_names(names), m_shapeScript(std::move(shapeScript)), m_losses(losses),
      m_player(playerSlotOf(level, scene)),
      m_shapes(scene, level.library, m_player == noSlot ? 0 : placementOf(scene, m_player).origin.z) {}

BodyPlan BodyWriter::plan(Slot slot) {
    BodyPlan plan{m_shapes.of(slot)};
    if (plan.body.parts.empty())
        return plan;
    const Mat3 own = placementOf(m_scene, slot).pose.basis;
    const Slot parent = m_scene.parentOf(slot);
    const Mat3 outer = parent == rootSlot ? Mat3(1) : placementOf(m_scene, parent).pose.basis;
    const bool isShape = m_scene[slot].as<CollisionShape>() != nullptr;
    if (isShape && roundedForBody(own) == roundedForBody(plan.body.basis)) {
        plan.ownType = typeOf(plan.body);
    } else if (isShape && m_scene.firstChild(slot) == noSlot && canBeUndone(outer)) {
        plan.ownType = typeOf(plan.body);
        plan.ownBasis = roundedForBody(glm::inverse(outer) * plan.body.basis);
    }
    return plan;
}

void BodyWriter::addBelow(Slot slot, const BodyPlan& plan, const std::string& path, const Vec3& addedScale) {
    const PhysicsBody& body = plan.body;
    if (body.parts.empty())
        return;
    const Version version = m_file.version();
    std::string bodyPath = path;
    if (!plan.ownType) {
        const Placement placement = placementOf(m_scene, slot);
        const Mat3 written = scaledBasis(placement.pose.basis, addedScale);
        if (!canBeUndone(written)) {
            m_losses.push_back(
                {m_scene[slot].id, Text::tr("it is scaled to nothing along an axis, so it gets no body")});
            return;
        }
        const Mat3 toNode = glm::inverse(written);
        const std::string name = m_names.freeName(slot, "Body");
        m_file.addNode(name, typeOf(body), path,
                       transformed(version, roundedForBody(toNode * body.basis),
                                   roundOffNoise(toNode * (body.origin - placement.origin)))
                           .add(metadataProperties(version, {{gameDataKey, dictionary({{"body", "true"}})}})));
        bodyPath += '/' + name;
    }
    // The player's own shapes are never in its way.
    const bool isOfPlayer = m_player != noSlot && m_scene.isWithin(slot, m_player);
    for (size_t index = 0; index < body.parts.size(); ++index) {
        const BodyPart& part = body.parts[index];
        Properties properties = transformed(version, Mat3(1), roundedForBody(part.middle));
        properties.set("shape", resourceOf(part));
        if (isOfPlayer)
            properties.set("disabled", "true");
        else
            properties.set("script", m_file.external("Script", m_shapeScript));
        const std::string name = plan.ownType ? m_names.freeName(slot, "Collision")
                                              : "Collision" + (index == 0 ? "" : std::to_string(index + 1));
        m_file.addNode(name, version == Version::Four ? "CollisionShape3D" : "CollisionShape", bodyPath, properties);
    }
}

const char* BodyWriter::typeOf(const PhysicsBody& body) const {
    if (m_file.version() == Version::Four)
        return body.role == ShapeRole::Solid ? "StaticBody3D" : "Area3D";
    return body.role == ShapeRole::Solid ? "StaticBody" : "Area";
}

std::string BodyWriter::resourceOf(const BodyPart& part) {
    const bool isFour = m_file.version() == Version::Four;
    const Vec3 size = roundedForBody(part.size);
    std::vector<Vec3> points = part.points;
    for (Vec3& point : points)
        point = roundedForBody(point);
    // Godot 3 grows a convex shape by its margin, which is 0.04 by default.
    Properties properties = Properties().set("margin", isFour ? "" : "0.004");
    std::string type;
    switch (part.form) {
    case PartForm::Box:
        type = "BoxShape";
        properties.set(isFour ? "size" : "extents", vector(isFour ? size : size / 2.));
        break;
    case PartForm::Cylinder:
        type = "CylinderShape";
        properties.set("radius", real(size.x / 2)).set("height", real(size.y));
        break;
    case PartForm::Convex:
        type = "ConvexPolygonShape";
        properties.set("points", vectorArray(m_file.version(), points));
        break;
    case PartForm::Triangles:
        type = "ConcavePolygonShape";
        properties.set("data", vectorArray(m_file.version(), points));
        break;
    }
    return m_file.internal(isFour ? type + "3D" : type, properties);
}

} // namespace standee::godot
