#pragma once

#include <cstddef>
#include <cstdint>

namespace standee::limits {

constexpr size_t fileBytes = size_t{1} << 30;
constexpr size_t nodes = 4'000'000;
constexpr int parentLevels = 256;
constexpr size_t jsonLevels = 64;
constexpr int imageSide = 16'384;
constexpr int layers = 32;
/// The largest integer that JavaScript holds exactly.
constexpr uint64_t nodeId = (uint64_t{1} << 53) - 1;

} // namespace standee::limits
