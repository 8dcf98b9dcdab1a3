// Runs resources/conformance through the public interface.

#include "core/base/Files.h"
#include "core/format/Json.h"
#include "core/format/SceneReader.h"
#include "render/runtimes/cpp/tests/Canvas.h"

#include <gmock/gmock.h>

#include <set>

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

Vec3 numbersOf(const Json& list) {
    Vec3 numbers{};
    for (size_t index = 0; const Json& item : list)
        numbers.at(index++) = item.number();
    return numbers;
}

Frame frameOf(const Scene& scene, const Json& request) {
    Frame frame{scene.resolution()[0], scene.resolution()[1]};
    if (const Json* size = request.find("size"))
        frame = {static_cast<int>(numbersOf(*size)[0]), static_cast<int>(numbersOf(*size)[1])};
    if (const Json* camera = request.find("camera"))
        frame.camera = scene.find(camera->text);
    if (const Json* time = request.find("time"))
        frame.time = time->number();
    if (const Json* orbit = request.find("orbit"))
        frame.orbit = orbit->number();
    if (const Json* around = request.find("around"))
        frame.around = numbersOf(*around);
    return frame;
}

void runCheck(const Scene& scene, Renderer& renderer, const Json& check) {
    const Frame frame = frameOf(scene, *check.find("request"));
    if (const Json* plan = check.find("plan")) {
        const std::map<std::string_view, Convention> conventions{
            {"gl", Convention::Gl}, {"xna", Convention::Xna}, {"d3d", Convention::D3d}};
        const Json* convention = check.find("request")->find("convention");
        expectSame(scene.plan(frame, conventions.at(convention ? convention->text : "gl"), true), *plan, "plan");
    }
    if (const Json* pixels = check.find("pixels")) {
        const Canvas canvas(frame.width, frame.height);
        renderer.draw(frame);
        for (const Json& pixel : *pixels) {
            const Vec3 at = numbersOf(*pixel.find("at"));
            EXPECT_THAT(canvas.colorAt(at[0], at[1]),
                        testing::Pointwise(testing::DoubleNear(1), numbersOf(*pixel.find("color"))))
                << pixel.serialized();
        }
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

using RuntimeConformance = WithContext;

TEST_F(RuntimeConformance, PassesEveryCheck) {
    int checks = 0;
    for (std::filesystem::path file : std::filesystem::directory_iterator(conformanceFolder)) {
        if (file.extension() != ".standee")
            continue;
        const Scene scene(file);
        Renderer renderer(scene);
        const std::string text = *readFile(file.replace_extension(".json"));
        const JsonDocument answers(text);
        for (const Json& check : *answers.root().find("checks")) {
            SCOPED_TRACE(file.filename().string() + ": " + std::string(check.find("about")->text));
            runCheck(scene, renderer, check);
            ++checks;
        }
    }
    EXPECT_GT(checks, 150);
}

TEST_F(RuntimeConformance, RefusesWhatMustNotLoad) {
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
