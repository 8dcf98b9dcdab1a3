#pragma once

#include "core/scene/Scene.h"

namespace standee::merge {

/// Both sides may have added a layer or an asset under the same id. This gives the one in `theirs` a free id, and
/// updates its nodes. A layer that both sides added under one name takes the id that it has in `ours`. Returns a note
/// for each change.
std::vector<Text> resolveIdCollisions(const Header& base, const Header& ours, Scene& theirs);

} // namespace standee::merge
