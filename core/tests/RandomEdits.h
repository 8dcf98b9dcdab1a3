#pragma once

#include "core/edit/Transaction.h"
#include "core/property/Tables.h"

#include <random>

namespace standee::test {

/// Makes edits of every kind, each of which leaves a scene that the reader accepts.
class RandomEdits {
public:
    explicit RandomEdits(unsigned seed) : m_random(seed) {}

    size_t below(size_t count) { return m_random() % count; }

    void makeOne(Transaction& transaction) {
        const Scene& scene = transaction.scene();
        const NodeId id = anyNode(scene);
        const size_t kind = id == 0 ? 0 : below(12);
        if (kind < 3) {
            add(transaction, below(2) == 0 ? id : 0);
        } else if (kind == 3) {
            transaction.remove(id);
        } else if (kind == 4) {
            const NodeId parent = anyNode(scene);
            const NodeId allowed = scene.isWithin(scene.slotOf(parent), scene.slotOf(id)) ? 0 : parent;
            transaction.move(id, allowed, anyChild(scene, allowed));
        } else if (kind == 5) {
            transaction.updateHeader([this](Header& header) { change(header); });
        } else {
            transaction.update(id, [&](Node& node) { change(node, scene.header()); });
        }
    }

private:
    NodeId anyNode(const Scene& scene) {
        return scene.nodeCount() == 0 ? 0 : scene[scene.documentOrder()[below(scene.nodeCount())]].id;
    }

    /// 0 stands for the place after the last child.
    NodeId anyChild(const Scene& scene, NodeId parent) {
        const std::vector<Slot> children = scene.children(scene.slotOf(parent));
        const size_t index = below(children.size() + 1);
        return index == children.size() ? 0 : scene[children[index]].id;
    }

    void add(Transaction& transaction, NodeId parent) {
        Node node = Node::ofType(below(2) == 0 ? NodeType::Sprite : static_cast<NodeType>(below(4)));
        node.id = ++m_lastId;
        node.parent = parent;
        node.position = {number(), number(), number()};
        for (int count = 0; count < 4; ++count)
            change(node, transaction.scene().header());
        transaction.add(node, anyChild(transaction.scene(), parent));
    }

    void change(Header& header) {
        header.layers[below(header.layers.size())].sort = static_cast<SortMode>(below(4));
        std::swap(header.layers.front(), header.layers[below(header.layers.size())]);
        if (!header.assets.empty())
            if (auto& asset = header.assets[below(header.assets.size())]; asset->type == AssetType::Image)
                asset.edit().pixelsPerUnit = static_cast<double>(1 + below(8));
    }

    void change(Node& node, const Header& header) {
        const Table<Node>& table = nodeTable(node.type());
        const Property<Node>& property = table[below(table.size())];
        const Value value = valueFor(property, node, header);
        if (property.role == Role::Internal || !property.objection(value).empty())
            return;
        Node changed = node;
        assign(changed, property, value);
        if (const auto* camera = changed.as<Camera>(); !camera || depthRangeObjection(*camera).empty())
            node = changed;
    }

    Value valueFor(const PropertyInfo& property, const Node& node, const Header& header) {
        if (below(5) == 0 || property.role == Role::Frame || property.role == Role::Clip)
            return property.fallback;
        if (property.role == Role::Layer)
            return static_cast<double>(header.layers[below(header.layers.size())].id);
        if (property.role == Role::Asset) {
            const Asset& asset = header.assets.empty() ? *Shared<Asset>() : *header.assets[below(header.assets.size())];
            return (asset.type == AssetType::Image) == (node.type() == NodeType::Sprite) ? asset.id : "";
        }
        switch (property.kind) {
        case Kind::Flag:
            return below(2) == 0;
        case Kind::Choice:
            return static_cast<double>(below(property.choices.size()));
        case Kind::Color:
            return Color{static_cast<uint8_t>(below(256)), 9, 99, static_cast<uint8_t>(below(256))};
        case Kind::Words:
            return "a \"name\"\n\\ é 木 " + std::to_string(below(100));
        default:
            const Vec4 numbers{number(), number(), number(), number()};
            return Components{property.integral ? glm::round(numbers) : numbers, componentCount(property.kind)}
                .toValue();
        }
    }

    /// Tenths, most of which are not exact in binary.
    double number() { return (static_cast<double>(below(60)) - 15) / 10; }

    std::mt19937 m_random;
    NodeId m_lastId = 1000;
};

} // namespace standee::test
