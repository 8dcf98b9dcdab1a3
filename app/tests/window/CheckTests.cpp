#include "app/codecs/Images.h"
#include "app/tests/window/Window.h"
#include <QtWidgets>
#include <glm/trigonometric.hpp>

namespace standee::test {
namespace {

using namespace testing;

const std::string mainCamera =
    R"({"id": 9, "type": "camera", "name": "Main", "position": [0, 3, 10], "rotation": [-12, 0, 0], "background": "#0000ff"})";
const std::string sign = R"({"id": 1, "type": "sprite", "name": "Sign", "size": [3, 3], "tint": "#ff0000"})";
const std::string oak =
    R"({"id": 2, "type": "sprite", "name": "Oak", "position": [1, 0, 0.4], "size": [2, 2], "tint": "#00ff00", "facing": "upright"})";

class Checking : public Window {
protected:
    std::string openNodes(std::vector<std::string> nodes, const std::string& more = {}) {
        nodes.push_back(mainCamera);
        std::string text = sceneFile(nodes, R"("resolution": [320, 240])" + more);
        open(text);
        return text;
    }

    Image rendered(const QString& orbit) const {
        EXPECT_EQ(run({"render", "a.standee", "-o", "expected.png", "--orbit", orbit}), silence);
        return picture("expected.png");
    }

    QListWidget& problems() const { return *find<QListWidget>("problem-list"); }
    void waitForProblems(const QString& summary) const {
        const auto* label = find<QLabel>("problem-summary");
        waitFor([&] { return label->isVisible() && label->text() == summary; });
    }
    void clickProblem(int row) {
        click(problems().viewport()->mapToGlobal(problems().visualItemRect(problems().item(row)).center()));
    }

    void waitForExplanation(const QString& words) const {
        waitFor([&] {
            return std::ranges::any_of(find("explain-panel")->findChildren<QLabel*>(), [&](const QLabel* label) {
                return label->isVisible() && label->text() == words;
            });
        });
    }

