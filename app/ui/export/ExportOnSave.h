#pragma once

#include "app/base/BackgroundTask.h"

#include <QObject>

namespace standee {

class Document;
class ExportSettings;

/// Repeats the last export after each save, in the background, where the scene's settings ask for that.
class ExportOnSave : public QObject {
public:
    ExportOnSave(Document& document, ExportSettings& settings);
    /// An export that a save before quitting has started is finished first.
    ~ExportOnSave() override;

private:
    void start();

    Document& m_document;
    ExportSettings& m_settings;
    BackgroundTask m_task;
};

} // namespace standee
