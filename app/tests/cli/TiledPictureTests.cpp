// Standee's picture of a map is compared with the one that Tiled's own renderer draws.

#include "app/tests/cli/TiledMaps.h"

#include <QStandardPaths>

#include <set>

namespace standee::test {
namespace {

class TiledPictures : public TiledMaps {
protected:
    void SetUp() override {
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
            GTEST_SKIP() << "Tiled is not installed";
        TiledMaps::SetUp();
    }

    void runTiled(const QString& program, const QStringList& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("XDG_CONFIG_HOME", pathOf("settings"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(pathOf(""));
        process.start(program, arguments);
        ASSERT_TRUE(process.waitForFinished(300'000));
        ASSERT_EQ(process.exitCode(), 0) << process.readAllStandardError().toStdString();
    }

    /// How many pixels differ by more than the rounding of a few blends.
    int pixelsUnlikeTiled(const std::string& text) {
        sceneOfText(text);
        runTiled("tmxrasterizer", {"--no-smoothing", "map.tmx", "tiled.png"});
        EXPECT_EQ(run({"render", "a.standee", "-o", "ours.png"}), silence);
        const Image ours = picture("ours.png"), theirs = premultiplied(picture("tiled.png"));
        int count = 0;
        for (int y = 0; y < ours.size.y; ++y)
            for (int x = 0; x < ours.size.x; ++x) {
                const Color one = ours.at(x, y), other = theirs.at(std::min(x, theirs.size.x - 1), y % theirs.size.y);
                count +=
                    std::max({std::abs(one.r - other.r), std::abs(one.g - other.g), std::abs(one.b - other.b)}) > 4;
            }
        return count;
    }

    /// From `first` to `last`, with any of the top `flags` bits set. About a third are empty.
    std::vector<uint32_t> anyTiles(uint32_t first, uint32_t last, size_t count = 30, int flags = 3) {
        std::vector<uint32_t> gids(count);
        for (uint32_t& gid : gids)
            if (random() % 3 != 0)
                gid = static_cast<uint32_t>((first + random() % (last - first + 1)) | random() >> (32 - flags)
                                                                                                      << (32 - flags));
        return gids;
    }

    std::string anyObjects(const std::string& attributes = {}) {
        std::string text = "<objectgroup " + attributes + '>';
        for (const uint32_t gid : anyTiles(27, 33, 9, 2))
            if (gid != 0)
                text += "<object gid=\"" + std::to_string(gid) + "\" x=\"" + std::to_string(random() % 48) + "\" y=\"" +
                        std::to_string(random() % 40) + "\" rotation=\"" + std::to_string(random() % 4 * 90) + "\"/>";
        return text + "</objectgroup>";
    }

    std::string everyKindOfLayer() {
        std::string layers =
            R"(<imagelayer offsetx="3" repeatx="1" repeaty="1"><image source="tree.png"/></imagelayer>)";
        layers += tileLayer(anyTiles(1, 16));
        layers += anyObjects();
        layers += R"(<group offsetx="2" offsety="5" opacity="0.8" tintcolor="#ffc080">)";
        layers += tileLayer(anyTiles(17, 28), R"(opacity="0.5")");
        layers += anyObjects(R"(draworder="index")");
        return layers + tileLayer(anyTiles(1, 16), R"(visible="0")") + "</group>";
    }
};

TEST_F(TiledPictures, LayersFlipsTintsAndObjectsAreDrawnAsInTiled) {
    EXPECT_EQ(pixelsUnlikeTiled(mapText(everyKindOfLayer())), 0);
}

TEST_F(TiledPictures, OversizedTilesOverlapInTheRenderOrder) {
    for (const std::string order : {"right-down", "left-up"})
        EXPECT_EQ(pixelsUnlikeTiled(
                      mapText(tileLayer(anyTiles(18, 33)), R"(orientation="orthogonal" renderorder=")" + order + '"')),
                  0)
            << order;
}

TEST_F(TiledPictures, OtherGridsHaveTheirTilesInPlaceAndInOrder) {
    for (const char* grid :
         {R"(orientation="isometric")", R"(orientation="staggered" staggeraxis="x" staggerindex="even")",
          R"(orientation="hexagonal" hexsidelength="4" staggeraxis="y" staggerindex="odd")"})
        EXPECT_EQ(pixelsUnlikeTiled(mapText(tileLayer(anyTiles(14, 33, 30, 2)), grid)), 0) << grid;
}

TEST_F(TiledPictures, AnInfiniteMapIsFramedByItsChunks) {
    std::string layer = R"(<layer width="6" height="5"><data>)";
    for (const char* place : {R"(x="0" y="-16")", R"(x="-16" y="0")"}) {
        layer += R"(<chunk width="16" height="16" )" + std::string(place) + '>';
        for (const uint32_t gid : anyTiles(1, 28, 256))
            layer += "<tile gid=\"" + std::to_string(gid) + "\"/>";
        layer += "</chunk>";
    }
    EXPECT_EQ(pixelsUnlikeTiled(mapText(layer + "</data></layer>", R"(orientation="orthogonal" infinite="1")")), 0);
    EXPECT_EQ(picture("ours.png").size, picture("tiled.png").size);
}

TEST_F(TiledPictures, WhatTiledSavesAgainAsXmlOrJsonGivesTheSameScene) {
    const std::string shapes =
        R"(<objectgroup name="Things"><object name="a" type="Door" x="1" y="2" width="8" height="4">
<ellipse/><properties><property name="n" type="int" value="3"/><property name="c" type="color" value="#80102030"/></properties>
</object><object x="3" y="4"><polygon points="0,0 4,1 2,5"/></object></objectgroup>)";
    const Scene first = sceneOfText(mapText(everyKindOfLayer() + shapes));
    const auto linesOf = [](const Scene& scene) {
        std::multiset<std::string> lines;
        for (const Slot slot : scene.documentOrder())
            lines.insert(nodeText(scene[slot]));
        for (const Shared<Asset>& asset : scene.header().assets)
            lines.insert(assetText(*asset));
        return lines;
    };
    runTiled("tiled", {"--export-map", "tmx", "map.tmx", "saved.tmx"});
    runTiled("tiled", {"--export-map", "json", "saved.tmx", "map.tmj"});
    const Scene xml = sceneOfText(folder.read("saved.tmx"));
    EXPECT_EQ(linesOf(sceneOf("map.tmj")), linesOf(xml));
    EXPECT_EQ(nodeNamed(xml, "a"), nodeNamed(first, "a"));
}

} // namespace
} // namespace standee::test
