#include "app/ui/import/MapEdits.h"

#include "app/import/Importer.h"
#include "app/ui/import/MapCard.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Workspace.h"
#include "core/base/Files.h"
#include "core/edit/SceneConventions.h"
#include "core/prefab/PrefabEdits.h"

#include <QApplication>

namespace standee {
namespace {

/// Says why when there is none.
std::optional<ConvertedMap> convertForEdit(const Document& document, QWidget& window, const MapRequest& request) {
    Result<ConvertedMap> map = convertMapWhileWaiting(request, document.assetFolder());
    if (map)
        return std::move(*map);
    showMessage(&window, QMessageBox::Warning, Tr::tr("Nothing was imported."), toQt(map.error()));
    return std::nullopt;
}

void removeChildrenOf(Transaction& transaction, NodeId parent) {
    const Scene& scene = transaction.scene();
    NodeIds children;
    for (const Slot slot : scene.documentOrder())
        if (scene[slot].parent == parent)
            children.push_back(scene[slot].id);
    for (const NodeId id : children)
        transaction.remove(id);
}

void replaceSceneWith(Document& document, const ConvertedMap::Level& level) {
    const Scene fresh(level.header, level.nodes);
    document.select({});
    document.tryEditAuthored(Tr::tr("Change Map"), [&fresh](Transaction& transaction) -> Status {
        removeChildrenOf(transaction, 0);
        transaction.updateHeader([&fresh](Header& header) {
            auto prefabs = std::move(header.prefabs);
            header = fresh.header();
            header.prefabs = std::move(prefabs);
        });
        for (const Slot slot : fresh.documentOrder())
            transaction.add(fresh[slot]);
        return Done{};
    });
}

/// Returns the id of the prefab asset for a map that was converted as a linked one.
std::string addPrefabOf(Header& header, const ConvertedMap& linked, const std::filesystem::path& folder) {
    Asset asset = *linked.levels.front().header.assets.front();
    asset.path = utf8Of(resolvePath(std::filesystem::absolute(folder), asset.path));
    return AssetImporter(header, folder).add({.asset = asset})->id;
}

/// Turns the node `holder`, which has come from an earlier choice, into what `linked` is. `before` is the header from
/// before the map came in.
void replaceAddedMap(Document& document, NodeId holder, const Header& before, const ConvertedMap& linked,
                     bool staysLinked) {
    document.cancelGesture();
    document.select({holder});
    std::string asset;
    document.extend([&](Transaction& transaction) {
        removeChildrenOf(transaction, holder);
        transaction.updateHeader([&](Header& header) {
            header.assets = before.assets;
            header.layers = before.layers;
            header.classes = before.classes;
            asset = addPrefabOf(header, linked, document.assetFolder());
        });
        transaction.update(holder, [&](Node& node) {
            node.payload = Payload(Instance{asset});
            node.details.edit().name = linked.levels.front().name;
        });
    });
    if (!staysLinked)
        document.extend([&](Transaction& transaction) {
            if (const Status unpacked = unpack(transaction, document.prepared(), {holder}); !unpacked)
                document.notify(toQt(unpacked.error()));
            else if (!before.asset(asset))
                removeAssets(transaction, {asset});
        });
    document.commitGesture(Tr::tr("Change Map"));
}

} // namespace

Result<ConvertedMap> convertMapWhileWaiting(const MapRequest& request, const std::filesystem::path& folder) {
    QApplication::setOverrideCursor(Qt::WaitCursor);
    Result<ConvertedMap> map = convertMap(request, folder);
    QApplication::restoreOverrideCursor();
    return map;
}

void offerMapChoices(Workspace& workspace, QWidget& window, const MapRequest& request, const ConvertedMap& map) {
    const auto edit = [&workspace, &window](const MapRequest& chosen) -> std::optional<MapState> {
        const std::optional<ConvertedMap> next = convertForEdit(workspace.document, window, chosen);
        if (!next)
            return std::nullopt;
        replaceSceneWith(workspace.document, next->levels.front());
        return MapState{chosen, next->notKept};
    };
    showMapCard(workspace, window, {request, map.notKept}, {.edit = edit});
}

void addMap(Workspace& workspace, QWidget& window, const std::filesystem::path& file, const PlaceAssets& place) {
    Document& document = workspace.document;
    const MapRequest request{.link = {.file = file, .stands = standsMapsUp(document.scene())}, .isLinked = true};
    const std::optional<ConvertedMap> map = convertForEdit(document, window, request);
    if (!map)
        return;
    workspace.leaveBrush();
    document.cancelGesture();
    document.setOpenInstance(0);
    document.select({});
    const Header before = document.authored().header();
    std::string asset;
    document.extend([&](Transaction& transaction) {
        transaction.updateHeader([&](Header& header) { asset = addPrefabOf(header, *map, document.assetFolder()); });
    });
    NodeIds added = place ? place({{asset}}) : NodeIds();
    if (added.empty())
        document.extend([&](Transaction& transaction) {
            added = {transaction.add(nodeShowing(transaction.scene(), AssetPart{asset}))};
        });
    document.select(added);
    document.commitGesture(Tr::tr("Add"));
    if (!place)
        workspace.navigator.frame(added);

    const auto edit = [&document, &window, before,
                       holder = added.front()](const MapRequest& chosen) -> std::optional<MapState> {
        const std::optional<ConvertedMap> linked =
            convertForEdit(document, window, {.link = chosen.link, .isLinked = true});
        // An unpacked map loses what only serves its own editor, too.
        const std::optional<ConvertedMap> next =
            !linked || chosen.isLinked ? linked : convertForEdit(document, window, chosen);
        if (!linked || !next)
            return std::nullopt;
        replaceAddedMap(document, holder, before, *linked, chosen.isLinked);
        return MapState{chosen, next->notKept};
    };
    showMapCard(workspace, window, {request, map->notKept, map->levelNames}, {.edit = edit});
}

} // namespace standee
