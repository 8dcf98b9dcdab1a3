#include "core/prefab/PartIds.h"

#include "core/bake/GeneratedNodes.h"
#include "core/base/Files.h"
#include "core/prefab/PrefabFiles.h"

#include <algorithm>
#include <filesystem>
#include <numeric>

namespace standee {
namespace {

std::optional<std::string> classSetBy(const Override* changes) {
    if (changes)
        for (const OverriddenValue& each : changes->keys)
            if (const auto* name = std::get_if<std::string>(&each.value); each.key == "class")
                return name ? *name : "";
    return std::nullopt;
}

} // namespace

NodeId bakedIdOf(NodeId instance, const PartPath& part) {
    return std::accumulate(part.begin(), part.end(), instance, generatedId);
}

ReferenceVisitor pointingIntoPrefab(const Header& withPrefabs, const Node& instance) {
    return {.node = [&withPrefabs, instance](NodeId& target) {
        if (const PartPath path = PartLookup(withPrefabs).pathAmong({instance}, target); !path.empty())
            target = bakedIdOf(path[1], {path.begin() + 2, path.end()});
    }};
}

std::optional<std::string> PartLookup::classOf(const Header& owner, const Instance& instance,
                                               const Override& changes) const {
    if (std::optional<std::string> own = classSetBy(&changes))
        return own;
    const Scene* prefab = prefabOf(owner, instance.asset);
    const Node* first = prefab ? prefab->find(changes.part.front()) : nullptr;
    if (!first)
        return std::nullopt;
    const auto* nested = first->as<Instance>();
    if (changes.part.size() == 1 || !nested)
        return first->details->className;
    const Override inner{PartPath(changes.part.begin() + 1, changes.part.end())};
    const Override* known = nested->overrideOf(inner.part);
    return classOf(prefab->header(), *nested, known ? *known : inner);
}

PartPath PartLookup::pathAmong(const std::vector<Node>& nodes, NodeId target) const {
    std::vector<const Scene*> chain;
    // Every prefab is tried, since the ids of the nodes' assets may be those of another header. A baked id is a hash of
    // its path, so it can match in the wrong prefab only for a part with the same id, which gives the same path.
    for (const Node& node : nodes) {
        if (!node.as<Instance>())
            continue;
        for (const auto& entry : m_header.prefabs) {
            const std::optional<Scene>& prefab = entry.second->scene;
            if (PartPath path = pathWithin(prefab ? &*prefab : nullptr, node.id, target, chain); !path.empty()) {
                path.insert(path.begin(), node.id);
                return path;
            }
        }
    }
    return {};
}

// The folder that the path starts from is not known here, so the file is told by the end of its path.
const Scene* PartLookup::prefabOf(const Header& owner, const std::string& asset) const {
    const Asset* declared = owner.asset(asset);
    if (!declared)
        return nullptr;
    std::filesystem::path ending;
    for (const std::filesystem::path& step : pathFromUtf8(declared->path).lexically_normal().relative_path())
        if (step != "..")
            ending /= step;
    const std::string suffix = '/' + utf8Of(ending);
    const Scene* found = nullptr;
    size_t shortest = std::string::npos;
    for (const auto& entry : m_header.prefabs) {
        const std::optional<Scene>& scene = entry.second->scene;
        const std::optional<MapLink>& map = entry.second->map;
        if (scene && entry.first.size() < shortest && (!map || map->level == mapLinkOf({}, *declared).level) &&
            utf8Of(fileOfPrefabKey(entry.first)).ends_with(suffix)) {
            found = &*scene;
            shortest = entry.first.size();
        }
    }
    return found;
}

PartPath PartLookup::pathWithin(const Scene* prefab, NodeId maker, NodeId target,
                                std::vector<const Scene*>& chain) const {
    if (!prefab || std::ranges::count(chain, prefab) > 0)
        return {};
    chain.push_back(prefab);
    PartPath path;
    for (const Slot slot : prefab->documentOrder()) {
        const Node& part = (*prefab)[slot];
        const NodeId id = generatedId(maker, part.id);
        if (id != target && part.as<Instance>())
            path = pathWithin(prefabOf(prefab->header(), part.asset()), id, target, chain);
        if (id == target || !path.empty()) {
            path.insert(path.begin(), part.id);
            break;
        }
    }
    chain.pop_back();
    return path;
}

} // namespace standee
