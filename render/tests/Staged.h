#pragma once

#include "core/edit/Transaction.h"
#include "core/tests/Support.h"
#include "render/plan/Plan.h"

namespace standee::test {

/// A camera with the id 100 and these further members.
inline std::string camera(const std::string& members = R"("position": [0, 0, 10])") {
    return R"({"id": 100, "type": "camera", )" + members + "}";
}

inline std::string node(NodeId id, const std::string& type, const std::string& members) {
    return R"({"id": )" + std::to_string(id) + R"(, "type": ")" + type + (members.empty() ? "\"" : "\", ") + members +
           "}";
}

inline std::string sprite(NodeId id, const std::string& members = {}) {
    return node(id, "sprite", members);
}

/// Ten units up and ten back, looking at the origin.
inline const std::string raisedCamera = camera(R"("position": [0, 10, 10], "rotation": [-45, 0, 0])");
inline const std::string overheadCamera = camera(R"("position": [0, 10, 0], "rotation": [-90, 0, 0])");
/// It sees 8 × 6 units, so a unit is 100 pixels.
inline const std::string flatCamera = camera(R"("position": [0, 0, 10], "projection": "orthographic", "height": 6)");

inline const std::string builtinModels = R"("assets": [{"id": "box", "type": "model", "path": "builtin:box"},
                                                       {"id": "plane", "type": "model", "path": "builtin:plane"}])";

inline std::string sortedBy(const std::string& mode) {
    return R"("layers": [{"id": 0, "name": "World", "sort": ")" + mode + "\"}]";
}

/// The asset "a", whose file is a.tga.
inline std::string imageAsset(const std::string& members) {
    return R"("assets": [{"id": "a", "type": "image", "path": "a.tga", )" + members + "}]";
}

/// A scene with its assets and its stage. Frames are 800 × 600 unless a request says otherwise.
class Staged {
public:
    using Images = std::map<std::string, Image>;

    explicit Staged(const std::vector<std::string>& nodes, const std::string& topLevel = {}, const Images& images = {})
        : Staged(parse(sceneFile(nodes, topLevel)), images) {}

    explicit Staged(Scene loaded, const Images& images = {}) : scene(std::move(loaded)) {
        for (const auto& [name, image] : images)
            folder.write(name, tgaFile(image));
        update();
    }

    void update() {
        assets.sync(scene.header(), folder.path());
        stage.update(scene.takeChanges());
    }

    void edit(NodeId id, const auto& change) {
        Transaction transaction(scene);
        transaction.update(id, change);
        transaction.commit();
        update();
    }

    FramePlan frame(FrameRequest request = {}) {
        request.size = request.size.value_or(glm::ivec2(800, 600));
        return planFrame(stage, request);
    }

    /// Of the first camera, with the nodes outside its view.
    Plan plan() { return frame({.options = {.all = true}}).cameras.at(0); }

    std::vector<NodeId> order(const Plan& planned) const {
        std::vector<NodeId> ids;
        ids.reserve(planned.draws.size());
        for (const Draw draw : planned.draws)
            ids.push_back(scene[draw.slot].id);
        return ids;
    }
    std::vector<NodeId> order() { return order(plan()); }

    Quad quad(NodeId id = 1, double time = 0) {
        const View view = plan().view;
        return quadOf(stage, stage[scene.slotOf(id)], view, time);
    }

    TemporaryFolder folder;
    Scene scene;
    AssetLibrary assets{imageLoader()};
    Stage stage{scene, assets};
};

/// The image's bottom left and top right corners, to 0.001.
inline auto spans(const Vec3& bottomLeft, const Vec3& topRight) {
    return testing::ResultOf(
        [](const Quad& quad) { return quad.corners(); },
        testing::ElementsAre(isNear(bottomLeft, 1e-3), testing::_, isNear(topRight, 1e-3), testing::_));
}

} // namespace standee::test
