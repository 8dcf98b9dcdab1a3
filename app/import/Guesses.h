#pragma once

// The settings that a new image gets, so that it looks right with none touched.

#include "core/assets/Image.h"
#include "core/scene/Header.h"

#include <filesystem>
#include <map>

namespace standee {

/// Few colours, and edges that nothing has smoothed.
bool isPixelArt(const Image& image);

/// In texels, along the longer side.
struct ArtSize {
    int own = 1;
    /// Of the art that it came with. Going by this keeps a coin small and a house large, whichever comes first.
    int typical = 1;
};

/// Looks at the headers of the images beside a file, once for each folder.
class Neighbours {
public:
    ArtSize sizeOf(const std::filesystem::path& file, int side);

private:
    std::map<std::filesystem::path, std::vector<int>> m_sides;
};

/// Frames of an animation are cut out, of one size and of much the same colours. Other numbered images are variants
/// or tiles.
bool looksLikeAnimation(const std::vector<const Image*>& images);

/// The asset whose `pixelsPerUnit` a new one should share: one of its kind from the same folder, or else from anywhere
/// if that gives it a sane size. Its path is written as the header's are.
const Asset* densityModel(const Header& header, const Asset& fresh, ArtSize size);

/// The `pixelsPerUnit` of the first art of its kind.
double firstDensity(Filter filter, ArtSize size);

} // namespace standee
