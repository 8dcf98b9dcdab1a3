// Runs resources/conformance/reload.json, whose README describes the steps.

#include "core/scene/Values.h"
#include "render/runtimes/cpp/tests/plan/Answers.h"
#include "render/runtimes/cpp/tests/plan/Sandbox.h"

namespace standee::runtime {
namespace {

class ReloadCase {
public:
    explicit ReloadCase(const Json& before) : m_scene(m_box.write("level.standee", before.serialized())) {}

    /// As JSON, or empty for a step that has none.
    std::string answer(const Json& step) {
        for (const Node& each : m_scene.nodes())
            m_handles.emplace(each.get<std::string>("name"), each);
        m_step = &step;
        const std::string action = text("do");
        if (step.find("gives"))
            return ask(action);
        act(action);
        return {};
    }

private:
    std::string text(const char* key) const { return std::string(m_step->find(key)->text); }
    Node node(const char* key = "node") const { return m_handles.at(text(key)); }
    static std::string hexOf(const Vec3& rgb) {
        const auto byte = [](double channel) { return static_cast<uint8_t>(std::lround(channel * 255)); };
        return jsonString(Color{byte(rgb[0]), byte(rgb[1]), byte(rgb[2])}.hex());
    }
    void takeColor(const char* key, Vec3& rgb) const {
        if (m_step->find(key)) {
            const Color color = Color::parse(text(key)).value_or(Color());
            rgb = {color.r / 255., color.g / 255., color.b / 255.};
        }
    }

    std::string ask(const std::string& action) const {
        if (action == "tree")
            return Answer::of(m_scene.nodes());
        if (action == "get")
            return std::visit([](const auto& held) { return Answer::of(held); }, node().get(text("key")));
        if (action == "exists")
            return Answer::of(static_cast<bool>(node()));
        if (action == "worldPosition")
            return Answer::of(node().worldPosition());
        if (action == "field")
            return Answer::of(node().field(text("name")));
        if (action == "groundHeightAt")
            return Answer::of(
                m_scene.groundHeightAt(numbersOf(*m_step->find("at"))[0], numbersOf(*m_step->find("at"))[1]));
        if (action == "sun")
            return Answer::object({{"color", hexOf(m_scene.sun().color)}, {"ambient", hexOf(m_scene.sun().ambient)}});
        EXPECT_EQ(action, "fog");
        const std::optional<FogSettings> fog = m_scene.fog();
        return fog ? Answer::object({{"start", Answer::of(fog->start)}, {"end", Answer::of(fog->end)}}) : "null";
    }

    void act(const std::string& action) {
        const Json* position = m_step->find("position");
        if (action == "reload") {
            reload();
        } else if (action == "set") {
            node().set("position", numbersOf(*position));
        } else if (action == "setProperty") {
            const Json& value = *m_step->find("value");
            node().setProperty(text("name"), value.is(JsonType::Null) ? Field() : Field(value.number()));
        } else if (action == "spawn") {
            const Node made =
                m_step->find("parent") ? m_scene.spawn(text("type"), node("parent")) : m_scene.spawn(text("type"));
            made.set("name", text("name")).set("position", position ? numbersOf(*position) : Vec3{});
        } else if (action == "reparent") {
            node().reparent(node("parent"), m_step->find("keepWorld")->flag());
        } else if (action == "remove") {
            node().remove();
        } else if (action == "clone" || action == "spawnPrefab") {
            (action == "clone" ? node().clone() : m_scene.spawnPrefab(text("name"))).set("name", text("as"));
        } else if (action == "setSun") {
            SunSettings sun = m_scene.sun();
            takeColor("color", sun.color);
            takeColor("ambient", sun.ambient);
            m_scene.setSun(sun);
        } else {
            ASSERT_EQ(action, "setFog");
            FogSettings fog = m_scene.fog().value_or(FogSettings());
            fog.start = m_step->find("start") ? m_step->find("start")->number() : fog.start;
            fog.end = m_step->find("end") ? m_step->find("end")->number() : fog.end;
            m_scene.setFog(fog);
        }
    }

    void reload() {
        if (m_step->find("missing")) {
            std::filesystem::remove(m_box.folder / "level.standee");
        } else {
            std::string bytes = m_step->find("scene") ? m_step->find("scene")->serialized() : text("text");
            if (const Json* ids = m_step->find("ids"))
                for (const Json& each : *ids) {
                    const std::string id = std::to_string(m_handles.at(std::string(each.text)).id());
                    for (size_t at = bytes.find(each.key); at != std::string::npos;
                         at = bytes.find(each.key, at + id.size()))
                        bytes.replace(at, each.key.size(), id);
                }
            m_box.write("level.standee", bytes);
        }
        const bool fails = m_step->find("fails") != nullptr;
        const Scene::Reloaded first = m_scene.reloadIfChanged(), second = m_scene.reloadIfChanged();
        EXPECT_EQ(first.changed, !fails) << first.error;
        EXPECT_EQ(first.error.find("level.standee") != std::string::npos, fails) << first.error;
        EXPECT_FALSE(second.changed);
        EXPECT_EQ(second.error, "");
        // The stage must hold nothing of the old version.
        m_scene.plan();
    }

    Sandbox m_box;
    Scene m_scene;
    std::map<std::string, Node> m_handles;
    const Json* m_step = nullptr;
};

TEST(RuntimeReload, PassesEveryCase) {
    const std::string text = *readFile(conformanceFolder / "reload.json");
    const JsonDocument json(text);
    EXPECT_GT(json.root().find("cases")->size, 20);
    for (const Json& each : *json.root().find("cases")) {
        SCOPED_TRACE(each.find("about")->text);
        ReloadCase running(*each.find("before"));
        for (const Json& step : *each.find("steps"))
            if (const std::string answer = running.answer(step); !answer.empty()) {
                EXPECT_TRUE(matches(JsonDocument(answer).root(), *step.find("gives")))
                    << step.serialized() << " gave " << answer;
            }
    }
}

} // namespace
} // namespace standee::runtime
