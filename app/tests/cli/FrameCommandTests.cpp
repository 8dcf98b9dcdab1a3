#include "app/tests/cli/Cli.h"

namespace standee::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::Pointwise;

constexpr Color gold{255, 215, 0};

const std::string eye = R"({"id": 100, "type": "camera", "position": [0, 0, 10], "fov": 90, "near": 1, "far": 11})";

auto isAbout(const std::vector<double>& numbers) {
    return Pointwise(DoubleNear(1e-9), numbers);
}

std::vector<qint64> idsIn(const QJsonValue& list) {
    std::vector<qint64> ids;
    for (const QJsonValue each : list.toArray())
        ids.push_back(each["id"].toInteger());
    return ids;
}

TEST_F(Cli, RenderDrawsEveryCameraAtTheScenesResolution) {
    writeExample();
    ASSERT_EQ(run({"render", "a.standee", "-o", "a.png"}), silence);
    const Image image = picture("a.png");
    ASSERT_EQ(image.size, glm::ivec2(800, 600));
    EXPECT_EQ(image.at(16, 24), gold);
    EXPECT_EQ(image.at(15, 24), black);
    // The middle of the oak, [3, 1, -2], is 3 to the right of the camera, 1.45 above its axis and 12.57 along it.
    EXPECT_EQ(image.at(573, 217), green);
}

TEST_F(Cli, RenderTakesASizeAndOneCamera) {
    writeExample();
    ASSERT_EQ(run({"render", "a.standee", "-o", "a.png", "--size", "1280x720", "--camera", "HUD"}), silence);
    const Image image = picture("a.png");
    ASSERT_EQ(image.size, glm::ivec2(1280, 720));
    EXPECT_EQ(image.at(31, 39), gold);
    EXPECT_EQ(std::ranges::count(image.texels, black), 1280 * 720 - 16 * 16);
    EXPECT_THAT(run({"render", "a.standee", "-o", "b.png", "--camera", "Side"}),
                endsWith(1, R"(no camera named "Side"; the scene has "Main", "HUD")"));
    EXPECT_THAT(run({"render", "a.standee", "-o", "nowhere/b.png"}), endsWith(1, "nowhere/b.png cannot be written"));
    EXPECT_THAT(filesIn(""), ElementsAre("a.png", "a.standee", "art"));
}

TEST_F(Cli, RenderReadsJpeg) {
    writeImage("sky.jpg", {16, 16}, QColor(40, 120, 200));
    folder.write("a.standee", sceneFile({eye, R"({"id": 1, "type": "sprite", "asset": "a", "size": [9, 9]})"},
                                        R"("assets": [{"id": "a", "type": "image", "path": "sky.jpg"}])"));
    ASSERT_EQ(run({"render", "a.standee", "-o", "a.png", "--size", "20x20"}), silence);
    const Color seen = picture("a.png").at(10, 5);
    EXPECT_THAT((std::vector<double>{1. * seen.r, 1. * seen.g, 1. * seen.b}), Pointwise(DoubleNear(3), {40, 120, 200}));
}

TEST_F(Cli, RenderAndInspectWarnOfAMissingImageAndGoOn) {
    folder.write("a.standee", exampleScene);
    const auto warning = HasSubstr("a.standee:11:45: warning: the file art/tree.png");
    EXPECT_THAT(run({"render", "a.standee", "-o", "a.png"}), FieldsAre(0, "", warning));
    EXPECT_NE(picture("a.png").at(570, 245), black) << "a placeholder stands there";
    EXPECT_THAT(run({"inspect", "a.standee"}), FieldsAre(0, HasSubstr(R"("id": 4)"), warning));
}

TEST_F(Cli, RenderWarnsWhenThereIsNoCamera) {
    folder.write("a.standee", sceneFile({}));
    EXPECT_THAT(run({"render", "a.standee", "-o", "a.png", "--size", "1x1"}), endsWith(0, "no camera"));
    EXPECT_EQ(picture("a.png"), imageOf({{black}}));
}

TEST_F(Cli, RenderSaysWhenThereIsNoOpenGl33) {
    writeExample();
    variables.insert("MESA_GL_VERSION_OVERRIDE", "2.1");
    variables.insert("__EGL_VENDOR_LIBRARY_FILENAMES", "/usr/share/glvnd/egl_vendor.d/50_mesa.json");
    EXPECT_THAT(run({"render", "a.standee", "-o", "a.png"}), endsWith(1, "OpenGL 3.3 is needed"));
    EXPECT_EQ(idsIn(json({"inspect", "a.standee"})["cameras"]).size(), 2U);
}

TEST_F(Cli, RenderNumbersItsFramesAndOrbitsEachFurther) {
    writeExample();
    const QStringList call{"render", "a.standee", "--size", "160x120"};
    ASSERT_EQ(run(call + QStringList{"--orbit", "-10", "--frames", "3", "--step", "30", "-o", "turn/{}.png"}), silence);
    ASSERT_THAT(filesIn("turn"), ElementsAre("0000.png", "0001.png", "0002.png"));
    ASSERT_EQ(run(call + QStringList{"--orbit", "50", "-o", "last.png"}), silence);
    EXPECT_TRUE(picture("turn/0002.png") == picture("last.png"));
    EXPECT_FALSE(picture("turn/0001.png") == picture("last.png"));
}

