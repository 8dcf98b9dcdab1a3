#include "core/merge/Order.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace standee::merge {
namespace {

using Ranks = std::unordered_map<uint64_t, size_t>;

/// The largest set of items that are still in the base's order: a longest increasing subsequence of their ranks.
std::unordered_set<uint64_t> unmoved(const Sequence& list, const Ranks& baseRanks) {
    const auto rankAt = [&](size_t index) { return baseRanks.at(list[index]); };
    std::vector<size_t> endOfLength, previous(list.size(), list.size());
    for (size_t index = 0; index < list.size(); ++index) {
        if (!baseRanks.contains(list[index]))
            continue;
        const auto end = std::ranges::lower_bound(endOfLength, rankAt(index), {}, rankAt);
        if (end != endOfLength.begin())
            previous[index] = *std::prev(end);
        (end == endOfLength.end() ? endOfLength.emplace_back() : *end) = index;
    }
    std::unordered_set<uint64_t> items;
    for (size_t at = endOfLength.empty() ? list.size() : endOfLength.back(); at != list.size(); at = previous[at])
        items.insert(list[at]);
    return items;
}

} // namespace

Sequence mergeOrder(const Sides<Sequence>& lists, const std::function<void(uint64_t)>& onConflict) {
    if (lists.ours == lists.theirs)
        return lists.ours;
    Ranks baseRanks;
    for (const uint64_t item : lists.base)
        baseRanks.emplace(item, baseRanks.size());
    const auto unmovedByUs = unmoved(lists.ours, baseRanks), unmovedByThem = unmoved(lists.theirs, baseRanks);
    const std::unordered_set<uint64_t> theirItems(lists.theirs.begin(), lists.theirs.end());

    // Items that neither side moved are anchors. Each starts a run, and the added and moved items join the run of the
    // anchor before them.
    std::vector<Sequence> runs(1);
    std::unordered_map<uint64_t, size_t> runOfOurs;
    for (const uint64_t item : lists.ours) {
        if (unmovedByUs.contains(item) && unmovedByThem.contains(item)) {
            runs.push_back({item});
        } else if (!unmovedByUs.contains(item) || !theirItems.contains(item)) {
            runs.back().push_back(item);
            runOfOurs.emplace(item, runs.size() - 1);
        }
    }
    size_t run = 0;
    for (const uint64_t item : lists.theirs) {
        if (unmovedByUs.contains(item) && unmovedByThem.contains(item))
            ++run;
        else if (!runOfOurs.contains(item))
            runs[run].push_back(item);
        else if (runOfOurs.at(item) != run && baseRanks.contains(item) && !unmovedByThem.contains(item))
            onConflict(item);
    }
    Sequence merged;
    for (const Sequence& each : runs)
        merged.insert(merged.end(), each.begin(), each.end());
    return merged;
}

} // namespace standee::merge
