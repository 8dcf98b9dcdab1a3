#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace standee::merge {

/// One thing as it was at the common ancestor, and as each side has it now.
template <class T>
struct Sides {
    T base, ours, theirs;
};

using Sequence = std::vector<uint64_t>;

/// Every item of ours and of theirs, where the side that added or moved it put it. Ours come first where both chose one
/// place. An item that they moved to different places goes to `onClash`, and stands where ours has it.
Sequence mergeOrder(const Sides<Sequence>& lists, const std::function<void(uint64_t)>& onClash);

} // namespace standee::merge