TEST_F(Cli, RenderPrintsStatsAndDiscardsFramesWithoutAnOutput) {
    writeExample();
    const QJsonValue stats = json({"render", "a.standee", "--frames", "2", "--step", "1", "--stats"});
    EXPECT_EQ(stats.toObject().keys(), (QStringList{"frames", "loadMs"}));
    ASSERT_EQ(stats["frames"].toArray().size(), 2);
    const QJsonValue first = stats["frames"][0];
    EXPECT_EQ(first.toObject().keys(), (QStringList{"cpuMs", "drawCalls", "drawn", "planMs", "wallMs"}));
    EXPECT_EQ(first["drawn"].toInt(), 2);
    EXPECT_EQ(first["drawCalls"].toInt(), 2);
    EXPECT_LT(first["planMs"].toDouble(), first["wallMs"].toDouble());
    EXPECT_LT(first["wallMs"].toDouble(), stats["loadMs"].toDouble());
    EXPECT_THAT(filesIn(""), ElementsAre("a.standee", "art"));
}

TEST_F(Cli, ABadOptionIsAWrongCallThatNamesIt) {
    writeExample();
    const std::vector<QStringList> options{{"--size", "800"},     {"--size", "0x600"}, {"--size", "1.5x2"},
                                           {"--size", "16385x1"}, {"--time", "soon"},  {"--time", "1,5"},
                                           {"--orbit", "nan"},    {"--around", "1,2"}, {"--frames", "0"},
                                           {"--frames", "1.5"},   {"--step", "1e999"}, {"--around", "1,,2"}};
    for (const QStringList& option : options)
        EXPECT_THAT(run(QStringList{"render", "a.standee", "-o", "{}.png"} + option),
                    endsWith(2, option[0].toStdString()));
    EXPECT_THAT(run({"render", "a.standee"}), endsWith(2, "-o OUT.png"));
    EXPECT_THAT(run({"render", "a.standee", "-o", "a.standee"}), endsWith(2, ".png"));
    EXPECT_THAT(run({"render", "a.standee", "--frames", "2", "-o", "a.png"}), endsWith(2, "{}"));
    EXPECT_THAT(run({"inspect", "a.standee", "--convention", "metal"}), endsWith(2, "gl, xna or d3d"));
    EXPECT_THAT(filesIn(""), ElementsAre("a.standee", "art"));
}

TEST_F(Cli, InspectPrintsThePlanOfTheExample) {
    writeExample();
    const QJsonValue frame = json({"inspect", "a.standee"});
    EXPECT_THAT(numbersIn(frame["size"]), ElementsAre(800, 600));
    EXPECT_THAT(idsIn(frame["cameras"]), ElementsAre(1, 2));
    const QJsonValue world = frame["cameras"][0], oak = world["draws"][0];
    EXPECT_EQ(world["name"], "Main");
    EXPECT_THAT(numbersIn(world["viewport"]), ElementsAre(0, 0, 800, 600));
    EXPECT_EQ(world["cullingMask"].toInteger(), 4294967293);
    EXPECT_EQ(world["culledLayers"].toInteger(), 2);
    EXPECT_THAT(idsIn(world["draws"]), ElementsAre(4));
    EXPECT_EQ(oak.toObject().keys(), (QStringList{"corners", "id", "layerDepth", "pass", "zOrder"}));
    EXPECT_EQ(oak["pass"], "sorted");
    EXPECT_EQ(oak["layerDepth"].toDouble(), 0.5);
    const std::vector<std::vector<double>> corners{{2.5, 0, -2}, {3.5, 0, -2}, {3.5, 2, -2}, {2.5, 2, -2}};
    for (int index = 0; index < 4; ++index)
        EXPECT_THAT(numbersIn(oak["corners"][index]), isAbout(corners[index]));
    EXPECT_NEAR(frame["cameras"][1]["draws"][0]["zOrder"].toDouble(), 40. / 600, 1e-9);
}

