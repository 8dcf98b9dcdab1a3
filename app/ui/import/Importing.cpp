#include "app/ui/import/Importing.h"

#include "app/base/BackgroundTask.h"
#include "app/base/Log.h"
#include "app/base/Tr.h"
#include "app/import/Batch.h"
#include "app/import/Importer.h"
#include "app/ui/import/MapEdits.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Workspace.h"
#include "core/format/ProjectFile.h"
#include <QDropEvent>
#include <QMimeData>
#include <QProgressBar>
#include <QProgressDialog>
#include <QSettings>

namespace standee {
namespace {

constexpr auto assetsMimeType = "application/x-standee-assets";

void placeAssets(Workspace& workspace, const AssetParts& parts, const PlaceAssets& place) {
    Document& document = workspace.document;
    if (place && !parts.empty()) {
        document.select(place(parts));
        // Leave the brush, which would otherwise paint copies of the nodes that were just placed.
        if (workspace.activeTool().info().isBrush) {
            document.commitGesture(Tr::tr("Add"));
            workspace.leaveBrush();
        }
    } else if (!parts.empty()) {
        document.selectParts(parts);
    }
    document.commitGesture(place ? Tr::tr("Add") : Tr::tr("Import"));
}

void reportProblems(QWidget& window, const Batch& batch) {
    QStringList lines;
    for (const auto* problems : {&batch.refusals, &batch.warnings})
        for (const Text& problem : *problems)
            lines.append(toQt(problem));
    if (lines.empty())
        return;
    if (!batch.skipped.empty())
        lines.append(toQt(skippedSentence(batch.skipped)));
    log::warning(lines.join('\n'));
    const QString headline = batch.art.empty()        ? Tr::tr("Nothing was imported.")
                             : batch.refusals.empty() ? Tr::tr("The art was imported, with warnings.")
                                                      : Tr::tr("Not everything could be imported.");
    showMessage(&window, QMessageBox::Warning, headline, lines.join('\n'));
}

/// A dropped scene or map is linked as a prefab, unless the window has nothing yet to link it into.
bool opensOnDrop(const Document& document, const QString& file) {
    const bool isUntouched = document.file().empty() && document.history().count() == 0;
    return isProjectFile(toPath(file)) ||
           (isUntouched && (file.endsWith(".standee", Qt::CaseInsensitive) || isMapFile(toPath(file))));
}

/// The progress dialog owns the task, so deleting it cancels the import.
class ImportProgress : public QProgressDialog {
public:
    explicit ImportProgress(QWidget& window) : QProgressDialog(&window) {
        setObjectName("import-progress");
        setWindowTitle(Tr::tr("Import"));
        setWindowModality(Qt::WindowModal);
        auto* label = new QLabel(Tr::tr("Looking for art…"));
        label->setTextFormat(Qt::PlainText);
        setLabel(label);
        setRange(0, 0);
        setMinimumWidth(380);
        // Stops the timer by which it would show itself.
        reset();
        task.onProgress = [this](const TaskProgress& progress) { display(progress); };
    }

