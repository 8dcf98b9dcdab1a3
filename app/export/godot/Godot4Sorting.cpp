#include "app/export/godot/Godot4Sprite.h"
#include "core/text/GlyphSprites.h"

#include <algorithm>

namespace standee::godot {
namespace {

constexpr int lowestPriority = -128, highestPriority = 127;
/// The sorting offset between successive members of a sort group, in world units. It keeps them in order.
constexpr double memberStep = 0.001;

/// Spaces the sorting offsets further apart than any two of the sprites are, so that their order is the same from every
/// camera.
void bakeOrderIntoOffsets(const Stage& stage, std::vector<Slot> slots, SortMode mode, const View& view,
                          std::vector<Sorting>& sorting) {
    Bounds origins;
    for (const Slot slot : slots)
        origins.add(stage[slot].origin);
    std::ranges::stable_sort(slots, std::greater{}, [&](Slot slot) {
        return sortDistance(stage, stage[stage[slot].sortRoot], sortDirection(mode, view), view, 0);
    });
    const double step = std::ceil(glm::distance(origins.min, origins.max)) + 1;
    for (double rank = 0; const Slot slot : slots)
        sorting[slot].offset = step * rank++;
}

void sortByDistance(const Stage& stage, const std::vector<Slot>& slots, std::vector<Sorting>& sorting,
                    std::vector<Loss>& losses) {
    std::map<Slot, int> members;
    for (const Slot slot : slots) {
        const Item& item = stage[slot];
        const Item& root = stage[item.sortRoot];
        sorting[slot].offset = root.sortOffset + memberStep * members[item.sortRoot]++;
        if (item.origin != root.origin)
            losses.push_back({stage.scene()[slot].id, Text::tr("it sorts by its own position, not with its group")});
        else if (item.drawable.sprite && item.drawable.sprite->sortPoint != SortPoint::Pivot)
            losses.push_back({stage.scene()[slot].id, Text::tr("it sorts by its pivot, whatever its \"sortPoint\"")});
    }
}

std::map<Band, std::vector<Slot>> spritesByBand(const ExportLevel& level, const Stage& stage) {
    const Header& header = stage.scene().header();
    std::map<Band, std::vector<Slot>> bands;
    const auto add = [&](Slot slot, bool onTop) {
        const Item& item = stage[slot];
        bands[{onTop, header.layer(item.layer) - header.layers.data(), stage[item.sortRoot].order}].push_back(slot);
    };
    for (const Slot slot : stage.sequence())
        if (const Sprite* sprite = stage[slot].drawable.sprite; sprite || isFlatChunk(level, stage, slot))
            add(slot, sprite && sprite->onTop);
    // The group of an empty text keeps a place for the glyphs that a game gives it.
    const SceneTree& scene = stage.scene();
    for (const Slot slot : scene.documentOrder())
        if (const Slot group = glyphGroupOf(scene, slot); group != noSlot && scene.firstChild(group) == noSlot)
            add(group, scene[slot].as<TextBlock>()->onTop);
    return bands;
}

} // namespace

bool isFlatChunk(const ExportLevel& level, const Stage& stage, Slot slot) {
    const Geometry* geometry = stage[slot].drawable.geometry;
    return geometry && geometry->hasTranslucentMesh() && level.bakedMeshes.contains(stage.model(slot).asset);
}

void addBands(const ExportLevel& level, const Stage& stage, std::set<Band>& bands) {
    for (const auto& [band, slots] : spritesByBand(level, stage))
        bands.insert(band);
}

std::vector<Sorting> sortingOf(const ExportLevel& level, const Stage& stage, const std::vector<View>& views,
                               const std::set<Band>& allBands, std::vector<Loss>& losses) {
    const std::vector<Layer>& layers = stage.scene().header().layers;
    const std::vector<Band> ranked(allBands.begin(), allBands.end());
    std::vector<Sorting> sorting(stage.scene().slotCount());
    std::set<const Layer*> used;
    const int firstPriority = std::max(-static_cast<int>(ranked.size() / 2), lowestPriority);
    for (const auto& [band, slots] : spritesByBand(level, stage)) {
        const int priority = firstPriority + static_cast<int>(std::ranges::lower_bound(ranked, band) - ranked.begin());
        const Layer& layer = layers.at(static_cast<size_t>(std::get<1>(band)));
        used.insert(&layer);
        if (sortsFromCamera(layer.sort))
            sortByDistance(stage, slots, sorting, losses);
        else
            bakeOrderIntoOffsets(stage, slots, layer.sort, views[layer.id], sorting);
        for (const Slot slot : slots) {
            sorting[slot].priority = std::min(priority, highestPriority);
            if (priority > highestPriority)
                losses.push_back({stage.scene()[slot].id, Text::tr("Godot's 256 priorities do not reach its order")});
        }
    }
    for (const Layer& layer : layers)
        if (used.contains(&layer) && layer.sort != SortMode::Manual)
            losses.push_back(
                {0, (layer.sort == SortMode::Y
                         ? Text::tr("the layer \"%1\" keeps its present order when its sprites move")
                         : Text::tr("the layer \"%1\" sorts by distance from the camera, and ties in no set order"))
                        .arg(layer.name)});
    return sorting;
}

} // namespace standee::godot
