#pragma once

#include "core/bake/PreparedScene.h"

#include <set>

namespace standee {

/// One of a scene's prefabs, baked for a game to spawn. Its layers are those of the scene's baked header.
struct BakedPrefab {
    /// Of drawn kinds alone, in document order. Those at its top have no parent.
    std::vector<Node> nodes;
    /// The meshes and images that its terrains bake to. The scene's baked header may have the same images.
    std::vector<Shared<Asset>> generatedAssets;
    /// The ids of the assets that it shows, or that it was baked from.
    std::set<std::string> usedAssets;
    /// The owner of each node that a terrain or a path generated; see ownerOf.
    std::unordered_map<NodeId, NodeId> owners;
};

BakedPrefab bakePrefab(const PreparedScene& scene, const std::string& asset);

/// Appends those of `assets` whose ids the header lacks.
void addMissingAssets(Header& header, const std::vector<Shared<Asset>>& assets);

} // namespace standee
