#include "core/terrain/AutotileEdits.h"
#include "core/terrain/AutotileOffers.h"
#include "core/tests/PondSheet.h"
#include "core/tests/Terrains.h"

namespace standee::test {
namespace {

using MaskRows = std::vector<std::vector<int>>;

Asset pondSheetAsset() {
    Asset asset = testSheet();
    for (Frame& frame : asset.frames)
        frame.rect *= pondTexels / testTileTexels;
    return asset;
}

std::vector<AutotileOffer> offersForBlock(const Image& image, const CellRect& block) {
    const TerrainScene scene({}, pondSheetAsset(), image);
    return offerAutotiles(block, pondSheetAsset(), scene.prepared->assets(), scene.folder.path());
}

/// Draws the masks at (2, 3) of a sheet of earth, and expects the best guess to find each of them again.
void expectBestGuess(const std::string& id, const MaskRows& masks, bool areCornerMasks = false) {
    const Cell corner(2, 3);
    Image image(glm::ivec2(16 * pondTexels), pondEarth);
    drawPondBlock(image, corner, masks, areCornerMasks);
    const auto offers = offersForBlock(image, {corner, corner + Cell(masks.front().size(), masks.size()) - 1});
    ASSERT_FALSE(offers.empty()) << id;
    EXPECT_EQ(offers.front().layout->id, id);
    std::map<uint8_t, std::vector<std::string>> expected;
    for (size_t row = 0; row < masks.size(); ++row)
        for (size_t column = 0; column < masks[row].size(); ++column)
            if (masks[row][column] >= 0)
                expected.insert(
                    {static_cast<uint8_t>(masks[row][column]), {std::to_string((row + 3) * 16 + column + 2)}});
    EXPECT_EQ(offers.front().autotiles.front().tiles, expected) << id;
}

TEST(AutotileLayouts, TheBestGuessIsTheLayoutThatWasDrawn) {
    expectBestGuess("corner-4x4", {{4, 10, 13, 12}, {9, 14, 15, 7}, {2, 3, 11, 5}, {0, 8, 6, 1}}, true);
    expectBestGuess("corner-5x3", {{8, 12, 4, 7, 11}, {10, 15, 5, 13, 14}, {2, 3, 1, 9, 6}}, true);
    expectBestGuess("3x3", {{28, 124, 112}, {31, 255, 241}, {7, 199, 193}});
    expectBestGuess("3x3-inner", {{28, 124, 112, 247, 223}, {31, 255, 241, 253, 127}, {7, 199, 193, -1, -1}});
    expectBestGuess("3x3-inner", {{-1, -1, 28, 124, 112}, {127, 253, 31, 255, 241}, {223, 247, 7, 199, 193}});
    expectBestGuess("3x3-inner", {{-1, 247, 223}, {-1, 253, 127}, {28, 124, 112}, {31, 255, 241}, {7, 199, 193}});
    expectBestGuess("blob-7x7", {{0, 4, 92, 124, 116, 80, 0},
                                 {16, 20, 87, 223, 241, 21, 64},
                                 {29, 117, 85, 71, 221, 125, 112},
                                 {31, 253, 113, 28, 127, 247, 209},
                                 {23, 199, 213, 95, 255, 245, 81},
                                 {5, 84, 93, 119, 215, 193, 17},
                                 {0, 1, 7, 197, 69, 68, 65}});
    expectBestGuess("blob-12x4", {{16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112},
                                  {17, 21, 85, 81, 29, 127, 253, 113, 31, 119, -1, 245},
                                  {1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241},
                                  {0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193}});
    expectBestGuess("blob-11x5", {{28, 124, 112, 16, 20, 116, 92, 80, 84, 221, -1},
                                  {31, 255, 241, 17, 23, 247, 223, 209, 215, 119, -1},
                                  {7, 199, 193, 1, 29, 253, 127, 113, 125, 93, 117},
                                  {4, 68, 64, 0, 5, 197, 71, 65, 69, 87, 213},
                                  {-1, -1, -1, -1, 21, 245, 95, 81, 85, -1, -1}});
    expectBestGuess("a2", {{-1, 85}, {28, 112}, {7, 193}});
}

TEST(AutotileLayouts, EachBlobLayoutHasAllFortySevenMasks) {
    std::set<int> all;
    for (int mask = 0; mask < 256; ++mask)
        all.insert(withoutLoneCorners(static_cast<uint8_t>(mask)));
    ASSERT_EQ(all.size(), 47U);
    std::vector<glm::ivec2> sizes;
    for (const AutotileLayout& layout : autotileLayouts()) {
        if (layout.kind != AutotileKind::Blob)
            continue;
        sizes.push_back(layout.size());
        std::set<int> found;
        for (const std::vector<int>& row : layout.keys)
            found.insert(row.begin(), row.end());
        found.erase(AutotileLayout::unused);
        EXPECT_EQ(found, all) << layout.id;
    }
    EXPECT_THAT(sizes, testing::ElementsAre(glm::ivec2(7, 7), glm::ivec2(12, 4), glm::ivec2(11, 5)));
}

TEST(AutotileLayouts, AThreeByThreeBlockFindsTheInnerCornersBesideIt) {
    Image image(glm::ivec2(16 * pondTexels), pondEarth);
    drawPondBlock(image, {2, 3}, {{28, 124, 112, 247, 223}, {31, 255, 241, 253, 127}, {7, 199, 193}});
    const auto offers = offersForBlock(image, {{2, 3}, {4, 5}});
    ASSERT_EQ(offers.size(), 2U);
    EXPECT_THAT(offers[0].autotiles.front().tiles.at(127), testing::ElementsAre("70"));
    EXPECT_EQ(offers[1].layout->id, "3x3");
    EXPECT_TRUE(offersForBlock(image, {{2, 3}, {3, 3}}).empty());
}

TEST(AutotileLayouts, AnA4BlockMakesATopAndAWallThatAreRenamedTogether) {
    const auto offers = offersForBlock(Image(glm::ivec2(16 * pondTexels), pondEarth), {{0, 0}, {1, 4}});
    ASSERT_EQ(offers.size(), 1U);
    Terrain terrain = fieldOf({0, 0}, {2, 2});
    terrain.tileLayers[0].tiles.set({0, 0}, autotileTile("Auto 1"));
    terrain.wall = autotileTile("Auto 1 wall");
    Header header;
    header.assets.emplace_back(pondSheetAsset());
    Scene scene(header, {nodeOf(terrainId, terrain)});
    Transaction transaction(scene);
    EXPECT_EQ(addAutotiles(transaction, "tiles", offers[0].autotiles, "Auto"), "Auto 1");
    EXPECT_EQ(addAutotiles(transaction, "tiles", offers[0].autotiles, "Auto"), "Auto 2");
    EXPECT_THAT(findAutotile(scene.header(), "tiles", "Auto 1 wall")->tiles.at(193), testing::ElementsAre("65"));

    EXPECT_FALSE(renameAutotile(transaction, "tiles", "Auto 1", "Auto 2"));
    EXPECT_FALSE(renameAutotile(transaction, "tiles", "Auto 1", ""));
    EXPECT_TRUE(renameAutotile(transaction, "tiles", "Auto 1", "rock"));
    const auto painted = [&scene] { return *scene.node(terrainId).as<Terrain>(); };
    EXPECT_EQ(*painted().wall, autotileTile("rock wall"));
    EXPECT_EQ((painted().tileLayers[0].tiles[{0, 0}]), autotileTile("rock"));
    removeAutotile(transaction, "tiles", "rock");
    EXPECT_EQ(findAutotile(scene.header(), "tiles", "rock"), nullptr);
    EXPECT_EQ((painted().tileLayers[0].tiles[{0, 0}]), frameTile(33));
}

TEST(TileSheet, AGridKeepsItsPlacesAndAPackedSheetIsSetOutInOrder) {
    Image image(glm::ivec2(40), pondGrass);
    for (const Cell texel : CellRect{{19, 10}, {26, 17}}.cells())
        image.at(texel.x, texel.y) = pondEarth;
    const auto page = std::make_shared<const Image>(image);
    const auto sheetOf = [&page](const std::vector<glm::ivec4>& rects) {
        Asset asset{.id = "tiles"};
        std::vector<Picture> pictures;
        pictures.reserve(rects.size());
        for (const glm::ivec4& rect : rects)
            pictures.emplace_back(page, asset.frames.emplace_back(Frame{std::to_string(pictures.size()), rect}));
        return TileSheet(asset, Sheet(asset, pictures));
    };
    const TileSheet spaced = sheetOf({{1, 1, 8, 8}, {10, 1, 8, 8}, {19, 10, 8, 8}});
    EXPECT_EQ(spaced.count(), glm::ivec2(3, 2));
    EXPECT_EQ(spaced.tileAt({2, 1}), frameTile(2));
    EXPECT_TRUE(spaced.tileAt({0, 1}).empty());
    EXPECT_FALSE(spaced.joinedFrame({{0, 0}, {1, 0}}));
    EXPECT_EQ(likelyWallTile(spaced), frameTile(2));

    const TileSheet touching = sheetOf({{8, 0, 8, 8}, {8, 8, 8, 8}, {8, 0, 8, 16}});
    EXPECT_EQ(touching.count(), glm::ivec2(2, 2));
    EXPECT_EQ(checked(touching.joinedFrame({{1, 0}, {1, 1}})).rect, glm::ivec4(8, 0, 8, 16));
    EXPECT_TRUE(likelyWallTile(touching).empty());

    EXPECT_EQ(sheetOf({{0, 0, 8, 8}, {9, 0, 5, 7}, {0, 20, 3, 3}}).tileAt({0, 1}), frameTile(2));
}

} // namespace
} // namespace standee::test
