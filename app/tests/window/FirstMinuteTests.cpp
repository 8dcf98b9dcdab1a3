#include "app/tests/window/Yard.h"
#include "app/ui/shell/Editor.h"
#include "app/ui/widgets/Theme.h"
#include "app/ui/workspace/Preference.h"

#include <QtWidgets>

namespace standee::test {
namespace {

class Welcome : public Window {
protected:
    bool isShown() const { return window->findChild<QWidget*>("welcome-page") != nullptr; }
};

TEST_F(Welcome, LeavesTheSceneViewAsItIsAndGivesWayToTheFirstDrop) {
    const QRect view = find("scene-view")->geometry();
    const size_t before = scene().nodeCount();
    choose("welcome");
    EXPECT_EQ(find("scene-view")->geometry(), view);
    EXPECT_FALSE(
        find("scene-view")->rect().contains(find("scene-view")->mapFromGlobal(middleOf(find("welcome-page")))));
    key("r");
    EXPECT_EQ(workspace().activeTool().info().id, "scale");
    EXPECT_TRUE(isShown());
    dropFiles({sampleArt("oak")}, inScene({0, 0, 0}));
    waitFor([&] { return scene().nodeCount() == before + 1 && !isShown(); });
    EXPECT_EQ(find("scene-view")->geometry(), view);
}

TEST_F(Welcome, OpensAStarterASampleAndARecentFile) {
    open(sceneFile({R"({"id": 7, "type": "group"})"}));
    choose("welcome");
    click(find("welcome-new-top-down"));
    EXPECT_TRUE(workspace().navigator.isFlat());
    EXPECT_FALSE(isShown());

    choose("welcome");
    for (const QAction* sample : window->findChildren<QAction*>(QRegularExpression("^sample-")))
        EXPECT_FALSE(find<QToolButton>("welcome-" + sample->objectName())->icon().pixmap(64).isNull());
    click(find("welcome-sample-billboards"));
    EXPECT_EQ(window->files().title(), "billboards");

    choose("welcome");
    click(find("welcome-recent"));
    EXPECT_EQ(window->files().title(), "a.standee");
}

class Preferences : public Yard {
protected:
    void SetUp() override {
        Yard::SetUp();
        key("ctrl+comma");
    }

    void restart() {
        window = std::make_unique<MainWindow>();
        window->setGeometry(0, 0, 1366, 768);
        window->showNormal();
        open(yard());
    }

