#include "app/tests/cli/Cli.h"

#include <QFileInfo>

namespace standee::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;

/// A repository that is set up as the manual says. The scene lies in a subfolder, and git's copies of it do not.
class Git : public Cli {
protected:
    Outcome git(const QStringList& arguments) const {
        QProcess process;

        QProcessEnvironment environment;
        environment.insert("PATH", QFileInfo(STANDEE_PROGRAM).path() + ':' + qEnvironmentVariable("PATH"));
        environment.insert("GIT_CONFIG_NOSYSTEM", "1");
        environment.insert("LC_ALL", "C.UTF-8");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(pathOf(""));
        process.start("git", QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.invalid"} + arguments);
        EXPECT_TRUE(process.waitForFinished(300'000));
        return {process.exitCode(), process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    void must(const QStringList& arguments) const {
        const Outcome outcome = git(arguments);
        ASSERT_EQ(outcome.status, 0) << outcome.err;
    }

    void commit(std::string_view scene) const {
        if (!scene.empty())
            folder.write("levels/a.standee", scene);
        must({"add", "--all"});
        must({"commit", "--message", "Edit"});
    }

    void SetUp() override {
        must({"init", "--initial-branch", "ours"});
        must({"config", "merge.standee.driver", "standee merge %O %A %B"});
        folder.write(".gitattributes", "*.standee merge=standee\n");
        writeImage("levels/art/tree.png", {2, 2}, Qt::green);
    }

    /// An empty `base` is a scene that does not exist yet.
    Outcome merge(std::string_view ours, std::string_view theirs, std::string_view base = exampleScene) const {
        commit(base);
        must({"switch", "--create", "theirs"});
        commit(theirs);
        must({"switch", "ours"});
        commit(ours);
        Outcome outcome = git({"merge", "theirs", "--no-edit"});
        EXPECT_EQ(run({"validate", "levels/a.standee"}), silence);
        return outcome;
    }

    std::string result() const { return folder.read("levels/a.standee"); }

    static std::string withNode(std::string_view scene, const std::string& node) {
        return replaced(scene, "\n  ]\n}", ",\n    " + node + "\n  ]\n}");
    }

    const std::string elm = R"({"id": 71, "type": "sprite", "name": "Elm", "asset": "tree"})",
                      ash = R"({"id": 52, "type": "sprite", "name": "Ash", "asset": "tree"})";
    const std::string withoutOak = replaced(
        exampleScene,
        ",\n    "
        R"({"id": 4, "type": "sprite", "name": "Oak", "asset": "tree", "position": [3, 0, -2], "facing": "upright"})",
        "");
    const std::string withNest =
        withNode(exampleScene, R"({"id": 9, "type": "sprite", "name": "Nest", "parent": 4, "position": [0, 2, 0]})");
};

TEST_F(Git, AdditionsOnBothSidesMergeWhereGitAloneFails) {
    const std::string ours = withNode(exampleScene, elm), theirs = withNode(exampleScene, ash);
    EXPECT_THAT(merge(ours, theirs), FieldsAre(0, testing::_, ""));
    EXPECT_EQ(result(), withNode(ours, ash));
    folder.write("base", exampleScene);
    folder.write("ours", ours);
    folder.write("theirs", theirs);
    EXPECT_THAT(git({"merge-file", "--stdout", "ours", "base", "theirs"}), FieldsAre(1, HasSubstr("<<<<<<<"), ""));
}

TEST_F(Git, DifferentKeysOfOneNodeMerge) {
    const std::string ours = replaced(exampleScene, "[3, 0, -2]", "[5, 0, 1]");
    EXPECT_EQ(merge(ours, replaced(exampleScene, "Oak", "Old oak")).status, 0);
    EXPECT_EQ(result(), replaced(ours, "Oak", "Old oak"));
}

TEST_F(Git, OneKeyChangedTwiceKeepsOursIsNamedAndTheRestMerges) {
    const std::string ours = replaced(exampleScene, "[3, 0, -2]", "[5, 0, 1]");
    const Outcome outcome = merge(ours, withNode(replaced(exampleScene, "[3, 0, -2]", "[7, 0, 0]"), ash));
    EXPECT_THAT(outcome,
                FieldsAre(1, HasSubstr("CONFLICT"),
                          "standee: conflict in \"Oak\" (node 4), \"position\": both sides changed it; ours is "
                          "kept, [5, 0, 1], and theirs was [7, 0, 0]\n"));
    EXPECT_EQ(result(), withNode(ours, ash));
}

TEST_F(Git, OurChildKeepsTheParentThatTheyDeleted) {
    EXPECT_THAT(merge(withNest, withoutOak),
                FieldsAre(1, testing::_, HasSubstr("\"Oak\" (node 4): theirs deleted it")));
    EXPECT_EQ(result(), withNest);
}

TEST_F(Git, TheirChildOfAParentThatWeDeletedStaysWhereItWasInTheWorld) {
    EXPECT_THAT(merge(withoutOak, withNest), FieldsAre(1, testing::_, HasSubstr("theirs added \"Nest\" (node 9)")));
    EXPECT_EQ(result(), withNode(withoutOak, R"({"id": 9, "type": "sprite", "name": "Nest", "position": [3, 2, -2]})"));
}

TEST_F(Git, TheirNewLayerMovesToAFreeBitWithItsNodesAndMasks) {
    const auto withLayer = [](const std::string& name) {
        return replaced(exampleScene, R"({"id": 1, "name": "UI")",
                        R"({"id": 3, "name": ")" + name + R"("}, {"id": 1, "name": "UI")");
    };
    // Main does not draw our Sky. HUD draws their Fog, and so does their new camera, which draws nothing else.
    const std::string ours =
        withNode(replaced(withLayer("Sky"), "4294967293", "4294967285"), R"({"id": 5, "type": "sprite", "layer": 3})");
    const std::string theirs = withNode(replaced(withLayer("Fog"), R"("cullingMask": 2})", R"("cullingMask": 10})"),
                                        R"({"id": 6, "type": "camera", "layer": 3, "cullingMask": 8})");
    EXPECT_THAT(merge(ours, theirs), FieldsAre(0, testing::_, HasSubstr("\"Fog\" moved from bit 3 to bit 4")));
    const Scene scene = parse(result());
    EXPECT_THAT(scene.header().layers,
                ElementsAre(Layer{2, "Ground", SortMode::Manual}, Layer{0, "World", SortMode::Ground}, Layer{3, "Sky"},
                            Layer{4, "Fog"}, Layer{1, "UI", SortMode::Manual}));
    EXPECT_EQ(scene.node(5).layer, 3);
    EXPECT_EQ(scene.node(6).layer, 4);
    EXPECT_EQ(scene.node(1).as<Camera>()->cullingMask, 4294967285U);
    EXPECT_EQ(scene.node(2).as<Camera>()->cullingMask, 18U);
    EXPECT_EQ(scene.node(6).as<Camera>()->cullingMask, 16U);
}

TEST_F(Git, AFileThatBothSidesAddedHasNoBase) {
    EXPECT_EQ(merge(withNode(exampleScene, elm), withNode(exampleScene, ash), "").status, 0);
    EXPECT_EQ(result(), withNode(withNode(exampleScene, elm), ash));
}

TEST_F(Git, ASideThatCannotBeReadLeavesOurs) {
    const std::string ours = withNode(exampleScene, elm);
    const Outcome outcome = merge(ours, exampleScene.substr(0, 99));
    EXPECT_THAT(outcome, FieldsAre(1, testing::_, testing::ContainsRegex("their side cannot be read.*\n.*cut off")));
    EXPECT_EQ(result(), ours);
}

} // namespace
} // namespace standee::test
