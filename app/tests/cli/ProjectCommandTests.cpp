#include "app/tests/cli/Cli.h"

namespace standee::test {
namespace {

using testing::AllOf;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::Not;

/// A project of two levels. The town has an instance of a lamp, whose one part fills the middle of the frame.
class ProjectCommands : public Cli {
protected:
    static constexpr const char* project = "game.standee-project";
    static constexpr const char* frontCamera = R"({"id": 1, "type": "camera", "position": [0, 0, 5]})";

    void SetUp() override {
        writeImage("art/post.png", {8, 8}, Qt::red);
        writeProject(R"("town.standee", "levels/水車.standee")");
        writeSceneFile("lamp.standee", "",
                       R"({"id": 3, "type": "sprite", "name": "Post", "size": [2, 2], "pivot": [0.5, 0.5]})");
        writeSceneFile("town.standee", R"("project": "game.standee-project", "resolution": [64, 64],)",
                       frontCamera +
                           std::string(R"(, {"id": 7, "type": "instance", "name": "Lamp", "asset": "lamp"})"));
        writeSceneFile("levels/水車.standee", R"("project": "../game.standee-project",)", frontCamera);
    }

    void writeProject(const std::string& levels, const std::string& name = project) const {
        folder.write(name, R"({"format": "standee-project", "version": 1, "levels": [)" + levels + R"(], "assets": [
{"id": "post", "type": "image", "path": "art/post.png"}, {"id": "lamp", "type": "prefab", "path": "lamp.standee"}]})");
    }

    /// `keys` ends in a comma.
    void writeSceneFile(const std::string& name, const std::string& keys, const std::string& nodes) const {
        folder.write(name, R"({"format": "standee", "version": 2, )" + keys + R"( "nodes": [)" + nodes + "]}");
    }

    /// A scene with this many instances of the other one.
    void writeInstances(const std::string& name, const std::string& prefab, int count) const {
        std::string nodes;
        for (int id = 1; id <= count; ++id)
            nodes +=
                (id > 1 ? ", " : "") + (R"({"type": "instance", "asset": "inner", "id": )" + std::to_string(id)) + '}';
        writeSceneFile(name, R"("assets": [{"id": "inner", "type": "prefab", "path": ")" + prefab + R"("}],)", nodes);
    }

    /// Each subcommand that takes a project refuses this file, with all of these words, and nothing is exported.
    void expectRefused(const QString& file, const std::vector<std::string>& words) const {
        for (const QStringList& call : {QStringList{"validate", file}, QStringList{"audit", file},
                                        QStringList{"export", file, "--to", "bundle", "-o", "out"}}) {
            const Outcome outcome = run(call);
            EXPECT_EQ(outcome.status, 1) << call.front().toStdString();
            for (const std::string& word : words)
                EXPECT_THAT(outcome.out + outcome.err, AllOf(HasSubstr("error: "), HasSubstr(word)));
        }
        EXPECT_FALSE(std::filesystem::exists(folder.path() / "out"));
    }
};

TEST_F(ProjectCommands, ValidateChecksEveryLevelAndNamesAProjectsAssetOnce) {
    EXPECT_EQ(run({"validate", project}), silence);
    std::filesystem::remove(folder.path() / "art/post.png");
    writeSceneFile("levels/水車.standee", R"("project": "../game.standee-project",)",
                   R"({"id": 2, "type": "sprite", "asset": "wheel"})");
    const Outcome outcome = run({"validate", project});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, testing::MatchesRegex("game.standee-project:2:[0-9]+: error: [^\n]* art/post.png[^\n]*\n"
                                                   "levels/水車.standee:1:[0-9]+: error: [^\n]*wheel[^\n]*\n"));
}

TEST_F(ProjectCommands, FormatRewritesTheProjectAndItsLevelsOrNothing) {
    const std::string before = folder.read("town.standee"), mill = folder.read("levels/水車.standee");
    folder.write("levels/水車.standee", "{");
    EXPECT_THAT(run({"format", project}), endsWith(1, "水車.standee:1:2: error"));
    EXPECT_EQ(folder.read("town.standee"), before);

    folder.write("levels/水車.standee", mill);
    EXPECT_EQ(run({"format", project}), silence);
    EXPECT_THAT(folder.read(project),
                HasSubstr("\n    {\"id\": \"post\", \"type\": \"image\", \"path\": \"art/post.png\"},\n"));
    EXPECT_THAT(folder.read("town.standee"), AllOf(HasSubstr("\n    {\"id\": 7, "), Not(HasSubstr("post.png"))));
    EXPECT_EQ(run({"validate", project}), silence);
}

