#include "app/tests/cli/Cli.h"

#include <QLockFile>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace standee::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class SafeWriting : public Cli {
protected:
    void SetUp() override { writeExample(); }
    Outcome exportTo(const QString& target) const { return run({"export", "a.standee", "--to", target, "-o", "out"}); }

    /// What the program says up to the end of its next export.
    static std::string nextExportOf(QProcess& process) {
        QByteArray said;
        while (!said.contains("waiting for a change") && process.waitForReadyRead(60'000))
            said += process.readAll();
        return said.toStdString();
    }
};

TEST_F(SafeWriting, APipeIsWrittenToAndStaysAPipe) {
    const fs::path pipe = folder.path() / "art/pipe";
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    const int reader = open(pipe.c_str(), O_RDONLY | O_NONBLOCK);
    EXPECT_EQ(run({"format", "a.standee", "-o", "art/pipe"}), silence);
    std::string text(exampleScene.size() + 1, '\0');
    text.resize(static_cast<size_t>(std::max<ssize_t>(read(reader, text.data(), text.size()), 0)));
    close(reader);
    EXPECT_EQ(text, exampleScene);
    EXPECT_TRUE(fs::is_fifo(pipe));
}

TEST_F(SafeWriting, PathsStartFromTheRealFolderOfASceneThatIsReachedThroughALink) {
    folder.write("game/levels/a.standee", replaced(exampleScene, "art/tree.png", "../tree.png"));
    writeImage("game/tree.png", {4, 4}, Qt::green);
    writeImage("game/levels/well.png", {4, 4}, Qt::blue);
    fs::create_directory_symlink("game/levels", folder.path() / "levels");
    fs::create_symlink("game/levels/a.standee", folder.path() / "link.standee");
    EXPECT_EQ(run({"validate", "levels/a.standee"}), silence);
    EXPECT_EQ(run({"import", "link.standee", "levels/well.png"}).status, 0);
    EXPECT_THAT(folder.read("game/levels/a.standee"),
                testing::AllOf(HasSubstr(R"("../tree.png")"), HasSubstr(R"("path": "well.png")")));
    EXPECT_EQ(run({"validate", "game/levels/a.standee"}), silence);
}

TEST_F(SafeWriting, AnExportKeepsACopyOfItsOwnFileThatWasEditedAndSaysSo) {
    ASSERT_EQ(exportTo("bundle"), silence);
    const std::string written = folder.read("out/scene.standee"), edited = replaced(written, "Oak", "Elm");
    folder.write("out/scene.standee", QByteArray::fromStdString(written).replace("\n", "\r\n").toStdString());
    EXPECT_EQ(exportTo("bundle"), silence);
    folder.write("out/scene.standee", edited);
    EXPECT_THAT(exportTo("bundle"), endsWith(0, "scene.standee had been changed since it was exported"));
    EXPECT_EQ(folder.read("out/scene.standee"), written);
    EXPECT_EQ(folder.read("out/.standee-edited/1/scene.standee"), edited);
    folder.write("a.standee", replaced(exampleScene, "Oak", "Ash"));
    EXPECT_EQ(exportTo("bundle"), silence);

    fs::remove_all(folder.path() / "out");
    ASSERT_EQ(exportTo("monogame").status, 0);
    folder.write("out/Standee/Core/Scene.cs", "// mine");
    EXPECT_THAT(exportTo("monogame"), endsWith(0, "Standee/Core/Scene.cs had been changed"));
    EXPECT_EQ(folder.read("out/.standee-edited/1/Standee/Core/Scene.cs"), "// mine");
}

TEST_F(SafeWriting, AnExportRemovesTheStagingFolderOfAKilledOneAndNoOther) {
    folder.write("out/.standee-killed/new0", "");
    folder.write("out/.standee-living/new0", "");
    folder.write("out/.standee-mynote/plan.txt", "");
    QLockFile lock(pathOf("out/.standee-living/lock"));
    ASSERT_TRUE(lock.tryLock());
    EXPECT_EQ(exportTo("bundle"), silence);
    EXPECT_THAT(filesIn("out"), testing::IsSupersetOf({".standee-living", ".standee-mynote"}));
    EXPECT_THAT(filesIn("out"), testing::Not(testing::Contains(".standee-killed")));
}

TEST_F(SafeWriting, AnExportToAFullDiskNamesTheCause) {
    largestFile = 100;
    EXPECT_THAT(exportTo("godot3"), endsWith(1, "cannot be written: File too large"));
}

TEST_F(SafeWriting, WatchExportsEachChangeOfASceneItsPrefabOrItsArtAndOutlivesABrokenFile) {
    const auto prefab = [](const std::string& name) {
        return sceneFile({R"({"id": 1, "type": "group", "name": ")" + name + "\"}"});
    };
    folder.write("lamp.standee", prefab("Post"));
    ASSERT_EQ(run({"import", "a.standee", "lamp.standee"}).status, 0);
    const std::string scene = folder.read("a.standee");
    QProcess watcher;
    watcher.setProcessChannelMode(QProcess::MergedChannels);
    watcher.setWorkingDirectory(pathOf(""));
    watcher.start(STANDEE_PROGRAM, {"export", "a.standee", "--to", "bundle", "-o", "out", "--watch"});
    EXPECT_THAT(nextExportOf(watcher), HasSubstr("exported to out"));

    folder.write("lamp.standee", prefab("Lantern"));
    EXPECT_THAT(nextExportOf(watcher), HasSubstr("exported to out"));
    const std::string good = folder.read("out/scene.standee");
    EXPECT_THAT(good, HasSubstr("Lantern"));

    folder.write("a.standee", scene.substr(0, 200));
    EXPECT_THAT(nextExportOf(watcher), testing::AllOf(HasSubstr("cut off"), HasSubstr("out is as it was")));
    EXPECT_EQ(folder.read("out/scene.standee"), good);
    folder.write("a.standee", scene);
    EXPECT_THAT(nextExportOf(watcher), HasSubstr("exported to out"));

    writeImage("art/tree.png", {16, 16}, Qt::red);
    EXPECT_THAT(nextExportOf(watcher), HasSubstr("exported to out"));
    EXPECT_NE(folder.read("out/scene.standee"), good);
    watcher.kill();
    watcher.waitForFinished();
}

