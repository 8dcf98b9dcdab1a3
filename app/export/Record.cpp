#include "app/export/Record.h"

#include "core/format/Json.h"

#include <QCryptographicHash>

#include <algorithm>

namespace standee {

std::string digestOf(std::string_view bytes) {
    const QByteArrayView view(bytes.data(), std::ssize(bytes));
    return QCryptographicHash::hash(view, QCryptographicHash::Sha1).first(8).toHex().toStdString();
}

std::string recordJson(const ExportFiles& files, std::string_view lead) {
    std::string json = "{";
    for (const auto& [name, bytes] : files)
        json.append(json.size() > 1 ? "," : "")
            .append(lead)
            .append(jsonString(name) + ": " + jsonString(digestOf(bytes)));
    return json.append(lead.substr(0, 1)) + '}';
}

ExportRecord parseRecord(std::string_view json) {
    ExportRecord record;
    const JsonDocument document(json);
    if (document.error() || !document.root().is(JsonType::Object))
        return record;
    for (const Json& member : document.root())
        if (const std::filesystem::path path(member.key);
            !path.has_root_path() && std::find(path.begin(), path.end(), "..") == path.end())
            record.emplace(member.key, member.text);
    return record;
}

} // namespace standee
