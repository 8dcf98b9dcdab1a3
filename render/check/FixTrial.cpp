#include "render/check/FixTrial.h"

#include "core/scene/Kinds.h"

#include <set>

namespace standee {
namespace {

/// Of a finding with many fixes, the surroundings of the worst few are tried.
constexpr size_t maxFixesTried = 8;
constexpr size_t maxNeighbours = 200;
/// In degrees. The finding's own angle is always tried too.
constexpr double trialStep = 15;

bool touches(const Stage& stage, Slot slot, const Vec3& point, double tolerance) {
    const Item& item = stage[slot];
    if (glm::distance(item.origin, point) > item.radius + tolerance)
        return false;
    if (!item.drawable.sprite) {
        const Bounds bounds = stage.modelBounds(slot);
        return glm::distance(point, glm::clamp(point, bounds.min, bounds.max)) <= tolerance;
    }
    if (item.drawable.sprite->isBillboard())
        return false;
    const Quad quad = quadOf(stage, item, View(), 0);
    return glm::distance(point, quad.at(glm::clamp(quad.uvOf(point), 0., 1.))) <= tolerance;
}

/// A wall or a cliff: it is tiled, is lit as a surface, or meets other fixed art with its upper edge.
bool isPartOfStructure(const Stage& stage, Slot slot) {
    const Sprite& sprite = *stage[slot].drawable.sprite;
    if (sprite.surface || sprite.repeat != Vec2(1))
        return true;
    auto corners = quadOf(stage, stage[slot], View(), 0).corners();
    std::ranges::sort(corners, std::greater(), [](const Vec3& corner) { return corner.y; });
    const double tolerance = stage[slot].radius / 20;
    return std::ranges::any_of(stage.sequence(), [&](Slot other) {
        return other != slot && stage[other].visible && !terrainThatMade(stage.scene(), other) &&
               (touches(stage, other, corners[0], tolerance) || touches(stage, other, corners[1], tolerance));
    });
}

/// The nodes that a fix may bring into conflict, or out of it.
std::vector<Slot> neighboursOf(const Stage& stage, const QuickFix& fix) {
    const Slot fixed = stage.scene().slotOf(fix.node);
    std::vector<Slot> slots = stage.scene().subtree(fixed);
    const Vec3 centre = stage[fixed].origin;
    double reach = 0;
    for (const Slot slot : slots)
        if (stage[slot].drawable.draws())
            reach = std::max(reach, glm::distance(centre, stage[slot].origin) + stage[slot].radius);
    const auto gapTo = [&](Slot slot) { return glm::distance(centre, stage[slot].origin) - stage[slot].radius; };
    std::vector<Slot> near;
    std::ranges::copy_if(stage.sequence(), std::back_inserter(near),
                         [&](Slot slot) { return stage[slot].visible && gapTo(slot) < reach + glm::length(fix.step); });
    std::ranges::stable_sort(near, {}, gapTo);
    slots.resize(std::min(slots.size(), maxNeighbours));
    slots.insert(slots.end(), near.begin(), near.begin() + std::min<ptrdiff_t>(std::ssize(near), maxNeighbours));
    return slots;
}

/// A plain scene of these nodes, the cameras, and their ancestors.
Scene excerptOf(const SceneTree& scene, std::vector<Slot> slots) {
    std::ranges::copy(scene.cameras(), std::back_inserter(slots));
    std::vector<bool> isTaken(scene.slotCount());
    for (Slot slot : slots)
        for (; slot != rootSlot && !isTaken[slot]; slot = scene.parentOf(slot))
            isTaken[slot] = true;
    std::vector<Node> nodes;
    for (const Slot slot : scene.documentOrder())
        if (isTaken[slot])
            if (Node& node = nodes.emplace_back(scene[slot]); !hasDrawnKind(node))
                node.payload = {};
    return {scene.header(), std::move(nodes)};
}

/// The excerpt is not baked again, so what a path or a text would hand down to its art is applied to that art.
void applyToExcerpt(Transaction& transaction, const SceneTree& baked, QuickFix fix) {
    applyFix(transaction, fix);
    const Slot owner = baked.slotOf(fix.node);
    fix.step = Vec3(0);
    for (const Slot slot : baked.subtree(owner))
        if (slot != owner && ownerOf(baked, slot) == owner && fix.kind != FixKind::MakeSortGroup) {
            fix.node = baked[slot].id;
            applyFix(transaction, fix);
        }
}

struct TrialResult {
    /// By the ids of their owners in the baked scene.
    std::set<std::tuple<FindingKind, NodeId, NodeId>> faults;
    double pixels = 0;
};

TrialResult faultsIn(const Scene& excerpt, const Stage& whole, const SweepOptions& options) {
    Stage stage(excerpt, whole.assets());
    Occurrences occurrences(excerpt);
    sweep(stage, options, occurrences);
    const SceneTree& baked = whole.scene();
    const auto ownerIdOf = [&](Slot slot) {
        return slot == noSlot ? 0 : baked[ownerOf(baked, baked.slotOf(excerpt[slot].id))].id;
    };
    TrialResult result;
    for (const auto& entry : occurrences.worst()) {
        const Occurrence& fault = entry.second;
        const NodeId first = ownerIdOf(fault.first), second = ownerIdOf(fault.second);
        if (first == second && isPieceOfSurface(baked, baked.slotOf(excerpt[fault.first].id)))
            continue;
        result.faults.emplace(fault.kind, std::min(first, second), std::max(first, second));
        result.pixels += fault.pixels + 1;
    }
    return result;
}

} // namespace

bool spoilsArt(const Stage& stage, const Occurrence& occurrence) {
    const SceneTree& scene = stage.scene();
    const FixKind kind = occurrence.fix.kind;
    if (kind == FixKind::FaceUpright || kind == FixKind::FaceScreen)
        return ownerOf(scene, occurrence.first) == occurrence.first &&
               !stage[occurrence.first].drawable.sprite->isBillboard() && isPartOfStructure(stage, occurrence.first);
    // A step out of a plane is too small to be seen.
    if ((kind != FixKind::Move && kind != FixKind::MoveWithUprightDepth) ||
        (occurrence.kind != FindingKind::SortPop && occurrence.kind != FindingKind::Clipped))
        return false;
    const auto isGlow = [&stage](Slot slot) {
        return stage[slot].drawable.sprite && stage[slot].drawable.sprite->blend == Blend::Add;
    };
    const Slot source = scene.sourceOf(occurrence.first);
    const bool areOneThing = scene[source].as<Instance>() && source == scene.sourceOf(occurrence.second);
    // One that hangs over the other's foot was put there, as a lantern on its post.
    const Vec3 apart = stage[occurrence.first].origin - stage[occurrence.second].origin;
    const bool areStacked =
        occurrence.kind == FindingKind::SortPop && std::abs(apart.y) > 2 * std::hypot(apart.x, apart.z);
    return areOneThing || areStacked || isGlow(occurrence.first) || isGlow(occurrence.second);
}

bool fixesHelp(const Stage& stage, const Finding& finding, const OrbitRange& orbit) {
    const SceneTree& scene = stage.scene();
    // A layer that joins a mask has faults of its own, which are no reason to leave it unseen.
    if (finding.fixes.front().kind == FixKind::AddLayer)
        return true;
    std::vector<Slot> slots;
    for (size_t index = 0; index < std::min(finding.fixes.size(), maxFixesTried); ++index)
        std::ranges::copy(neighboursOf(stage, finding.fixes[index]), std::back_inserter(slots));
    Scene excerpt = excerptOf(scene, slots);
    SweepOptions options{anglesOf(orbit, trialStep), orbit.around};
    options.angles.push_back(finding.orbit);
    std::ranges::sort(options.angles);
    const TrialResult before = faultsIn(excerpt, stage, options);
    Transaction transaction(excerpt);
    for (const QuickFix& fix : finding.fixes)
        applyToExcerpt(transaction, scene, fix);
    const TrialResult after = faultsIn(excerpt, stage, options);
    return after.pixels < before.pixels && std::ranges::includes(before.faults, after.faults);
}

} // namespace standee
