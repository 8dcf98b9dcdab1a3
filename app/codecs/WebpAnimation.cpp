// Qt's plug-in does not clear a frame that has no alpha, so animations go through libwebp's own decoder.

#include "app/codecs/ImageAnimation.h"

#include <webp/demux.h>

#include <cstring>
#include <utility>

namespace standee {
namespace {

Result<ImageAnimation> decodeWebpFrames(std::string_view bytes, bool firstOnly) {
    const Text damaged = Text::tr("the image is damaged, or of a kind that cannot be read");
    const WebPData data{reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()};
    const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> container(WebPDemux(&data), WebPDemuxDelete);
    if (!container)
        return damaged;
    const auto feature = [&](WebPFormatFeature which) {
        return static_cast<int>(WebPDemuxGetI(container.get(), which));
    };
    const glm::ivec2 size(feature(WEBP_FF_CANVAS_WIDTH), feature(WEBP_FF_CANVAS_HEIGHT));
    const auto count = static_cast<size_t>(firstOnly ? 1 : feature(WEBP_FF_FRAME_COUNT));
    ImageAnimation animation{.plays = feature(WEBP_FF_LOOP_COUNT)};
    if (!firstOnly && count < 2)
        return animation;
    if (const Text tooLarge = firstOnly ? whyInvalidImageSize(size) : whyAnimationTooLarge(size, count);
        !tooLarge.empty())
        return tooLarge;

    const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder(WebPAnimDecoderNew(&data, nullptr),
                                                                               WebPAnimDecoderDelete);
    if (!decoder)
        return damaged;
    for (int start = 0; animation.frames.size() < count;) {
        uint8_t* texels = nullptr;
        int end = 0;
        if (!WebPAnimDecoderGetNext(decoder.get(), &texels, &end))
            return damagedFrame(animation.frames.size());
        Image& frame = animation.frames.emplace_back(size);
        std::memcpy(static_cast<void*>(frame.texels.data()), texels, frame.texels.size() * sizeof(Color));
        animation.milliseconds.push_back(static_cast<double>(end) - std::exchange(start, end));
    }
    return animation;
}

} // namespace

bool isAnimatedWebp(std::string_view bytes) {
    constexpr size_t flagsAt = 20;
    return bytes.size() > flagsAt && bytes.starts_with("RIFF") && bytes.substr(8, 8) == "WEBPVP8X" &&
           (bytes[flagsAt] & ANIMATION_FLAG) != 0;
}

Result<ImageAnimation> readWebpAnimation(std::string_view bytes) {
    return decodeWebpFrames(bytes, false);
}

Result<Image> readFirstWebpFrame(std::string_view bytes) {
    auto animation = decodeWebpFrames(bytes, true);
    if (!animation)
        return animation.error();
    return std::move(animation->frames.front());
}

} // namespace standee
