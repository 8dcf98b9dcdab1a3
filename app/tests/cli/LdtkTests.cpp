#include "app/tests/cli/LdtkProject.h"
#include "core/classes/FieldValues.h"

#include <QPainter>

namespace standee::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Ldtk : public Cli {
protected:
    void SetUp() override { folder.write("tiles.tga", ldtk::tilesImage()); }

    Outcome convert(const std::string& project, const QStringList& options = {}, const QString& target = "a.standee") {
        std::filesystem::remove(folder.path() / "a.standee");
        folder.write("world.ldtk", project);
        return run(QStringList{"new", target, "--from", "world.ldtk"} + options);
    }
    Image drawn(const QString& scene = "a.standee") const {
        EXPECT_EQ(run({"render", scene, "-o", "a.png"}), silence);
        return picture("a.png");
    }
    Image drawnLayers(const std::string& layers, const std::string& signMode = "Stretch") {
        EXPECT_EQ(convert(ldtk::project(ldtk::level("Yard", layers), signMode)), silence);
        return drawn();
    }
    Scene sceneIn(const std::string& file) const {
        const LoadedScene loaded = readSceneFile(folder.path() / file);
        return checked(loaded.scene);
    }
    static Node nodeNamed(const Scene& scene, const std::string& name) {
        for (const Slot slot : scene.documentOrder())
            if (scene[slot].name() == name)
                return scene[slot];
        throw std::runtime_error("no node is named " + name);
    }
    static std::string door(const std::string& iid, const std::string& target, const std::string& fields = {}) {
        return R"({"defUid": 20, "iid": ")" + iid +
               R"(", "px": [8, 16], "__pivot": [0.5, 1], "width": 8, "height": 16, "fieldInstances": [)" +
               R"({"__identifier": "to", "__type": "EntityRef", "__value": {"entityIid": ")" + target + "\"}}" +
               fields + "]}";
    }
    static std::string twoLevels() {
        return ldtk::project(
            ldtk::level("Yard", ldtk::entityLayer(door("out", "in"))) + ",\n" +
            ldtk::level("Mill", ldtk::entityLayer(door("in", "out")) + ',' + ldtk::tileLayer(ldtk::tile(0, 0, 0))));
    }
};

TEST_F(Ldtk, TilesStackFlipAndLieOffTheGrid) {
    using ldtk::tile;
    const Image image =
        drawnLayers(ldtk::tileLayer(tile(0, 0, 0) + ',' + tile(0, 0, 1, R"(, "f": 1)") + ',' +
                                        tile(11, 5, 1, R"(, "f": 2)") + ',' + tile(23, 0, 0, R"(, "a": 0.5)"),
                                    R"(, "__pxTotalOffsetX": 1)"));
    ASSERT_EQ(image.size, glm::ivec2(32, 16));
    EXPECT_EQ(image.at(0, 0), ldtk::background);
    EXPECT_EQ(image.at(1, 0), green);
    EXPECT_EQ(image.at(8, 0), blue);
    EXPECT_EQ(image.at(1, 7), red);
    EXPECT_EQ(image.at(12, 12), blue);
    EXPECT_EQ(image.at(12, 8), ldtk::background);
    EXPECT_NEAR(image.at(24, 0).r, (255 + 0x20) / 2., 1.5);
}

TEST_F(Ldtk, IntGridValuesAreShapesAndTheFirstLayerIsOnTop) {
    const Image image = drawnLayers(ldtk::tileLayer(ldtk::tile(0, 0, 1)) + ',' +
                                    ldtk::layer("Kinds", "IntGrid", 12, R"("intGridCsv": [2, 2, 0, 0, 0, 0, 0, 1])"));
    EXPECT_EQ(image.at(1, 1), green);
    EXPECT_EQ(image.at(1, 7), ldtk::yellow);
    EXPECT_EQ(image.at(31, 15), blue);
    const Scene scene = sceneIn("a.standee");
    std::map<std::string, std::tuple<ShapeRole, double, double>> shapes;
    for (const Slot slot : scene.documentOrder())
        if (const auto* shape = scene[slot].as<CollisionShape>())
            shapes[scene[slot].name()] = {shape->role, shape->size.x,
                                          std::get<double>(propertyValue(scene[slot], "value"))};
    EXPECT_THAT(shapes, ElementsAre(testing::Pair("wall", std::tuple(ShapeRole::Solid, 2, 2)),
                                    testing::Pair("water", std::tuple(ShapeRole::Trigger, 1, 1))));
}

