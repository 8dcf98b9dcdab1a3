#pragma once

#include "core/base/Result.h"
#include "core/scene/Scene.h"

namespace standee::runtime {

/// Adds the shape nodes that a bundle of version 1 has under its key `terrainShapes`, each last under its parent.
Status addTerrainShapes(standee::Scene& scene);

} // namespace standee::runtime
