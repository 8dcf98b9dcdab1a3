#pragma once

// Draws the stamps of a look into one image.

#include "core/scene/Terrain.h"
#include "core/terrain/TileSources.h"

#include <span>

namespace standee {

/// The size of one cell's image: that of the largest picture, up to a limit.
glm::ivec2 cellTexels(std::span<const Stamp> look);
/// The sheet whose filter and mipmaps the image gets: that of the largest picture. Null when all are placeholders.
const Sheet* leadingSheet(std::span<const Stamp> look);

/// Each picture is stretched to `size`. A wall's rows are drawn one below the other, each of that size.
Image drawLook(std::span<const Stamp> look, glm::ivec2 size);

/// A block of cells as it looks from above, with `size` texels for each cell. It suits previews.
Image drawCells(const Terrain& terrain, TileSources& sources, Cell least, glm::ivec2 count, glm::ivec2 size);

} // namespace standee
