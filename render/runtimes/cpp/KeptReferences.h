#pragma once

#include "core/property/References.h"
#include "render/runtimes/cpp/World.h"

namespace standee::runtime {

/// Keeps what the game has made or set valid in a reloaded level: it follows a layer to its new id, and adds to the new
/// header the layers, assets and classes that have left the file.
class KeptReferences {
public:
    KeptReferences(const World& running, Header& header) : m_running(running), m_header(header) {}

    /// A whole node of the game's.
    void keep(standee::Node& node);
    /// One key's value.
    void keep(standee::Value& value, const PropertyInfo& property);

private:
    ReferenceVisitor visitor();
    std::string assetFor(const std::string& id);
    /// The same layer in the new header, perhaps renamed. Null when it has gone.
    const Layer* successorOf(const Layer& old) const;
    LayerId layerFor(LayerId id);
    LayerMask maskFor(LayerMask mask) const;

    const World& m_running;
    Header& m_header;
    std::map<std::string, std::string> m_assets;
};

} // namespace standee::runtime
