#include "core/base/Limits.h"
#include "core/property/Field.h"
#include "core/property/Tables.h"

namespace standee {
using namespace fields;

// clang-format off
const Table<Tile>& tileTable() {
    static const Table<Tile> table{
        field<&Tile::asset>({.key = "asset", .label = Text::tr("Image"), .tooltip = Text::tr("The image that the tile comes from."), .role = Role::Asset, .required = true}),
        field<&Tile::frame>({.key = "frame", .label = Text::tr("Frame"), .tooltip = Text::tr("The frame of the sheet to show."), .role = Role::Frame}),
        field<&Tile::clip>({.key = "clip", .label = Text::tr("Clip"), .tooltip = Text::tr("The animation to play."), .role = Role::Clip}),
        field<&Tile::autotile>({.key = "autotile", .label = Text::tr("Auto-tile"), .tooltip = Text::tr("The auto-tile that chooses the frame from the neighbouring cells.")}),
        field<&Tile::flipDiagonal>({.key = "flipDiagonal", .label = Text::tr("Flip diagonally"), .tooltip = Text::tr("Swaps the picture's x and y, before the other flips.")}),
        field<&Tile::flipX>({.key = "flipX", .label = Text::tr("Flip X"), .tooltip = Text::tr("Mirrors left and right.")}),
        field<&Tile::flipY>({.key = "flipY", .label = Text::tr("Flip Y"), .tooltip = Text::tr("Mirrors top and bottom.")}),
    };
    return table;
}

const Table<TileLayer>& tileLayerTable() {
    static const Table<TileLayer> table{
        field<&TileLayer::name>({.key = "name", .label = Text::tr("Name"), .tooltip = Text::tr("The name by which the editor lists the tile layer, and a merge matches it.")}),
        field<&TileLayer::visible>({.key = "visible", .label = Text::tr("Visible"), .tooltip = Text::tr("Off leaves the tile layer out, in the game too.")}),
    };
    return table;
}

const Table<WallPaint>& wallPaintTable() {
    static const Table<WallPaint> table{
        field<&WallPaint::side>({.key = "side", .label = Text::tr("Side"), .tooltip = Text::tr("The side of the higher cell on which the wall is. North is −Z."),
            .choices = {{"north", Text::tr("North")}, {"east", Text::tr("East")}, {"south", Text::tr("South")}, {"west", Text::tr("West")}}, .required = true}),
        field<&WallPaint::row>({.key = "row", .label = Text::tr("Row"), .tooltip = Text::tr("The row to draw over, where 0 is the top one. Without it, the tile fills the whole wall."),
            .range = Range{0, limits::wallRows - 1}}),
    };
    return table;
}
// clang-format on

} // namespace standee
