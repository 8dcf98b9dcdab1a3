#pragma once

// What a baked kind implements. See "Adding" in resources/docs/architecture.md.

#include "core/base/Diagnostic.h"
#include "core/scene/Header.h"
#include "core/scene/Node.h"
#include "core/terrain/Surface.h"

namespace standee {

/// A part of what a node expands to, which is rebuilt as a whole: a prefab's parts, or one chunk of a terrain.
struct Piece {
    /// Tells the pieces of one node apart, from one edit to the next.
    uint64_t key = 0;
    /// In document order, with no cameras. A node with parent 0 hangs from the node that is expanded. The ids must be
    /// unique among all pieces of that node, and must not depend on what else it holds. Nodes that expand further
    /// are allowed.
    std::vector<Node> nodes;
    /// Assets that exist only for these nodes. Two with the same id must be equal.
    std::vector<Shared<Asset>> assets;
};

struct Expansion {
    /// A piece that is the same object as last time is not looked at again.
    std::vector<std::shared_ptr<const Piece>> pieces;
    /// Without the node's name, which the bake adds.
    std::vector<Text> warnings;
    /// `pieces` has only those that changed, by ascending key, and one with no nodes is removed. The others stay. None
    /// of their nodes may expand further.
    bool isPartial = false;
};

/// What an expansion depends on besides the node's payload and the header.
enum class Dependence : uint8_t { None, Site, SiteAndGround };

/// Where a node stands.
struct Site {
    Placement placement;
    /// The node's own, which its children do not inherit.
    int32_t order = 0;
    double sortOffset = 0;
    /// The scene's terrains. Null unless the expander depends on the ground.
    std::shared_ptr<const std::vector<Ground>> grounds;
    bool operator==(const Site&) const = default;
};

struct ExpansionRequest {
    const Payload& payload;
    /// The default one, unless the expander depends on it.
    const Site& site;
    /// Whatever the expander left here when it last expanded this node. It must not change the result.
    std::shared_ptr<void>& memory;
};

/// The size of an expansion that has not been made. Groups that only place or sort other nodes are not counted.
struct Forecast {
    size_t nodes = 0;
    int depth = 0;
    /// What each of the nodes is like, where they may expand further.
    Node part;
};

/// Something wrong that only the bake can see.
struct BakeDiagnostic {
    Severity severity = Severity::Error;
    /// The node of the file that it concerns, or else 0.
    NodeId node = 0;
    /// The asset of the file that it concerns, or else empty.
    std::string asset;
    Text cause;
    /// A placeholder stands in for a file that cannot be read, so the scene can still be drawn.
    bool unreadable = false;
};
using BakeDiagnostics = std::vector<BakeDiagnostic>;

/// Turns the nodes of one kind into plain ones.
class Expander {
public:
    virtual ~Expander() = default;

    virtual bool expands(const Payload& payload) const = 0;
    /// Adds the layers and assets that the expansions share to `baked`, a copy of the scene's header. It is called
    /// first, and again whenever the header changes; then every node is expanded again.
    virtual BakeDiagnostics prepare(Header& baked) = 0;
    /// The result may depend on the payload, the header and what dependence() says, and on nothing else.
    virtual Expansion expand(const ExpansionRequest& request) = 0;

    /// With None, moving a node never expands it again.
    virtual Dependence dependence() const { return Dependence::None; }
    /// True when a file that it has read has changed, so that it must be prepared again.
    virtual bool isStale() const { return false; }
    /// Without one, a node is expanded once more to measure it. An expander that depends on the site must give one.
    virtual std::optional<Forecast> forecast(const Payload& /*payload*/) { return std::nullopt; }
};

using Expanders = std::vector<std::shared_ptr<Expander>>;

/// Null for a node that stays as it is.
inline Expander* expanderOf(const Expanders& expanders, const Node& node) {
    for (const auto& expander : expanders)
        if (expander->expands(*node.payload))
            return expander.get();
    return nullptr;
}

} // namespace standee
