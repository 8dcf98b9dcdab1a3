#pragma once

// Heuristics that choose a new image's settings, so that it looks right by default.

#include "core/assets/Image.h"
#include "core/scene/Header.h"

#include <filesystem>
#include <map>

namespace standee {

/// True for an image with few colours and no anti-aliasing.
bool isPixelArt(const Image& image);

/// In texels, along the longer side.
struct ArtSize {
    int own = 1;
    /// The median for the images in the same folder. Choosing the density from it keeps a coin small and a house large,
    /// whichever is imported first.
    int typical = 1;
};

/// The shorter side of an image that is shaped like a row or a column of frames, since that is their size.
std::optional<int> stripCellSide(glm::ivec2 size);

/// Finds the typical size of the images in a file's folder. It reads only their headers, and caches the result for each
/// folder.
class FolderImageSizes {
public:
    ArtSize sizeOf(const std::filesystem::path& file, int side);

private:
    std::map<std::filesystem::path, std::vector<int>> m_sides;
};

/// Whether numbered images are frames of an animation, rather than variants or tiles. Frames have transparency, the
/// same size and similar colours.
bool looksLikeAnimation(const std::vector<const Image*>& images);

/// The asset whose `pixelsPerUnit` a new one should copy, or null. It has the same filter, and is from the same folder
/// or else from any, provided that the new art gets a plausible size. The path of `fresh` must be relative to the
/// scene, like the header's.
const Asset* densityReference(const Header& header, const Asset& fresh, ArtSize size);

/// The `pixelsPerUnit` for art that has no densityReference.
double defaultDensity(Filter filter, ArtSize size);

} // namespace standee
