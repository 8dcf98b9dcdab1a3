#include "core/prefab/PrefabExpander.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/classes/FieldReferences.h"
#include "core/classes/FieldValues.h"
#include "core/edit/LayerEdits.h"
#include "core/prefab/HeaderImport.h"
#include "core/prefab/Overrides.h"
#include "core/prefab/PrefabFiles.h"
#include "core/property/Tables.h"
#include "core/scene/Kinds.h"

#include <algorithm>
#include <set>

namespace standee {
namespace {

/// A default that points at a part must become the node's own value, to point into the same instance.
void fillReferenceDefaults(Node& part, const Header& header) {
    const ClassDefinition* definition = classOf(part, header);
    if (!definition || definition->inProject)
        return;
    for (const FieldDefinition& field : definition->fields)
        if (field.type == FieldType::Node)
            setPropertyValue(part, field.name, fieldValue(part, field));
}

} // namespace

/// Brings each prefab's layers, classes and assets into the baked header, and finds the prefabs that cannot be used.
class PrefabExpander::Linker {
public:
    Linker(PrefabExpander& expander, Header& baked) : m_expander(expander), m_baked(baked) {}

    BakeDiagnostics run() {
        const std::vector<Shared<Asset>> declared = m_baked.assets;
        for (const Shared<Asset>& asset : declared) {
            m_topAsset = asset->id;
            link(asset->id);
        }
        return std::move(m_diagnostics);
    }

private:
    using Linked = std::shared_ptr<const LinkedPrefab>;

    void link(const std::string& assetId) {
        const Asset* asset = m_baked.asset(assetId);
        if (!asset || asset->type != AssetType::Prefab || m_expander.m_prefabs.contains(assetId))
            return;
        const std::string key = prefabKey(m_expander.m_folder, *asset);
        if (const auto known = m_byFile.find(key); known != m_byFile.end()) {
            m_expander.m_prefabs[assetId] = known->second;
            return;
        }
        const bool isLoop = std::ranges::count(m_chain, key) > 0;
        m_chain.push_back(key);
        if (isLoop || m_chain.size() > limits::parentLevels) {
            report(Severity::Error,
                   isLoop
                       ? Text::tr("a prefab contains itself: %1").arg(chainText())
                       : Text::tr("prefabs are nested deeper than the limit of %1 levels").arg(limits::parentLevels));
            m_unusable.insert(m_chain.begin(), m_chain.end());
        } else {
            const Linked linked = linkFile(key);
            m_expander.m_prefabs[assetId] = m_byFile[key] = m_unusable.contains(key) ? placeholder() : linked;
        }
        m_chain.pop_back();
    }

    Linked linkFile(const std::string& key) {
        const std::filesystem::path file = fileOfPrefabKey(key);
        const auto found = m_baked.prefabs.find(key);
        if (found == m_baked.prefabs.end())
            return placeholder();
        const PrefabFile& prefab = *found->second;
        reportDiagnosticsOf(prefab);
        if (!prefab.scene)
            return placeholder();

        const Scene& scene = *prefab.scene;
        HeaderImport headers(scene.header(), file.parent_path(), m_baked, m_expander.m_folder,
                             utf8Of(file.stem()) + '/');
        Piece piece;
        LinkedPrefab linked;
        for (const ClassDefinition& definition : scene.header().classes)
            if (!definition.inProject)
                headers.addClass(definition.name);
        for (const Slot slot : partsOf(scene)) {
            forEachAssetOf(scene[slot], [&](const std::string& id) { linked.assets[id] = headers.assetFor(id); });
            Node& part = piece.nodes.emplace_back(scene[slot]);
            fillReferenceDefaults(part, scene.header());
            headers.translate(part);
        }
        for (const std::string& layer : headers.layersLeftOut())
            report(Severity::Warning,
                   Text::tr("the scene has no room for the layer \"%1\" of the prefab %2").arg(layer).arg(chainText()));
        for (const auto& [own, bakedId] : linked.assets)
            link(bakedId);
        linked.piece = std::make_shared<Piece>(std::move(piece));
        return std::make_shared<LinkedPrefab>(std::move(linked));
    }

    /// Its first error, or else its warnings.
    void reportDiagnosticsOf(const PrefabFile& prefab) {
        for (const Diagnostic& each : prefab.diagnostics) {
            const Text cause = each.causeWithPlace();
            if (each.severity == Severity::Error) {
                report(Severity::Error, Text::tr("the prefab %1 cannot be read: %2").arg(chainText()).arg(cause));
                m_diagnostics.back().unreadable = true;
                return;
            }
            if (prefab.scene)
                report(Severity::Warning, Text::tr("in the prefab %1, %2").arg(chainText()).arg(cause));
        }
    }