TEST_F(SafeWriting, WatchKeepsAPrefabThatOnlyTheGameSpawnsWhileItIsBroken) {
    const std::string start = R"({"format": "standee", "version": 2, "project": "g.standee-project")";
    const std::string slime = start + R"(, "nodes": [{"id": 1, "type": "group", "name": "Body"}]})";
    folder.write("slime.standee", slime);
    folder.write("town.standee", start + '}');
    folder.write("g.standee-project", R"({"format": "standee-project", "version": 1, "levels": ["town.standee"],
                                          "assets": [{"id": "slime", "type": "prefab", "path": "slime.standee"}]})");
    QProcess watcher;
    watcher.setProcessChannelMode(QProcess::MergedChannels);
    watcher.setWorkingDirectory(pathOf(""));
    watcher.start(STANDEE_PROGRAM, {"export", "g.standee-project", "--to", "bundle", "-o", "out", "--watch"});
    EXPECT_THAT(nextExportOf(watcher), HasSubstr("exported to out"));
    folder.write("slime.standee", slime.substr(0, 40));
    EXPECT_THAT(nextExportOf(watcher), HasSubstr("out is as it was"));
    EXPECT_THAT(folder.read("out/town.standee"), HasSubstr("Body"));
    folder.write("slime.standee", slime);
    EXPECT_THAT(nextExportOf(watcher), HasSubstr("exported to out"));
    watcher.kill();
    watcher.waitForFinished();
}

} // namespace
} // namespace standee::test
