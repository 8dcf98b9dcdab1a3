#include "app/tests/window/Yard.h"

namespace standee::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;
using Selecting = Yard;
using Moving = Yard;

TEST_F(Selecting, ClickShiftClickAndBox) {
    click(on(redId));
    click(on(blueId), "shift");
    EXPECT_THAT(selected(), ElementsAre(redId, blueId));
    click(on(redId), "shift");
    EXPECT_THAT(selected(), ElementsAre(blueId));
    key("Escape");
    EXPECT_TRUE(selected().empty());
    drag(inScene({-7, 0, 2}), inScene({7, 0, -9}));
    EXPECT_THAT(selected(), UnorderedElementsAre(redId, blueId));
    EXPECT_EQ(steps(), 0);
}

TEST_F(Selecting, S20_ARingIsPickedByItsRimAndItsHoleShowsWhatIsBehind) {
    Image ring({3, 3}, white);
    ring.at(1, 1) = transparent;
    folder.write("ring.tga", tgaFile(ring));
    open(yard(
        {R"({"id": 6, "type": "sprite", "position": [0, 3, -1], "size": [5, 5], "pivot": [0.5, 0.5], "facing": "screen"})",
         R"({"id": 7, "type": "sprite", "asset": "ring", "position": [0, 3, 0], "rotation": [0, 90, 0], "size": [3, 3], "pivot": [0.5, 0.5], "facing": "screen"})"},
        R"({"id": "ring", "type": "image", "path": "ring.tga", "filter": "nearest"})"));
    key("q");
    click(inScene({-1, 3, 0}));
    EXPECT_THAT(selected(), ElementsAre(7));
    key("Escape");
    click(inScene({0.2, 3.2, 0}));
    EXPECT_THAT(selected(), ElementsAre(6));
    click(inScene({-1, 3, 0}));
    click(inScene({-1, 3, 0}), "alt");
    EXPECT_THAT(selected(), ElementsAre(6));
}

TEST_F(Selecting, LockedAndHiddenNodesAreSkippedAndTheFileDoesNotKnow) {
    click(on(redId));
    key("ctrl+l");
    click(on(blueId));
    key("ctrl+h");
    for (const NodeId flagged : {redId, blueId}) {
        key("Escape");
        click(on(flagged));
        EXPECT_THAT(selected(), ElementsAre(groundId));
    }
    EXPECT_GT(pixelsInGame(blue), 0U);
    EXPECT_EQ(saved(), yard());
    open(yard());
    EXPECT_THAT(document().visibility().lockedNodes, ElementsAre(redId));
    click(row("Blue", 1));
    click(on(blueId));
    EXPECT_THAT(selected(), ElementsAre(blueId));
}

TEST_F(Selecting, AnUprightBillboardIsPickedFromStraightAbove) {
    key("7");
    key("5");
    click(inScene({-4, 0, -0.5}));
    EXPECT_THAT(selected(), ElementsAre(redId));
}

TEST_F(Selecting, AnEmptyGroupIsAMarker) {
    open(yard({R"({"id": 6, "type": "group", "name": "Spawn", "position": [0, 0, -6]})"}));
    click(inScene({0, 0, -6}));
    EXPECT_THAT(selected(), ElementsAre(6));
}

TEST_F(Moving, ABodySlidesAlongTheGroundAsOneStepAndCtrlSnaps) {
    const QPoint step = inScene({-1.3, 0, 2.2}) - inScene({-4, 0, 0});
    drag(on(redId), on(redId) + step);
    EXPECT_THAT(scene().node(redId).position, isNear({-1.3, 0, 2.2}, 0.08));
    EXPECT_EQ(steps(), 1);
    key("ctrl+z");
    drag(on(redId), on(redId) + step, "ctrl");
    EXPECT_EQ(scene().node(redId).position, Vec3(-1, 0, 2));
}

TEST_F(Moving, ASlideClimbsOntoAModelAndEndDropsOntoIt) {
    open(yard({R"({"id": 6, "type": "model", "asset": "box", "position": [0, 0, -6], "scale": [4, 1, 4]})"},
              R"({"id": "box", "type": "model", "path": "builtin:box"})"));
    drag(on(redId), on(redId) + inScene({0, 1, -6}) - inScene({-4, 0, 0}));
    EXPECT_EQ(scene().node(redId).position.y, 1);
    typeInto(field("position", 1), "5");
    key("End");
    EXPECT_EQ(scene().node(redId).position.y, 1);
}

