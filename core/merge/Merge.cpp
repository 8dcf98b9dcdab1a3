#include "core/merge/Merge.h"

#include "core/format/JsonText.h"
#include "core/format/ObjectReader.h"
#include "core/format/SceneReader.h"
#include "core/format/SceneWriter.h"
#include "core/merge/Keys.h"
#include "core/merge/Newcomers.h"
#include "core/merge/Nodes.h"

#include <algorithm>
#include <unordered_set>

namespace standee {
using namespace merge;
namespace {

std::string headerText(Header header) {
    // The writer leaves the default layer out, which here would look like its deletion.
    if (header.layers == Header().layers)
        header.unknownKeys.push_back(
            {"layers", R"([{"id": 0, "name": )" + jsonString(header.layers.front().name) + "}]"});
    return sceneText(Scene(std::move(header), {}));
}

Header mergeHeaders(const Sides<const Header&>& headers, std::vector<Text>& conflicts) {
    const std::string text = mergeKeys({headerText(headers.base), headerText(headers.ours), headerText(headers.theirs)},
                                       Text::tr("the scene"), conflicts);
    DiagnosticCollector mendedLater;
    return readHeader(JsonDocument(text).root(), mendedLater);
}

/// Brings back the layers and assets that one side deleted and the other put to use.
void keepWhatIsUsed(Header& header, const std::vector<Node>& nodes, const Header& ours, const Header& theirs,
                    std::vector<Text>& conflicts) {
    std::unordered_set<std::string> assets{""};
    for (const auto& asset : header.assets)
        assets.insert(asset->id);
    for (const Node& node : nodes) {
        if (node.layer && !header.layer(*node.layer)) {
            const Header& owner = ours.layer(*node.layer) ? ours : theirs;
            const auto place = std::min(owner.layer(*node.layer) - owner.layers.data(), std::ssize(header.layers));
            header.layers.insert(header.layers.begin() + place, *owner.layer(*node.layer));
            conflicts.push_back(Text::tr("the layer \"%1\": one side deleted it, but %2 is on it; it is kept")
                                    .arg(owner.layer(*node.layer)->name)
                                    .arg(node.mention()));
        }
        if (assets.insert(node.asset()).second) {
            header.assets.emplace_back(*(ours.asset(node.asset()) ? ours : theirs).asset(node.asset()));
            conflicts.push_back(Text::tr("the asset \"%1\": one side deleted it, but %2 shows it; it is kept")
                                    .arg(node.asset())
                                    .arg(node.mention()));
        }
    }
}

void keepLayerNamesApart(Header& header, const Header& ours, std::vector<Text>& conflicts) {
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

MergedScene mergeScenes(const Scene& base, const Scene& ours, Scene theirs) {
    MergedScene merged{.notes = makeWayForOurs(base.header(), ours.header(), theirs)};
    Header header = mergeHeaders({base.header(), ours.header(), theirs.header()}, merged.conflicts);
    std::vector<Node> nodes = mergeNodes({base, ours, theirs}, merged.conflicts);
    keepWhatIsUsed(header, nodes, ours.header(), theirs.header(), merged.conflicts);
    keepLayerNamesApart(header, ours.header(), merged.conflicts);
    merged.text = sceneText(Scene(std::move(header), std::move(nodes)));

    // Two sound changes can still pass a limit together.
    for (const Diagnostic& problem : readScene(merged.text).diagnostics)
        if (problem.severity == Severity::Error)
            return {sceneText(ours),
                    {Text::tr("the scene: nothing of theirs is merged, since then %1").arg(problem.cause)}};
    return merged;
}

} // namespace standee
