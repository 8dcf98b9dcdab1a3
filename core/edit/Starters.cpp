#include "core/edit/Starters.h"

namespace standee {

Camera hudLens(LayerMask layers) {
    return {.projection = Projection::Orthographic,
            .sizing = Sizing::Pixels,
            .clear = Clear::Depth,
            .nearPlane = -100,
            .cullingMask = layers,
            .priority = 1};
}

Scene starterScene(Starter starter) {
    constexpr LayerId world = 0, ui = 1, ground = 2;
    const bool topDown = starter == Starter::TopDown;
    Header header;
    header.layers = {{ground, "Ground", SortMode::Manual},
                     {world, "World", topDown ? SortMode::Y : SortMode::Ground},
                     {ui, "UI", SortMode::Manual}};

    Node main = Node::named("Main", Camera{.cullingMask = ~layerBit(ui), .background = {0x9c, 0xcb, 0xeb}});
    Node hud = Node::named("HUD", hudLens(layerBit(ui)));
    hud.layer = ui;
    Node floor = Node::named("Ground", Sprite{.size = Vec2(60), .pivot = Vec2(0.5), .tint = {0x7a, 0x9b, 0x6a}});
    floor.layer = ground;
    if (topDown) {
        header.orbit.to = 0;
        main.position = {0, 0, 10};
        auto& lens = main.edit<Camera>();
        lens.projection = Projection::Orthographic;
        // 48 pixels a unit at 720 lines: three for each texel of a 16-texel tile.
        lens.height = 15;
        lens.background = {0x1c, 0x22, 0x2b};
        floor.edit<Sprite>().size = Vec2(40, 24);
    } else {
        main.position = {0, 7, 14};
        main.rotation = {-22, 0, 0};
        floor.rotation = {-90, 0, 0};
    }
    std::vector nodes{main, hud, floor};
    const Scene source;
    for (Node& node : nodes)
        node.id = source.freshId();
    return {header, nodes};
}

} // namespace standee
