#pragma once

// Hashes that reach files, and so must be the same on every system.

#include <cstdint>
#include <string_view>

namespace standee {

/// The finaliser of SplitMix64.
constexpr uint64_t mixBits(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

constexpr uint64_t stableHash(std::string_view text) {
    uint64_t hash = text.size();
    for (const char letter : text)
        hash = mixBits(hash + static_cast<uint8_t>(letter));
    return hash;
}

} // namespace standee
