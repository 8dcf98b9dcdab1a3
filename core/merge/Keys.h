#pragma once

#include "core/base/Text.h"
#include "core/merge/Order.h"

namespace standee::merge {

/// Merges three objects of a scene file key by key, and the layers, assets, frames and clips in them by id or name.
/// Each side is the JSON text of an object. What both changed stays as ours has it, and is added to `conflicts`.
std::string mergeKeys(const Sides<std::string>& objects, const Text& place, std::vector<Text>& conflicts);

} // namespace standee::merge
