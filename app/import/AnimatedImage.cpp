#include "app/import/AnimatedImage.h"

#include "app/base/Tr.h"
#include "app/codecs/Images.h"
#include "app/import/Clips.h"

#include <QImageReader>

namespace standee {

Result<Asset> readAnimatedImage(const std::filesystem::path& file) {
    constexpr size_t maxEmbeddedBytes = size_t{16} << 20;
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
        if (embedded > maxEmbeddedBytes)
            return Text::tr("only its first frame is shown, since the rest pass the limit of 16 MiB; export a sheet");
        clip.directions.front().push_back(frame.name);
        // Browsers replace a delay of 10 ms or less with the default, and many files rely on that.
        clip.durations.push_back(reader.nextImageDelay() > 10 ? reader.nextImageDelay() : defaultStepMs);
        asset.frames.push_back(std::move(frame));
    }
    asset.clips = {std::move(clip)};
    return asset;
}

} // namespace standee
