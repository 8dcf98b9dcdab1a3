#pragma once

#include "app/export/Target.h"

#include <QVariantMap>

namespace standee {

class Document;

/// How the open scene was last exported. It is kept in the user's settings, by the scene's file.
class ExportSettings : public QObject {
public:
    ExportSettings(const Document& document, QObject* parent);

    bool hasExported() const;
    /// Before the scene's first export, that of the last export of any scene.
    const Target& target() const;
    /// Before the first export to this target, a place beside the scene.
    QString outputPathFor(const Target& target) const;
    /// The digest of the losses that the user last agreed to.
    QString lossesFor(const Target& target) const;

    void remember(const Target& target, const QString& outputPath, const QString& losses);

private:
    void load();

    const Document& m_document;
    QVariantMap m_values;
};

/// From where a relative place counts: the scene's folder, or the home folder for a scene that was never saved.
QString exportBaseFolder(const Document& document);

} // namespace standee
