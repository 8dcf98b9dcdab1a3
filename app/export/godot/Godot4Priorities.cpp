#include "app/export/godot/Godot4Priorities.h"

#include <algorithm>

namespace standee::godot {

RenderPriorities::RenderPriorities(const ExportSource& source) {
    std::set<Band> bands;
    const auto add = [&bands](const ExportLevel& level, const Scene& scene) {
        const Stage stage(scene, level.library);
        for (const Slot slot : stage.sequence())
            if (const Sprite* sprite = stage[slot].drawable.sprite)
                bands.insert(bandOf(stage, slot, sprite->onTop));
    };
    for (const ExportLevel& level : source.levels())
        add(level, level.scene);
    for (const ExportPrefab& prefab : source.prefabs())
        add(prefab.level, prefab.scene);
    m_bands.assign(bands.begin(), bands.end());
}

int RenderPriorities::of(const Stage& stage, Slot slot, bool onTop) const {
    constexpr ptrdiff_t lowest = -128, highest = 127;
    const ptrdiff_t rank = std::ranges::lower_bound(m_bands, bandOf(stage, slot, onTop)) - m_bands.begin();
    return static_cast<int>(std::min(std::max(-std::ssize(m_bands) / 2, lowest) + rank, highest));
}

RenderPriorities::Band RenderPriorities::bandOf(const Stage& stage, Slot slot, bool onTop) {
    const Header& header = stage.scene().header();
    const Item& item = stage[slot];
    return {onTop, header.layer(item.layer) - header.layers.data(), stage[item.sortRoot].order};
}

} // namespace standee::godot
