#include "app/document/OpenProject.h"
#include "app/tests/window/Window.h"
#include "app/ui/play/PlayPicture.h"
#include "core/edit/Arrange.h"

#include <QtWidgets>

namespace standee::test {
namespace {

class PlayWindow : public Window {
protected:
    static constexpr NodeId walkerId = 2, villageHeroId = 21;

    /// A small level, so that its frames are quick to draw. North of its walker is a trigger.
    void openLawn(const std::string& player = R"("player": {"node": 2},)") {
        open(R"({"format": "standee", "version": 2, "resolution": [320, 180],)" + player + R"("nodes": [
            {"id": 1, "type": "camera", "position": [0, 0.5, 6], "background": "#305030"},
            {"id": 2, "type": "sprite", "name": "Hero", "size": [1, 1], "facing": "upright", "tint": "#ff0000"},
            {"id": 3, "type": "sprite", "name": "Post", "position": [3, 0, 0], "size": [1, 1]},
            {"id": 4, "type": "shape", "name": "<i>Sign</i>", "role": "trigger", "position": [0, 0, -2],
             "properties": {"says": "<b>Keep</b> & off"}},
            {"id": 5, "type": "shape", "position": [0, 0, -3], "size": [9, 2, 1]}]})");
    }

    PlayPicture* playing() const { return dynamic_cast<PlayPicture*>(window->findChild<QWidget*>("play-picture")); }
    const PlayedLevel& played() const { return dynamic_cast<PlayPicture&>(*find("play-picture")).play().level(); }
    Vec3 playerAt() const { return played().playerPosition(); }

    void holdUntil(const QString& name, const std::function<bool()>& condition) {
        input("keydown " + name);
        waitFor(condition);
        input("keyup " + name);
    }

    bool staysPut() {
        input("sleep 0.2");
        const Vec3 before = playerAt();
        input("sleep 0.3");
        return playerAt() == before;
    }

    QStringList textsOf(const QString& card) const {
        QStringList texts;
        for (const QLabel* label : find(card)->findChildren<QLabel*>())
            if (label->isVisible() && label->textFormat() == Qt::PlainText)
                texts.append(label->text());
        return texts;
    }

    void selectNode(NodeId id) {
        document().select(id == 0 ? NodeIds{} : NodeIds{id});
        input("sleep 0");
    }

    /// All that Play must leave alone.
    auto editorState() const {
        std::vector<std::string> levels;
        for (const auto& level : document().project().levels)
            levels.push_back(sceneText(level->scene->authored()) + (level->hasTab ? "tab" : ""));
        return std::tuple(levels, &document().level(), document().revision(), document().history().count(), selected(),
                          document().isModified(), workspace().navigator.view().eye, find("scene-view")->geometry(),
                          window->saveState(), window->focusWidget(), &workspace().activeTool());
    }
};

TEST_F(PlayWindow, TheVillageIsPlayedIntoTheMillWithItsUnsavedEditsAndEscLeavesAllAsItWas) {
    choose("sample-village");
    Level& village = document().level();
    document().showLevel(*document().project().listed.at(1));
    document().edit("Rename", [](Transaction& transaction) {
        transaction.update(villageHeroId, [](Node& node) { node.details.edit().name = "Not saved"; });
    });
    document().showLevel(village);
    selectNode(villageHeroId);
    const Image frame = gameFrame();
    const auto before = editorState();

    key("F9");
    EXPECT_EQ(find<QLabel>("play-level-name")->text(), "village");
    holdUntil("Up", [this] { return played().name() == "mill"; });
    EXPECT_EQ(find<QLabel>("play-level-name")->text(), "mill");
    EXPECT_EQ(played().scene().node(villageHeroId).name(), "Not saved");
    holdUntil("Down", [this] { return played().name() == "village"; });
    holdUntil("Up", [this] { return played().name() == "mill"; });

    key("Escape");
    EXPECT_EQ(playing(), nullptr);
    EXPECT_TRUE(editorState() == before);
    EXPECT_TRUE(gameFrame() == frame);
}

