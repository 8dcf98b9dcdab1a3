#pragma once

#include "app/tests/window/ArtWindow.h"
#include "core/format/SceneWriter.h"
#include "core/tests/Hills.h"

namespace standee::test {

/// A window on hillTerrain, with a red hero on the flat and the images "fence" and "tree" in Assets.
class HillWindow : public ArtWindow {
protected:
    static constexpr NodeId hillsId = 2, heroId = 3;

    void SetUp() override {
        ArtWindow::SetUp();
        writeStrip("tiles.png", {{60, 140, 60}, blue, {0, 200, 255}});
        writeImage("fence.png", {16, 8}, Qt::yellow);
        writeImage("tree.png", {4, 8}, Qt::magenta);
        openHills();
    }

    void openHills(const std::vector<std::string>& more = {}) {
        std::vector<std::string> nodes{
            R"({"id": 1, "type": "camera", "position": [8, 11, 22], "rotation": [-38, 0, 0]})",
            nodeText(hillTerrain(hillsId)),
            R"({"id": 3, "type": "sprite", "name": "Hero", "position": [4, 0, 3], "size": [2, 3], "tint": "#ff0000", "facing": "upright"})"};
        nodes.insert(nodes.end(), more.begin(), more.end());
        openVersion2(nodes);
    }

    void openVersion2(const std::vector<std::string>& nodes) {
        const std::string assets = hillSheet("tiles.png") + R"(,
            {"id": "fence", "type": "image", "path": "fence.png", "pixelsPerUnit": 8},
            {"id": "tree", "type": "image", "path": "tree.png", "pixelsPerUnit": 8},
            {"id": "box", "type": "model", "path": "builtin:box"})";
        open(replaced(sceneFile(nodes, R"("resolution": [640, 360], "assets": [)" + assets + ']'), R"("version": 1)",
                      R"("version": 2)"));
    }

    const Path& activePath() const {
        const auto* path = active().as<Path>();
        return path ? *path : throw std::runtime_error("no path is selected");
    }
    std::vector<Vec3> positionsOf(const std::string& name) const {
        std::vector<Vec3> positions;
        for (const Slot slot : scene().documentOrder())
            if (scene()[slot].name() == name)
                positions.push_back(scene()[slot].position);
        return positions;
    }
    size_t pixelsInGame(Color color) const {
        return static_cast<size_t>(std::ranges::count(gameFrame().texels, color));
    }
};

} // namespace standee::test
