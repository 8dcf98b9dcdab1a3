#pragma once

#include "app/import/Art.h"
#include "core/assets/AssetLibrary.h"
#include "core/scene/Scene.h"

namespace standee {

/// How the editor and the command line read a scene's assets.
AssetLoader hostLoader();

/// The asset that stands for the art, with settings that suit the scene, whose paths are relative to `folder`. When
/// the scene already shows the same file it is that asset, brought up to date.
Asset assetFor(const Art& art, const Header& header, const std::filesystem::path& folder);

/// The `pixelsPerUnit` that suits the scene, for an image whose frames are this large, as a sheet at scale 1.
double suitableDensity(const Asset& asset, ArtSize size, const Header& header, const std::filesystem::path& folder);

/// Adds the asset, or replaces the one with its id.
void putAsset(Header& header, const Asset& asset);

/// The asset with the frames and clips that its `source` has now. The user's settings and own clips stay.
Result<Asset> refreshed(const Asset& asset, const std::filesystem::path& folder);

/// It is one image, and any frames that it has were cut by the user.
bool isSliceable(const Asset& asset);

/// The asset showing other art, under its old name and with its old settings.
Asset replacedBy(const Asset& asset, const Art& art, const std::filesystem::path& folder);

} // namespace standee
