#pragma once

#include "app/export/Bundle.h"
#include "app/export/godot/Godot4Look.h"
#include "app/export/godot/Godot4Priorities.h"

namespace standee::godot {

/// The values of a Sprite3D's `texture_filter` and `billboard`.
std::string textureFilter(Filter filter, bool mipmaps);
std::string billboardMode(const Sprite& sprite);

/// The look of a sprite with `constantSize`, whose rectangle is written for this view. `shift` is the part of that
/// rectangle's position that comes from the sprite's `offset`, and `depth` is that of the node.
Properties constantSizeLook(const Sprite& sprite, const View& view, const Vec2& shift, double depth);

/// A Sprite3D or an AnimatedSprite3D.
struct SpriteNode {
    std::string type;
    Properties properties;
    /// All of its look but the orderLook.
    Properties look;
    /// The factor by which the node's Y scale must be multiplied, because a Sprite3D's texels are square.
    double aspect = 1;
};

class SpriteWriter {
public:
    /// Adds the PNGs that it uses to `files`, each with its import settings. `header` is the level's in the bundle.
    SpriteWriter(const Stage& stage, const Bundle& bundle, const Header& header, ResourceFile& scene,
                 ExportFiles& files, const RenderPriorities& priorities)
        : m_stage(stage), m_bundle(bundle), m_header(header), m_scene(scene), m_files(files), m_priorities(priorities) {
    }

    SpriteNode write(Slot slot, const View& view);
    /// The script and the properties with which a game changes a text. None for any other node.
    Properties writeText(Slot slot, const View& view);

private:
    struct TextureRegion {
        std::string texture;
        Vec4 rect;
        /// The texels that were added on each side of the picture.
        Vec2 border{0};
    };

    /// Adds the frame's PNG if it is new. `asset` comes from the bundle's header, or is null for a plain white sprite.
    /// `repeat` is the number of tiles along each axis.
    TextureRegion textureRegion(const Asset* asset, size_t frame, const Vec2& repeat);
    std::string framesOf(const Asset& asset, const Sheet& sheet);

    const Stage& m_stage;
    const Bundle& m_bundle;
    const Header& m_header;
    ResourceFile& m_scene;
    ExportFiles& m_files;
    const RenderPriorities& m_priorities;
    /// SpriteFrames by asset id.
    std::map<std::string, std::string> m_frames;
    /// By the id of their atlas.
    std::map<std::string, std::string> m_glyphTables;
};

} // namespace standee::godot
