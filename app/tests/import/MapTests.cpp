#include "app/import/MapFiles.h"
#include "app/import/maps/SolidNames.h"
#include "app/tests/import/Importing.h"

namespace standee::test {
namespace {

TEST(MapNames, OnlyAWholeWordMakesAShapeSolid) {
    for (const char* name : {"StoneWall", "stonewalls", "COLLISION_2", "isSolid", "road-block", "Colliders"})
        EXPECT_TRUE(maps::saysSolid(name)) << name;
    for (const char* name : {"Wallet", "swallow", "Unblock", "consolidate", "non-solid", "NoCollision"})
        EXPECT_FALSE(maps::saysSolid(name)) << name;
}

TEST_F(Import, ALinkedMapThatCannotBeReadNamesTheFileThatWouldMendIt) {
    folder.write("tiles.tsx", R"(<tileset tilewidth="8" tileheight="8"><image source="gone.png"/></tileset>)");
    const PrefabFile prefab = readMapAsPrefab({folder.write("town.tmx", R"(
<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="tiles.tsx"/></map>)")});
    EXPECT_FALSE(prefab.scene.has_value());
    EXPECT_THAT(prefab.sources, testing::Contains(folder.path() / "gone.png"));
}

} // namespace
} // namespace standee::test