    /// Up to the point where the frames are drawn.
    void startSaving(int form, int frames, const std::string& name) {
        choose("save-orbit");
        find<QComboBox>("orbit-form")->setCurrentIndex(form);
        find<QSpinBox>("orbit-frames")->setValue(frames);
        key("Return");
        waitFor([] { return qobject_cast<QFileDialog*>(QApplication::activeModalWidget()) != nullptr; });
        key("ctrl+a");
        type(pathOf(name));
    }
    void waitForRecording() const {
        waitFor(
            [this] { return !window->findChild<QWidget*>("orbit-progress") && !QApplication::activeModalWidget(); });
    }
};

TEST_F(Checking, TheOrbitShowsWhatRenderDrawsAndLeavesTheSceneAlone) {
    const std::string text = openNodes({sign, oak});
    typeInto(find("orbit-angle"), "130");
    EXPECT_TRUE(gameFrame() == rendered("130"));
    // From behind, the oak is left of the middle, where at first there was only the sign.
    click(inGame({135, 110}));
    EXPECT_THAT(selected(), ElementsAre(2));

    const auto* slider = find<QSlider>("orbit-slider");
    click(slider);
    const int scrubbed = slider->value();
    EXPECT_NEAR(scrubbed, 180, 4);
    key("F6");
    waitFor([&] { return slider->value() > scrubbed + 3; });
    key("shift+F6");
    EXPECT_TRUE(gameFrame() == rendered("0"));
    EXPECT_EQ(document().history().count(), 0);
    EXPECT_EQ(saved(), text);
}

TEST_F(Checking, TheSceneViewOrbitsTheSelectionAndComesBack) {
    openNodes({sign, oak});
    document().select({2});
    const View before = workspace().navigator.view();
    choose("orbit-game");
    choose("orbit-settings");
    click(find("orbit-centre"));
    key("Down");
    key("Return");
    typeInto(find("orbit-angle"), "90");
    const Vec3 centre(1, 0, 0.4), from = before.eye - centre;
    EXPECT_THAT(workspace().navigator.view().eye, isNear(centre + Vec3(from.z, from.y, -from.x), 1e-6));
    typeInto(find("orbit-elevation"), "20");
    const View raised = workspace().navigator.view();
    EXPECT_NEAR(glm::degrees(std::asin(raised.back.y) - std::asin(before.back.y)), 20, 1e-6);
    EXPECT_THAT(Vec3(raised.project(centre), 0), isNear(Vec3(before.project(centre), 0), 1e-6));
    choose("orbit-reset");
    EXPECT_THAT(workspace().navigator.view().eye, isNear(before.eye, 1e-6));
    EXPECT_EQ(document().history().count(), 0);
}

TEST_F(Checking, AFindingTurnsTheViewAndCanBeFixedOrIntended) {
    const std::string text = openNodes({sign});
    click(find("problems"));
    waitForProblems("1 problem");
    clickProblem(0);
    EXPECT_THAT(selected(), ElementsAre(1));
    EXPECT_TRUE(gameFrame() == rendered("90"));
    EXPECT_THAT(workspace().navigator.view().eye, isNear({10, 3, 0}, 1e-6));

    click(find("mend-button"));
    waitForProblems("No problems");
    EXPECT_EQ(scene().node(1).as<Sprite>()->facing, Facing::Upright);
    key("ctrl+z");
    waitForProblems("1 problem");
    EXPECT_EQ(saved(), text);

    waitForProblems("1 problem");
    clickProblem(0);
    click(find("intended-button"));
    waitForProblems("No problems");
    EXPECT_THAT(problems().item(0)->text().toStdString(), StartsWith("Edge-on at 90°, intended"));
    EXPECT_THAT(saved(), HasSubstr(R"("intended": "edge-on")"));
    EXPECT_EQ(run({"audit", "a.standee"}), silence);
}

TEST_F(Checking, AFindingAtTheEdgeOfTheGameIsWellInsideTheSceneView) {
    // A quarter turn puts the camera at x = 10, in the plane of a sign that stands high above the middle.
    openNodes({replaced(sign, R"("size": [3, 3])", R"("position": [0, 5, 0], "size": [3, 3], "pivot": [0.5, 1])")});
    click(find("problems"));
    waitForProblems("1 problem");
    clickProblem(0);
    const View seen = workspace().navigator.view();
    EXPECT_THAT(seen.eye, isNear({10, 3, 0}, 1e-6));
    EXPECT_GT(seen.project({0, 5, 0}).y, 0.14 * workspace().navigator.size().y);
}

TEST_F(Checking, ProblemsListWhatValidateFinds) {
    openNodes({replaced(oak, "}", R"(, "asset": "tree", "blend": "multiply"})")},
              R"(, "assets": [{"id": "tree", "type": "image", "path": "gone.png"}])");
    EXPECT_EQ(find<QToolButton>("problems")->text(), "1 problem");
    key("F7");
    waitForProblems("2 problems");
    EXPECT_THAT(problems().item(0)->text().toStdString(), AllOf(StartsWith("Error"), HasSubstr("gone.png")));
    EXPECT_THAT(problems().item(1)->text().toStdString(), AllOf(StartsWith("Warning"), HasSubstr("multiply")));
}

TEST_F(Checking, AnAuditRunsBesideTheWindowAndCanBeCancelled) {
    openNodes({sign});
    find<QAction>("audit")->trigger();
    EXPECT_TRUE(find("audit-progress")->isVisible());
    find<QAction>("cancel-audit")->trigger();
    input("sleep 0.6");
    EXPECT_EQ(find<QLabel>("problem-summary")->text(), "Not checked. F7 checks.");
    EXPECT_EQ(problems().count(), 0);
    key("F7");
    waitForProblems("1 problem");
}

TEST_F(Checking, ExplainFollowsTheMouseAndFixesUndoably) {
    const std::string text = openNodes({replaced(sign, "}", R"(, "visible": false})"), oak});
    document().select({1});
    key("F8");
    waitForExplanation("Main does not see Sign: it is hidden.");
    click(find("explain-mend"));
    EXPECT_TRUE(scene().node(1).visible);
    input(moveTo(inGame({180, 120})));
    // 0.4 along Z is 0.4 · cos 12° along the camera's view, which the format rounds to 401 / 1024.
    waitForExplanation("Oak is in front of Sign: both on Default, sorted by depth, 0.392 nearer.");
    key("ctrl+z");
    EXPECT_FALSE(scene().node(1).visible);
    waitForExplanation("Oak has only the background behind it.");
}

TEST_F(Checking, AClickAdoptsOneOfTheFacingsCompared) {
    openNodes({sign});
    document().select({1});
    choose("compare-facings");
    const auto shown = [this](const char* facing) {
        const auto* tile = find<QToolButton>(QString("facing-") + facing);
        return toImage(tile->icon().pixmap(tile->iconSize()).toImage());
    };
    const Image first = shown("fixed");
    waitFor([&] { return shown("fixed") != first; });
    const std::vector tiles{shown("fixed"), shown("screen"), shown("camera"), shown("upright"), shown("uprightCamera")};
    for (const Image& tile : tiles) {
        EXPECT_EQ(std::ranges::count(tiles, tile), 1);
    }
    EXPECT_GT(std::ranges::count(tiles[1].texels, red), 1000);
    click(find("facing-uprightCamera"));
    EXPECT_EQ(active().as<Sprite>()->facing, Facing::UprightCamera);
    key("ctrl+z");
    EXPECT_EQ(active().as<Sprite>()->facing, Facing::Fixed);
}

TEST_F(Checking, OverlaysCountDrawsAndTellLayersApart) {
    openNodes({replaced(sign, "}", R"(, "layer": 1})"), oak},
              R"(, "layers": [{"id": 1, "name": "Back"}, {"id": 0, "name": "Front"}])");
    input(moveTo({5, 760}));
    const auto colorAt = [this](const Vec3& point, QPoint shift = {}) {
        const QPoint at = window->mapFromGlobal(inScene(point) + shift);
        return window->grab().toImage().pixelColor(at);
    };
    const Vec3 signAlone(-1, 2.5, 0), both(0.8, 1, 0.4), oakAlone(1.8, 1, 0.4);
    choose("show-overdraw");
    EXPECT_NEAR(colorAt(signAlone).blue(), colorAt(oakAlone).blue(), 2);
    EXPECT_GT(colorAt(both).blue(), colorAt(oakAlone).blue() + 40);
    choose("show-layers");
    EXPECT_EQ(colorAt(both), colorAt(oakAlone));
    EXPECT_NE(colorAt(both), QColor(Qt::green));
    choose("show-layers");
    EXPECT_EQ(colorAt({1, 0, 0.4}, {0, -12}), QColor(Qt::green));
    choose("show-axes");
    EXPECT_NE(colorAt({1, 0, 0.4}, {0, -12}), QColor(Qt::green));
}

TEST_F(Checking, TheOrbitIsSavedInEachForm) {
    openNodes({sign, oak});
    startSaving(2, 4, "turn.png");
    waitForRecording();
    EXPECT_TRUE(picture("turn-0003.png") == rendered("270"));

    startSaving(1, 4, "sheet.png");
    waitForRecording();
    EXPECT_EQ(picture("sheet.png").size, glm::ivec2(2 * 320 + 12, 2 * 240 + 12));

    startSaving(0, 4, "turn.gif");
    waitForRecording();
    QImageReader gif(pathOf("turn.gif"));
    EXPECT_EQ(gif.imageCount(), 4);
    EXPECT_EQ(gif.loopCount(), -1);
    gif.read();
    gif.read();
    EXPECT_EQ(gif.nextImageDelay(), 3000) << "90° at 30° a second";
    const Image third = toImage(gif.read()), expected = rendered("180");
    const auto isClose = [](Color a, Color b) {
        return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b) < 24;
    };
    EXPECT_TRUE(std::ranges::equal(third.texels, expected.texels, isClose));
}

TEST_F(Checking, ACancelledRecordingLeavesNoFile) {
    openNodes({sign});
    startSaving(2, 3600, "turn.png");
    const auto* progress = find<QProgressDialog>("orbit-progress");
    waitFor([progress] { return progress->value() > 2; });
    click(progress->findChild<QPushButton*>());
    waitForRecording();
    EXPECT_THAT(filesIn(""), ElementsAre("a.standee"));
}

} // namespace
} // namespace standee::test
