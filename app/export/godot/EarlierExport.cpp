#include "app/export/godot/EarlierExport.h"

#include "app/base/Tr.h"
#include "core/base/Files.h"
#include "core/format/Json.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace standee::godot {
namespace {

constexpr const char* nameRecordFile = ".standee-names";

QString textIfPresent(const std::filesystem::path& file) {
    const auto bytes = readTextFile(file);
    return bytes ? QString::fromStdString(*bytes).remove('\r') : QString();
}

/// The value of `key` in a heading such as `[node name="Oak"]`, without its quotes.
QString fieldOfHeading(const QString& heading, const QString& key) {
    return QRegularExpression(' ' + key + R"re(=(?:ExtResource\( ?)?(?|"([^"]*)"|(\d+)))re").match(heading).captured(1);
}

/// The paths, within the scene at the absolute path `exported`, that the user's scene file adds to or changes.
QStringList pathsUsedBy(const QFileInfo& userScene, const QDir& project, const QString& exported) {
    QStringList ids, instances, used;
    for (const QString& line : textIfPresent(userScene.filesystemFilePath()).split('\n')) {
        if (line.startsWith("[ext_resource ")) {
            const QString path = fieldOfHeading(line, "path");
            const QString whole = path.startsWith("res://") ? project.absoluteFilePath(path.mid(6))
                                                            : userScene.dir().absoluteFilePath(path);
            if (QDir::cleanPath(whole) == exported)
                ids.append(fieldOfHeading(line, "id"));
        } else if (line.startsWith("[node ") && !ids.empty()) {
            const QString parent = fieldOfHeading(line, "parent"), name = fieldOfHeading(line, "name");
            const QString path = parent.isEmpty() ? QString() : parent == "." ? name : QString(parent + '/' + name);
            for (const QString& prefix : instances)
                if (path.startsWith(prefix))
                    used.append(path.mid(prefix.size()));
            if (ids.contains(fieldOfHeading(line, "instance")))
                instances.append(path.isEmpty() ? path : QString(path + '/'));
        }
    }
    return used;
}

bool hasAllSettings(const QString& present, const QString& wanted) {
    const QStringList lines = present.split('\n');
    return std::ranges::all_of(wanted.split('\n'), [&lines](const QString& line) { return lines.contains(line); });
}

} // namespace

NameHistory::NameHistory(const ExportOptions& options) : m_options(options) {
    if (options.output.empty())
        return;
    const QString text = textIfPresent(options.output / pathFromUtf8(options.folder) / nameRecordFile);
    const QJsonObject scenes = QJsonDocument::fromJson(text.toUtf8()).object();
    for (const QString& file : scenes.keys()) {
        const QJsonObject nodes = scenes[file].toObject();
        for (const QString& key : nodes.keys()) {
            const QJsonArray entry = nodes[key].toArray();
            const auto words = [&entry](int index) { return entry.at(index).toString().toStdString(); };
            m_earlier[file.toStdString()][key.toStdString()] = {static_cast<NodeId>(entry.at(0).toInteger()), words(1),
                                                                words(2), words(3), entry.at(4).toBool()};
        }
    }
}

void NameHistory::update(const std::string& sceneFile, const Scene& scene, RecordedNames names,
                         std::vector<Loss>& losses) {
    const RecordedNames& before = m_earlier[sceneFile];
    const auto hasChanged = [&](const std::string& key) {
        const auto earlier = before.find(key);
        return earlier != before.end() && !earlier->second.isRetired &&
               (names.at(key).isRetired || names.at(key).path != earlier->second.path);
    };
    std::vector<std::string> changed;
    for (const auto& entry : before)
        // A change that only follows from the parent's is reported for the parent.
        if (const RecordedName& now = names.at(entry.first);
            hasChanged(entry.first) && (now.name != entry.second.name || now.parent != entry.second.parent ||
                                        !hasChanged(std::to_string(now.parent))))
            changed.push_back(entry.first);
    const auto uses = changed.empty() ? std::map<std::string, std::string>() : usesOf(sceneFile);
    for (const std::string& key : changed) {
        const std::string& path = before.at(key).path;
        const RecordedName& now = names.at(key);
        const NodeId id = std::strtoull(key.c_str(), nullptr, 10);
        const NodeId node = scene.slotOf(id) == noSlot ? 0 : id;
        if (uses.contains(path))
            losses.push_back(
                {node, now.isRetired
                           ? Text::tr("\"%1\" is gone, so what %2 adds to it or changes in it is orphaned")
                                 .arg(path)
                                 .arg(uses.at(path))
                           : Text::tr("its path in Godot changes from \"%1\" to \"%2\", so what %3 adds to it or "
                                      "changes in it is orphaned")
                                 .arg(path)
                                 .arg(now.path)
                                 .arg(uses.at(path))});
        else if (!now.isRetired)
            losses.push_back(
                {node, Text::tr("its path in Godot changes from \"%1\" to \"%2\", so a script that uses the old path "
                                "will not find it")
                           .arg(path)
                           .arg(now.path)});
    }
    m_present[sceneFile] = std::move(names);
}

std::map<std::string, std::string> NameHistory::usesOf(const std::string& sceneFile) const {
    const QDir project(m_options.output);
    const QString exported = QDir::cleanPath(project.absoluteFilePath(toQt(m_options.folder + '/' + sceneFile)));
    std::map<std::string, std::string> uses;
    QDirIterator scenes(project.absolutePath(), {"*.tscn"}, QDir::Files, QDirIterator::Subdirectories);
    while (scenes.hasNext()) {
        const QFileInfo scene(scenes.next());
        const std::string name = project.relativeFilePath(scene.filePath()).toStdString();
        for (const QString& used : pathsUsedBy(scene, project, exported))
            for (QString path = used; !path.isEmpty(); path = path.section('/', 0, -2))
                if (std::string& user = uses[path.toStdString()]; user.empty() || name < user)
                    user = name;
    }
    return uses;
}

/// One line for each node, so that the file merges well.
void NameHistory::addRecord(ExportFiles& files) const {
    std::string json;
    for (const auto& [file, names] : m_present) {
        std::string lines;
        for (const auto& [key, entry] : names)
            lines += (lines.empty() ? "\n    " : ",\n    ") + jsonString(key) + ": [" + std::to_string(entry.parent) +
                     ", " + jsonString(entry.given) + ", " + jsonString(entry.name) + ", " + jsonString(entry.path) +
                     (entry.isRetired ? ", true]" : "]");
        json += (json.empty() ? "\n  " : ",\n  ") + jsonString(file) + ": {" + lines + "\n  }";
    }
    files[nameRecordFile] = '{' + json + "\n}\n";
}

void keepResourceIds(ExportFiles& files, const std::filesystem::path& output) {
    static const QRegularExpression uidField(R"(\buid="uid://\w+")");
    for (auto& [name, bytes] : files) {
        const bool isImport = name.ends_with(".import");
        if (output.empty() || !(isImport || name.ends_with(".tscn") || name.ends_with(".tres")))
            continue;
        const QString present = textIfPresent(output / pathFromUtf8(name));
        const std::string uid =
            uidField.match(isImport ? present : present.section('\n', 0, 0)).captured().toStdString();
        if (uid.empty())
            continue;
        if (!isImport)
            bytes.insert(bytes.find(']'), ' ' + uid);
        else if (hasAllSettings(present, toQt(bytes)))
            bytes = present.toStdString();
        else
            bytes.insert(bytes.find("\n[params]"), uid + '\n');
    }
}

} // namespace standee::godot