TEST_F(PlayWindow, NoKeyClickOrDropEditsTheSceneWhilePlaying) {
    openLawn();
    selectNode(3);
    key("ctrl+d");
    const QPoint name = middleOf(field("name")), row = middleOf(find("outliner"));
    const auto before = editorState();
    click(find<QToolBar>("tools")->widgetForAction(find<QAction>("play-level")));
    ASSERT_NE(playing(), nullptr);
    for (const char* keys : {"Delete", "ctrl+z", "ctrl+d", "ctrl+s", "h", "b", "e", "l", "Left", "Tab", "Delete"})
        key(keys);
    click(name);
    type("x");
    click(row);
    dropFiles({sampleArt("oak")}, middleOf(playing()));
    EXPECT_FALSE(find<QAction>("undo")->isEnabled());
    click(find("play-stop"));
    EXPECT_EQ(playing(), nullptr);
    EXPECT_TRUE(editorState() == before);
    key("ctrl+z");
    EXPECT_FALSE(document().isModified());
}

TEST_F(PlayWindow, AHeldKeyWalksThroughItsRepeatsUntilItIsReleasedOrTheFocusIsLost) {
    openLawn();
    choose("play-level");
    // Repeats begin within a second, which is four units of walking.
    holdUntil("d", [this] { return playerAt().x > 6; });
    EXPECT_TRUE(staysPut());

    input("keydown a");
    waitFor([this] { return playerAt().x < 5; });
    QWidget other;
    other.setGeometry(1400, 300, 80, 80);
    other.show();
    waitFor([&other] { return other.windowHandle()->isExposed(); });
    other.activateWindow();
    waitFor([&other] { return other.isActiveWindow(); });
    input("keyup a");
    EXPECT_TRUE(staysPut());
}

TEST_F(PlayWindow, AKeyThatIsStillDownAfterStopDoesNotNudgeTheSelection) {
    openLawn();
    selectNode(3);
    key("F9");
    input("keydown Right");
    click(find("play-stop"));
    input("sleep 1.2 keyup Right");
    EXPECT_FALSE(document().isModified());
    key("Right");
    EXPECT_TRUE(document().isModified());
}

TEST_F(PlayWindow, HoldingTheKeysThatStartPauseAndStopActsOnce) {
    openLawn();
    selectNode(3);
    int toggles = 0;
    for (const char* id : {"play-level", "pause-level"})
        QObject::connect(find<QAction>(id), &QAction::triggered, window.get(), [&toggles] { ++toggles; });
    for (const QString name : {"F9", "space", "Escape"})
        input("keydown " + name + " sleep 1.2 keyup " + name);
    EXPECT_EQ(toggles, 3);
    EXPECT_EQ(playing(), nullptr);
    EXPECT_EQ(selected(), NodeIds{3});
}

TEST_F(PlayWindow, ATriggerShowsItsNameAndFieldsAsPlainText) {
    openLawn();
    key("F9");
    EXPECT_FALSE(find("play-notice")->isVisible());
    holdUntil("w", [this] { return playerAt().z < -2.1; });
    EXPECT_THAT(textsOf("play-notice"), testing::UnorderedElementsAre("<i>Sign</i>", "says", "<b>Keep</b> & off"));
    click(find("play-notice"));
    holdUntil("s", [this] { return !find("play-notice")->isVisible(); });
}

