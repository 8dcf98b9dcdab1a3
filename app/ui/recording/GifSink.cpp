#include "app/base/Tr.h"
#include "app/files/SafeSave.h"
#include "app/ui/recording/FrameSinks.h"

#include <gif_lib.h>

namespace standee {
namespace {

constexpr int paletteSize = 256;

class AnimatedGif : public FrameSink {
public:
    AnimatedGif(QString file, double secondsPerFrame) : m_file(std::move(file)) {
        // Browsers slow down a frame of less than two hundredths.
        m_timing.DelayTime = qRound(std::clamp(secondsPerFrame * 100, 2., 65535.));
    }

    Status add(const QImage& frame, double /*degrees*/) override {
        if (!m_gif && !begin(frame.size()))
            return failure();
        std::array<std::vector<GifByteType>, 3> channels;
        for (int y = 0; y < frame.height(); ++y)
            for (int x = 0; x < frame.width(); ++x) {
                const QRgb color = frame.pixel(x, y);
                channels[0].push_back(qRed(color));
                channels[1].push_back(qGreen(color));
                channels[2].push_back(qBlue(color));
            }
        std::vector<GifByteType> indices(channels[0].size());
        std::array<GifColorType, paletteSize> colors{};
        int used = paletteSize;
        std::array<GifByteType, 4> timing{};
        EGifGCBToExtension(&m_timing, timing.data());
        const ColorMapObject palette{paletteSize, 8, false, colors.data()};
        const bool written =
            GifQuantizeBuffer(frame.width(), frame.height(), &used, channels[0].data(), channels[1].data(),
                              channels[2].data(), indices.data(), colors.data()) == GIF_OK &&
            EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE, timing.size(), timing.data()) == GIF_OK &&
            EGifPutImageDesc(m_gif.get(), 0, 0, frame.width(), frame.height(), false, &palette) == GIF_OK &&
            EGifPutLine(m_gif.get(), indices.data(), static_cast<int>(indices.size())) == GIF_OK;
        return written ? Status(Done{}) : failure();
    }

    Status finish() override {
        m_gif.reset();
        return saveFile(toPath(m_file), m_bytes);
    }

private:
    static int append(GifFileType* gif, const GifByteType* bytes, int count) {
        static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
        return count;
    }

    bool begin(QSize size) {
        m_gif.reset(EGifOpen(&m_bytes, append, nullptr));
        if (!m_gif)
            return false;
        constexpr std::string_view looping = "NETSCAPE2.0";
        constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
        GifFileType* gif = m_gif.get();
        EGifSetGifVersion(gif, true);
        return EGifPutScreenDesc(gif, size.width(), size.height(), 8, 0, nullptr) == GIF_OK &&
               EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
               EGifPutExtensionBlock(gif, looping.size(), looping.data()) == GIF_OK &&
               EGifPutExtensionBlock(gif, forEver.size(), forEver.data()) == GIF_OK &&
               EGifPutExtensionTrailer(gif) == GIF_OK;
    }

    Text failure() const { return Text::tr("%1 cannot be written: there is not enough memory").arg(toText(m_file)); }

    QString m_file;
    GraphicsControlBlock m_timing{DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};
    std::string m_bytes;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> m_gif{nullptr,
                                                               [](GifFileType* gif) { EGifCloseFile(gif, nullptr); }};
};

} // namespace

std::unique_ptr<FrameSink> animatedGif(const QString& file, double secondsPerFrame) {
    return std::make_unique<AnimatedGif>(file, secondsPerFrame);
}

} // namespace standee
