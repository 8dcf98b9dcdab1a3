#include "app/tests/cli/Cli.h"

namespace standee::test {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::StartsWith;
namespace fs = std::filesystem;

TEST_F(Cli, PrintsItsVersionAndHelp) {
    EXPECT_THAT(run({"--version"}), FieldsAre(0, testing::MatchesRegex("standee [0-9]+\\.[0-9]+\\.[0-9]+\n"), ""));
    const Outcome help = run({"--help"});
    for (const std::string name : {"new", "import", "format", "validate", "render", "inspect"}) {
        EXPECT_THAT(help, FieldsAre(0, HasSubstr("standee " + name + " SCENE"), ""));
        EXPECT_THAT(run({name.c_str(), "--help"}), FieldsAre(0, StartsWith("Usage: standee " + name), ""));
    }
}

TEST_F(Cli, AWrongCallExitsWith2AndWritesNothing) {
    EXPECT_THAT(run({"rendr", "a.standee"}), endsWith(2, "rendr"));
    EXPECT_THAT(run({"--nope"}), endsWith(2, "--nope"));
    EXPECT_THAT(run({"a.standee", "b.standee"}), endsWith(2, "one scene"));
    EXPECT_THAT(run({"new"}), endsWith(2, "standee new SCENE"));
    EXPECT_THAT(run({"new", "a.standee", "b.standee"}), endsWith(2, "standee new SCENE"));
    EXPECT_THAT(run({"new", "a.standee", "--nope"}), endsWith(2, "nope"));
    EXPECT_THAT(run({"import", "a.standee"}), endsWith(2, "FILE..."));
    EXPECT_THAT(run({"format", "a.standee", "-o"}), endsWith(2, "-o"));
    EXPECT_THAT(filesIn(""), ElementsAre());
}

TEST_F(Cli, EveryCommandRefusesABrokenSceneAndLeavesItsFiles) {
    const std::string broken = sceneFile({R"({"id": 1, "type": "sprite", "parent": 9})"});
    const std::string message = "a.standee:5:43: error: node 1 has the parent 9, which does not exist\n";
    folder.write("a.standee", broken);
    writeImage("b.png", {1, 1}, Qt::red);
    for (const QStringList& call :
         {QStringList{"format", "a.standee"}, QStringList{"inspect", "a.standee"},
          QStringList{"import", "a.standee", "b.png"}, QStringList{"render", "a.standee", "-o", "b.png"}})
        EXPECT_EQ(run(call), (Outcome{1, "", message}));
    EXPECT_EQ(run({"validate", "a.standee"}), (Outcome{1, message, ""}));
    EXPECT_EQ(run({"format", "c.standee"}), (Outcome{1, "", "c.standee: error: there is no such file\n"}));
    EXPECT_EQ(folder.read("a.standee"), broken);
    EXPECT_EQ(picture("b.png"), imageOf({{red}}));
}

TEST_F(Cli, NewWritesTheStarterScene) {
    ASSERT_EQ(run({"new", "é 木.standee"}), silence);
    EXPECT_EQ(run({"validate", "é 木.standee"}), silence);
    const Scene scene = parse(folder.read("é 木.standee"));
    EXPECT_THAT(scene.header().layers,
                ElementsAre(Layer{2, "Ground", SortMode::Manual}, Layer{0, "World", SortMode::Ground},
                            Layer{1, "UI", SortMode::Manual}));
    ASSERT_EQ(scene.cameras().size(), 2U);
    const Camera world = *scene[scene.cameras()[0]].as<Camera>(), hud = *scene[scene.cameras()[1]].as<Camera>();
    EXPECT_EQ(world.projection, Projection::Perspective);
    EXPECT_EQ(world.cullingMask, 4294967293U);
    EXPECT_EQ(hud.projection, Projection::Orthographic);
    EXPECT_EQ(hud.sizing, Sizing::Pixels);
    EXPECT_EQ(hud.cullingMask, 2U);

    ASSERT_EQ(run({"new", "flat.standee", "--top-down"}), silence);
    EXPECT_EQ(parse(folder.read("flat.standee")).header().layer(0)->sort, SortMode::Y);
}

TEST_F(Cli, NewRefusesToOverwrite) {
    folder.write("a.standee", "mine");
    EXPECT_THAT(run({"new", "a.standee"}), endsWith(1, "a.standee already exists"));
    EXPECT_EQ(folder.read("a.standee"), "mine");
    EXPECT_THAT(run({"new", "nowhere/a.standee"}), endsWith(1, "nowhere/a.standee cannot be written"));
}

TEST_F(Cli, ImportAddsAnAssetAndANodeForEachImage) {
    folder.write("levels/a.standee", sceneFile({}));
    writeImage("art/oak.png", {16, 32}, Qt::green);
    writeImage("levels/oak.jpg", {8, 8}, Qt::red);
    folder.write("rock.TGA", tgaFile(Image({4, 4}, blue)));
    ASSERT_EQ(run({"import", "levels/a.standee", "art/oak.png", pathOf("levels/oak.jpg"), "rock.TGA"}), silence);
    ASSERT_EQ(run({"import", "levels/a.standee", "./art/oak.png"}), silence);
    const Scene scene = parse(folder.read("levels/a.standee"));
    std::vector<std::string> shown;
    for (const Slot slot : scene.documentOrder())
        shown.push_back(scene.header().asset(scene[slot].asset())->path);
    EXPECT_THAT(shown, ElementsAre("../art/oak.png", "oak.jpg", "../rock.TGA", "../art/oak.png"));
    EXPECT_EQ(scene.header().assets.size(), 3U);
    EXPECT_EQ(run({"validate", "levels/a.standee"}), silence);
}

TEST_F(Cli, ImportTakesAFolderAndReadsARepackedSheetAgain) {
    variables.insert("XDG_CACHE_HOME", pathOf("cache"));
    folder.write("a.standee", sceneFile({}));
    writeImage("art/hero.png", {8, 4}, Qt::green);
    folder.write("art/hero.atlas", "hero.png\nidle\nbounds: 0, 0, 4, 4\n");
    folder.write("art/roof.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    ASSERT_EQ(run({"import", "a.standee", "art"}), silence);
    EXPECT_EQ(parse(folder.read("a.standee")).nodeCount(), 2U);
    EXPECT_EQ(run({"validate", "a.standee"}), silence);

    folder.write("art/hero.atlas", "hero.png\nidle\nbounds: 4, 0, 4, 4\n");
    EXPECT_THAT(run({"validate", "a.standee"}), testing::FieldsAre(0, HasSubstr("art/hero.atlas has changed"), ""));
    ASSERT_EQ(run({"import", "a.standee", "art/hero.atlas"}), silence);
    const Scene scene = parse(folder.read("a.standee"));
    EXPECT_EQ(scene.header().assets.size(), 2U);
    EXPECT_EQ(scene.header().asset("hero")->frames.at(0).rect.x, 4);
    EXPECT_EQ(run({"validate", "a.standee"}), silence);
}

TEST_F(Cli, ImportChangesNothingUnlessEveryFileCanBeRead) {
    writeExample();
    folder.write("notes.png", "not an image");
    folder.write("cut.png", folder.read("art/tree.png").substr(0, 60));
    writeImage("wide.png", {16385, 1}, Qt::red);
    const Outcome outcome =
        run({"import", "a.standee", "art/tree.png", "notes.png", "cut.png", "lost.png", "wide.png"});
    EXPECT_THAT(outcome, endsWith(1, "notes.png cannot be imported: it is not an image"));
    EXPECT_THAT(outcome.err, HasSubstr("cut.png cannot be imported: the image is damaged"));
    EXPECT_THAT(outcome.err, HasSubstr("lost.png cannot be imported: there is no such file"));
    EXPECT_THAT(outcome.err, ContainsRegex("wide.png cannot be imported: .* limit of 16,384"));
    EXPECT_EQ(folder.read("a.standee"), exampleScene);
}

TEST_F(Cli, FormatReadsAFileAsWindowsSavesIt) {
    const QString text = QString::fromUtf8(exampleScene).replace("\n", "\r\n").replace("art/", "art\\\\");
    const QString marked = QChar(0xfeff) + text;
    const std::string utf16(reinterpret_cast<const char*>(marked.utf16()), static_cast<size_t>(marked.size()) * 2);
    for (const std::string& bytes : {marked.toStdString(), utf16}) {
        folder.write("a.standee", bytes);
        EXPECT_EQ(run({"format", "a.standee"}), silence);
        EXPECT_EQ(folder.read("a.standee"), exampleScene);
    }
}

TEST_F(Cli, FormatSavesThroughALinkAndKeepsThePermissions) {
    const fs::path file = folder.write("a.standee", replaced(exampleScene, "  \"version", "\"version"));
    const fs::perms permissions = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
    fs::permissions(file, permissions);
    fs::create_symlink("a.standee", folder.path() / "link.standee");
    EXPECT_EQ(run({"format", "link.standee"}), silence);
    EXPECT_TRUE(fs::is_symlink(folder.path() / "link.standee"));
    EXPECT_EQ(folder.read("a.standee"), exampleScene);
    EXPECT_EQ(fs::status(file).permissions(), permissions);
}

TEST_F(Cli, S29_AFullDiskLeavesTheOldFile) {
    // A short file fails when it is flushed, and a long one while it is written.
    for (const int count : {20, 30'000}) {
        std::vector<std::string> nodes;
        for (int id = 1; id <= count; ++id)
            nodes.push_back(R"({"type":"sprite","id":)" + std::to_string(id) + "}");
        const std::string old = sceneFile(nodes);
        folder.write("a.standee", old);
        largestFile = old.size() / 2;
        EXPECT_THAT(run({"format", "a.standee"}), endsWith(1, "a.standee cannot be written: File too large"));
        EXPECT_TRUE(folder.read("a.standee") == old);
        EXPECT_THAT(filesIn(""), ElementsAre("a.standee"));
    }
}

TEST_F(Cli, S30_FormatChangesNoByteOfASavedScene) {
    const std::string saved = sceneFile(
        {R"({"id": 1, "type": "sprite", "position": [0.1, 0, 0], "rotation": [0, 120, 0], "x": {"a": [1]}})"});
    folder.write("a.standee", saved);
    EXPECT_EQ(run({"format", "a.standee"}), silence);
    EXPECT_EQ(folder.read("a.standee"), saved);
}

TEST_F(Cli, S31_NumbersAreTheSameUnderAGermanLocale) {
    ASSERT_EQ(QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", pathOf("de_DE.UTF-8")}), 0);
    variables.insert("LOCPATH", pathOf(""));
    variables.insert("LC_ALL", "de_DE.UTF-8");
    const std::string saved = sceneFile({R"({"id": 1, "type": "camera", "position": [1.5, 1.5, 0]})"});
    folder.write("a.standee", saved);
    EXPECT_EQ(run({"format", "a.standee"}), silence);
    EXPECT_EQ(folder.read("a.standee"), saved);
    const QJsonValue frame = json({"inspect", "a.standee", "--orbit", "180", "--around", "0.5,0,0"});
    EXPECT_EQ(frame["cameras"][0]["view"][12].toDouble(), -0.5);
}

TEST_F(Cli, S32_SavingElsewhereKeepsThePathsWorking) {
    writeExample();
    const std::string typed = replaced(exampleScene, "art/", "art\\\\");
    folder.write("a.standee", typed);
    fs::create_directory(folder.path() / "levels");
    EXPECT_EQ(run({"format", "a.standee", "-o", "levels/b.standee"}), silence);
    EXPECT_EQ(folder.read("levels/b.standee"), replaced(exampleScene, "art/", "../art/"));
    EXPECT_EQ(folder.read("a.standee"), typed);
    EXPECT_EQ(run({"validate", "levels/b.standee"}), silence);
}

TEST_F(Cli, S33_MergedLinesValidateAndAreSortedParentsFirst) {
    const std::vector<std::string> lines{
        R"({"id": 8100, "type": "group"})", R"({"id": 17, "type": "sprite", "parent": 8100})",
        R"({"id": 4200, "type": "group"})", R"({"id": 9900, "type": "sprite", "parent": 4200})"};
    folder.write("a.standee", sceneFile({lines[3], lines[1], lines[0], lines[2]}));
    EXPECT_EQ(run({"validate", "a.standee"}), silence);
    EXPECT_EQ(run({"format", "a.standee"}), silence);
    EXPECT_EQ(folder.read("a.standee"), sceneFile(lines));
}

TEST_F(Cli, ValidateListsEveryProblemInTheOrderOfTheFile) {
    const std::string warning =
        "a.standee:17:99: warning: \"sideways\" is not a known \"facing\"; it acts as \"fixed\"\n";
    writeExample();
    folder.write("a.standee", replaced(exampleScene, "upright", "sideways"));
    EXPECT_EQ(run({"validate", "a.standee"}), (Outcome{0, warning, ""}));
    fs::remove(folder.path() / "art/tree.png");
    const std::string error =
        "a.standee:11:45: error: the file art/tree.png of the asset \"tree\" cannot be read: there is no such file\n";
    EXPECT_EQ(run({"validate", "a.standee"}), (Outcome{1, error + warning, ""}));
}

TEST_F(Cli, ValidateWarnsOfATintWhoseAlphaDoesNothing) {
    folder.write("a.standee", sceneFile({R"({"id": 1, "type": "model", "asset": "box", "tint": "#ffffff80"})"},
                                        R"("assets": [{"id": "box", "type": "model", "path": "builtin:box"}])"));
    const Outcome outcome = run({"validate", "a.standee"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out + outcome.err,
                testing::HasSubstr("a.standee:6:5: warning: node 1: the alpha of its tint has no effect"));
}

} // namespace
} // namespace standee::test
