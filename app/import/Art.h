#pragma once

#include "app/import/ImageHeuristics.h"
#include "core/assets/AssetLibrary.h"

#include <map>
#include <stop_token>

namespace standee {

/// An image, sheet, model or prefab that has been read and validated. Reading is the slow part of an import, and does
/// not need the scene.
struct Art {
    /// Its paths are absolute, its id may still collide with one in the scene, and its `pixelsPerUnit` is not set yet.
    Asset asset;
    ArtSize size;
    /// The decoded images and models. Every entry is a success.
    DecodedFiles decoded;
    /// The scale at which a sheet was packed, relative to the original art: 2 for an @2x sheet.
    double scale = 1;
    /// Every file that belongs to this asset: descriptors, pages and textures.
    std::vector<std::filesystem::path> files;
    /// Each names the file.
    std::vector<Text> warnings;
    /// It is another editor's tileset, which says how the image is cut and how large a tile is.
    bool isTileset = false;
};

/// An image, a sheet, a model, a font, or a scene to link as a prefab. The error names the file and the cause. Safe on
/// any thread.
Result<Art> readArt(const std::filesystem::path& file, const std::stop_token& stop = {});
/// The same, with a cache of folder sizes that is shared by the files of a batch.
Result<Art> readArt(const std::filesystem::path& file, const std::stop_token& stop, FolderImageSizes& folderSizes);

/// Joins plain images into one asset, with a frame for each and a clip that plays them in order.
Asset sequenceOf(const std::string& name, const std::vector<std::pair<Asset, glm::ivec2>>& images);

/// Whether the file is in a paint program's native format, such as .psd, and so must be exported first.
bool isPaintProgramFile(const std::filesystem::path& file);

} // namespace standee
