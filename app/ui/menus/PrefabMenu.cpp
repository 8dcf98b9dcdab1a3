#include "app/base/Tr.h"
#include "app/commands/Prefabs.h"
#include "app/document/PartQueries.h"
#include "app/ui/menus/Menus.h"
#include "app/ui/widgets/Icons.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"

#include <QMainWindow>

namespace standee {
namespace {

std::vector<std::string> prefabAssetsOf(const Document& document) {
    std::vector<std::string> ids;
    for (const auto& asset : document.authored().header().assets)
        if (asset->type == AssetType::Prefab)
            ids.push_back(asset->id);
    return ids;
}

void chooseReplacingPrefab(Document& document, QWidget& window) {
    auto* menu = new QMenu(&window);
    menu->setObjectName("prefab-choices");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const std::string& id : prefabAssetsOf(document))
        QObject::connect(menu->addAction(icon("prefab"), withoutMnemonic(toQt(id))), &QAction::triggered, &document,
                         [&document, id] { replaceSelectionWith(document, id); });
    menu->popup(QCursor::pos());
}

void editSelectedPrefab(Workspace& workspace) {
    const NodeId instance = instanceToOpen(workspace.document);
    // When the prefab was chosen in Assets, its instance may be anywhere in the level.
    if (workspace.document.selection().empty())
        workspace.navigator.frame({instance});
    workspace.leaveBrush();
    openPrefab(workspace.document, instance);
}

void addInPlaceActions(Actions& actions, Workspace& workspace, QMenu* menu) {
    Document& document = workspace.document;
    actions.add(menu,
                {.id = "edit-prefab",
                 .text = Tr::tr("&Edit Prefab"),
                 .icon = "rename",
                 .keys = {Qt::CTRL | Qt::Key_Return},
                 .tip = Tr::tr("Edits the prefab in place, and every copy follows. A double click does the same."),
                 .run = [&workspace] { editSelectedPrefab(workspace); },
                 .enabled = [&document] { return instanceToOpen(document) != 0; }});
    actions.add(menu, {.id = "close-prefab",
                       .text = Tr::tr("&Finish Editing"),
                       .icon = "check",
                       .tip = Tr::tr("Leaves the prefab, and keeps the changes. Esc does the same."),
                       .run = [&document] { closePrefab(document); },
                       .enabled = [&document] { return document.openInstance() != 0; }});
    // The outliner, the game view and undo can select what lies outside the open prefab, which leaves it.
    workspace.onChange(menu, [&document](const Changes& changes) {
        const auto isInside = [&document](NodeId id) { return isInOpenPrefab(document, document.scene().slotOf(id)); };
        if (changes.selection && document.openInstance() != 0 &&
            !std::ranges::all_of(document.selection().ids(), isInside))
            document.setOpenInstance(0);
    });
}

void addOverrideActions(Actions& actions, Document& document, QMenu* menu) {
    const auto resolve = [&document](OverrideFate fate) {
        return [&document, fate] { resolveOverrides(document, fate, document.selection().ids()); };
    };
    const auto anyOverride = [&document] { return selectionHasOverrides(document); };
    actions.add(menu, {.id = "revert-overrides",
                       .text = Tr::tr("Re&vert All"),
                       .icon = "reset",
                       .tip = Tr::tr("Drops every override of the selected parts or instances."),
                       .run = resolve(OverrideFate::Revert),
                       .enabled = anyOverride});
    actions.add(menu, {.id = "apply-overrides",
                       .text = Tr::tr("&Apply All to Prefab"),
                       .icon = "apply",
                       .tip = Tr::tr("Moves the selection's overrides into the prefab, so that every copy gets them."),
                       .run = resolve(OverrideFate::Apply),
                       .enabled = anyOverride});
}

} // namespace

void addPrefabMenu(Actions& actions, Workspace& workspace) {
    QMenu* menu = actions.addMenu("prefab", Tr::tr("&Prefab"));
    Document& document = workspace.document;
    actions.add(menu, {.id = "make-prefab",
                       .text = Tr::tr("&Make Prefab"),
                       .icon = "prefab",
                       .keys = {Qt::CTRL | Qt::Key_P},
                       .tip = Tr::tr("Turns the selection into an asset whose copies all change together."),
                       .run = [&document] { makePrefabOfSelection(document); },
                       .enabled = [&document] { return canRestructureSelection(document); }});
    addInPlaceActions(actions, workspace, menu);
    menu->addSeparator();
    addOverrideActions(actions, document, menu);
    menu->addSeparator();
    actions.add(menu, {.id = "select-instances",
                       .text = Tr::tr("Select All &Instances"),
                       .icon = "select",
                       .tip = Tr::tr("Selects every copy of the same prefab."),
                       .run = [&document] { document.select(usersOf(document.scene(), {{selectedPrefab(document)}})); },
                       .enabled = [&document] { return !selectedPrefab(document).empty(); }});
    actions.add(
        menu,
        {.id = "replace-with-prefab",
         .text = Tr::tr("&Replace With…"),
         .icon = "duplicate",
         .tip = Tr::tr("Puts an instance of a prefab in the place of each selected node."),
         .run = [&document, &window = actions.window()] { chooseReplacingPrefab(document, window); },
         .enabled = [&document] { return !prefabAssetsOf(document).empty() && canRestructureSelection(document); }});
    actions.add(menu,
                {.id = "unpack",
                 .text = Tr::tr("&Unpack"),
                 .icon = "unpack",
                 .tip = Tr::tr("Turns an instance into a group of ordinary nodes, which no longer follow the prefab."),
                 .run = [&document] { unpackSelection(document); },
                 .enabled = [&document] { return canUnpackSelection(document); }});
}

} // namespace standee
