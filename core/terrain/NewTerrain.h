#pragma once

#include "core/assets/Sheet.h"
#include "core/scene/SceneTree.h"

namespace standee {

/// How far a new terrain lies above what it is painted on, in units, so that the two never share a plane.
constexpr double terrainClearance = 0.03;

/// The side of a cell, in units, for tiles of this sheet. Pixel art and top-down art keep the size that they have as
/// sprites, so that their texels match. Other art gets cells of one unit.
double suitableCell(const SceneTree& scene, const Sheet& sheet);

/// An empty terrain that lies on the scene's ground, with one tile layer. In a top-down scene it is flat and unlit.
Node newTerrain(const SceneTree& scene, std::string name, std::string tileLayerName, double cell);

} // namespace standee
