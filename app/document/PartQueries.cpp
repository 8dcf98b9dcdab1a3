#include "app/document/PartQueries.h"

#include "core/base/Limits.h"

namespace standee {

bool isInOpenPrefab(const Document& document, Slot slot) {
    const BakedScene& scene = document.scene();
    for (Slot maker = scene.makerOf(slot); maker != noSlot; maker = scene.makerOf(maker))
        if (scene[maker].id == document.openInstance())
            return true;
    return false;
}

bool isInEditedScope(const Document& document, Slot slot) {
    return document.openInstance() == 0 || isInOpenPrefab(document, slot);
}

Slot wholeOf(const Document& document, Slot slot) {
    const BakedScene& scene = document.scene();
    for (Slot maker = scene.makerOf(slot); maker != noSlot && scene[maker].id != document.openInstance();
         maker = scene.makerOf(maker))
        slot = maker;
    return slot;
}

bool isPlaceholder(const BakedScene& scene, Slot slot) {
    return scene.isGenerated(slot) && scene[slot].as<Model>() && scene.partPathOf(slot).back() == limits::nodeId;
}

bool hasPlaceholder(const BakedScene& scene, Slot instance) {
    const Slot first = scene.firstChild(instance);
    return first != noSlot && isPlaceholder(scene, first);
}

std::optional<Text> whyPrefabIsBroken(const BakedScene& scene, const std::string& asset) {
    for (const BakeDiagnostic& each : scene.diagnostics())
        if (each.asset == asset && each.severity == Severity::Error)
            return each.cause;
    return std::nullopt;
}

} // namespace standee
