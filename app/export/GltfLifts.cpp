#include "app/export/GltfLifts.h"

#include "app/export/GltfMeshes.h"
#include "app/export/GltfStack.h"
#include "render/plan/SortKey.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace standee::gltf {
namespace {

/// A sprite or a flat model.
struct FlatNode {
    Slot slot = rootSlot;
    /// The camera that it is fixed to, as a HUD is, or else the root. Those of two cameras are not stacked together.
    Slot carrier = rootSlot;
    /// The side on which later things go.
    Vec3 normal{0, 0, 1};
    /// A sprite whose camera sees its back.
    bool facesAway = false;
    StackedFace face;
};

/// The flat nodes that have one normal, followed by the faces of solid models that are in their planes.
struct ParallelFaces {
    Vec3 normal{0, 0, 1};
    std::vector<FlatNode*> nodes;
    std::vector<StackedFace> faces;
    /// Of the nodes along the normal, ascending.
    std::vector<double> heights;
};

Vec3 middleOfFace(const StackedFace& face) {
    return (face.corners[0] + face.corners[1] + face.corners[2] + face.corners[3]) / 4.;
}

/// An eighth of a pixel, as the depth bias has it, and at least four steps of a depth buffer of 24 bits.
double liftStepFor(const StackedFace& face, const View& view) {
    const Camera& lens = view.camera;
    const double distance = std::max(glm::distance(view.eye, middleOfFace(face)), lens.nearPlane);
    const double pixel = view.pixelSizeAt(distance);
    const double depthStep =
        (lens.isOrthographic() ? lens.farPlane - lens.nearPlane : distance * distance / lens.nearPlane) * 0x1p-24;
    // The file's numbers are floats.
    const double rounding = glm::length(middleOfFace(face)) * 0x1p-21;
    return std::max(std::clamp(4 * depthStep, pixel / 8, pixel), rounding);
}

/// In its own space. None for a model that has a thickness.
std::optional<std::array<Vec3, 4>> flatModelCorners(const Bounds& bounds, const Mat3& basis) {
    const Vec3 size = bounds.max - bounds.min;
    for (int thin = 0; thin < 3; ++thin)
        if (size[thin] * glm::length(basis[thin]) < planeTolerance) {
            Vec3 across(0), upward(0);
            across[(thin + 1) % 3] = size[(thin + 1) % 3];
            upward[(thin + 2) % 3] = size[(thin + 2) % 3];
            return std::array{bounds.min, bounds.min + across, bounds.min + across + upward, bounds.min + upward};
        }
    return std::nullopt;
}

/// The unit normal of a counter-clockwise triangle. It is not finite where that has no area.
Vec3 normalOfFace(const StackedFace& face) {
    return glm::normalize(glm::cross(face.corners[1] - face.corners[0], face.corners[2] - face.corners[0]));
}

class LiftFinder {
public:
    LiftFinder(const Stage& stage, const std::vector<View>& views) : m_stage(stage), m_views(views) {
        for (size_t rank = 0; const Slot slot : drawingOrder())
            addNode(slot, rank++);
    }

    std::vector<Lift> run() {
        // A poster on the far side of a wall goes outward, although that is away from the camera.
        std::vector<FlatNode> posters;
        for (const FlatNode& node : m_flat)
            if (node.facesAway)
                posters.emplace_back(node).normal = -node.normal;
        stack(posters);
        for (auto poster = posters.begin(); FlatNode & node : m_flat)
            if (node.facesAway && (poster++)->face.isOnFixed)
                node.normal = -node.normal;

        stack(m_flat);
        std::vector<Lift> lifts(m_stage.slotCount());
        for (const FlatNode& node : m_flat)
            lifts[node.slot] = {node.normal * node.face.lift, node.face.isStacked};
        return lifts;
    }

private:
    /// By a carrier, and a number that is nearly equal for nearly equal normals.
    using Groups = std::multimap<std::pair<Slot, double>, ParallelFaces>;

