#include "core/scene/Instance.h"

#include <algorithm>

namespace standee {
namespace {

template <class Entry>
void overwrite(std::vector<Entry>& entries, const std::vector<Entry>& winners) {
    for (const Entry& winner : winners) {
        const auto known = std::ranges::find(entries, winner.key, &Entry::key);
        (known == entries.end() ? entries.emplace_back() : *known) = winner;
    }
}

} // namespace

std::string partPathText(const PartPath& path) {
    std::string text;
    for (const NodeId id : path)
        text.append(text.empty() ? "" : "/").append(std::to_string(id));
    return text;
}

const Override* Instance::overrideOf(const PartPath& part) const {
    const auto found = std::ranges::find(overrides, part, &Override::part);
    return found == overrides.end() ? nullptr : &*found;
}

void Instance::addOverride(const Override& added) {
    if (added.empty())
        return;
    const auto known = std::ranges::find(overrides, added.part, &Override::part);
    Override& merged = known == overrides.end() ? overrides.emplace_back(Override{added.part}) : *known;
    for (const OverriddenValue& each : added.keys)
        std::erase_if(merged.unknownKeys, [&each](const UnknownKey& unknown) { return unknown.key == each.key; });
    overwrite(merged.keys, added.keys);
    overwrite(merged.properties, added.properties);
    overwrite(merged.unknownKeys, added.unknownKeys);
}

} // namespace standee
