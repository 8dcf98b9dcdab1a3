#include "app/export/BundleScenes.h"
#include "app/export/Gltf.h"
#include "app/export/MonoGame.h"
#include "app/export/Web.h"
#include "app/export/godot/Godot.h"

#include <algorithm>

namespace standee {

void addLosses(std::vector<Loss>& losses, std::vector<Loss> found, const ExportLevel& level,
               const ExportPrefab* prefab) {
    for (Loss& loss : found)
        losses.push_back({loss.node, std::move(loss.what), &level, prefab, std::move(loss.withLabels)});
}

const std::vector<Target>& exportTargets() {
    static const std::vector<Target> targets{
        bundleTarget(), webTarget(), gltfTarget(), godot3Target(), godot4Target(), monoGameTarget(),
    };
    return targets;
}

const Target* findTarget(std::string_view key) {
    const auto found = std::ranges::find(exportTargets(), key, &Target::key);
    return found == exportTargets().end() ? nullptr : &*found;
}

} // namespace standee