    Linked placeholder() {
        if (!m_placeholder) {
            const std::string id = m_baked.freeAssetId("missing prefab");
            m_baked.assets.emplace_back(Asset{.id = id, .type = AssetType::Model, .path = std::string(builtinBox)});
            Node box = Node::named(id, Model{id, placeholderColor});
            box.id = limits::nodeId;
            m_placeholder = std::make_shared<LinkedPrefab>(
                LinkedPrefab{.piece = std::make_shared<Piece>(Piece{.nodes = {box}}), .isBroken = true});
        }
        return m_placeholder;
    }

    /// `a.standee → b.standee`, from the prefab that the scene declares to the one at hand.
    std::string chainText() const {
        std::string text;
        const std::filesystem::path folder = pathFromUtf8(prefabKey(m_expander.m_folder, "."));
        for (const std::string& key : m_chain)
            text.append(text.empty() ? "" : " → ").append(writtenPath(folder, fileOfPrefabKey(key)));
        return text;
    }

    void report(Severity severity, Text cause) { m_diagnostics.push_back({severity, 0, m_topAsset, std::move(cause)}); }

    PrefabExpander& m_expander;
    Header& m_baked;
    std::string m_topAsset;
    std::vector<std::string> m_chain;
    std::map<std::string, Linked> m_byFile;
    /// The files that lead into a loop, or too deep.
    std::set<std::string> m_unusable;
    Linked m_placeholder;
    BakeDiagnostics m_diagnostics;
};

BakeDiagnostics PrefabExpander::prepare(Header& baked) {
    m_prefabs.clear();
    m_assetTypes.clear();
    if (std::ranges::none_of(baked.assets, [](const Shared<Asset>& asset) { return asset->type == AssetType::Prefab; }))
        return {};
    BakeDiagnostics diagnostics = Linker(*this, baked).run();
    for (const Shared<Asset>& asset : baked.assets)
        m_assetTypes.emplace(asset->id, asset->type);
    m_layers = existingLayers(baked);
    return diagnostics;
}

Expansion PrefabExpander::expand(const ExpansionRequest& request) {
    const auto& instance = std::get<Instance>(request.payload);
    const auto found = m_prefabs.find(instance.asset);
    if (found == m_prefabs.end())
        return {};
    const LinkedPrefab& prefab = *found->second;
    if (instance.overrides.empty() || prefab.isBroken)
        return {{prefab.piece}};

    Expansion expansion;
    Piece piece = *prefab.piece;
    for (const Override& changes : instance.overrides) {
        const auto part = std::ranges::find(piece.nodes, changes.part.front(), &Node::id);
        const bool isOwnPart = changes.part.size() == 1;
        if (part == piece.nodes.end() ||
            !applyAtStartOfPath(*part, isOwnPart ? usable(changes, *part, prefab, expansion.warnings) : changes))
            expansion.warnings.push_back(
                Text::tr("it overrides the part %1, which the prefab \"%2\" does not have; the override is kept")
                    .arg(partPathText(changes.part))
                    .arg(instance.asset));
    }
    expansion.pieces = {std::make_shared<Piece>(std::move(piece))};
    return expansion;
}

Override PrefabExpander::usable(Override changes, const Node& part, const LinkedPrefab& prefab,
                                std::vector<Text>& warnings) const {
    std::vector<OverriddenValue> keys;
    for (OverriddenValue& each : changes.keys) {
        const PropertyInfo* property = findProperty(nodeTable(part.type()), each.key);
        Text fault = property ? Text() : Text::tr("that kind of node has no such key");
        if (property && !property->holdsKindOf(each.value))
            fault = Text::tr("that kind of node has another type of value there");
        const auto checkAsset = [&](std::string& id) {
            // An id that the scene does not know may be one of the prefab's own.
            if (!m_assetTypes.contains(id) && prefab.assets.contains(id))
                id = prefab.assets.at(id);
            if (const auto type = m_assetTypes.find(id); type == m_assetTypes.end())
                fault = Text::tr("there is no asset \"%1\"").arg(id);
            else if (!traitsOf(part).accepts(type->second))
                fault = Text::tr("the asset \"%1\" is of another type").arg(id);
        };
        const auto checkLayer = [&](LayerId id) {
            if ((m_layers & layerBit(id)) == 0)
                fault = Text::tr("there is no layer %1").arg(id);
        };
        if (property)
            visitReferences(each.value, *property, {.asset = checkAsset, .layer = checkLayer});
        if (fault.empty())
            keys.push_back(std::move(each));
        else
            warnings.push_back(Text::tr("its override of \"%1\" on %2 has no effect: %3")
                                   .arg(each.key)
                                   .arg(part.mention())
                                   .arg(fault));
    }
    changes.keys = std::move(keys);
    return changes;
}

} // namespace standee