TEST_F(Cli, InspectSpeaksEachEnginesConvention) {
    folder.write("a.standee", sceneFile({eye, R"({"id": 1, "type": "model", "asset": "box", "position": [0, 0, 2]})",
                                         R"({"id": 2, "type": "sprite", "position": [0, 0, 3], "onTop": true})"},
                                        R"("assets": [{"id": "box", "type": "model", "path": "builtin:box"}])"));
    const auto camera = [this](const QString& convention) {
        return json({"inspect", "a.standee", "--size", "200x100", "--convention", convention})["cameras"][0];
    };
    const QJsonValue gl = camera("gl"), xna = camera("xna"), d3d = camera("d3d");
    EXPECT_THAT(numbersIn(gl["projection"]), isAbout({0.5, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.2, -1, 0, 0, -2.2, 0}));
    EXPECT_THAT(numbersIn(xna["projection"]), isAbout({0.5, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.1, -1, 0, 0, -1.1, 0}));
    EXPECT_THAT(numbersIn(d3d["projection"]), isAbout({0.5, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1.1, 1, 0, 0, -1.1, 0}));
    EXPECT_THAT(numbersIn(xna["view"]), isAbout({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -10, 1}));
    EXPECT_THAT(numbersIn(d3d["view"]), isAbout({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 10, 1}));

    EXPECT_EQ(gl["draws"][0].toObject().keys(), (QStringList{"bounds", "id", "pass"}));
    EXPECT_EQ(gl["draws"][0]["pass"], "solid");
    EXPECT_THAT(numbersIn(gl["draws"][0]["bounds"][0]), ElementsAre(-0.5, 0, 1.5));
    EXPECT_THAT(numbersIn(d3d["draws"][0]["bounds"][0]), ElementsAre(-0.5, 0, -2.5));
    EXPECT_THAT(numbersIn(d3d["draws"][0]["bounds"][1]), ElementsAre(0.5, 1, -1.5));
    EXPECT_EQ(gl["draws"][1]["pass"], "top");
    EXPECT_THAT(numbersIn(d3d["draws"][1]["corners"][0]), ElementsAre(-0.5, 0, -3));
}

TEST_F(Cli, InspectListsWhatIsOutsideTheViewOnlyWithAll) {
    folder.write("a.standee", sceneFile({eye, R"({"id": 1, "type": "sprite", "position": [0, 10.01, 0]})",
                                         R"({"id": 9007199254740991, "type": "sprite"})",
                                         R"({"id": 3, "type": "sprite", "position": [0, 0, 20]})"}));
    const QJsonValue seen = json({"inspect", "a.standee"})["cameras"][0]["draws"];
    EXPECT_THAT(idsIn(seen), ElementsAre(9007199254740991));
    EXPECT_EQ(seen[0]["layerDepth"].toDouble(), 0.5);
    EXPECT_THAT(idsIn(json({"inspect", "a.standee", "--all"})["cameras"][0]["draws"]),
                ElementsAre(1, 9007199254740991, 3));
}

TEST_F(Cli, InspectStaysJsonWhenNumbersOverflow) {
    std::vector<std::string> nodes{eye, R"({"id": 1, "type": "group"})"};
    for (int id = 2; id < 30; ++id)
        nodes.push_back(R"({"type": "sprite", "scale": [1e15, 1, 1], "id": )" + std::to_string(id) + R"(, "parent": )" +
                        std::to_string(id - 1) + "}");
    folder.write("a.standee", sceneFile(nodes));
    EXPECT_EQ(idsIn(json({"inspect", "a.standee", "--all"})["cameras"][0]["draws"]).size(), 28U);
    EXPECT_EQ(run({"render", "a.standee", "-o", "a.png", "--size", "8x8"}), silence);
}

TEST_F(Cli, TimeAndOrbitChooseTheFrameOfAClip) {
    folder.write("a.tga", tgaFile(imageOf({{red, green, blue}})));
    folder.write("a.standee", sceneFile({eye, R"({"id": 1, "type": "sprite", "asset": "a", "clip": "walk",
                                                  "size": [9, 9], "facing": "screen"})"},
                                        R"("assets": [{"id": "a", "type": "image", "path": "a.tga", "frames": [
            {"name": "front 0", "rect": [0, 0, 1, 1]}, {"name": "front 1", "rect": [1, 0, 1, 1]},
            {"name": "back", "rect": [2, 0, 1, 1]}],
            "clips": [{"name": "walk", "directions": [["front 0", "front 1"], ["back"]]}]}])"));
    const auto frame = [this](const QStringList& options) {
        return json(QStringList{"inspect", "a.standee"} + options)["cameras"][0]["draws"][0]["frame"].toString();
    };
    EXPECT_EQ(frame({}), "front 0");
    EXPECT_EQ(frame({"--time", "0.15"}), "front 1");
    EXPECT_EQ(frame({"--orbit", "180"}), "back");
    ASSERT_EQ(run({"render", "a.standee", "-o", "a.png", "--size", "20x20", "--time", "0.15"}), silence);
    EXPECT_EQ(picture("a.png").at(10, 5), green);
}

TEST_F(Cli, OrbitTurnsTheCameraAboutTheGivenPoint) {
    folder.write("a.standee", sceneFile({eye}));
    // From [0, 0, 10] about z = 4, a quarter turn reaches [6, 0, 4] and looks along -X.
    EXPECT_THAT(numbersIn(json({"inspect", "a.standee", "--orbit", "90", "--around", "0,0,4"})["cameras"][0]["view"]),
                isAbout({0, 0, 1, 0, 0, 1, 0, 0, -1, 0, 0, 0, 4, 0, -6, 1}));
}

} // namespace
} // namespace standee::test
