#include "app/tests/window/Yard.h"

#include <QtWidgets>

namespace standee::test {
namespace {

using testing::HasSubstr;

class SceneFile : public Yard {
protected:
    static QMessageBox& box() { return dynamic_cast<QMessageBox&>(*QApplication::activeModalWidget()); }
};

TEST_F(SceneFile, UnsavedWorkIsMarkedAndAskedAbout) {
    EXPECT_FALSE(window->isWindowModified());
    click(on(redId));
    key("Delete");
    EXPECT_TRUE(window->isWindowModified());
    key("ctrl+n");
    click(box().button(QMessageBox::Cancel));
    EXPECT_EQ(scene().nodeCount(), 4U);
    key("ctrl+q");
    click(box().button(QMessageBox::Cancel));
    EXPECT_TRUE(window->isVisible());
    key("ctrl+n");
    click(box().button(QMessageBox::Save));
    EXPECT_TRUE(document().file().empty());
    EXPECT_FALSE(window->isWindowModified());
    EXPECT_EQ(SceneFiles::recentFiles(), QStringList{pathOf("a.standee")});
    key("ctrl+o");
    type(pathOf("a.standee"));
    EXPECT_EQ(scene().nodeCount(), 4U);
}

TEST_F(SceneFile, S30_LookingChangesNoByteAndAMoveChangesOneLine) {
    const std::string odd =
        R"({"id": 6, "type": "sprite", "position": [0.1, 0, 0], "rotation": [0, 120, 0], "x": {"a": [1]}})";
    const std::string first = yard({odd});
    open(first);
    click(on(redId), {}, WheelUp);
    EXPECT_EQ(saved(), first);
    click(on(redId));
    key("shift+Left");
    EXPECT_EQ(saved(), replaced(first, "[-4, 0, 0]", "[-5, 0, 0]"));
}

TEST_F(SceneFile, S32_SaveAsIntoASubfolderKeepsPathsWorking) {
    writeImage("art/tree.png", {4, 4}, Qt::yellow);
    folder.write("levels/other", "");
    open(yard({R"({"id": 6, "type": "sprite", "asset": "tree", "size": [1, 1]})"},
              R"({"id": "tree", "type": "image", "path": "art\\tree.png"})"));
    EXPECT_GT(pixelsInGame({255, 255, 0}), 0U);
    key("ctrl+shift+s");
    key("ctrl+a");
    type(pathOf("levels/b.standee"));
    EXPECT_THAT(folder.read("levels/b.standee"), HasSubstr(R"("path": "../art/tree.png")"));
    EXPECT_GT(pixelsInGame({255, 255, 0}), 0U);
}

TEST_F(SceneFile, ADamagedFileIsNamedWithItsPlaceAndTheOpenSceneStays) {
    dropFiles({toQt(folder.write("bad.standee", "{\n  \"format\": standee\n}"))}, inScene({0, 0, 0}));
    EXPECT_THAT(box().informativeText().toStdString(), HasSubstr("bad.standee:2:13"));
    EXPECT_EQ(scene().nodeCount(), 5U);
}

TEST_F(SceneFile, EachSampleOpensFromTheMenuAndTheGameViewEqualsRender) {
    for (const QString name : {"harbour", "village", "billboards", "world-and-hud", "top-down-rpg"}) {
        choose("sample-" + name);
        EXPECT_TRUE(document().file().empty());
        EXPECT_EQ(run({"render", STANDEE_SOURCE_DIR "/resources/samples/" + name + ".standee", "-o", "a.png"}),
                  silence);
        EXPECT_TRUE(gameFrame() == picture("a.png")) << name.toStdString();
    }
}

TEST_F(SceneFile, ADriverWithoutOpenGl33GetsAMessageAndALog) {
    QProcess editor;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("MESA_GL_VERSION_OVERRIDE", "2.1");
    environment.insert("XDG_DATA_HOME", pathOf("data"));
    editor.setProcessEnvironment(environment);
    editor.start(STANDEE_PROGRAM, QStringList());
    QByteArray said;
    waitFor([&] { return said.append(editor.readAllStandardError()).contains("needs OpenGL 3.3"); });
    EXPECT_EQ(editor.state(), QProcess::Running) << "it shows the message in a box too";
    editor.kill();
    editor.waitForFinished();
    QDirIterator logs(pathOf("data"), {"*.log"}, QDir::Files, QDirIterator::Subdirectories);
    ASSERT_TRUE(logs.hasNext());
    EXPECT_THAT(*readFile(toPath(logs.next())), HasSubstr("needs OpenGL 3.3"));
}

} // namespace
} // namespace standee::test
