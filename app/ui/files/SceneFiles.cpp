#include "app/ui/files/SceneFiles.h"

#include "app/base/Log.h"
#include "app/base/Tr.h"
#include "app/files/SafeSave.h"
#include "app/ui/files/ProgressCard.h"
#include "app/ui/files/SavedViews.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Workspace.h"
#include "core/format/SceneReader.h"
#include "core/format/SceneWriter.h"

#include <QFileDialog>
#include <QPushButton>
#include <QSettings>

#include <fstream>
#include <sstream>

namespace standee {
namespace {

void noteRecent(const QString& file) {
    constexpr int maxRecent = 10;
    QStringList files = SceneFiles::recentFiles();
    files.removeAll(file);
    files.prepend(file);
    QSettings().setValue("recentFiles", files.mid(0, maxRecent));
}

QFileDialog* sceneDialog(QWidget& window, const QString& title) {
    const QStringList recent = SceneFiles::recentFiles();
    auto* dialog =
        new QFileDialog(&window, title, recent.empty() ? QDir::currentPath() : QFileInfo(recent.front()).path(),
                        Tr::tr("Standee scenes (*.standee);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

std::shared_ptr<std::istream> bytesOf(const QString& file) {
    return std::make_shared<std::ifstream>(toPath(file), std::ios::binary);
}

} // namespace

SceneFiles::SceneFiles(Workspace& workspace, QWidget& window)
    : m_workspace(workspace), m_window(window), m_recovery(workspace.document),
      m_fileWatcher(workspace.document, window, {[this] { reload(); }, [this] { saveAs(); }}) {}

QStringList SceneFiles::recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

QString SceneFiles::sharedFolder() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/standee");
}

QString SceneFiles::title() const {
    const std::filesystem::path& file = m_workspace.document.file();
    return file.empty() ? m_untitledName : toQt(file.filename());
}

void SceneFiles::startNew(Starter starter) {
    confirmDiscardThen([this, starter] {
        const Scene scene = starterScene(starter);
        install(scene, RecoveryRecord::begin({.name = Tr::tr("Untitled"), .folder = toPath(QDir::homePath())},
                                             std::make_shared<std::istringstream>(sceneText(scene))));
    });
}

void SceneFiles::chooseAndOpen() {
    QFileDialog* dialog = sceneDialog(m_window, Tr::tr("Open Scene"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QDialog::accepted, &m_window, [this, dialog] { open(dialog->selectedFiles().front()); });
    dialog->open();
}

void SceneFiles::open(const QString& file) {
    confirmDiscardThen([this, file] { load(file, false); });
}

void SceneFiles::openCopy(const QString& file) {
    confirmDiscardThen([this, file] { load(file, true); });
}

void SceneFiles::load(const QString& file, bool asCopy) {
    const QString whole = QFileInfo(file).absoluteFilePath();
    const SceneOrigin origin{QFileInfo(file).completeBaseName(), toPath(asCopy ? QString() : whole),
                             folderOf(toPath(whole)), FileStamp::of(toPath(whole))};
    const auto bytes = bytesOf(whole);
    ProgressCard progress(m_window, Tr::tr("Opening %1").arg(QFileInfo(file).fileName()));
    LoadedScene loaded = readSceneFile(toPath(whole), progress.progressCallback());
    QStringList lines;
    for (const Diagnostic& diagnostic : loaded.diagnostics)
        lines.append(toQt(diagnostic.inFile(QFileInfo(file).fileName().toStdString())));
    log::info("Open " + whole + '\n' + lines.join('\n'));
    if (!loaded.scene) {
        showMessage(&m_window, QMessageBox::Critical, Tr::tr("%1 cannot be opened.").arg(file), lines.join('\n'));
        return;
    }
    install(std::move(*loaded.scene), RecoveryRecord::begin(origin, bytes));
    if (!asCopy)
        noteRecent(whole);
    for (const AssetDiagnostic& problem : m_workspace.document.assets().diagnostics())
        lines.append(toQt(problem.cause));
    if (!lines.empty())
        m_workspace.document.notify(lines.join('\n'));
}

void SceneFiles::reload() {
    const NodeIds selected = m_workspace.document.selection().ids();
    m_workspace.navigator.commitCameraMove();
    saveView(m_workspace);
    load(toQt(m_workspace.document.file()), false);
    m_workspace.document.select(selected);
}

bool SceneFiles::offerRecovery() {
    AbandonedRecords records = RecoveryRecord::abandoned();
    const std::filesystem::path& open = m_workspace.document.file();
    std::ranges::stable_partition(records,
                                  [&open](const auto& each) { return !open.empty() && each->origin().file == open; });
    offerRecords(m_window, records,
                 [this](const auto& record) { confirmDiscardThen([this, record] { recover(record); }); });
    return !records.empty();
}

void SceneFiles::recover(const std::shared_ptr<RecoveryRecord>& record) {
    Result<Scene> scene = record->recover();
    if (!scene) {
        showMessage(&m_window, QMessageBox::Critical, Tr::tr("The work cannot be recovered."), toQt(scene.error()));
        return;
    }
    log::info("Recover " + record->origin().name);
    install(std::move(*scene), record);
    m_workspace.document.markUnsaved();
}

void SceneFiles::track(const std::shared_ptr<RecoveryRecord>& record) {
    m_recovery.setRecord(record);
    m_fileWatcher.expect(record->origin().stamp);
}

void SceneFiles::install(Scene scene, const std::shared_ptr<RecoveryRecord>& record) {
    const SceneOrigin& origin = record->origin();
    m_untitledName = origin.name;
    m_workspace.document.reset(std::move(scene), origin.folder, origin.file);
    track(record);
    restoreView(m_workspace);
    m_workspace.leaveBrush();
}

void SceneFiles::save(const Then& then) {
    if (m_workspace.document.file().empty())
        saveAs(then);
    else
        write(toQt(m_workspace.document.file()), then);
}

void SceneFiles::saveAs(const Then& then) {
    QFileDialog* dialog = sceneDialog(m_window, Tr::tr("Save Scene As"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("standee");
    const std::filesystem::path& file = m_workspace.document.file();
    dialog->selectFile(file.empty() ? m_untitledName + ".standee" : toQt(file));
    QObject::connect(dialog, &QDialog::accepted, &m_window,
                     [this, dialog, then] { write(dialog->selectedFiles().front(), then); });
    dialog->open();
}

void SceneFiles::write(const QString& file, const Then& then) {
    m_fileWatcher.confirmOverwriteThen(
        toPath(file), [=, this] { overwrite(file, then); }, [=, this] { saveAs(then); });
}

void SceneFiles::overwrite(const QString& file, const Then& then) {
    m_workspace.navigator.commitCameraMove();
    ProgressCard progress(m_window, Tr::tr("Saving %1").arg(QFileInfo(file).fileName()));
    if (const Status saved = m_workspace.document.saveAs(toPath(file), progress.progressCallback()); !saved) {
        log::warning(toQt(saved.error()));
        QMessageBox* box = showMessage(&m_window, QMessageBox::Critical, Tr::tr("The scene was not saved."),
                                       toQt(saved.error()), QMessageBox::Cancel);
        const QPushButton* elsewhere = box->addButton(Tr::tr("Save As…"), QMessageBox::AcceptRole);
        QObject::connect(
            elsewhere, &QPushButton::clicked, &m_window, [this, then] { saveAs(then); }, Qt::QueuedConnection);
        return;
    }
    track(RecoveryRecord::begin({m_untitledName, toPath(file), folderOf(toPath(file)), FileStamp::of(toPath(file))},
                                bytesOf(file)));
    log::info("Save " + file);
    noteRecent(file);
    saveView(m_workspace);
    progress.hide();
    if (then)
        then();
}

void SceneFiles::confirmDiscardThen(const Then& then) {
    m_workspace.navigator.commitCameraMove();
    saveView(m_workspace);
    if (m_workspace.document.history().isClean()) {
        then();
        return;
    }
    QMessageBox* box = showMessage(&m_window, QMessageBox::Warning, Tr::tr("Save the changes to %1?").arg(title()),
                                   Tr::tr("They are lost if you do not."),
                                   QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    // Qt's own word for this button is "Ignore" in Korean.
    box->button(QMessageBox::Discard)->setText(Tr::tr("Do&n't Save"));
    box->setDefaultButton(QMessageBox::Save);
    const auto answer = [this, then](int button) {
        if (button == QMessageBox::Save)
            save(then);
        else if (button == QMessageBox::Discard)
            then();
    };
    QObject::connect(box, &QDialog::finished, &m_window, answer, Qt::QueuedConnection);
}

} // namespace standee
