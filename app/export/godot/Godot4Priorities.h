#pragma once

#include "app/export/ExportSource.h"
#include "render/plan/Stage.h"

namespace standee::godot {

/// The `render_priority` of sprites. It orders them where the add-on does not draw them, as in a prefab that is open
/// in Godot's editor. The values hold for the whole game, whichever level spawns a prefab.
class RenderPriorities {
public:
    explicit RenderPriorities(const ExportSource& source);

    /// For a sprite that sorts as this node does.
    int of(const Stage& stage, Slot slot, bool onTop) const;

private:
    /// Sprites that share a priority: whether they are on top, their layer's place in the order, and their `order`.
    using Band = std::tuple<bool, ptrdiff_t, int32_t>;

    static Band bandOf(const Stage& stage, Slot slot, bool onTop);

    /// Ascending.
    std::vector<Band> m_bands;
};

} // namespace standee::godot
