#pragma once

#include "app/import/maps/MapScene.h"

namespace standee::maps {

/// Makes the classes and the properties agree, since a map's editor allows what `validate` does not. A class that is
/// only named is declared. A reference to nothing is left out. A field for which some node has a value of another type
/// becomes a plain property of each node.
void reconcileGameData(MapScene& scene);

} // namespace standee::maps
