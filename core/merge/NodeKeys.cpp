#include "core/merge/NodeKeys.h"

#include "core/edit/LayerEdits.h"
#include "core/format/ObjectReader.h"
#include "core/format/SceneWriter.h"
#include "core/merge/Keys.h"
#include "core/merge/Terrains.h"
#include "core/property/Tables.h"
#include "core/scene/Placement.h"

namespace standee::merge {
namespace {

/// Copies some keys from one version of a node to another of the same type.
using CopyKeys = void (*)(Node& to, const Node& from);

void copyParentAndPosition(Node& to, const Node& from) {
    to.parent = from.parent;
    to.position = from.position;
    if (to.details->anchor != from.details->anchor)
        to.details.edit().anchor = from.details->anchor;
}

/// The asset, and the keys that name something in it.
void copyArt(Node& to, const Node& from) {
    for (const Property<Node>& property : nodeTable(to.type()))
        if (property.key == "asset" || property.role == Role::Frame || property.role == Role::Clip)
            property.set(to, property.get(from));
    if (const auto* instance = from.as<Instance>())
        to.edit<Instance>().overrides = instance->overrides;
}

class NodeKeyMerge {
public:
    NodeKeyMerge(const Sides<const Scene&>& scenes, NodeId id, std::vector<Text>& conflicts)
        : m_scenes(scenes), m_base(scenes.base.find(id)), m_ours(scenes.ours.node(id)),
          m_theirs(scenes.theirs.node(id)), m_conflicts(conflicts) {}

    Node run() {
        mergeMasks();
        if (m_ours == m_theirs || (m_base && *m_base == m_theirs))
            return m_ours;
        if (m_base && *m_base == m_ours)
            return m_theirs;
        if (m_ours.type() != m_theirs.type()) {
            m_conflicts.push_back(Text::tr("%1: the two sides give it different types; ours is kept, without %2")
                                      .arg(m_ours.mention())
                                      .arg(describeChanges(m_base ? *m_base : m_ours, m_theirs)));
            return m_ours;
        }
        if (m_base && m_base->type() == m_ours.type())
            keepDependentKeysTogether();
        return m_ours.as<Terrain>() ? mergedTerrain() : mergedByKey(m_base);
    }

private:
    /// Merges a culling mask bit by bit. The bit of a new layer comes from the side that added the layer.
    void mergeMasks() {
        if (!m_base || !m_base->as<Camera>() || !m_ours.as<Camera>() || !m_theirs.as<Camera>())
            return;
        const Sides<LayerMask> masks{m_base->as<Camera>()->cullingMask, m_ours.as<Camera>()->cullingMask,
                                     m_theirs.as<Camera>()->cullingMask};
        const LayerMask old = existingLayers(m_scenes.base.header());
        const LayerMask ourNew = existingLayers(m_scenes.ours.header()) & ~old;
        const LayerMask theirNew = existingLayers(m_scenes.theirs.header()) & ~old;
        const LayerMask fromTheirs = ((masks.base ^ masks.theirs) | (theirNew & ~ourNew)) & ~(ourNew & ~theirNew);
        m_ours.edit<Camera>().cullingMask = m_theirs.edit<Camera>().cullingMask =
            (masks.ours & ~fromTheirs) | (masks.theirs & fromTheirs);
    }

    /// A transform means something only under its parent, and a frame only in its asset.
    void keepDependentKeysTogether() {
        if (m_ours.parent != m_theirs.parent) {
            const Placement ours = placementOf(m_scenes.ours, m_scenes.ours.slotOf(m_ours.parent));
            const Placement theirs = placementOf(m_scenes.theirs, m_scenes.theirs.slotOf(m_theirs.parent));
            if (ours != theirs)
                keepOursIfBothChanged(
                    ours.pose == theirs.pose ? copyParentAndPosition : copyPlace,
                    Text::tr("%1: the two sides place it under different parents; ours is kept, without %2"));
        }
        if (m_ours.asset() != m_theirs.asset())
            keepOursIfBothChanged(copyArt,
                                  Text::tr("%1: the two sides give it different art; ours is kept, without %2"));
    }

    void keepOursIfBothChanged(CopyKeys copy, const Text& sentence) {
        const auto baseWithKeysOf = [&](const Node& side) {
            Node node = *m_base;
            copy(node, side);
            return node;
        };
        if (baseWithKeysOf(m_ours) == *m_base || baseWithKeysOf(m_theirs) == *m_base)
            return;
        const Text lost = describeChanges(*m_base, baseWithKeysOf(m_theirs));
        m_conflicts.push_back(sentence.arg(m_ours.mention()).arg(lost));
        copy(m_theirs, m_ours);
    }

    /// The cells are taken out and merged as values, and the other keys go the way of any node's.
    Node mergedTerrain() {
        Node bareBase = m_base ? *m_base : Node();
        Sides<Terrain> cells;
        if (bareBase.as<Terrain>())
            swapCells(bareBase.edit<Terrain>(), cells.base);
        swapCells(m_ours.edit<Terrain>(), cells.ours);
        swapCells(m_theirs.edit<Terrain>(), cells.theirs);
        Node node = mergedByKey(m_base ? &bareBase : nullptr);
        Terrain terrain = mergeCells({cells.base, cells.ours, cells.theirs}, m_ours.mention(), m_conflicts);
        swapCells(node.edit<Terrain>(), terrain);
        return node;
    }

    Result<Node> read(const std::string& text) const {
        DiagnosticCollector diagnostics;
        const int version = std::max(versionNeededBy(m_ours), versionNeededBy(m_theirs));
        const std::optional<Node> node = readNode(JsonDocument(text).root(), version, diagnostics);
        if (node && !diagnostics.hasErrors())
            return *node;
        return diagnostics.locateIn(text).front().cause;
    }

    Node mergedByKey(const Node* base) {
        const std::string ours = nodeText(m_ours);
        const std::string all =
            mergeKeys({base ? nodeText(*base) : "{}", ours, nodeText(m_theirs)}, m_ours.mention(), m_conflicts);
        const Result<Node> node = read(all);
        if (node)
            return *node;
        const std::string valid =
            withValidChanges(ours, all, [this](const std::string& text) { return static_cast<bool>(read(text)); });
        m_conflicts.push_back(Text::tr("%1: the two changes do not go together, since %2; ours is kept, without %3")
                                  .arg(m_ours.mention())
                                  .arg(node.error())
                                  .arg(describeChanges(valid, all)));
        return *read(valid);
    }

    const Sides<const Scene&>& m_scenes;
    const Node* m_base;
    Node m_ours, m_theirs;
    std::vector<Text>& m_conflicts;
};

} // namespace

Node mergeNodeKeys(const Sides<const Scene&>& scenes, NodeId id, std::vector<Text>& conflicts) {
    return NodeKeyMerge(scenes, id, conflicts).run();
}

void copyPlace(Node& to, const Node& from) {
    copyParentAndPosition(to, from);
    to.rotation = from.rotation;
    to.scale = from.scale;
}

Text describeChanges(const Node& before, const Node& after) {
    return describeChanges(nodeText(before), nodeText(after));
}

} // namespace standee::merge
