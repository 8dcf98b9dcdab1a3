#pragma once

#include "app/ui/export/SceneExport.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QTreeWidget;

namespace standee {

class ExportSettings;

/// Prepares the export as soon as a target is chosen, so that its losses are on show before anything is written.
class ExportDialog : public QDialog {
public:
    ExportDialog(Document& document, ExportSettings& settings, QWidget* parent);

    /// Exports and closes. If the losses are not yet known, it continues only when there are none or they match the
    /// last export's.
    void accept() override;
    void reject() override;

private:
    const Target& target() const;
    /// As an absolute path.
    QString outputPath() const;
    ExportOptions options() const;

    void buildLayout();
    void showTarget();
    void prepareIfOptionsChanged();
    void prepare();
    void showPrepared(const SceneExport::Prepared& prepared);
    void browse();
    /// Unless `replacesOther` is set, it asks before it replaces the export of another scene or project.
    void write(bool replacesOther);
    void askToReplace(const QString& output, const QString& otherOrigin);
    void showStatus(const QString& text, bool isBusy);

    Document& m_document;
    ExportSettings& m_settings;
    QComboBox* m_targets;
    QLabel *m_summary, *m_outputLabel, *m_folderLabel, *m_status;
    QLineEdit *m_outputPath, *m_folder;
    QCheckBox* m_engineLighting;
    QTreeWidget* m_losses;
    QProgressBar* m_progress;
    QPushButton* m_exportButton = nullptr;

    std::shared_ptr<SceneExport> m_export;
    BackgroundTask m_task;
    /// The digest of the listed losses. Empty until the export is prepared.
    std::optional<QString> m_digest;
    /// That of the losses which were on show before an option changed.
    QString m_shownDigest;
    bool m_writeWhenPrepared = false, m_isWriting = false;
};

} // namespace standee
