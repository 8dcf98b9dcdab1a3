#pragma once

// Large random scenes, and random changes to them, for what is kept from one frame to the next.

#include "render/tests/Staged.h"

#include <random>

namespace standee::test {

class Crowd {
public:
    static constexpr NodeId cameraId = 1;

    /// It stands around `centre`, within 20 units.
    Crowd(unsigned seed, size_t count, const Vec3& centre = Vec3(0))
        : m_random(seed), m_centre(centre), staged(sceneOf(count), images()) {}

    size_t below(size_t count) { return m_random() % count; }
    /// Many values repeat, so that distances tie.
    double within(double reach) { return (static_cast<double>(below(161)) / 80 - 1) * reach; }

    /// Moves, restyles, hides, adds or removes a node, or reorders the layers.
    void change() {
        const std::vector<Slot>& slots = staged.scene.documentOrder();
        const Node picked = staged.scene[slots[1 + below(slots.size() - 1)]];
        if (picked.id == cameraId)
            return;
        Transaction transaction(staged.scene);
        const size_t what = below(12);
        if (what == 0)
            transaction.remove(picked.id);
        else if (what == 1)
            transaction.add(someNode());
        else if (what == 2 && below(8) == 0)
            transaction.updateHeader([](Header& header) { std::ranges::reverse(header.layers); });
        else
            transaction.update(picked.id, [&](Node& node) { alter(node, what); });
        transaction.commit();
    }

    void slideCamera() {
        staged.edit(cameraId, [this](Node& node) { node.position += Vec3(within(0.4), 0, within(0.4)); });
    }

private:
    static Staged::Images images() {
        Staged::Images all;
        for (const auto& [name, size] : {std::pair("a", glm::ivec2(16, 24)), {"b", {13, 7}}, {"c", {40, 32}}}) {
            Image image(size);
            for (int y = 0; y < size.y; ++y)
                for (int x = 0; x < size.x; ++x)
                    if ((x + y) % 11 < 9)
                        image.at(x, y) = {static_cast<uint8_t>(60 + x * 4), static_cast<uint8_t>(250 - y * 6),
                                          static_cast<uint8_t>(size.x * 6)};
            all.emplace(std::string(name) + ".tga", image);
        }
        return all;
    }

    void alter(Node& node, size_t what) {
        if (what == 3)
            node.visible = !node.visible;
        else if (what == 4)
            node.payload = someNode().payload;
        else if (what == 5)
            node.order = static_cast<int32_t>(below(3)) - 1;
        else if (what == 6)
            node.rotation.y += 35;
        else if (what == 7)
            node.layer = static_cast<LayerId>(below(2));
        else
            node.position += Vec3(within(3), 0, within(3));
    }

    Sprite someSprite() {
        Sprite made{.asset = std::string(1, static_cast<char>('a' + below(3))),
                    .blend = below(3) == 0 ? Blend::Cutout : Blend::Alpha,
                    .facing = static_cast<Facing>(below(5))};
        made.clip = made.asset == "a" && below(2) == 0 ? "walk" : "";
        const std::array<std::function<void()>, 14> extras{
            [&] { made.tilt = 30; },           [&] { made.roll = 25; },
            [&] { made.flipX = true; },        [&] { made.flipY = true; },
            [&] { made.fill = 0.6; },          [&] { made.repeat = {2, 1}; },
            [&] { made.offset = {0.5, 1}; },   [&] { made.pivot = Vec2(0.2, 0.4); },
            [&] { made.size = Vec2(2, 1); },   [&] { made.tint = {255, 200, 100, 200}; },
            [&] { made.constantSize = true; }, [&] { made.uprightDepth = true; },
            [&] { made.blend = Blend::Add; },  [&] { made.sortPoint = SortPoint::Middle; }};
        for (size_t count = below(3); count > 0; --count)
            extras.at(below(extras.size()))();
        return made;
    }

    Node someNode() {
        Node made = below(12) == 0 ? Node::named({}, Model{below(2) == 0 ? "box" : "plane", {200, 90, 40}})
                                   : Node::named({}, someSprite());
        made.position = m_centre + Vec3(within(20), below(4) == 0 ? 1.3 : 0, within(20));
        made.rotation = below(3) == 0 ? Vec3(within(20), within(170), 0) : Vec3(0);
        made.scale = below(6) == 0 ? Vec3(-1.5, 2, 1) : Vec3(1);
        made.layer = static_cast<LayerId>(below(2));
        made.sortOffset = below(10) == 0 ? 0.5 : 0;
        made.sortGroup = below(10) == 0;
        return made;
    }

    Scene sceneOf(size_t count) {
        Header header{.layers = {{0, "Ground", SortMode::Ground}, {1, "World"}}};
        header.assets = {Asset{.id = "a",
                               .path = "a.tga",
                               .pixelsPerUnit = 8,
                               .frames = {{"tall", {0, 0, 8, 24}}, {"short", {8, 0, 8, 12}}},
                               .clips = {{"walk", {{"tall", "short"}, {"short"}, {"short", "tall"}}}}},
                         Asset{.id = "b", .path = "b.tga", .pixelsPerUnit = 8, .mipmaps = true},
                         Asset{.id = "c", .path = "c.tga", .pixelsPerUnit = 20, .mipmaps = true},
                         Asset{.id = "box", .type = AssetType::Model, .path = "builtin:box"},
                         Asset{.id = "plane", .type = AssetType::Model, .path = "builtin:plane"}};
        std::vector nodes{Node::named({}, Camera{.nearPlane = 1, .farPlane = 60})};
        nodes.front().position = m_centre + Vec3(1.37, 9.1, 14.3);
        nodes.front().rotation = {-31, 7, 0};
        while (nodes.size() < count) {
            Node made = someNode();
            if (nodes.back().sortGroup) {
                made.parent = nodes.size();
                made.position = {0, 0.7, 0.1};
            }
            nodes.push_back(std::move(made));
        }
        for (NodeId id = cameraId; Node & each : nodes)
            each.id = id++;
        return {header, nodes};
    }

    std::mt19937 m_random;
    Vec3 m_centre;

public:
    Staged staged;
};

} // namespace standee::test
