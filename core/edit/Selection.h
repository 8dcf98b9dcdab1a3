#pragma once

#include "core/scene/Scene.h"

#include <unordered_set>

namespace standee {

using NodeIds = std::vector<NodeId>;

/// Nodes in the order in which they were chosen.
class Selection {
public:
    Selection() = default;
    Selection(const NodeIds& ids) {
        m_members.reserve(ids.size());
        for (const NodeId id : ids)
            if (m_members.insert(id).second)
                m_ids.push_back(id);
    }

    const NodeIds& ids() const { return m_ids; }
    bool empty() const { return m_ids.empty(); }
    size_t size() const { return m_ids.size(); }
    bool contains(NodeId id) const { return m_members.contains(id); }
    /// The one chosen last, or 0.
    NodeId active() const { return empty() ? 0 : m_ids.back(); }

    /// Whether the node or one of its ancestors is selected.
    bool covers(const SceneTree& scene, Slot slot) const {
        for (; slot != noSlot; slot = scene.parentOf(slot))
            if (contains(scene[slot].id))
                return true;
        return false;
    }

    /// Those with no selected ancestor. An edit that children follow is made to these alone.
    NodeIds topmost(const SceneTree& scene) const {
        NodeIds tops;
        for (const NodeId id : m_ids)
            if (!covers(scene, scene.parentOf(scene.slotOf(id))))
                tops.push_back(id);
        return tops;
    }

    bool operator==(const Selection& other) const { return m_ids == other.m_ids; }

private:
    NodeIds m_ids;
    std::unordered_set<NodeId> m_members;
};

} // namespace standee
