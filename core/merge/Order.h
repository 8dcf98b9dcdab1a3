#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace standee::merge {

/// The three versions of a value in a three-way merge. `base` is the common ancestor.
template <class T>
struct Sides {
    T base, ours, theirs;
};

using Sequence = std::vector<uint64_t>;

/// Merges the order of two lists. An item goes where the side that added or moved it put it, and ours come first at the
/// same position. An item that both moved to different positions keeps ours, and is passed to `onConflict`.
Sequence mergeOrder(const Sides<Sequence>& lists, const std::function<void(uint64_t)>& onConflict);

} // namespace standee::merge
