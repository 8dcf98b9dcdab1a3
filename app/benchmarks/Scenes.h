#pragma once

#include "app/base/Tr.h"
#include "core/bake/PreparedScene.h"
#include "render/plan/Plan.h"

namespace standee::bench {

struct Forest {
    int sprites = 0;
    /// The camera stands among the trees. Otherwise it sees them all from above.
    bool walk = false;
    Blend blend = Blend::Alpha;
    auto operator<=>(const Forest&) const = default;
};

// Each writes its scene into the home folder the first time, and gives the file.

/// Billboards with 8 images, one for every 2 square units.
std::filesystem::path forestFile(const Forest& forest);
/// 10,000 sprites with 200 images, every facing, sort groups and clips; 1,000 copies of a model; and a HUD.
/// With `mipmaps`, every fourth image has them, and those are of 7 sizes.
std::filesystem::path mixedFile(bool mipmaps);

/// Lamps of three parts on a plane: as instances of one prefab, or with `writtenOut` as the same nodes in the file.
std::filesystem::path lampsFile(int lamps, bool writtenOut);

constexpr NodeId benchmarkTerrain = 2;
/// A square terrain around the origin, all of it in view. A plain one has one tile. A hilly one has slopes in nearly
/// every cell, cliffs, 16 tiles at random, and roads of an auto-tile on a second tile layer.
std::filesystem::path terrainFile(int side, bool isHilly);

Scene sceneIn(const std::filesystem::path& file);

/// A scene that is ready to be drawn.
struct Opened {
    explicit Opened(const std::filesystem::path& file);

    PreparedScene scene;
    Stage stage;
};

/// Draws it as `standee render` does, and gives the number of draw calls.
size_t drawFrame(const Stage& stage, const FramePlan& frame);

} // namespace standee::bench
