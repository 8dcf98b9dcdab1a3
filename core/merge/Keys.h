#pragma once

#include "core/base/Text.h"
#include "core/merge/Order.h"

namespace standee::merge {

/// Merges three versions of a JSON object key by key, and the layers, assets, frames, clips and auto-tiles in it by id
/// or name. Where both sides changed a value, ours is kept and a message that starts with `place` is added to
/// `conflicts`.
std::string mergeKeys(const Sides<std::string>& objects, const Text& place, std::vector<Text>& conflicts);

} // namespace standee::merge
