#include "core/edit/AssetEdits.h"
#include "core/format/Json.h"
#include "core/property/References.h"

#include <algorithm>
#include <set>

namespace standee {

bool AssetPart::isIn(const Header& header) const {
    const Asset* whole = header.asset(asset);
    return whole && (frame.empty() || std::ranges::count(whole->frames, frame, &Frame::name) > 0) &&
           (clip.empty() || std::ranges::count(whole->clips, clip, &Clip::name) > 0);
}

NodeIds usersOf(const SceneTree& scene, const AssetParts& parts) {
    struct Wanted {
        bool whole = false;
        std::set<std::string_view> frames, clips;
    };
    std::map<std::string_view, Wanted> byAsset;
    for (const AssetPart& part : parts) {
        Wanted& wanted = byAsset[part.asset];
        wanted.whole = wanted.whole || part.isWhole();
        (part.clip.empty() ? wanted.frames : wanted.clips).insert(part.name());
        // A sprite that names no frame shows the first.
        if (const Asset* asset = scene.header().asset(part.asset);
            asset && !asset->frames.empty() && asset->frames.front().name == part.frame)
            wanted.frames.insert("");
    }
    NodeIds users;
    for (const Slot slot : scene.documentOrder()) {
        const auto found = byAsset.find(scene[slot].asset());
        if (scene[slot].as<Instance>() && found == byAsset.end()) {
            bool overridesWithIt = false;
            forEachAssetOf(scene[slot],
                           [&](const std::string& id) { overridesWithIt = overridesWithIt || byAsset.contains(id); });
            if (overridesWithIt)
                users.push_back(scene[slot].id);
        }
        if (found == byAsset.end())
            continue;
        const Wanted& wanted = found->second;
        const auto* sprite = scene[slot].as<Sprite>();
        if (wanted.whole || !sprite ||
            (sprite->clip.empty() ? wanted.frames.contains(sprite->frame) : wanted.clips.contains(sprite->clip)))
            users.push_back(scene[slot].id);
    }
    return users;
}

std::vector<std::string> unusedAssets(const SceneTree& scene) {
    std::set<std::string> used;
    std::set<std::string_view> keptAsJson;
    for (const Slot slot : scene.documentOrder()) {
        forEachAssetOf(scene[slot], [&used](const std::string& asset) { used.insert(asset); });
        // A type of node from a later version may show it.
        for (const UnknownKey& kept : scene[slot].details->unknownKeys)
            if (kept.key == "asset")
                keptAsJson.insert(kept.json);
    }
    std::vector<std::string> unused;
    for (const auto& asset : scene.header().assets)
        if (asset->type != AssetType::Unknown && !used.contains(asset->id) &&
            !keptAsJson.contains(jsonString(asset->id)))
            unused.push_back(asset->id);
    return unused;
}

void removeAssets(Transaction& transaction, const std::vector<std::string>& ids) {
    const std::set<std::string> removed(ids.begin(), ids.end());
    transaction.updateHeader([&removed](Header& header) {
        std::erase_if(header.assets, [&removed](const auto& asset) { return removed.contains(asset->id); });
    });
}

void setClips(Transaction& transaction, const std::string& asset, const std::vector<Clip>& clips,
              const std::map<std::string, std::string>& newNames) {
    transaction.updateAsset(asset, [&clips](Asset& edited) { edited.clips = clips; });
    for (const NodeId id : usersOf(transaction.scene(), {{asset}}))
        if (const auto* sprite = transaction.scene().node(id).as<Sprite>(); sprite && newNames.contains(sprite->clip))
            transaction.update(id, [&newNames](Node& node) {
                std::string& clip = node.edit<Sprite>().clip;
                clip = newNames.at(clip);
            });
}

void dropLostParts(Transaction& transaction, const std::string& asset) {
    const Scene& scene = transaction.scene();
    for (const NodeId id : usersOf(scene, {{asset}}))
        if (scene.node(id).as<Sprite>())
            transaction.update(id, [&](Node& node) {
                auto& sprite = node.edit<Sprite>();
                if (!AssetPart{.asset = asset, .frame = sprite.frame}.isIn(scene.header()))
                    sprite.frame.clear();
                if (!AssetPart{.asset = asset, .clip = sprite.clip}.isIn(scene.header()))
                    sprite.clip.clear();
            });
}

} // namespace standee
