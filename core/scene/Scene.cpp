#include "core/scene/Scene.h"

#include "core/base/Limits.h"

#include <algorithm>
#include <random>
#include <utility>

namespace standee {

Scene::Scene(Header header, std::vector<Node> nodes) : m_header(std::move(header)), m_nodes(std::move(nodes)) {
    m_nodes.insert(m_nodes.begin(), Node{});
    m_links.resize(m_nodes.size());
    m_slots.reserve(m_nodes.size());
    for (Slot slot = 0; slot < m_nodes.size(); ++slot)
        m_slots.emplace(m_nodes[slot].id, slot);
    const bool idsAreUnique = m_slots.size() == m_nodes.size();
    for (Slot slot = 1; slot < m_nodes.size(); ++slot) {
        const Node& each = m_nodes[slot];
        const Slot parent = slotOf(each.parent);
        if (parent != noSlot && (idsAreUnique || slotOf(each.id) == slot))
            link(slot, parent, noSlot);
        if (each.as<Camera>())
            m_cameras.push_back(slot);
    }
}

Slot Scene::slotOf(NodeId id) const {
    const auto found = m_slots.find(id);
    return found == m_slots.end() ? noSlot : found->second;
}

const std::vector<Slot>& Scene::documentOrder() const {
    if (!m_documentOrder) {
        m_documentOrder = subtree(rootSlot);
        m_documentOrder->erase(m_documentOrder->begin());
    }
    return *m_documentOrder;
}

std::vector<Slot> Scene::cameras() const {
    const auto priority = [this](Slot slot) { return m_nodes[slot].as<Camera>()->priority; };
    std::vector<Slot> ordered = m_cameras;
    std::ranges::sort(ordered, {}, priority);
    // Only a tie needs the walk through the whole document.
    if (std::ranges::adjacent_find(ordered, {}, priority) != ordered.end()) {
        if (!m_camerasInDocumentOrder)
            std::ranges::copy_if(documentOrder(), std::back_inserter(m_camerasInDocumentOrder.emplace()),
                                 [this](Slot slot) { return m_nodes[slot].as<Camera>() != nullptr; });
        ordered = *m_camerasInDocumentOrder;
        std::ranges::stable_sort(ordered, {}, priority);
    }
    return ordered;
}

NodeId Scene::freshId() const {
    thread_local std::mt19937_64 random(uint64_t{std::random_device{}()} << 32 | std::random_device{}());
    std::uniform_int_distribution<NodeId> ids(1, limits::nodeId);
    NodeId id = 0;
    while (m_slots.contains(id))
        id = ids(random);
    return id;
}

ChangeSet Scene::takeChanges() {
    return std::exchange(m_changes, {});
}

void Scene::insertLeaf(Node node, NodeId before) {
    if (m_freeSlots.empty()) {
        m_freeSlots.push_back(static_cast<Slot>(m_nodes.size()));
        m_nodes.emplace_back();
        m_links.emplace_back();
    }
    const Slot slot = m_freeSlots.back();
    m_freeSlots.pop_back();
    m_slots.emplace(node.id, slot);
    link(slot, m_slots.at(node.parent), before == 0 ? noSlot : m_slots.at(before));
    if (node.as<Camera>())
        m_cameras.push_back(slot);
    m_nodes[slot] = std::move(node);
    noteStructure(slot);
}

Node Scene::removeLeaf(NodeId id) {
    const Slot slot = m_slots.at(id);
    unlink(slot);
    m_slots.erase(id);
    m_freeSlots.push_back(slot);
    std::erase(m_cameras, slot);
    noteStructure(slot);
    return std::exchange(m_nodes[slot], {});
}

void Scene::move(NodeId id, NodeId parent, NodeId before) {
    const Slot slot = m_slots.at(id);
    unlink(slot);
    link(slot, m_slots.at(parent), before == 0 ? noSlot : m_slots.at(before));
    m_nodes[slot].parent = parent;
    noteStructure(slot);
}

void Scene::swapNode(Node& node) {
    const Slot slot = m_slots.at(node.id);
    std::swap(m_nodes[slot], node);
    m_changes.nodes.push_back(slot);
}

void Scene::swapHeader(Header& header) {
    std::swap(m_header, header);
    m_changes.header = true;
}

void Scene::link(Slot slot, Slot parent, Slot before) {
    Slot& previousOfNext = before == noSlot ? m_links[parent].lastChild : m_links[before].previous;
    const Slot previous = std::exchange(previousOfNext, slot);
    (previous == noSlot ? m_links[parent].firstChild : m_links[previous].next) = slot;
    m_links[slot].parent = parent;
    m_links[slot].previous = previous;
    m_links[slot].next = before;
}

void Scene::unlink(Slot slot) {
    const Links links = m_links[slot];
    (links.previous == noSlot ? m_links[links.parent].firstChild : m_links[links.previous].next) = links.next;
    (links.next == noSlot ? m_links[links.parent].lastChild : m_links[links.next].previous) = links.previous;
}

void Scene::noteStructure(Slot slot) {
    m_documentOrder.reset();
    m_camerasInDocumentOrder.reset();
    m_changes.nodes.push_back(slot);
    m_changes.structure = true;
}

} // namespace standee
