#pragma once

#include "core/assets/AssetLibrary.h"

namespace standee {

/// Remembers which revision of each image the GPU may hold, so that editing one asset evicts that one alone.
class ResidentAssets {
public:
    /// Follows the library, and returns the serials of the pictures that no asset has any longer. A renderer that has
    /// drawn shared assets must draw no others.
    std::vector<uint64_t> takeStalePictures(const AssetLibrary& assets);

private:
    struct Resident {
        uint64_t revision = 0;
        std::vector<uint64_t> pictures;
    };

    uint64_t m_libraryRevision = 0;
    /// How many of the shared assets' retired pictures have been returned.
    size_t m_retiredCount = 0;
    std::map<std::string, Resident> m_residents;
};

} // namespace standee
