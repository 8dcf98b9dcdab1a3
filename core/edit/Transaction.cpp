#include "core/edit/Transaction.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/edit/HeaderPatch.h"

namespace standee {

void Edit::run(Scene& scene, Step& step) {
    if (auto* swap = std::get_if<SwapNode>(&step)) {
        scene.swapNode(swap->node);
    } else if (auto* many = std::get_if<SwapPositions>(&step)) {
        for (NodePosition& each : many->positions) {
            const Slot slot = scene.m_slots.at(each.id);
            std::swap(scene.m_nodes[slot].position, each.position);
            scene.m_changes.nodes.push_back(slot);
        }
        // The next run takes them back in the opposite order, as it must where a node is listed twice.
        std::ranges::reverse(many->positions);
    } else if (auto* leaf = std::get_if<ToggleLeaf>(&step)) {
        if (scene.find(leaf->node.id)) {
            leaf->before = scene.nextSiblingId(leaf->node.id);
            leaf->node = scene.removeLeaf(leaf->node.id);
        } else {
            scene.insertLeaf(leaf->node, leaf->before);
        }
    } else if (auto* move = std::get_if<Move>(&step)) {
        const Move back{move->id, scene.node(move->id).parent, scene.nextSiblingId(move->id)};
        scene.move(move->id, move->parent, move->before);
        *move = back;
    } else if (auto* header = std::get_if<SwapHeader>(&step)) {
        Header next = patched(scene.header(), *header->from, *header->to);
        scene.swapHeader(next);
        std::swap(header->from, header->to);
    }
}

size_t Edit::changedNodes() const {
    size_t count = 0;
    for (const Step& step : m_steps)
        count += std::holds_alternative<SwapPositions>(step) ? std::get<SwapPositions>(step).positions.size() : 1;
    return count;
}

void Edit::undo(Scene& scene) {
    for (size_t index = m_steps.size(); index-- > 0;)
        run(scene, m_steps[index]);
}

void Edit::redo(Scene& scene) {
    for (Step& step : m_steps)
        run(scene, step);
}

void Edit::absorb(Edit later) {
    std::move(later.m_steps.begin(), later.m_steps.end(), std::back_inserter(m_steps));
}

NodeId Transaction::add(Node node, NodeId before) {
    if (m_scene.slotOf(node.id) != noSlot)
        node.id = m_scene.freshId();
    const NodeId id = node.id;
    record(Edit::ToggleLeaf{std::move(node), before, true});
    return id;
}

void Transaction::remove(NodeId id) {
    const std::vector<Slot> removed = m_scene.subtree(m_scene.slotOf(id));
    for (size_t index = removed.size(); index-- > 0;)
        record(Edit::ToggleLeaf{m_scene[removed[index]]});
}

void Transaction::move(NodeId id, NodeId parent, NodeId before) {
    const bool stays = m_scene.node(id).parent == parent && (before == id || before == m_scene.nextSiblingId(id));
    if (!stays)
        record(Edit::Move{id, parent, before});
}

void Transaction::setPositions(std::vector<NodePosition> positions) {
    if (!positions.empty())
        record(Edit::SwapPositions{std::move(positions)});
}

std::vector<NodeId> Transaction::addedSince(size_t mark) const {
    std::vector<NodeId> ids;
    for (size_t index = mark; index < m_edit.size(); ++index)
        if (const auto* leaf = std::get_if<Edit::ToggleLeaf>(&m_edit.m_steps[index]); leaf && leaf->wasAddition)
            ids.push_back(leaf->node.id);
    return ids;
}

std::vector<NodeId> Transaction::touchedSince(size_t mark) const {
    std::vector<NodeId> ids = addedSince(mark);
    for (size_t index = mark; index < m_edit.size(); ++index) {
        if (const auto* swap = std::get_if<Edit::SwapNode>(&m_edit.m_steps[index]))
            ids.push_back(swap->node.id);
        if (const auto* many = std::get_if<Edit::SwapPositions>(&m_edit.m_steps[index]))
            std::ranges::transform(many->positions, std::back_inserter(ids), &NodePosition::id);
    }
    return ids;
}

void Transaction::rollBack() {
    std::exchange(m_edit, {}).undo(m_scene);
}

Edit Transaction::commit() {
    return std::exchange(m_edit, {});
}

void Transaction::record(Edit::Step step) {
    Edit::run(m_scene, step);
    m_edit.m_steps.push_back(std::move(step));
}

} // namespace standee
