#pragma once

#include "core/edit/Arrange.h"
#include "core/edit/Copies.h"
#include "core/edit/LayerEdits.h"
#include "core/property/Tables.h"
#include "core/scene/Kinds.h"

#include <random>

namespace standee::test {

/// Makes edits of every kind, each of which leaves a scene that the reader accepts.
class RandomEdits {
public:
    explicit RandomEdits(unsigned seed) : m_random(seed), m_lastId((NodeId{seed} + 1) * 100'000) {}

    size_t below(size_t count) { return m_random() % count; }

    void makeOne(Transaction& transaction) { makeOneOn(transaction, anyNode(transaction.scene())); }

    void makeOneOn(Transaction& transaction, NodeId id) {
        const Scene& scene = transaction.scene();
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

    /// One of makeOne's plain steps, or one of the operations that the editor builds from them.
    void makeAny(Transaction& transaction) {
        const NodeIds ids = someNodes(transaction.scene());
        const size_t kind = ids.empty() ? 0 : below(10);
        if (kind < 5)
            makeOne(transaction);
        else if (kind < 7)
            transform(transaction, ids);
        else if (kind < 9)
            restructure(transaction, ids);
        else
            changeLayers(transaction);
    }

    /// Adds one edit to `edits`, or undoes and drops the last.
    void editOrUndo(Scene& scene, std::vector<Edit>& edits) {
        if (below(6) == 0 && !edits.empty()) {
            edits.back().undo(scene);
            edits.pop_back();
            return;
        }
        Transaction transaction(scene);
        makeAny(transaction);
        edits.push_back(transaction.commit());
    }

private:
    NodeIds someNodes(const Scene& scene) {
        NodeIds ids(scene.nodeCount() == 0 ? 0 : 1 + below(4));
        for (NodeId& id : ids)
            id = anyNode(scene);
        return Selection(ids).topmost(scene);
    }

    void transform(Transaction& transaction, const NodeIds& ids) {
        const Vec3 centre = centreOf(transaction.scene(), ids), amounts{number(), number(), number()};
        const size_t kind = below(6);
        const auto axis = static_cast<int>(below(3));
        if (kind == 0)
            moveBy(transaction, ids, amounts);
        else if (kind == 1)
            rotateBy(transaction, ids, centre, rotationMatrix(amounts * 100.));
        else if (kind == 2)
            scaleBy(transaction, ids, centre, Mat3(1), amounts * (below(4) == 0 ? 1e12 : 1.));
        else if (kind == 3)
            placeAt(transaction, ids.front(), amounts, rotationMatrix({90, 0, 0}));
        else if (kind == 4)
            align(transaction, ids, axis, static_cast<Edge>(below(3)));
        else
            distribute(transaction, ids, axis);
    }

    /// A refusal leaves a sound scene too.
    void restructure(Transaction& transaction, const NodeIds& ids) {
        constexpr size_t crowded = 100;
        const Scene& scene = transaction.scene();
        const NodeId parent = below(3) == 0 ? 0 : anyNode(scene);
        const size_t kind = below(scene.nodeCount() > crowded ? 4 : 7);
        if (kind == 0)
            static_cast<void>(reparent(transaction, ids, parent, anyChild(scene, parent)));
        else if (kind == 1)
            static_cast<void>(group(transaction, ids, "Group"));
        else if (kind == 2)
            ungroup(transaction, ids);
        else if (kind == 3)
            removeNodes(transaction, {ids.front()});
        else if (kind == 4)
            duplicate(transaction, ids);
        else if (kind == 5)
            addCopy(transaction, standaloneCopyOf(scene, ids.front()));
        else if (!m_clipboard || below(2) == 0)
            m_clipboard = copyOut(scene, ids, "/levels");
        else
            paste(transaction, *m_clipboard, "/levels");
    }

    void changeLayers(Transaction& transaction) {
        const Scene& scene = transaction.scene();
        const std::vector<Layer> layers = scene.header().layers;
        const LayerId layer = layers[below(layers.size())].id, other = layers[below(layers.size())].id;
        const std::string name = "Layer " + std::to_string(below(8));
        const size_t kind = below(7);
        if (kind < 2)
            static_cast<void>(addLayer(transaction, name, SortMode::Y));
        else if (kind == 2)
            static_cast<void>(renameLayer(transaction, layer, name));
        else if (kind == 3)
            static_cast<void>(deleteLayer(transaction, layer, other));
        else if (kind == 4)
            moveLayer(transaction, layer, below(layers.size()));
        else if (kind == 5)
            setLayerSort(transaction, layer, static_cast<SortMode>(below(4)));
        else if (const std::vector<Slot> cameras = scene.cameras(); !cameras.empty())
            setLayerSeen(transaction, scene[cameras[below(cameras.size())]].id, layer, below(2) == 0);
    }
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
        if (property.role == Role::Internal || !property.whyInvalid(value).empty())
            return;
        Node changed = node;
        assign(changed, property, value);
        if (const auto* camera = changed.as<Camera>(); !camera || whyInvalidDepthRange(*camera).empty())
            node = changed;
    }

    Value valueFor(const PropertyInfo& property, const Node& node, const Header& header) {
        if ((below(5) == 0 && !property.required) || property.role == Role::Frame || property.role == Role::Clip)
            return property.defaultValue;
        if (property.role == Role::Layer)
            return static_cast<double>(header.layers[below(header.layers.size())].id);
        if (property.role == Role::Asset) {
            const Asset& asset = header.assets.empty() ? *Shared<Asset>() : *header.assets[below(header.assets.size())];
            return asset.type == traitsOf(node).assetType ? asset.id : property.required ? node.asset() : "";
        }
        switch (property.kind) {
        case ValueKind::Boolean:
            return below(2) == 0;
        case ValueKind::Choice:
            return static_cast<double>(below(property.choices.size()));
        case ValueKind::Color:
            return Color{static_cast<uint8_t>(below(256)), 9, 99, static_cast<uint8_t>(below(256))};
        case ValueKind::String:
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
    std::optional<Scene> m_clipboard;
    NodeId m_lastId;
};

} // namespace standee::test
