#pragma once

// The `cells` of a chunk: values with spaces between them, where `V*N` repeats V and those left out are 0.

#include "core/base/Result.h"
#include "core/scene/Grids.h"

namespace standee {

using PaletteNumbers = std::array<uint16_t, chunkCells>;
using ChunkHeights = std::array<Corners, chunkCells>;
/// Those of a shape of the form `heights`. A cell that does not exist is written as `-`, or is left out at the end.
using SolidCells = std::array<std::optional<Corners>, chunkCells>;

/// The error gives the cause alone.
Result<PaletteNumbers> parsePaletteNumbers(std::string_view text, size_t paletteSize);
Result<ChunkHeights> parseHeights(std::string_view text);
Result<SolidCells> parseSolidCells(std::string_view text);

std::string cellsText(const SolidCells& cells);
std::string cellsText(const PaletteNumbers& numbers);
std::string cellsText(const ChunkHeights& heights);

} // namespace standee
