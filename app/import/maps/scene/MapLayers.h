#pragma once

#include "app/import/maps/scene/SceneDraft.h"

namespace standee::maps {

/// Adds the map's group, and all of its layers under it. What lies under every object is on the layer `ground`.
void addMapNodes(SceneDraft& draft, LayerId ground, LayerId world);

} // namespace standee::maps
