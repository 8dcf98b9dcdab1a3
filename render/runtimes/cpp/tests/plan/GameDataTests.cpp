// Runs resources/conformance/game, whose README describes the steps, through the public interface.

#include "core/base/Files.h"
#include "core/format/Json.h"
#include "core/format/JsonText.h"
#include "render/runtimes/cpp/tests/Exported.h"
#include "render/runtimes/cpp/tests/plan/Answers.h"
#include "render/runtimes/cpp/tests/plan/Checks.h"

#include <gmock/gmock.h>

namespace standee::runtime {
namespace {

class GameStep {
public:
    GameStep(const Scene& scene, const Json& json) : m_scene(scene), m_json(json) {}

    std::string answer() const {
        const std::string action = text("do");
        if (action == "nodesOfClass")
            return Answer::of(m_scene.nodesOfClass(text("name")));
        if (action == "field")
            return Answer::of(node().field(text("name")));
        if (action == "path")
            return Answer::object(
                {{"closed", Answer::of(node().get<bool>("closed"))}, {"points", Answer::of(node().worldPoints())}});
        if (action == "shape")
            return Answer::of(node().shape());
        if (action == "player")
            return Answer::of(m_scene.player());
        if (action == "topDown")
            return Answer::of(m_scene.topDown());
        if (action == "move")
            return Answer::of(m_scene.move(point("from"), point("delta"), body()));
        if (action == "groundHeightAt")
            return Answer::of(m_scene.groundHeightAt(point("at")[0], point("at")[1], number("ceiling", 1e300)));
        if (action == "triggersAt")
            return Answer::of(m_scene.triggersAt(point("at"), body()));
        if (action == "walk")
            return walk();
        edit(action);
        return "null";
    }

private:
    std::string text(std::string_view key) const { return m_json.find(key) ? std::string(m_json.find(key)->text) : ""; }
    double number(std::string_view key, double absent) const {
        return m_json.find(key) ? m_json.find(key)->number() : absent;
    }
    Vec3 point(std::string_view key) const {
        Vec3 numbers{};
        for (size_t index = 0; const Json& item : *m_json.find(key))
            numbers.at(index++) = item.number();
        return numbers;
    }
    Node node() const {
        const std::vector<Node> nodes = m_scene.nodes();
        return m_json.find("node") ? nodes.at(std::ranges::find(nodes, text("node"), pathOf) - nodes.begin()) : Node();
    }
    std::optional<WalkingBody> body() const {
        if (!m_json.find("body"))
            return std::nullopt;
        const GameStep keys(m_scene, *m_json.find("body"));
        const WalkingBody usual;
        return WalkingBody{keys.number("radius", usual.radius), keys.number("step", usual.step),
                           keys.number("height", usual.height), keys.node()};
    }

    std::string walk() const {
        const Node player = m_scene.player().value_or(PlayerSettings()).body.node;
        for (int frame = 0; frame < number("frames", 0); ++frame)
            player.set("position", m_scene.move(player.worldPosition(), point("delta")).position);
        return Answer::object({{"position", Answer::of(player.worldPosition())},
                               {"triggers", Answer::of(m_scene.triggersAt(player.worldPosition()))}});
    }

    void edit(const std::string& action) const {
        if (action == "remove")
            node().remove();
        else if (action == "clone")
            node().clone().set("name", text("as"));
        else if (action == "spawnPrefab")
            m_scene.spawnPrefab(text("name")).set("name", text("as"));
        else
            ASSERT_EQ(action, "set");
        for (const char* key : {"position", "rotation"})
            if (m_json.find(key))
                node().set(key, point(key));
        if (const Json* visible = m_json.find("visible"))
            node().set("visible", visible->flag());
    }

    const Scene& m_scene;
    const Json& m_json;
};

/// Returns how many answers it has checked. `load` takes a case, and gives its scene.
int runGameCases(const std::filesystem::path& file, const auto& load) {
    const std::string text = *readFile(file);
    const JsonDocument cases(text);
    int checked = 0;
    for (const Json& each : *cases.root().find("cases")) {
        const Scene scene = load(each);
        for (const Json& step : *each.find("steps")) {
            const std::string answer = GameStep(scene, step).answer();
            if (const Json* expected = step.find("gives")) {
                EXPECT_TRUE(matches(JsonDocument(answer).root(), *expected))
                    << each.find("about")->text << ": " << step.serialized() << ": " << answer;
                ++checked;
            }
        }
    }
    return checked;
}

TEST(RuntimeGameData, PassesEveryCase) {
    int checked = 0;
    for (const auto& entry : std::filesystem::directory_iterator(conformanceFolder / "game"))
        if (const std::filesystem::path& file = entry.path(); file.extension() == ".standee")
            checked += runGameCases(std::filesystem::path(file).replace_extension(".json"),
                                    [&file](const Json&) { return Scene(file); });
    EXPECT_GT(checked, 100);
}

TEST(RuntimeGameData, AGameCanSpawnAShapeAndWrongArgumentsAreRefused) {
    const Scene scene(conformanceFolder / "game/fields.standee");
    EXPECT_EQ(scene.groundHeightAt(0, 0), std::nullopt);
    const Node box = scene.spawn("shape").set("size", Vec3{1, 3, 1});
    EXPECT_EQ(scene.groundHeightAt(0, 0), 3);
    EXPECT_EQ(scene.find("Door").field<Node>("lever"), scene.find("Lever"));
    EXPECT_THROW(scene.find("Door").field<double>("lever"), Error);
    EXPECT_THROW(box.worldPoints(), Error);
    EXPECT_THROW(scene.move({}, {std::nan(""), 0, 0}), Error);
    EXPECT_THROW(scene.move({}, {1, 0, 0}, WalkingBody{.radius = 0}), Error);
    EXPECT_THROW(scene.triggersAt({}, WalkingBody{.height = -1}), Error);
}

#ifdef STANDEE_PROGRAM
TEST(RuntimeGameData, TheRecordedWalkThroughTheVillageEndsWhereItDoesInEveryRuntime) {
    std::string folder = (std::filesystem::temp_directory_path() / "standee-walk-XXXXXX").string();
    ASSERT_TRUE(mkdtemp(folder.data()));
    ASSERT_EQ(exportBundle(STANDEE_SOURCE_DIR "/resources/samples/village.standee-project", folder), 0);
    const Project village(folder);
    EXPECT_GT(runGameCases(STANDEE_SOURCE_DIR "/render/runtimes/tests/village-walk.json",
                           [&village](const Json& walk) { return village.loadLevel(walk.find("level")->text); }),
              5);
    std::filesystem::remove_all(folder);
}
#endif

} // namespace
} // namespace standee::runtime
