#pragma once

#include "render/plan/Stage.h"

#include <list>

namespace standee {

/// What a renderer keeps for each stage that it draws.
template <class T>
class PerStage {
public:
    /// Made on first use.
    T& operator[](const Stage& stage) {
        const std::shared_ptr<const void> lifetime = stage.lifetime().lock();
        for (Entry& entry : m_entries)
            if (entry.lifetime.lock() == lifetime)
                return entry.value;
        Entry& added = m_entries.emplace_back();
        added.lifetime = lifetime;
        return added.value;
    }

    /// The context must be current.
    void dropExpired() {
        m_entries.remove_if([](const Entry& entry) { return entry.lifetime.expired(); });
    }

private:
    struct Entry {
        std::weak_ptr<const void> lifetime;
        T value;
    };
    std::list<Entry> m_entries;
};

} // namespace standee
