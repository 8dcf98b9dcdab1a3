#pragma once

#include "core/bake/BakedPrefab.h"
#include "core/edit/Copies.h"

namespace standee::runtime {

/// The prefabs that a game may spawn in one scene: its assets of that type, or the baked ones of a bundle. Each is
/// baked or read, and checked, when it is first spawned.
class Prefabs {
public:
    struct Ready {
        /// A group that is named after the prefab, with the prefab's nodes under it.
        Subtree nodes;
        /// The scene needs these before it can draw the nodes.
        std::vector<Shared<Asset>> generatedAssets;
    };

    Prefabs() = default;
    explicit Prefabs(const PreparedScene& scene);

    const std::vector<std::string>& names() const { return m_names; }
    bool wasSpawned(const std::string& name) const { return m_ready.contains(name); }
    /// `assets` are the scene's.
    Result<Ready> find(const std::string& name, const AssetLibrary& assets);
    const std::filesystem::path& folder() const { return m_folder; }

private:
    Result<Ready> bake(const std::string& name, const AssetLibrary& assets) const;
    Result<Ready> read(const UnknownKeys& lists) const;

    /// As authored.
    Header m_header;
    std::filesystem::path m_folder;
    std::vector<std::string> m_names;
    /// The JSON of the `nodes` and `terrainShapes` of each of a bundle's prefabs.
    std::map<std::string, UnknownKeys> m_bundled;
    std::map<std::string, Ready> m_ready;
};

/// Why the node cannot be drawn as its file means: one of its assets cannot be read.
std::optional<Text> whyUndrawable(const standee::Node& node, const AssetLibrary& assets);

} // namespace standee::runtime
