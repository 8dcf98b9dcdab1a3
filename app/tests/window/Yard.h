#pragma once

#include "app/tests/window/Window.h"

namespace standee::test {

/// A window on a small scene whose sprites are plain colours, two units tall.
class Yard : public Window {
protected:
    static constexpr NodeId mainId = 1, hudId = 2, groundId = 3, redId = 4, blueId = 5;

    /// `more` are further nodes, and `assets` the items of that list.
    static std::string yard(const std::vector<std::string>& more = {}, const std::string& assets = {}) {
        std::vector<std::string> nodes{
            R"({"id": 1, "type": "camera", "name": "Main", "position": [0, 6, 12], "rotation": [-25, 0, 0], "cullingMask": 4294967293})",
            R"({"id": 2, "type": "camera", "name": "HUD", "layer": 1, "projection": "orthographic", "sizing": "pixels", "near": -100, "priority": 1, "clear": "depth", "cullingMask": 2})",
            R"({"id": 3, "type": "sprite", "name": "Lawn", "layer": 2, "rotation": [-90, 0, 0], "size": [40, 40], "pivot": [0.5, 0.5], "tint": "#00ff00"})",
            R"({"id": 4, "type": "sprite", "name": "Red", "position": [-4, 0, 0], "size": [2, 2], "tint": "#ff0000", "facing": "upright"})",
            R"({"id": 5, "type": "sprite", "name": "Blue", "position": [4, 0, -3], "size": [2, 2], "tint": "#0000ff", "facing": "upright"})"};
        nodes.insert(nodes.end(), more.begin(), more.end());
        return sceneText(parse(sceneFile(
            nodes, R"("resolution": [640, 360], "assets": [)" + assets +
                       R"(], "layers": [{"id": 2, "name": "Ground", "sort": "manual"},)"
                       R"({"id": 0, "name": "World", "sort": "ground"}, {"id": 1, "name": "UI", "sort": "manual"}])")));
    }

    void SetUp() override {
        Window::SetUp();
        open(yard());
    }

    /// A point of the body that no handle of a gizmo covers.
    QPoint on(NodeId id) const { return inScene(scene().node(id).position + Vec3(-0.7, 1.6, 0)); }
    QPoint row(const QString& name, int column = -1) const { return itemIn("outline", name, column); }
    const Sprite& sprite(NodeId id) const { return *scene().node(id).as<Sprite>(); }
    const Camera& camera(NodeId id) const { return *scene().node(id).as<Camera>(); }
    int steps() const { return document().history().index(); }

    /// The handle whose hint has these words.
    QPoint handle(const QString& words) const {
        for (const Handle& each : workspace().activeTool().handles(workspace().canvas()))
            if (each.hint.contains(words)) {
                const QPointF at =
                    each.knob.isEmpty() ? each.line.pointAtPercent(0.1) : each.knob.boundingRect().center();
                return inSceneView({at.x(), at.y()});
            }
        throw std::runtime_error("no handle says " + words.toStdString());
    }

    size_t pixelsInGame(Color color) const {
        return static_cast<size_t>(std::ranges::count(gameFrame().texels, color));
    }
};

} // namespace standee::test
