#pragma once

// Terrains for tests, painted from a sheet whose every frame has one colour of its own.

#include "core/bake/PreparedScene.h"
#include "core/edit/Transaction.h"
#include "core/tests/Support.h"

namespace standee::test {

constexpr NodeId terrainId = 9;
constexpr int testTileTexels = 4;

/// No frame has any blue, and none is black.
inline Color colorOfFrame(int frame) {
    return {static_cast<uint8_t>(frame), static_cast<uint8_t>(255 - frame), 0};
}

inline Tile frameTile(int frame) {
    return {.asset = "tiles", .frame = std::to_string(frame)};
}

inline Tile autotileTile(const std::string& name) {
    return {.asset = "tiles", .autotile = name};
}

/// The asset "tiles": 256 frames in 16 rows, named by their index. Its clip "flow" shows 200 and then 201.
inline Asset testSheet() {
    Asset asset{.id = "tiles", .path = "tiles.tga", .pixelsPerUnit = testTileTexels, .filter = Filter::Nearest};
    for (int frame = 0; frame < 256; ++frame)
        asset.frames.push_back({std::to_string(frame), glm::ivec4(frame % 16, frame / 16, 1, 1) * testTileTexels});
    asset.clips.push_back({.name = "flow", .directions = {{"200", "201"}}});
    return asset;
}

inline Image testSheetImage() {
    Image image(glm::ivec2(16 * testTileTexels));
    for (int y = 0; y < image.size.y; ++y)
        for (int x = 0; x < image.size.x; ++x)
            image.at(x, y) = colorOfFrame(y / testTileTexels * 16 + x / testTileTexels);
    return image;
}

/// An auto-tile in which each key shows the frame of that number.
inline Autotile selfNamedAutotile(const std::string& name, AutotileKind kind, const std::vector<int>& keys) {
    Autotile autotile{name, kind};
    for (const int key : keys)
        autotile.tiles[static_cast<uint8_t>(key)] = {std::to_string(key)};
    return autotile;
}

inline void fill(TileGrid& grid, Cell least, Cell count, const Tile& tile) {
    for (int z = 0; z < count.y; ++z)
        for (int x = 0; x < count.x; ++x)
            grid.set(least + Cell(x, z), tile);
}

/// One layer of frame 1.
inline Terrain fieldOf(Cell least, Cell count) {
    Terrain terrain{.tileLayers = {{"Ground"}}};
    fill(terrain.tileLayers[0].tiles, least, count, frameTile(1));
    return terrain;
}

inline Node nodeOf(NodeId id, Payload payload) {
    Node node = Node::named("", std::move(payload));
    node.id = id;
    return node;
}

/// A scene with the test sheet, baked.
class TerrainScene {
public:
    explicit TerrainScene(std::vector<Node> nodes, const Asset& sheet = testSheet(),
                          const Image& image = testSheetImage(), Header header = {}) {
        folder.write("tiles.tga", tgaFile(image));
        header.assets.emplace_back(sheet);
        prepared = std::make_unique<PreparedScene>(Scene(header, std::move(nodes)), folder.path(),
                                                   AssetLibrary(imageLoader()));
    }

    const BakedScene& baked() const { return prepared->baked(); }

    ChangeSet edit(const std::function<void(Transaction&)>& change) {
        Transaction transaction(prepared->authored());
        change(transaction);
        last = transaction.commit();
        return update();
    }
    ChangeSet editTerrain(const std::function<void(Terrain&)>& change) {
        return edit([&](Transaction& transaction) {
            transaction.update(terrainId, [&](Node& node) { change(node.edit<Terrain>()); });
        });
    }
    ChangeSet undo() {
        last.undo(prepared->authored());
        return update();
    }

    template <class Kind>
    std::vector<Slot> generated() const {
        std::vector<Slot> slots;
        for (const Slot slot : baked().documentOrder())
            if (baked().isGenerated(slot) && baked()[slot].as<Kind>())
                slots.push_back(slot);
        return slots;
    }

    TemporaryFolder folder;
    std::unique_ptr<PreparedScene> prepared;
    Edit last;

private:
    ChangeSet update() const { return prepared->update(prepared->authored().takeChanges()); }
};

} // namespace standee::test
