#include "core/assets/SharedAssets.h"

namespace standee {

Picture SharedAssets::deduplicated(const std::shared_ptr<const Image>& page, const Picture& picture) {
    const Frame& frame = picture.frame();
    const Region region{frame.rect.x,     frame.rect.y,     frame.rect.z, frame.rect.w, static_cast<int>(frame.turned),
                        picture.size().x, picture.size().y, frame.trim.x, frame.trim.y};
    return picture.withSerialOf(m_pictures[page].try_emplace(region, picture).first->second);
}

void SharedAssets::retireUnusedPictures() {
    std::erase_if(m_pictures, [this](const auto& entry) {
        // The key holds the page once, and so does each picture.
        if (entry.first.use_count() > std::ssize(entry.second) + 1)
            return false;
        for (const auto& region : entry.second)
            retiredPictures.push_back(region.second.serial());
        return true;
    });
}

} // namespace standee
