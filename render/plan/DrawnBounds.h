#pragma once

#include "render/plan/Stage.h"

namespace standee {

/// The box around all that each layer shows, rounded outward to whole units. Sprites that are sized in pixels are left
/// out.
class DrawnBounds {
public:
    /// Where something was before it changed, or where it is now.
    struct Change {
        Bounds box;
        LayerId layer = 0;
    };

    /// Brings it up to date, and adds what changed to `changed`. Returns false when that could not be listed.
    bool follow(const Stage& stage, std::vector<Change>& changed);
    Bounds of(LayerMask layers) const;
    /// Empty for a slot that shows nothing.
    Bounds ofSlot(Slot slot) const;

private:
    /// The greatest x, y and z, and then the least, negated. So each of the six only grows as items are added.
    using Sides = std::array<int32_t, 6>;
    struct Entry {
        Sides sides{};
        LayerId layer = 0;
        bool isShown = false;
    };
    struct LayerBox {
        Sides sides{};
        /// How many items reach each side. The box must be found again when one falls to 0.
        std::array<uint32_t, 6> reaching{};
        size_t count = 0;
    };

    static Entry entryOf(const Stage& stage, Slot slot);
    static Bounds boundsOf(const Sides& sides);
    void add(const Entry& entry);
    /// Returns whether the layer's box may have shrunk.
    bool remove(const Entry& entry);

    ChangeLog::Position m_position = 0;
    /// By slot.
    std::vector<Entry> m_entries;
    std::array<LayerBox, limits::layers> m_layers{};
};

} // namespace standee