TEST_F(PlayWindow, ADragOrbitsAndAPauseExplainsTheFrameThatWasPlayed) {
    openLawn();
    key("F9");
    holdUntil("Right", [this] { return playerAt().x > 5; });
    const QPoint middle = middleOf(playing());
    drag(middle, middle - QPoint(360, 0));
    waitFor([this] { return originOf(played().scene(), 1).x > playerAt().x + 5.9; });
    key("space");
    input("keydown Left");
    EXPECT_TRUE(staysPut());
    input("keyup Left");
    click(middle);
    EXPECT_EQ(playing()->frame().pixelColor(160, 90), Qt::red);
    EXPECT_THAT(textsOf("play-explanation").join('\n').toStdString(), testing::HasSubstr("Hero"));
    EXPECT_TRUE(selected().empty());
    click(find("play-pause"));
    EXPECT_FALSE(find("play-explanation")->isVisible());
    const Vec3 paused = playerAt();
    holdUntil("Up", [&] { return playerAt().x < paused.x; });
}

TEST_F(PlayWindow, WithNoPlayerItOffersTheHeroOrElseTheSelectedNode) {
    openLawn("");
    key("F9");
    EXPECT_THAT(find<QMessageBox>("player-offer")->text().toStdString(), testing::HasSubstr("Hero"));
    key("Escape");
    EXPECT_FALSE(document().isModified());
    EXPECT_EQ(playing(), nullptr);

    selectNode(3);
    key("F9");
    key("Return");
    waitFor([this] { return playing() != nullptr; });
    holdUntil("Right", [this] { return playerAt().x > 4; });
    key("Escape");
    EXPECT_EQ(scene().header().player.node, 3U);
    key("ctrl+z");
    EXPECT_EQ(scene().header().player.node, 0U);
}

TEST_F(PlayWindow, MakePlayerBringsTheCameraToOneWhoIsOutOfView) {
    openLawn("");
    document().edit("Move", [](Transaction& transaction) {
        transaction.update(walkerId, [](Node& node) { node.position.x = 500; });
    });
    const std::string before = sceneText(scene());
    selectNode(walkerId);
    choose("make-player");
    EXPECT_NEAR(scene()[scene().cameras().front()].position.x, 500, 1e-6);
    key("ctrl+z");
    EXPECT_EQ(sceneText(scene()), before);
}

TEST_F(PlayWindow, ThePlayersSettingsAreEditedSavedAndUndone) {
    openLawn("");
    selectNode(walkerId);
    choose("make-player");
    typeInto(field("speed"), "2");
    selectNode(0);
    click(field<QCheckBox>("cameraBounds"));
    typeInto(field("cameraMax", 2), "1");
    EXPECT_THAT(
        saved(),
        testing::HasSubstr(R"("player": {"node": 2, "speed": 2, "cameraMin": [-6, -6, -6], "cameraMax": [6, 6, 1]})"));
    click(field<QCheckBox>("cameraBounds"));
    EXPECT_EQ(scene().header().player, (Player{.node = walkerId, .speed = 2}));
    choose("remove-player");
    EXPECT_EQ(scene().header().player, Player());
    choose("undo");
    EXPECT_EQ(scene().header().player.speed, 2);
}

TEST_F(PlayWindow, DeletingThePlayersNodeLeavesNoPlayerUntilItIsUndone) {
    openLawn(R"("player": {"node": 2, "speed": 7},)");
    selectNode(walkerId);
    key("Delete");
    EXPECT_THAT(find<QLabel>("toast")->text().toStdString(), testing::HasSubstr("no player"));
    EXPECT_THAT(saved(), testing::Not(testing::HasSubstr("player")));
    key("ctrl+z");
    EXPECT_EQ(scene().header().player, (Player{.node = walkerId, .speed = 7}));
}

TEST_F(PlayWindow, APlayerThatIsMadeAPrefabStillWalks) {
    openLawn();
    selectNode(walkerId);
    key("ctrl+p");
    if (QApplication::activeModalWidget())
        key("Return");
    ASSERT_NE(scene().node(scene().header().player.node).as<Instance>(), nullptr);
    key("F9");
    holdUntil("Left", [this] { return playerAt().x < -1; });
    const Scene& shown = played().scene();
    EXPECT_LT(placementOf(shown, shown.firstChild(shown.slotOf(shown.header().player.node))).origin.x, -1);
}

} // namespace
} // namespace standee::test
