#include "core/edit/AssetEdits.h"

#include "core/bake/Derived.h"
#include "core/classes/FieldReferences.h"
#include "core/format/Json.h"

#include <algorithm>
#include <set>

namespace standee {
namespace {

/// What is looked for in one asset.
struct WantedParts {
    bool whole = false;
    std::set<std::string_view> frames, clips, autotiles;

    void add(const AssetPart& part, const Asset* asset) {
        whole = whole || part.isWhole();
        (part.clip.empty() ? frames : clips).insert(part.name());
        if (!asset || part.frame.empty())
            return;
        // What names no frame shows the first.
        if (!asset->frames.empty() && asset->frames.front().name == part.frame)
            frames.insert("");
        for (const Autotile& autotile : asset->autotiles)
            for (const auto& entry : autotile.tiles)
                if (std::ranges::count(entry.second, part.frame) > 0)
                    autotiles.insert(autotile.name);
    }

    /// `user` is a sprite, a path or a tile.
    bool isShownBy(const auto& user) const {
        return whole || (user.clip.empty() ? frames.contains(user.frame) : clips.contains(user.clip));
    }
};

bool showsWantedPart(const Node& node, const std::map<std::string_view, WantedParts>& byAsset) {
    const auto shows = [&byAsset](const auto& user) {
        const auto found = byAsset.find(user.asset);
        return found != byAsset.end() && found->second.isShownBy(user);
    };
    const auto namesAny = [&] {
        bool found = false;
        forEachAssetOf(node, [&](const std::string& id) { found = found || byAsset.contains(id); });
        return found;
    };
    const auto paintsAny = [&](const Terrain& terrain) {
        bool found = false;
        terrain.forEachTile([&](const Tile& tile) {
            const auto wanted = byAsset.find(tile.asset);
            if (!found && wanted != byAsset.end())
                found = tile.autotile.empty()
                            ? shows(tile)
                            : wanted->second.whole || wanted->second.autotiles.contains(tile.autotile);
        });
        return found;
    };
    return visitKind(
        node, [](const Group&) { return false; }, [](const Camera&) { return false; },
        [](const Lamp&) { return false; }, [](const CollisionShape&) { return false; },
        [&](const TextBlock&) { return namesAny(); }, [&](const Sprite& sprite) { return shows(sprite); },
        [&](const Path& path) { return shows(path); },
        [&](const Model& model) { return byAsset.contains(model.asset); }, [&](const Instance&) { return namesAny(); },
        paintsAny);
}

/// `change` takes each Sprite&, Path& and Tile& that shows the asset.
void changeUsers(Transaction& transaction, const std::string& asset, const auto& change) {
    const auto changeTile = [&](Tile& tile) {
        if (tile.asset == asset)
            change(tile);
    };
    for (const NodeId id : usersOf(transaction.scene(), {{asset}}))
        transaction.update(id, [&](Node& node) {
            // It may name the asset in a field alone.
            if (!node.as<Terrain>() && node.asset() != asset)
                return;
            std::visit(Overloaded{[](Group&) {}, [](Camera&) {}, [](Model&) {}, [](Instance&) {},
                                  [](CollisionShape&) {}, [](TextBlock&) {}, [](Lamp&) {},
                                  [&](Sprite& sprite) { change(sprite); }, [&](Path& path) { change(path); },
                                  [&](Terrain& terrain) { terrain.changeTiles(changeTile); }},
                       node.payload.edit());
        });
}

/// The frame with which each clip starts, by the clip's name.
std::map<std::string, std::string> firstFramesOf(const Asset* asset) {
    std::map<std::string, std::string> frames;
    for (const Clip& clip : asset ? asset->clips : std::vector<Clip>())
        if (!clip.directions.empty() && !clip.directions.front().empty())
            frames[clip.name] = clip.directions.front().front();
    return frames;
}

} // namespace

bool AssetPart::isIn(const Header& header) const {
    const Asset* whole = header.asset(asset);
    return whole && (frame.empty() || std::ranges::count(whole->frames, frame, &Frame::name) > 0) &&
           (clip.empty() || std::ranges::count(whole->clips, clip, &Clip::name) > 0);
}

NodeIds usersOf(const SceneTree& scene, const AssetParts& parts) {
    std::map<std::string_view, WantedParts> byAsset;
    for (const AssetPart& part : parts)
        byAsset[part.asset].add(part, scene.header().asset(part.asset));
    const auto namesWantedAsset = [&](Node node) {
        bool found = false;
        visitAssetFields(node, scene.header(), [&](const std::string& id) {
            found = found || (byAsset.contains(id) && byAsset.at(id).whole);
        });
        return found;
    };
    const bool hasFields = !scene.header().classes.empty();
    NodeIds users;
    // A path comes straight before its art, so it is listed once however many pieces of that show the part.
    for (const Slot slot : scene.documentOrder())
        if (showsWantedPart(scene[slot], byAsset) || (hasFields && namesWantedAsset(scene[slot])))
            if (const NodeId id = scene[ownerOf(scene, slot)].id; users.empty() || users.back() != id)
                users.push_back(id);
    return users;
}

std::vector<std::string> unusedAssets(const SceneTree& scene) {
    std::set<std::string> used;
    std::set<std::string_view> keptAsJson;
    const auto use = [&used](const std::string& asset) { used.insert(asset); };
    forEachDefaultAsset(scene.header(), use);
    for (const Slot slot : scene.documentOrder()) {
        forEachAssetOf(scene[slot], scene.header(), use);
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
    std::map<std::string, std::string> firstFrames = firstFramesOf(transaction.scene().header().asset(asset));
    transaction.updateAsset(asset, [&clips](Asset& edited) { edited.clips = clips; });
    changeUsers(transaction, asset, [&]<class User>(User& user) {
        const auto renamed = newNames.find(user.clip);
        if (renamed == newNames.end())
            return;
        // An animated tile has no frame of its own to go back to, so it stands still at the start of its clip.
        if (std::is_same_v<User, Tile> && renamed->second.empty())
            user.frame = firstFrames[user.clip];
        user.clip = renamed->second;
    });
}

void dropLostParts(Transaction& transaction, const std::string& asset) {
    const Header& header = transaction.scene().header();
    changeUsers(transaction, asset, [&]<class User>(User& user) {
        // A tile keeps the name, so that a painted map is whole again when the frame returns. The bake warns of it.
        if (std::is_same_v<User, Tile>)
            return;
        if (!AssetPart{.asset = asset, .frame = user.frame}.isIn(header))
            user.frame.clear();
        if (!AssetPart{.asset = asset, .clip = user.clip}.isIn(header))
            user.clip.clear();
    });
}

} // namespace standee
