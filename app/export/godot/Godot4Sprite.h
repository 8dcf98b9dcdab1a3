#pragma once

#include "app/export/Bundle.h"
#include "app/export/godot/GodotText.h"
#include "render/plan/Plan.h"

namespace standee::godot {

/// Where a sprite comes in Godot 4's order, which goes by priority and then by distance from the camera.
struct Sorting {
    int priority = 0;
    double offset = 0;
};

/// Sprites that share a render priority: whether they are on top, their layer's place in the order, and their `order`.
using Band = std::tuple<bool, ptrdiff_t, int32_t>;

/// Whether the node is a chunk of a flat terrain. Godot sorts those among the sprites, and no other model.
bool isFlatChunk(const ExportLevel& level, const Stage& stage, Slot slot);

void addBands(const ExportLevel& level, const Stage& stage, std::set<Band>& bands);

/// Returns the sorting of each slot. `views` comes from layerViews. `allBands` are those of the whole game, so that a
/// prefab sorts correctly in whichever level spawns it.
std::vector<Sorting> sortingOf(const ExportLevel& level, const Stage& stage, const std::vector<View>& views,
                               const std::set<Band>& allBands, std::vector<Loss>& losses);

/// The values of a Sprite3D's `texture_filter` and `billboard`.
std::string textureFilter(Filter filter, bool mipmaps);
std::string billboardMode(const Sprite& sprite);

/// A Sprite3D or an AnimatedSprite3D.
struct SpriteNode {
    std::string type;
    Properties properties;
    /// The factor by which the node's Y scale must be multiplied, because a Sprite3D's texels are square.
    double aspect = 1;
};

class SpriteWriter {
public:
    /// Adds the PNGs that it uses to `files`, each with its import settings. `header` is the level's in the bundle.
    SpriteWriter(const Stage& stage, const Bundle& bundle, const Header& header, ResourceFile& scene,
                 ExportFiles& files, std::vector<Loss>& losses)
        : m_stage(stage), m_bundle(bundle), m_header(header), m_scene(scene), m_files(files), m_losses(losses) {}

    SpriteNode write(Slot slot, const View& view, Sorting sorting);
    /// The script and the properties with which a game changes a text. None for any other node. `sorting` is by slot.
    Properties writeText(Slot slot, const View& view, const std::vector<Sorting>& sorting);
    /// The material for one mesh of a flat chunk, whose texture has the bytes `png`.
    std::string sortedMaterial(const Material& material, const std::string& png, bool unlit, Sorting sorting);

private:
    struct TextureRegion {
        std::string texture;
        Vec4 rect;
    };

    /// Adds the frame's PNG if it is new. `asset` comes from the bundle's header, or is null for a plain white sprite.
    /// `repeat` is the number of tiles along each axis.
    TextureRegion textureRegion(const Asset* asset, size_t frame, const Vec2& repeat);
    std::string framesOf(const Asset& asset, const Sheet& sheet);
    void listLosses(Slot slot, const View& view);

    const Stage& m_stage;
    const Bundle& m_bundle;
    const Header& m_header;
    ResourceFile& m_scene;
    ExportFiles& m_files;
    std::vector<Loss>& m_losses;
    /// SpriteFrames by asset id.
    std::map<std::string, std::string> m_frames;
    /// By the id of their atlas.
    std::map<std::string, std::string> m_glyphTables;
};

} // namespace standee::godot
