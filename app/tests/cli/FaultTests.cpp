#include "app/tests/cli/Cli.h"

#include <QElapsedTimer>
#include <QRegularExpression>

#include <arpa/inet.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace standee::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
namespace fs = std::filesystem;

/// Not in the standard layout, so that saving changes it. Each node is the child of the one before when `chained`.
std::string manyNodes(int count, bool chained = false) {
    std::string text = R"({"format": "standee", "version": 1, "nodes": [{"id":1,"type":"camera"})";
    for (int id = 2; id <= count; ++id) {
        text.append(",\n{\"type\":\"sprite\",\"id\":").append(std::to_string(id));
        text.append(chained ? ",\"parent\":" + std::to_string(id - 1) + "}" : "}");
    }
    return text + "]}";
}

std::string withImages(const std::vector<std::pair<std::string, std::string>>& idsAndPaths) {
    std::vector<std::string> nodes{R"({"id": 1, "type": "camera", "name": "../../camera"})"};
    QJsonArray assets;
    for (const auto& [id, path] : idsAndPaths) {
        assets.append(QJsonObject{{"id", id.c_str()}, {"type", "image"}, {"path", path.c_str()}, {"mipmaps", true}});
        const QJsonObject node{
            {"id", assets.size() + 1}, {"type", "sprite"}, {"asset", id.c_str()}, {"name", id.c_str()}};
        nodes.push_back(QJsonDocument(node).toJson().toStdString());
    }
    return sceneFile(nodes, "\"assets\": " + QJsonDocument(assets).toJson().toStdString());
}

class Faults : public Cli {
protected:
    /// Calls `reset`, and `check` once the call has been killed, for moments that are spread over its running time.
    void killAtManyMoments(const QStringList& call, const std::function<void()>& reset,
                           const std::function<void()>& check) const {
        constexpr int moments = 16;
        reset();
        QElapsedTimer whole;
        whole.start();
        ASSERT_EQ(run(call).status, 0);
        const qint64 milliseconds = whole.elapsed();
        int killed = 0;
        for (int moment = 0; moment < moments; ++moment) {
            reset();
            QProcess process;
            process.setWorkingDirectory(pathOf(""));
            process.start(STANDEE_PROGRAM, call);
            process.waitForFinished(static_cast<int>(milliseconds * moment / moments));
            process.kill();
            process.waitForFinished();
            killed += process.exitStatus() == QProcess::CrashExit ? 1 : 0;
            check();
        }
        EXPECT_GT(killed, 0);
    }

    /// A run that passes either cap is killed, and so has the status -1.
    void cap(rlim_t megabytes, rlim_t seconds) {
        inChild = [memory = rlimit{megabytes << 20, megabytes << 20}, time = rlimit{seconds, seconds}] {
            setrlimit(RLIMIT_DATA, &memory);
            setrlimit(RLIMIT_CPU, &time);
        };
    }

    static auto refusesWith(const std::string& words) { return FieldsAre(1, HasSubstr(words), ""); }

    QStringList exportTargets() const {
        QStringList targets;
        const QString help = QString::fromStdString(run({"export", "--help"}).out);
        for (const auto& match : QRegularExpression("bundle|web|godot[34]|monogame|gltf").globalMatch(help))
            targets.append(match.captured());
        targets.removeDuplicates();
        return targets;
    }

    std::map<std::string, std::string> contentsOf(const std::string& name) const {
        std::map<std::string, std::string> files;
        for (const auto& entry : fs::recursive_directory_iterator(folder.path() / name))
            if (entry.is_regular_file())
                files[entry.path().lexically_relative(folder.path()).string()] = *readFile(entry);
        return files;
    }
};

