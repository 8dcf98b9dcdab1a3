#include "app/ui/shell/ViewMemory.h"

#include "app/base/Tr.h"
#include "app/document/FileKey.h"
#include "app/ui/shell/Workspace.h"
#include "core/edit/LayerEdits.h"

#include <QDataStream>
#include <QSettings>

namespace standee {
namespace {

QString keyOf(const Document& document) {
    return "views/" + fileKeyOf(document);
}

/// The one list of what is kept, for writing and for reading.
void eachPart(Viewpoint& view, bool& flat, Veils& veils, QList<quint64>& hidden, QList<quint64>& locked,
              const auto& visit) {
    visit(view.target.x, view.target.y, view.target.z, view.rotation.x, view.rotation.y, view.distance, view.fov,
          view.orthographic, flat, veils.hiddenLayers, veils.lockedLayers, veils.soloLayers, hidden, locked);
}

} // namespace

void rememberView(const Workspace& workspace) {
    if (workspace.document.file().empty())
        return;
    Viewpoint view = workspace.navigator.ownViewpoint();
    bool flat = workspace.navigator.isFlat();
    Veils veils = workspace.document.veils();
    QList<quint64> hidden(veils.hiddenNodes.begin(), veils.hiddenNodes.end()),
        locked(veils.lockedNodes.begin(), veils.lockedNodes.end());
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    eachPart(view, flat, veils, hidden, locked, [&stream](const auto&... parts) { (stream << ... << parts); });
    QSettings().setValue(keyOf(workspace.document), bytes);
}

void recallView(Workspace& workspace) {
    Viewpoint view;
    bool flat = false;
    Veils veils;
    QList<quint64> hidden, locked;
    QDataStream stream(QSettings().value(keyOf(workspace.document)).toByteArray());
    eachPart(view, flat, veils, hidden, locked, [&stream](auto&... parts) { (stream >> ... >> parts); });
    if (stream.status() != QDataStream::Ok) {
        workspace.navigator.lookAsTheGameDoes();
        return;
    }
    veils.hiddenNodes.insert(hidden.begin(), hidden.end());
    veils.lockedNodes.insert(locked.begin(), locked.end());
    veils.keepLayers(existingLayers(workspace.document.scene().header()));
    workspace.document.setVeils(veils);
    workspace.navigator.restore(view, flat);
}

} // namespace standee
