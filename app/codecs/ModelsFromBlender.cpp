#include "app/codecs/ModelsFromBlender.h"

#include <QFile>
#include <QRegularExpression>

#include <zlib.h>

namespace standee {
namespace {

constexpr int headBytes = 1024;

QByteArray firstBytesOf(const QString& file) {
    QFile content(file);
    return content.open(QIODevice::ReadOnly) ? content.read(headBytes) : QByteArray();
}

/// As much as the start of a gzip stream gives.
QByteArray gunzippedStart(QByteArray start) {
    constexpr int withGzipHeader = MAX_WBITS + 16;
    QByteArray plain(headBytes, '\0');
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(start.data()),
                    .avail_in = static_cast<uInt>(start.size()),
                    .next_out = reinterpret_cast<Bytef*>(plain.data()),
                    .avail_out = headBytes};
    inflateInit2(&stream, withGzipHeader);
    inflate(&stream, Z_SYNC_FLUSH);
    inflateEnd(&stream);
    return plain;
}

} // namespace

int blendVersion(const QString& file) {
    constexpr int firstWithZstandard = 300;
    const QByteArray head = firstBytesOf(file);
    if (head.startsWith("\x28\xb5\x2f\xfd"))
        return file.endsWith(".blend", Qt::CaseInsensitive) ? firstWithZstandard : 0;
    // "BLENDER-v402", or from Blender 5 "BLENDER17-01v0500".
    static const QRegularExpression header(R"(^BLENDER(?:[-_][vV](\d{3})|\d\d-\d\dv(\d{4})))");
    const auto match = header.match(QString::fromLatin1(head.startsWith("\x1f\x8b") ? gunzippedStart(head) : head));
    return (match.captured(1) + match.captured(2)).toInt();
}

bool hasBlendersLinearColors(const QString& file) {
    // Colour management came with Blender 2.5. Earlier exporters sign as "Blender3D".
    constexpr int firstLinear = 250;
    static const QRegularExpression signature(R"(^\W*# ?Blender[ \r\n]|<meta name="generator" content="Blender \d\.)");
    return blendVersion(file) >= firstLinear || signature.match(QString::fromUtf8(firstBytesOf(file))).hasMatch();
}

bool isLinearBlender(const QString& generator) {
    return generator.startsWith("Blender") && !generator.startsWith("Blender v:24");
}

Text adviceForNewBlend(const QString& file) {
    if (blendVersion(file) < firstBlenderOfNodes)
        return {};
    return Text::tr("it is from a newer Blender than Standee reads; choose File → Export → glTF 2.0 there, and import "
                    "the .glb");
}

} // namespace standee
