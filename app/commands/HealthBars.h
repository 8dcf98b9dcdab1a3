#pragma once

// What floats over a character's head, and stays there from every angle.

#include "core/assets/AssetLibrary.h"
#include "core/edit/Transaction.h"

namespace standee {

/// Whether a health bar or a name plate can be added to the node.
bool canBeCharacter(const Node& node);

/// The node itself or, when it is a bar, a part of one or a name plate, the character that it belongs to.
NodeId characterOf(const Scene& scene, NodeId id);

/// Stores a changed node. Where that moves its head, its bars and name plates follow.
void updateAndMoveHealthBars(Transaction& transaction, const Node& changed, const AssetLibrary& assets);

/// Each goes above what the character already has, makes the character a sort group, and returns the new node.
/// The bar is a background with a child whose `fill` the game sets.
Result<NodeId> addHealthBar(Transaction& transaction, NodeId character, const AssetLibrary& assets);
Result<NodeId> addNamePlate(Transaction& transaction, NodeId character, const AssetLibrary& assets);

} // namespace standee