    static constexpr double normalTolerance = 1e-4;

    static double keyOf(const Vec3& normal) { return glm::dot(normal, Vec3(0.267, 0.535, 0.801)); }

    static ParallelFaces* find(Groups& groups, Slot carrier, const Vec3& normal) {
        const std::pair last(carrier, keyOf(normal) + normalTolerance);
        for (auto group = groups.lower_bound({carrier, keyOf(normal) - normalTolerance});
             group != groups.end() && group->first <= last; ++group)
            if (glm::distance(group->second.normal, normal) < normalTolerance)
                return &group->second;
        return nullptr;
    }

    /// Hidden nodes too, since a game may show them.
    std::vector<Slot> drawingOrder() const {
        std::vector<LayerRules> rules;
        rules.reserve(m_views.size());
        for (const View& view : m_views)
            rules.emplace_back(m_stage.scene().header(), view);
        std::vector<std::tuple<int, SortKey, Slot>> keys;
        for (const Slot slot : m_stage.sequence()) {
            const Item& item = m_stage[slot];
            const LayerRules& rule = rules[item.layer];
            Pass pass = Pass::Solid;
            if (item.drawable.sprite)
                pass =
                    passOf(*item.drawable.sprite, item.isSortGroup || item.sortRoot != slot, rule.modes.at(item.layer));
            else if (!item.drawable.geometry->hasSolidMesh())
                pass = Pass::Sorted;
            const View& view = m_views[item.layer];
            keys.emplace_back(view.camera.priority, sortKeyOf(m_stage, {slot, pass}, rule, view, 0), slot);
        }
        std::ranges::sort(keys);
        std::vector<Slot> order;
        order.reserve(keys.size());
        for (const auto& key : keys)
            order.push_back(std::get<2>(key));
        return order;
    }

    Slot carrierOf(Slot slot) const {
        while (slot != rootSlot && !m_stage.scene()[slot].as<Camera>())
            slot = m_stage.scene().parentOf(slot);
        return slot;
    }

    /// The glyphs of one text that have one colour are peers, or else a long line would climb glyph by glyph.
    size_t peersOf(Slot slot, const Sprite& sprite) {
        const SceneTree& scene = m_stage.scene();
        const Slot group = scene.parentOf(slot);
        if (group == rootSlot || !scene[scene.parentOf(group)].as<TextBlock>() || !m_stage[group].isSortGroup)
            return 0;
        return m_peers.try_emplace({group, sprite.tint.hex()}, m_peers.size() + 1).first->second;
    }

    void addNode(Slot slot, size_t rank) {
        const Item& item = m_stage[slot];
        const View& view = m_views[item.layer];
        const Placement placement = m_stage.placement(slot);
        const Sprite* sprite = item.drawable.sprite;
        const auto corners = sprite ? spriteCorners(m_stage, item, view)
                                    : flatModelCorners(item.drawable.geometry->bounds(), placement.pose.basis);
        if (!corners) {
            m_solid.emplace_back(slot, rank);
            return;
        }
        FlatNode node{.slot = slot, .carrier = carrierOf(slot), .face = {.rank = rank, .isDecal = sprite != nullptr}};
        std::ranges::transform(*corners, node.face.corners.begin(),
                               [&placement](const Vec3& corner) { return placement.toWorld(corner); });
        const Vec3 normal = normalOfFace(node.face);
        if (!(glm::length(normal) > 0.5))
            return;
        const Vec3 toward = view.camera.isOrthographic() ? view.back : view.eye - middleOfFace(node.face);
        // A plane that is seen edge-on is stacked upward.
        const double facing = std::abs(glm::dot(normal, toward)) > planeTolerance ? glm::dot(normal, toward)
                                                                                  : glm::dot(normal, {0.001, 1, 0.03});
        node.normal = facing < 0 ? -normal : normal;
        node.facesAway = sprite && glm::dot(node.normal, placement.pose.basis[2]) < 0;
        node.face.step = liftStepFor(node.face, view);
        node.face.peers = sprite ? peersOf(slot, *sprite) : 0;
        m_flat.push_back(node);
    }

