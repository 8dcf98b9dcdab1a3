#include "app/import/AnimatedImage.h"

#include "app/codecs/AsepriteFrames.h"
#include "app/codecs/ImageAnimation.h"
#include "app/codecs/Images.h"
#include "app/import/Clips.h"
#include "app/import/Timeline.h"
#include "core/base/Files.h"

namespace standee {
namespace {

std::vector<Frame> embeddedFrames(const std::vector<Image>& images, bool startsWithStill) {
    constexpr size_t maxEmbeddedMiB = 16;
    std::vector<Frame> frames;
    size_t embedded = 0;
    for (const Image& image : images) {
        Frame frame{.name = std::to_string(frames.size()), .rect = {0, 0, image.size}};
        if (!frames.empty() || !startsWithStill)
            frame.path = pngDataUri(toQImage(image));
        embedded += frame.path.size();
        if (embedded > maxEmbeddedMiB << 20)
            throw sheets::SheetError{
                Text::tr("its frames would add more than %1 MiB to the scene; export a sheet").arg(maxEmbeddedMiB)};
        frames.push_back(std::move(frame));
    }
    return frames;
}

template <class T>
T valueOrThrow(Result<T> result) {
    if (!result)
        throw sheets::SheetError{result.error()};
    return std::move(*result);
}

sheets::Descriptor describeAnimation(std::string_view bytes, const std::string& name) {
    const ImageAnimation animation = valueOrThrow(readAnimation(bytes));
    sheets::Descriptor sheet{.frames = embeddedFrames(animation.frames, animation.startsWithStill)};
    // Browsers replace a delay of 10 ms or less with the default, and many files rely on that.
    for (const double delay : animation.milliseconds)
        sheet.durations.push_back(delay > 10 ? delay : defaultStepMs);
    addClip(sheet, {.name = name, .to = INT32_MAX, .plays = animation.plays},
            sheets::wholeTimeline(sheet.frames.size()));
    return sheet;
}

sheets::Descriptor describeAseprite(std::string_view bytes, const std::string& name) {
    const aseprite::File file = valueOrThrow(aseprite::parse(bytes));
    const size_t count = file.frames.size();
    if (const Text tooLarge = whyAnimationTooLarge(file.size, count); count > 1 && !tooLarge.empty())
        throw sheets::SheetError{tooLarge};
    sheets::Descriptor sheet{.frames = {{.name = "0", .rect = {0, 0, file.size}}}, .hasAllItsClips = true};
    if (count > 1)
        sheet.frames = embeddedFrames(valueOrThrow(drawFrames(file, count)), true);
    for (const aseprite::FrameCels& frame : file.frames)
        sheet.durations.push_back(frame.milliseconds > 0 ? frame.milliseconds : defaultStepMs);

    const sheets::Timeline timeline = sheets::wholeTimeline(count);
    std::vector<std::string> empty;
    for (const aseprite::Tag& tag : file.tags)
        if (!addClip(sheet, tag, timeline))
            empty.push_back(tag.name);
    warnOfEmptyTags(sheet, empty);
    if (sheet.tags.empty() && count > 1)
        addClip(sheet, {.name = name, .to = INT32_MAX}, timeline);
    addPivots(sheet, file.slices, timeline);
    if (file.pixelRatio.x != file.pixelRatio.y)
        sheet.warn(Text::tr("its pixels have the ratio %1:%2, and are shown square; scale its sprites to match")
                       .arg(file.pixelRatio.x)
                       .arg(file.pixelRatio.y));
    if (sheet.tags.empty() && !sheet.frames.front().pivot)
        sheet.frames.clear();
    return sheet;
}

} // namespace

Result<AnimatedImage> readAnimatedImage(std::string_view bytes, const std::filesystem::path& file) {
    try {
        const std::string name = artName(file);
        const sheets::Descriptor sheet =
            isAseprite(bytes) ? describeAseprite(bytes, name) : describeAnimation(bytes, name);
        Asset asset = sheet.frames.empty() ? Asset() : framesAndClipsOf(sheet, name);
        asset.path = utf8Of(std::filesystem::absolute(file));
        if (!asset.frames.empty() || isAseprite(bytes))
            asset.source = asset.path;
        return AnimatedImage{std::move(asset), sheet.warnings};
    } catch (const sheets::SheetError& sheetError) {
        return sheetError.cause;
    }
}

Result<Asset> readAnimatedImage(const std::filesystem::path& file) {
    const auto bytes = readFile(file);
    auto read = bytes ? readAnimatedImage(*bytes, file) : bytes.error();
    if (!read)
        return read.error();
    // A file that is being written must not pass for a still image, which would lose its frames.
    if (read->asset.frames.empty())
        if (const auto still = readImage(*bytes, file); !still)
            return still.error();
    return std::move(read->asset);
}

} // namespace standee
