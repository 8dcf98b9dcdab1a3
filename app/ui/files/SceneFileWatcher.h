#pragma once

#include "app/document/OpenProject.h"

#include <QObject>

#include <functional>

class QWidget;

namespace standee {

class Document;

/// Detects when another program writes an open scene, prefab or project. It polls twice a second, which also works on a
/// network drive and when git replaces the whole folder.
class SceneFileWatcher : public QObject {
public:
    struct Handlers {
        std::function<void(const OpenFile&)> reload;
        std::function<void()> saveAs;
    };

    SceneFileWatcher(Document& document, QWidget& window, Handlers handlers);

    /// Runs `write`, but asks first if that would replace another program's version of one of the files.
    void confirmOverwriteThen(const std::vector<OpenFile>& files, const std::function<void()>& write,
                              const std::function<void()>& saveAs);

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    struct Sightings {
        FileStamp lastSeen;
        /// The stamp that the document had, and the one on the disk, when the difference was last dealt with.
        std::optional<std::pair<FileStamp, FileStamp>> handled;
    };

    void react(const OpenFile& file, bool exists);
    void reload(const OpenFile& file);
    void countAsUnsaved(const OpenFile& file);
    /// Empty where Save As would not keep this file's edits apart from the other program's.
    std::function<void()> saveAsFor(const OpenFile& file, const std::function<void()>& saveAs) const;

    Document& m_document;
    QWidget& m_window;
    Handlers m_handlers;
    /// A prefab that is also open in a tab has one of each kind.
    std::map<std::pair<OpenFile::Kind, std::filesystem::path>, Sightings> m_sightings;
};

} // namespace standee
