#include "app/tests/cli/TiledMaps.h"
#include "core/bake/PreparedScene.h"
#include "core/classes/FieldValues.h"
#include "core/collision/CollisionWorld.h"
#include "core/scene/Placement.h"

namespace standee::test {
namespace {

class TiledScenes : public TiledMaps {
protected:
    /// Those of the pixels that are inside a shape of this role.
    std::vector<bool> areInside(const Scene& scene, ShapeRole role, const std::vector<Vec2>& pixels) const {
        const PreparedScene prepared(scene, folder.path(), AssetLibrary(imageLoader()));
        const CollisionWorld world(prepared.baked(), prepared.assets());
        const bool stands = nodeNamed(scene, "Main").rotation != Vec3(0);
        std::vector<bool> inside;
        for (const Vec2& pixel : pixels) {
            const Vec2 point =
                world.plane().along((stands ? Vec3(pixel.x, 0, pixel.y) : Vec3(pixel.x, -pixel.y, 0)) / 8.);
            inside.push_back(std::ranges::any_of(world.around(point, 0.01, role), [&](const Collider& collider) {
                const bool isGround = role == ShapeRole::Solid && collider.climbable;
                return !isGround && contactWith(collider.prism, point).distance < 0;
            }));
        }
        return inside;
    }

    void expectRefusal(const std::string& text, const std::string& words) {
        folder.write("bad.tmx", text);
        EXPECT_THAT(run({"new", "b.standee", "--from", "bad.tmx"}),
                    testing::FieldsAre(testing::Gt(0), "", testing::HasSubstr(words)));
        EXPECT_FALSE(std::filesystem::exists(folder.path() / "b.standee"));
    }

    static std::string packedLayer(const std::string& compression, const QByteArray& bytes) {
        return R"(<layer width="6" height="5"><data encoding="base64" compression=")" + compression + "\">" +
               bytes.toBase64().toStdString() + "</data></layer>";
    }

