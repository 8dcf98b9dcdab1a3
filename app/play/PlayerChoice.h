#pragma once

// Choosing the node that walks in Play.

#include "core/edit/Transaction.h"
#include "render/plan/Stage.h"

namespace standee {

/// The node that becomes the player when this one is chosen: the instance for one of its parts, and the character for
/// its health bar. 0 for what cannot walk, such as a camera, the HUD or the ground.
NodeId playerFor(const SceneTree& scene, NodeId chosen);

/// The node that is named like a player, or else the first that has a walking clip. 0 when there is neither.
NodeId likelyPlayer(const SceneTree& scene);

/// The scene's settings for the player, given to this node. A first player that is far larger or smaller than a person
/// in metres gets settings to match.
Player playerSettingsFor(const Stage& stage, NodeId node);

/// The camera follows the player at the offset that it has in the scene, so a player outside its view would stay there.
/// This slides the camera until it looks at such a player, who must exist.
void aimCameraAtUnseenPlayer(Transaction& transaction);

} // namespace standee
