#pragma once

#include "app/export/Target.h"

#include <QVariantMap>

namespace standee {

class Document;

/// How the open scene, or its project, was last exported. It is kept in the user's settings, by that file.
class ExportSettings : public QObject {
public:
    ExportSettings(const Document& document, QObject* parent);

    bool hasExported() const;
    /// The scene's last target or, before its first export, the last target of any scene.
    const Target& target() const;
    /// The last output path for this target, or a default beside the scene file.
    QString outputPathFor(const Target& target) const;
    /// The last ones for this target, without their output.
    ExportOptions optionsFor(const Target& target) const;
    /// The digest of the losses that the user last agreed to.
    QString lossesFor(const Target& target) const;
    bool exportsOnSave() const;

    void setExportsOnSave(bool exports);
    void remember(const Target& target, const QString& outputPath, const ExportOptions& options, const QString& losses);

private:
    void load();
    void store() const;

    const Document& m_document;
    QVariantMap m_values;
    /// The project that `m_values` were loaded for, if any.
    std::filesystem::path m_projectFile;
    bool m_wasUntitled = true;
};

/// The base of relative output paths: the folder of the project or the scene, or the home folder for an unsaved scene.
QString exportBaseFolder(const Document& document);

} // namespace standee
