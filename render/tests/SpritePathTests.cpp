#include "render/gl/ModelOrder.h"
#include "render/tests/Crowd.h"
#include "render/tests/Pixels.h"

namespace standee::test {
namespace {

constexpr glm::ivec2 smallFrame{320, 200};

/// Both paths in one context.
class SpritePaths : public testing::Test {
protected:
    void SetUp() override {
        auto context = HeadlessContext::create();
        ASSERT_TRUE(context) << context.error().str();
        m_context = std::move(*context);
        gpu = std::move(*Offscreen::create(SpritePath::Gpu));
        software = std::move(*Offscreen::create(SpritePath::Software));
    }
    void TearDown() override {
        gpu.reset();
        software.reset();
    }

    Image draw(Offscreen& target, Staged& staged, double time = 0) {
        stats = *target.draw(staged.stage, staged.frame({.size = smallFrame, .options = {.time = time}}));
        return target.read();
    }

    std::unique_ptr<Offscreen> gpu, software;
    RenderStats stats;

private:
    std::unique_ptr<HeadlessContext> m_context;
};

void lightUp(Staged& staged, const Vec3& centre) {
    Transaction transaction(staged.scene);
    transaction.updateHeader([](Header& header) {
        header.layers.back().lit = true;
        header.light.shadows = true;
        header.fog = Fog{.start = 10, .end = 50};
    });
    Node lamp = Node::named({}, Lamp{{255, 160, 40}, 1, 9});
    lamp.position = centre + Vec3(0, 2, 3);
    transaction.add(lamp);
    transaction.commit();
    staged.update();
}

TEST_F(SpritePaths, AgreeOnARandomCrowdAsItChanges) {
    for (const unsigned seed : {1U, 2U, 3U, 4U}) {
        const Vec3 centre(seed == 4 ? 3e8 : 0, 0, seed == 4 ? -7e6 : 0);
        Crowd crowd(seed, 300, centre);
        if (seed >= 3)
            lightUp(crowd.staged, centre);
        if (seed == 2)
            crowd.staged.edit(Crowd::cameraId, [](Node& node) {
                node.edit<Camera>() = {.projection = Projection::Orthographic, .height = 19, .snap = true};
            });
        for (int frame = 0; frame < 4; ++frame) {
            const Image expected = draw(*software, crowd.staged, frame * 0.1);
            EXPECT_LT(shareDiffering(draw(*gpu, crowd.staged, frame * 0.1), expected, 6), 0.002)
                << seed << ", " << frame;
            EXPECT_GT(shareDiffering(Image(smallFrame, {0, 0, 0}), expected, 6), 0.1);
            for (int count = 0; count < 25; ++count)
                crowd.change();
            crowd.slideCamera();
        }
    }
}

TEST_F(SpritePaths, AgreeOnThousandsOfAFewKindsWithSomeThatHaveDirections) {
    Crowd crowd(8, 12);
    Transaction transaction(crowd.staged.scene);
    for (int index = 0; index < 3000; ++index) {
        const bool walks = index % 300 == 0;
        Node tree = Node::named({}, Sprite{.asset = walks            ? "a"
                                                    : index % 2 == 0 ? "b"
                                                                     : "c",
                                           .clip = walks ? "walk" : "",
                                           .repeat = {index % 3 == 0 ? 2 : 1, 1},
                                           .facing = Facing::Upright});
        tree.position = {crowd.within(walks ? 4 : 20), walks ? 3 : 0, crowd.within(walks ? 4 : 20)};
        tree.rotation.y = index;
        transaction.add(tree);
    }
    transaction.commit();
    crowd.staged.update();
    for (const double time : {0., 0.15}) {
        const Image expected = draw(*software, crowd.staged, time);
        EXPECT_LT(shareDiffering(draw(*gpu, crowd.staged, time), expected, 6), 0.002) << time;
    }
}

TEST_F(SpritePaths, WhatIsKeptOnTheGpuGivesThePictureOfAFreshStart) {
    Crowd crowd(5, 200);
    lightUp(crowd.staged, Vec3(0));
    for (int frame = 0; frame < 12; ++frame) {
        crowd.change();
        crowd.slideCamera();
        const Image kept = draw(*gpu, crowd.staged, frame * 0.06);
        if (frame % 4 == 3) {
            EXPECT_TRUE(kept == draw(**Offscreen::create(SpritePath::Gpu), crowd.staged, frame * 0.06)) << frame;
        }
    }
}

TEST_F(SpritePaths, AGraphicsCardIsSentOnlyTheSpritesThatChanged) {
    Crowd crowd(6, 2000);
    draw(*gpu, crowd.staged);
    EXPECT_GT(stats.spritesSent, 1500U);
    crowd.staged.edit(Crowd::cameraId, [](Node& node) { node.rotation.y = 40; });
    draw(*gpu, crowd.staged, 0.3);
    EXPECT_EQ(stats.spritesSent, 0U);
    const auto lone = std::ranges::find_if(crowd.staged.scene.documentOrder(), [&](Slot slot) {
        return crowd.staged.scene[slot].as<Sprite>() && crowd.staged.scene.firstChild(slot) == noSlot;
    });
    crowd.staged.edit(crowd.staged.scene[*lone].id, [](Node& node) { node.position.x += 1; });
    draw(*gpu, crowd.staged);
    EXPECT_EQ(stats.spritesSent, 1U);
}

TEST_F(SpritePaths, OverlappingMipmappedImagesOfManySizesShareADrawCall) {
    Header header;
    Staged::Images images;
    std::vector nodes{Node::named({}, Camera{})};
    nodes.front().position.z = 12;
    for (int index = 0; index < 300; ++index) {
        const std::string name = std::to_string(index % 30);
        if (index < 30) {
            header.assets.emplace_back(Asset{.id = name, .path = name + ".tga", .mipmaps = true});
            images.emplace(name + ".tga", Image({20 + index, 9 + 2 * index}, {static_cast<uint8_t>(index * 8), 0, 0}));
        }
        nodes.push_back(Node::named({}, Sprite{.asset = name, .size = Vec2(1), .pivot = Vec2(0.5)}));
        nodes.back().edit<Sprite>().tint.a = index == 299 ? 255 : 100;
        nodes.back().position.x = (299 - index) * 0.01;
    }
    for (NodeId id = 1; Node & each : nodes)
        each.id = id++;
    Staged staged(Scene(header, nodes), images);
    for (Offscreen* target : {gpu.get(), software.get()}) {
        EXPECT_THAT(draw(*target, staged).at(160, 100), isAbout(Color{29 * 8, 0, 0}));
        EXPECT_EQ(stats.drawCalls, 1U);
    }
}

/// Flat squares of four kinds, all in the ground's plane, so that where two overlap only their order tells them apart.
Scene scatteredModels(unsigned seed, int count, double side) {
    Header header;
    for (int kind = 0; kind < 4; ++kind) {
        Mesh mesh{.vertices = {{{0, 0, 0}}, {{1, 0, 0}}, {{1, 0, 1}}, {{0, 0, 1}}}, .indices = {0, 1, 2, 0, 2, 3}};
        header.assets.emplace_back(Asset{.id = std::to_string(kind),
                                         .type = AssetType::Model,
                                         .bakedGeometry = std::make_shared<const Geometry>(std::vector{mesh})});
    }
    std::vector nodes{Node::named({}, Camera{.projection = Projection::Orthographic, .height = side})};
    nodes.front().position = {side / 2, 5, side / 2};
    nodes.front().rotation.x = -90;
    std::mt19937 random(seed);
    const auto somewhere = [&] { return static_cast<double>(random() % 1000) / 1000 * side; };
    for (int index = 0; index < count; ++index) {
        const Color tint{static_cast<uint8_t>(random()), static_cast<uint8_t>(random()), 255};
        nodes.push_back(Node::named({}, Model{std::to_string(random() % 4), tint, true}));
        nodes.back().position = {somewhere(), 0, somewhere()};
    }
    for (NodeId id = 1; Node & each : nodes)
        each.id = id++;
    return {header, nodes};
}

TEST_F(SpritePaths, SolidModelsGoByKindAndThoseThatOverlapKeepTheirOrder) {
    Staged sparse(scatteredModels(1, 1000, 140));
    draw(*gpu, sparse);
    EXPECT_LE(stats.drawCalls, 24U);

    Staged dense(scatteredModels(2, 300, 16));
    const Image grouped = draw(*gpu, dense);
    EXPECT_LT(stats.drawCalls, 100U);
    const Plan whole = dense.frame({.size = smallFrame}).cameras.at(0);
    FramePlan oneAtATime{smallFrame};
    for (const Draw each : whole.draws) {
        oneAtATime.cameras.push_back({whole.camera, whole.view, 0, {each}});
        oneAtATime.cameras.back().view.camera.clear = oneAtATime.cameras.size() == 1 ? Clear::Color : Clear::None;
    }
    ASSERT_TRUE(gpu->draw(dense.stage, oneAtATime));
    EXPECT_TRUE(grouped == gpu->read());
}

TEST_F(SpritePaths, OfManyCutoutsInOnePlaneTheLastStillWins) {
    std::vector nodes{flatCamera};
    for (NodeId id = 101; id <= 200; ++id)
        nodes.push_back(sprite(id, R"("blend": "cutout", "pivot": [0.5, 0.5], "tint": ")" +
                                       Color{static_cast<uint8_t>(id), 0, 0}.hex() + '"'));
    Staged staged(nodes);
    for (Offscreen* target : {gpu.get(), software.get()})
        EXPECT_EQ(draw(*target, staged).at(160, 100), (Color{200, 0, 0}));
}

} // namespace
} // namespace standee::test
