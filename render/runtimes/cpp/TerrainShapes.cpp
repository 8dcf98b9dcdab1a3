#include "render/runtimes/cpp/TerrainShapes.h"

#include "core/edit/Transaction.h"
#include "core/format/ObjectReader.h"
#include "core/format/SceneWriter.h"

#include <algorithm>

namespace standee::runtime {
namespace {

/// `text` is that of the whole list.
Result<standee::Node> readTerrainShape(const Json& object, std::string_view text, const standee::Scene& scene) {
    DiagnosticCollector collector;
    const std::optional<standee::Node> node = readNode(object, formatVersion, collector);
    if (!node || collector.hasErrors()) {
        const Diagnostics diagnostics = collector.locateIn(text);
        return std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity)->cause;
    }
    if (scene.find(node->id))
        return Text::tr("the id of %1 is repeated").arg(node->mention());
    if (scene.slotOf(node->parent) == noSlot)
        return Text::tr("%1 has the parent %2, which does not exist").arg(node->mention()).arg(node->parent);
    return *node;
}

} // namespace

Status addTerrainShapes(standee::Scene& scene) {
    const UnknownKeys& keys = scene.header().unknownKeys;
    const auto listed = std::ranges::find(keys, "terrainShapes", &UnknownKey::key);
    if (listed == keys.end())
        return Done{};
    // Outside a bundle it is an unknown key, so whatever it holds that is no shape is passed over.
    const std::string text = listed->json;
    const JsonDocument list(text);
    if (list.error() || !list.root().is(JsonType::Array))
        return Done{};
    Transaction transaction(scene);
    for (const Json& object : list.root()) {
        if (const Json* type = object.find("type"); !type || type->text != "shape")
            continue;
        const Result<standee::Node> node = readTerrainShape(object, text, scene);
        if (!node)
            return Text::tr("in \"terrainShapes\": %1").arg(node.error());
        transaction.add(*node);
    }
    transaction.commit();
    scene.takeChanges();
    return Done{};
}

} // namespace standee::runtime
