#include "app/tests/cli/Cli.h"

namespace standee::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A project whose town has a door, on line 3 of its file, that leads into the mill.
class ClassCommands : public Cli {
protected:
    void writeGame(const std::string& target, const std::string& keyDefault = R"("red")") const {
        folder.write("game.standee-project",
                     R"({"format": "standee-project", "version": 1, "levels": ["town.standee", "mill.standee"],
"classes": [{"name": "Door", "fields": [{"name": "to", "type": "node", "required": true},
{"name": "key", "type": "choice", "choices": ["red"], "default": )" +
                         keyDefault + "}]}]}");
        const std::string start = R"({"format": "standee", "version": 2, "project": "game.standee-project", "nodes": [
{"id": 1, "type": "camera"},
)";
        folder.write("town.standee",
                     start + R"({"id": 2, "type": "group", "class": "Door", "properties": {"to": )" + target + "}}]}");
        folder.write("mill.standee", start + R"({"id": 40, "type": "group"}]})");
    }

    void expectRefused(const std::string& words) const {
        for (const char* file : {"game.standee-project", "town.standee"}) {
            EXPECT_THAT(run({"validate", file}), endsWith(1, words));
            EXPECT_THAT(run({"export", file, "--to", "bundle", "-o", "out"}), endsWith(1, words));
        }
        EXPECT_FALSE(std::filesystem::exists(folder.path() / "out"));
    }
};

TEST_F(ClassCommands, ASoundProjectIsExportedWithItsDefaults) {
    writeGame(R"({"level": "mill", "node": 40})");
    EXPECT_EQ(run({"validate", "town.standee"}), silence);
    EXPECT_EQ(run({"export", "game.standee-project", "--to", "bundle", "-o", "out"}), silence);
    EXPECT_THAT(folder.read("out/town.standee"), HasSubstr(R"("key": "red")"));
    EXPECT_EQ(run({"validate", "out/town.standee"}), silence);
    EXPECT_THAT(folder.read("town.standee"), Not(HasSubstr("key")));
}

TEST_F(ClassCommands, AReferenceToNothingIsAnErrorAtItsLine) {
    writeGame(R"({"level": "mill", "node": 41})");
    expectRefused(
        R"(town.standee:3:66: error: the field "to" of node 2: it points at node 41, which the level "mill")");
    writeGame(R"({"level": "cave", "node": 40})");
    expectRefused(R"(the level "cave", which the project does not have)");
}

TEST_F(ClassCommands, ABadDefaultIsSaidOnceInTheProjectsFile) {
    writeGame(R"({"node": 1})", R"("green")");
    expectRefused("game.standee-project:3:1: error:");
    EXPECT_EQ(std::ranges::count(run({"validate", "game.standee-project"}).err, '\n'), 1);
}

TEST_F(ClassCommands, ASceneWithAWrongValueStillRendersAndKeepsIt) {
    writeGame(R"({"x": [null]})");
    expectRefused("must be a reference to a node");
    EXPECT_EQ(run({"render", "town.standee", "-o", "a.png", "--size", "8x8"}).status, 0);
    EXPECT_EQ(run({"format", "town.standee"}).status, 0);
    EXPECT_THAT(folder.read("town.standee"), HasSubstr(R"("to": {"x": [null]})"));
}

} // namespace
} // namespace standee::test
