#include "app/tests/cli/LdtkProject.h"

namespace standee::test {
namespace {

using testing::HasSubstr;

class LinkedMaps : public Cli {
protected:
    void SetUp() override {
        folder.write("maps/tiles.tga", ldtk::tilesImage());
        folder.write("maps/tiles.tsx",
                     R"(<tileset name="tiles" tilewidth="8" tileheight="8"><image source="tiles.tga"/></tileset>)");
        writeTown("1,0");
    }
    void writeTown(const std::string& cells) const {
        folder.write("maps/town.tmx",
                     R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="tiles.tsx"/><layer id="1" name="Floor" width="2" height="1"><data encoding="csv">)" +
                         cells + "</data></layer></map>");
    }
    Image drawn(const QString& scene) const {
        EXPECT_EQ(run({"render", scene, "-o", "a.png"}), silence);
        return picture("a.png");
    }
    size_t assetCount() const { return parse(folder.read("a.standee")).header().assets.size(); }
};

TEST_F(LinkedMaps, ASceneFollowsItsMapAndExportsIt) {
    ASSERT_EQ(run({"new", "a.standee", "--from", "maps/town.tmx", "--link"}), silence);
    EXPECT_THAT(folder.read("a.standee"), HasSubstr(R"({"id": "town", "type": "prefab", "path": "maps/town.tmx"})"));
    EXPECT_EQ(drawn("a.standee").at(1, 1), red);
    writeTown("2,1");
    const std::string map = folder.read("maps/town.tmx");
    const Image linked = drawn("a.standee");
    EXPECT_EQ(linked.at(1, 1), green);
    for (const char* command : {"validate", "format", "inspect", "audit"})
        EXPECT_EQ(run({command, "a.standee"}).status, 0) << command;
    ASSERT_EQ(run({"export", "a.standee", "--to", "bundle", "-o", "out"}).status, 0);
    EXPECT_EQ(folder.read("maps/town.tmx"), map);
    std::filesystem::remove_all(folder.path() / "maps");
    EXPECT_EQ(drawn("out/scene.standee").texels, linked.texels);
    EXPECT_THAT(run({"validate", "a.standee"}), testing::FieldsAre(1, HasSubstr("maps/town.tmx cannot be read"), ""));
}

TEST_F(LinkedMaps, OneFileGivesAPrefabForEachLevelAndPose) {
    folder.write("maps/world.ldtk", ldtk::project(ldtk::level("Yard", ldtk::tileLayer(ldtk::tile(0, 0, 0))) + ',' +
                                                  ldtk::level("Mill", "")));
    ASSERT_EQ(run({"new", "a.standee"}), silence);
    ASSERT_EQ(run({"import", "a.standee", "maps/world.ldtk", "maps/world.ldtk"}), silence);
    ASSERT_EQ(run({"import", "a.standee", "maps/world.ldtk", "--level", "Mill", "--flat"}), silence);
    const std::string text = folder.read("a.standee");
    EXPECT_EQ(assetCount(), 2U);
    EXPECT_THAT(text, HasSubstr(R"("path": "maps/world.ldtk", "level": "Yard", "stand": true})"));
    EXPECT_THAT(text, HasSubstr(R"("path": "maps/world.ldtk", "level": "Mill"})"));
    EXPECT_EQ(run({"validate", "a.standee"}), silence);
    // Only the yard has a tile.
    const QJsonArray draws = json({"inspect", "a.standee"})["cameras"][0]["draws"].toArray();
    int fromMaps = 0;
    for (const QJsonValue draw : draws)
        fromMaps += draw["source"].isUndefined() ? 0 : 1;
    EXPECT_EQ(fromMaps, 2);
}

TEST_F(LinkedMaps, ABrokenMapLeavesTheSceneAsItWas) {
    folder.write("a.standee", sceneFile({}));
    std::filesystem::remove(folder.path() / "maps/tiles.tsx");
    EXPECT_THAT(run({"import", "a.standee", "maps/town.tmx"}), endsWith(1, "tiles.tsx"));
    EXPECT_EQ(folder.read("a.standee"), sceneFile({}));
    EXPECT_THAT(run({"new", "b.standee", "--from", "maps/tiles.tga"}), endsWith(1, "neither a Tiled map nor"));
    EXPECT_THAT(run({"new", "b.standee", "--stand"}), endsWith(2, "--stand needs --from"));
}

TEST_F(LinkedMaps, ATilesetIsAnImageWithFrames) {
    folder.write("a.standee", sceneFile({}));
    ASSERT_EQ(run({"import", "a.standee", "maps/tiles.tsx"}), silence);
    const Scene scene = parse(folder.read("a.standee"));
    const Asset& asset = *scene.header().assets.at(0);
    EXPECT_EQ(asset.path, "maps/tiles.tga");
    EXPECT_EQ(asset.pixelsPerUnit, 8);
    EXPECT_EQ(asset.frames.at(1).rect, glm::ivec4(8, 0, 8, 8));
}

TEST_F(LinkedMaps, ATilesetThatIsImportedAgainUpdatesItsOwnAssetAndNoOther) {
    folder.write("a.standee", sceneFile({}));
    const auto importWith = [this](const std::string& size, const std::string& contents) {
        folder.write("maps/tiles.tsx", "<tileset tileheight='8' tilewidth='" + size + "'><image source='tiles.tga'/>" +
                                           contents + "</tileset>");
        EXPECT_EQ(run({"import", "a.standee", "maps/tiles.tsx"}), silence);
        return parse(folder.read("a.standee")).header().assets;
    };
    importWith("8", "<tile id='0'><animation><frame tileid='1' duration='50'/></animation></tile>");
    const auto updated = importWith("8", R"(<tile id="0"><animation><frame tileid="1" duration="70"/></animation></tile>
<wangsets><wangset type="corner"><wangcolor name="Pond"/><wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets>)");
    ASSERT_EQ(updated.size(), 1U);
    EXPECT_THAT(updated[0]->clips.at(0).durations, testing::ElementsAre(70));
    EXPECT_EQ(updated[0]->autotiles.at(0).name, "Pond");

    const auto cutOtherwise = importWith("4", "");
    ASSERT_EQ(cutOtherwise.size(), 2U);
    EXPECT_EQ(*cutOtherwise[0], *updated[0]);
}

TEST_F(LinkedMaps, AMapIsNeverOverwritten) {
    folder.write("a.standee", sceneFile({}));
    const std::string before = folder.read("maps/town.tmx");
    EXPECT_THAT(run({"format", "a.standee", "-o", "maps/town.tmx"}), endsWith(1, "does not overwrite"));
    EXPECT_EQ(folder.read("maps/town.tmx"), before);
}

TEST_F(LinkedMaps, AFolderGivesOnlyArtAndNamesWhatItSkips) {
    folder.write("a.standee", sceneFile({}));
    folder.write("maps/caf\xe9.tga", ldtk::tilesImage());
    folder.write("elsewhere/rock.tga", ldtk::tilesImage());
    std::filesystem::create_directory_symlink("../elsewhere", folder.path() / "maps/linked");
    std::filesystem::create_directory_symlink(".", folder.path() / "maps/loop");
    std::filesystem::create_symlink("gone.png", folder.path() / "maps/broken.png");
    const Outcome outcome = run({"import", "a.standee", "maps"});
    EXPECT_THAT(outcome, endsWith(0, "were skipped: tiles.tsx, town.tmx"));
    EXPECT_THAT(outcome.err, HasSubstr(".tga was skipped: its name is not valid UTF-8"));
    EXPECT_THAT(outcome.err, HasSubstr("broken.png was skipped"));
    EXPECT_THAT(folder.read("a.standee"), HasSubstr("maps/linked/rock.tga"));
    EXPECT_EQ(assetCount(), 2U);
}

TEST_F(LinkedMaps, NamesakesInAFolderAreNumberedAndFoundAgain) {
    folder.write("a.standee", sceneFile({}));
    for (int number = 1; number <= 100; ++number)
        folder.write("art/" + std::to_string(number) + "/idle.tga", ldtk::tilesImage());
    ASSERT_EQ(run({"import", "a.standee", "art", "art"}), silence);
    EXPECT_EQ(assetCount(), 100U);
    EXPECT_THAT(folder.read("a.standee"),
                HasSubstr(R"({"id": "idle 100", "type": "image", "path": "art/100/idle.tga")"));
}

} // namespace
} // namespace standee::test