    void chooseLast(const QString& box) {
        find(box)->setFocus();
        key("End");
    }
};

TEST_F(Preferences, ThemeAndSnappingApplyAtOnceAndAllAreKept) {
    chooseLast("theme");
    EXPECT_GT(themeColors().panel.lightness(), 200);
    setTheme(Theme::Dark);
    chooseLast("language");
    EXPECT_EQ(preference::language.get(), "zh_CN");
    click(find("snap-by-default"));
    typeInto(find("snap-step"), "0,25");
    EXPECT_EQ(find<QLineEdit>("grid-step")->text(), "0.25");
    restart();
    EXPECT_TRUE(workspace().tools().snap);
    EXPECT_EQ(workspace().tools().gridStep, 0.25);
}

TEST_F(Preferences, SpriteDrawingSetsItsVariableUnlessThatIsSet) {
    constexpr auto variable = "STANDEE_SPRITE_PATH";
    qunsetenv(variable);
    applySpritePathPreference();
    EXPECT_FALSE(qEnvironmentVariableIsSet(variable));
    chooseLast("sprite-path");
    applySpritePathPreference();
    EXPECT_EQ(qgetenv(variable), "software");
    qputenv(variable, "gpu");
    applySpritePathPreference();
    EXPECT_EQ(qgetenv(variable), "gpu");
    qunsetenv(variable);
}

TEST_F(Preferences, NavigationFollowsThem) {
    key("Escape");
    const auto steer = [this] {
        const Viewpoint before = workspace().navigator.ownViewpoint();
        const QPoint from = inSceneView({300, 200});
        drag(from, from + QPoint(40, 8), {}, Middle);
        click(from, {}, WheelUp);
        const Viewpoint after = workspace().navigator.ownViewpoint();
        return Vec3(after.rotation.x - before.rotation.x, after.rotation.y - before.rotation.y,
                    std::log(after.distance / before.distance));
    };
    const Vec3 standard = steer();
    ASSERT_LT(standard.z, 0);
    key("ctrl+comma");
    chooseLast("navigation/orbitSpeed");
    click(find("navigation/invertOrbit"));
    click(find("navigation/invertZoom"));
    key("Escape");
    EXPECT_THAT(steer(), isNear(standard * Vec3(-4, 4, -1)));
}

TEST_F(Preferences, AKeyMovesToAnotherActionAndStaysThereUntilItIsReset) {
    click(itemIn("shortcuts", "Rotate"));
    key("g");
    key("Escape");
    const auto expectMoved = [this] {
        key("e");
        EXPECT_EQ(workspace().activeTool().info().id, "move");
        key("g");
        EXPECT_EQ(workspace().activeTool().info().id, "rotate");
        EXPECT_TRUE(workspace().tools().showGrid);
        EXPECT_THAT(find<QAction>("rotate")->toolTip().toStdString(), testing::HasSubstr(";G<"));
    };
    expectMoved();
    restart();
    expectMoved();
    key("ctrl+comma");
    click(find("shortcut-reset-all"));
    key("Escape");
    EXPECT_EQ(find<QAction>("rotate")->shortcut(), QKeySequence(Qt::Key_G));
    click(find("shortcut-reset-all"));
    click(find<QMessageBox>({})->button(QMessageBox::Reset));
    key("Escape");
    key("g");
    EXPECT_FALSE(workspace().tools().showGrid);
}

TEST_F(Preferences, HintsNameTheKeysThatWereChosen) {
    click(itemIn("shortcuts", "Larger Radius"));
    key("k");
    click(itemIn("shortcuts", "Smaller Radius"));
    click(find("shortcut-remove"));
    key("Escape");
    key("ctrl+a");
    key("shift+b");
    EXPECT_THAT(find<QLabel>("hint")->text().toStdString(), testing::HasSubstr("Smaller Radius and K change"));
}

TEST_F(Window, AnInputMethodTypesAName) {
    click(itemIn("outline", "Main"));
    QLineEdit* name = field("name");
    click(name);
    name->selectAll();
    QInputMethodEvent composing("yong zhe", {}), composed;
    composed.setCommitString("勇者 용사");
    QCoreApplication::sendEvent(name, &composing);
    QCoreApplication::sendEvent(name, &composed);
    key("Return");
    EXPECT_EQ(active().name(), "勇者 용사");
}

TEST_F(Window, TheManualIsInReadingOrderAndItsListFollowsALink) {
    key("F1");
    const auto* list = find<QListWidget>("manual-pages");
    auto* page = find<QTextBrowser>("manual-page");
    EXPECT_EQ(list->count(), QDir(STANDEE_SOURCE_DIR "/resources/docs").entryList({"*.md"}).size());
    EXPECT_EQ(list->item(list->count() - 1)->text(), "Architecture");
    page->setSource(page->source().resolved(QUrl("scene-format.md#draw-order")));
    EXPECT_THAT(list->currentItem()->text().toStdString(), testing::HasSubstr("scene"));
    EXPECT_EQ(page->cursorForPosition({40, 12}).block().text(), "Draw order");

    page->setSource(page->source().resolved(QUrl("billboards.md")));
    const QTextCursor picture = page->document()->find(QString(QChar::ObjectReplacementCharacter));
    EXPECT_GT(picture.charFormat().toImageFormat().width(), 50);
}

} // namespace
} // namespace standee::test
