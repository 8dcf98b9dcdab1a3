#pragma once

#include "core/scene/SceneTree.h"

#include <bit>
#include <numeric>

namespace standee {

/// One bit for each slot, or for each rank. Two sets that are combined must have the same capacity.
class SlotSet {
public:
    /// Keeps the members that still fit.
    void setCapacity(size_t slots) { m_words.resize((slots + 63) / 64); }
    /// Empties it too.
    void reset(size_t slots) { m_words.assign((slots + 63) / 64, 0); }

    void insert(Slot slot) { m_words[slot / 64] |= bitOf(slot); }
    void erase(Slot slot) { m_words[slot / 64] &= ~bitOf(slot); }
    bool contains(Slot slot) const { return (m_words[slot / 64] & bitOf(slot)) != 0; }
    size_t size() const {
        size_t count = 0;
        for (const uint64_t word : m_words)
            count += word == 0 ? 0 : static_cast<size_t>(std::popcount(word));
        return count;
    }

    void intersect(const SlotSet& other) {
        for (size_t index = 0; index < m_words.size(); ++index)
            m_words[index] &= other.m_words[index];
    }
    void subtract(const SlotSet& other) {
        for (size_t index = 0; index < m_words.size(); ++index)
            m_words[index] &= ~other.m_words[index];
    }

    /// In ascending order. `visit` may erase the slot that it is given.
    void forEach(const auto& visit) const {
        for (size_t index = 0; index < m_words.size(); ++index)
            for (uint64_t word = m_words[index]; word != 0; word &= word - 1)
                visit(static_cast<Slot>(index * 64 + static_cast<size_t>(std::countr_zero(word))));
    }

    bool operator==(const SlotSet&) const = default;

private:
    static uint64_t bitOf(Slot slot) { return uint64_t{1} << slot % 64; }

    std::vector<uint64_t> m_words;
};

} // namespace standee
