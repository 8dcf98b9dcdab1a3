#pragma once

namespace standee::unit {

// What each texture unit holds while the renderer draws.

constexpr int pictures = 0;
/// For pictures that cannot be in the atlas.
constexpr int firstOwnTexture = 1, ownTextureCount = 3;
constexpr int shadowMaps = 4;
/// The rest are buffer textures.
constexpr int order = 5, sprites = 6, poses = 7, styles = 8, looks = 9, styleLooks = 10;
constexpr int count = 11;

} // namespace standee::unit
