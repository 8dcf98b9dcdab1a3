#include "app/ui/files/SceneFiles.h"

#include "app/base/Log.h"
#include "app/base/Tr.h"
#include "app/files/SafeSave.h"
#include "app/ui/files/ModelReading.h"
#include "app/ui/files/ProgressCard.h"
#include "app/ui/files/SavedViews.h"
#include "app/ui/import/MapCard.h"
#include "app/ui/import/MapEdits.h"
#include "app/ui/widgets/SaveDialog.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Workspace.h"
#include "core/base/RealPath.h"
#include "core/format/SceneReader.h"

#include <QFileDialog>
#include <QPushButton>
#include <QSettings>

namespace standee {
namespace {

void noteRecent(const QString& file) {
    constexpr int maxRecent = 10;
    QStringList files = SceneFiles::recentFiles();
    files.removeAll(file);
    files.prepend(file);
    QSettings().setValue("recentFiles", files.mid(0, maxRecent));
}

QFileDialog* sceneDialog(QWidget& window, const QString& title, const QString& filter) {
    const QStringList recent = SceneFiles::recentFiles();
    auto* dialog = new QFileDialog(&window, title,
                                   recent.empty() ? QDir::currentPath() : QFileInfo(recent.front()).path(), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

/// Empty when the shown scene is the only unsaved file.
QStringList unsavedNames(const Document& document) {
    QStringList names;
    for (const OpenFile& file : document.project().files())
        if (file.isModified && !file.path.empty())
            names.append(toQt(file.path.filename()));
    return names == QStringList{toQt(document.file().filename())} ? QStringList() : names;
}

} // namespace

SceneFiles::SceneFiles(Workspace& workspace, QWidget& window)
    : m_workspace(workspace), m_window(window), m_recovery(workspace.document),
      m_fileWatcher(
          workspace.document, window,
          {[this](const OpenFile& file) { reloadWithModels(m_window, m_workspace.document, [&] { reload(file); }); },
           [this] { saveAs(); }}) {
    QObject::connect(&workspace.document, &Document::aboutToLeaveLevel, &m_recovery, [this] {
        m_workspace.navigator.commitCameraMove();
        keepViewWithLevel(m_workspace);
    });
    QObject::connect(&workspace.document, &Document::levelShown, &m_recovery, [this] {
        m_recovery.restart(m_untitledName);
        restoreView(m_workspace);
        m_workspace.leaveBrush();
    });
}

QStringList SceneFiles::recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

QString SceneFiles::sharedFolder() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/standee");
}

QString SceneFiles::title() const {
    const Document& document = m_workspace.document;
    if (document.projectFile().empty())
        return document.file().empty() ? m_untitledName : toQt(document.file().filename());
    if (document.level().file.stem() == document.projectFile().stem())
        return toQt(document.projectFile().filename());
    return Tr::tr("%1 in %2").arg(toQt(document.level().file.stem()), toQt(document.projectFile().stem()));
}

void SceneFiles::startNew(Starter starter) {
    confirmDiscardThen([this, starter] {
        install(std::move(*openScene(starterScene(starter), {.folder = toPath(QDir::homePath())})), Tr::tr("Untitled"));
        m_recovery.restart(m_untitledName);
    });
}

void SceneFiles::chooseAndOpen() {
    QFileDialog* dialog = sceneDialog(
        m_window, Tr::tr("Open Scene"),
        Tr::tr("Scenes, projects and maps (*.standee *.standee-project *.tmx *.tmj *.ldtk);;All files (*)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QDialog::accepted, &m_window, [this, dialog] { open(dialog->selectedFiles().front()); });
    dialog->open();
}

void SceneFiles::open(const QString& file) {
    Document& document = m_workspace.document;
    const OpenProject& project = document.project();
    Level* level = project.levelAt(realPath(toPath(file)));
    if (level && level->scene && level != &document.level() && !project.isUntitled) {
        document.showLevel(*level);
        return;
    }
    confirmDiscardThen([this, file] { load(file, false); });
}

void SceneFiles::openCopy(const QString& file) {
    confirmDiscardThen([this, file] { load(file, true); });
}

Result<OpenedFiles> SceneFiles::read(const QString& file, bool asCopy, QStringList& diagnostics) {
    const std::filesystem::path whole = realPath(toPath(file));
    ProgressCard progress(m_window, Tr::tr("Opening %1").arg(QFileInfo(file).fileName()));
    if (isProjectFile(whole)) {
        Result<OpenedFiles> opened = openProject(whole, m_workspace.document.level().savedFile);
        if (opened)
            opened->project->isUntitled = asCopy;
        return opened;
    }
    const SceneOrigin origin{{}, asCopy ? std::filesystem::path() : whole, folderOf(whole), FileStamp::of(whole)};
    LoadedScene loaded = readSceneFile(whole, progress.progressCallback());
    for (const Diagnostic& diagnostic : loaded.diagnostics)
        diagnostics.append(toQt(diagnostic.inFile(QFileInfo(file).fileName().toStdString())));
    if (!loaded.scene)
        return toText(diagnostics.join('\n'));
    return openScene(std::move(*loaded.scene), origin, whole);
}

void SceneFiles::load(const QString& file, bool asCopy) {
    const QString whole = QFileInfo(file).absoluteFilePath();
    if (isMapFile(toPath(whole))) {
        if (loadMap({.link = {toPath(QDir::cleanPath(whole))}, .allLevels = true}))
            noteRecent(whole);
        return;
    }
    QStringList lines;
    Result<OpenedFiles> opened = openWithModels(m_window, [&] { return read(file, asCopy, lines); });
    log::info("Open " + whole + '\n' + lines.join('\n'));
    if (!opened) {
        showMessage(&m_window, QMessageBox::Critical, Tr::tr("%1 cannot be opened.").arg(file), toQt(opened.error()));
        return;
    }
    install(std::move(*opened), QFileInfo(file).completeBaseName());
    m_recovery.restart(m_untitledName);
    if (!asCopy)
        noteRecent(whole);
    for (const Level* level : m_workspace.document.project().listed)
        if (!level->scene)
            lines.append(toQt(level->error));
    for (const AssetDiagnostic& problem : m_workspace.document.assets().diagnostics())
        lines.append(toQt(problem.cause));
    if (!lines.empty())
        m_workspace.document.notify(lines.join('\n'));
}

bool SceneFiles::loadMap(const MapRequest& request) {
    const std::filesystem::path& file = request.link.file;
    log::info("Open " + toQt(file));
    const Result<ConvertedMap> map = convertMapWhileWaiting(request, file.parent_path());
    Result<OpenedFiles> opened = map ? openConvertedMap(*map, file) : map.error();
    if (!opened) {
        showMessage(&m_window, QMessageBox::Critical, Tr::tr("%1 cannot be opened.").arg(toQt(file)),
                    toQt(opened.error()));
        return false;
    }
    install(std::move(*opened), toQt(file.stem()));
    m_recovery.restart(m_untitledName);
    if (map->levels.size() == 1)
        offerMapChoices(m_workspace, m_window, request, *map);
    else
        showMapCard(m_workspace, m_window, {request, map->notKept},
                    {.reopen = [this](const MapRequest& chosen) { return loadMap(chosen); }});
    return true;
}

void SceneFiles::reload(const OpenFile& file) {
    Document& document = m_workspace.document;
    m_workspace.navigator.commitCameraMove();
    if (file.kind == OpenFile::Prefab) {
        std::vector<std::string> keys;
        document.changeFiles([&](OpenProject& project) { keys = project.prefabs.reloadAllFrom(file.path); });
        if (keys.size() == 1 && document.project().prefabs.entries().at(keys.front()).isModified())
            document.notify(
                Tr::tr("%1 can no longer be read. The editor keeps the version that it had, and saving writes that.")
                    .arg(toQt(file.path.filename())));
        for (const std::string& key : keys)
            for (const Diagnostic& diagnostic : document.project().prefabs.entries().at(key).version->diagnostics)
                if (diagnostic.severity == Severity::Error)
                    document.notify(Tr::tr("The prefab %1 cannot be read: %2. Its copies show a placeholder, and keep "
                                           "their overrides.")
                                        .arg(toQt(fileOfPrefabKey(key).filename()), toQt(diagnostic.causeWithPlace())));
        return;
    }
    if (file.kind == OpenFile::ProjectFile || document.projectFile().empty()) {
        reloadAll();
        return;
    }
    const auto& levels = document.project().levels;
    const auto level = std::ranges::find_if(levels, [&file](const auto& each) { return each->savedFile == file.path; });
    if (level == levels.end())
        return;
    if (const Status read = document.reloadLevel(**level); !read)
        showMessage(&m_window, QMessageBox::Critical, Tr::tr("%1 cannot be opened.").arg(toQt(file.path)),
                    toQt(read.error()));
}

void SceneFiles::reloadAll() {
    Document& document = m_workspace.document;
    const NodeIds selected = document.selection().ids();
    const std::filesystem::path shown = document.level().savedFile;
    std::vector<std::filesystem::path> tabs;
    for (const Level* level : document.project().levelsInUse())
        if (level->hasTab)
            tabs.push_back(level->savedFile);
    saveView(m_workspace);
    load(toQt(document.projectFile().empty() ? shown : document.projectFile()), false);
    for (const std::filesystem::path& tab : tabs)
        if (Level* level = document.project().levelAt(tab); level && level->scene)
            level->hasTab = true;
    Q_EMIT document.fileChanged();
    if (document.level().savedFile == shown)
        document.select(selected);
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
    const Result<UnsavedFiles> others = record->recoverOtherFiles();
    Result<OpenedFiles> opened = openWithModels(m_window, [&]() -> Result<OpenedFiles> {
        if (!scene || !others)
            return scene ? others.error() : scene.error();
        return openRecovered(std::move(*scene), record->origin(), *others);
    });
    if (!opened) {
        showMessage(&m_window, QMessageBox::Critical, Tr::tr("The work cannot be recovered."), toQt(opened.error()));
        return;
    }
    log::info("Recover " + record->origin().name);
    install(std::move(*opened), record->origin().name);
    m_recovery.resume(record);
}

void SceneFiles::install(OpenedFiles opened, const QString& untitledName) {
    m_untitledName = untitledName;
    m_workspace.document.reset(std::move(opened.project), *opened.level);
    restoreView(m_workspace);
    m_workspace.leaveBrush();
}

void SceneFiles::save(const Then& then) {
    saveScope(SaveScope::ShownLevel, then);
}

void SceneFiles::saveAll(const Then& then) {
    saveScope(SaveScope::All, then);
}

void SceneFiles::saveScope(SaveScope scope, const Then& then) {
    const Document& document = m_workspace.document;
    if (document.file().empty()) {
        saveAs(then);
        return;
    }
    m_fileWatcher.confirmOverwriteThen(
        filesToSave(document.project(), document.level(), scope), [=, this] { write({}, scope, then); },
        [=, this] { saveAs(then); });
}

void SceneFiles::makeProject() {
    const auto convert = [this] {
        Document& document = m_workspace.document;
        document.changeFiles(makeProjectOf);
        saveAll([&document] {
            document.notify(Tr::tr("The scene is now the first level of %1. Add more in the Levels panel.")
                                .arg(toQt(document.projectFile().filename())));
        });
    };
    if (m_workspace.document.file().empty())
        saveAs(convert);
    else
        convert();
}

void SceneFiles::saveAs(const Then& then) {
    const Document& document = m_workspace.document;
    const bool isProject = !document.projectFile().empty();
    QFileDialog* dialog =
        isProject ? sceneDialog(m_window, Tr::tr("Save Project As"), Tr::tr("Standee projects (*.standee-project)"))
                  : sceneDialog(m_window, Tr::tr("Save Scene As"), Tr::tr("Standee scenes (*.standee);;All files (*)"));
    if (document.file().empty())
        dialog->selectFile(isProject ? toQt(document.projectFile().filename()) : m_untitledName + ".standee");
    else
        dialog->selectFile(toQt(isProject ? document.projectFile() : document.file()));
    const auto writeTo = [this, &document, isProject, then](const QString& file) {
        std::error_code absent;
        if (!document.file().empty() &&
            std::filesystem::equivalent(toPath(file), isProject ? document.projectFile() : document.file(), absent)) {
            saveAll(then);
            return;
        }
        // The prefabs of a lone scene are saved where they are.
        std::vector<OpenFile> inPlace = filesToSave(document.project(), document.level(), SaveScope::All);
        std::erase_if(inPlace,
                      [isProject](const OpenFile& each) { return isProject || each.kind != OpenFile::Prefab; });
        m_fileWatcher.confirmOverwriteThen(inPlace, [=, this] { write(file, SaveScope::All, then); }, {});
    };
    openSaveDialog(*dialog, isProject ? "standee-project" : "standee", writeTo);
}

void SceneFiles::write(const QString& file, SaveScope scope, const Then& then) {
    Document& document = m_workspace.document;
    m_workspace.navigator.commitCameraMove();
    ProgressCard progress(m_window, Tr::tr("Saving %1").arg(file.isEmpty() ? title() : QFileInfo(file).fileName()));
    const Status saved = file.isEmpty() ? document.save(scope, progress.progressCallback())
                                        : document.saveAs(realPath(toPath(file)), progress.progressCallback());
    // A save that fails may still have written some of the files.
    m_recovery.restart(m_untitledName);
    if (!saved) {
        log::warning(toQt(saved.error()));
        QMessageBox* box = showMessage(&m_window, QMessageBox::Critical,
                                       document.projectFile().empty() ? Tr::tr("The scene was not saved.")
                                                                      : Tr::tr("Not all of the project was saved."),
                                       toQt(saved.error()), QMessageBox::Cancel);
        const QPushButton* elsewhere = box->addButton(Tr::tr("Save As…"), QMessageBox::AcceptRole);
        QObject::connect(
            elsewhere, &QPushButton::clicked, &m_window, [this, then] { saveAs(then); }, Qt::QueuedConnection);
        return;
    }
    log::info("Save " + toQt(document.file()));
    noteRecent(toQt(document.projectFile().empty() ? document.file() : document.projectFile()));
    saveView(m_workspace);
    progress.hide();
    if (then)
        then();
}

void SceneFiles::confirmDiscardThen(const Then& then) {
    m_workspace.navigator.commitCameraMove();
    saveView(m_workspace);
    const Document& document = m_workspace.document;
    if (!document.isModified()) {
        then();
        return;
    }
    QString details = Tr::tr("They are lost if you do not.");
    if (const QStringList names = unsavedNames(document); !names.empty())
        details += "\n\n" + names.join('\n');
    const QString name = document.projectFile().empty() ? title() : toQt(document.projectFile().filename());
    QMessageBox* box = showMessage(&m_window, QMessageBox::Warning, Tr::tr("Save the changes to %1?").arg(name),
                                   details, QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    // Qt's own word for this button is "Ignore" in Korean.
    box->button(QMessageBox::Discard)->setText(Tr::tr("Do&n't Save"));
    box->setDefaultButton(QMessageBox::Save);
    const auto answer = [this, then](int button) {
        if (button == QMessageBox::Save)
            saveAll(then);
        else if (button == QMessageBox::Discard)
            then();
    };
    QObject::connect(box, &QDialog::finished, &m_window, answer, Qt::QueuedConnection);
}

} // namespace standee
