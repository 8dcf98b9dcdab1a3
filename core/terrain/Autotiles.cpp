#include "core/terrain/Autotiles.h"

#include "core/base/Hash.h"

#include <bit>

namespace standee {
namespace {

using namespace neighbour;

constexpr uint8_t sideBits = north | east | south | west;
/// The two sides and the corner that each quarter looks at.
constexpr std::array<uint8_t, 4> quarterBits{north | west | northWest, north | east | northEast,
                                             south | west | southWest, south | east | southEast};

/// One side that differs weighs more than all four corners.
int maskDistance(unsigned differing) {
    return 5 * std::popcount(differing & sideBits) + std::popcount(differing & ~unsigned{sideBits});
}

bool hasFrames(const Autotile& autotile, uint8_t key) {
    const auto found = autotile.tiles.find(key);
    return found != autotile.tiles.end() && !found->second.empty();
}

} // namespace

uint8_t withoutLoneCorners(uint8_t mask) {
    uint8_t kept = mask & sideBits;
    for (const uint8_t bits : quarterBits)
        if ((mask & bits) == bits)
            kept |= bits;
    return kept;
}

std::optional<uint8_t> keyForQuarter(const Autotile& autotile, uint8_t mask, size_t quarter) {
    const unsigned decisive = autotile.kind == AutotileKind::Quarters ? quarterBits.at(quarter) : 0;
    std::optional<uint8_t> best;
    std::pair<int, int> leastDistance;
    for (const auto& entry : autotile.tiles) {
        const unsigned differing = entry.first ^ mask;
        const std::pair distance(maskDistance(differing & decisive), maskDistance(differing));
        if (!entry.second.empty() && (!best || distance < leastDistance)) {
            best = entry.first;
            leastDistance = distance;
        }
    }
    return best;
}

std::vector<uint8_t> keysForCorner(const Autotile& autotile, uint8_t mask) {
    if (mask != 0 && hasFrames(autotile, mask))
        return {mask};
    std::vector<uint8_t> keys;
    for (const uint8_t bit : {1, 2, 4, 8})
        if ((mask & bit) != 0 && hasFrames(autotile, bit))
            keys.push_back(bit);
    return keys;
}

size_t variantAt(Cell cell, size_t count) {
    const uint64_t bits = uint64_t{static_cast<uint32_t>(cell.y)} << 32 | static_cast<uint32_t>(cell.x);
    return count > 1 ? mixBits(bits + 0x9e3779b97f4a7c15U) % count : 0;
}

} // namespace standee
