#pragma once

#include "core/scene/Scene.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

namespace standee::baking {

/// A scene on its way to having its light in its colours.
struct RelitScene {
    /// By slot.
    std::vector<Node> nodes;
    /// The pictures and meshes that were made for them, by id.
    std::map<std::string, Shared<Asset>> assets;

    /// Gives the asset an id that ends in the digest of its content, and returns that. So equal ones are kept once, and
    /// an id means the same in every level.
    std::string add(Asset asset, const std::string& digest) {
        std::string id = asset.id += " lit " + digest;
        asset.path.clear();
        assets.try_emplace(id, std::move(asset));
        return id;
    }
};

/// Called between the steps of long work, so that an export can be cancelled.
using OnStep = std::function<void()>;

/// How many samples each of `count` things may take along a side, so that all of them together take a few seconds.
inline int samplesAlongEach(size_t count, int most) {
    return static_cast<int>(std::clamp<double>(std::sqrt(1e7 / static_cast<double>(count + 1)), 2, most));
}

} // namespace standee::baking
