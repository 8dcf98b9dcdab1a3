#include "app/ui/export/ExportSettings.h"

#include "app/document/OpenProject.h"
#include "app/document/SettingsKey.h"

#include <QDir>
#include <QSettings>

namespace standee {
namespace {

std::filesystem::path exportedFile(const Document& document) {
    // A copy of a sample's project still names the sample's own file.
    return document.projectFile().empty() || document.project().isUntitled ? document.file() : document.projectFile();
}

QString settingOf(const Document& document) {
    return "exports/" + settingsKeyOf(exportedFile(document));
}

} // namespace

ExportSettings::ExportSettings(const Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        if (changes.replaced)
            load();
    });
    connect(&document, &Document::fileChanged, this, [this] {
        // The first save of an untitled project keeps its settings, as below.
        if (m_document.projectFile() != m_projectFile && !m_wasUntitled)
            load();
    });
    connect(&document, &Document::saved, this, [this](const std::filesystem::path& before) {
        // The first save keeps the scene's export settings. Save As drops them, so that a copy does not overwrite the
        // original's export.
        if (before.empty() && !m_values.empty())
            QSettings().setValue(settingOf(m_document), m_values);
        load();
    });
}

void ExportSettings::load() {
    m_projectFile = m_document.projectFile();
    m_wasUntitled = m_document.project().isUntitled;
    m_values = QSettings().value(settingOf(m_document)).toMap();
}

bool ExportSettings::hasExported() const {
    return findTarget(m_values.value("target").toString().toStdString()) != nullptr;
}

const Target& ExportSettings::target() const {
    const QVariant key = m_values.value("target", QSettings().value("exports/target"));
    const Target* found = findTarget(key.toString().toStdString());
    return found ? *found : exportTargets().front();
}

QString ExportSettings::outputPathFor(const Target& target) const {
    const std::filesystem::path file = exportedFile(m_document);
    const std::filesystem::path named = file.empty() ? m_document.projectFile() : file;
    const QString name = named.empty() ? "scene" : toQt(named.stem());
    const QString ending = toQt(target.extension.empty() ? '-' + target.key : target.extension);
    return m_values.value("place " + toQt(target.key), QDir(exportBaseFolder(m_document)).filePath(name + ending))
        .toString();
}

ExportOptions ExportSettings::optionsFor(const Target& target) const {
    const QString key = toQt(target.key);
    return {.folder = m_values.value("folder " + key, QString(ExportOptions::defaultFolder)).toString().toStdString(),
            .engineLighting = m_values.value("engine lighting " + key).toBool()};
}

QString ExportSettings::lossesFor(const Target& target) const {
    return m_values.value("losses " + toQt(target.key)).toString();
}

void ExportSettings::remember(const Target& target, const QString& outputPath, const ExportOptions& options,
                              const QString& losses) {
    const QString key = toQt(target.key);
    m_values.insert({{"target", key},
                     {"place " + key, outputPath},
                     {"folder " + key, toQt(options.folder)},
                     {"engine lighting " + key, options.engineLighting},
                     {"losses " + key, losses}});
    QSettings().setValue("exports/target", key);
    store();
}

bool ExportSettings::exportsOnSave() const {
    return m_values.value("on save").toBool();
}

void ExportSettings::setExportsOnSave(bool exports) {
    m_values.insert("on save", exports);
    store();
}

void ExportSettings::store() const {
    if (!exportedFile(m_document).empty())
        QSettings().setValue(settingOf(m_document), m_values);
}

QString exportBaseFolder(const Document& document) {
    const std::filesystem::path file = exportedFile(document);
    return file.empty() ? QDir::homePath() : QFileInfo(toQt(file)).absolutePath();
}

} // namespace standee
