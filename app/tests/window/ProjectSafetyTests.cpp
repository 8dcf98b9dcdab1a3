#include "app/document/ProjectSaving.h"
#include "app/tests/window/ProjectWindow.h"

namespace standee::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

class ProjectSafety : public ProjectWindow {
protected:
    void TearDown() override {
        ProjectWindow::TearDown();
        fs::remove_all(records());
    }

    static fs::path records() {
        return toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "recovery";
    }

    /// Waits for the one record to hold these words, copies it as a crash would leave it, and recovers that.
    void crashAndRecover(const std::string& inOtherFiles, const std::string& inJournal) {
        const auto holds = [](const fs::path& file, const std::string& words) {
            const auto text = readFile(file);
            return text && text->find(words) != std::string::npos;
        };
        fs::path record;
        waitFor([&] {
            for (const auto& entry : fs::directory_iterator(records()))
                if (holds(entry.path() / "others.json", inOtherFiles) && holds(entry.path() / "edits", inJournal))
                    record = entry.path();
            return !record.empty();
        });
        fs::copy(record, records() / "left");
        key("ctrl+n");
        answer("Do&n't Save");
        choose("recover");
        answer("Recover");
    }

    void saveAs(const char* name) {
        key("ctrl+shift+s");
        key("ctrl+a");
        type(pathOf(name));
    }

    static constexpr Color red{255, 0, 0}, blue{0, 0, 255};
};

TEST_F(ProjectSafety, PrefabsOfAnUntitledSceneGoBesideItAndUndoStillWorks) {
    key("ctrl+n");
    dropFiles({sampleArt("rock")}, inScene({0, 0, 0}));
    makePrefabOf(selected().at(0), "inner");
    tintPrefab(red);
    makePrefabOf(firstPart().parent, "outer");
    folder.write("game/other", "");
    saveAs("game/b.standee");
    EXPECT_FALSE(window->isWindowModified());
    EXPECT_FALSE(fs::exists(toPath(QDir::homePath()) / "prefabs"));
    EXPECT_EQ(onDisk("game/b.standee").header().asset("outer")->path, "prefabs/outer.standee");
    EXPECT_EQ(onDisk("game/prefabs/outer.standee").header().asset("inner")->path, "inner.standee");
    EXPECT_THAT(folder.read("game/prefabs/inner.standee"), HasSubstr("#ff0000"));

    for (const char* keys : {"ctrl+z", "ctrl+z", "ctrl+z", "ctrl+y", "ctrl+s"})
        key(keys);
    EXPECT_THAT(folder.read("game/prefabs/inner.standee"), Not(HasSubstr("#ff0000")));
    EXPECT_FALSE(fs::exists(toPath(QDir::homePath()) / "prefabs"));
    key("ctrl+n");
    openFile("game/b.standee");
    EXPECT_EQ(firstPart().asset(), "rock");
    EXPECT_THAT(document().assets().diagnostics(), testing::IsEmpty());
}

TEST_F(ProjectSafety, APrefabThatChangesIsReloadedAndAsksIfItHasEdits) {
    makePrefabOf(redId, "red");
    key("ctrl+s");
    const std::string original = folder.read("prefabs/red.standee");
    folder.write("prefabs/red.standee", replaced(original, "#ff0000", "#0000ff"));
    waitFor([this] { return partTint() == blue; });
    EXPECT_FALSE(window->isWindowModified());

    tintPrefab({1, 2, 3});
    folder.write("prefabs/red.standee", original);
    answer("Keep Editing");
    EXPECT_EQ(partTint(), (Color{1, 2, 3}));
    key("ctrl+s");
    answer("Cancel");
    EXPECT_EQ(folder.read("prefabs/red.standee"), original);
    key("ctrl+s");
    answer("Overwrite");
    EXPECT_THAT(folder.read("prefabs/red.standee"), HasSubstr("#010203"));

    folder.write("prefabs/red.standee", "");
    waitFor([this] { return window->isWindowModified(); });
    key("ctrl+s");
    answer("Overwrite");
    EXPECT_THAT(folder.read("prefabs/red.standee"), HasSubstr("#010203"));

    fs::remove(folder.path() / "prefabs/red.standee");
    waitFor([this] { return !prefabSceneOf(scene().header(), document().assetFolder(), "red"); });
    folder.write("prefabs/red.standee", original);
    waitFor([this] { return prefabSceneOf(scene().header(), document().assetFolder(), "red") != nullptr; });
    EXPECT_EQ(partTint(), red);
}

