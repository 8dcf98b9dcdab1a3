#include "app/codecs/Images.h"

#include "app/base/Tr.h"
#include "app/codecs/AsepriteFrames.h"
#include "app/codecs/ImageAnimation.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>
#include <QtEndian>

#include <cstring>
#include <mutex>

namespace standee {
namespace {

/// Qt's plug-ins can render SVG and PDF, but need a display for it, and no runtime could load them.
bool isDocument(const QByteArray& format) {
    return format.startsWith("svg") || format == "pdf";
}

/// Whether a JPEG is truncated. The segments before the first scan are skipped, since one may hold a thumbnail with an
/// end marker of its own.
bool lacksJpegEnd(std::string_view bytes) {
    const auto byte = [bytes](size_t at) { return size_t{static_cast<uint8_t>(bytes[at])}; };
    size_t at = 2;
    while (at + 4 <= bytes.size() && byte(at) == 0xff && byte(at + 1) != 0xda && byte(at + 1) != 0xff)
        at += 2 + (byte(at + 2) << 8 | byte(at + 3));
    return bytes.find("\xff\xd9", at) == std::string_view::npos;
}

Text truncatedError() {
    return Text::tr("the image is damaged: the file is cut off");
}

Text whyTooLargeToRead(const QImageReader& reader) {
    const QSize size = reader.size();
    if (!size.isValid())
        return {};
    if (Text invalid = whyInvalidImageSize({size.width(), size.height()}); !invalid.empty())
        return invalid;
    const size_t bits = QImage::toPixelFormat(reader.imageFormat()).bitsPerPixel();
    if (static_cast<size_t>(size.width()) * static_cast<size_t>(size.height()) * bits / 8 <= limits::expandedBytes)
        return {};
    return Text::tr("the image expands past the limit of %1 MiB; save it with 8 bits a channel")
        .arg(limits::expandedBytes >> 20);
}

/// Whether a TGA file is too short for the size in its header. Two bytes stand for at most 128 texels.
bool isShortTga(std::string_view bytes) {
    const auto word = [bytes](size_t at) { return qFromLittleEndian<quint16>(bytes.data() + at); };
    return bytes.size() >= 18 && whyInvalidImageSize({word(12), word(14)}).empty() &&
           size_t{word(12)} * word(14) > bytes.size() * 64;
}

Result<Image> readFirstAsepriteFrame(std::string_view bytes) {
    const auto file = aseprite::parse(bytes);
    auto frames = file ? aseprite::drawFrames(*file, 1) : file.error();
    if (!frames)
        return frames.error();
    return std::move(frames->front());
}

Result<Image> readThroughQt(std::string_view bytes) {
    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&data);
    // Qt's limit, in MiB, also holds for a format that does not tell its size. It is global, so it is set only once.
    static std::once_flag limitSet;
    std::call_once(limitSet, QImageReader::setAllocationLimit, static_cast<int>(limits::expandedBytes >> 20));
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (!reader.canRead() || isDocument(reader.format()))
        return Text::tr("it is not an image in a format that Standee reads");
    if (const Text tooLarge = whyTooLargeToRead(reader); !tooLarge.empty())
        return tooLarge;
    if (reader.format() == "jpeg" && lacksJpegEnd(bytes))
        return truncatedError();
    const QImage image = reader.read();
    if (image.isNull())
        return Text::tr("the image is damaged: %1").arg(toText(reader.errorString()));
    // Qt 6.4 garbles a 16-bit PNG that has a transparent colour, and rounds the others differently from the runtime.
    constexpr size_t bitDepthAt = 24;
    return bytes.starts_with("\x89PNG") && bytes[bitDepthAt] == 16 ? decodeImage(bytes) : toImage(image);
}

/// The BMP, GIF and TGA decoders accept a truncated file and fill in the missing pixels. To detect that, the file is
/// decoded again with padding after it: only a complete file gives the same image.
Result<Image> readRejectingTruncation(std::string_view bytes, Result<Image> (*read)(std::string_view)) {
    constexpr size_t longestRow = size_t{limits::imageSide} * 4;
    Result<Image> image = read(bytes);
    if (!image)
        return image;
    const Result<Image> padded = read(std::string(bytes).append(longestRow, '\x55'));
    return padded && *padded == *image ? std::move(image) : truncatedError();
}

} // namespace

Result<Image> readImage(std::string_view bytes, const std::filesystem::path& file) {
    if (bytes.empty())
        return Text::tr("the file is empty");
    if (toQt(file.extension()).toLower() == ".tga")
        return isShortTga(bytes) ? truncatedError() : readRejectingTruncation(bytes, decodeImage);
    if (isAseprite(bytes))
        return readFirstAsepriteFrame(bytes);
    if (isAnimatedWebp(bytes))
        return readFirstWebpFrame(bytes);
    if (bytes.starts_with("\x89PNG"))
        return readThroughQt(withoutPngTexts(bytes));
    return bytes.starts_with("BM") || bytes.starts_with("GIF") ? readRejectingTruncation(bytes, readThroughQt)
                                                               : readThroughQt(bytes);
}

Result<Image> readImageFile(const std::filesystem::path& file) {
    const auto bytes = readFile(file);
    return bytes ? readImage(*bytes, file) : bytes.error();
}

bool isAseprite(std::string_view bytes) {
    // Aseprite's signature comes after the file's size. Other formats have a size in its place, which may equal it.
    const bool isOther = bytes.starts_with("RIFF") || bytes.starts_with("II*") || bytes.starts_with("\xff\xd8\xff");
    return aseprite::hasSignature(bytes) && !isOther;
}

bool hasImageExtension(const std::filesystem::path& file) {
    const QByteArray extension = toQt(file.extension()).toLower().mid(1).toUtf8();
    // 3ds Max's models and Adobe's swatches are also called .ase.
    if (QFile content(toQt(file)); extension == "ase")
        return content.open(QIODevice::ReadOnly) && aseprite::hasSignature(content.read(6).toStdString());
    return extension == "tga" || extension == "webp" || extension == "apng" || extension == "aseprite" ||
           (QImageReader::supportedImageFormats().contains(extension) && !isDocument(extension));
}

Image toImage(const QImage& image) {
    const QImage rgba = image.convertToFormat(QImage::Format_RGBA8888);
    Image result({rgba.width(), rgba.height()});
    std::memcpy(static_cast<void*>(result.texels.data()), rgba.constBits(), result.texels.size() * sizeof(Color));
    return result;
}

QImage toQImage(const Image& image) {
    return QImage(reinterpret_cast<const uchar*>(image.texels.data()), image.size.x, image.size.y,
                  QImage::Format_RGBA8888)
        .copy();
}

std::string encodePng(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

std::string pngDataUri(const QImage& image) {
    return "data:image/png;base64," + QByteArray::fromStdString(encodePng(image)).toBase64().toStdString();
}

} // namespace standee
