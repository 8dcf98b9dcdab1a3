#include "app/tests/window/Yard.h"

#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>

namespace standee::test {
namespace {

class Navigation : public Yard {
protected:
    Viewpoint viewpoint() const { return workspace().navigator.viewpoint(); }
    QPoint lawn() const { return inSceneView({300, 120}); }
};

TEST_F(Navigation, ArrowsOrbitByATenthOfARadianAndTheStatusBarFollows) {
    const Vec3 from = viewpoint().eye() - viewpoint().target, target = viewpoint().target;
    key("Right");
    const Vec3 eye = target + Vec3(from.z * std::sin(0.1), from.y, from.z * std::cos(0.1));
    EXPECT_THAT(viewpoint().eye(), isNear(eye));
    waitFor([&] { return find<QLabel>("camera-position")->text().contains(QString::number(eye.x, 'f', 2)); });
    click(on(redId));
    key("alt+Left");
    EXPECT_THAT(viewpoint().eye(), isNear(target + from));
    EXPECT_EQ(saved(), yard());
}

TEST_F(Navigation, TheMouseOrbitsPansAndZoomsToTheCursor) {
    for (const auto& [held, button] : {std::pair<QString, Button>{"", Middle}, {"alt", Left}}) {
        const Viewpoint before = viewpoint();
        drag(lawn(), lawn() + QPoint(40, 0), held, button);
        EXPECT_LT(viewpoint().rotation.y, before.rotation.y - 5);
        EXPECT_EQ(viewpoint().target, before.target);
    }
    for (const auto& [held, button] :
         {std::pair<QString, Button>{"shift", Middle}, {"shift+alt", Left}, {"space", Left}}) {
        const Viewpoint before = viewpoint();
        const QPoint was = inScene(before.target);
        drag(lawn(), lawn() + QPoint(-30, 20), held, button);
        EXPECT_LE((inScene(before.target) - was - QPoint(-30, 20)).manhattanLength(), 2);
        EXPECT_EQ(viewpoint().rotation, before.rotation);
    }
    const double distance = viewpoint().distance;
    const QPoint foot = inScene({-4, 0, 0});
    click(foot, {}, WheelUp);
    EXPECT_LT(viewpoint().distance, distance);
    EXPECT_LE((inScene({-4, 0, 0}) - foot).manhattanLength(), 2);
    EXPECT_TRUE(selected().empty());
}

TEST_F(Navigation, TheRightButtonFliesAndItsKeysChooseNoTool) {
    const Vec3 eye = viewpoint().eye();
    input(moveTo(lawn()) + "mousedown 3 keydown e");
    waitFor([&] { return viewpoint().eye().y > eye.y; });
    input("keyup e keydown d");
    waitFor([&] { return viewpoint().eye().x > eye.x; });
    input("keyup d mouseup 3");
    EXPECT_EQ(workspace().activeTool().info().id, "move");
    EXPECT_EQ(QApplication::activePopupWidget(), nullptr);
}

TEST_F(Navigation, DigitsAndTheAxisWidgetChooseTheSideAndTheProjection) {
    for (const auto& [pressed, back] :
         {std::pair<QString, Vec3>{"3", {1, 0, 0}}, {"7", {0, 1, 0}}, {"KP_1", {0, 0, 1}}}) {
        key(pressed);
        EXPECT_THAT(workspace().navigator.view().back, isNear(back)) << pressed.toStdString();
    }
    key("5");
    EXPECT_TRUE(viewpoint().orthographic);
    const QPoint axes = find("axes")->mapToGlobal(QPoint(50, 42));
    click(axes + QPoint(28, 0));
    EXPECT_THAT(workspace().navigator.view().back, isNear({1, 0, 0}));
    click(axes + QPoint(0, 50));
    EXPECT_FALSE(viewpoint().orthographic);
    click(row("Blue"));
    key("f");
    EXPECT_THAT(viewpoint().target, isNear({4, 1, -3}, 0.01));
}

TEST_F(Navigation, ACameraIsLookedThroughFlownAndMovedToTheView) {
    const Vec3 own = viewpoint().eye();
    key("0");
    EXPECT_THAT(workspace().navigator.view().eye, isNear({0, 6, 12}));
    drag(lawn(), lawn() + QPoint(60, 0), {}, Middle);
    EXPECT_LT(scene().node(mainId).position.x, -1);
    EXPECT_EQ(steps(), 1);
    key("0");
    key("ctrl+alt+0");
    EXPECT_THAT(scene().node(mainId).position, isNear(own, 1e-3));
    EXPECT_FALSE(find("camera-preview")->isVisible());
    click(row("Main"));
    EXPECT_TRUE(find("camera-preview")->isVisible());
}

TEST_F(Navigation, ACamerasHandlesSetItsLens) {
    click(row("Main"));
    for (int notch = 0; notch < 3; ++notch)
        click(lawn(), {}, WheelDown);
    drag(handle("field of view"), handle("field of view") - QPoint(0, 25));
    EXPECT_GT(camera(mainId).fov, 46);
    drag(lawn(), lawn() + QPoint(200, 0), {}, Middle);
    key("shift+F5");
    const QPoint far = handle("far plane");
    drag(far, far + (far - inScene({0, 6, 12})) / 5);
    EXPECT_GT(camera(mainId).farPlane, 1000);
}

TEST_F(Navigation, TheTopDownStarterOpensFlatAndPansInsteadOfOrbiting) {
    choose("new-top-down");
    EXPECT_TRUE(workspace().navigator.isFlat());
    drag(lawn(), lawn() + QPoint(40, 0), {}, Middle);
    EXPECT_EQ(viewpoint().rotation, Vec3(0));
    EXPECT_LT(viewpoint().target.x, 0);
}

TEST_F(Navigation, ThePaletteFindsAnActionByAFewLetters) {
    key("ctrl+shift+p");
    type("billb");
    EXPECT_TRUE(active().as<Sprite>()->isBillboard());
    EXPECT_EQ(scene().nodeCount(), 6U);
}

TEST_F(Navigation, NoTwoActionsShareAKeyAndEachIsInAMenu) {
    QMap<QKeySequence, QString> taken;
    for (const QAction* action : window->findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
        EXPECT_TRUE(std::ranges::any_of(action->associatedObjects(), [](QObject* in) { return in->inherits("QMenu"); }))
            << action->objectName().toStdString();
        for (const QKeySequence& keys : action->shortcuts()) {
            EXPECT_EQ(taken.value(keys).toStdString(), "") << action->objectName().toStdString();
            taken[keys] = action->objectName();
        }
    }
    EXPECT_GT(taken.size(), 40);
}

} // namespace
} // namespace standee::test
