#pragma once

#include "app/document/ProjectOpening.h"
#include "app/document/ProjectSaving.h"
#include "app/ui/files/Recovery.h"
#include "app/ui/files/SceneFileWatcher.h"
#include "core/edit/Starters.h"

#include <QStringList>

#include <filesystem>
#include <functional>

class QWidget;

namespace standee {

class Workspace;

/// New, Open and Save, with their dialogs. The calls do not block: `then` runs later, and only on success.
class SceneFiles {
public:
    using Then = std::function<void()>;

    SceneFiles(Workspace& workspace, QWidget& window);

    void startNew(Starter starter);
    void chooseAndOpen();
    /// Takes a scene or a project. A level opens with its project. A map opens as an untitled copy.
    void open(const QString& file);
    /// Opens the file as an untitled scene, so that saving does not overwrite the original.
    void openCopy(const QString& file);
    void save(const Then& then = {});
    void saveAll(const Then& then = {});
    void saveAs(const Then& then = {});
    /// Saves the lone scene as the first level of a new project beside it.
    void makeProject();
    /// Asks whether to save any unsaved changes, and then runs `then` unless the user cancels.
    void confirmDiscardThen(const Then& then);
    /// Offers to recover unsaved work from a crash. Returns false if there is none.
    bool offerRecovery();

    QString title() const;
    /// The latest first.
    static QStringList recentFiles();
    /// Where the samples and the manual are installed.
    static QString sharedFolder();

private:
    void load(const QString& file, bool asCopy);
    /// Returns false, and leaves the document as it is, if the map cannot be read.
    bool loadMap(const MapRequest& request);
    Result<OpenedFiles> read(const QString& file, bool asCopy, QStringList& diagnostics);
    void reload(const OpenFile& file);
    void reloadAll();
    void recover(const std::shared_ptr<RecoveryRecord>& record);
    void install(OpenedFiles opened, const QString& untitledName);
    void saveScope(SaveScope scope, const Then& then);
    /// `file` is empty to save every file where it is.
    void write(const QString& file, SaveScope scope, const Then& then);

    Workspace& m_workspace;
    QWidget& m_window;
    QString m_untitledName;
    RecoveryWriter m_recovery;
    SceneFileWatcher m_fileWatcher;
};

} // namespace standee