TEST_F(ProjectCommands, FormatWritesAProjectOrALevelElsewhereWithItsPathsWorking) {
    const std::string before = folder.read("town.standee");
    EXPECT_EQ(run({"format", project, "-o", "levels/copy.standee-project"}), silence);
    EXPECT_THAT(folder.read("levels/copy.standee-project"),
                AllOf(HasSubstr("\"../town.standee\""), HasSubstr("\"../art/post.png\"")));
    EXPECT_EQ(folder.read("town.standee"), before);
    EXPECT_EQ(run({"format", "town.standee", "-o", "levels/copy.standee"}), silence);
    EXPECT_THAT(folder.read("levels/copy.standee"), HasSubstr("\"../game.standee-project\""));
}

TEST_F(ProjectCommands, TheOtherSubcommandsAskForALevel) {
    for (const QStringList& call :
         {QStringList{"render", project, "-o", "a.png"}, QStringList{"inspect", project},
          QStringList{"explain", project, "--node", "1"}, QStringList{"import", project, "art/post.png"}})
        EXPECT_THAT(run(call), endsWith(1, "needs one of its levels: town.standee, levels/水車.standee"));
    EXPECT_THAT(run({"new", "other.standee-project"}), endsWith(2, "project"));
}

TEST_F(ProjectCommands, ExplainLeadsFromAPartToItsInstance) {
    const QJsonValue hit = json({"explain", "town.standee", "--pixel", "32,32", "--json"})["hits"][0];
    EXPECT_EQ(hit["source"].toInt(), 7);
    const QString part = QString::number(hit["id"].toInteger());
    EXPECT_THAT(run({"explain", "town.standee", "--pixel", "32,32"}).out,
                HasSubstr("\"Post\" (node " + part.toStdString() + ") in \"Lamp\" (node 7)"));
    EXPECT_EQ(json({"explain", "town.standee", "--node", part, "--json"})["source"].toInt(), 7);
    EXPECT_THAT(run({"explain", "town.standee", "--node", part}).out, HasSubstr("is a part of \"Lamp\" (node 7)"));
    EXPECT_TRUE(json({"explain", "town.standee", "--node", "7", "--json"})["source"].isUndefined());
}

TEST_F(ProjectCommands, AuditNamesTheLevelAndTheInstance) {
    // The lamp's post is a fixed sprite, which a full orbit sees edge on.
    EXPECT_THAT(run({"audit", project}),
                FieldsAre(1, testing::MatchesRegex("town.standee: .*\\[[0-9]+ in 7\\]\n"), ""));
    const QJsonValue finding =
        QJsonDocument::fromJson(QByteArray::fromStdString(run({"audit", project, "--json"}).out))["findings"][0];
    EXPECT_EQ(finding["level"].toString().toStdString(), "town");
    EXPECT_THAT(numbersIn(finding["sources"]), testing::ElementsAre(7));
    EXPECT_EQ(run({"audit", project, "--from", "0", "--to", "10"}), silence);
}

TEST_F(ProjectCommands, ImportLinksASceneAndAFolderGivesOnlyArt) {
    ASSERT_EQ(run({"new", "levels/a.standee"}), silence);
    EXPECT_EQ(run({"import", "levels/a.standee", "."}), silence);
    EXPECT_THAT(folder.read("levels/a.standee"), AllOf(HasSubstr("post.png"), Not(HasSubstr("prefab"))));
    EXPECT_EQ(run({"import", "levels/a.standee", "lamp.standee", "lamp.standee"}), silence);
    const QString text = QString::fromStdString(folder.read("levels/a.standee"));
    EXPECT_EQ(text.count(R"({"id": "lamp", "type": "prefab", "path": "../lamp.standee"})"), 1);
    EXPECT_EQ(text.count(R"("type": "instance")"), 2);
    EXPECT_EQ(run({"validate", "levels/a.standee"}), silence);
}