    /// A Zstandard frame of blocks that each repeat one byte.
    static QByteArray zstdRuns(const std::vector<std::pair<char, int>>& runs) {
        QByteArray frame = QByteArray::fromHex("28b52ffd0038");
        for (const auto& run : runs) {
            const int header = run.second << 3 | 2 | (&run == &runs.back() ? 1 : 0);
            for (const int shift : {0, 8, 16})
                frame += static_cast<char>(header >> shift);
            frame += run.first;
        }
        return frame;
    }
};

TEST_F(TiledScenes, EveryEncodingGivesTheSameTerrain) {
    const Node expected = nodeNamed(sceneOfText(mapText(tileLayer({0, 5}, R"(name="")"))), "");
    EXPECT_EQ(std::get<Terrain>(*expected.payload).tileLayers.at(0).tiles[Cell(1, 0)], (Tile{"plain", "4"}));
    QByteArray bytes(120, 0);
    bytes[4] = 5;
    for (const std::string& layer : {packedLayer("", bytes), packedLayer("zlib", qCompress(bytes).mid(4)),
                                     packedLayer("zstd", zstdRuns({{0, 4}, {5, 1}, {0, 115}}))})
        EXPECT_EQ(nodeNamed(sceneOfText(mapText(layer)), ""), expected) << layer;
}

TEST_F(TiledScenes, AStandingMapHasOneTerrainWithBillboardsOnIt) {
    const Scene scene = sceneOfText(
        mapText(tileLayer({1, 2}, R"(name="Grass")") + tileLayer({17}, R"(name="Flowers" offsetx="8")") +
                R"(<objectgroup offsety="4"><object id="9" name="Oak" gid="33" x="10" y="20"/></objectgroup>)"),
        {"--stand"});
    const Node& ground = nodeNamed(scene, "Terrain");
    const auto& terrain = std::get<Terrain>(*ground.payload);
    EXPECT_FALSE(terrain.flat);
    ASSERT_EQ(terrain.tileLayers.size(), 2U);
    EXPECT_EQ(terrain.tileLayers[1].name, "Flowers");
    EXPECT_EQ(terrain.tileLayers[1].tiles[Cell(1, 0)], (Tile{"holes", "0"}));

    const auto& oak = std::get<Sprite>(*nodeNamed(scene, "Oak").payload);
    EXPECT_EQ(oak.facing, Facing::Upright);
    EXPECT_EQ(oak.pivot.value_or(Vec2(0.5, 0)), Vec2(0.5, 0));
    EXPECT_THAT(placementOf(scene, scene.slotOf(9)).origin - placementOf(scene, scene.slotOf(ground.id)).origin,
                isNear({2, 0, 3}));
}

TEST_F(TiledScenes, ShapesAndTilesCollideWhereTiledOutlinesThem) {
    const std::string sets =
        R"(<tileset firstgid="1" name="plain" tilewidth="8" tileheight="8"><image source="plain.png"/>
<tile id="0"><objectgroup><object width="2" height="8"/></objectgroup></tile>
<tile id="1"><objectgroup><object width="2" height="2"/><object x="8" y="8"><polygon points="0,0 -4,0 0,-4"/></object></objectgroup></tile>
<tile id="2"><objectgroup><object width="2" height="8"/></objectgroup><animation><frame tileid="5" duration="50"/></animation></tile>
</tileset>)";
    constexpr uint32_t flipX = 1U << 31, flipDiagonal = 1U << 29;
    const std::string map =
        mapText(tileLayer({1, 1 | flipX, 2 | flipX, 3}) + tileLayer({1 | flipDiagonal}) + R"(<objectgroup>
<object gid="1" x="0" y="16" width="16" height="16" rotation="90"/>
<object name="Exit" x="30" y="20" width="12" height="2" rotation="45"/></objectgroup>)",
                {}, sets);
    for (const QStringList& options : {QStringList(), QStringList("--stand")}) {
        const Scene scene = sceneOfText(map, options);
        EXPECT_THAT(areInside(scene, ShapeRole::Solid, {{1, 6}, {6, 1}, {15, 4}, {23, 1}, {17, 7}, {25, 4}, {12, 19}}),
                    testing::Each(true));
        EXPECT_THAT(areInside(scene, ShapeRole::Solid, {{5, 5}, {9, 4}, {17, 1}, {23, 7}, {30, 4}, {2, 22}, {36, 27}}),
                    testing::Each(false));
        EXPECT_THAT(areInside(scene, ShapeRole::Trigger, {{36, 27}, {36, 21}, {36, 15}}),
                    testing::ElementsAre(true, false, false));
    }
}

TEST_F(TiledScenes, APropertyComesFromTheObjectItsTemplateItsTileOrItsClass) {
    folder.write("game.tiled-project", R"({"propertyTypes": [
{"type": "enum", "name": "Key", "storageType": "int", "values": ["red", "blue"]},
{"type": "enum", "name": "Sides", "storageType": "string", "valuesAsFlags": true, "values": ["n", "e", "s"]},
{"type": "class", "name": "Size", "useAs": ["property"], "members": [{"name": "w", "type": "int", "value": 1}, {"name": "h", "type": "int", "value": 2}]},
{"type": "class", "name": "Door", "color": "#ff102030", "members": [
  {"name": "key", "type": "int", "propertyType": "Key", "value": 0}, {"name": "to", "type": "object", "value": 0},
  {"name": "size", "type": "class", "propertyType": "Size", "value": {"h": 5}}, {"name": "d", "type": "float", "value": 4}]}]})");
    folder.write("sets/doors.tsj",
                 R"({"name": "doors", "tilewidth": 8, "tileheight": 8, "image": "..\\PLAIN.png", "tiles": [
{"id": 1, "class": "Door", "properties": [{"name": "a", "type": "int", "value": 3}, {"name": "b", "type": "int", "value": 3},
  {"name": "c", "type": "int", "value": 3}, {"name": "sound", "type": "file", "value": "creak.wav"}]}]})");
    folder.write("door.tx", R"(<template><tileset firstgid="100" source="sets/doors.tsj"/><object name="Door" gid="101">
<properties><property name="a" type="int" value="2"/><property name="b" type="int" value="2"/></properties></object></template>)");
    const Scene scene = sceneOfText(mapText(R"(<objectgroup><object id="4" template="door.tx"><properties>
<property name="a" type="int" value="1"/><property name="key" type="int" propertytype="Key" value="1"/>
<property name="open" propertytype="Sides" value="n,s"/><property name="to" type="object" value="5"/>
<property name="lost" type="object" value="77"/><property name="note">one
two</property></properties></object><object id="5" class="Spawn"><point/></object></objectgroup>)"));

    const Node& door = scene[scene.slotOf(4)];
    ASSERT_EQ(door.details->className, "Door");
    Node filled = door;
    fillDefaults(filled, scene.header());
    const std::map<std::string, Value> expected{{"a", 1.},
                                                {"b", 2.},
                                                {"c", 3.},
                                                {"d", 4.},
                                                {"size.w", 1.},
                                                {"size.h", 5.},
                                                {"key", std::string("blue")},
                                                {"note", std::string("one\ntwo")},
                                                {"open", ValueList{{std::string("n"), std::string("s")}}},
                                                {"sound", std::string("sets/creak.wav")},
                                                {"to", NodeReference{5}}};
    EXPECT_EQ(filled.details->properties.size(), expected.size());
    for (const auto& entry : expected)
        EXPECT_TRUE(propertyValue(filled, entry.first) == entry.second) << entry.first;
    EXPECT_THAT(scene.header().classNamed("Door")->field("key")->choices, testing::ElementsAre("red", "blue"));
    EXPECT_NE(scene.header().classNamed("Spawn"), nullptr);
    EXPECT_THAT(messages, testing::HasSubstr("the reference \"lost\""));
}

