#include "core/scene/Asset.h"

#include "core/base/Files.h"

#include <algorithm>

namespace standee {

const Frame* Asset::restingFrame(const std::string& frame, const std::string& clip) const {
    const auto played = std::ranges::find(clips, clip, &Clip::name);
    const bool hasStep =
        !clip.empty() && played != clips.end() && !played->directions.empty() && !played->directions.front().empty();
    const auto found = std::ranges::find(frames, hasStep ? played->directions.front().front() : frame, &Frame::name);
    return found == frames.end() ? (frames.empty() ? nullptr : frames.data()) : &*found;
}

bool Asset::hasNodeShape() const {
    return shape || std::ranges::any_of(frames, [](const Frame& frame) { return static_cast<bool>(frame.shape); });
}

std::vector<std::string*> Asset::filePaths() {
    std::vector<std::string*> paths{&path, &source};
    for (Frame& frame : frames)
        paths.push_back(&frame.path);
    std::erase_if(paths, [this](const std::string* each) { return each->empty() || isDataUri(*each) || isBuiltin(); });
    return paths;
}

} // namespace standee
