#include "app/ui/files/SceneFileWatcher.h"

#include "app/document/Document.h"
#include "app/ui/widgets/WidgetHelpers.h"

#include <QApplication>
#include <QPushButton>

namespace standee {
namespace {

struct Answer {
    QString text;
    std::function<void()> run;
};

/// The box may appear while the user is typing, so its default button is the one that loses nothing.
void ask(QWidget& window, const QString& headline, const QString& details, const Answer& destructive,
         const std::function<void()>& saveAs, const QString& neither) {
    QMessageBox* box = showMessage(&window, QMessageBox::Warning, headline, details,
                                   QMessageBox::Discard | QMessageBox::Save | QMessageBox::Cancel);
    box->button(QMessageBox::Discard)->setText(destructive.text);
    box->button(QMessageBox::Save)->setText(Tr::tr("Save As…"));
    box->button(QMessageBox::Cancel)->setText(neither);
    if (!saveAs)
        delete box->button(QMessageBox::Save);
    box->setDefaultButton(QMessageBox::Cancel);
    const auto answer = [destructive, saveAs](int button) {
        if (button == QMessageBox::Discard)
            destructive.run();
        else if (button == QMessageBox::Save)
            saveAs();
    };
    QObject::connect(box, &QDialog::finished, &window, answer, Qt::QueuedConnection);
}

} // namespace

SceneFileWatcher::SceneFileWatcher(Document& document, QWidget& window, Handlers handlers)
    : m_document(document), m_window(window), m_handlers(std::move(handlers)) {
    startTimer(std::chrono::milliseconds(500));
}

void SceneFileWatcher::confirmOverwriteThen(const std::vector<OpenFile>& files, const std::function<void()>& write,
                                            const std::function<void()>& saveAs) {
    for (auto file = files.begin(); file != files.end(); ++file) {
        const FileStamp now = FileStamp::of(file->path);
        if (!now.exists() || now == file->stamp)
            continue;
        m_sightings[{file->kind, file->path}].handled = {file->stamp, now};
        const std::vector<OpenFile> rest(file + 1, files.end());
        const auto goOn = [this, rest, write, saveAs] { confirmOverwriteThen(rest, write, saveAs); };
        ask(m_window, Tr::tr("Overwrite the other version of %1?").arg(toQt(file->path.filename())),
            Tr::tr("Another program has changed the file since it was opened or saved here."),
            {Tr::tr("Overwrite"), goOn}, saveAsFor(*file, saveAs), Tr::tr("Cancel"));
        return;
    }
    write();
}

void SceneFileWatcher::timerEvent(QTimerEvent* /*event*/) {
    const OpenProject& project = m_document.project();
    std::vector<OpenFile> files = project.files();
    if (project.isUntitled)
        std::erase_if(files, [](const OpenFile& file) { return file.kind != OpenFile::Prefab; });
    // One pull writes several files. None is read until all have stopped changing.
    bool isSettled = true;
    for (const OpenFile& file : files) {
        const FileStamp now = FileStamp::of(file.path);
        const bool isSame = std::exchange(m_sightings[{file.kind, file.path}].lastSeen, now) == now;
        isSettled = isSettled && (isSame || now == file.stamp);
    }
    for (const OpenFile& file : files) {
        const bool isUserBusy = m_document.isInGesture() || QApplication::mouseButtons() != Qt::NoButton ||
                                QApplication::activeModalWidget() || QApplication::activePopupWidget();
        if (!isSettled || isUserBusy)
            return;
        Sightings& sightings = m_sightings[{file.kind, file.path}];
        const std::pair difference(file.stamp, sightings.lastSeen);
        if (sightings.lastSeen == file.stamp || std::exchange(sightings.handled, difference) == difference)
            continue;
        react(file, sightings.lastSeen.exists());
        // Reloading a project replaces every file.
        if (file.kind == OpenFile::ProjectFile)
            return;
    }
}

void SceneFileWatcher::react(const OpenFile& file, bool exists) {
    const QString name = toQt(file.path.filename());
    const bool losesEdits = file.kind == OpenFile::ProjectFile ? m_document.isModified() : file.isModified;
    if (!exists && (file.kind != OpenFile::Prefab || file.isModified)) {
        countAsUnsaved(file);
        m_document.notify(Tr::tr("%1 is no longer on the disk. Saving writes it again.").arg(name));
    } else if (!losesEdits) {
        reload(file);
    } else {
        ask(m_window, Tr::tr("Another program has changed %1.").arg(name),
            Tr::tr("Reloading it loses the edits that you have not saved."),
            {Tr::tr("Reload"), [this, file] { reload(file); }}, saveAsFor(file, m_handlers.saveAs),
            Tr::tr("Keep Editing"));
    }
}

void SceneFileWatcher::reload(const OpenFile& file) {
    m_handlers.reload(file);
    // After a reload that failed, the editor holds the only good version.
    for (const OpenFile& open : m_document.project().files())
        if (open.kind == file.kind && open.path == file.path && open.stamp == file.stamp)
            countAsUnsaved(file);
}

void SceneFileWatcher::countAsUnsaved(const OpenFile& file) {
    OpenProject& project = m_document.project();
    if (file.kind == OpenFile::ProjectFile)
        project.savedLevels.clear();
    for (const auto& level : project.levels)
        if (level->savedFile == file.path)
            level->history.resetClean();
    Q_EMIT m_document.historyChanged();
    Q_EMIT m_document.fileChanged();
}

std::function<void()> SceneFileWatcher::saveAsFor(const OpenFile& file, const std::function<void()>& saveAs) const {
    return file.kind == OpenFile::Prefab && m_document.projectFile().empty() ? nullptr : saveAs;
}

} // namespace standee
