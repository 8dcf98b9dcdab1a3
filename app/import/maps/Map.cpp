#include "app/import/maps/Map.h"

#include "app/codecs/Images.h"
#include "core/base/Hash.h"
#include "core/base/Limits.h"

namespace standee {

NodeId mapNodeId(std::string_view key) {
    return stableHash(key) % limits::nodeId + 1;
}

Result<MapImage> readMapImage(const std::filesystem::path& file) {
    const Result<std::shared_ptr<const Image>> pixels = shared(readImageFile(file));
    if (!pixels)
        return pixels.error();
    return MapImage{file, *pixels};
}

} // namespace standee
