#pragma once

#include "core/bake/Expander.h"

#include <filesystem>

namespace standee {

/// Expands an instance to its prefab's parts, with its overrides applied. A nested instance is left for the bake to
/// expand in turn, and carries the outer overrides that concern it. It reads no file: the prefabs are in the header.
class PrefabExpander final : public Expander {
public:
    /// The scene's paths are relative to `folder`.
    explicit PrefabExpander(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    bool expands(const Payload& payload) const override { return std::holds_alternative<Instance>(payload); }
    BakeDiagnostics prepare(Header& baked) override;
    Expansion expand(const ExpansionRequest& request) override;

private:
    class Linker;

    /// A prefab's parts, with their references pointing into the baked header.
    struct LinkedPrefab {
        std::shared_ptr<const Piece> piece;
        /// The baked ids of the assets that its parts use, by their ids in its file.
        std::map<std::string, std::string> assets;
        /// The file cannot be used, so `piece` is a placeholder.
        bool isBroken = false;
    };

    /// Drops the keys that name a layer or an asset which does not exist or does not suit the part, with a warning.
    Override usable(Override changes, const Node& part, const LinkedPrefab& prefab, std::vector<Text>& warnings) const;

    std::filesystem::path m_folder;
    /// By the id of their asset in the baked header.
    std::map<std::string, std::shared_ptr<const LinkedPrefab>> m_prefabs;
    std::map<std::string, AssetType> m_assetTypes;
    LayerMask m_layers = 0;
};

} // namespace standee
