#include "app/codecs/ImageAnimation.h"
#include "app/codecs/Images.h"

#include <QBuffer>
#include <QImageReader>

namespace standee {
namespace {

/// Counts the frames from the file's blocks, since Qt takes a frame that is cut off for a whole one.
Result<size_t> gifFrameCount(std::string_view bytes) {
    const auto byte = [bytes](size_t at) { return at < bytes.size() ? size_t{static_cast<uint8_t>(bytes[at])} : 0; };
    const auto paletteBytes = [](size_t flags) { return (flags & 0x80) != 0 ? size_t{6} << (flags & 7) : 0; };
    size_t count = 0;
    for (size_t at = 13 + paletteBytes(byte(10)); byte(at) == ',' || byte(at) == '!';) {
        const bool isFrame = byte(at) == ',';
        at += isFrame ? 11 + paletteBytes(byte(at + 9)) : 2;
        while (byte(at) != 0)
            at += 1 + byte(at);
        if (at++ >= bytes.size())
            return damagedFrame(count);
        count += isFrame ? 1 : 0;
    }
    return count;
}

} // namespace

Result<ImageAnimation> readGifAnimation(std::string_view bytes) {
    const Result<size_t> count = gifFrameCount(bytes);
    if (!count)
        return count.error();
    ImageAnimation animation;
    if (*count < 2)
        return animation;
    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&data);
    QImageReader reader(&buffer, "gif");
    const QSize size = reader.size();
    if (size.isEmpty())
        return damagedFrame(0);
    if (const Text tooLarge = whyAnimationTooLarge({size.width(), size.height()}, *count); !tooLarge.empty())
        return tooLarge;
    // Qt counts the repeats after the first play, and -1 is without end.
    animation.plays = reader.loopCount() + 1;
    for (size_t index = 0; index < *count; ++index) {
        const QImage image = reader.read();
        if (image.size() != size)
            return damagedFrame(index);
        animation.frames.push_back(toImage(image));
        animation.milliseconds.push_back(reader.nextImageDelay());
    }
    return animation;
}

} // namespace standee
