#include "app/tests/cli/Cli.h"

#include <glm/geometric.hpp>

namespace standee::test {
namespace {

class Samples : public Cli {
protected:
    void SetUp() override {
        std::filesystem::copy(STANDEE_SOURCE_DIR "/resources/samples", folder.path(),
                              std::filesystem::copy_options::recursive);
    }

    /// What one camera draws, by the names of the file's own nodes.
    std::map<std::string, QJsonValue> drawn(const std::string& file, int camera, const QStringList& options = {}) {
        const Scene scene = parse(folder.read(file));
        std::map<std::string, QJsonValue> draws;
        const QJsonValue frame = json(QStringList{"inspect", pathOf(file)} + options);
        for (const QJsonValue draw : frame["cameras"][camera]["draws"].toArray())
            if (draw["source"].isUndefined())
                draws.emplace(scene.node(draw["id"].toInteger()).name(), draw);
        return draws;
    }
};

Vec3 cornerOf(const QJsonValue& draw, int index) {
    const std::vector<double> numbers = numbersIn(draw["corners"][index]);
    return {numbers.at(0), numbers.at(1), numbers.at(2)};
}

TEST_F(Samples, AreValidAndAsStandeeWritesThem) {
    for (const std::string name : {"harbour.standee", "harbour-inn.standee", "village.standee", "billboards.standee",
                                   "world-and-hud.standee", "top-down-rpg.standee"}) {
        const std::string text = folder.read(name);
        EXPECT_EQ(run({"validate", pathOf(name)}), silence);
        EXPECT_EQ(run({"format", pathOf(name)}), silence);
        EXPECT_TRUE(folder.read(name) == text) << name;
        EXPECT_EQ(run({"render", pathOf(name), "-o", "a.png", "--size", "160x120"}), silence);
    }
}

TEST_F(Samples, OnlyTheFixedPandaTurnsEdgeOn) {
    const auto ahead = drawn("billboards.standee", 0), aside = drawn("billboards.standee", 0, {"--orbit", "90"});
    EXPECT_THAT(cornerOf(ahead.at("Camera"), 0), isNear({-25, -25, 0}));
    EXPECT_THAT(cornerOf(ahead.at("Camera"), 2), isNear({25, 25, 0}));
    // From +X, a quad is as wide as it is long in z.
    const auto width = [&aside](const char* name) {
        return (cornerOf(aside.at(name), 0) - cornerOf(aside.at(name), 1)).z;
    };
    EXPECT_EQ(width("Fixed"), 0);
    for (const char* name : {"Screen", "Camera", "Upright", "Upright to camera"})
        EXPECT_NEAR(width(name), 50, 1e-6) << name;
}

TEST_F(Samples, TheMonsterKeepsItsBarsAndTheHudItsHeartsAtEveryAngle) {
    for (const char* angle : {"0", "100", "225"}) {
        const auto world = drawn("world-and-hud.standee", 0, {"--orbit", angle});
        const auto hud = drawn("world-and-hud.standee", 1, {"--orbit", angle});
        EXPECT_FALSE(world.contains("Heart 1"));
        EXPECT_TRUE(hud.contains("Heart 1"));
        EXPECT_FALSE(hud.contains("Grass"));
        for (const char* bar : {"Health", "Mana"}) {
            EXPECT_GT(cornerOf(world.at(bar), 0).y, cornerOf(world.at("Monster"), 2).y);
            EXPECT_GT(world.at(bar)["layerDepth"].toDouble(), world.at("Bar frame")["layerDepth"].toDouble());
        }
    }
}

TEST_F(Samples, TheMapSortsByHeelWhereverItsCameraScrolls) {
    const std::string text = folder.read("top-down-rpg.standee");
    for (const char* position : {"[0, 0, 10]", "[-8, 3, 10]", "[14, 1, 10]"}) {
        folder.write("scrolled.standee", replaced(text, "[0, 0, 10]", position));
        const auto all = drawn("scrolled.standee", 0, {"--all"});
        const auto depth = [&all](const char* name) { return all.at(name)["layerDepth"].toDouble(); };
        EXPECT_LT(depth("Maple 1"), depth("Hero"));
        EXPECT_LT(depth("Hero"), depth("Oak 1"));
        EXPECT_LT(drawn("scrolled.standee", 0).size(), all.size()) << "the map is wider than the screen";
    }
}

} // namespace
} // namespace standee::test
