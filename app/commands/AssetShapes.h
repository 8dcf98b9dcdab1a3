#pragma once

// Edits of the shapes that images, frames, models and tiles carry.

#include "app/document/Document.h"
#include "core/scene/Tile.h"

namespace standee {

/// Where a `shape` is kept: on a frame or, when that is empty, on the asset.
struct ShapeHolder {
    std::string asset, frame;
    auto operator<=>(const ShapeHolder&) const = default;
};

/// Null when it has none.
const AssetShape* shapeIn(const Header& header, const ShapeHolder& holder);
/// An empty `shape` removes it.
void setShape(Header& header, const ShapeHolder& holder, const Boxed<AssetShape>& shape);

/// The node whose art the shape actions work on: of an instance its first sprite or model that is not on the ground
/// layer, and otherwise the node itself.
const Node& shapeBearerOf(const SceneTree& scene, NodeId id);
/// Where the node's shape comes from. None when it has none from an asset of the level or its project.
std::optional<ShapeHolder> shapeHolderOf(const Header& header, const Node& node);
/// The same for all that is selected, nodes or assets, without duplicates.
std::vector<ShapeHolder> selectedShapeHolders(const Document& document);

bool canFitShapes(const Document& document);
/// Gives a fitted shape to each selected image, frame and model, or to those that the selected nodes show.
void fitShapes(Document& document);
void removeShapes(Document& document);

/// A walkable tile opens a cell that a solid tile beneath it would close, as a bridge does. A plain one has no say.
enum class TileSolidity : uint8_t { Plain, Solid, Walkable };

TileSolidity solidityOf(const Header& header, const Tile& tile);
void setSolidity(Header& header, const std::vector<Tile>& tiles, TileSolidity solidity);
/// The tiles that the selected images, frames and clips stand for. A whole sheet stands for all of its own.
std::vector<Tile> selectedTiles(const Document& document);

} // namespace standee
