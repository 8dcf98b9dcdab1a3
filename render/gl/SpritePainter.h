#pragma once

#include "render/gl/LightBlock.h"
#include "render/gl/Renderer.h"
#include "render/gl/Textures.h"

#include <span>

namespace standee {

/// What the painters share while they draw one view.
struct Painting {
    const Stage& stage;
    /// Its own `draws` are not read.
    const Plan& plan;
    const Lighting& lighting;
    LightBlock& light;
    Textures& textures;
    /// The painters add to it.
    RenderStats& stats;
};

/// Draws sprites as if in the order given, in as few calls as it can. SpritePath says why there are two kinds.
class SpritePainter {
public:
    SpritePainter() = default;
    SpritePainter(const SpritePainter&) = delete;
    SpritePainter& operator=(const SpritePainter&) = delete;
    virtual ~SpritePainter() = default;

    /// `draws` are sprites of one pass. `isDepthTested` says that something solid may hide a part of one.
    virtual void draw(const Painting& painting, std::span<const Draw> draws, bool isDepthTested) = 0;
    /// Frees what it keeps for the pictures with these serials, and for stages that are gone.
    virtual void forget(std::span<const uint64_t> pictures) = 0;
};

Sampling samplingOf(const Drawable& sprite);
/// With `packsLevels`, a mipmapped picture goes into the atlas where it can.
Storage storageOf(const Drawable& sprite, bool packsLevels);

/// How the shader lights a sprite.
enum class SpriteLighting : uint8_t { None, Billboard, Fixed, Surface };
/// As it is lit where its layer allows that.
SpriteLighting lightingKindOf(const Drawable& sprite);

/// Where a sprite's texels are, for the fragment shader. With Any, its `vSource` says for each sprite.
enum class TexelSource : uint8_t { Atlas, AtlasWithLevels, OwnLayer, Any };
/// Each includes the features of those before it.
enum class SpriteFeatures : uint8_t { None, Tints, Cutouts };

/// A software rasteriser pays for each varying and for a discard, so a batch's shader has only what the batch needs.
struct SpriteShader {
    TexelSource source = TexelSource::Atlas;
    SpriteFeatures features = SpriteFeatures::None;
    LightDetail light = LightDetail::None;
    auto operator<=>(const SpriteShader&) const = default;
};

/// Links a painter's vertex shader with the fragment shader that both share. The .cpp lists the varyings.
Result<GlObject> linkSpriteProgram(const char* vertex, SpriteShader shader);

} // namespace standee
