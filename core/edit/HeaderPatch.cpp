#include "core/edit/HeaderPatch.h"

#include <algorithm>

namespace standee {
namespace {

template <class T>
void patchValue(T& current, const T& from, const T& to) {
    if (from != to)
        current = to;
}

template <class T>
void patchList(std::vector<T>& current, const std::vector<T>& from, const std::vector<T>& to, const auto& idOf) {
    if (current == from || from == to) {
        patchValue(current, from, to);
        return;
    }
    const auto in = [&idOf](auto& list, const T& item) { return std::ranges::find(list, idOf(item), idOf); };
    std::erase_if(current, [&](const T& item) { return in(from, item) != from.end() && in(to, item) == to.end(); });
    std::vector<std::ptrdiff_t> oldOrder;
    for (std::ptrdiff_t index = 0; const T& item : to) {
        const auto old = in(from, item);
        const auto now = in(current, item);
        if (old != from.end())
            oldOrder.push_back(old - from.begin());
        if (now != current.end() && (old == from.end() || *old != item))
            *now = item;
        else if (now == current.end() && old == from.end())
            current.insert(current.begin() + std::min(index, std::ssize(current)), item);
        ++index;
    }
    if (!std::ranges::is_sorted(oldOrder))
        std::ranges::stable_sort(current, {}, [&](const T& item) { return in(to, item) - to.begin(); });
}

} // namespace

Header patched(Header current, const Header& from, const Header& to) {
    patchValue(current.resolution, from.resolution, to.resolution);
    patchValue(current.orbit, from.orbit, to.orbit);
    patchValue(current.light, from.light, to.light);
    patchValue(current.project, from.project, to.project);
    patchValue(current.unknownKeys, from.unknownKeys, to.unknownKeys);
    patchList(current.layers, from.layers, to.layers, [](const Layer& layer) { return layer.id; });
    patchList(current.assets, from.assets, to.assets,
              [](const Shared<Asset>& asset) { return std::string_view(asset->id); });
    for (const auto& [key, prefab] : from.prefabs)
        if (!to.prefabs.contains(key))
            current.prefabs.erase(key);
    for (const auto& [key, prefab] : to.prefabs)
        if (const auto old = from.prefabs.find(key); old == from.prefabs.end() || old->second != prefab)
            current.prefabs[key] = prefab;
    return current;
}

} // namespace standee
