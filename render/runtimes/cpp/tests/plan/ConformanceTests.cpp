// Runs resources/conformance through the public interface.

#include "core/base/Files.h"
#include "core/format/Json.h"
#include "core/format/SceneReader.h"
#include "render/runtimes/cpp/tests/plan/Checks.h"

#include <gmock/gmock.h>

#include <functional>

namespace standee::runtime {
namespace {

template <class T>
constexpr bool isList = requires(T list) { list.size(); } && !std::same_as<T, std::string>;

template <class T>
void expectSame(const T& actual, const Json& expected, const std::string& where) {
    if constexpr (isList<T>) {
        ASSERT_EQ(actual.size(), expected.size) << where;
        for (size_t index = 0; const Json& item : expected) {
            expectSame(actual[index], item, where + '.' + std::to_string(index));
            ++index;
        }
    } else if constexpr (std::same_as<T, std::string>) {
        EXPECT_EQ(actual, expected.text) << where;
    } else if constexpr (std::integral<T>) {
        EXPECT_EQ(static_cast<double>(actual), expected.number()) << where;
    } else if constexpr (std::floating_point<T>) {
        EXPECT_NEAR(actual, expected.number(), 1e-4 * std::max(1., std::abs(expected.number()))) << where;
    } else {
        size_t compared = 0;
        forEachKey(actual, [&](const std::string& key, const auto& value) {
            if (const Json* member = expected.find(key)) {
                expectSame(value, *member, where + '.' + key);
                ++compared;
            }
        });
        EXPECT_EQ(compared, expected.size) << where << " lacks a key of " << expected.serialized();
    }
}

} // namespace

// These are found by their argument's namespace.

static void forEachKey(const Draw& draw, const auto& take) {
    take("id", draw.id);
    take("pass", std::string(std::array{"solid", "sorted", "top"}.at(static_cast<size_t>(draw.pass))));
    take("layerDepth", draw.layerDepth);
    if (const auto* quad = std::get_if<Quad>(&draw.shape)) {
        take("frame", quad->frame);
        take("corners", quad->corners);
        take("zOrder", quad->zOrder);
    } else {
        take("bounds", std::get<PlacedModel>(draw.shape).bounds);
    }
}

static void forEachKey(const CameraPlan& plan, const auto& take) {
    take("id", plan.camera.id());
    take("name", plan.camera.get<std::string>("name"));
    take("viewport", plan.viewport);
    take("cullingMask", plan.cullingMask);
    take("culledLayers", plan.culledLayers);
    take("view", plan.view);
    take("projection", plan.projection);
    take("draws", plan.draws);
}

static void forEachKey(const Plan& plan, const auto& take) {
    take("size", std::array{plan.width, plan.height});
    take("cameras", plan.cameras);
}

namespace {

void runCheck(const Scene& scene, const Json& check, const Frame& frame) {
    if (const Json* plan = check.find("plan")) {
        const std::map<std::string_view, Convention> conventions{
            {"gl", Convention::Gl}, {"xna", Convention::Xna}, {"d3d", Convention::D3d}};
        const Json* convention = check.find("request")->find("convention");
        expectSame(scene.plan(frame, conventions.at(convention ? convention->text : "gl"), true), *plan, "plan");
    }
    if (const Json* picks = check.find("picks"))
        for (const Json& pick : *picks) {
            const Vec3 at = numbersOf(*pick.find("at"));
            std::vector<Id> ids;
            for (const Hit& hit : scene.pick(at[0] + 0.5, at[1] + 0.5, frame))
                ids.push_back(hit.node.id());
            expectSame(ids, *pick.find("ids"), "picks");
        }
}

TEST(RuntimeConformance, PassesEveryCheckOfPlansAndPicks) {
    const auto start = [](const Scene& scene) { return std::bind_front(runCheck, scene); };
    EXPECT_GT(forEachCheck(start), 150);
}

TEST(RuntimeConformance, RefusesWhatMustNotLoad) {
    const std::string text = *readFile(conformanceFolder / "refused/mentions.json");
    const JsonDocument mentions(text);
    for (const Json& each : mentions.root()) {
        const std::string name = std::string(each.key) + ".standee";
        EXPECT_THAT([&] { Scene(conformanceFolder / "refused" / name); },
                    testing::ThrowsMessage<Error>(
                        testing::AllOf(testing::HasSubstr(name + ':'), testing::HasSubstr(each.text))));
    }
}

/// The runtime loads scenes with readScene, which can take them from memory.
void expectVerdict(const Json& readerCase) {
    const LoadedScene loaded = readScene(readerCase.find("scene")->serialized());
    std::string messages;
    for (const Diagnostic& diagnostic : loaded.diagnostics)
        messages += diagnostic.cause.str() + '\n';
    SCOPED_TRACE(std::string(readerCase.find("about")->text) + ": " + messages);
    const std::string_view verdict = !loaded.scene ? "refuse" : messages.empty() ? "accept" : "warn";
    EXPECT_EQ(verdict, readerCase.find("verdict")->text);
    if (const Json* mentions = readerCase.find("mentions")) {
        EXPECT_THAT(messages, testing::HasSubstr(mentions->text));
    }
}

TEST(ReaderConformance, AcceptsWarnsAndRefusesAsEveryReaderMust) {
    for (const char* name : {"keys.json", "structure.json", "versions.json"}) {
        const auto text = readFile(conformanceFolder / "readers" / name);
        ASSERT_TRUE(text) << name;
        const JsonDocument document(*text);
        const Json* cases = document.root().find("cases");
        ASSERT_TRUE(cases && cases->size > 0) << name;
        for (const Json& each : *cases)
            expectVerdict(each);
    }
}

} // namespace
} // namespace standee::runtime
