#pragma once

#include "core/scene/SceneTree.h"

#include <span>

namespace standee {

/// What a follower of a ChangeLog has missed.
struct MissedChanges {
    /// The log does not reach back far enough, so any slot may have changed.
    bool all = false;
    /// A slot may be listed more than once. The list holds until the next change.
    std::span<const Slot> slots;
};

/// The slots that changed lately. Whatever is derived from a stage keeps a position in it, and catches up when it is
/// used.
class ChangeLog {
public:
    /// A new follower starts at 0, and is told that all has changed.
    using Position = uint64_t;

    /// The log forgets its older half when it grows past `capacity`.
    void add(Slot slot, size_t capacity) {
        if (m_slots.size() >= capacity) {
            m_first += m_slots.size() / 2;
            m_slots.erase(m_slots.begin(), m_slots.begin() + std::ssize(m_slots) / 2);
        }
        m_slots.push_back(slot);
    }
    void addAll() {
        m_first += m_slots.size() + 1;
        m_slots.clear();
    }

    MissedChanges catchUp(Position& position) const {
        const MissedChanges changes = position < m_first
                                          ? MissedChanges{true}
                                          : MissedChanges{false, std::span(m_slots).subspan(position - m_first)};
        position = m_first + m_slots.size();
        return changes;
    }

private:
    Position m_first = 1;
    std::vector<Slot> m_slots;
};

} // namespace standee
