#include "app/codecs/ModelFiles.h"

#include "app/base/Tr.h"
#include "app/codecs/Images.h"
#include "core/base/Files.h"

#include <QUrl>

namespace standee {

std::optional<std::filesystem::path> findModelFile(const std::filesystem::path& folder, const std::string& name,
                                                   ConversionReport& report) {
    const QString written = toQt(name).trimmed().replace('\\', '/');
    for (const QString& spelling : {written, QUrl::fromPercentEncoding(written.toUtf8())}) {
        // A texture's path is often absolute on the author's machine, so ever shorter suffixes of it are tried.
        QStringList candidates;
        for (QStringList parts = spelling.split('/'); !parts.empty(); parts.removeFirst())
            candidates.append(parts.join('/'));
        for (const char* usual : {"textures/", "../textures/"})
            candidates.append(usual + spelling.section('/', -1));
        for (const QString& candidate : candidates) {
            const std::filesystem::path wanted = resolvePath(folder, candidate.toStdString());
            const std::filesystem::path file = anySpelling(wanted).value_or(wanted);
            report.digests[toQt(file)] = contentDigest(toQt(file));
            if (!report.digests[toQt(file)].isEmpty())
                return file;
        }
    }
    return std::nullopt;
}

std::optional<ModelTexture> decodeModelTexture(std::string_view bytes, const std::filesystem::path& name) {
    if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xff\xd8"))
        if (Result<Image> plain = decodeImage(bytes))
            return ModelTexture{std::move(*plain), std::string(bytes)};
    if (Result<Image> image = readImage(bytes, name))
        return ModelTexture{std::move(*image)};
    return std::nullopt;
}

} // namespace standee