TEST_F(ProjectCommands, ImportRefusesAPrefabThatIsBrokenOrWouldContainItself) {
    writeInstances("street.standee", "lamp.standee", 1);
    folder.write("cut.standee", "{\n\"format\"");
    const std::string before = folder.read("lamp.standee");
    EXPECT_THAT(run({"import", "lamp.standee", "lamp.standee"}), endsWith(1, "lamp.standee"));
    EXPECT_THAT(run({"import", "lamp.standee", "street.standee"}), endsWith(1, "street.standee"));
    EXPECT_THAT(run({"import", "lamp.standee", "cut.standee"}), endsWith(1, "cut.standee:2:"));
    EXPECT_THAT(run({"import", "lamp.standee", project}), endsWith(1, "it is a project"));
    EXPECT_EQ(folder.read("lamp.standee"), before);
}

TEST_F(ProjectCommands, ImportIntoALevelGivesTheAssetToItsProject) {
    writeImage("art/wheel.png", {8, 8}, Qt::blue);
    writeSceneFile(
        "town.standee",
        R"("project": "game.standee-project", "assets": [{"id": "wheel", "type": "model", "path": "builtin:box"}],)",
        "");
    EXPECT_EQ(run({"import", "levels/水車.standee", "art/wheel.png", "art/post.png"}), silence);
    EXPECT_THAT(folder.read(project), AllOf(HasSubstr(R"("id": "wheel 2", "type": "image", "path": "art/wheel.png")"),
                                            Not(HasSubstr("post 2"))));
    EXPECT_THAT(folder.read("levels/水車.standee"),
                AllOf(HasSubstr(R"("asset": "wheel 2")"), HasSubstr(R"("asset": "post")"), Not(HasSubstr(".png"))));
    EXPECT_EQ(run({"validate", project}), silence);
}

TEST_F(ProjectCommands, RefusesAMissingProject) {
    std::filesystem::remove(folder.path() / project);
    expectRefused(project, {project});
    expectRefused("town.standee", {"town.standee:", project});
}

TEST_F(ProjectCommands, RefusesAMissingLevel) {
    writeProject(R"("town.standee", "gone.standee")");
    expectRefused(project, {project, "gone.standee"});
}

TEST_F(ProjectCommands, RefusesALevelOfAnotherProjectOrOfNone) {
    writeProject(R"("town.standee")", "other.standee-project");
    expectRefused("other.standee-project", {"other.standee-project", "town.standee", project});
    writeProject(R"("town.standee", "lamp.standee")");
    expectRefused(project, {project, "lamp.standee"});
}

TEST_F(ProjectCommands, RefusesTwoLevelsWithOneName) {
    for (const std::string name : {"town", "Town"}) {
        writeSceneFile("levels/" + name + ".standee", R"("project": "../game.standee-project",)", "");
        writeProject(R"("town.standee", "levels/)" + name + R"(.standee")");
        expectRefused(project, {project, "levels/" + name + ".standee"});
    }
}

TEST_F(ProjectCommands, DoesNotExportAProjectWithNoLevels) {
    writeProject("");
    EXPECT_THAT(run({"export", project, "--to", "web", "-o", "out"}), endsWith(1, "has no levels"));
}

TEST_F(ProjectCommands, RefusesALoopOfPrefabsAndNamesItsChain) {
    writeInstances("lamp.standee", "bulb.standee", 1);
    writeInstances("bulb.standee", "wire.standee", 1);
    writeInstances("wire.standee", "lamp.standee", 1);
    for (const char* file : {project, "town.standee", "lamp.standee"})
        expectRefused(file, {"lamp.standee", "bulb.standee", "wire.standee"});
}

TEST_F(ProjectCommands, RefusesTenBillionNodesWithoutMakingThem) {
    inChild = [] {
        const rlimit memory{2UL << 30, 2UL << 30};
        setrlimit(RLIMIT_DATA, &memory);
    };
    writeSceneFile("nest10.standee", "", R"({"id": 1, "type": "sprite"})");
    for (int depth = 0; depth < 10; ++depth)
        writeInstances(depth == 0 ? "lamp.standee" : "nest" + std::to_string(depth) + ".standee",
                       "nest" + std::to_string(depth + 1) + ".standee", 10);
    for (const char* file : {project, "lamp.standee"})
        expectRefused(file, {"4,000,000"});

    writeSceneFile("town.standee", R"("project": "game.standee-project",)", frontCamera);
    EXPECT_THAT(run({"export", project, "--to", "bundle", "-o", "out"}), endsWith(0, "nothing uses it"));
}

} // namespace
} // namespace standee::test
