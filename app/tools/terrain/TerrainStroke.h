#pragma once

#include "app/tools/terrain/TerrainTarget.h"
#include "core/terrain/StandingNodes.h"

namespace standee {

/// One undo step on a terrain, in the making. Change `result`, and call show(). It adds the terrain to the scene if it
/// is new, and moves what stands on it.
class TerrainStroke {
public:
    TerrainStroke(Document& document, TerrainSettings& settings, TerrainTarget before)
        : target(std::move(before)), result(target.terrain()), m_document(document), m_settings(settings) {}

    /// Takes back all that the stroke has done to `result`.
    void restart() { result = target.terrain(); }
    /// The terrain's node with `result`, for Tool::trial. None if nothing has changed, or while a prefab is open.
    std::optional<Node> trial() const;
    /// Makes the result the document's gesture.
    void show();
    void commit(const QString& name);

    const TerrainTarget target;
    Terrain result;

private:
    Node resultNode() const;
    void apply(Transaction& transaction);

    Document& m_document;
    TerrainSettings& m_settings;
    std::optional<Terrain> m_shown;
    std::optional<StandingNodes> m_standing;
    NodeId m_id = 0;
    bool m_hidFloor = false;
};

} // namespace standee
