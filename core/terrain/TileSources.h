#pragma once

#include "core/bake/BakeSheets.h"
#include "core/scene/ChunkMap.h"
#include "core/scene/Tile.h"

namespace standee {

/// An auto-tile, with its choice for every mask worked out.
struct AutotilePictures {
    AutotileKind kind = AutotileKind::Blob;
    /// By key, indices into the sheet's pictures.
    std::array<std::vector<uint32_t>, 256> variants;
    /// By mask: the key of each quarter or, for the kind Corner, the keys to draw. Empty when there is nothing to draw.
    std::array<std::vector<uint8_t>, 256> keys;
};

/// A tile, with its image looked up.
struct TileSource {
    Tile tile;
    /// Null when the asset is missing or is no image. The tile then has the placeholder's colour.
    const Sheet* sheet = nullptr;
    uint32_t picture = 0;
    const Animation* animation = nullptr;
    /// Tiles that differ only in their flips share it.
    const AutotilePictures* autotile = nullptr;
    /// Null when it has none.
    const AssetShape* shape = nullptr;
    /// Says what the asset lacks, or is empty.
    Text warning;

    bool isCornerAutotile() const { return autotile && autotile->kind == AutotileKind::Corner; }
};

/// Which part of a picture goes where in a cell. Each set of four counts top left, top right, bottom left, bottom
/// right.
enum class StampPart : uint8_t {
    /// The first of four: that quarter of the picture, in the same quarter of the cell.
    Quarter = 0,
    /// The first of four: the picture is centred on that corner of the cell.
    Corner = 4,
    Whole = 8,
    /// Not a picture. In a wall's look, it ends one row and starts the next one down.
    NextRow = 9,
};

/// One picture, or a part of one, that is drawn into a cell.
struct Stamp {
    const TileSource* source = nullptr;
    uint32_t picture = 0;
    StampPart part = StampPart::Whole;
    bool operator==(const Stamp&) const = default;
};

/// All that a cell or a wall shows, from the bottom of the stack.
using Look = std::vector<Stamp>;

/// Appends what the tile shows on a cell whose neighbours with the same auto-tile are `mask`. Of a corner auto-tile,
/// that is its full frame.
void addStamps(Look& look, const TileSource& source, Cell cell, uint8_t mask);
/// Appends what a corner auto-tile draws into a cell from one of the cell's corners, which is at `gridPoint`.
void addCornerStamps(Look& look, const TileSource& source, Cell gridPoint, uint8_t mask, size_t corner);

/// Looks each distinct tile up once.
class TileSources {
public:
    /// `sheets` must outlive it, and its results must not be dropped before this is.
    explicit TileSources(BakeSheets& sheets) : m_sheets(sheets) {}

    /// Null for the empty tile.
    const TileSource* find(const Tile& tile);

private:
    struct TileOrder {
        bool operator()(const Tile& one, const Tile& other) const;
    };

    TileSource resolve(const Tile& tile);

    BakeSheets& m_sheets;
    std::map<Tile, TileSource, TileOrder> m_sources;
    std::map<const Autotile*, AutotilePictures> m_autotiles;
};

} // namespace standee