TEST_F(Faults, KilledDuringASaveTheFileIsWholeOldOrNew) {
    const std::string old = manyNodes(60'000), saved = sceneText(parse(old));
    killAtManyMoments(
        {"format", "a.standee"}, [&] { folder.write("a.standee", old); },
        [&] { EXPECT_TRUE(folder.read("a.standee") == old || folder.read("a.standee") == saved); });
}

TEST_F(Faults, KilledDuringAnExportEachFileIsWholeAndTheNextExportWorks) {
    folder.write("old.standee", manyNodes(2));
    folder.write("new.standee", manyNodes(30'000));
    const auto exportOf = [](const QString& scene) { return QStringList{"export", scene, "--to", "web", "-o", "out"}; };
    ASSERT_EQ(run(exportOf("new.standee")).status, 0);
    const auto after = contentsOf("out");
    ASSERT_EQ(run(exportOf("old.standee")).status, 0);
    const auto before = contentsOf("out");
    ASSERT_FALSE(before == after);
    killAtManyMoments(
        exportOf("new.standee"), [&] { EXPECT_EQ(run(exportOf("old.standee")).status, 0); },
        [&] {
            for (const auto& [name, bytes] : before)
                EXPECT_TRUE(folder.read(name) == bytes || folder.read(name) == after.at(name)) << name;
        });
}

TEST_F(Faults, AReadOnlyFolderOrFileIsNamedAndLeftAlone) {
    const std::string old = manyNodes(2);
    const fs::path file = folder.write("locked/a.standee", old);
    // Root could otherwise write anywhere.
    inChild = [] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); };
    constexpr fs::perms writing = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    fs::permissions(file.parent_path(), writing, fs::perm_options::remove);
    EXPECT_THAT(run({"format", "locked/a.standee"}), endsWith(1, "a.standee cannot be written: Permission denied"));
    EXPECT_THAT(run({"export", "locked/a.standee", "--to", "bundle", "-o", "locked/out"}),
                endsWith(1, "out cannot be written: Permission denied"));
    fs::permissions(file.parent_path(), fs::perms::owner_write, fs::perm_options::add);
    fs::permissions(file, writing, fs::perm_options::remove);
    EXPECT_THAT(run({"format", "locked/a.standee"}), endsWith(1, "is not writable"));
    EXPECT_EQ(folder.read("locked/a.standee"), old);
    EXPECT_THAT(filesIn("locked"), ElementsAre("a.standee"));
}

TEST_F(Faults, WhenOneOfSeveralFilesCannotBeReplacedAllAreAsTheyWere) {
    folder.write("a.standee", sceneFile({R"({"id": 1, "type": "camera"})"}));
    folder.write("turn/0000.png", "old");
    folder.write("turn/0002.png/in the way", "");
    EXPECT_THAT(run({"render", "a.standee", "--frames", "3", "-o", "turn/{}.png"}),
                endsWith(1, "0002.png cannot be written: Is a directory"));
    EXPECT_EQ(folder.read("turn/0000.png"), "old");
    EXPECT_FALSE(fs::exists(folder.path() / "turn/0001.png"));
}

TEST_F(Faults, AModelThatCrashesItsReaderIsNamedAndTheRestIsDrawn) {
    variables.insert("XDG_CACHE_HOME", pathOf("cache"));
    // Assimp 5.2 follows the last index without checking it.
    folder.write("roof.ply", "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"
                             "property float z\nelement face 1\nproperty list uchar int vertex_indices\nend_header\n"
                             "0 0 0\n1 0 0\n0 1 0\n4 0 1 2 900000000\n");
    folder.write("a.standee", sceneFile({R"({"id": 1, "type": "camera", "background": "#0000ff"})",
                                         R"({"id": 2, "type": "model", "asset": "a", "position": [0, 0, -9]})"},
                                        R"("assets": [{"id": "a", "type": "model", "path": "roof.ply"}])"));
    EXPECT_THAT(run({"import", "a.standee", "roof.ply"}), endsWith(1, "roof.ply cannot be imported"));
    EXPECT_THAT(run({"render", "a.standee", "-o", "a.png", "--size", "8x8"}), endsWith(0, "roof.ply"));
    EXPECT_EQ(picture("a.png").at(0, 0), blue);
}

TEST_F(Faults, PastEachLimitThereIsAQuickRefusalThatNamesIt) {
    cap(200, 5);
    fs::resize_file(folder.write("a.standee", exampleScene), (size_t{1} << 30) + 1);
    EXPECT_THAT(run({"validate", "a.standee"}), refusesWith("limit of 1 GiB"));
    folder.write("a.standee", sceneFile({}, "\"deep\": " + std::string(5'000'000, '[')));
    EXPECT_THAT(run({"validate", "a.standee"}), refusesWith("limit of 64 levels"));
    for (const int count : {258, 100'000}) {
        folder.write("a.standee", manyNodes(count, true));
        EXPECT_THAT(run({"validate", "a.standee"}), refusesWith("limit of 256 levels"));
    }
    Image claimed;
    claimed.size = {16'385, 16'385};
    folder.write("a.tga", tgaFile(claimed));
    folder.write("a.standee", withImages({{"a", "a.tga"}}));
    EXPECT_THAT(run({"validate", "a.standee"}), refusesWith("limit of 16,384"));

    cap(2500, 30);
    folder.write("a.standee", manyNodes(4'000'001));
    EXPECT_THAT(run({"validate", "a.standee"}), refusesWith("limit of 4,000,000"));
    folder.write("a.standee", manyNodes(4'000'000));
    EXPECT_EQ(run({"validate", "a.standee"}), silence);
    cap(200, 30);
    EXPECT_THAT(run({"validate", "a.standee"}), refusesWith("not enough memory"));
}

TEST_F(Faults, JustBelowTheLimitsAllIsDrawnAndExported) {
    writeImage("wide.png", {16'384, 2}, Qt::red);
    std::string text = manyNodes(257, true);
    text = replaced(text, R"("id":257)", R"("id":257,"asset":"a","size":[9,9],"position":[0,-4,-1])");
    folder.write("a.standee", replaced(text, "\"nodes",
                                       R"("assets": [{"id": "a", "type": "image", "path": "wide.png"}], "deep": )" +
                                           std::string(63, '[') + std::string(63, ']') + ", \"nodes"));
    EXPECT_EQ(run({"render", "a.standee", "-o", "a.png", "--size", "8x8"}), silence);
    EXPECT_EQ(picture("a.png").at(1, 6), red);
    EXPECT_EQ(run({"export", "a.standee", "--to", "bundle", "-o", "out"}).status, 0);
    EXPECT_EQ(run({"validate", "out/scene.standee"}), silence);
}

TEST_F(Faults, NoNameOrPathMakesAnExportWriteOutsideItsFolder) {
    writeImage("art/a.png", {2, 2}, Qt::red);
    writeImage("b.png", {2, 2}, Qt::blue);
    folder.write("one/two/a.standee", withImages({{"../../../up", "../../art/a.png"},
                                                  {pathOf("absolute").toStdString(), pathOf("b.png").toStdString()},
                                                  {"..\\..\\back", "..\\..\\b.png"},
                                                  {"..", "../../art/../b.png"}}));
    const auto before = contentsOf("");
    ASSERT_GE(exportTargets().size(), 3);
    for (const QString& target : exportTargets()) {
        const QString output = target == "gltf" ? "one/two/out/a.glb" : "one/two/out";
        fs::create_directory(folder.path() / "one/two/out");
        EXPECT_EQ(run({"export", "one/two/a.standee", "--to", target, "-o", output}).status, 0) << target.toStdString();
        fs::remove_all(folder.path() / "one/two/out");
        EXPECT_TRUE(contentsOf("") == before) << target.toStdString();
    }
}

TEST_F(Faults, OpeningASceneRunsNothingAndFetchesNothing) {
    const int listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof address;
    ASSERT_EQ(bind(listener, reinterpret_cast<sockaddr*>(&address), length), 0);
    ASSERT_EQ(listen(listener, 9), 0);
    ASSERT_EQ(getsockname(listener, reinterpret_cast<sockaddr*>(&address), &length), 0);
    const std::string site = "http://127.0.0.1:" + std::to_string(ntohs(address.sin_port));

    variables.insert("XDG_CACHE_HOME", pathOf("cache"));
    folder.write("$(touch ran).obj", "mtllib " + site + "/a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    folder.write("a.standee", sceneFile({}, R"("assets": [{"id": "a", "type": "model", "path": "$(touch ran).obj"},
                                               {"id": "b", "type": "image", "path": ")" +
                                                site + "/b.png\"}]"));
    EXPECT_THAT(run({"validate", "a.standee"}), refusesWith("\"b\" cannot be read"));
    EXPECT_THAT(filesIn(""), ElementsAre("$(touch ran).obj", "a.standee", "cache"));
    EXPECT_EQ(accept(listener, nullptr, nullptr), -1);
    close(listener);
}

TEST_F(Faults, ASlipInASheetIsNamedWithItsPlace) {
    writeExample();
    writeImage("a.png", {4, 4}, Qt::red);
    const std::string json = "{\"frames\": {\"f\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1},\n";
    const std::vector<std::array<std::string, 3>> slips{
        {"a.json", json + "\"frame\": {}}}}", "line 2, column 1: the key \"frame\" is repeated"},
        {"a.json", json + "\"rotated\": 1}}}", "line 2, column 12: \"rotated\" must be true or false"},
        {"a.xml", "<TextureAtlas>\n<<<<<<< HEAD\n", "line 2, column 1: this is a merge conflict marker"},
        {"a.atlas", "a.png\nf\n<<<<<<< HEAD\n", "line 3, column 1: this is a merge conflict marker"},
        {"a.atlas", "# Trees\na.png\nf\nbounds: 0, 0, 1, 1\n", "line 1, column 1: an atlas does not allow comments"},
        {"a.atlas", "a.png\nf\nxy: 0, 0\nxy: 1, 1\nsize: 1, 1\n", "line 4, column 1: the key \"xy\" is repeated"}};
    for (const auto& [name, text, message] : slips) {
        folder.write(name, text);
        EXPECT_THAT(run({"import", "a.standee", name.c_str()}), endsWith(1, message));
    }
}

TEST_F(Faults, FoldersInAnyAlphabetWorkInEveryLocaleAndLetterCaseIsNamed) {
    writeImage("мой мир/木 é/tree.png", {2, 2}, Qt::green);
    const std::string scene = replaced(exampleScene, "art/", "木 é/");
    for (const char* locale : {"C", "POSIX", "C.UTF-8", "xx_XX.ISO-8859-1"}) {
        SCOPED_TRACE(locale);
        variables.insert("LC_ALL", locale);
        folder.write("мой мир/a.standee", scene);
        EXPECT_EQ(run({"validate", "мой мир/a.standee"}), silence);
        EXPECT_EQ(run({"format", "мой мир/a.standee", "-o", "мой мир/б.standee"}), silence);
        EXPECT_EQ(folder.read("мой мир/б.standee"), scene);
        for (const char* other : {"木 é/Tree.PNG", "木 É/tree.png"}) {
            folder.write("мой мир/a.standee", replaced(exampleScene, "art/tree.png", other));
            EXPECT_THAT(run({"validate", "мой мир/a.standee"}),
                        refusesWith("木 é/tree.png differs only in letter case"));
        }
    }
}

} // namespace
} // namespace standee::test
