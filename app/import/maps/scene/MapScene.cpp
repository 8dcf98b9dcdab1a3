#include "app/import/maps/MapScene.h"

#include "app/import/maps/scene/GameData.h"
#include "app/import/maps/scene/MapLayers.h"
#include "core/base/Limits.h"
#include "core/edit/SceneConventions.h"
#include "core/edit/Starters.h"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

namespace standee {
namespace {

/// How far the camera of a standing map looks down, in degrees.
constexpr double standingPitch = 40;
/// With the default ambient light and direction, level ground then has the map's own colours.
constexpr Color standingSun{0xbf, 0xbf, 0xbf};

glm::ivec2 resolutionOf(const Map& map, std::vector<Text>& notKept) {
    const glm::ivec2 size = glm::max(map.size, 1);
    const int side = std::max(size.x, size.y);
    if (side <= limits::imageSide)
        return size;
    notKept.push_back(Text::tr("the map's size as the resolution, which is at most %1 pixels").arg(limits::imageSide));
    return glm::max(glm::round(Vec2(size) * (double{limits::imageSide} / side)), 1.);
}

/// Moves the camera until it shows the whole map.
void frameMap(Node& camera, Header& header, const Map& map, const maps::MapSpace& space) {
    auto& lens = camera.edit<Camera>();
    const uint8_t alpha = map.background.a;
    lens.background = maps::multiplied(map.background, {alpha, alpha, alpha});
    lens.background.a = 255;
    const Vec2 size = glm::max(map.size, 1);
    const Vec3 middle = space.pointAt(map.corner + size / 2.);
    const double aspect = static_cast<double>(header.resolution.x) / header.resolution.y;
    if (space.pose == MapPose::Flat) {
        camera.position = {middle.x, middle.y, camera.position.z};
        lens.height = roundOffNoise(std::max(size.y, size.x / aspect) / space.pixelsPerUnit);
        return;
    }
    // The near corners are the last to come into view.
    const Vec3 half = space.pointAt(size / 2.);
    const Vec2 pitch = cosSin(standingPitch);
    const double slope = std::tan(glm::radians(lens.fov / 2));
    const double distance = 1.02 * (half.z * pitch.x + std::max(half.x / aspect, half.z * pitch.y) / slope);
    camera.position = glm::round((middle + Vec3(0, pitch.y, pitch.x) * distance) * 100.) / 100.;
    camera.rotation = {-standingPitch, 0, 0};
    lens.nearPlane = std::max(lens.nearPlane, std::floor(distance / 10) / 10);
    lens.farPlane = std::max(lens.farPlane, std::ceil(distance + 2 * glm::length(half)));
    header.orbit.around = middle;
    header.light.color = standingSun;
}

} // namespace

Result<MapScene> sceneOfMap(const Map& map, MapPose pose, const std::filesystem::path& folder) {
    const Scene starter = starterScene(pose == MapPose::Flat ? Starter::TopDown : Starter::Standing);
    maps::SceneDraft draft(map, pose);
    MapScene scene{starter.header()};
    scene.header.resolution = resolutionOf(map, draft.notKept);
    scene.header.classes = map.classes;
    try {
        maps::addMapNodes(draft, groundLayer(starter).value_or(0), worldLayer(starter));
        for (const Slot slot : starter.cameras()) {
            Node camera = starter[slot];
            if (slot == worldCamera(starter))
                frameMap(camera, scene.header, map, draft.space);
            draft.add(camera, mapNodeId("camera " + camera.name()), 0);
        }
    } catch (const maps::TooLarge& error) {
        return error.cause;
    }
    Result<std::vector<Shared<Asset>>> assets = draft.assets.assets(std::filesystem::absolute(folder / "."));
    if (!assets)
        return assets.error();
    scene.header.assets = std::move(*assets);
    scene.nodes = std::move(draft.nodes);
    std::rotate(scene.nodes.begin(), scene.nodes.end() - std::ssize(starter.cameras()), scene.nodes.end());
    scene.notKept = std::move(draft.notKept);
    maps::reconcileGameData(scene);
    return scene;
}

} // namespace standee
