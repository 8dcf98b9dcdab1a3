#include "core/merge/UsedDeclarations.h"

#include "core/classes/FieldReferences.h"
#include "core/classes/FieldValues.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace standee::merge {
namespace {

/// The ids of the assets that the scene's nodes use and that its own file does not declare: those of its project.
std::unordered_set<std::string> projectAssetsUsedBy(const Scene& scene) {
    std::unordered_set<std::string> ids;
    if (!scene.header().project.empty())
        for (const Slot slot : scene.documentOrder())
            forEachAssetOf(scene[slot], [&ids](const std::string& id) { ids.insert(id); });
    for (const auto& asset : scene.header().assets)
        ids.erase(asset->id);
    return ids;
}

/// Restores the layers and assets that one side deleted and the other side started to use. A project's are in another
/// file, so they are not touched.
void restoreUsedLayersAndAssets(Header& header, const std::vector<Node>& nodes, const Scene& ours, const Scene& theirs,
                                std::vector<Text>& conflicts) {
    std::unordered_set<std::string> assets = projectAssetsUsedBy(ours);
    assets.merge(projectAssetsUsedBy(theirs));
    for (const auto& asset : header.assets)
        assets.insert(asset->id);
    const auto restoreAsset = [&](const std::string& id, const Text& user) {
        const Asset* asset = (ours.header().asset(id) ? ours : theirs).header().asset(id);
        if (!assets.insert(id).second || !asset)
            return;
        header.assets.emplace_back(*asset);
        conflicts.push_back(
            Text::tr("the asset \"%1\": one side deleted it, but %2 shows it; it is kept").arg(id).arg(user));
    };
    for (ClassDefinition definition : header.classes)
        visitAssetDefaults(definition, [&](const std::string& id) {
            restoreAsset(id, Text::tr("the class \"%1\"").arg(definition.name));
        });
    for (const Node& node : nodes) {
        const auto restoreLayer = [&](LayerId id) {
            const Header& owner = (ours.header().layer(id) ? ours : theirs).header();
            const Layer* layer = owner.layer(id);
            if (!header.project.empty() || header.layer(id) || !layer)
                return;
            header.layers.insert(
                header.layers.begin() + std::min(layer - owner.layers.data(), std::ssize(header.layers)), *layer);
            conflicts.push_back(Text::tr("the layer \"%1\": one side deleted it, but %2 is on it; it is kept")
                                    .arg(layer->name)
                                    .arg(node.mention()));
        };
        Node visited = node;
        visitReferences(
            visited, header,
            {.asset = [&](const std::string& id) { restoreAsset(id, node.mention()); }, .layer = restoreLayer});
    }
}

/// Restores the classes that one side deleted or renamed, and the other side started to use.
void restoreUsedClasses(Header& header, const std::vector<Node>& nodes, const Header& ours, const Header& theirs,
                        std::vector<Text>& conflicts) {
    for (const Node& node : nodes)
        for (const std::string& name : classesNamedBy(node)) {
            const ClassDefinition* definition = (ours.classNamed(name) ? ours : theirs).classNamed(name);
            if (!definition || header.classNamed(name))
                continue;
            header.classes.push_back(*definition);
            conflicts.push_back(Text::tr("the class \"%1\": one side deleted it, but %2 has it; it is kept")
                                    .arg(name)
                                    .arg(node.mention()));
        }
}

/// Restores the fields that one side removed, renamed or narrowed, where the other side gave one a value.
void restoreUsedFields(Header& header, const Node& node, const Scene& valuing, const Scene& changing,
                       std::vector<Text>& conflicts) {
    const auto merged = std::ranges::find(header.classes, node.details->className, &ClassDefinition::name);
    const ClassDefinition* kept = classOf(node, valuing.header());
    if (merged == header.classes.end() || !kept)
        return;
    const Node* unchanged = changing.find(node.id);
    for (const FieldDefinition& field : kept->fields) {
        const Value value = propertyValue(node, field.name);
        const auto now = std::ranges::find(merged->fields, field.name, &FieldDefinition::name);
        if (value == Value() || (unchanged && propertyValue(*unchanged, field.name) == value) ||
            !whyNotAValueOf(field, value).empty() ||
            (now != merged->fields.end() && whyNotAValueOf(*now, value).empty()))
            continue;
        FieldDefinition& restored = now == merged->fields.end() ? merged->fields.emplace_back() : *now;
        const std::vector<std::string> otherChoices = std::exchange(restored, field).choices;
        std::ranges::copy_if(otherChoices, std::back_inserter(restored.choices), [&field](const std::string& choice) {
            return std::ranges::count(field.choices, choice) == 0;
        });
        conflicts.push_back(Text::tr("the field \"%1\" of the class \"%2\": one side changed or removed it, but %3 has "
                                     "a value that needs it as it was; it is kept")
                                .arg(field.name)
                                .arg(kept->name)
                                .arg(node.mention()));
    }
}

enum class SheetList : uint8_t { Frames, Clips, Autotiles };
/// An asset's id, one of its lists, and a name in that list.
using SheetItem = std::tuple<std::string, SheetList, std::string>;
/// With the first thing that names each.
using SheetUses = std::map<SheetItem, Text>;

void addSheetUses(SheetUses& uses, const Node& node) {
    const auto add = [&](const std::string& asset, SheetList list, const std::string& name) {
        if (!name.empty() && !uses.contains({asset, list, name}))
            uses[{asset, list, name}] = node.mention();
    };
    const auto addArt = [&add](const auto& art) {
        add(art.asset, SheetList::Frames, art.frame);
        add(art.asset, SheetList::Clips, art.clip);
    };
    if (const auto* sprite = node.as<Sprite>())
        addArt(*sprite);
    if (const auto* path = node.as<Path>())
        addArt(*path);
    if (const auto* terrain = node.as<Terrain>())
        terrain->forEachTile([&](const Tile& tile) {
            addArt(tile);
            add(tile.asset, SheetList::Autotiles, tile.autotile);
        });
}

void addSheetUses(SheetUses& uses, const Asset& asset) {
    const auto add = [&](const std::vector<std::string>& frames, const std::string& user) {
        for (const std::string& frame : frames)
            uses.try_emplace({asset.id, SheetList::Frames, frame}, Text::verbatim('"' + user + '"'));
    };
    for (const Clip& clip : asset.clips)
        for (const std::vector<std::string>& frames : clip.directions)
            add(frames, clip.name);
    for (const Autotile& autotile : asset.autotiles)
        for (const auto& tile : autotile.tiles)
            add(tile.second, autotile.name);
}

SheetUses sheetUsesOf(const Scene& scene) {
    SheetUses uses;
    for (const Slot slot : scene.documentOrder())
        addSheetUses(uses, scene[slot]);
    for (const Shared<Asset>& asset : scene.header().assets)
        addSheetUses(uses, *asset);
    return uses;
}

/// Restores the frames, clips and auto-tiles that one side deleted and the other side started to use.
void restoreUsedSheetItems(Header& header, const std::vector<Node>& nodes, const Scene& ours, const Scene& theirs,
                           std::vector<Text>& conflicts) {
    const SheetUses ourUses = sheetUsesOf(ours), theirUses = sheetUsesOf(theirs);
    SheetUses uses;
    const auto restore = [&]<class Item>(SheetList list, std::vector<Item> Asset::*items) {
        for (Shared<Asset>& asset : header.assets) {
            const std::string id = asset->id;
            const Asset *ourAsset = ours.header().asset(id), *theirAsset = theirs.header().asset(id);
            if (!ourAsset || !theirAsset || ourAsset->*items == theirAsset->*items)
                continue;
            // A name that dangles on the side that deleted the item is that side's to mend.
            const auto restoreFrom = [&](const Asset& keeper, const SheetUses& usesOfOtherSide) {
                for (const Item& item : keeper.*items) {
                    const SheetItem key{id, list, item.name};
                    if (!uses.contains(key) || usesOfOtherSide.contains(key) ||
                        std::ranges::count((*asset).*items, item.name, &Item::name) > 0)
                        continue;
                    (asset.edit().*items).push_back(item);
                    conflicts.push_back(
                        Text::tr("\"%1\" of the asset \"%2\": one side deleted it, but %3 shows it; it is kept")
                            .arg(item.name)
                            .arg(id)
                            .arg(uses.at(key)));
                }
            };
            restoreFrom(*ourAsset, theirUses);
            restoreFrom(*theirAsset, ourUses);
        }
    };
    for (const Node& node : nodes)
        addSheetUses(uses, node);
    restore(SheetList::Clips, &Asset::clips);
    restore(SheetList::Autotiles, &Asset::autotiles);
    for (const Shared<Asset>& asset : header.assets)
        addSheetUses(uses, *asset);
    restore(SheetList::Frames, &Asset::frames);
}

} // namespace

void restoreUsedDeclarations(Header& header, const std::vector<Node>& nodes, const Scene& ours, const Scene& theirs,
                             std::vector<Text>& conflicts) {
    restoreUsedClasses(header, nodes, ours.header(), theirs.header(), conflicts);
    for (const Node& node : nodes) {
        restoreUsedFields(header, node, ours, theirs, conflicts);
        restoreUsedFields(header, node, theirs, ours, conflicts);
    }
    restoreUsedLayersAndAssets(header, nodes, ours, theirs, conflicts);
    restoreUsedSheetItems(header, nodes, ours, theirs, conflicts);
}

} // namespace standee::merge
