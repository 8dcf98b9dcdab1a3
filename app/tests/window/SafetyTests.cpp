#include "app/files/SafeSave.h"
#include "app/tests/window/AskingWindow.h"

#include <QtWidgets>

#include <csignal>

namespace standee::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Safety : public AskingWindow {
protected:
    void deleteRed() {
        click(on(redId));
        key("Delete");
    }

    /// As git does it: a new file takes the name.
    void pull(std::string_view text) const { fs::rename(folder.write("new", text), folder.path() / "a.standee"); }

    const std::string pulled = yard({R"({"id": 6, "type": "group", "name": "Pulled"})"});
};

TEST_F(Safety, AFileThatChangesIsReloadedWhenThereAreNoEdits) {
    click(on(redId));
    pull(pulled);
    waitFor([this] { return scene().find(6) != nullptr; });
    EXPECT_EQ(selected(), NodeIds{redId});
    EXPECT_FALSE(window->isWindowModified());
    folder.write("a.standee", yard());
    waitFor([this] { return !scene().find(6); });
    EXPECT_EQ(saved(), yard());
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
}

TEST_F(Safety, WithEditsItAsksAndSavingAsksAgain) {
    deleteRed();
    pull(pulled);
    answer("Keep Editing");
    EXPECT_FALSE(scene().find(redId));
    EXPECT_EQ(saved(), pulled);
    answer("Cancel");
    EXPECT_EQ(saved(), pulled);
    answer("Overwrite");
    EXPECT_EQ(folder.read("a.standee"), sceneText(scene()));
    key("ctrl+z");
    pull(pulled);
    answer("Reload");
    EXPECT_EQ(sceneText(scene()), pulled);
}

TEST_F(Safety, AFileWithConflictMarkersOrNoneLeavesTheOpenScene) {
    const std::string marked = replaced(pulled, "    {\"id\": 6", "<<<<<<< HEAD\n    {\"id\": 6");
    pull(marked);
    EXPECT_THAT(awaitBox().informativeText().toStdString(), HasSubstr("merge conflict"));
    answer(awaitBox().buttons().front()->text());
    EXPECT_EQ(saved(), marked);
    answer("Cancel");
    fs::remove(folder.path() / "a.standee");
    waitFor([this] { return window->isWindowModified(); });
    EXPECT_EQ(saved(), yard());
}

TEST_F(Safety, AFileThatIsEmptiedLeavesTheSceneUnsavedAndRecoverable) {
    folder.write("a.standee", "");
    answer(awaitBox().buttons().front()->text());
    EXPECT_TRUE(window->isWindowModified());
    const QString records = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
    waitFor([&records] {
        QDirIterator journals(records, {"edits"}, QDir::Files, QDirIterator::Subdirectories);
        return journals.hasNext() && journals.nextFileInfo().size() > 0;
    });
    key("ctrl+q");
    answer("Save");
    answer("Overwrite");
    EXPECT_EQ(folder.read("a.standee"), yard());
}

TEST_F(Safety, ANameWithADotGetsTheExtensionAndAsksBeforeItReplacesAFile) {
    folder.write("level 1.2.standee", "mine");
    key("ctrl+shift+s");
    key("ctrl+a");
    type(pathOf("level 1.2"));
    EXPECT_THAT(awaitBox().text().toStdString(), HasSubstr("Replace level 1.2.standee?"));
    EXPECT_EQ(folder.read("level 1.2.standee"), "mine");
    answer("&Replace");
    EXPECT_EQ(folder.read("level 1.2.standee"), yard());
    EXPECT_FALSE(fs::exists(folder.path() / "level 1.2"));
}