    void stack(std::vector<FlatNode>& nodes) const {
        Groups groups;
        for (FlatNode& node : nodes) {
            ParallelFaces* group = find(groups, node.carrier, node.normal);
            if (!group)
                group = &groups.insert({{node.carrier, keyOf(node.normal)}, {.normal = node.normal}})->second;
            group->nodes.push_back(&node);
            group->faces.push_back(node.face);
            group->heights.push_back(glm::dot(middleOfFace(node.face), group->normal));
        }
        for (auto& group : groups)
            std::ranges::sort(group.second.heights);
        for (size_t index = 0; !groups.empty() && index < m_solid.size(); ++index)
            addSolidFaces(m_solid[index].first, m_solid[index].second, groups);
        for (auto& entry : groups) {
            ParallelFaces& group = entry.second;
            stackFaces(group.faces, group.normal);
            for (size_t index = 0; index < group.nodes.size(); ++index)
                group.nodes[index]->face = group.faces[index];
            keepBehindNearPlane(group);
        }
    }

    /// Only the outside counts, so the bottom of a house does not lift the ground on which it stands.
    void addSolidFaces(Slot slot, size_t rank, Groups& groups) const {
        const Placement placement = m_stage.placement(slot);
        const double winding = glm::determinant(placement.pose.basis) < 0 ? -1 : 1;
        const Slot carrier = carrierOf(slot);
        for (const Mesh& mesh : m_stage[slot].drawable.geometry->meshes())
            for (size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
                const auto corner = [&](size_t index) {
                    return placement.toWorld(Vec3(mesh.vertices[mesh.indices[first + index]].position));
                };
                const Vec3 last = corner(2);
                const StackedFace face{.corners = {corner(0), corner(1), last, last}, .rank = rank, .isFixed = true};
                const Vec3 normal = normalOfFace(face) * winding;
                ParallelFaces* group = glm::length(normal) > 0.5 ? find(groups, carrier, normal) : nullptr;
                if (!group)
                    continue;
                const double height = glm::dot(middleOfFace(face), group->normal);
                const auto nearest = std::ranges::lower_bound(group->heights, height - planeTolerance);
                if (nearest != group->heights.end() && *nearest <= height + planeTolerance)
                    group->faces.push_back(face);
            }
    }

    /// A stack that faces its camera and would reach through the near plane is moved back as a whole.
    void keepBehindNearPlane(const ParallelFaces& group) const {
        const auto roomOf = [&](const FlatNode& node) {
            const View& view = m_views[m_stage[node.slot].layer];
            const double room = view.depthOf(middleOfFace(node.face)) - view.camera.nearPlane;
            return room > -planeTolerance && glm::dot(group.normal, view.back) > 1 - normalTolerance ? room : HUGE_VAL;
        };
        double excess = 0, deepest = 0;
        for (const FlatNode* node : group.nodes)
            if (const double needed = node->face.lift + node->face.step;
                node->face.lift > 0 && needed > roomOf(*node)) {
                excess = std::max(excess, needed - roomOf(*node));
                deepest = std::max(deepest, roomOf(*node));
            }
        for (FlatNode* node : group.nodes)
            if (roomOf(*node) <= deepest + excess + planeTolerance)
                node->face.lift -= excess;
    }

    const Stage& m_stage;
    const std::vector<View>& m_views;
    std::vector<FlatNode> m_flat;
    /// The other models, each with its place in the drawing order.
    std::vector<std::pair<Slot, size_t>> m_solid;
    std::map<std::pair<Slot, std::string>, size_t> m_peers;
};

} // namespace

std::vector<Lift> liftsByOrder(const Stage& stage, const std::vector<View>& views) {
    return LiftFinder(stage, views).run();
}

} // namespace standee::gltf
