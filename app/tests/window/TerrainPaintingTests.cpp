#include "app/tests/window/Yard.h"

#include "app/codecs/Images.h"
#include "app/ui/terrain/SheetView.h"
#include "core/terrain/HeightEdits.h"
#include "core/terrain/NewTerrain.h"
#include "core/tests/PondSheet.h"
#include <QOpenGLWidget>
#include <QtWidgets>

namespace standee::test {
namespace {

/// A sheet of 20 × 13 tiles, laid out like the common free ones: grass at (1, 1), earth at (6, 1), a pond's 3 × 3 block
/// at (10, 0) with its inner corners on its right, and a tree from (0, 10) to (0, 11).
class TerrainPainting : public Yard {
protected:
    static constexpr Cell grassAt{1, 1}, earthAt{6, 1}, waterAt{11, 1};

    void SetUp() override {
        Yard::SetUp();
        Image image(glm::ivec2(20, 13) * pondTexels, pondGrass);
        drawPondBlock(image, {10, 0}, {{28, 124, 112, 247, 223}, {31, 255, 241, 253, 127}, {7, 199, 193}});
        for (const Cell texel : CellRect{earthAt * pondTexels, (earthAt + 1) * pondTexels - 1}.cells())
            image.at(texel.x, texel.y) = pondEarth;
        ASSERT_TRUE(toQImage(image).save(pathOf("tiles.png")));
    }

    static std::string sheetAsset(bool isSliced = true) {
        QStringList frames;
        for (int index = 0; index < 20 * 13 && isSliced; ++index)
            frames << QString(R"({"name": "%1", "rect": [%2, %3, 16, 16]})")
                          .arg(index)
                          .arg(index % 20 * 16)
                          .arg(index / 20 * 16);
        return R"({"id": "tiles", "type": "image", "path": "tiles.png", "pixelsPerUnit": 16, "filter": "nearest", )"
               R"("frames": [)" +
               frames.join(',').toStdString() + R"(], "clips": [)" +
               (isSliced ? R"({"name": "flow", "directions": [["31", "26"]]})" : "") + "]}";
    }

    /// With the pencil in hand, and a lawn from (−6, −6) to (1, 1).
    void openWithLawn() {
        open(yard({}, sheetAsset()));
        key("m");
        click(tile(grassAt));
        drag(cell(-6, -6), cell(1, 1), "ctrl");
    }

    QPoint tile(Cell at) const { return dynamic_cast<SheetView&>(*find("tile-sheet")).middleOfTile(at); }
    QPoint cell(int x, int z, double height = 0) const {
        return inScene({x + 0.5, height + terrainClearance, z + 0.5});
    }
    /// On the wall that faces the camera.
    QPoint wallOfCell(int x, int z, double height) const { return inScene({x + 0.5, height, z + 1}); }

    std::vector<Node> terrainNodes() const {
        std::vector<Node> found;
        for (const Slot slot : scene().documentOrder())
            if (scene()[slot].as<Terrain>())
                found.push_back(scene()[slot]);
        return found;
    }
    Terrain terrain() const { return *terrainNodes().at(0).as<Terrain>(); }
    Tile painted(int x, int z, size_t layer = 0) const { return terrain().tileLayers.at(layer).tiles[{x, z}]; }
    size_t cellsWith(const std::function<bool(const Tile&)>& matches) const {
        const TileGrid tiles = terrain().tileLayers.front().tiles;
        return static_cast<size_t>(
            std::ranges::count_if(tiles.differences({}), [&](Cell at) { return matches(tiles[at]); }));
    }
    size_t cellsOfFrame(const std::string& frame) const {
        return cellsWith([&frame](const Tile& each) { return each.frame == frame; });
    }
    QRgb drawnAt(QPoint at) const {
        auto* picture = find("scene-view")->findChild<QOpenGLWidget*>({}, Qt::FindDirectChildrenOnly);
        return picture->grabFramebuffer().pixel(picture->mapFromGlobal(at));
    }
    /// From (−5, −4) to (−3, −2), and two units high.
    void raisePlateau() {
        key("v");
        drag(cell(-5, -4), cell(-3, -2));
        drag(cell(-4, -3), cell(-4, -3, 2));
    }
};

TEST_F(TerrainPainting, APondsAutotileTakesFiveActionsFromAnUnslicedSheetAndEachPondTwo) {
    open(yard({}, sheetAsset(false)));
    EXPECT_FALSE(find("tile-sheet")->isVisible());
    click(find<QToolBar>("tools")->widgetForAction(find<QAction>("use-tile-tools")));
    click(find("prepare-tiles"));
    click(QApplication::activeModalWidget()->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok));
    drag(tile({10, 0}), tile({12, 2}));
    click(itemIn("autotile-offers", "3 × 3 with inner corners"));
    EXPECT_LE(std::exchange(actions, 0), 5);
    const Autotile pond = scene().header().asset("tiles")->autotiles.at(0);
    EXPECT_EQ(pond.tiles.size(), 13U);
    EXPECT_THAT(pond.tiles.at(247), testing::ElementsAre("13"));