TEST_F(TiledScenes, TerrainSetsBecomeAutotilesAndAnimationsClips) {
    const Scene scene = sceneOfText(mapText("", {}, R"(<tileset firstgid="1" name="plain" tilewidth="8" tileheight="8">
<image source="plain.png"/><tile id="9"><animation><frame tileid="9" duration="50"/><frame tileid="3" duration="70"/></animation></tile>
<wangsets><wangset name="Ground" type="corner"><wangcolor name="Pond"/><wangtile tileid="0" wangid="0,0,0,1,0,0,0,0"/>
<wangtile tileid="1" wangid="0,1,0,0,0,0,0,1"/><wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/></wangset>
<wangset name="Ways" type="edge"><wangcolor name="Road"/><wangtile tileid="4" wangid="1,0,0,0,1,0,0,0"/>
<wangtile tileid="5" wangid="0,0,1,0,1,0,0,0"/></wangset></wangsets></tileset>)"));
    const Asset& asset = *scene.header().assets.at(0);
    EXPECT_THAT(asset.autotiles,
                testing::ElementsAre(Autotile{"Pond", AutotileKind::Corner, {{8, {"0"}}, {3, {"1"}}, {15, {"2"}}}},
                                     Autotile{"Road", AutotileKind::Blob, {{17, {"4"}}, {20, {"5"}}}}));
    EXPECT_THAT(asset.clips, testing::ElementsAre(Clip{"9", {{"9", "3"}}, {50, 70}}));
}

TEST_F(TiledScenes, IdsLastWhenTheMapIsEdited) {
    const std::string things =
        R"(<objectgroup id="4" name="Things"><object id="8" name="Oak" gid="33"/></objectgroup>)";
    const Scene before = sceneOfText(mapText(tileLayer({0, 29}, R"(id="2" name="Walls")") + things));
    const Scene after =
        sceneOfText(mapText(replaced(things, "<object ", R"(<object id="9" gid="1"/><object )") +
                            tileLayer({3}, R"(id="7")") + tileLayer({30, 29}, R"(id="2" name="Walls")")));
    for (const Slot slot : before.documentOrder()) {
        const Node* same = after.find(before[slot].id);
        ASSERT_NE(same, nullptr) << nodeText(before[slot]);
        // The layers have changed places, so the order of drawing differs.
        Node expected = before[slot];
        expected.layer = same->layer;
        expected.order = same->order;
        expected.sortGroup = same->sortGroup;
        EXPECT_EQ(nodeText(*same), nodeText(expected));
    }
}

TEST_F(TiledScenes, WhatIsNotKeptIsNamed) {
    sceneOfText(mapText(
        tileLayer({1}, R"(name="Sky" parallaxx="0.5" mode="multiply")") +
            R"(<objectgroup><object><text fontfamily="Papyrus" bold="1">Hi</text></object></objectgroup><weather/>)",
        {}, replaced(tilesets, "</tileset>", R"(<tile id="0" type="Lava"/></tileset>)")));
    for (const char* words : {"parallax of the layer \"Sky\"", "multiply", "Papyrus", "bold", "weather", "Lava"})
        EXPECT_THAT(messages, testing::HasSubstr(words));
}

TEST_F(TiledScenes, CollisionThatStopsNothingIsNamed) {
    sceneOfText(mapText(
        tileLayer({1}, R"(name="Rocks" visible="0")") +
            R"(<objectgroup name="Doors"><object visible="0" width="4" height="4"/></objectgroup>
<objectgroup name="Walls"><object><polyline points="0,0 9,0"/></object></objectgroup>)",
        {},
        replaced(tilesets, "</tileset>",
                 R"(<tile id="0"><objectgroup><object width="8" height="8"/></objectgroup></tile></tileset>)")));
    for (const char* words :
         {"hidden in the layer \"Rocks\"", "hidden in the layer \"Doors\"", "polylines in the layer \"Walls\""})
        EXPECT_THAT(messages, testing::HasSubstr(words));
}

