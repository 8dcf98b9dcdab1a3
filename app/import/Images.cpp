#include "app/import/Images.h"

#include "app/base/Tr.h"

#include <QBuffer>
#include <QImageReader>

#include <cstring>

namespace standee {

Result<Image> readImage(std::string_view bytes, const std::filesystem::path& file) {
    if (bytes.empty())
        return Text::tr("the file is empty");
    if (toQt(file.extension()).toLower() == ".tga")
        return decodeImage(bytes);
    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&data);
    QImageReader::setAllocationLimit(0);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (!reader.canRead())
        return Text::tr("it is not an image in a format that Standee reads");
    if (const QSize size = reader.size(); size.isValid())
        if (const Text objection = imageSizeObjection({size.width(), size.height()}); !objection.empty())
            return objection;
    const QImage image = reader.read();
    if (image.isNull())
        return Text::tr("the image is damaged: %1").arg(toText(reader.errorString()));
    return toImage(image);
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

} // namespace standee
