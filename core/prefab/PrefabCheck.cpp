#include "core/prefab/PrefabCheck.h"

#include "core/bake/BakedScene.h"
#include "core/prefab/PrefabExpander.h"

namespace standee {

std::optional<Text> whyUnbakeable(Header header, const std::filesystem::path& folder, const std::string& asset) {
    // The bake reports a broken file once, for the first prefab that leads to it, so this must be the only one.
    std::erase_if(header.assets,
                  [&asset](const Shared<Asset>& each) { return each->type == AssetType::Prefab && each->id != asset; });
    Node instance = Node::named(asset, Instance{asset});
    instance.id = 1;
    const Scene alone(std::move(header), {instance});
    for (const BakeDiagnostic& each : BakedScene(alone, {std::make_shared<PrefabExpander>(folder)}).diagnostics())
        if (each.severity == Severity::Error)
            return each.cause;
    return std::nullopt;
}

} // namespace standee
