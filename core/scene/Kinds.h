#pragma once

// Behaviour that depends on a node's kind goes through these functions, so that the compiler lists what a new kind
// lacks. `Node::as` is for a question about one kind alone, where "no" says nothing about what the node is instead.

#include "core/scene/Asset.h"
#include "core/scene/Node.h"

namespace standee {

/// The kinds that drawing knows. Any other kind is expanded by the bake, or is not drawn.
template <class Kind>
constexpr bool isDrawnKind = std::is_same_v<Kind, Group> || std::is_same_v<Kind, Sprite> ||
                             std::is_same_v<Kind, Model> || std::is_same_v<Kind, Camera>;

/// The kinds that a bundle keeps for the game's own use. To drawing they are groups, and any picture of theirs is made
/// of their children.
template <class Kind>
constexpr bool isDataKind = std::is_same_v<Kind, Path> || std::is_same_v<Kind, CollisionShape> ||
                            std::is_same_v<Kind, TextBlock> || std::is_same_v<Kind, Lamp>;

template <class... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

/// Calls the handler that takes the node's payload. Give each kind its own: an `auto` handler would hide a new kind.
template <class... Handlers>
decltype(auto) visitKind(const Node& node, Handlers... handlers) {
    return std::visit(Overloaded{handlers...}, *node.payload);
}

/// The same for code that reads a baked scene, which has handlers for the drawn kinds alone. Any other kind bakes to
/// a group, and is handled as one.
template <class... Handlers>
decltype(auto) visitDrawnKind(const Node& node, Handlers... handlers) {
    const Overloaded handler{handlers...};
    return std::visit(
        [&handler]<class Kind>(const Kind& payload) -> decltype(auto) {
            if constexpr (isDrawnKind<Kind>)
                return handler(payload);
            else
                return handler(Group{});
        },
        *node.payload);
}

inline bool hasDrawnKind(const Node& node) {
    return std::visit([]<class Kind>(const Kind&) { return isDrawnKind<Kind>; }, *node.payload);
}

/// The node as a baked file holds it. A path loses its art, which its children now show, and a kind that is neither
/// drawn nor data becomes a group.
inline Node asDrawnKind(Node node) {
    if (const auto* path = node.as<Path>())
        node.payload = Payload(Path{path->points, path->closed});
    else if (!std::visit([]<class Kind>(const Kind&) { return isDrawnKind<Kind> || isDataKind<Kind>; }, *node.payload))
        node.payload = {};
    return node;
}

/// What several parts of the program need to know about a kind.
struct KindTraits {
    /// It has a picture of its own, or bakes to one, and so has a place in the drawing order.
    bool draws;
    /// Its `scale` has an effect.
    bool scales;
    /// The type of asset that its `asset` key names. None when it has no such key, or takes any type.
    std::optional<AssetType> assetType;
    bool takesAnyAsset = false;

    bool accepts(AssetType type) const {
        return type == assetType || (takesAnyAsset && type != AssetType::Unknown && type != AssetType::Font);
    }
};

inline KindTraits traitsOf(const Node& node) {
    return visitKind(
        node, [](const Group&) { return KindTraits{.draws = false, .scales = true}; },
        [](const Sprite&) { return KindTraits{.draws = true, .scales = true, .assetType = AssetType::Image}; },
        [](const Model&) { return KindTraits{.draws = true, .scales = true, .assetType = AssetType::Model}; },
        [](const Camera&) { return KindTraits{.draws = false, .scales = false}; },
        [](const Instance&) { return KindTraits{.draws = false, .scales = true, .assetType = AssetType::Prefab}; },
        [](const Terrain&) { return KindTraits{.draws = true, .scales = true}; },
        [](const Path&) { return KindTraits{.draws = true, .scales = true, .takesAnyAsset = true}; },
        [](const CollisionShape&) { return KindTraits{.draws = false, .scales = true}; },
        [](const TextBlock&) { return KindTraits{.draws = true, .scales = true, .assetType = AssetType::Font}; },
        [](const Lamp&) { return KindTraits{.draws = false, .scales = false}; });
}

} // namespace standee
