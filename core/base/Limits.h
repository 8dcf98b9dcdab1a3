#pragma once

#include <cstddef>
#include <cstdint>

namespace standee::limits {

constexpr size_t fileBytes = size_t{1} << 30;
/// What the compressed or animated contents of one file may take in memory. One image of the largest size fits.
constexpr size_t expandedBytes = size_t{1} << 30;
constexpr size_t nodes = 4'000'000;
constexpr int parentLevels = 256;
constexpr size_t jsonLevels = 64;
constexpr int imageSide = 16'384;
constexpr int layers = 32;
/// In steps, up or down.
constexpr int terrainHeight = 10'000;
/// How far from its terrain's origin a chunk may lie, in chunks.
constexpr int chunkDistance = 1'000'000;
/// In the heights of a terrain, in one of its tile layers, or in one entry of its walls. It fills 4,096 × 4,096 cells.
constexpr size_t chunks = 65'536;
constexpr size_t tileLayers = 64;
/// A wall's rows start again from the top one after this many.
constexpr int wallRows = 32;
/// The largest integer that JavaScript holds exactly.
constexpr uint64_t nodeId = (uint64_t{1} << 53) - 1;

} // namespace standee::limits
