#include "app/codecs/ImageAnimation.h"

#include "core/base/Limits.h"

namespace standee {

Result<ImageAnimation> readAnimation(std::string_view bytes) {
    if (bytes.starts_with("GIF"))
        return readGifAnimation(bytes);
    if (bytes.starts_with("\x89PNG"))
        return readPngAnimation(bytes);
    if (isAnimatedWebp(bytes))
        return readWebpAnimation(bytes);
    return ImageAnimation{};
}

Text whyAnimationTooLarge(glm::ivec2 size, size_t frameCount) {
    constexpr size_t maxFrames = 4096, maxBytes = limits::expandedBytes / 8;
    if (Text invalid = whyInvalidImageSize(size); !invalid.empty())
        return invalid;
    if (frameCount > maxFrames)
        return Text::tr("it has %1 frames, past the limit of %2").arg(frameCount).arg(maxFrames);
    if (static_cast<size_t>(size.x) * static_cast<size_t>(size.y) * sizeof(Color) * frameCount <= maxBytes)
        return {};
    return Text::tr("its %1 frames of %2 × %3 expand past the limit of %4 MiB; make it smaller, or export a sheet")
        .arg(frameCount)
        .arg(size.x)
        .arg(size.y)
        .arg(maxBytes >> 20);
}

Text damagedFrame(size_t index) {
    return Text::tr("frame %1 is damaged or cut off").arg(index + 1);
}

} // namespace standee