TEST_F(Ldtk, AnEntitysPictureFollowsItsRenderMode) {
    // The box covers 8 to 24 and 0 to 8.
    const std::string sign =
        ldtk::entityLayer(R"({"defUid": 21, "px": [24, 8], "__pivot": [1, 1], "width": 16, "height": 8,
        "__tile": {"tilesetUid": 1, "x": 8, "y": 0, "w": 8, "h": 8}})");
    const auto topRow = [&](const std::string& mode) {
        const Image image = drawnLayers(sign, mode);
        std::string row;
        for (int x = 8; x < 24; ++x)
            row += image.at(x, 0) == blue ? 'b' : image.at(x, 0) == green ? 'g' : '.';
        return row;
    };
    EXPECT_EQ(topRow("Stretch"), "bbgggggggggggggg");
    EXPECT_EQ(topRow("FitInside"), "........bggggggg");
    EXPECT_EQ(topRow("Cover"), "................");
    EXPECT_EQ(topRow("Repeat"), "bgggggggbggggggg");
    EXPECT_EQ(topRow("NineSlice"), "bggggggggggggggg");
}

TEST_F(Ldtk, EntitiesHaveClassesWithTheirFields) {
    const std::string fields = R"(, {"__identifier": "key", "__type": "LocalEnum.Key", "__value": "Blue"},
        {"__identifier": "hits", "__type": "Array<Int>", "__value": [3, 4]},
        {"__identifier": "post", "__type": "Point", "__value": {"cx": 3, "cy": 0}})";
    ASSERT_EQ(convert(ldtk::project(ldtk::level("Yard", ldtk::entityLayer(door("self", "self", fields))))), silence);
    EXPECT_EQ(run({"validate", "a.standee"}), silence);
    const Scene scene = sceneIn("a.standee");
    const Node node = nodeNamed(scene, "Door");
    const ClassDefinition& definition = *scene.header().classNamed(node.details->className);
    EXPECT_EQ(definition.color, (Color{0xff, 0x88, 0}));
    EXPECT_THAT(definition.field("key")->choices, ElementsAre("Red", "Blue"));
    EXPECT_EQ(definition.field("key")->defaultValue, Value(std::string("Red")));
    EXPECT_TRUE(definition.field("to")->required);
    EXPECT_EQ(definition.field("hits")->max, 9);
    EXPECT_EQ(propertyValue(node, "to"), Value(NodeReference{node.id}));
    EXPECT_EQ(propertyValue(node, "key"), Value(std::string("Blue")));
    EXPECT_EQ(propertyValue(node, "hits"), Value(ValueList{{3., 4.}}));
    EXPECT_THAT(scene.node(std::get<NodeReference>(propertyValue(node, "post")).node).position, isNear({3.5, -0.5, 0}));
}

TEST_F(Ldtk, AProjectHasEveryLevelAndTheReferencesBetweenThem) {
    ASSERT_EQ(convert(twoLevels(), {}, "game/a.standee-project"), silence);
    EXPECT_THAT(filesIn("game"), ElementsAre("Mill.standee", "Yard.standee", "a.standee-project"));
    EXPECT_EQ(run({"validate", "game/a.standee-project"}), silence);
    EXPECT_EQ(propertyValue(nodeNamed(sceneIn("game/Yard.standee"), "Door"), "to"),
              Value(NodeReference{nodeNamed(sceneIn("game/Mill.standee"), "Door").id, "Mill"}));
    EXPECT_THAT(folder.read("game/Mill.standee"), testing::Not(HasSubstr("tiles.tga")));
    EXPECT_EQ(drawn("game/Mill.standee").at(0, 0), red);

    EXPECT_THAT(convert(twoLevels(), {}, "game/b.standee-project"), endsWith(1, "Yard.standee already exists"));
    EXPECT_THAT(filesIn("game"), testing::SizeIs(3));
}

TEST_F(Ldtk, OneLevelListsWhatItCannotKeepAndIsValid) {
    const Outcome outcome =
        convert(replaced(twoLevels(), R"("parallaxFactorX": 0)", R"("parallaxFactorX": 0.5)"), {"--level", "Mill"});
    EXPECT_THAT(outcome, endsWith(0, "not kept: the parallax of the layer \"Paint\""));
    EXPECT_THAT(outcome.err, HasSubstr("the field \"to\" of \"Door\""));
    EXPECT_EQ(run({"validate", "a.standee"}), silence);
    EXPECT_EQ(drawn().at(0, 0), red);
    EXPECT_THAT(convert(twoLevels(), {"--level", "Moon"}), endsWith(1, "no level \"Moon\"; the levels are Yard, Mill"));
}

TEST_F(Ldtk, LevelsMayBeInWorldsAndInFilesOfTheirOwn) {
    folder.write("world/Yard.ldtkl", "\xef\xbb\xbf" + ldtk::level("Yard", ldtk::tileLayer(ldtk::tile(0, 0, 0))));
    const std::string worlds =
        R"("worlds": [{"identifier": "Up", "levels": [)" + ldtk::level("../Yard", "") + ',' + ldtk::level("yard", "") +
        R"(]}, {"identifier": "Down", "levels": [{"identifier": "Yard", "externalRelPath": "world/Yard.ldtkl", "layerInstances": null}]}], "levels")";
    ASSERT_EQ(convert(replaced(ldtk::project(""), "\"levels\"", worlds), {}, "game/a.standee-project"), silence);
    EXPECT_THAT(filesIn("game"),
                ElementsAre("Down_Yard.standee", "___Yard.standee", "a.standee-project", "yard.standee"));
    EXPECT_EQ(drawn("game/Down_Yard.standee").at(0, 0), red);
    EXPECT_THAT(run({"new", "b.standee", "--from", "world/Yard.ldtkl"}), endsWith(1, "use the project's .ldtk file"));
}