    click(itemIn("special-tiles", "Auto 1"));
    drag(cell(-2, -4), cell(1, -2), "ctrl");
    EXPECT_LE(actions, 2);
    EXPECT_EQ(cellsWith([](const Tile& each) { return each.autotile == "Auto 1"; }), 12U);
    EXPECT_EQ(scene().nodeCount(), 6U);

    choose("rename-autotile");
    type("pond");
    EXPECT_EQ(painted(0, -3).autotile, "pond");
    choose("delete-autotile");
    EXPECT_EQ(cellsOfFrame("31"), 12U);
    key("Escape");
    EXPECT_FALSE(find("tile-sheet")->isVisible());
}

TEST_F(TerrainPainting, ATexturedPlateauWithStairsTakesSixActionsAndLiftsWhatStandsOnIt) {
    open(yard({}, sheetAsset()));
    key("v");
    click(tile(grassAt));
    drag(cell(2, -5), cell(5, -3));
    drag(cell(3, -4), cell(3, -4, 2));
    click(find("stairs-button"));
    drag(cell(2, -3, 2), cell(2, 0));
    EXPECT_LE(actions, 6);
    EXPECT_EQ(steps(), 2);
    EXPECT_EQ(cellsOfFrame("21"), 12U + 3);
    EXPECT_EQ(terrain().wall->frame, "26");
    for (int z = -3; z <= 0; ++z)
        EXPECT_EQ(levelOf(terrain(), {2, z}), 1 - z);
    EXPECT_EQ(scene().node(blueId).position, Vec3(4, 2, -3));
    EXPECT_EQ(scene().node(redId).position, Vec3(-4, 0, 0));
    key("ctrl+z");
    key("ctrl+z");
    EXPECT_EQ(saved(), yard({}, sheetAsset()));
}

TEST_F(TerrainPainting, TheResultShowsBeforeTheClickAndLeavesNoTrace) {
    open(yard({}, sheetAsset()));
    key("m");
    click(tile(earthAt));
    int edits = 0;
    const QObject listener;
    QObject::connect(&document(), &Document::edited, &listener, [&edits] { ++edits; });
    const QPoint spot = cell(-1, 1) + QPoint(4, 2);
    const QRgb bare = drawnAt(spot);
    input(moveTo(cell(-1, 1)));
    const QRgb previewed = drawnAt(spot);
    EXPECT_NE(previewed, bare);
    EXPECT_EQ(edits, 0);
    EXPECT_FALSE(document().isModified());
    EXPECT_EQ(saved(), yard({}, sheetAsset()));

    click(cell(-1, 1));
    input(moveTo(tile(earthAt)));
    EXPECT_EQ(drawnAt(spot), previewed);
    EXPECT_EQ(steps(), 1);
}

TEST_F(TerrainPainting, TheGroundDoesNotCoverItFromFarAway) {
    openWithLawn();
    const QRgb near = drawnAt(cell(-2, -3));
    key("7");
    input(moveTo(cell(-2, -3)) + "click --repeat 14 --delay 5 5");
    key("g");
    EXPECT_GT(workspace().navigator.view().eye.y, 120);
    EXPECT_EQ(drawnAt(cell(-1, -5)), near);
}

TEST_F(TerrainPainting, EachToolIsOneStepAndEscCancels) {
    openWithLawn();
    click(tile(earthAt));
    drag(cell(-2, -6), cell(-2, 1), "shift");
    EXPECT_EQ(cellsOfFrame("26"), 8U);
    click(tile(waterAt));
    key("j");
    click(cell(0, 0));
    EXPECT_EQ(cellsOfFrame("31"), 24U);
    click(cell(-9, -9));
    EXPECT_EQ(steps(), 3);
    key("shift+e");
    drag(cell(-1, 1), cell(1, 1));
    EXPECT_FALSE(terrain().exists({0, 1}));
    EXPECT_EQ(steps(), 4);

    click(cell(-2, 0), {}, Right);
    key("m");
    key("z");
    click(cell(0, 1));
    EXPECT_EQ(painted(0, 1), (Tile{.asset = "tiles", .frame = "26", .flipDiagonal = true, .flipX = true}));
    click(itemIn("special-tiles", "flow"));
    click(cell(0, 1));
    EXPECT_EQ(painted(0, 1).clip, "flow");

    const Terrain before = terrain();
    input(moveTo(cell(-5, -5)) + "mousedown 1 " + moveTo(cell(-3, -5)) + "key Escape " + moveTo(cell(-3, -3)) +
          "mouseup 1");
    EXPECT_EQ(terrain(), before);

    click(tile(earthAt));
    click(tile(waterAt), "ctrl");
    drag(cell(-6, -6), cell(1, 1), "ctrl");
    EXPECT_EQ(cellsOfFrame("26") + cellsOfFrame("31"), 64U);
    EXPECT_NEAR(static_cast<double>(cellsOfFrame("26")), 32, 16);
}

TEST_F(TerrainPainting, CellsAreMovedCopiedAndDeleted) {
    openWithLawn();
    drag(tile({10, 0}), tile({11, 0}));
    click(cell(-5, -5));
    key("s");
    drag(cell(-5, -5), cell(-4, -5));
    drag(cell(-5, -5), cell(-2, -2));
    EXPECT_FALSE(terrain().exists({-5, -5}));
    EXPECT_EQ(painted(-1, -2).frame, "11");
    key("ctrl+c");
    key("ctrl+v");
    click(cell(-2, 3));
    EXPECT_EQ(painted(-2, 3).frame, "10");
    key("Delete");
    EXPECT_FALSE(terrain().exists({-2, 3}));
    EXPECT_EQ(steps(), 5);
}

TEST_F(TerrainPainting, TileLayersAreAddedRenamedMovedHiddenAndDeleted) {
    openWithLawn();
    choose("add-tile-layer");
    click(tile(earthAt));
    click(cell(0, 0));
    EXPECT_EQ(painted(0, 0, 0).frame, "21");
    EXPECT_EQ(painted(0, 0, 1).frame, "26");
    doubleClick(itemIn("tile-layers", "Layer 2"));
    type("Mud");
    choose("lower-tile-layer");
    choose("hide-tile-layer");
    EXPECT_EQ(terrain().tileLayers[0].name, "Mud");
    const Terrain hidden = terrain();
    EXPECT_FALSE(hidden.tileLayers[0].visible);
    click(cell(-1, -1));
    EXPECT_EQ(terrain(), hidden);
    choose("delete-tile-layer");
    EXPECT_THAT(terrain().tileLayers, testing::ElementsAre(hidden.tileLayers[1]));
}

TEST_F(TerrainPainting, WallsArePaintedByRowByWallAndByCliff) {
    openWithLawn();
    raisePlateau();
    click(tile(waterAt));
    key("j");
    click(wallOfCell(-4, -2, 1.5));
    EXPECT_EQ(terrain().wallTile({-5, -4}, Side::North, {}).frame, "31");
    click(tile(grassAt));
    click(wallOfCell(-4, -2, 1.5), "shift");
    EXPECT_EQ(terrain().wallTile({-3, -3}, Side::East, 0).frame, "21");
    key("m");
    click(wallOfCell(-3, -2, 0.5));
    EXPECT_EQ(terrain().wallTile({-3, -2}, Side::South, 1).frame, "21");
    EXPECT_TRUE(terrain().wallTile({-4, -2}, Side::South, 1).empty());
    click(wallOfCell(-3, -2, 0.5), "ctrl");
    EXPECT_EQ(terrain().wallTile({-3, -2}, Side::South, {}).frame, "21");
    click(find("default-wall-top-button"));
    EXPECT_EQ(terrain().wallTop->frame, "21");
}

TEST_F(TerrainPainting, AStrokeKeepsItsHeightAndASecondTerrainIsABridge) {
    openWithLawn();
    raisePlateau();
    click(find("flatten-ground-button"));
    key("bracketleft");
    key("bracketleft");
    drag(cell(-3, -4, 2), cell(0, -4, 2));
    EXPECT_EQ(levelOf(terrain(), {0, -4}), 4);
    EXPECT_EQ(levelOf(terrain(), {0, -3}), 0);
    click(find("raise-ground-button"));
    drag(cell(-2, 1), cell(1, 1));
    EXPECT_EQ(levelOf(terrain(), {1, 1}), 1);

    const Terrain ground = terrain();
    choose("add-terrain");
    drag(cell(-3, -2, 2), cell(1, -2, 2));
    const Node bridge = terrainNodes().at(1);
    EXPECT_NEAR(bridge.position.y, 2 + 2 * terrainClearance, 1e-4);
    EXPECT_EQ(bridge.as<Terrain>()->tileLayers[0].tiles.differences({}).size(), 5U);
    EXPECT_EQ(terrain(), ground);
}

TEST_F(TerrainPainting, ALooseTileIsPickedInAssets) {
    writeImage("mud.png", {16, 16}, Qt::yellow);
    open(yard({}, R"({"id": "mud", "type": "image", "path": "mud.png"})"));
    click(itemIn("asset-list", "mud"));
    key("m");
    click(cell(0, 0));
    EXPECT_EQ(painted(0, 0), (Tile{"mud"}));
}

TEST_F(TerrainPainting, ATerrainIsPaintedInsideAnOpenPrefab) {
    folder.write("hut.standee",
                 sceneFile({R"({"id": 1, "type": "sprite", "size": [1, 1], "position": [0.5, 0, 0.5]})"}));
    const std::string level =
        sceneFile({R"({"id": 7, "type": "instance", "asset": "hut", "position": [-2, 0, -2]})",
                   R"({"id": 8, "type": "camera", "position": [0, 6, 12], "rotation": [-25, 0, 0]})"},
                  R"("assets": [{"id": "hut", "type": "prefab", "path": "hut.standee"}, )" + sheetAsset() + ']');
    open(toQt(level).replace(R"("version": 1)", R"("version": 2)").toStdString());
    document().setOpenInstance(7);
    key("m");
    click(tile(grassAt));
    drag(cell(-3, -3), cell(-1, -1), "ctrl");
    click(cell(0, -1));
    click(find("raise-ground-button"));
    click(cell(-2, -2));
    EXPECT_TRUE(terrainNodes().empty());
    const SceneTree& baked = document().scene();
    const std::vector<Slot> parts = baked.children(baked.slotOf(7));
    ASSERT_EQ(parts.size(), 2U);
    EXPECT_EQ(baked[parts[0]].position.y, 0.5);
    EXPECT_EQ(baked[parts[1]].as<Terrain>()->tileLayers[0].tiles.differences({}).size(), 10U);
    EXPECT_EQ(steps(), 3);
}

TEST_F(TerrainPainting, ABlockStandsUpAsOneSprite) {
    openWithLawn();
    drag(tile({0, 10}), tile({0, 11}));
    choose("stand-tiles");
    click(cell(0, 0));
    click(cell(-2, 0));
    const Node tree = scene()[scene().documentOrder().back()];
    EXPECT_EQ(tree.position, Vec3(-1.5, terrainClearance, 0.5));
    EXPECT_TRUE(tree.as<Sprite>()->isUpright());
    const std::vector<Frame> frames = scene().header().asset("tiles")->frames;
    EXPECT_EQ(frames.size(), 20U * 13 + 1);
    EXPECT_EQ(frames.back().name, tree.as<Sprite>()->frame);
    EXPECT_EQ(frames.back().rect, glm::ivec4(0, 160, 16, 32));
}

TEST_F(TerrainPainting, TheStampPlacesThePickedBlockAndNotWhatWasSelectedBefore) {
    openWithLawn();
    click(tile({1, 1}));
    drag(tile({0, 10}), tile({0, 11}));
    key("b");
    click(cell(0, 0));
    const Node& lower = scene()[scene().documentOrder().back()];
    EXPECT_EQ(lower.as<Sprite>()->frame, "220");
    EXPECT_TRUE(scene().node(lower.parent).sortGroup);
}

TEST_F(TerrainPainting, InATopDownSceneTheGameShowsTheTilesOwnColours) {
    open(sceneFile({R"({"id": 1, "type": "camera", "position": [0, 0, 10], "projection": "orthographic"})"},
                   R"("resolution": [160, 160], "assets": [)" + sheetAsset() + ']'));
    key("m");
    click(tile(earthAt));
    drag(inScene({-2.5, 2.5, 0}), inScene({-0.5, 1.5, 0}), "ctrl");
    EXPECT_EQ(painted(-3, -3).frame, "26");
    waitFor([this] { return pixelsInGame(pondEarth) == size_t{6} * 16 * 16; });
    EXPECT_EQ(gameFrame().at(40, 40), pondEarth);
    key("v");
    drag(inScene({-2.5, 2.5, 0}), inScene({-0.5, 1.5, 0}));
    EXPECT_THAT(find<QLabel>("hint")->text().toStdString(), testing::HasSubstr("no heights"));
}

} // namespace
} // namespace standee::test
