#pragma once

// The one description of every key. The reader, the writer and the inspector all work from these tables.

#include "core/property/Property.h"
#include "core/scene/Header.h"
#include "core/scene/Node.h"

namespace standee {

/// Every key of a node but `type`, `properties`, `overrides`, and a terrain's tiles and heights. It starts with `id`.
const Table<Node>& nodeTable(NodeType type);
/// The key as each kind of node has it that can be a part of a prefab. A sprite's `size` is not a shape's.
std::vector<const PropertyInfo*> partProperties(std::string_view key);
/// The first of those that can hold the value. Null when none can.
const PropertyInfo* findPartProperty(std::string_view key, const Value& value = {});
/// Every key of an asset but `type`, `frames`, `clips`, `autotiles` and `label`. It starts with `id`.
const Table<Asset>& assetTable(AssetType type);
const Table<Frame>& frameTable();
const Table<Clip>& clipTable();
const Table<Autotile>& autotileTable();
const Table<Tile>& tileTable();
/// These two leave out `chunks`.
const Table<TileLayer>& tileLayerTable();
const Table<WallPaint>& wallPaintTable();
const Table<Label>& labelTable();
const Table<AssetShape>& assetShapeTable();
const Table<GlyphMetrics>& glyphMetricsTable();
/// These two leave out `fields` and `default`.
const Table<ClassDefinition>& classTable();
const Table<FieldDefinition>& fieldTable();
const Table<Player>& playerTable();
/// The top-level keys that only an export writes.
const Table<Header>& bundleTable();
const Table<Layer>& layerTable();
const Table<Light>& lightTable();
const Table<Fog>& fogTable();
const Table<OrbitRange>& orbitTable();
/// The top-level keys that hold plain values.
const Table<Header>& headerTable();

/// In the order of NodeType and of AssetType.
const std::vector<Choice>& nodeTypes();
const std::vector<Choice>& assetTypes();

Text sectionTitle(Section section);

/// Why `near` and `far` do not go together with each other or with the projection; empty when they do.
Text whyInvalidDepthRange(const Camera& camera);

/// Why `start` and `end` do not go together; empty when they do.
Text whyInvalidFog(const Fog& fog);

/// Sets a property. If the file had a value there that this version does not understand, that value is dropped.
template <class Owner>
void assign(Owner& owner, const Property<Owner>& property, const Value& value) {
    const auto isReplaced = [&property](const UnknownKey& kept) { return kept.key == property.key; };
    if constexpr (std::is_same_v<Owner, Node>) {
        if (!owner.details->unknownKeys.empty())
            std::erase_if(owner.details.edit().unknownKeys, isReplaced);
    } else {
        std::erase_if(owner.unknownKeys, isReplaced);
    }
    if (property.get(owner) != value)
        property.set(owner, value);
}

} // namespace standee
