#include "app/tests/window/Yard.h"

#include <QtWidgets>

namespace standee::test {
namespace {

using testing::HasSubstr;

class Exporting : public Yard {
protected:
    bool isOpen() const { return window->findChild<QDialog*>("export-dialog") != nullptr; }
    bool exists(const std::string& name) const { return QFileInfo::exists(pathOf(name)); }
    std::string status() const { return find<QLabel>("export-status")->text().toStdString(); }

    void waitForDialog() const {
        waitFor([this] {
            return !isOpen() || (!find("export-progress")->isVisible() && find("export-target")->isEnabled());
        });
    }

    void waitForEnd() {
        waitFor([this] { return !isOpen(); });
        input("sleep 0");
    }

    /// By the first letters of its label.
    void chooseTarget(const QString& letters) {
        click(find("export-target"));
        type(letters);
        waitForDialog();
    }

    void exportTo(const QString& place) {
        click(find("export-place"));
        key("ctrl+a");
        type(place);
    }

    std::string losses() const {
        QStringList rows;
        for (QTreeWidgetItemIterator row(find<QTreeWidget>("export-losses")); *row; ++row)
            rows.append((*row)->text(0));
        return rows.join('\n').toStdString();
    }
};

TEST_F(Exporting, WritesWhatTheCommandLineDoesAndRepeatsItWithUnsavedEdits) {
    key("ctrl+e");
    waitForDialog();
    EXPECT_EQ(status(), "Nothing is lost.");
    EXPECT_FALSE(exists("a-bundle")) << "the first time, it asks";
    exportTo(" game/level one ");
    waitForEnd();
    EXPECT_EQ(run({"export", "a.standee", "--to", "bundle", "-o", "cli"}), silence);
    EXPECT_EQ(folder.read("game/level one/scene.standee"), folder.read("cli/scene.standee"));

    click(on(redId));
    key("shift+Left");
    key("ctrl+e");
    waitForEnd();
    EXPECT_THAT(folder.read("game/level one/scene.standee"), HasSubstr("[-5, 0, 0]"));
}

TEST_F(Exporting, OnEverySaveOnceThatIsTurnedOn) {
    choose("export-on-save");
    waitForDialog();
    exportTo("live");
    waitForEnd();
    click(on(redId));
    key("shift+Left");
    key("ctrl+s");
    waitFor([this] { return folder.read("live/scene.standee").find("[-5, 0, 0]") != std::string::npos; });
    EXPECT_FALSE(isOpen());
}

TEST_F(Exporting, RemembersTheTargetAndPlaceOfEachScene) {
    choose("export");
    chooseTarget("gl");
    exportTo("yard");
    waitForEnd();
    EXPECT_TRUE(exists("yard.glb"));

    key("ctrl+n");
    key("ctrl+e");
    waitForDialog();
    EXPECT_EQ(find<QLineEdit>("export-place")->text(), QDir::home().filePath("scene.glb"));
    key("Escape");
    EXPECT_FALSE(QDir::home().exists("scene.glb"));

    QFile::remove(pathOf("yard.glb"));
    open(yard());
    key("ctrl+e");
    waitForEnd();
    EXPECT_TRUE(exists("yard.glb"));
}

TEST_F(Exporting, ACopyDoesNotExportOverItsOriginal) {
    key("ctrl+e");
    waitForDialog();
    exportTo("first");
    waitForEnd();
    key("ctrl+shift+s");
    key("ctrl+a");
    type(pathOf("b.standee"));
    key("ctrl+e");
    waitForDialog();
    EXPECT_EQ(find<QLineEdit>("export-place")->text(), pathOf("b-bundle"));
}

TEST_F(Exporting, ListsLossesByNodeFirstAndStopsARepeatForNewOnes) {
    choose("export");
    chooseTarget("gl");
    EXPECT_THAT(losses(), HasSubstr("Facing\nRed (at -4, 0, 0)\nBlue (at 4, 0, -3)"));
    EXPECT_FALSE(exists("a.glb"));
    click(find("export-start"));
    waitForEnd();
    const std::string first = folder.read("a.glb");

    open(yard({R"({"id": 6, "type": "sprite", "name": "<b>Glow", "blend": "add"})"}));
    key("ctrl+e");
    waitForDialog();
    ASSERT_TRUE(isOpen());
    EXPECT_THAT(losses(), HasSubstr("Blend\n<b>Glow (at 0, 0, 0)"));
    EXPECT_TRUE(folder.read("a.glb") == first);
}

TEST_F(Exporting, NamesAFileThatIsInTheWayAndTakesAnotherPlace) {
    folder.write("a-bundle/scene.standee", "mine");
    folder.write("other/notes.txt", "");
    choose("export");
    waitForDialog();
    click(find("export-start"));
    waitForDialog();
    EXPECT_THAT(status(), HasSubstr("scene.standee is in the way"));
    EXPECT_EQ(folder.read("a-bundle/scene.standee"), "mine");

    click(find("export-browse"));
    type(pathOf("other"));
    click(find("export-start"));
    waitForEnd();
    EXPECT_TRUE(exists("other/scene.standee"));
}

TEST_F(Exporting, AsksBeforeItReplacesTheExportOfAnotherScene) {
    ASSERT_EQ(run({"new", "other.standee"}), silence);
    ASSERT_EQ(run({"export", "other.standee", "--to", "bundle", "-o", "a-bundle"}), silence);
    const std::string before = folder.read("a-bundle/scene.standee");
    const auto answer = [this](QMessageBox::StandardButton button) {
        click(find("export-start"));
        waitFor([this] { return window->findChild<QMessageBox*>("export-replace") != nullptr; });
        input("sleep 0");
        EXPECT_THAT(find<QMessageBox>("export-replace")->text().toStdString(), HasSubstr("other"));
        click(find<QMessageBox>("export-replace")->button(button));
    };
    choose("export");
    waitForDialog();
    answer(QMessageBox::Cancel);
    ASSERT_TRUE(isOpen());
    EXPECT_EQ(folder.read("a-bundle/scene.standee"), before);

    answer(QMessageBox::Yes);
    waitForEnd();
    EXPECT_THAT(folder.read("a-bundle/scene.standee"), HasSubstr("Lawn"));
    key("ctrl+e");
    waitForEnd();
}

TEST_F(Exporting, WritesEveryLevelOfAProjectWithUnsavedEdits) {
    folder.write("game.standee-project",
                 R"({"format": "standee-project", "version": 1, "levels": ["mill.standee", "a.standee"],
        "assets": [{"id": "lost", "type": "image", "path": "lost.png"}]})");
    const std::string level = R"({"format": "standee", "version": 2, "project": "game.standee-project", "nodes": [
        {"id": 4, "type": "sprite", "name": "Red", "position": [-4, 0, 0]}]})";
    folder.write("mill.standee", level);
    open(level);
    click(row("Red"));
    key("Delete");
    key("ctrl+e");
    waitForDialog();
    EXPECT_THAT(losses(), HasSubstr("nothing uses it"));
    EXPECT_EQ(find<QLineEdit>("export-place")->text(), pathOf("game-bundle"));
    click(find("export-start"));
    waitForEnd();
    EXPECT_THAT(folder.read("game-bundle/levels.json"), HasSubstr(R"("levels": ["mill", "a"])"));
    EXPECT_THAT(folder.read("game-bundle/mill.standee"), HasSubstr("Red"));
    EXPECT_THAT(folder.read("game-bundle/a.standee"), testing::Not(HasSubstr("Red")));
}

TEST_F(Exporting, TakesAFolderForGodotAndRepeatsIt) {
    choose("export");
    waitForDialog();
    EXPECT_FALSE(find("export-folder")->isVisible());
    chooseTarget("Godot 4");
    click(find("export-engine-lighting"));
    waitForDialog();
    click(find("export-folder"));
    key("ctrl+a");
    type("levels/yard");
    waitForEnd();
    EXPECT_THAT(folder.read("a-godot4/levels/yard/scene.tscn"), HasSubstr("lighting = 1"));

    click(on(redId));
    key("shift+Left");
    key("ctrl+e");
    waitForEnd();
    EXPECT_THAT(folder.read("a-godot4/levels/yard/scene.tscn"), HasSubstr("-5, 0, 0)"));
    EXPECT_FALSE(exists("a-godot4/standee"));
}

TEST_F(Exporting, NamesAMissingImage) {
    open(yard({}, R"({"id": "tree", "type": "image", "path": "gone.png"})"));
    choose("export");
    waitForDialog();
    EXPECT_THAT(status(), HasSubstr("gone.png"));
    EXPECT_FALSE(find("export-start")->isEnabled());
}

} // namespace
} // namespace standee::test
