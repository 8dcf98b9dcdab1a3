#pragma once

#include "app/files/FileStamp.h"

#include <QObject>

#include <functional>

class QWidget;

namespace standee {

class Document;

/// Detects when another program writes the scene file. It polls twice a second, which also works on a network drive and
/// when git replaces the whole folder.
class SceneFileWatcher : public QObject {
public:
    struct Handlers {
        std::function<void()> reload, saveAs;
    };

    SceneFileWatcher(Document& document, QWidget& window, Handlers handlers);

    /// Records the stamp that the file had when the document last read or wrote it.
    void expect(const FileStamp& stamp) { m_expected = m_lastPrompted = stamp; }
    /// Runs `write`, but asks first if that would replace another program's version of the document's file.
    void confirmOverwriteThen(const std::filesystem::path& file, const std::function<void()>& write,
                              const std::function<void()>& saveAs);

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    QString fileName() const;
    void askAboutEdits();

    Document& m_document;
    QWidget& m_window;
    Handlers m_handlers;
    FileStamp m_expected, m_lastPrompted, m_lastSeen;
};

} // namespace standee
