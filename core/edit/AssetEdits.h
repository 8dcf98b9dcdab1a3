#pragma once

#include "core/edit/Selection.h"
#include "core/edit/Transaction.h"

#include <map>

namespace standee {

/// An asset as a whole, or one of its frames or clips.
struct AssetPart {
    std::string asset;
    /// At most one of the two is set.
    std::string frame, clip;

    bool isWhole() const { return frame.empty() && clip.empty(); }
    const std::string& name() const { return isWhole() ? asset : clip.empty() ? frame : clip; }
    bool isIn(const Header& header) const;
    auto operator<=>(const AssetPart&) const = default;
};
using AssetParts = std::vector<AssetPart>;

/// The nodes that show one of the parts, in document order.
NodeIds usersOf(const SceneTree& scene, const AssetParts& parts);

/// The ids of the assets that no node shows. One of an unknown type may serve what this release cannot see, and is
/// never among them.
std::vector<std::string> unusedAssets(const SceneTree& scene);

/// No node may show them.
void removeAssets(Transaction& transaction, const std::vector<std::string>& ids);

/// Gives the asset these clips. A sprite follows its clip through `newNames`, where an empty one means none.
void setClips(Transaction& transaction, const std::string& asset, const std::vector<Clip>& clips,
              const std::map<std::string, std::string>& newNames);

/// Makes the asset's sprites drop the frames and clips that it no longer has.
void dropLostParts(Transaction& transaction, const std::string& asset);

} // namespace standee