TEST_F(ProjectSafety, TheArtOfAPrefabIsReloaded) {
    writeImage("art/leaf.png", {4, 4}, Qt::yellow);
    folder.write("leaf.standee", sceneFile({R"({"id": 1, "type": "sprite", "asset": "leaf"})"},
                                           R"("assets": [{"id": "leaf", "type": "image", "path": "art/leaf.png"}])"));
    open(R"({"format": "standee", "version": 2, "assets": [{"id": "p", "type": "prefab", "path": "leaf.standee"}],)"
         R"("nodes": [{"id": 1, "type": "instance", "asset": "p"}]})");
    writeImage("art/leaf.png", {8, 8}, Qt::yellow);
    waitFor([this] { return document().assets().sheet(firstPart().asset()).pictures().front().size().x == 8; });
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(ProjectSafety, LevelsAndTheProjectAreWatched) {
    openGame();
    deleteNode(treeId);
    folder.write("mill.standee", millText(R"(, {"id": 20, "type": "group"})"));
    waitFor([this] { return document().project().listed.back()->scene->authored().find(20) != nullptr; });
    EXPECT_FALSE(scene().find(treeId));
    show("mill");
    folder.write("mill.standee", millText());
    waitFor([this] { return !scene().find(20); });

    folder.write("game.standee-project", replaced(folder.read("game.standee-project"), "Props", "Things"));
    answer("Reload");
    EXPECT_EQ(scene().header().layer(propsLayer)->name, "Things");
    EXPECT_EQ(shown(), "mill");
    EXPECT_EQ(find<QTabBar>("level-tabs")->count(), 2);
}

TEST_F(ProjectSafety, SaveLeavesOtherLevelsAndClosingAsksAboutThem) {
    openGame();
    deleteNode(treeId);
    show("mill");
    deleteNode(treeId);
    key("ctrl+s");
    EXPECT_FALSE(onDisk("mill.standee").find(treeId));
    EXPECT_TRUE(onDisk("town.standee").find(treeId));
    key("ctrl+q");
    EXPECT_THAT(awaitBox().informativeText().toStdString(), HasSubstr("town.standee"));
    key("Return");
    EXPECT_FALSE(onDisk("town.standee").find(treeId));
}

TEST_F(ProjectSafety, ASaveThatStopsAtAnyFileLeavesAProjectThatOpens) {
    for (const char* blocked : {"game.standee-project", "prefabs/grove.standee", "town.standee", "level.standee"}) {
        SCOPED_TRACE(blocked);
        fs::remove(folder.path() / "level.standee");
        fs::remove(folder.path() / "farm.standee");
        openGame();
        renameTree("oak");
        show("mill*");
        key("F2");
        type("farm");
        click(find("add-level-button"));
        key("Escape");

        // No file can take the place of a folder.
        const fs::path file = folder.path() / blocked, aside = folder.path() / "aside";
        if (fs::exists(file))
            fs::rename(file, aside);
        fs::create_directory(file);
        EXPECT_FALSE(document().save(SaveScope::All));
        fs::remove(file);
        if (fs::exists(aside))
            fs::rename(aside, file);

        EXPECT_EQ(levelsOnDisk().size(), 2U);
        for (const std::string& level : levelsOnDisk())
            EXPECT_TRUE(onDisk(level).find(treeId));
        EXPECT_TRUE(onDisk("prefabs/grove.standee").find(partId));
        EXPECT_TRUE(document().isModified());
        key("ctrl+alt+s");
        EXPECT_THAT(levelsOnDisk(), ElementsAre("town.standee", "farm.standee", "level.standee"));
        EXPECT_FALSE(onDisk("farm.standee").header().asset("tree"));
        EXPECT_FALSE(exists("mill.standee"));
        key("ctrl+n");
    }
}

TEST_F(ProjectSafety, ACopyOfAProjectIsSavedElsewhereAndLeavesTheOriginal) {
    writeProject();
    window->files().openCopy(pathOf("mill.standee"));
    EXPECT_TRUE(document().file().empty());
    EXPECT_FALSE(window->isWindowModified());
    tintPrefab(red);
    folder.write("copy/other", "");
    saveAs("copy/mine");
    EXPECT_FALSE(window->isWindowModified());
    EXPECT_THAT(levelsOnDisk("copy/mine.standee-project"), ElementsAre("town.standee", "mill.standee"));
    EXPECT_EQ(folder.read("prefabs/grove.standee"), groveText());
    EXPECT_EQ(onDisk("copy/prefabs/grove.standee").header().project, "../mine.standee-project");
    key("ctrl+n");
    openFile("copy/mill.standee");
    EXPECT_EQ(partTint(), red);
    EXPECT_THAT(document().assets().diagnostics(), testing::IsEmpty());
}

TEST_F(ProjectSafety, TheVillageSampleIsSavedAsAProjectOfItsOwn) {
    choose("sample-village");
    EXPECT_FALSE(window->isWindowModified());
    saveAs("mine");
    EXPECT_THAT(levelsOnDisk("mine.standee-project"), ElementsAre("village.standee", "mill.standee"));
    EXPECT_TRUE(exists("prefabs/lantern.standee"));
    EXPECT_EQ(run({"render", "mill.standee", "-o", "copy.png"}), silence);
    EXPECT_EQ(run({"render", STANDEE_SOURCE_DIR "/resources/samples/mill.standee", "-o", "sample.png"}), silence);
    EXPECT_TRUE(picture("copy.png").texels == picture("sample.png").texels);
}

TEST_F(ProjectSafety, AnUnsavedPrefabIsRecovered) {
    makePrefabOf(blueId, "blue");
    crashAndRecover("blue.standee", "instance");
    EXPECT_EQ(partTint(), blue);
    key("ctrl+s");
    EXPECT_THAT(folder.read("prefabs/blue.standee"), HasSubstr("#0000ff"));
}

TEST_F(ProjectSafety, EveryUnsavedFileOfAProjectIsRecovered) {
    openGame();
    renameTree("oak");
    deleteNode(treeId);
    click(find("duplicate-level-button"));
    type("cave");
    show("mill*");
    key("F2");
    type("farm");
    tintPrefab(red);
    deleteNode(treeId);
    crashAndRecover("#ff0000", "R 10\n");
    EXPECT_EQ(shown(), "farm");
    EXPECT_EQ(partTint(), red);
    EXPECT_EQ(folder.read("mill.standee"), millText());

    key("ctrl+alt+s");
    EXPECT_FALSE(window->isWindowModified());
    EXPECT_THAT(levelsOnDisk(), ElementsAre("town.standee", "cave.standee", "farm.standee"));
    for (const std::string& level : levelsOnDisk())
        EXPECT_FALSE(onDisk(level).find(treeId)) << level;
    EXPECT_EQ(onDisk("prefabs/grove.standee").node(partId).asset(), "oak");
    EXPECT_FALSE(exists("mill.standee"));
}

} // namespace
} // namespace standee::test
