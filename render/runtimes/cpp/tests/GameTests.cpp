#include "render/runtimes/cpp/tests/Canvas.h"

#include <gmock/gmock.h>

#include <clocale>
#include <cmath>
#include <filesystem>
#include <fstream>

namespace standee::runtime {
namespace {

using namespace testing;

class RuntimeGame : public WithContext {
protected:
    std::vector<Draw> draws(const Frame& frame = {}) const { return scene.plan(frame).cameras.at(0).draws; }
    Quad firstQuad(const Frame& frame = {}) const { return std::get<Quad>(draws(frame).at(0).shape); }

    std::vector<Node> picked(double x, double y) const {
        std::vector<Node> nodes;
        for (const Hit& hit : scene.pick(x, y))
            nodes.push_back(hit.node);
        return nodes;
    }

    Scene scene{STANDEE_SOURCE_DIR "/render/runtimes/cpp/tests/village.standee"};
    Node camera = scene.find("Main"), hero = scene.find("Hero"), bar = scene.find(3);
};

TEST(RuntimeLocale, S31_AGameThatSetsAGermanLocaleReadsTheSameNumbers) {
    std::string folder = TempDir() + "standee-XXXXXX";
    ASSERT_TRUE(mkdtemp(folder.data()));
    setenv("LOCPATH", folder.c_str(), 1);
    ASSERT_EQ(std::system(R"(localedef -i de_DE -f UTF-8 "$LOCPATH/de_DE.UTF-8")"), 0);
    ASSERT_TRUE(std::setlocale(LC_ALL, "de_DE.UTF-8"));
    std::ofstream(folder + "/a.standee")
        << R"({"format": "standee", "version": 1, "nodes": [{"id": 1, "type": "sprite", "position": [1.5, 1.5, 0]}]})";
    EXPECT_EQ(Scene(folder + "/a.standee").find(1).get<Vec3>("position"), (Vec3{1.5, 1.5, 0}));
    std::setlocale(LC_ALL, "C");
    std::filesystem::remove_all(folder);
}

TEST_F(RuntimeGame, FindsNodesAndReadsThem) {
    EXPECT_EQ(scene.find(2), hero);
    EXPECT_FALSE(scene.find("Nobody") || scene.find(9) || scene.find(0) || hero.parent());
    EXPECT_EQ(hero.children().at(0).parent(), hero);
    EXPECT_EQ(std::get<double>(hero.properties().at("speed")), 3);
    EXPECT_EQ(std::get<std::string>(hero.properties().at("says")), "猫");
    for (const auto& [key, words] : {std::pair("type", "sprite"), {"facing", "fixed"}, {"tint", "#ffffff"}})
        EXPECT_EQ(hero.get<std::string>(key), words);
    EXPECT_EQ(hero.get<Vec2>("size"), (Vec2{2, 2}));
    EXPECT_THROW(bar.get<Vec2>("size"), Error);
}

TEST_F(RuntimeGame, MovesFillsAndHidesNodesAndTurnsLayersOff) {
    hero.set("position", Vec3{3, 0, 0}).set("fill", 0.25);
    EXPECT_EQ(bar.worldPosition(), (Vec3{3, 2, 1}));
    EXPECT_EQ(firstQuad().corners[2], (Vec3{2.5, 2, 0}));
    EXPECT_THAT(picked(72, 40), ElementsAre(hero));
    EXPECT_THAT(picked(78, 40), IsEmpty());
    camera.showLayer("Roofs", false);
    EXPECT_EQ(scene.plan().cameras[0].culledLayers, 1U << 31);
    EXPECT_THAT(draws(), SizeIs(1));
    camera.showLayer("Roofs", true);
    hero.set("order", 1).set("fill", {});
    EXPECT_EQ(draws().at(0).id, 2);
    EXPECT_EQ(firstQuad().corners[2], (Vec3{4, 2, 0}));
    hero.set("visible", false);
    EXPECT_THAT(draws(), IsEmpty());
}

TEST_F(RuntimeGame, PlaysAClipFromItsFirstStep) {
    hero.set("asset", "strip").play("hit", 50).clone();
    hero.remove();
    for (const auto& [time, frame] : {std::pair(50.05, "a"), {50.15, "b"}, {60, "b"}})
        EXPECT_EQ(firstQuad({.time = time}).frame, frame);
}

TEST_F(RuntimeGame, SpawnsCopiesAndRemovesNodes) {
    const Node twin = hero.clone().set("position", Vec3{0, 0, 2});
    const Node crate = scene.spawn("model", twin).set("asset", "box").set("position", Vec3{0, 0, -1.5});
    EXPECT_THAT(twin.children(), SizeIs(2));
    EXPECT_THAT(picked(50, 45), ElementsAre(twin, crate, hero));
    EXPECT_THAT(scene.pick(50, 45).at(1).point, Pointwise(DoubleNear(1e-9), Vec3{0, 0.5, 1}));
    twin.remove();
    EXPECT_THAT(scene.nodes(), ElementsAre(camera, hero, bar));
    EXPECT_THAT(picked(50, 45), ElementsAre(hero));
    EXPECT_THROW(crate.set("visible", false), Error);
    EXPECT_THROW(scene.spawn("sprite", crate), Error);
}

TEST_F(RuntimeGame, RefusesWhatTheFileCouldNotHoldAndChangesNothing) {
    const std::vector<std::pair<const char*, Value>> changes{{"fill", 2},          {"position", Vec3{NAN, 0, 0}},
                                                             {"position", Vec2{}}, {"facing", "spiral"},
                                                             {"facing", 1},        {"tint", "gold"},
                                                             {"visible", "no"},    {"layer", 5},
                                                             {"asset", "box"},     {"clip", "dance"},
                                                             {"frame", "c"},       {"parent", 3},
                                                             {"type", "model"}};
    for (const auto& change : changes) {
        const Value before = hero.get(change.first);
        EXPECT_THAT([&] { hero.set(change.first, change.second); }, ThrowsMessage<Error>(HasSubstr("Hero")))
            << change.first;
        EXPECT_TRUE(hero.get(change.first) == before) << change.first;
    }
    EXPECT_THROW(hero.set("fov", 30), Error);
    EXPECT_THROW(camera.set("far", 0), Error);
    EXPECT_THROW(camera.showLayer("Sky", true), Error);
    EXPECT_THROW(scene.plan({.camera = hero}), Error);
    EXPECT_THROW(scene.plan({.camera = scene.find("Nobody")}), Error);
    EXPECT_THROW(scene.spawn("terrain"), Error);
}

TEST_F(RuntimeGame, HandsAnotherRendererAllThatItNeeds) {
    hero.set("asset", "strip").set("frame", "b").set("repeat", Vec2{4, 3}).set("fill", 0.5).set("tint", "#ff000033");
    bar.set("position", Vec3{50, 0, 1});
    ASSERT_THAT(draws(), SizeIs(1));
    EXPECT_EQ(draws()[0].layerDepth, 1. / 3);
    EXPECT_EQ(draws()[0].tint, (Vec4{1, 0, 0, 0.2}));
    EXPECT_THAT(firstQuad().uvs, ElementsAre(Vec2{0, 1}, Vec2{2, 1}, Vec2{2, -2}, Vec2{0, -2}));
    EXPECT_THAT(firstQuad().depths, Each(10));
    EXPECT_THAT(scene.texture("strip", "b"), FieldsAre(2, 1, SizeIs(8), true, false, false));
    EXPECT_THAT(scene.meshes("box").at(0).indices, SizeIs(36));

    scene.spawn("model").set("asset", "box").set("position", Vec3{1, 2, 3});
    const CameraPlan plan = scene.plan({}, Convention::D3d).cameras.at(0);
    EXPECT_EQ(std::get<PlacedModel>(plan.draws.at(0).shape).world,
              (Matrix{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 1, 2, -3, 1}));
    // An eighth of a pixel, which is 0.1 units, in a depth range of 999.9 units.
    EXPECT_THAT(plan.depthBias, Pointwise(DoubleNear(1e-12), Vec2{0.1 / 8 / 999.9, 0x1p-21}));
}

TEST_F(RuntimeGame, DrawsOneCameraOverWhatIsThere) {
    glClearColor(0, 0, 1, 1);
    const Canvas canvas(100, 100);
    Renderer(scene).draw({.camera = camera.set("clear", "depth")});
    EXPECT_EQ(canvas.colorAt(50, 40), (Vec3{255, 255, 255}));
    EXPECT_EQ(canvas.colorAt(5, 5), (Vec3{0, 0, 255}));
}

/// Every value that the context gives for any name in the ranges of OpenGL's enums, so that no list can miss one.
std::map<GLenum, std::vector<double>> wholeState() {
    std::map<GLenum, std::vector<double>> state;
    for (GLenum name = 0; name < 0x9400; name = name == 0x1000 ? 0x2a00 : name == 0x3100 ? 0x8000 : name + 1) {
        std::vector<double> values(256);
        glGetDoublev(name, values.data());
        if (glGetError() == GL_NO_ERROR && name != GL_TIMESTAMP && (name < 0x9047 || name > 0x904b) &&
            (name < 0x87fb || name > 0x87fd))
            state[name] = {values.begin(), values.begin() + 4};
    }
    return state;
}

void setStrangeState() {
    for (const GLenum feature :
         {GL_CULL_FACE, GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_RASTERIZER_DISCARD, GL_COLOR_LOGIC_OP, GL_DEPTH_CLAMP})
        glEnable(feature);
    std::array<GLuint, 4> names{};
    glGenBuffers(1, &names[0]);
    glBindBuffer(GL_ARRAY_BUFFER, names[0]);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, names[0]);
    glGenVertexArrays(1, &names[1]);
    glBindVertexArray(names[1]);
    glGenTextures(1, &names[2]);
    glBindTexture(GL_TEXTURE_2D_ARRAY, names[2]);
    glGenSamplers(1, &names[3]);
    glBindSampler(0, names[3]);
    for (const GLenum name : {GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_IMAGES, GL_UNPACK_SKIP_ROWS})
        glPixelStorei(name, 8);
    glLogicOp(GL_XOR);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glViewport(1, 2, 3, 4);
    glScissor(5, 6, 7, 8);
    glColorMask(GL_TRUE, GL_FALSE, GL_TRUE, GL_FALSE);
    glClearColor(0.1F, 0.2F, 0.3F, 0.4F);
    glClearDepth(0);
    glDepthFunc(GL_GREATER);
    glDepthRange(0.75, 0.25);
    glBlendEquationSeparate(GL_MIN, GL_MAX);
    glBlendFuncSeparate(GL_DST_COLOR, GL_SRC_COLOR, GL_DST_ALPHA, GL_SRC_ALPHA);
}

TEST_F(RuntimeGame, NeitherChangesTheContextsStateNorDependsOnIt) {
    const Scene crowd(conformanceFolder / "crowd.standee");
    const Canvas plain(200, 150);
    Renderer(crowd).draw({200, 150});
    const std::vector<uint32_t> expected = plain.pixels();

    const Canvas canvas(200, 150);
    setStrangeState();
    const auto before = wholeState();
    glActiveTexture(GL_TEXTURE3);
    Renderer renderer(crowd);
    renderer.draw({200, 150});
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
    EXPECT_EQ(wholeState().at(GL_ACTIVE_TEXTURE).front(), GL_TEXTURE3);
    glActiveTexture(GL_TEXTURE0);
    EXPECT_GT(before.size(), 200);
    for (const auto& [name, values] : wholeState())
        EXPECT_EQ(values, before.at(name)) << "0x" << std::hex << name;
    EXPECT_TRUE(canvas.pixels() == expected);
}

} // namespace
} // namespace standee::runtime
