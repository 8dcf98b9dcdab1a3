#pragma once

// Finds the parts of instances from the prefabs that a header holds, for code that has no baked scene.

#include "core/property/References.h"
#include "core/scene/PrefabFile.h"

namespace standee {

/// The id that the part has once the instance with the id `instance` is baked.
NodeId bakedIdOf(NodeId instance, const PartPath& part);
/// Turns a reference to a baked part of the instance into one that its prefab's own file can hold. The header must
/// outlive it.
ReferenceVisitor pointingIntoPrefab(const Header& withPrefabs, const Node& instance);

/// The prefabs that one header holds.
class PartLookup {
public:
    explicit PartLookup(const Header& withPrefabs) : m_header(withPrefabs) {}

    /// The name of the class that the overridden part has. None when its prefab is not at hand. `owner` is the header
    /// of the scene that holds the instance.
    std::optional<std::string> classOf(const Header& owner, const Instance& instance, const Override& changes) const;
    /// The way to the part whose baked id is `target`, starting with the id of its instance, which is one of `nodes`.
    /// Empty when there is no such part.
    PartPath pathAmong(const std::vector<Node>& nodes, NodeId target) const;

private:
    const Scene* prefabOf(const Header& owner, const std::string& asset) const;
    PartPath pathWithin(const Scene* prefab, NodeId maker, NodeId target, std::vector<const Scene*>& chain) const;

    const Header& m_header;
};

} // namespace standee
