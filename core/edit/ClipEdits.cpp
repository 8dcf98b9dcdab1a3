#include "core/edit/ClipEdits.h"

#include <algorithm>

namespace standee {
namespace {

/// Leaves out the durations that say nothing.
void tidyDurations(Clip& clip) {
    clip.durations.resize(stepCount(clip), defaultStepMs);
    if (std::ranges::all_of(clip.durations, [](double duration) { return duration == defaultStepMs; }))
        clip.durations.clear();
}

} // namespace

size_t stepCount(const Clip& clip) {
    size_t count = 0;
    for (const auto& steps : clip.directions)
        count = std::max(count, steps.size());
    return count;
}

double durationOf(const Clip& clip, size_t step) {
    return step < clip.durations.size() ? clip.durations[step] : defaultStepMs;
}

void setDuration(Clip& clip, size_t step, double milliseconds) {
    clip.durations.resize(std::max(stepCount(clip), step + 1), defaultStepMs);
    clip.durations[step] = milliseconds;
    tidyDurations(clip);
}

void setDirectionCount(Clip& clip, size_t count) {
    std::vector<std::vector<std::string>> directions(count);
    for (size_t index = 0; index < clip.directions.size(); ++index)
        if (index * count % clip.directions.size() == 0)
            directions[index * count / clip.directions.size()] = std::move(clip.directions[index]);
    clip.directions = std::move(directions);
    tidyDurations(clip);
}

void appendSteps(Clip& clip, size_t direction, const Clip& source) {
    for (size_t step = 0; !source.directions.empty() && step < source.directions.front().size(); ++step) {
        const size_t before = stepCount(clip);
        const double usual = before > 0 ? durationOf(clip, before - 1) : defaultStepMs;
        clip.directions[direction].push_back(source.directions.front()[step]);
        if (stepCount(clip) > before)
            setDuration(clip, before, source.durations.empty() ? usual : durationOf(source, step));
    }
}

void removeStep(Clip& clip, size_t direction, size_t step) {
    clip.directions[direction].erase(clip.directions[direction].begin() + static_cast<ptrdiff_t>(step));
    if (clip.directions.size() == 1 && step < clip.durations.size())
        clip.durations.erase(clip.durations.begin() + static_cast<ptrdiff_t>(step));
    tidyDurations(clip);
}

void swapSteps(Clip& clip, size_t direction, size_t first, size_t second) {
    std::swap(clip.directions[direction][first], clip.directions[direction][second]);
    if (clip.directions.size() == 1) {
        const double firstDuration = durationOf(clip, first);
        setDuration(clip, first, durationOf(clip, second));
        setDuration(clip, second, firstDuration);
    }
}

} // namespace standee
