#include "core/merge/Merge.h"

#include "core/format/JsonText.h"
#include "core/format/ObjectReader.h"
#include "core/format/SceneReader.h"
#include "core/format/SceneWriter.h"
#include "core/merge/IdCollisions.h"
#include "core/merge/Keys.h"
#include "core/merge/Nodes.h"
#include "core/merge/ReferencedNodes.h"
#include "core/merge/ReusedIds.h"
#include "core/merge/UsedDeclarations.h"
#include "core/property/Tables.h"

#include <algorithm>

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

Header headerOf(const Project& project) {
    return {.layers = project.layers, .assets = project.assets, .classes = project.classes};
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

} // namespace

MergedScene mergeScenes(const Scene& base, const Scene& ourFile, const Scene& theirFile) {
    MergedScene merged;
    Scene ours = ourFile, theirs = theirFile;
    separateReusedIds(base, theirs, ours, merged.conflicts);
    separateReusedIds(base, ours, theirs, merged.conflicts);
    merged.notes = resolveIdCollisions(base.header(), ours.header(), theirs);
    Header header = mergeHeaders({base.header(), ours.header(), theirs.header()}, merged.conflicts);
    std::vector<Node> nodes;
    std::vector<Text> ofNodes;
    do {
        ofNodes.clear();
        nodes = mergeNodes({base, ours, theirs}, ofNodes);
    } while (restoreReferencedNodes(header, nodes, {base, ourFile, theirFile}, ours, theirs, merged.conflicts));
    merged.conflicts.insert(merged.conflicts.end(), ofNodes.begin(), ofNodes.end());
    reportDoubtfulParts(nodes, {base, ourFile, theirFile}, merged.conflicts);
    restoreUsedDeclarations(header, nodes, ours, theirs, merged.conflicts);
    renameDuplicateLayers(header, ours.header(), merged.conflicts);
    merged.text = sceneText(Scene(std::move(header), std::move(nodes)));

    // Two valid changes can exceed a limit when they are combined.
    for (const Diagnostic& diagnostic : readScene(merged.text).diagnostics)
        if (diagnostic.severity == Severity::Error)
            return {sceneText(ourFile),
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
    Project project = *loaded.project;
    Header header = headerOf(project);
    restoreUsedDeclarations(header, {}, Scene(headerOf(ours), {}), Scene(headerOf(theirs), {}), merged.conflicts);
    project.assets = header.assets;
    merged.text = projectText(project);
    // The levels are in other files, so nothing here tells a renamed layer from a new one on a deleted one's bit.
    for (const Layer& old : base.layers)
        if (const Layer* now = header.layer(old.id); now && now->name != old.name && old.id != 0)
            merged.notes.push_back(
                Text::tr("the layer \"%1\" is now \"%2\", also for the nodes that the other side has put on it")
                    .arg(old.name)
                    .arg(now->name));
    return merged;
}

} // namespace standee
