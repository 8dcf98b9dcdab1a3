#include "app/base/Tr.h"
#include "app/base/WaitCursor.h"
#include "app/commands/Prefabs.h"
#include "app/document/GameDataQueries.h"
#include "app/document/PartQueries.h"
#include "app/tools/Duplicating.h"
#include "app/ui/collision/CollisionMenu.h"
#include "app/ui/menus/Menus.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"
#include "core/edit/Copies.h"
#include "core/format/SceneReader.h"
#include "core/format/SceneWriter.h"

#include <QClipboard>
#include <QGuiApplication>

namespace standee {
namespace {

/// The clipboard holds a scene file as text, so that any other editor can take it.
void copy(const Document& document) {
    const WaitCursor waiting(document.scene().nodeCount());
    QGuiApplication::clipboard()->setText(
        toQt(sceneText(copyOut(document.scene(), document.topmostSelected(), document.assetFolder()))));
}

void pasteClipboard(Document& document) {
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    const WaitCursor waiting(static_cast<size_t>(std::ranges::count(text, '\n')));
    const LoadedScene copied = readScene(text);
    document.add(Tr::tr("Paste"), [&](Transaction& transaction) -> Result<NodeIds> {
        if (!copied.scene)
            return Text::tr("the clipboard holds no nodes that were copied in Standee");
        return paste(transaction, *copied.scene, document.assetFolder());
    });
}

void removeSelected(Document& document, const QString& name) {
    const bool hidesParts = !canRestructureSelection(document);
    const QStringList referrers = hidesParts ? QStringList() : describeReferrers(document, document.topmostSelected());
    document.edit(name,
                  [&document](Transaction& transaction) { removeNodes(transaction, document.topmostSelected()); });
    if (!referrers.empty())
        document.notify(
            Tr::tr("What was removed is still pointed at by %1. Undo brings it back.").arg(firstOfNames(referrers)));
    if (hidesParts)
        document.notify(Tr::tr("The part is hidden in this copy. To remove it from every copy, edit the prefab."));
}

void selectAll(Workspace& workspace) {
    const Canvas& canvas = workspace.canvas();
    const SceneTree& scene = canvas.scene();
    const WaitCursor waiting(scene.nodeCount());
    NodeIds ids;
    for (const Slot slot : scene.documentOrder())
        if (canvas.canPick(slot) && !isClosedPart(workspace.document, slot))
            ids.push_back(scene[slot].id);
    workspace.document.select(Selection(ids).topmost(scene));
}

/// Esc cancels one thing at a time: a drag, then a brush, then a camera view, then an open prefab, then the selection.
void escape(Workspace& workspace) {
    if (QGuiApplication::mouseButtons() != Qt::NoButton || workspace.document.isInGesture())
        workspace.document.cancelGesture();
    else if (workspace.activeTool().info().isBrush)
        workspace.leaveBrush();
    else if (workspace.navigator.cameraLookedThrough() != 0)
        workspace.navigator.lookThrough(0);
    else if (workspace.document.openInstance() != 0)
        closePrefab(workspace.document);
    else
        workspace.document.select({});
}

/// Hides or locks all of the selection, or reverses that if all of it already is.
void toggleHiddenOrLocked(Document& document, std::unordered_set<NodeId> EditorVisibility::*which) {
    EditorVisibility visibility = document.visibility();
    auto& flagged = visibility.*which;
    const NodeIds& ids = document.selection().ids();
    if (std::ranges::all_of(ids, [&flagged](NodeId id) { return flagged.contains(id); }))
        std::erase_if(flagged, [&document](NodeId id) { return document.selection().contains(id); });
    else
        flagged.insert(ids.begin(), ids.end());
    document.setVisibility(visibility);
}

void addHistory(Actions& actions, Document& document, QMenu* menu) {
    QAction* undo =
        actions.add(menu, {"undo",
                           Tr::tr("&Undo"),
                           "undo",
                           {Qt::CTRL | Qt::Key_Z},
                           {},
                           [&document] { document.undo(); },
                           [&document] { return document.historyToUndo().canUndo() || document.isInGesture(); }});
    QAction* redo = actions.add(menu, {"redo",
                                       Tr::tr("&Redo"),
                                       "redo",
                                       {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                                       {},
                                       [&document] { document.redo(); },
                                       [&document] { return document.historyToRedo().canRedo(); }});
    QObject::connect(&document, &Document::historyChanged, undo, [&document, undo, redo] {
        const QString undone = withoutMnemonic(document.historyToUndo().undoText());
        const QString redone = withoutMnemonic(document.historyToRedo().redoText());
        undo->setText(undone.isEmpty() ? Tr::tr("&Undo") : Tr::tr("&Undo %1").arg(undone));
        redo->setText(redone.isEmpty() ? Tr::tr("&Redo") : Tr::tr("&Redo %1").arg(redone));
    });
}

} // namespace

void addEditMenu(Actions& actions, Workspace& workspace) {
    QMenu* menu = actions.addMenu("edit", Tr::tr("&Edit"));
    Document& document = workspace.document;
    const auto any = [&document] { return !document.selection().empty(); };
    addHistory(actions, document, menu);
    menu->addSeparator();
    const auto cut = [&document] {
        copy(document);
        removeSelected(document, Tr::tr("Cut"));
    };
    actions.add(menu, {"cut", Tr::tr("Cu&t"), "cut", {Qt::CTRL | Qt::Key_X}, {}, cut, any});
    actions.add(menu,
                {"copy", Tr::tr("&Copy"), "copy", {Qt::CTRL | Qt::Key_C}, {}, [&document] { copy(document); }, any});
    actions.add(menu, {"paste",
                       Tr::tr("&Paste"),
                       "paste",
                       {Qt::CTRL | Qt::Key_V},
                       Tr::tr("Brings the assets and layers that the nodes need, from another window too."),
                       [&document] { pasteClipboard(document); }});
    const auto duplicateSelected = [&workspace] { duplicateBeside(workspace.canvas()); };
    actions.add(menu,
                {"duplicate", Tr::tr("D&uplicate"), "duplicate", {Qt::CTRL | Qt::Key_D}, {}, duplicateSelected, any});
    actions.add(menu, {"delete",
                       Tr::tr("&Delete"),
                       "delete",
                       {Qt::Key_Delete},
                       {},
                       [&document] { removeSelected(document, Tr::tr("Delete")); },
                       any});
    actions.add(menu, {"rename",
                       Tr::tr("Re&name"),
                       "rename",
                       {Qt::Key_F2},
                       {},
                       [&workspace] { Q_EMIT workspace.renameRequested(); },
                       any});
    menu->addSeparator();
    actions.add(menu, {"select-all", Tr::tr("Select &All"), {}, {Qt::CTRL | Qt::Key_A}, {}, [&workspace] {
                           selectAll(workspace);
                       }});
    actions.add(menu, {"escape",
                       Tr::tr("Cancel or Deselect"),
                       {},
                       {Qt::Key_Escape},
                       Tr::tr("Cancels a drag, puts a brush down, leaves a camera or a prefab, or selects nothing."),
                       [&workspace] { escape(workspace); }});
    actions.add(menu, {"hide",
                       Tr::tr("&Hide or Show"),
                       "eye-off",
                       {Qt::CTRL | Qt::Key_H},
                       Tr::tr("In the editor only. The game goes by Visible."),
                       [&document] { toggleHiddenOrLocked(document, &EditorVisibility::hiddenNodes); },
                       any});
    actions.add(menu, {"lock",
                       Tr::tr("&Lock or Unlock"),
                       "lock",
                       {Qt::CTRL | Qt::Key_L},
                       Tr::tr("A locked node cannot be picked or moved in the views."),
                       [&document] { toggleHiddenOrLocked(document, &EditorVisibility::lockedNodes); },
                       any});
    actions.add(menu,
                {"unveil", Tr::tr("Show and Unlock All"), "eye", {Qt::CTRL | Qt::SHIFT | Qt::Key_H}, {}, [&document] {
                     document.setVisibility({});
                 }});
    menu->addSeparator();
    addArrangeMenus(actions, workspace, menu);
    addPathMenu(actions, workspace, menu);
    actions.addMenu("classes", Tr::tr("Classes"), menu, "class-tag");
    addCollisionMenu(actions, workspace, menu);
    actions.addMenu("layers", Tr::tr("La&yers"), menu, "layers");
    actions.addMenu("assets", Tr::tr("A&ssets"), menu, "image");
    menu->addSeparator();
    addToolMenus(actions, workspace, menu);
}

QStringList contextMenuOf(const Document& document) {
    if (!document.selectedAssets().empty())
        return {"add-assets",   "stamp",       "scatter",       "path",         "use-as-ground",  "",
                "edit-prefab",  "show-frames", "slice",         "edit-clips",   "join-frames",    "",
                "fit-shape",    "edit-shape",  "remove-shape",  "solid-tiles",  "walkable-tiles", "",
                "select-users", "relink",      "replace-asset", "remove-assets"};
    if (document.selection().empty())
        return {"close-prefab", "", "add", "paste", "", "select-all", "frame", "unveil"};
    return QStringList{"cut",   "copy",    "paste",      "duplicate", "delete", "rename", "",
                       "group", "ungroup", "set-parent", "hide",      "lock",   ""} +
           QStringList{"set-class", "pick-reference", "follow-reference", ""} +
           QStringList{"make-prefab",         "edit-prefab",     "close-prefab",
                       "revert-overrides",    "apply-overrides", "select-instances",
                       "replace-with-prefab", "unpack",          ""} +
           QStringList{"fit-shape", "edit-shape", "remove-shape", ""} +
           QStringList{"continue-path",  "reverse-path",   "lay-flat",    "stand-up", "use-as-ground",
                       "add-health-bar", "add-name-plate", "make-player", "",         "frame"};
}

} // namespace standee
