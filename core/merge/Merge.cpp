#include "core/merge/Merge.h"

#include "core/classes/FieldReferences.h"
#include "core/format/JsonText.h"
#include "core/format/ObjectReader.h"
#include "core/format/SceneReader.h"
#include "core/format/SceneWriter.h"
#include "core/merge/IdCollisions.h"
#include "core/merge/Keys.h"
#include "core/merge/Nodes.h"
#include "core/property/Tables.h"

#include <algorithm>
#include <unordered_set>

namespace standee {
using namespace merge;
namespace {

std::string headerText(Header header) {
    // The writer omits the default layer, and the merge would take that for a deletion, so it is written out here.
    if (header.project.empty() && header.layers == Header().layers)
        header.unknownKeys.push_back(
            {"layers", R"([{"id": 0, "name": )" + jsonString(header.layers.front().name) + "}]"});
    return sceneText(Scene(std::move(header), {}));
}

Header mergeHeaders(const Sides<const Header&>& headers, std::vector<Text>& conflicts) {
    const std::string text = mergeKeys({headerText(headers.base), headerText(headers.ours), headerText(headers.theirs)},
                                       Text::tr("the scene"), conflicts);
    // The merged `version` may be too low, as when one side removes the only prefab and the other adds another.
    const int version = std::max(versionNeededBy(Scene(), headers.ours), versionNeededBy(Scene(), headers.theirs));
    DiagnosticCollector ignored;
    Header merged = readHeader(JsonDocument(text).root(), version, ignored);
    if (const Text invalid = merged.fog ? whyInvalidFog(*merged.fog) : Text(); !invalid.empty()) {
        conflicts.push_back(Text::tr("both sides changed the fog, and together %1; ours is kept").arg(invalid));
        merged.fog = headers.ours.fog;
    }
    return merged;
}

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
        const auto restoreAsset = [&](const std::string& id) {
            if (!assets.insert(id).second)
                return;
            const Asset* asset = (ours.header().asset(id) ? ours : theirs).header().asset(id);
            if (!asset)
                return;
            header.assets.emplace_back(*asset);
            conflicts.push_back(Text::tr("the asset \"%1\": one side deleted it, but %2 shows it; it is kept")
                                    .arg(id)
                                    .arg(node.mention()));
        };
        Node visited = node;
        visitReferences(visited, header, {.asset = restoreAsset, .layer = restoreLayer});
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

void renameDuplicateLayers(Header& header, const Header& ours, std::vector<Text>& conflicts) {
    for (Layer& layer : header.layers) {
        const Layer* inOurs = ours.layerNamed(layer.name);
        if (std::ranges::count(header.layers, layer.name, &Layer::name) == 1 || (inOurs && inOurs->id == layer.id))
            continue;
        const std::string name = header.freeLayerName(layer.name);
        conflicts.push_back(
            Text::tr("the layer \"%1\": each side gave that name to another layer; theirs is now \"%2\"")
                .arg(layer.name)
                .arg(name));
        layer.name = name;
    }
}

/// Names the references to nodes that one side deleted while the other pointed at them.
void reportLostTargets(const Header& header, const std::vector<Node>& nodes, const Scene& base,
                       std::vector<Text>& conflicts) {
    std::unordered_set<NodeId> kept;
    for (const Node& node : nodes)
        kept.insert(node.id);
    const auto check = [&](NodeId target, const Text& holder) {
        if (!kept.contains(target) && base.find(target))
            conflicts.push_back(Text::tr("%1: one side deleted it, but %2 points at it; it stays deleted")
                                    .arg(base.node(target).mention())
                                    .arg(holder));
    };
    check(header.player.node, Text::tr("the player"));
    for (Node node : nodes)
        visitReferences(node, {.node = [&](NodeId target) { check(target, node.mention()); }});
}

} // namespace

MergedScene mergeScenes(const Scene& base, const Scene& ours, Scene theirs) {
    MergedScene merged{.notes = resolveIdCollisions(base.header(), ours.header(), theirs)};
    Header header = mergeHeaders({base.header(), ours.header(), theirs.header()}, merged.conflicts);
    std::vector<Node> nodes = mergeNodes({base, ours, theirs}, merged.conflicts);
    restoreUsedClasses(header, nodes, ours.header(), theirs.header(), merged.conflicts);
    restoreUsedLayersAndAssets(header, nodes, ours, theirs, merged.conflicts);
    reportLostTargets(header, nodes, base, merged.conflicts);
    renameDuplicateLayers(header, ours.header(), merged.conflicts);
    merged.text = sceneText(Scene(std::move(header), std::move(nodes)));

    // Two valid changes can exceed a limit when they are combined.
    for (const Diagnostic& diagnostic : readScene(merged.text).diagnostics)
        if (diagnostic.severity == Severity::Error)
            return {sceneText(ours),
                    {Text::tr("the scene: nothing of theirs is merged, since then %1").arg(diagnostic.cause)}};
    return merged;
}

MergedScene mergeProjects(const Project& base, const Project& ours, const Project& theirs) {
    MergedScene merged;
    const std::string text = mergeKeys({projectText(base), projectText(ours), projectText(theirs)},
                                       Text::tr("the project"), merged.conflicts);
    const LoadedProject loaded = readProject(text);
    if (!loaded.project)
        return {projectText(ours),
                {Text::tr("the project: nothing of theirs is merged, since then %1")
                     .arg(std::ranges::find(loaded.diagnostics, Severity::Error, &Diagnostic::severity)->cause)}};
    merged.text = projectText(*loaded.project);
    return merged;
}

} // namespace standee
