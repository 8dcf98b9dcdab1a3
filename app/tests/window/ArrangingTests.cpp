#include "app/tests/window/Yard.h"

#include "core/edit/Arrange.h"

#include <QtWidgets>

namespace standee::test {
namespace {

using testing::ElementsAre;

class Arranging : public Yard {
protected:
    void openWithTile(const std::vector<std::string>& more = {}) {
        writeImage("tile.png", {16, 16}, Qt::yellow);
        open(yard(more, R"({"id": "tile", "type": "image", "path": "tile.png", "pixelsPerUnit": 8},)"
                        R"({"id": "box", "type": "model", "path": "builtin:box"})"));
    }
    void takeFlatStamp() {
        click(itemIn("asset-list", "tile"));
        key("b");
        choose("paint-flat");
    }
    const Node& lastNode() const { return scene()[scene().documentOrder().back()]; }
};

TEST_F(Arranging, SelectAllTakesOnlyTheRowsOfAFilteredOutliner) {
    typeInto(find("outline-search"), "e");
    click(row("Red"));
    key("ctrl+a");
    EXPECT_THAT(selected(), ElementsAre(redId, blueId));
}

TEST_F(Arranging, AStampedGroupStandsOnItsLowestMember) {
    open(yard({R"({"id": 6, "type": "sprite", "name": "Post", "facing": "upright"})",
               R"({"id": 7, "type": "sprite", "name": "Glow", "position": [0, 1.2, 0], "facing": "upright"})"}));
    document().select({6, 7});
    key("ctrl+g");
    key("b");
    click(inScene({2, 0, -6}));
    EXPECT_EQ(lastNode().name(), "Glow");
    EXPECT_THAT(originOf(scene(), lastNode().id), isNear({2, 1.2, -6}, 0.08));
}

TEST_F(Arranging, StrokesOfOneThingShareAGroupWhichGoesWithTheLastCopy) {
    openWithTile();
    takeFlatStamp();
    drag(inScene({-5, 0, -7}), inScene({1, 0, -7}), "ctrl");
    drag(inScene({-5, 0, -9}), inScene({1, 0, -9}), "ctrl");
    EXPECT_EQ(scene().children(rootSlot).size(), 6U);
    EXPECT_EQ(scene().node(lastNode().parent).name(), "Painted tile");
    EXPECT_EQ(scene().children(scene().slotOf(lastNode().parent)).size(), 8U);
    EXPECT_EQ(steps(), 2);
    for (const double z : {-7., -9.})
        drag(inScene({-5, 0, z}), inScene({1, 0, z}), "shift");
    EXPECT_EQ(scene().nodeCount(), 5U);
}

TEST_F(Arranging, ANewPlaneShowsOverTheGroundAndANewFloorGoesUnderAShadow) {
    openWithTile({R"({"id": 6, "type": "sprite", "layer": 2, "position": [1, 0, 3], "rotation": [-90, 0, 0],)"
                  R"( "pivot": [0.5, 0.5], "tint": "#ff00ff"})"});
    const size_t shadow = pixelsInGame({255, 0, 255});
    takeFlatStamp();
    click(inScene({1, 0, 3}));
    EXPECT_GT(pixelsInGame({255, 255, 0}), shadow);
    EXPECT_EQ(pixelsInGame({255, 0, 255}), shadow);

    key("ctrl+z");
    open(yard());
    const size_t lawn = pixelsInGame(green);
    choose("add-plane");
    EXPECT_LT(pixelsInGame(green), lawn - 100);
}

TEST_F(Arranging, AFlatStampLiesOnTheWallThatIsClicked) {
    openWithTile({R"({"id": 6, "type": "model", "asset": "box", "position": [0, 0, -4], "scale": [6, 5, 2]})"});
    takeFlatStamp();
    click(inScene({-1, 3, -3}));
    EXPECT_THAT(lastNode().rotation, isNear({0, 0, 0}));
    EXPECT_THAT(lastNode().position, isNear({-1, 3, -3}, 0.08));
    EXPECT_GT(pixelsInGame({255, 255, 0}), 1000U);
}

TEST_F(Arranging, ADuplicateStandsBesideItsOriginal) {
    click(on(redId));
    key("ctrl+d");
    EXPECT_NE(active().id, redId);
    EXPECT_THAT(active().position, isNear({-2, 0, 0}));
    EXPECT_EQ(steps(), 1);
}

TEST_F(Arranging, AParentIsSetByAClickOrByADragThatScrollsTheList) {
    std::vector<std::string> more;
    for (int id = 6; id < 40; ++id)
        more.push_back(R"({"type": "group", "position": [0, 0, 50], "id": )" + std::to_string(id) + '}');
    open(yard(more));
    click(on(redId));
    key("ctrl+j");
    click(on(blueId));
    waitFor([this] { return scene().node(redId).parent == blueId; });
    EXPECT_THAT(originOf(scene(), redId), isNear({-4, 0, 0}));
    key("ctrl+shift+j");
    EXPECT_EQ(scene().node(redId).parent, 0U);

    const auto* list = find<QTreeView>("outline");
    const QPoint edge = list->viewport()->mapToGlobal(list->viewport()->rect().bottomLeft() + QPoint(60, -12));
    input(moveTo(row("Red")) + "mousedown 1 " + moveTo(row("Blue")) + "sleep 0.1 " + moveTo(edge - QPoint(0, 40)) +
          "sleep 0.1 " + moveTo(edge) + "sleep 0.1 " + moveTo(edge + QPoint(2, 0)) + "sleep 1 mouseup 1");
    EXPECT_GT(list->verticalScrollBar()->value(), 3);
}

TEST_F(Arranging, ProblemsAndExplainCoverNoPanel) {
    key("F7");
    key("F8");
    for (const char* name : {"assets", "outliner", "inspector", "explain-dock"})
        EXPECT_FALSE(find(name)->visibleRegion().isEmpty()) << name;
}

} // namespace
} // namespace standee::test
