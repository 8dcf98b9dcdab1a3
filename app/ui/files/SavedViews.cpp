#include "app/ui/files/SavedViews.h"

#include "app/base/Tr.h"
#include "app/document/SettingsKey.h"
#include "app/ui/workspace/Workspace.h"
#include "core/edit/LayerEdits.h"

#include <QDataStream>
#include <QSettings>

namespace standee {
namespace {

QString keyOf(const Document& document) {
    return "views/" + settingsKeyOf(document);
}

/// Lists the saved fields once, for both writing and reading.
void visitSavedFields(Viewpoint& view, bool& flat, EditorVisibility& visibility, QList<quint64>& hidden,
                      QList<quint64>& locked, const auto& visit) {
    visit(view.target.x, view.target.y, view.target.z, view.rotation.x, view.rotation.y, view.distance, view.fov,
          view.orthographic, flat, visibility.hiddenLayers, visibility.lockedLayers, visibility.soloLayers, hidden,
          locked);
}

QByteArray viewAsBytes(const Workspace& workspace) {
    Viewpoint view = workspace.navigator.ownViewpoint();
    bool flat = workspace.navigator.isFlat();
    EditorVisibility visibility = workspace.document.visibility();
    QList<quint64> hidden(visibility.hiddenNodes.begin(), visibility.hiddenNodes.end()),
        locked(visibility.lockedNodes.begin(), visibility.lockedNodes.end());
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    visitSavedFields(view, flat, visibility, hidden, locked,
                     [&stream](const auto&... parts) { (stream << ... << parts); });
    return bytes;
}

} // namespace

void saveView(const Workspace& workspace) {
    if (!workspace.document.file().empty())
        QSettings().setValue(keyOf(workspace.document), viewAsBytes(workspace));
}

void keepViewWithLevel(const Workspace& workspace) {
    saveView(workspace);
    workspace.document.level().view = viewAsBytes(workspace);
}

void restoreView(Workspace& workspace) {
    Viewpoint view;
    bool flat = false;
    EditorVisibility visibility;
    QList<quint64> hidden, locked;
    const QByteArray& kept = workspace.document.level().view;
    QDataStream stream(kept.isEmpty() ? QSettings().value(keyOf(workspace.document)).toByteArray() : kept);
    visitSavedFields(view, flat, visibility, hidden, locked, [&stream](auto&... parts) { (stream >> ... >> parts); });
    if (stream.status() != QDataStream::Ok) {
        workspace.navigator.resetToGameCamera();
        return;
    }
    visibility.hiddenNodes.insert(hidden.begin(), hidden.end());
    visibility.lockedNodes.insert(locked.begin(), locked.end());
    visibility.keepLayers(existingLayers(workspace.document.scene().header()));
    workspace.document.setVisibility(visibility);
    workspace.navigator.restore(view, flat);
}

} // namespace standee