TEST_F(Safety, ASaveThatFailsNamesTheCauseAndOffersSaveAs) {
    deleteRed();
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit full{100, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    window->files().save();
    setrlimit(RLIMIT_FSIZE, &before);
    EXPECT_THAT(awaitBox().informativeText().toStdString(), HasSubstr("a.standee cannot be written: File too large"));
    EXPECT_EQ(folder.read("a.standee"), yard());
    answer("Save As…");
    key("ctrl+a");
    type(pathOf("b.standee"));
    EXPECT_EQ(folder.read("b.standee"), sceneText(scene()));
}

/// Also runs the real program, on the same screen and with the same home folder as the window.
class Crash : public Safety {
protected:
    void TearDown() override {
        kill();
        Safety::TearDown();
        QDir(records()).removeRecursively();
    }

    static QString records() {
        return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
    }

    static QStringList inRecords(const QString& name) {
        QStringList files;
        for (QDirIterator each(records(), {name}, QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
            files.append(each.next());
        return files;
    }

    static qsizetype entries() {
        qsizetype count = 0;
        for (const QString& journal : inRecords("edits"))
            if (const auto text = readFile(toPath(journal)))
                count += QByteArray::fromStdString('\n' + *text).count("\nE\n");
        return count;
    }

    /// Gives the keyboard to the program's window whose title matches.
    void awaitWindow(const QString& title) const {
        waitFor([&] {
            QProcess search;
            search.start("xdotool", {"search", "--all", "--onlyvisible", "--pid", QString::number(editor.processId()),
                                     "--name", title, "windowfocus", "--sync"});
            return search.waitForFinished() && search.exitCode() == 0;
        });
    }

    void start(const QStringList& arguments, const QString& title) {
        editor.start(STANDEE_PROGRAM, arguments);
        ASSERT_TRUE(editor.waitForStarted());
        awaitWindow(title);
    }

    static void press(const QStringList& keys) {
        ASSERT_EQ(QProcess::execute("xdotool", QStringList{"key"} + keys), 0);
    }

    static void editAndAwaitRecord(const QStringList& keys) {
        const qsizetype before = entries();
        press(keys);
        waitFor([before] { return entries() > before; });
    }

    void kill() {
        editor.kill();
        editor.waitForFinished();
    }

    QProcess editor;
};

TEST_F(Crash, TheNextStartOffersTheWorkAndASecondCrashLosesNoneOfIt) {
    folder.write("b.standee", sceneFile({R"({"id": 1, "type": "sprite"})"}));
    start({pathOf("b.standee")}, "^b.standee");
    editAndAwaitRecord({"ctrl+a", "ctrl+d"});
    kill();
    start({}, "^Standee$");
    press({"Return"});
    awaitWindow("^b.standee\\*");
    waitFor([] { return entries() == 2; });
    editAndAwaitRecord({"ctrl+a", "ctrl+d"});
    kill();
    EXPECT_EQ(parse(folder.read("b.standee")).nodeCount(), 1U);

    start({pathOf("b.standee")}, "^Standee$");
    press({"Return"});
    awaitWindow("^b.standee\\*");
    press({"ctrl+s"});
    waitFor([this] { return parse(folder.read("b.standee")).nodeCount() == 4; });
    press({"ctrl+q"});
    ASSERT_TRUE(editor.waitForFinished(60'000));
    EXPECT_THAT(inRecords("edits"), testing::IsEmpty());
}

TEST_F(Crash, ARunningEditorKeepsItsRecordAndAnUntitledSceneThatIsCutOffGivesWhatItHas) {
    start({}, "^Untitled");
    editAndAwaitRecord({"ctrl+a", "ctrl+d"});
    editAndAwaitRecord({"ctrl+a", "Delete"});
    for (const QString& lock : inRecords("*.lock"))
        fs::last_write_time(toPath(lock), fs::file_time_type::clock::now() - std::chrono::hours(48));
    EXPECT_FALSE(window->files().offerRecovery());
    kill();

    const fs::path journal = toPath(inRecords("edits").at(0));
    fs::resize_file(journal, fs::file_size(journal) - 9);
    choose("recover");
    answer("Later");
    choose("recover");
    EXPECT_THAT(awaitBox().text().toStdString(), HasSubstr("Untitled"));
    answer("Recover");
    EXPECT_TRUE(document().file().empty());
    EXPECT_TRUE(window->isWindowModified());
    // Select All leaves out the HUD's camera.
    EXPECT_EQ(scene().nodeCount(), 2 * starterScene(Starter::Standing).nodeCount() - 1);
}

TEST_F(Crash, WorkIsRecoveredThoughItsFileHasChangedAndThatFileIsNotOverwritten) {
    folder.write("b.standee", yard());
    start({pathOf("b.standee")}, "^b.standee");
    editAndAwaitRecord({"ctrl+a", "ctrl+d"});
    kill();
    folder.write("b.standee", pulled);
    choose("recover");
    answer("Recover");
    answer("Keep Editing");
    EXPECT_EQ(scene().nodeCount(), 9U);
    EXPECT_EQ(saved(), pulled);
}

TEST_F(Crash, WorkThatWasUndoneOrDiscardedIsNotOfferedAgain) {
    start({}, "^Untitled");
    editAndAwaitRecord({"ctrl+a", "Delete"});
    press({"ctrl+z"});
    waitFor([] { return entries() == 0; });
    editAndAwaitRecord({"ctrl+a", "Delete"});
    kill();
    choose("recover");
    answer("Discard");
    EXPECT_FALSE(window->files().offerRecovery());
    EXPECT_EQ(sceneText(scene()), yard());
}

TEST_F(Crash, AssetsAddedAfterSavingElsewhereAreFoundAgain) {
    writeImage("art/tree.png", {4, 4}, Qt::yellow);
    folder.write("levels/other", "");
    key("ctrl+shift+s");
    key("ctrl+a");
    type(pathOf("levels/b.standee"));
    dropFiles({pathOf("art/tree.png")}, inScene({0, 0, 0}));
    waitFor([this] { return scene().header().asset("tree") && entries() > 0; });
    const std::string expected = saveScene(scene(), document().assetFolder(), folder.path() / "levels/c.standee")
                                     ? folder.read("levels/c.standee")
                                     : "";
    // A copy of the record is what a crash at this moment would leave.
    fs::copy(toPath(inRecords("edits").at(0)).parent_path(), toPath(records()) / "left");
    key("ctrl+z");
    choose("recover");
    answer("Recover");
    EXPECT_THAT(document().assets().diagnostics(), testing::IsEmpty());
    EXPECT_EQ(saved(), expected);
}

} // namespace
} // namespace standee::test
