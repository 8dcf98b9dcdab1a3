#pragma once

#include "core/assets/Sheet.h"
#include "core/scene/Tile.h"
#include "core/terrain/CellShapes.h"

#include <map>

namespace standee {

/// An image's frames in rows and columns. Frames that were cut from a grid keep their places, and any that were joined
/// from several of its cells are left out. Those of a packed sheet are set out in their order.
class TileSheet {
public:
    TileSheet() = default;
    TileSheet(const Asset& asset, const Sheet& sheet);

    const std::string& asset() const { return m_asset; }
    /// Columns and rows.
    glm::ivec2 count() const { return m_count; }
    /// In texels.
    glm::ivec2 tileSize() const { return m_tileSize; }
    /// Null where the sheet has no frame.
    const Picture* pictureAt(Cell at) const;
    /// Empty where the sheet has no frame.
    Tile tileAt(Cell at) const;
    /// Row by row.
    std::vector<Tile> tilesIn(const CellRect& block) const;
    std::optional<Cell> placeOf(const std::string& frame) const;
    /// One frame that shows the whole block. None unless its tiles touch each other in one image.
    std::optional<Frame> joinedFrame(const CellRect& block) const;

private:
    bool layOutAsGrid(const std::vector<Picture>& pictures);
    void layOutInOrder(const std::vector<Picture>& pictures);

    std::string m_asset;
    bool m_hasFrames = false;
    glm::ivec2 m_count{0}, m_tileSize{1};
    /// Where the first cell starts in the image. None unless the cells touch each other there.
    std::optional<glm::ivec2> m_gaplessOrigin;
    std::map<Cell, Picture, RowOrder> m_pictures;
};

/// The tile that looks most like earth or rock and repeats without a seam. Empty when the sheet has none.
Tile likelyWallTile(const TileSheet& sheet);

} // namespace standee
