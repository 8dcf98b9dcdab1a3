#include "core/terrain/AutotileLayouts.h"

namespace standee {
namespace {

using LayoutKeys = AutotileLayout::Keys;
constexpr int noKey = AutotileLayout::unused;

LayoutKeys threeByThree() {
    return {{28, 124, 112}, {31, 255, 241}, {7, 199, 193}};
}

void placeKeys(LayoutKeys& keys, const LayoutKeys& part, Cell corner) {
    for (auto row = keys.begin() + corner.y; const std::vector<int>& line : part)
        std::ranges::copy(line, row++->begin() + corner.x);
}

/// The 3 × 3 block with a 2 × 2 block of inner corners at either end of any of its sides.
void addInnerCornerLayouts(std::vector<AutotileLayout>& layouts) {
    const LayoutKeys aroundHole{{247, 223}, {253, 127}}, pointingOut{{127, 253}, {223, 247}};
    for (const LayoutKeys* inner : {&aroundHole, &pointingOut})
        for (const Cell beside : {Cell(3, 0), {3, 1}, {-2, 0}, {-2, 1}, {0, 3}, {1, 3}, {0, -2}, {1, -2}}) {
            const Cell blockAt = glm::max(-beside, 0), size = blockAt + glm::max(beside + 2, 3);
            LayoutKeys keys(static_cast<size_t>(size.y), std::vector(static_cast<size_t>(size.x), noKey));
            placeKeys(keys, threeByThree(), blockAt);
            placeKeys(keys, *inner, blockAt + beside);
            layouts.push_back(
                {"3x3-inner", Text::tr("3 × 3 with inner corners"), AutotileKind::Quarters, keys, {}, blockAt});
        }
}

std::vector<AutotileLayout> makeAutotileLayouts() {
    const LayoutKeys a2{{noKey, 85}, {28, 112}, {7, 193}}, a4Wall{{28, 112}, {7, 193}};
    std::vector<AutotileLayout> layouts{
        {"3x3", Text::tr("3 × 3"), AutotileKind::Quarters, threeByThree()},
        {"a2", Text::tr("RPG Maker A2"), AutotileKind::Quarters, a2},
        {"a4", Text::tr("RPG Maker A4, with its wall"), AutotileKind::Quarters, a2, a4Wall},
        {"a4-wall", Text::tr("RPG Maker wall"), AutotileKind::Quarters, a4Wall},
        {"corner-4x4",
         Text::tr("Dual grid"),
         AutotileKind::Corner,
         {{4, 10, 13, 12}, {9, 14, 15, 7}, {2, 3, 11, 5}, {0, 8, 6, 1}}},
        {"corner-5x3",
         Text::tr("Tilesetter corners"),
         AutotileKind::Corner,
         {{8, 12, 4, 7, 11}, {10, 15, 5, 13, 14}, {2, 3, 1, 9, 6}}},
        {"blob-7x7",
         Text::tr("Wang blob"),
         AutotileKind::Blob,
         {{0, 4, 92, 124, 116, 80, 0},
          {16, 20, 87, 223, 241, 21, 64},
          {29, 117, 85, 71, 221, 125, 112},
          {31, 253, 113, 28, 127, 247, 209},
          {23, 199, 213, 95, 255, 245, 81},
          {5, 84, 93, 119, 215, 193, 17},
          {0, 1, 7, 197, 69, 68, 65}}},
        {"blob-12x4",
         Text::tr("Godot blob"),
         AutotileKind::Blob,
         {{16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112},
          {17, 21, 85, 81, 29, 127, 253, 113, 31, 119, noKey, 245},
          {1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241},
          {0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193}}},
        {"blob-11x5",
         Text::tr("Tilesetter blob"),
         AutotileKind::Blob,
         {{28, 124, 112, 16, 20, 116, 92, 80, 84, 221, noKey},
          {31, 255, 241, 17, 23, 247, 223, 209, 215, 119, noKey},
          {7, 199, 193, 1, 29, 253, 127, 113, 125, 93, 117},
          {4, 68, 64, 0, 5, 197, 71, 65, 69, 87, 213},
          {noKey, noKey, noKey, noKey, 21, 245, 95, 81, 85, noKey, noKey}}}};
    addInnerCornerLayouts(layouts);
    return layouts;
}

/// None when more than one frame in fourteen is missing. A few may be, because slicing skips empty cells.
std::optional<Autotile> autotileOfKeys(AutotileKind kind, const LayoutKeys& keys, const TileSheet& sheet, Cell corner) {
    Autotile autotile{.kind = kind};
    std::set<int> wanted;
    for (Cell at = corner; const std::vector<int>& row : keys) {
        for (const int key : row) {
            // Where a key repeats, the later places are filler.
            if (const Tile tile = sheet.tileAt(at); key != noKey && wanted.insert(key).second && !tile.frame.empty())
                autotile.tiles[static_cast<uint8_t>(key)] = {tile.frame};
            ++at.x;
        }
        at = {corner.x, at.y + 1};
    }
    return (wanted.size() - autotile.tiles.size()) * 14 <= wanted.size() ? std::optional(autotile) : std::nullopt;
}

} // namespace

const std::vector<AutotileLayout>& autotileLayouts() {
    static const std::vector<AutotileLayout> layouts = makeAutotileLayouts();
    return layouts;
}

std::vector<Autotile> autotilesFrom(const AutotileLayout& layout, const TileSheet& sheet, Cell corner) {
    const std::optional<Autotile> top = autotileOfKeys(layout.kind, layout.keys, sheet, corner);
    const std::optional<Autotile> wall =
        autotileOfKeys(layout.kind, layout.wallKeys, sheet, corner + Cell(0, layout.keys.size()));
    if (!top || !wall)
        return {};
    return layout.wallKeys.empty() ? std::vector{*top} : std::vector{*top, *wall};
}

} // namespace standee
