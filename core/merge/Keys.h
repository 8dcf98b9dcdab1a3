#pragma once

#include "core/base/Text.h"
#include "core/merge/Order.h"

namespace standee::merge {

/// Merges three versions of a JSON object key by key, and the layers, assets, frames, clips and auto-tiles in it by id
/// or name. Where both sides changed a value, ours is kept and a message that starts with `place` is added to
/// `conflicts`.
std::string mergeKeys(const Sides<std::string>& objects, const Text& place, std::vector<Text>& conflicts);

/// What differs between two versions of a JSON object, for a message: `"tint": "#ff0000", "size": the default`.
Text describeChanges(const std::string& before, const std::string& after);

/// The JSON object `ours`, with each key of `merged` that it can take while `isValid` accepts the result.
std::string withValidChanges(const std::string& ours, const std::string& merged,
                             const std::function<bool(const std::string&)>& isValid);

} // namespace standee::merge
