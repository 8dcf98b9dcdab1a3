#pragma once

#include "app/tests/cli/Cli.h"

namespace standee::test {

/// Writes Tiled maps of 6 × 5 cells, and reads the scenes that `new --from` makes of them.
class TiledMaps : public Cli {
protected:
    /// Ids 1 to 16 fill a cell, 17 to 28 do so with holes, 29 to 32 are oversized, and 33 and 36 are loose images.
    static constexpr std::string_view tilesets = R"(
<tileset firstgid="1" name="plain" tilewidth="8" tileheight="8"><image source="plain.png"/></tileset>
<tileset firstgid="17" name="holes" tilewidth="8" tileheight="8" margin="2" spacing="1"><image source="holes.png" trans="ff00ff"/></tileset>
<tileset firstgid="29" name="large" tilewidth="16" tileheight="20" objectalignment="top"><tileoffset x="-3" y="2"/><image source="large.png"/></tileset>
<tileset firstgid="33" name="loose"><tile id="0"><image source="tree.png"/></tile><tile id="3"><image source="plain.png"/></tile></tileset>
)";

    void SetUp() override {
        writeNoise("plain.png", {32, 32}, {});
        writeNoise("holes.png", {39, 30}, qRgb(255, 0, 255));
        writeNoise("large.png", {32, 40}, qRgba(0, 0, 0, 0));
        writeNoise("tree.png", {12, 18}, qRgba(0, 0, 0, 0));
    }

    void writeNoise(const std::string& name, QSize size, std::optional<QRgb> hole) {
        QImage image(size, QImage::Format_ARGB32);
        for (int y = 0; y < size.height(); ++y)
            for (int x = 0; x < size.width(); ++x)
                image.setPixel(x, y, hole && random() % 3 == 0 ? *hole : static_cast<QRgb>(random()) | 0xff000000);
        ASSERT_TRUE(image.save(pathOf(name)));
    }

    static std::string mapText(const std::string& layers, const std::string& attributes = {},
                               std::string_view sets = tilesets) {
        return R"(<map width="6" height="5" tilewidth="8" tileheight="8" )" +
               (attributes.empty() ? R"(orientation="orthogonal")" : attributes) + '>' + std::string(sets) + layers +
               "</map>";
    }

    /// The cells that `gids` leaves out are empty.
    static std::string tileLayer(std::vector<uint32_t> gids, const std::string& attributes = {}) {
        gids.resize(30);
        std::string csv;
        for (const uint32_t gid : gids)
            csv += (csv.empty() ? "" : ",") + std::to_string(gid);
        return R"(<layer width="6" height="5" )" + attributes + R"(><data encoding="csv">)" + csv + "</data></layer>";
    }

    /// Makes a.standee, which must be valid, and keeps what was printed in `messages`.
    Scene sceneOf(const std::string& map, const QStringList& options = {}) {
        std::filesystem::remove(folder.path() / "a.standee");
        const Outcome outcome = run(QStringList{"new", "a.standee", "--from", QString::fromStdString(map)} + options);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        messages = outcome.err;
        EXPECT_EQ(run({"validate", "a.standee"}).err, "");
        return parse(folder.read("a.standee"));
    }

    Scene sceneOfText(const std::string& text, const QStringList& options = {}) {
        folder.write("map.tmx", text);
        return sceneOf("map.tmx", options);
    }

    /// Throws when there is none, which fails the test.
    static const Node& nodeNamed(const Scene& scene, std::string_view name) {
        for (const Slot slot : scene.documentOrder())
            if (scene[slot].name() == name)
                return scene[slot];
        throw std::runtime_error("there is no node " + std::string(name));
    }

    std::mt19937 random{7};
    std::string messages;
};

} // namespace standee::test
