#pragma once

#include "app/tools/Canvas.h"
#include "app/tools/terrain/TerrainSettings.h"
#include "core/terrain/TerrainRay.h"

namespace standee {

/// The terrains that can be painted, in document order: the file's own, or those of the prefab that is open.
NodeIds paintableTerrains(const Document& document);
/// The chosen terrain if it is among those, or else the first that is visible. Null when there is none.
const Node* currentTerrain(const Document& document, const TerrainSettings& settings);
/// An empty terrain whose cells suit the brush.
Node terrainForBrush(const Document& document, const TerrainSettings& settings);

/// The terrain that a stroke changes, as it is before the stroke, and how it lies in a view.
class TerrainTarget {
public:
    /// The current terrain, or else a new one. One that has no tiles and was never moved goes to the height of what is
    /// under the pixel, which is how a bridge starts from a cliff.
    TerrainTarget(const Canvas& canvas, const TerrainSettings& settings, const Vec2& pixel);

    /// Its id is 0 while it is not in the scene.
    const Node& node() const { return m_node; }
    const Terrain& terrain() const { return std::get<Terrain>(*m_node.payload); }
    const Placement& placement() const { return m_placement; }
    /// The index of the tile layer that is painted.
    size_t layer() const { return m_layer; }
    /// Says why it cannot be edited now, or is empty.
    QString refusal() const;

    /// The top or the wall under the pixel or, beside the terrain, the cell at height 0.
    std::optional<TerrainHit> hitAt(const Vec2& pixel) const;
    /// The cell under the pixel, if all cells were at this height, in the terrain's units.
    std::optional<Cell> cellOnPlane(const Vec2& pixel, double height) const;

private:
    Ray localRay(const Vec2& pixel) const;
    std::optional<Vec3> pointAtHeight(const Vec2& pixel, double height) const;

    const Canvas* m_canvas;
    Node m_node;
    Placement m_placement;
    size_t m_layer = 0;
};

} // namespace standee
