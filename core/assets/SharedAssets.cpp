#include "core/assets/SharedAssets.h"

namespace standee {

Picture SharedAssets::deduplicated(const Picture& picture) {
    const Frame& frame = picture.frame();
    const Region region{frame.rect.x,     frame.rect.y,     frame.rect.z, frame.rect.w, static_cast<int>(frame.turned),
                        picture.size().x, picture.size().y, frame.trim.x, frame.trim.y};
    return picture.withSerialOf(m_pictures[&picture.page()].try_emplace(region, picture).first->second);
}

} // namespace standee
