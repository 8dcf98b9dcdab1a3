#pragma once

#include "core/scene/Scene.h"

namespace standee::merge {

/// A side that deletes a layer or an asset and then adds one may give it the same id, and its file then reads as if the
/// old one had been changed. Where `other` has started to use the old one, this gives the new one in `side` a free id,
/// so that the two stay apart. What it cannot separate is added to `conflicts`.
void separateReusedIds(const Scene& base, Scene& side, const Scene& other, std::vector<Text>& conflicts);

} // namespace standee::merge