TEST_F(Ldtk, BadInputIsRefusedWithItsFilePlaceAndCause) {
    const std::string good = ldtk::project(ldtk::level("Yard", ldtk::tileLayer(ldtk::tile(0, 0, 1))));
    const std::vector<std::pair<std::string, std::string>> cases{
        {good.substr(0, good.find("\"src\"")), "world.ldtk:16:"},
        {replaced(good, "tiles.tga", "lost.tga"), "world.ldtk:2:60: error: its image lost.tga cannot be read"},
        {replaced(good, "\"t\": 1", "\"t\": 2"), "world.ldtk:16:72: error: the tileset \"Tiles\" has no tile 2"},
        {replaced(good, "[8, 0]", "[16, 0]"), "the tile at 16, 0 lies outside the image of \"Tiles\", which is 16 × 8"},
        {replaced(good, "\"pxWid\": 32", "\"pxWid\": \"32\""), "world.ldtk:14:48: error: \"pxWid\" must be a number"},
        {replaced(good, "\"__tilesetDefUid\": 1", "\"__tilesetDefUid\": 7"), "there is no tileset with the uid 7"},
        {ldtk::project(ldtk::level("Yard", ldtk::layer("Kinds", "IntGrid", 12, R"("intGridCsv": [1])"))),
         "\"intGridCsv\" must have 8 items, not 1"},
        {ldtk::project(R"({"identifier": "Yard", "externalRelPath": "lost.ldtkl"})"), "lost.ldtkl cannot be read"},
        {"[]", "world.ldtk:1:1: error: it is not an LDtk project"}};
    for (const auto& each : cases) {
        EXPECT_THAT(convert(each.first), endsWith(1, each.second));
        EXPECT_FALSE(std::filesystem::exists(folder.path() / "a.standee"));
    }
}

/// The level's tiles, painted straight from its JSON. The boxes of its entities are left clear.
QImage paintedLdtkLevel(const QJsonValue& level, const QString& folder) {
    QImage image(level["pxWid"].toInt(), level["pxHei"].toInt(), QImage::Format_ARGB32);
    image.fill(QColor(level["__bgColor"].toString()));
    QPainter painter(&image);
    const QJsonArray layers = level["layerInstances"].toArray();
    for (qsizetype index = layers.size() - 1; index >= 0; --index) {
        const QJsonValue layer = layers[index];
        const QImage sheet(folder + layer["__tilesetRelPath"].toString());
        const int side = layer["__gridSize"].toInt();
        for (const QJsonValue tile : layer["autoLayerTiles"].toArray())
            painter.drawImage(tile["px"][0].toInt(), tile["px"][1].toInt(),
                              sheet.copy(tile["src"][0].toInt(), tile["src"][1].toInt(), side, side)
                                  .mirrored((tile["f"].toInt() & 1) != 0, (tile["f"].toInt() & 2) != 0));
        painter.setCompositionMode(layer["__type"] == "Entities" ? QPainter::CompositionMode_Clear
                                                                 : QPainter::CompositionMode_SourceOver);
        for (const QJsonValue entity : layer["entityInstances"].toArray())
            painter.fillRect(entity["px"][0].toInt(), entity["px"][1].toInt(), entity["width"].toInt(),
                             entity["height"].toInt(), Qt::black);
    }
    return image;
}

TEST_F(Ldtk, APublicProjectShowsItsLevels) {
    const QString native = STANDEE_SOURCE_DIR "/../shared/native/ldtk/", file = native + "tile-based-game.ldtk";
    const Result<std::string> text = readFile(file.toStdString());
    if (!text)
        GTEST_SKIP() << file.toStdString() << " is not there";
    ASSERT_EQ(run({"new", "a.standee-project", "--from", file}).status, 0);
    const QJsonArray levels = QJsonDocument::fromJson(QByteArray::fromStdString(*text))["levels"].toArray();
    ASSERT_EQ(levels.size(), 4);
    for (const QJsonValue level : levels) {
        drawn(level["identifier"].toString() + ".standee");
        const QImage expected = paintedLdtkLevel(level, native), actual(pathOf("a.png"));
        ASSERT_EQ(actual.size(), expected.size());
        int differing = 0;
        for (int y = 0; y < expected.height(); ++y)
            for (int x = 0; x < expected.width(); ++x)
                differing += qAlpha(expected.pixel(x, y)) != 0 && expected.pixel(x, y) != actual.pixel(x, y) ? 1 : 0;
        EXPECT_EQ(differing, 0) << level["identifier"].toString().toStdString();
    }
}

} // namespace
} // namespace standee::test
