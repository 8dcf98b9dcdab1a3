#pragma once

#include "core/edit/Starters.h"

#include <QStringList>

#include <filesystem>
#include <functional>

class QWidget;

namespace standee {

class Workspace;

/// New, open and save, with the questions that they ask. No call waits for its answer: `then` runs once all went well.
class SceneFiles {
public:
    using Then = std::function<void()>;

    SceneFiles(Workspace& workspace, QWidget& window) : m_workspace(workspace), m_window(window) {}

    void startNew(Starter starter);
    void chooseAndOpen();
    void open(const QString& file);
    /// As an untitled scene, so that saving leaves the original alone.
    void openCopy(const QString& file);
    void save(const Then& then = {});
    void saveAs(const Then& then = {});
    /// Asks first about work that has not been saved.
    void whenSafeToLeave(const Then& then);

    QString title() const;
    /// The latest first.
    static QStringList recentFiles();
    /// Where the samples and the manual are installed.
    static QString sharedFolder();

private:
    void load(const QString& file, bool asCopy);
    void show(Scene scene, const std::filesystem::path& folder, const std::filesystem::path& file);
    void write(const QString& file, const Then& then);

    Workspace& m_workspace;
    QWidget& m_window;
    QString m_untitledName;
};

} // namespace standee