TEST_F(Moving, ASmallSpriteIsTakenByItsBodyThoughTheGizmoCoversIt) {
    click(on(redId));
    typeInto(field("size", 0), "1");
    typeInto(field("size", 1), "1");
    drag(inScene({-4, 0.6, 0}), inScene({-4, 0.6, 0}) + QPoint(50, 10));
    EXPECT_GT(active().position.x, -3.5);
    EXPECT_EQ(active().position.y, 0);
}

TEST_F(Moving, EscCancelsADrag) {
    input(moveTo(on(redId)) + "mousedown 1 " + moveTo(on(redId) + QPoint(60, 0)));
    EXPECT_GT(scene().node(redId).position.x, -3);
    input("key Escape " + moveTo(inScene({0, 0, 0})) + "mouseup 1");
    EXPECT_EQ(scene().node(redId).position, Vec3(-4, 0, 0));
    EXPECT_EQ(document().history().count(), 0);
}

TEST_F(Moving, S21_AChildFollowsItsGroupOnceAndMovesInItsAxes) {
    open(yard({R"({"id": 6, "type": "group", "name": "Turned", "rotation": [0, 90, 0]})",
               R"({"id": 7, "type": "sprite", "name": "Child", "parent": 6})"}));
    const auto dragOneAlongX = [this] {
        drag(handle("move along X."), handle("move along X.") + inScene({1, 0, 0}) - inScene({0, 0, 0}), "ctrl");
    };
    click(row("Turned"));
    click(row("Child"), "ctrl");
    dragOneAlongX();
    EXPECT_EQ(scene().node(6).position, Vec3(1, 0, 0));
    EXPECT_EQ(scene().node(7).position, Vec3(0));
    click(row("Child"));
    dragOneAlongX();
    EXPECT_EQ(scene().node(7).position, Vec3(0, 0, 1));
}

TEST_F(Moving, S23_UndoInTheMiddleOfADragLeavesTheFileAsItWas) {
    drag(on(redId), on(redId) + QPoint(40, 0));
    input(moveTo(on(redId)) + "mousedown 1 " + moveTo(on(redId) + QPoint(60, 0)) + "key ctrl+z " +
          moveTo(on(redId) + QPoint(90, 0)) + "mouseup 1");
    while (document().history().canUndo())
        key("ctrl+z");
    EXPECT_EQ(saved(), yard());
}

TEST_F(Moving, GizmosTurnInWholeStepsAndScale) {
    click(row("Lawn"));
    key("e");
    drag(handle("turn about Y"), handle("turn about Y") + QPoint(45, 12), "ctrl");
    const Vec3 rotation = scene().node(groundId).rotation;
    EXPECT_NE(rotation, Vec3(-90, 0, 0));
    EXPECT_EQ(std::fmod(rotation.y + rotation.z, 15), 0);
    click(row("Red"));
    key("r");
    drag(handle("scale evenly"), handle("scale evenly") + QPoint(50, 0));
    EXPECT_GT(active().scale.x, 1.2);
    EXPECT_EQ(active().scale, Vec3(active().scale.x));
    EXPECT_EQ(steps(), 2);
}

TEST_F(Moving, ArrowsNudgeAndARunOfThemIsOneStep) {
    click(on(redId));
    for (const char* arrow : {"Right", "Right", "shift+Up"})
        key(arrow);
    EXPECT_EQ(active().position, Vec3(-3.8, 0, -1));
    EXPECT_EQ(steps(), 1);
}

TEST_F(Moving, HandlesSetThePivotTheSortOffsetAndTheHeel) {
    click(on(redId));
    key("q");
    drag(handle("stood on this line"), handle("stood on this line") + inScene({-4, 0, 1}) - inScene({-4, 0, 0}));
    EXPECT_NEAR(active().sortOffset, 1, 0.1);
    drag(handle("pivot"), inScene({-4, 1, 0}), "ctrl");
    EXPECT_EQ(sprite(redId).pivot, Vec2(0.5, 0.5));

    saved();
    open(replaced(yard(), R"("sort": "ground")", R"("sort": "y")"));
    click(on(redId));
    drag(handle("heel line"), inScene({-2.5, 0.5, 0}));
    EXPECT_EQ(sprite(redId).sortPoint, SortPoint::Heel);
    EXPECT_NEAR(sprite(redId).heel, 0.25, 0.05);
}

} // namespace
} // namespace standee::test
