#pragma once

// Health bars and name plates, which stay above a character's head from every camera angle.

#include "core/assets/AssetLibrary.h"
#include "core/edit/Transaction.h"

namespace standee {

/// Whether a health bar or a name plate can be added to the node.
bool canBeCharacter(const Node& node);

/// The node itself or, when it is a bar, a part of one or a name plate, the character that it belongs to.
NodeId characterOf(const SceneTree& scene, NodeId id);

/// Whether it is a sprite that floats over the head of a sort group, as bars and name plates do, or a child of one.
bool floatsOverCharacter(const SceneTree& scene, Slot slot, const AssetLibrary& assets);
/// Makes a sprite unlit and takes its shadow away, so that a bar or a name plate can be read at night.
void exemptFromLight(Node& sprite);

/// Stores a changed node. If its height has changed, its health bars and name plates move with its top.
void updateAndMoveHealthBars(Transaction& transaction, const Node& changed, const AssetLibrary& assets);

/// Both add a node above the character's existing attachments, make the character a sort group, and return the node.
/// The bar is a background with a child whose `fill` the game sets.
Result<NodeId> addHealthBar(Transaction& transaction, NodeId character, const AssetLibrary& assets);
Result<NodeId> addNamePlate(Transaction& transaction, NodeId character, const AssetLibrary& assets);

} // namespace standee