TEST_F(TiledScenes, AFrameOfNoDurationEndsItsClip) {
    const Scene scene = sceneOfText(mapText("", {}, replaced(tilesets, "</tileset>", R"(<tile id="0"><animation>
<frame tileid="0" duration="50"/><frame tileid="1" duration="0"/><frame tileid="2" duration="50"/></animation></tile></tileset>)")));
    const Clip& clip = scene.header().assets.at(0)->clips.at(0);
    EXPECT_THAT(clip.directions.at(0), testing::ElementsAre("0", "1"));
    EXPECT_FALSE(clip.loop);
}

TEST_F(TiledScenes, ADamagedProjectThatTheMapDoesNotNameIsOnlyListed) {
    folder.write("old.tiled-project", "{");
    sceneOfText(mapText(""));
    EXPECT_THAT(messages, testing::HasSubstr("old.tiled-project"));
}

TEST_F(TiledScenes, BadInputIsRefusedWithItsFilePlaceAndCause) {
    expectRefusal(mapText("", {}, "\n  <tileset firstgid=\"1\" source=\"gone.tsx\"/>"),
                  "bad.tmx: line 2, column 3: the tileset gone.tsx cannot be read: there is no such file");
    expectRefusal(mapText(tileLayer({1})).substr(0, 100), "the file is cut off");
    expectRefusal(mapText(tileLayer({0, 34}, R"(name="A")")),
                  R"(in the cell 1, 0 of the layer "A", the tile id 34 is out of range)");
    expectRefusal(mapText(packedLayer("zlib", qCompress(QByteArray(1 << 22, 0)).mid(4))), "more than the 30 tiles");
    expectRefusal(mapText(packedLayer("zstd", zstdRuns(std::vector(100'000, std::pair(char{0}, 1 << 17))))),
                  "more than the 30 tiles");
    expectRefusal(mapText(packedLayer("zlib", qCompress(QByteArray(120, 0)).mid(4, 6))), "cut off");
    expectRefusal(mapText(packedLayer("", QByteArray(116, 0))), "only 29 of the 30 tiles");
    expectRefusal(mapText(R"(<layer width="90000" height="90000"><data/></layer>)"), "more than the limit");
    expectRefusal(R"({"type": "map", "tilewidth": 8,
  "tileheight": 8, "width": 1, "height": 1, "layers": [
  {"type": "objectgroup", "objects": [{"x": "left"}]}]})",
                  R"(line 3, column 39: "x" must be a number, not "left")");
    folder.write("loop.tiled-project", R"({"propertyTypes": [{"type": "class", "name": "A", "members": [
{"name": "a", "type": "class", "propertyType": "A", "value": {}}]}]})");
    expectRefusal(mapText(""), "loop.tiled-project: line 1, column 20: the class \"A\" contains itself");
}

} // namespace
} // namespace standee::test
