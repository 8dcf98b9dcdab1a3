#pragma once

// Most nodes of a large scene are copies of a few, which stand elsewhere. To find out whether a node is such a copy,
// give its model the members that may differ, and compare the two whole. A member that Node gains later then counts.

#include "core/scene/Node.h"

#include <unordered_map>

namespace standee {

/// One model for each of the payloads that were seen lately. The scene must not change while it is in use.
template <class Entry>
class NodeModels {
public:
    /// Null when no node with this one's payload was put in lately.
    Entry* find(const Node& node) {
        const auto found = m_entries.find(node.payload.identity());
        return found == m_entries.end() ? nullptr : &found->second;
    }

    void put(const Node& node, Entry entry) {
        if (m_entries.size() >= maxEntries)
            m_entries.clear();
        m_entries.insert_or_assign(node.payload.identity(), std::move(entry));
    }

private:
    /// Keeps the table small where every node has a payload of its own.
    static constexpr size_t maxEntries = 4096;

    std::unordered_map<const void*, Entry> m_entries;
};

inline void copyIdAndTransform(const Node& from, Node& to) {
    to.id = from.id;
    to.position = from.position;
    to.rotation = from.rotation;
    to.scale = from.scale;
}

} // namespace standee
