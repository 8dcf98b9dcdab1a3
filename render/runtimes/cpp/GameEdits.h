#pragma once

#include "core/scene/Scene.h"

#include <unordered_set>

namespace standee::runtime {

/// How a running scene differs from its file as last loaded. A game that edits few nodes pays for only those.
struct GameEdits {
    GameEdits() = default;
    explicit GameEdits(const standee::Scene& loaded);

    /// False for a node that the game has spawned, or has brought from another level.
    bool isOfFile(NodeId id) const;
    /// Call it with the node as it is before the edit.
    void noteEdit(const standee::Node& node);
    void noteRemoval(NodeId id);

    /// Ascending. Like all ids here but the keys of `aliases`, they are those of the running scene.
    std::vector<NodeId> fileNodes;
    std::unordered_set<NodeId> removed;
    /// The file's nodes that the game has edited, as the file has them.
    std::unordered_map<NodeId, standee::Node> asLoaded;
    /// The id that a node of the file has in the running scene, where one of the game's had its own already.
    std::unordered_map<NodeId, NodeId> aliases;
    /// The assets that were baked for spawned prefabs.
    std::unordered_set<std::string> prefabAssets;
    /// As the file has them.
    Light light;
    Boxed<Fog> fog;
};

} // namespace standee::runtime
