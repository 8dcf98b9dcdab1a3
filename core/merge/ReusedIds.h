#pragma once

#include "core/scene/Scene.h"

namespace standee::merge {

/// A side that deletes a layer or an asset and then adds one may give it the same id, and its file then reads as if the
/// old one had been changed. Where `other` has changed the old one or started to use it, this gives the new one in
/// `side` a free id, so that the two stay apart. It may be mistaken, so each case is added to `conflicts`.
void separateReusedIds(const Scene& base, Scene& side, const Scene& other, std::vector<Text>& conflicts);

} // namespace standee::merge
