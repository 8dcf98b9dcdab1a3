#include "app/tools/terrain/TerrainStroke.h"

namespace standee {

Node TerrainStroke::resultNode() const {
    Node node = target.node();
    node.payload = Payload(result);
    return node;
}

std::optional<Node> TerrainStroke::trial() const {
    return result == target.terrain() || m_document.openInstance() != 0 ? std::nullopt : std::optional(resultNode());
}

void TerrainStroke::show() {
    if (m_shown ? result == *m_shown : result == target.terrain())
        return;
    m_shown = result;
    m_document.preview([this](Transaction& transaction) { apply(transaction); });
}

void TerrainStroke::apply(Transaction& transaction) {
    m_hidFloor = false;
    if (result == target.terrain())
        return;
    if (!m_standing && result.heights != target.terrain().heights)
        m_standing.emplace(transaction.scene(), target.node().id, Ground{target.node().payload, target.placement()});
    Node node = resultNode();
    if (node.id == 0) {
        node.id = m_id;
        m_id = transaction.add(node);
    } else {
        m_id = node.id;
        transaction.update(m_id, [&node](Node& changed) {
            changed.payload = node.payload;
            changed.position = node.position;
        });
    }
    if (m_standing) {
        m_standing->follow(transaction, result);
        m_hidFloor = m_standing->hideFloorsOver(transaction, result);
    }
}

void TerrainStroke::commit(const QString& name) {
    show();
    m_document.commitGesture(name);
    if (m_id != 0)
        m_settings.terrain = m_id;
    if (m_hidFloor)
        m_document.notify(Tr::tr("The flat ground would cover the hollow, so it is no longer Visible."));
    m_settings.onChanged();
}

} // namespace standee
