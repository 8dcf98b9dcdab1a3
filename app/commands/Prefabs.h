#pragma once
// The commands of the Prefab menu. Each works on the selection, and is one step of undo.

#include "app/document/Document.h"
#include "core/edit/Copies.h"

namespace standee {

/// Whether nodes are selected and none of them is a closed part, so that they can be replaced in the tree.
bool canRestructureSelection(const Document& document);
/// Names the prefab after the first node, stands it on its lowest point, and selects the instance.
void makePrefabOfSelection(Document& document);
void replaceSelectionWith(Document& document, const std::string& prefabAsset);
bool canUnpackSelection(const Document& document);
void unpackSelection(Document& document);

/// The id of the selected prefab asset, or of the one that the active node is an instance or a part of. May be empty.
std::string selectedPrefab(const Document& document);

/// The instance that Edit Prefab would open, or 0.
NodeId instanceToOpen(const Document& document);
/// Starts editing the instance's prefab in place, or says why that cannot be done.
void openPrefab(Document& document, NodeId instance);
/// Goes back to the level or, from a nested prefab, to the one around it.
void closePrefab(Document& document);

enum class OverrideFate : uint8_t { Revert, Apply };
bool selectionHasOverrides(const Document& document);
/// `ids` are parts, or instances of the file. An empty `key` stands for all keys.
void resolveOverrides(Document& document, OverrideFate fate, const NodeIds& ids, const std::string& key = {});

/// A scene of plain nodes that shows a copy of these alone, with no lamp, lit layer, shadow or fog. It is drawn with
/// the document's assets.
Scene bakedAlone(const Document& document, const Subtree& nodes);

} // namespace standee
