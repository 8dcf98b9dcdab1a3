#include "app/tests/window/Yard.h"

#include "core/edit/Arrange.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace standee::test {
namespace {

using testing::ElementsAre;

class Building : public Yard {
protected:
    void openWithTile() {
        writeImage("tile.png", {16, 16}, Qt::yellow);
        open(yard({}, R"({"id": "tile", "type": "image", "path": "tile.png", "pixelsPerUnit": 8})"));
    }
    std::vector<Node> named(const std::string& name) const {
        std::vector<Node> found;
        for (const Slot slot : scene().documentOrder())
            if (scene()[slot].name() == name)
                found.push_back(scene()[slot]);
        return found;
    }
};

TEST_F(Building, ADroppedFileStandsOnTheGroundUnderTheCursorAsOneStep) {
    writeImage("my art/木.png", {20, 40}, Qt::yellow);
    dropFiles({pathOf("my art/木.png")}, inScene({1, 0, -5}));
    waitFor([this] { return steps() == 1; });
    EXPECT_THAT(active().position, isNear({1, 0, -5}, 0.08));
    EXPECT_TRUE(active().as<Sprite>()->isUpright());
    EXPECT_GT(pixelsInGame({255, 255, 0}), 0U);
    key("ctrl+z");
    EXPECT_EQ(saved(), yard());
}

TEST_F(Building, ASnappedStampFillsCellsAndNeverTwice) {
    openWithTile();
    click(itemIn("asset-list", "tile"));
    key("b");
    choose("paint-flat");
    drag(inScene({-5, 0, -7}), inScene({1, 0, -7}), "ctrl");
    drag(inScene({-1, 0, -7}), inScene({3, 0, -7}), "ctrl");
    std::vector<Vec3> places;
    for (const Node& tile : named("tile")) {
        places.push_back(tile.position);
        EXPECT_EQ(tile.layer, 2);
    }
    EXPECT_THAT(places, ElementsAre(Vec3(-5, 0, -7), Vec3(-3, 0, -7), Vec3(-1, 0, -7), Vec3(1, 0, -7), Vec3(3, 0, -7)));
    EXPECT_EQ(steps(), 2);
    drag(inScene({-5, 0, -7}), inScene({-3, 0, -7}), "shift");
    EXPECT_EQ(named("tile").size(), 3U);
}

TEST_F(Building, PixelArtOnAMapKeepsToItsTexels) {
    writeImage("tile.png", {16, 16}, Qt::yellow);
    open(sceneFile(
        {R"({"id": 1, "type": "camera", "position": [0, 0, 10], "projection": "orthographic"})"},
        R"("assets": [{"id": "tile", "type": "image", "path": "tile.png", "pixelsPerUnit": 4, "filter": "nearest"}])"));
    drag(itemIn("asset-list", "tile"), inScene({-3.2, 1.3, 0}));
    key("Right");
    EXPECT_EQ(active().position, Vec3(-3, 1.25, 0));
}

TEST_F(Building, ScatterPaintsSubtreesApartAndErasesThem) {
    click(on(redId));
    key("h");
    key("shift+b");
    drag(inScene({-6, 0, -9}), inScene({6, 0, -9}));
    const std::vector<Node> copies = named("Red");
    EXPECT_GT(copies.size(), 8U);
    EXPECT_EQ(named("Health").size(), copies.size());
    for (const Node& one : copies)
        for (const Node& other : copies)
            EXPECT_TRUE(one.id == other.id || glm::distance(one.position, other.position) >= 2);
    EXPECT_EQ(steps(), 2);
    typeInto(find("radius"), "3,5");
    drag(inScene({-6, 0, -9}), inScene({6, 0, -9}), "shift");
    EXPECT_EQ(named("Red").size(), 1U);
}

TEST_F(Building, AResizedGroundKeepsTheSizeOfItsTexels) {
    openWithTile();
    click(itemIn("asset-list", "tile"));
    key("shift+g");
    click(row("Lawn"));
    EXPECT_EQ(sprite(groundId).repeat, Vec2(20, 20));
    typeInto(field("size"), "10");
    EXPECT_EQ(sprite(groundId).repeat, Vec2(5, 20));
    click(row("Red"));
    key("l");
    EXPECT_EQ(active().layer, 2);
    EXPECT_EQ(active().rotation, Vec3(-90, 0, 0));
}

TEST_F(Building, DuplicateGroupAlignAndCut) {
    click(on(redId));
    key("ctrl+d");
    EXPECT_EQ(named("Red").size(), 2U);
    click(on(blueId), "shift");
    choose("align-Z-least");
    const NodeId copy = selected().front();
    EXPECT_EQ(scene().node(copy).position, Vec3(-2, 0, -3));
    key("ctrl+g");
    EXPECT_EQ(active().position, Vec3(1, 0, -3));
    EXPECT_EQ(originOf(scene(), copy), Vec3(-2, 0, -3));
    key("ctrl+x");
    EXPECT_EQ(scene().nodeCount(), 4U);
    key("ctrl+v");
    EXPECT_EQ(scene().nodeCount(), 7U);
    for (int step = steps(); step > 0; --step)
        key("ctrl+z");
    EXPECT_EQ(saved(), yard());
    key("ctrl+y");
    key("ctrl+shift+z");
    EXPECT_EQ(steps(), 2);
}

TEST_F(Building, S24_PastedSpritesKeepTheirImageAndLayerInAnotherScene) {
    writeImage("tree.png", {4, 4}, Qt::yellow);
    writeImage("other/tree.png", {4, 4}, Qt::cyan);
    const std::string tree = R"({"id": "tree", "type": "image", "path": "tree.png", "pixelsPerUnit": 2})";
    open(yard({R"({"id": 6, "type": "sprite", "name": "A", "asset": "tree"})",
               R"({"id": 7, "type": "sprite", "name": "B", "asset": "tree", "layer": 2})"},
              tree));
    click(row("A"));
    click(row("B"), "shift");
    key("ctrl+c");
    const std::string other =
        sceneFile({R"({"id": 6, "type": "sprite", "name": "Old", "asset": "tree"})"},
                  R"("layers": [{"id": 0, "name": "Ground"}, {"id": 9, "name": "World"}], "assets": [)" + tree + "]");
    window->files().open(toQt(folder.write("other/b.standee", other)));
    key("ctrl+v");
    key("ctrl+v");
    const Scene pasted = parse(saved());
    EXPECT_EQ(run({"validate", "other/b.standee"}), silence);
    EXPECT_EQ(pasted.nodeCount(), 5U);
    for (const Slot slot : pasted.documentOrder()) {
        const Node& node = pasted[slot];
        EXPECT_EQ(pasted.header().asset(node.asset())->path, node.name() == "Old" ? "tree.png" : "../tree.png");
        EXPECT_EQ(pasted.layerOf(slot), node.name() == "A" ? 9 : 0);
    }
}

TEST_F(Building, ABarAndANameStayOverTheHeadFromEveryAngle) {
    click(on(redId));
    key("n");
    key("h");
    click(row("Red"));
    typeInto(field("size", 1), "3");
    EXPECT_EQ(scene().children(scene().slotOf(redId)).size(), 2U);
    saved();
    for (const char* degrees : {"0", "75", "180"}) {
        std::map<NodeId, std::vector<double>> bottoms;
        const QJsonValue frame = json({"inspect", "a.standee", "--all", "--orbit", degrees});
        for (const auto& listed : frame["cameras"][0]["draws"].toArray())
            if (const QJsonValue draw = listed; draw["id"].toDouble() > blueId) {
                const auto id = static_cast<NodeId>(draw["id"].toDouble());
                const auto left = numbersIn(draw["corners"][0]), right = numbersIn(draw["corners"][1]);
                bottoms[id] = {(left[0] + right[0]) / 2, left[1], (left[2] + right[2]) / 2};
                // They lean back a little from the head, to face the camera.
                EXPECT_NEAR(bottoms[id][0], -4, 0.5);
                EXPECT_GT(bottoms[id][1], 3);
                EXPECT_NEAR(bottoms[id][2], 0, 0.5);
            }
        EXPECT_EQ(bottoms.size(), 3U);
    }
}

TEST_F(Building, LabelInAnyScriptStaysEditable) {
    choose("add-label");
    const size_t before = pixelsInGame(white);
    EXPECT_GT(before, 0U);
    QGuiApplication::clipboard()->setText("생명 生命");
    waitFor([this] { return field<QPlainTextEdit>("text")->hasFocus(); });
    key("ctrl+End");
    key("ctrl+v");
    EXPECT_GT(pixelsInGame(white), 2 * before);
    const Scene reopened = parse(saved());
    EXPECT_EQ(reopened.header().asset(active().asset())->label.value_or(Label{}).text, "Text생명 生命");
    key("ctrl+z");
    EXPECT_EQ(pixelsInGame(white), before);
    key("Escape");
    for (size_t texts = 2; texts <= 6; ++texts) {
        choose("add-label");
        EXPECT_GT(pixelsInGame(white), texts * before - before / 10) << "each has a place of its own";
    }
}

TEST_F(Building, HudElementsAreDroppedAndDraggedInTheGameViewAndKeepTheirCorner) {
    openWithTile();
    constexpr Color yellow{255, 255, 0};

    drag(itemIn("asset-list", "tile"), inGame({40, 40}));
    EXPECT_EQ(pixelsInGame(yellow), 16U * 16);
    EXPECT_EQ(gameFrame().at(40, 40), yellow);
    const NodeId tile = active().id;
    key("Escape");
    key("F5");
    drag(inGame({40, 40}), inGame({600, 320}));
    EXPECT_THAT(selected(), ElementsAre(tile));
    EXPECT_EQ(active().details->anchor, Vec2(1, 0));
    const int maximised = find("game-view")->width();
    key("b");
    EXPECT_LT(find("game-view")->width(), maximised);
    key("Escape");
    key("F5");
    choose("game-size-1024x768");
    EXPECT_EQ(gameFrame().at(1024 - 40, 768 - 40), yellow);
    EXPECT_EQ(parse(saved()).header().resolution, glm::ivec2(640, 360));
    EXPECT_EQ(run({"render", "a.standee", "--size", "1024x768", "-o", "a.png"}), silence);
    EXPECT_TRUE(gameFrame() == picture("a.png"));
}

} // namespace
} // namespace standee::test
