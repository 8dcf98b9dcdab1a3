#include "app/export/Manifest.h"

#include "core/base/Files.h"
#include "core/format/Json.h"

#include <QCryptographicHash>

#include <algorithm>

namespace standee {
namespace {

/// The paths in a manifest are relative, so no file can have this name, and earlier releases pass over it.
constexpr std::string_view originKey = "/source";
/// The digest of the file that holds the manifest, taken with zeros in place of this value.
constexpr std::string_view ownDigestMember = R"({"/self": ")";
constexpr size_t digestLength = 16;

/// The offset of that value, or npos.
size_t ownDigestOffset(const std::string& file) {
    const std::string start = R"("exported": )" + std::string(ownDigestMember);
    const size_t at = file.rfind(start);
    return at == std::string::npos || at + start.size() + digestLength > file.size() ? std::string::npos
                                                                                     : at + start.size();
}

} // namespace

std::string digestOfImage(const Image& image) {
    const std::string_view bytes(reinterpret_cast<const char*>(image.texels.data()), image.texels.size() * 4);
    return digestOf(bytes) + ' ' + std::to_string(image.size.x);
}

std::string digestOf(std::string_view bytes) {
    const QByteArrayView view(bytes.data(), std::ssize(bytes));
    return QCryptographicHash::hash(view, QCryptographicHash::Sha1).first(8).toHex().toStdString();
}

std::string manifestJson(const ExportFiles& files, std::string_view origin, std::string_view indent) {
    std::string json = "{";
    const auto add = [&](std::string_view key, std::string_view value) {
        json.append(json.size() > 1 ? "," : "").append(indent).append(jsonString(key) + ": " + jsonString(value));
    };
    if (!origin.empty())
        add(originKey, origin);
    for (const auto& [name, bytes] : files)
        add(name, digestOf(bytes));
    return json.append(indent.substr(0, 1)) + '}';
}

std::string withRoomForOwnDigest(const std::string& manifest) {
    return std::string(ownDigestMember) + std::string(digestLength, '0') +
           (manifest.find('"') == std::string::npos ? "\"" : "\",") + manifest.substr(1);
}

std::string withOwnDigest(std::string file) {
    if (const size_t at = ownDigestOffset(file); at != std::string::npos) {
        file.replace(at, digestLength, digestLength, '0');
        file.replace(at, digestLength, digestOf(file));
    }
    return file;
}

std::string recordedOrigin(const ExportSource& source) {
    return source.file().empty() ? "" : source.origin();
}

ExportManifest parseManifest(std::string_view json) {
    ExportManifest manifest;
    const JsonDocument document(json);
    if (document.error() || !document.root().is(JsonType::Object))
        return manifest;
    for (const Json& member : document.root())
        if (member.key == originKey)
            manifest.origin = member.text;
        else if (const std::filesystem::path path = pathFromUtf8(member.key);
                 !path.has_root_path() && std::find(path.begin(), path.end(), "..") == path.end())
            manifest.files.emplace(member.key, member.text);
    return manifest;
}

} // namespace standee
