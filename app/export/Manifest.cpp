#include "app/export/Manifest.h"

#include "core/format/Json.h"

#include <QCryptographicHash>

#include <algorithm>

namespace standee {

std::string digestOf(std::string_view bytes) {
    const QByteArrayView view(bytes.data(), std::ssize(bytes));
    return QCryptographicHash::hash(view, QCryptographicHash::Sha1).first(8).toHex().toStdString();
}

std::string manifestJson(const ExportFiles& files, std::string_view indent) {
    std::string json = "{";
    for (const auto& [name, bytes] : files)
        json.append(json.size() > 1 ? "," : "")
            .append(indent)
            .append(jsonString(name) + ": " + jsonString(digestOf(bytes)));
    return json.append(indent.substr(0, 1)) + '}';
}

ExportManifest parseManifest(std::string_view json) {
    ExportManifest manifest;
    const JsonDocument document(json);
    if (document.error() || !document.root().is(JsonType::Object))
        return manifest;
    for (const Json& member : document.root())
        if (const std::filesystem::path path(member.key);
            !path.has_root_path() && std::find(path.begin(), path.end(), "..") == path.end())
            manifest.emplace(member.key, member.text);
    return manifest;
}

} // namespace standee