    BackgroundTask task;

private:
    void display(const TaskProgress& progress) {
        const int done = qRound(progress.done), total = qRound(progress.total);
        const QString name = fontMetrics().elidedText(toQt(progress.step), Qt::ElideMiddle, 220);
        setLabelText(Tr::tr("Reading %3 (%L1 of %L2)").arg(done + 1).arg(total).arg(name));
        // The dialog's own setValue would run the event loop from within this call.
        auto* bar = findChild<QProgressBar*>();
        bar->setRange(0, total > 1 ? total : 0);
        bar->setValue(done);
    }
};

} // namespace

void chooseArt(QWidget& window, const QString& title, QFileDialog::FileMode mode,
               const std::function<void(const QStringList&)>& use, const QString& folder) {
    auto* dialog =
        new QFileDialog(&window, title, folder.isEmpty() ? QSettings().value("folders/import").toString() : folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QDialog::accepted, &window, [dialog, use] {
        QSettings().setValue("folders/import", dialog->directory().absolutePath());
        use(dialog->selectedFiles());
    });
    dialog->open();
}

void readArtThen(QWidget& window, const QStringList& files, const std::function<void(const std::vector<Art>&)>& use) {
    readBatchThen(window, files, {}, [use](const Batch& batch) { use(batch.art); });
}

void readBatchThen(QWidget& window, const QStringList& files, const MapLink& mapChoices,
                   const std::function<void(const Batch&)>& use) {
    std::vector<std::filesystem::path> paths;
    for (const QString& file : files)
        paths.push_back(toPath(file));
    auto* progress = new ImportProgress(window);
    const auto end = [progress] {
        progress->task.cancel();
        progress->hide();
        progress->deleteLater();
    };
    QObject::connect(progress, &QProgressDialog::canceled, progress, end);
    QObject::connect(progress, &QDialog::rejected, progress, end);
    const auto read = [paths, mapChoices](TaskContext& task) {
        return readBatch(
            paths, task.stopToken(),
            [&task](size_t done, size_t total, const std::filesystem::path& next) {
                task.reportProgress(
                    {static_cast<double>(done), static_cast<double>(total), toText(toQt(next.filename()))});
            },
            mapChoices);
    };
    progress->task.start<Batch>(read, [end, use, &window](const Result<Batch>& batch) {
        end();
        if (!batch) {
            showMessage(&window, QMessageBox::Warning, Tr::tr("Nothing was imported."), toQt(batch.error()));
            return;
        }
        if (!batch->art.empty())
            use(*batch);
        reportProblems(window, *batch);
    });
    if (!progress->task.finishWithin(std::chrono::milliseconds(200)))
        progress->show();
}

void importFiles(Workspace& workspace, QWidget& window, const QStringList& files, const PlaceAssets& place) {
    if (files.size() == 1 && isMapFile(toPath(files.front()))) {
        addMap(workspace, window, toPath(files.front()), place);
        return;
    }
    const bool hasFolder = std::ranges::any_of(files, [](const QString& file) { return QFileInfo(file).isDir(); });
    const MapLink mapChoices{.stands = standsMapsUp(workspace.document.scene())};
    readBatchThen(window, files, mapChoices, [=, &workspace](const Batch& batch) {
        Document& document = workspace.document;
        document.cancelGesture();
        Header header = document.authored().header();
        AssetImporter importer(header, document.assetFolder());
        AssetParts parts;
        DecodedFiles decoded;
        for (const Art& art : batch.art) {
            parts.push_back({importer.add(art)->id});
            decoded.images.insert(art.decoded.images.begin(), art.decoded.images.end());
            decoded.models.insert(art.decoded.models.begin(), art.decoded.models.end());
        }
        document.supplyDecodedFiles(std::move(decoded));
        document.extend([&](Transaction& transaction) {
            transaction.updateHeader([&header](Header& edited) { edited.assets = header.assets; });
        });
        document.supplyDecodedFiles({});
        placeAssets(workspace, parts, hasFolder ? PlaceAssets() : place);
        // Otherwise they are named in the box that lists the problems.
        if (!batch.skipped.empty() && batch.refusals.empty() && batch.warnings.empty())
            document.notify(Tr::tr("%1: %2").arg(Tr::tr("Import"), toQt(skippedSentence(batch.skipped)).left(400)));
    });
}

QMimeData* mimeOfParts(const AssetParts& parts) {
    QByteArrayList lines;
    const auto encoded = [](const std::string& name) { return QByteArray::fromStdString(name).toPercentEncoding(); };
    for (const AssetPart& part : parts)
        lines.append(encoded(part.asset) + ' ' + encoded(part.frame) + ' ' + encoded(part.clip));
    auto* data = new QMimeData;
    data->setData(assetsMimeType, lines.join('\n'));
    return data;
}

AssetParts draggedParts(const QMimeData& data, const Header& header) {
    AssetParts parts;
    for (const QByteArray& line : data.data(assetsMimeType).split('\n')) {
        const auto name = [names = line.split(' ')](int index) {
            return QByteArray::fromPercentEncoding(names.value(index)).toStdString();
        };
        if (const AssetPart part{name(0), name(1), name(2)}; part.isIn(header))
            parts.push_back(part);
    }
    return parts;
}

QStringList droppedFiles(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            files.append(url.toLocalFile());
    return files;
}

void acceptAssetDrag(QDropEvent& event) {
    // Asset ids that are dragged from another process do not refer to this scene.
    const bool isArt = (event.source() && event.mimeData()->hasFormat(assetsMimeType)) || event.mimeData()->hasUrls();
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(isArt);
}

void handleDrop(Workspace& workspace, QWidget& target, QDropEvent& event, const PlaceAssets& place) {
    acceptAssetDrag(event);
    focusSceneView(&target);
    target.window()->activateWindow();
    const QStringList files = droppedFiles(*event.mimeData());
    if (files.size() == 1 && opensOnDrop(workspace.document, files.front())) {
        Q_EMIT workspace.openRequested(files.front());
    } else if (!files.empty()) {
        importFiles(workspace, *target.window(), files, place);
    } else {
        workspace.document.cancelGesture();
        placeAssets(workspace, draggedParts(*event.mimeData(), workspace.document.scene().header()), place);
    }
}

} // namespace standee
