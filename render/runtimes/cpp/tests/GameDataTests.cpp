// Runs resources/conformance/game, whose README describes the steps, through the public interface.

#include "core/base/Files.h"
#include "core/format/Json.h"
#include "core/format/JsonText.h"
#include "render/runtimes/cpp/tests/Canvas.h"
#include "render/runtimes/cpp/tests/Exported.h"

#include <gmock/gmock.h>

namespace standee::runtime {
namespace {

std::string pathOf(const Node& node) {
    return (node.parent() ? pathOf(node.parent()) + '/' : "") + node.get<std::string>("name");
}

/// What the runtime gives, as JSON.
struct Answer {
    using Members = std::initializer_list<std::pair<const char*, std::string>>;

    static std::string object(Members members) {
        JsonObjectText json;
        for (const auto& member : members)
            json.raw(member.first, member.second);
        return json.finish();
    }
    static std::string of(std::monostate) { return "null"; }
    static std::string of(bool flag) { return flag ? "true" : "false"; }
    static std::string of(double number) { return jsonText(number); }
    static std::string of(const std::string& text) { return jsonString(text); }
    static std::string of(const Node& node) { return node ? of(pathOf(node)) : "null"; }
    static std::string of(const LevelReference& reference) {
        return object({{"level", of(reference.level)}, {"id", std::to_string(reference.id)}});
    }
    static std::string of(const Field& field) {
        if (const auto* node = std::get_if<Node>(&field); node && *node)
            return object({{"node", of(*node)}});
        return std::visit([](const auto& held) { return of(held); }, field);
    }
    static std::string of(const PlacedShape& shape) {
        const std::array<std::string, 4> forms{"box", "cylinder", "polygon", "heights"};
        return object({{"form", of(forms.at(static_cast<size_t>(shape.form)))},
                       {"role", jsonString(shape.trigger ? "trigger" : "solid")},
                       {"climbable", of(shape.climbable)},
                       {"size", of(shape.size)},
                       {"points", of(shape.points)},
                       {"origin", of(shape.origin)},
                       {"axes", of(shape.axes)}});
    }
    static std::string of(const PlayerSettings& player) {
        return object({{"node", of(player.body.node)},
                       {"radius", of(player.body.radius)},
                       {"step", of(player.body.step)},
                       {"height", of(player.body.height)},
                       {"speed", of(player.speed)},
                       {"walkClip", of(player.walkClip)},
                       {"cameraMin", of(player.cameraMin)},
                       {"cameraMax", of(player.cameraMax)}});
    }
    static std::string of(const MoveResult& moved) {
        return object({{"position", of(moved.position)}, {"blockedBy", of(moved.blockedBy)}});
    }
    template <class T>
    static std::string of(const std::optional<T>& value) {
        return value ? of(*value) : "null";
    }
    template <std::ranges::range List>
    static std::string of(const List& list) {
        return jsonList(list, [](const auto& item) { return of(item); });
    }
};

/// The actual objects may have more keys.
bool matches(const Json& actual, const Json& expected) {
    if (expected.is(JsonType::Number))
        return actual.is(JsonType::Number) && std::abs(actual.number() - expected.number()) <= 1e-6;
    if (expected.is(JsonType::Object)) {
        bool same = true;
        for (const Json& member : expected)
            same = same && actual.find(member.key) && matches(*actual.find(member.key), member);
        return same;
    }
    if (!expected.is(JsonType::Array))
        return actual.serialized() == expected.serialized();
    bool same = actual.is(JsonType::Array) && actual.size == expected.size;
    for (auto item = actual.begin(), wanted = expected.begin(); same && wanted != expected.end(); ++item, ++wanted)
        same = matches(*item, *wanted);
    return same;
}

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
