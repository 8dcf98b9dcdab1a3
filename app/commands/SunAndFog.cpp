#include "app/commands/SunAndFog.h"

#include "app/commands/Extents.h"
#include "app/commands/WorldLight.h"
#include "core/edit/SceneConventions.h"
#include "core/property/Tables.h"

#include <glm/trigonometric.hpp>

namespace standee {
namespace {

/// Where a fog starts and ends, measured from what the camera looks at, in multiples of the distance to that.
struct FogSpan {
    double start = 0, end = 0;
};

struct Look {
    SunAngles angles;
    Color sun, ambient;
    /// The background and the fog, so that the distance fades into the sky.
    Color sky;
    FogSpan fog;
};

Look lookOf(LightPreset preset) {
    constexpr std::array looks{
        Look{{-145, 55}, {0x78, 0x70, 0x5c}, {0xa4, 0xaa, 0xba}, {0xa9, 0xdc, 0xf2}, {1, 9}},
        Look{{-128, 26}, {0xf0, 0x98, 0x48}, {0x70, 0x60, 0x94}, {0xf2, 0xa8, 0x80}, {0.2, 4}},
        Look{{135, 45}, {0x3c, 0x54, 0x78}, {0x34, 0x3c, 0x68}, {0x10, 0x18, 0x38}, {0, 3}},
        Look{{-125, 50}, {0x38, 0x36, 0x2c}, {0xb0, 0xb6, 0xc0}, {0xd0, 0xd8, 0xdc}, {-0.5, 1.4}}};
    return looks.at(static_cast<size_t>(preset));
}

/// Its columns are the camera's right along the ground, the way ahead, and the ground's normal.
Mat3 groundAxesOf(const SceneTree& scene) {
    const Vec3 up = Mat3(1)[groundAxis(scene)];
    const Vec3 ahead = glm::cross(up, viewOfWorld(scene).right);
    const Vec3 unitAhead = glm::length(ahead) < 1e-6 ? glm::cross(up, Vec3(1, 0, 0)) : glm::normalize(ahead);
    return {glm::cross(unitAhead, up), unitAhead, up};
}

Fog fogFitting(const SceneTree& scene, Color color, FogSpan span) {
    const View view = viewOfWorld(scene);
    const double focus = focusDepthOf(view, groundAxis(scene));
    // An orthographic camera may stand at any distance. One with perspective would show as much from about this far.
    const double distance = view.camera.isOrthographic() ? 2.5 * view.halfSize.y : focus;
    const double step = std::pow(10., std::floor(std::log10(distance)) - 1);
    const auto depthAt = [&](double share) {
        return roundOffNoise(std::round((focus + share * distance) / step) * step);
    };
    return {color, depthAt(span.start), depthAt(span.end)};
}

void storeFog(Transaction& transaction, const Boxed<Fog>& fog) {
    transaction.updateHeader([&fog](Header& header) {
        std::erase_if(header.unknownKeys, [](const UnknownKey& kept) { return kept.key == "fog"; });
        header.fog = fog;
    });
}

void setSunKey(Transaction& transaction, std::string_view key, const Value& value) {
    transaction.updateHeader([&](Header& header) { assign(header.light, *findProperty(lightTable(), key), value); });
}

/// Top-down sprites are lit as if they faced +Y, and the ground faces +Z. A sun halfway between lights both alike, and
/// its colour is scaled so that they are as bright as the look's ground.
void setTopDownSun(Transaction& transaction, const Look& look) {
    const double scale = cosSin(look.angles.height).y / cosSin(45).y;
    const auto scaled = [scale](uint8_t channel) { return static_cast<uint8_t>(std::min(channel * scale, 255.)); };
    setSunKey(transaction, "direction", Vec3(0, -1, -1));
    setSunKey(transaction, "color", Color{scaled(look.sun.r), scaled(look.sun.g), scaled(look.sun.b)});
}

void applyLook(Transaction& transaction, const Look& look) {
    const Scene& scene = transaction.scene();
    const bool topDown = isTopDown(scene);
    setSunKey(transaction, "ambient", look.ambient);
    // Top-down art lies in one plane. It has nothing to cast a shadow on, no sky, and no distance for a fog.
    setShadows(transaction, !topDown);
    storeFog(transaction, topDown && look.fog.start >= 0 ? Boxed<Fog>() : fogFitting(scene, look.sky, look.fog));
    if (topDown) {
        setTopDownSun(transaction, look);
        return;
    }
    setSunKey(transaction, "direction", look.angles.direction(scene));
    setSunKey(transaction, "color", look.sun);
    for (const Slot camera : camerasOfWorld(scene))
        if (scene[camera].as<Camera>()->clear == Clear::Color)
            transaction.update(scene[camera].id, [&look](Node& node) { node.edit<Camera>().background = look.sky; });
}

} // namespace

SunAngles SunAngles::of(const SceneTree& scene, const Vec3& direction) {
    const Vec3 toward = -direction * groundAxesOf(scene);
    return {glm::degrees(std::atan2(toward.x, toward.y)),
            glm::degrees(std::atan2(toward.z, glm::length(Vec2(toward))))};
}

Vec3 SunAngles::direction(const SceneTree& scene) const {
    const Vec2 around = cosSin(bearing), above = cosSin(height);
    const Vec3 toward = groundAxesOf(scene) * Vec3(around.y * above.x, around.x * above.x, above.y);
    return glm::round(toward * -1000.) / 1000. + 0.;
}

void setShadows(Transaction& transaction, bool on) {
    setSunKey(transaction, "shadows", on);
}

void setFogOn(Transaction& transaction, bool on) {
    const Scene& scene = transaction.scene();
    if (on == static_cast<bool>(scene.header().fog))
        return;
    const Camera lens = viewOfWorld(scene).camera;
    const bool showsSky = !camerasOfWorld(scene).empty() && lens.clear == Clear::Color && !isTopDown(scene);
    const Color color = showsSky ? Color{lens.background.r, lens.background.g, lens.background.b} : Fog().color;
    storeFog(transaction, on ? fogFitting(scene, color, {-0.3, 2}) : Boxed<Fog>());
}

void applyLightPreset(Document& document, LightPreset preset, const QString& stepName) {
    const WorldLight missing = WorldLight::missingIn(document.stage());
    document.editNodes(stepName, missing.nodes(), [&](Transaction& transaction) {
        missing.turnOn(transaction);
        applyLook(transaction, lookOf(preset));
    });
}

} // namespace standee
