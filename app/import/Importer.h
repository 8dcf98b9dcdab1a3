#pragma once

#include "app/import/Art.h"
#include "core/assets/AssetLibrary.h"
#include "core/scene/Scene.h"

namespace standee {

/// How the editor and the command line read a scene's assets.
AssetLoader hostLoader();

/// The asset for the art, with settings that suit the scene and paths relative to `folder`. When the scene already has
/// an asset for the same file, that one is returned, updated.
Asset assetFor(const Art& art, const Header& header, const std::filesystem::path& folder);

/// The `pixelsPerUnit` that suits the scene for art of this size. The caller multiplies it by a sheet's scale.
double suitableDensity(const Asset& asset, ArtSize size, const Header& header, const std::filesystem::path& folder);

/// Adds the asset, or replaces the one with its id.
void putAsset(Header& header, const Asset& asset);

/// The asset with the frames and clips that its `source` has now. The user's settings and own clips stay.
Result<Asset> refreshed(const Asset& asset, const std::filesystem::path& folder);

/// True for a single image with no descriptor, whose frames, if any, were sliced by the user.
bool isSliceable(const Asset& asset);

/// The asset showing other art, under its old name and with its old settings.
Asset replacedBy(const Asset& asset, const Art& art, const std::filesystem::path& folder);

} // namespace standee
