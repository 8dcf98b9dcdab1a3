#pragma once

#include "core/scene/Scene.h"

namespace standee::merge {

/// Changes `theirs` where one of its new layers or assets has the id of another that is new in `ours`, and gives a
/// new layer the bit of its namesake in `ours`. Returns a sentence for each change.
std::vector<Text> makeWayForOurs(const Header& base, const Header& ours, Scene& theirs);

} // namespace standee::merge
