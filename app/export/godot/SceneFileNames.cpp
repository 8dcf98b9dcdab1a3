#include "app/export/godot/SceneFileNames.h"

#include "app/base/Tr.h"

#include <QRegularExpression>

namespace standee::godot {
namespace {

constexpr const char* levelListName = "levels.tres";

} // namespace

SceneFileNames::SceneFileNames(const ExportSource& source) : m_source(source) {
    for (const ExportLevel& level : source.levels())
        m_levels[&level] = freeFileName(source.isProject() ? level.name() : "scene");
    for (const ExportPrefab& prefab : source.prefabs())
        m_prefabs[&prefab] = freeFileName("prefab-" + prefab.name);
}

Properties SceneFileNames::rootProperties(const ExportLevel& level, ResourceFile& file) const {
    std::vector<std::pair<std::string, std::string>> prefabs;
    prefabs.reserve(level.prefabs.size());
    for (const ExportPrefab* prefab : level.prefabs)
        prefabs.emplace_back(prefab->name, file.external("PackedScene", of(*prefab)));
    return Properties()
        .set("prefabs", dictionary(prefabs), "{}")
        .set("levels", m_source.isProject() ? file.external("Resource", levelListName) : "");
}

void SceneFileNames::addLevelList(ExportFiles& files, Version version, const std::string& script) const {
    if (!m_source.isProject())
        return;
    std::vector<std::string> names, sceneFiles;
    for (const ExportLevel& level : m_source.levels()) {
        names.push_back(text(level.name()));
        sceneFiles.push_back(text(of(level)));
    }
    ResourceFile file(version);
    const Properties properties = Properties()
                                      .set("script", file.external("Script", script))
                                      .set("names", list(names))
                                      .set("files", list(sceneFiles));
    files[levelListName] = file.asResource(properties);
}

std::string SceneFileNames::freeFileName(const std::string& wanted) {
    // Letters and digits of any alphabet stay. At four bytes each, this many fit in a file's name.
    constexpr size_t maxLetters = 56;
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}-])");
    const QString stem =
        QString::fromStdU32String(
            toQt(wanted).normalized(QString::NormalizationForm_C).toStdU32String().substr(0, maxLetters))
            .replace(unsafe, "_");
    QString name = stem;
    for (int number = 2; !m_taken.insert(name.toCaseFolded().toStdString()).second; ++number)
        name = stem + '-' + QString::number(number);
    return name.toStdString() + ".tscn";
}

} // namespace standee::godot
