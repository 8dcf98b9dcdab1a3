#pragma once

// The `cells` of a chunk: values with spaces between them, where `V*N` repeats V and those left out are 0.

#include "core/base/Result.h"
#include "core/scene/Grids.h"

namespace standee {

using PaletteNumbers = std::array<uint16_t, chunkCells>;
using ChunkHeights = std::array<Corners, chunkCells>;

/// The error gives the cause alone.
Result<PaletteNumbers> parsePaletteNumbers(std::string_view text, size_t paletteSize);
Result<ChunkHeights> parseHeights(std::string_view text);

std::string cellsText(const PaletteNumbers& numbers);
std::string cellsText(const ChunkHeights& heights);

} // namespace standee
