#include "core/tests/Terrains.h"

namespace standee::test {
namespace {

/// The example of the format's specification.
constexpr std::string_view exampleTerrain = R"({
  "format": "standee",
  "version": 2,
  "assets": [
    {"id": "tiles", "type": "image", "path": "tiles.png", "frames": [{"name": "6", "rect": [0, 0, 8, 8]}, {"name": "rock", "rect": [8, 0, 8, 8]}], "autotiles": [{"name": "pond", "kind": "blob", "tiles": {"28": ["6"], "255": ["6", "rock"]}}]}
  ],
  "nodes": [
    {"id": 9, "type": "terrain", "wall": {"asset": "tiles", "frame": "rock"}, "heights": [
      {"at": [0, 0], "cells": "0*17 2 2 0/0/2/2"}], "tileLayers": [
      {"name": "Ground", "chunks": [
        {"at": [0, 0], "palette": [{"asset": "tiles", "frame": "6"}, {"asset": "tiles", "autotile": "pond"}], "cells": "1*40 2 2 1*214"}]}]}
  ]
}
)";

std::string faultsOfExample(std::string_view from, std::string_view to) {
    return listed(readScene(replaced(exampleTerrain, from, to)).diagnostics);
}

TEST(TerrainFormat, TheExampleIsReadAsSpecifiedAndWrittenBackAsItWas) {
    const Scene scene = parse(exampleTerrain);
    const Terrain& terrain = *scene.node(9).as<Terrain>();
    EXPECT_EQ(terrain.heights[Cell(0, 1)], (Corners{0, 0, 0, 0}));
    EXPECT_EQ(terrain.heights[Cell(1, 1)], (Corners{2, 2, 2, 2}));
    EXPECT_EQ(terrain.heights[Cell(3, 1)], (Corners{0, 0, 2, 2}));
    EXPECT_EQ(terrain.tileLayers.at(0).tiles[Cell(7, 2)].frame, "6");
    EXPECT_EQ(terrain.tileLayers.at(0).tiles[Cell(8, 2)].autotile, "pond");
    EXPECT_FALSE(terrain.exists({-1, 0}));
    EXPECT_EQ(sceneText(scene), exampleTerrain);
}

TEST(TerrainFormat, InAVersion1FileItsKeysAreUnknownAndKept) {
    const LoadedScene loaded = readScene(replaced(exampleTerrain, R"("version": 2)", R"("version": 1)"));
    EXPECT_THAT(listed(loaded.diagnostics), testing::HasSubstr("\"terrain\" is not a known type of node"));
    const std::string text = sceneText(checked(loaded.scene));
    EXPECT_THAT(text, testing::AllOf(testing::HasSubstr(R"("version": 1)"), testing::HasSubstr("1*40 2 2 1*214"),
                                     testing::HasSubstr(R"("autotiles": [{)")));
}

TEST(TerrainFormat, ABadChunkIsAnErrorWithItsLine) {
    using testing::AllOf, testing::HasSubstr, testing::StartsWith;
    const auto isErrorAt = [](int line, const std::string& cause) {
        return AllOf(StartsWith("scene:" + std::to_string(line) + ':'), HasSubstr("error"), HasSubstr(cause));
    };
    EXPECT_THAT(faultsOfExample("1*214", "1*215"), isErrorAt(11, "more than the 256 cells"));
    EXPECT_THAT(faultsOfExample("1*214", "1*99999999999999999999"), isErrorAt(11, "count"));
    EXPECT_THAT(faultsOfExample("1*214", "1*0"), isErrorAt(11, "count"));
    EXPECT_THAT(faultsOfExample("1*214", "3"), isErrorAt(11, "no tile 3, since the palette has 2"));
    EXPECT_THAT(faultsOfExample("1*214", "-1"), isErrorAt(11, "\"-1\" is not the number of a tile"));
    EXPECT_THAT(faultsOfExample("0/0/2/2", "0/2/2"), isErrorAt(9, "\"0/2/2\" is not a height"));
    EXPECT_THAT(faultsOfExample("0/0/2/2", "1.5"), isErrorAt(9, "\"1.5\" is not a height"));
    EXPECT_THAT(faultsOfExample("0/0/2/2", "70000"), isErrorAt(9, "beyond the limit"));
    EXPECT_THAT(faultsOfExample(R"([0, 0], "cells")", R"([0.5, 0], "cells")"), isErrorAt(9, "whole number"));
    EXPECT_THAT(faultsOfExample(R"(2/2"})", R"(2/2"}, {"at": [0, 0], "cells": ""})"),
                isErrorAt(9, "the chunk at 0, 0 is repeated"));
    EXPECT_THAT(faultsOfExample(R"("tiles", "autotile")", R"("sheet", "autotile")"),
                isErrorAt(11, "\"sheet\", which does not exist"));
    EXPECT_THAT(faultsOfExample(R"("autotile": "pond")", R"("autotile": "pond", "frame": "6")"),
                isErrorAt(11, "only one of"));
    EXPECT_THAT(faultsOfExample(R"("28")", R"("256")"), isErrorAt(5, "from 0 to 255"));
}

TEST(TerrainFormat, OtherSpacingAndOrderReadTheSameAndUnknownKeysAreKept) {
    EXPECT_EQ(sceneText(parse(replaced(exampleTerrain, "0*17 2 2 0/0/2/2", R"( 0*16 0  2/2/2/2\t2*1\n0/0/2/2 0 )"))),
              exampleTerrain);
    for (const std::string_view end : {R"(0/0/2/2")", R"(1*214")", R"("frame": "6")", R"("rock"]})"}) {
        const std::string text = replaced(exampleTerrain, end, std::string(end) + R"(, "later": [1])");
        EXPECT_EQ(sceneText(parse(text)), text);
    }
}

TEST(TerrainFormat, AnyOrderOfPaintingGivesTheSameFileWhichReadsBackEqual) {
    for (unsigned seed = 1; seed <= 20; ++seed) {
        std::mt19937 random(seed);
        const auto below = [&random](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
        std::map<Cell, int, RowOrder> wanted;
        for (int count = 0; count < 200; ++count)
            wanted[{below(300) - 150, below(40) - 20}] = below(6);
        const auto paintShuffled = [&] {
            std::vector<std::pair<Cell, int>> cells(wanted.begin(), wanted.end());
            std::ranges::shuffle(cells, random);
            Terrain terrain{.tileLayers = {{"Ground"}}};
            for (const auto& [cell, frame] : cells) {
                const Cell stray(below(900) + 200, 0);
                terrain.tileLayers[0].tiles.set(stray, frameTile(7));
                terrain.tileLayers[0].tiles.set(cell, frameTile(below(99)));
                terrain.tileLayers[0].tiles.set(cell, frameTile(frame));
                terrain.tileLayers[0].tiles.set(stray, {});
                terrain.heights.set(cell, {0, static_cast<int16_t>(-frame), 1, 2});
                terrain.setWallTile(cell, allSides.at(static_cast<size_t>(frame % 4)),
                                    frame > 2 ? std::optional(frame) : std::nullopt, frameTile(frame));
            }
            return Scene(Header{.assets = {testSheet()}}, {nodeOf(terrainId, terrain)});
        };
        const Scene one = paintShuffled(), other = paintShuffled();
        ASSERT_EQ(sceneText(one), sceneText(other)) << seed;
        ASSERT_EQ(one.node(terrainId), other.node(terrainId)) << seed;
        ASSERT_EQ(*parse(sceneText(one)).node(terrainId).payload, *one.node(terrainId).payload) << seed;
    }
}

} // namespace
} // namespace standee::test
