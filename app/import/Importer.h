#pragma once

#include "app/import/Art.h"
#include "core/assets/AssetLibrary.h"
#include "core/scene/Scene.h"

#include <set>

namespace standee {

/// How the editor and the command line read a scene's assets.
AssetLoader hostLoader();

/// Adds art to a header, in a time that does not grow with the art that it has added before.
class AssetImporter {
public:
    /// The header's paths are relative to `folder`. No new asset gets one of `reservedIds`.
    AssetImporter(Header& header, const std::filesystem::path& folder, std::set<std::string> reservedIds = {});

    /// Appends an asset with settings that suit the scene, or updates the one that it has for the same file.
    Shared<Asset> add(const Art& art);

private:
    void noteAsset(size_t index);
    std::string freeId(const std::string& wanted);
    double densityFor(const Asset& asset, const Art& art) const;

    Header& m_header;
    std::filesystem::path m_folder;
    std::set<std::string> m_takenIds;
    /// The last number that was put after each id.
    std::map<std::string, int> m_lastNumbers;
    /// Indices into the header's assets, under both their `path` and their `source`.
    std::multimap<std::filesystem::path, size_t> m_byFile;
    /// The first of them in each folder.
    std::map<std::filesystem::path, std::vector<size_t>> m_firstInFolder;
    size_t m_countBefore;
};

/// What AssetImporter would add, or update.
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
