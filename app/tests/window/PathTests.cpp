#include "app/tests/window/HillWindow.h"

#include <QOpenGLWidget>

namespace standee::test {
namespace {

using testing::ElementsAre;

class Paths : public HillWindow {
protected:
    static constexpr NodeId pathId = 9;

    /// From 2, 8 to 8, 8 and on to 8, 14.
    void openWithPath(const std::string& members) {
        openHills({R"({"id": 9, "type": "path", "position": [2, 0, 8], "points": [[0, 0, 0], [6, 0, 0], [6, 0, 6]])" +
                   members + '}'});
    }
};

TEST_F(Paths, AFenceWithTwoCornersTakesSixActionsAndClimbsOntoThePlateau) {
    actions = 0;
    click(thumbnail("fence"));
    key("k");
    click(inScene({2, 0, 8}));
    click(inScene({7, 0, 8}));
    click(inScene({7, 0, 3}));
    doubleClick(inScene({12, 2, 3}));
    EXPECT_EQ(actions, 6);
    EXPECT_THAT(active().position, isNear({2, 0, 8}, 0.1));
    EXPECT_THAT(activePath().points,
                ElementsAre(Vec3(0), isNear({5, 0, 0}, 0.15), isNear({5, 0, -5}, 0.15), isNear({10, 2, -5}, 0.15)));
    EXPECT_EQ(activePath().arrangement, Arrangement::Joined);
    EXPECT_GT(pixelsInGame(yellow), 500U);

    const NodeId first = active().id;
    click(inScene({9, 0, 12}));
    click(inScene({14, 0, 12}));
    key("Return");
    click(inScene({14, 0, 9}));
    key("Escape");
    EXPECT_NE(active().id, first);
    EXPECT_EQ(activePath().asset, "fence");
    EXPECT_EQ(activePath().points.size(), 2U);
    EXPECT_EQ(scene().nodeCount(), 5U);
}

TEST_F(Paths, TheNextStretchShowsUnderTheMouseAndTheFirstPointCloses) {
    const auto fenceTexels = [this] {
        const QImage shown = find("scene-view")->findChild<QOpenGLWidget*>()->grabFramebuffer();
        const QPoint at = find("scene-view")->mapFromGlobal(inScene({10, 0.5, 12}));
        return shown.pixelColor(at).red();
    };
    click(thumbnail("fence"));
    key("k");
    click(inScene({8, 0, 12}), "ctrl");
    EXPECT_LT(fenceTexels(), 100);
    input(moveTo(inScene({12, 0, 12})));
    EXPECT_GT(fenceTexels(), 150);
    click(inScene({12, 0, 12}), "ctrl");
    click(inScene({12, 0, 9}), "ctrl");
    click(inScene({8, 0, 12}));
    EXPECT_TRUE(activePath().closed);
    EXPECT_THAT(activePath().points, ElementsAre(Vec3(0), Vec3(4, 0, 0), Vec3(4, 0, -3)));
    key("ctrl+z");
    key("ctrl+z");
    EXPECT_EQ(activePath().points.size(), 2U);
}

TEST_F(Paths, ABarePathIsPickedByItsLineAndItsPointsAreMovedAddedAndRemoved) {
    openWithPath("");
    const std::string before = saved();
    click(inScene({8, 0, 12.5}));
    ASSERT_THAT(selected(), ElementsAre(pathId));
    drag(inScene({8, 0, 8}), inScene({12, 2, 3}), "ctrl");
    EXPECT_EQ(activePath().points.at(1), Vec3(10, 2, -5));
    key("ctrl+z");
    drag(inScene({8, 0, 11}), inScene({11, 0, 11}), "ctrl");
    click(inScene({8, 0, 8}), "shift");
    EXPECT_THAT(activePath().points, ElementsAre(Vec3(0), Vec3(9, 0, 3), Vec3(6, 0, 6)));
    choose("continue-path");
    click(inScene({14, 0, 9}), "ctrl");
    EXPECT_EQ(activePath().points.back(), Vec3(12, 0, 1));
    for (int step = 0; step < 3; ++step)
        key("ctrl+z");
    EXPECT_EQ(saved(), before);
}

TEST_F(Paths, ItsArtSelectsThePathWhoseInspectorOffersFramesAndTheSpacingInUse) {
    openWithPath(R"(, "asset": "tiles", "frame": "2", "artScale": 2)");
    click(inScene({3.5, 1, 8}));
    ASSERT_THAT(selected(), ElementsAre(pathId));
    EXPECT_EQ(field<QComboBox>("frame")->currentText(), "2");
    EXPECT_EQ(field<QComboBox>("clip")->count(), 2);
    EXPECT_EQ(field<QComboBox>("asset")->count(), 5);
    EXPECT_EQ(field("spacing")->text(), "2");
    typeInto(field("spacing"), "3");
    EXPECT_EQ(activePath().spacing, 3);
    Q_EMIT field<QComboBox>("asset")->activated(field<QComboBox>("asset")->findText("fence"));
    EXPECT_EQ(activePath().asset, "fence");
    EXPECT_EQ(activePath().frame, "");
}

TEST_F(Paths, InATopDownSceneTheArtShowsAlongEveryDirection) {
    openVersion2(
        {R"({"id": 1, "type": "camera", "position": [0, 0, 10], "projection": "orthographic", "height": 12})"});
    click(thumbnail("fence"));
    key("k");
    click(inScene({0, -4, 0}), "ctrl");
    click(inScene({0, 4, 0}), "ctrl");
    key("Return");
    EXPECT_THAT(activePath().points, ElementsAre(Vec3(0), Vec3(0, 8, 0)));
    // One unbroken ribbon of 1 × 8 units, at 30 pixels a unit.
    EXPECT_EQ(activePath().arrangement, Arrangement::Ribbon);
    EXPECT_NEAR(static_cast<double>(pixelsInGame(yellow)), 30 * 240, 300);
}

} // namespace
} // namespace standee::test
