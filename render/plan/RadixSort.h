#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace standee {

struct KeyedValue {
    uint32_t key;
    uint32_t value;
};

/// A stable sort by `key − least`, which wraps around, and is at most `range`. The result is in `entries` or in
/// `spare`, which grows to the same length.
inline std::span<KeyedValue> radixSort(std::span<KeyedValue> entries, std::vector<KeyedValue>& spare, uint32_t least,
                                       uint32_t range) {
    constexpr int mostDigitBits = 11;
    constexpr size_t fewestWorthCounting = 96;
    if (range == 0)
        return entries;
    if (entries.size() < fewestWorthCounting) {
        std::ranges::stable_sort(entries, {}, [least](KeyedValue entry) { return entry.key - least; });
        return entries;
    }
    const int bits = static_cast<int>(std::bit_width(range));
    const int passes = (bits + mostDigitBits - 1) / mostDigitBits, digitBits = (bits + passes - 1) / passes;
    const uint32_t mask = (1U << digitBits) - 1;
    spare.resize(std::max(spare.size(), entries.size()));
    std::span<KeyedValue> from = entries, to(spare.data(), entries.size());
    // Each pass counts the next one's digits as it goes.
    std::array<uint32_t, 1U << mostDigitBits> starts{}, counts{};
    for (const KeyedValue entry : from)
        ++counts[(entry.key - least) & mask];
    for (int pass = 0; pass < passes; ++pass) {
        std::exclusive_scan(counts.begin(), counts.begin() + mask + 1, starts.begin(), 0U);
        const int shift = pass * digitBits;
        if (pass + 1 == passes) {
            for (const KeyedValue entry : from)
                to[starts[(entry.key - least) >> shift]++] = entry;
        } else {
            std::fill_n(counts.begin(), mask + 1, 0);
            for (const KeyedValue entry : from) {
                const uint32_t digits = (entry.key - least) >> shift;
                to[starts[digits & mask]++] = entry;
                ++counts[digits >> digitBits & mask];
            }
        }
        std::swap(from, to);
    }
    return from;
}

} // namespace standee
