#include "core/bake/SceneDiagnostics.h"

namespace standee {
namespace {

/// The file as a whole, for something that has no place of its own in it.
Place placeIn(const auto& places, const auto& key) {
    const auto found = places.find(key);
    return found == places.end() ? Place{} : found->second;
}

} // namespace

Diagnostics allDiagnostics(const LoadedScene& loaded, const BakeDiagnostics& bake, const AssetLibrary& assets,
                           Severity unreadableAsset) {
    Diagnostics all = loaded.diagnostics;
    for (const BakeDiagnostic& each : bake)
        all.push_back({each.unreadable ? unreadableAsset : each.severity,
                       each.node != 0 ? placeIn(loaded.nodePlaces, each.node) : placeIn(loaded.assetPlaces, each.asset),
                       each.cause});
    for (const AssetDiagnostic& each : assets.diagnostics())
        all.push_back({each.unreadable ? unreadableAsset : Severity::Warning, placeIn(loaded.assetPlaces, each.asset),
                       each.cause});
    sortByPlace(all);
    return all;
}

} // namespace standee
