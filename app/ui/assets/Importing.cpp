#include "app/ui/assets/Importing.h"

#include "app/base/Tr.h"
#include "app/import/Importer.h"
#include "app/ui/look/Parts.h"
#include "app/ui/shell/Workspace.h"
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QSettings>

namespace standee {
namespace {

constexpr auto assetsType = "application/x-standee-assets";

void placeAssets(Workspace& workspace, const std::vector<std::string>& ids, const Placing& place) {
    Document& document = workspace.document;
    if (place && !ids.empty()) {
        document.select(place(ids));
        // A brush would otherwise go on to paint with what was just placed.
        if (workspace.tools().usesBrush()) {
            document.commitGesture(Tr::tr("Add"));
            workspace.changeTools([](ToolSettings& tools) { tools.tool = Tool::Move; });
        }
    } else if (!ids.empty()) {
        document.selectAssets(ids);
    }
    document.commitGesture(place ? Tr::tr("Add") : Tr::tr("Import"));
}

} // namespace

void chooseAndImport(Workspace& workspace, QWidget& window) {
    auto* dialog = new QFileDialog(&window, Tr::tr("Import"), QSettings().value("folders/import").toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QDialog::accepted, &window, [dialog, &workspace, &window] {
        QSettings().setValue("folders/import", dialog->directory().absolutePath());
        importFiles(workspace, window, dialog->selectedFiles());
    });
    dialog->open();
}

void importFiles(Workspace& workspace, QWidget& window, const QStringList& files, const Placing& place) {
    Document& document = workspace.document;
    document.cancelGesture();
    std::vector<std::string> ids;
    QStringList failures;
    for (const QString& file : files) {
        const Result<Asset> asset = importAsset(toPath(file), document.scene(), document.assetFolder());
        if (!asset) {
            failures.append(toQt(asset.error()));
            continue;
        }
        ids.push_back(asset->id);
        if (!document.scene().header().asset(asset->id))
            document.extend([&asset](Transaction& transaction) {
                transaction.updateHeader([&asset](Header& header) { header.assets.emplace_back(*asset); });
            });
    }
    placeAssets(workspace, ids, place);
    if (!failures.empty())
        showMessage(&window, QMessageBox::Warning, Tr::tr("Not everything could be imported."), failures.join('\n'));
}

QMimeData* mimeOfAssets(const std::vector<std::string>& ids) {
    QByteArrayList names;
    for (const std::string& id : ids)
        names.append(QByteArray::fromStdString(id).toPercentEncoding());
    auto* data = new QMimeData;
    data->setData(assetsType, names.join('\n'));
    return data;
}

std::vector<std::string> draggedAssets(const QMimeData& data) {
    std::vector<std::string> ids;
    for (const QByteArray& name : data.data(assetsType).split('\n'))
        if (!name.isEmpty())
            ids.push_back(QByteArray::fromPercentEncoding(name).toStdString());
    return ids;
}

QStringList droppedFiles(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            files.append(url.toLocalFile());
    return files;
}

void acceptArt(QDropEvent& event) {
    // Assets from another window mean nothing in this scene.
    const bool isArt = (event.source() && event.mimeData()->hasFormat(assetsType)) || event.mimeData()->hasUrls();
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(isArt);
}

void takeDrop(Workspace& workspace, QWidget& target, QDropEvent& event, const Placing& place) {
    acceptArt(event);
    returnFocus(&target);
    target.window()->activateWindow();
    const QStringList files = droppedFiles(*event.mimeData());
    if (files.size() == 1 && files.front().endsWith(".standee", Qt::CaseInsensitive)) {
        Q_EMIT workspace.openRequested(files.front());
    } else if (!files.empty()) {
        importFiles(workspace, *target.window(), files, place);
    } else {
        workspace.document.cancelGesture();
        placeAssets(workspace, draggedAssets(*event.mimeData()), place);
    }
}

} // namespace standee
