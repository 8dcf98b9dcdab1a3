#include "app/import/Images.h"

#include "app/base/Tr.h"
#include "app/import/Clips.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"

#include <QBuffer>
#include <QImageReader>

#include <cstring>

#include <mutex>

namespace standee {
namespace {

/// Qt's plug-ins also draw these, but only with a display, and no game could load them.
bool isDocument(const QByteArray& format) {
    return format.startsWith("svg") || format == "pdf";
}

/// Steps over the segments before the first scan, since one of them may hold a whole thumbnail.
bool lacksJpegEnd(std::string_view bytes) {
    const auto byte = [bytes](size_t at) { return size_t{static_cast<uint8_t>(bytes[at])}; };
    size_t at = 2;
    while (at + 4 <= bytes.size() && byte(at) == 0xff && byte(at + 1) != 0xda && byte(at + 1) != 0xff)
        at += 2 + (byte(at + 2) << 8 | byte(at + 3));
    return bytes.find("\xff\xd9", at) == std::string_view::npos;
}

Text cutOff() {
    return Text::tr("the image is damaged: the file is cut off");
}

Result<Image> readThroughQt(std::string_view bytes) {
    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&data);
    // The format's own limit is checked below. Qt's is shared by all threads, so it is lifted only once.
    static std::once_flag lifted;
    std::call_once(lifted, QImageReader::setAllocationLimit, 0);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (!reader.canRead() || isDocument(reader.format()))
        return Text::tr("it is not an image in a format that Standee reads");
    if (const QSize size = reader.size(); size.isValid())
        if (const Text invalid = whyInvalidImageSize({size.width(), size.height()}); !invalid.empty())
            return invalid;
    if (reader.format() == "jpeg" && lacksJpegEnd(bytes))
        return cutOff();
    const QImage image = reader.read();
    if (image.isNull())
        return Text::tr("the image is damaged: %1").arg(toText(reader.errorString()));
    // Qt 6.4 garbles a 16-bit PNG that has a transparent colour, and rounds the others differently from the runtime.
    constexpr size_t bitDepthAt = 24;
    return bytes.starts_with("\x89PNG") && bytes[bitDepthAt] == 16 ? decodeImage(bytes) : toImage(image);
}

/// The readers of BMP, GIF and TGA make up what a file lacks. A whole file gives the same picture whatever follows it.
Result<Image> readWhole(std::string_view bytes, Result<Image> (*read)(std::string_view)) {
    constexpr size_t longestRow = size_t{limits::imageSide} * 4;
    Result<Image> image = read(bytes);
    if (!image)
        return image;
    const Result<Image> padded = read(std::string(bytes).append(longestRow, '\x55'));
    return padded && *padded == *image ? std::move(image) : cutOff();
}

} // namespace

Result<Image> readImage(std::string_view bytes, const std::filesystem::path& file) {
    if (bytes.empty())
        return Text::tr("the file is empty");
    if (toQt(file.extension()).toLower() == ".tga")
        return readWhole(bytes, decodeImage);
    return bytes.starts_with("BM") || bytes.starts_with("GIF") ? readWhole(bytes, readThroughQt) : readThroughQt(bytes);
}

Result<Image> readImageFile(const std::filesystem::path& file) {
    const auto bytes = readFile(file);
    return bytes ? readImage(*bytes, file) : bytes.error();
}

bool hasImageExtension(const std::filesystem::path& file) {
    const QByteArray extension = toQt(file.extension()).toLower().mid(1).toUtf8();
    return extension == "tga" || extension == "webp" ||
           (QImageReader::supportedImageFormats().contains(extension) && !isDocument(extension));
}

Result<Asset> readAnimatedImage(const std::filesystem::path& file) {
    constexpr size_t maxEmbedded = size_t{16} << 20;
    QImageReader reader(toQt(file));
    reader.setDecideFormatFromContent(true);
    if (!reader.canRead())
        return Text::tr("it is not an image in a format that Standee reads");
    if (const Text invalid = whyInvalidImageSize({reader.size().width(), reader.size().height()}); !invalid.empty())
        return invalid;
    Asset asset{.path = std::filesystem::absolute(file).generic_string()};
    const int count = reader.supportsAnimation() ? reader.imageCount() : 1;
    if (count < 2)
        return asset;
    asset.source = asset.path;
    Clip clip{.name = artName(file), .directions = {{}}, .loop = reader.loopCount() != 0, .imported = true};
    size_t embedded = 0;
    for (int index = 0; index < count; ++index) {
        const QImage image = reader.read();
        if (image.isNull())
            return Text::tr("only its first frame is shown, since frame %1 is damaged").arg(index + 1);
        Frame frame{.name = std::to_string(index), .rect = {0, 0, image.width(), image.height()}};
        if (index > 0)
            frame.path = pngDataUri(image);
        embedded += frame.path.size();
        if (embedded > maxEmbedded)
            return Text::tr("only its first frame is shown, since the rest pass the limit of 16 MiB; export a sheet");
        clip.directions.front().push_back(frame.name);
        // Browsers take a delay of next to nothing to mean the usual one, and files count on that.
        clip.durations.push_back(reader.nextImageDelay() > 10 ? reader.nextImageDelay() : defaultStepMs);
        asset.frames.push_back(std::move(frame));
    }
    asset.clips = {std::move(clip)};
    return asset;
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
