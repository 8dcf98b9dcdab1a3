#pragma once

#include "app/import/maps/tiled/Element.h"
#include "core/base/Result.h"

namespace standee::tiled {

/// White space is passed over.
Result<std::string> decodeBase64(std::string_view text);

/// Exactly `count` global tile ids from `holder`, which is `data` or one of its chunks. It never unpacks more.
std::vector<uint32_t> decodeTileData(const Element& data, const Element& holder, size_t count);

} // namespace standee::tiled
