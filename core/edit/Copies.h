#pragma once

#include "core/edit/Selection.h"
#include "core/edit/Transaction.h"

#include <filesystem>

namespace standee {

/// A node and its descendants, in document order, from which copies are made.
using Subtree = std::vector<Node>;

/// The node's subtree, made independent of its ancestors: the root has its world transform and its inherited layer.
/// Its parent is the top level or, for a node on the HUD, that camera.
Subtree standaloneCopyOf(const SceneTree& scene, NodeId id);
/// Adds a copy with new ids under the parent that its first node names, and returns that node.
NodeId addCopy(Transaction& transaction, const Subtree& subtree, NodeId before = 0);
/// Each copy goes straight after its original.
NodeIds duplicate(Transaction& transaction, const NodeIds& ids);
/// With their descendants, and with the text images that only they showed.
void removeNodes(Transaction& transaction, const NodeIds& ids);

/// A scene of the nodes alone, with the layers, classes and assets that they need, and absolute paths.
Scene copyOut(const SceneTree& scene, const NodeIds& ids, const std::filesystem::path& folder);
/// Adds the nodes of a scene from copyOut. Layers and classes are matched by name, and assets by what they hold; those
/// that are missing are brought along.
NodeIds paste(Transaction& transaction, const Scene& copied, const std::filesystem::path& folder);

} // namespace standee
