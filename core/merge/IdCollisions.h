#pragma once

#include "core/scene/Scene.h"

#include <map>

namespace standee::merge {

/// New ids by old ones.
struct IdChanges {
    std::map<LayerId, LayerId> layers;
    std::map<std::string, std::string> assets;

    /// One that none of the headers has, and that has not been given here.
    void giveFreeAssetId(const std::string& id, const std::vector<const Header*>& headers);
};

/// Also in the nodes and the masks that refer to them.
void changeIds(Scene& scene, const IdChanges& changes);

/// Both sides may have added a layer or an asset under the same id. This gives the one in `theirs` a free id, and
/// updates its nodes. A layer that both sides added under one name takes the id that it has in `ours`. Returns a note
/// for each change.
std::vector<Text> resolveIdCollisions(const Header& base, const Header& ours, Scene& theirs);

} // namespace standee::merge
