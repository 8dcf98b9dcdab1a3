#pragma once

#include "core/assets/AssetLibrary.h"

namespace standee {

/// Remembers which revision of each asset the GPU may hold, so that editing one asset evicts that one alone.
class ResidentAssets {
public:
    /// What some assets were drawn from.
    struct Resources {
        /// By Picture::serial.
        std::vector<uint64_t> pictures;
        std::vector<std::shared_ptr<const Geometry>> geometries;
    };

    /// Follows the library, and returns the resources that no asset has any longer. Shared assets are never stale,
    /// so a renderer that has drawn them must not outlive them.
    Resources takeStale(const AssetLibrary& assets);

private:
    struct Resident {
        uint64_t revision = 0;
        std::vector<uint64_t> pictures;
        std::shared_ptr<const Geometry> geometry;
    };

    uint64_t m_libraryRevision = 0;
    std::map<std::string, Resident> m_residents;
};

} // namespace standee
