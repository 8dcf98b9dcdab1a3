#pragma once

#include "app/import/Guesses.h"
#include "core/assets/AssetLibrary.h"

#include <map>
#include <stop_token>

namespace standee {

/// A file that has been read and found sound: all of an import that takes time, and none that needs the scene.
struct Art {
    /// Its paths are absolute, its id is the one that it would like, and it has no `pixelsPerUnit` yet.
    Asset asset;
    ArtSize size;
    /// None of them is an error.
    DecodedFiles decoded;
    /// Texels of a sheet for each texel of the art as it was drawn.
    double scale = 1;
    /// Descriptors, pages and textures: all that this one asset stands for.
    std::vector<std::filesystem::path> files;
    /// Each names the file.
    std::vector<Text> warnings;
};

/// An image, a sheet or a model. The error names the file and the cause. Safe on any thread.
Result<Art> readArt(const std::filesystem::path& file, const std::stop_token& stop = {});
/// The same, for one of many files.
Result<Art> readArt(const std::filesystem::path& file, const std::stop_token& stop, Neighbours& neighbours);

/// One asset with a frame for each of the images, which have no frames, and a clip that plays them in order.
Asset sequenceOf(const std::string& name, const std::vector<std::pair<Asset, glm::ivec2>>& images);

/// Whether the file is a drawing program's own, which has to be exported first.
bool isNativeDrawing(const std::filesystem::path& file);

} // namespace standee
