#pragma once

#include "core/assets/Mesh.h"

#include <array>
#include <map>

namespace standee {

/// What several AssetLibraries have loaded between them, such as those of a game's levels. Each file is decoded once,
/// and each picture has one serial, so it is uploaded once. A file is read again only once it is erased here.
struct SharedAssets {
    /// By the resolved path, or the data URI.
    std::map<std::string, std::shared_ptr<const Image>> pages;
    /// By the resolved path, or the built-in model's name.
    std::map<std::string, std::shared_ptr<const Geometry>> models;

    /// The serials of the pictures that were dropped, which a renderer can free. It only grows.
    std::vector<uint64_t> retiredPictures;

    /// The same picture, with the serial of the first one that showed the same texels of the same page.
    Picture deduplicated(const std::shared_ptr<const Image>& page, const Picture& picture);
    /// Drops the pictures of the pages that are neither in `pages` nor in any library.
    void retireUnusedPictures();

private:
    /// A frame's rect, turn, size and trim.
    using Region = std::array<int, 9>;

    std::map<std::shared_ptr<const Image>, std::map<Region, Picture>> m_pictures;
};

} // namespace standee
