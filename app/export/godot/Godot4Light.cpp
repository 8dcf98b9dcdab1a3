#include "app/export/godot/Godot4Light.h"

#include "core/assets/Glb.h"

#include <glm/gtc/color_space.hpp>
#include <glm/trigonometric.hpp>

namespace standee::godot {

/// Godot adds the sun to the ambient in linear light, so this colour makes a fully lit face as bright as ours.
Properties sunProperties(const Light& light, const ExportOptions& options) {
    const glm::vec3 ambient = light.ambient.unit(), full = ambient + glm::vec3(light.color.unit());
    const Vec3& to = light.direction;
    const glm::vec3 added =
        to == Vec3(0) ? glm::vec3(0) : glm::convertSRGBToLinear(full) - glm::convertSRGBToLinear(ambient);
    const float energy = std::max({added.r, added.g, added.b, 1.F});
    const Vec3 angles = glm::degrees(Vec3(std::atan2(to.y, std::hypot(to.x, to.z)), std::atan2(-to.x, -to.z), 0));
    return transformed(Version::Four, rotationMatrix(angles), Vec3(0))
        .set("layers", std::to_string(allLayers))
        .set("light_color", color(storedFromLinear({added / energy, 1})))
        .set("light_energy", real(energy), "1.0")
        .set("light_specular", "0.0")
        .set("shadow_enabled", flag(light.shadows && options.engineLighting), "false");
}

/// With no attenuation, Godot's light fades over its range much as ours does.
Properties lampProperties(const Lamp& lamp) {
    return Properties()
        .set("layers", std::to_string(allLayers))
        .set("light_color", color(lamp.color.unit()))
        .set("light_energy", real(lamp.intensity))
        .set("light_specular", "0.0")
        .set("omni_range", real(lamp.range))
        .set("omni_attenuation", "0.0");
}

Properties environmentProperties(const Camera& camera, const Header& header, const ExportOptions& options) {
    Properties properties = backgroundEnvironment(camera)
                                .set("ambient_light_source", "2")
                                .set("ambient_light_color", color(header.light.ambient.unit()))
                                .set("reflected_light_source", "1");
    if (const Fog* fog = header.fog.get(); fog && options.engineLighting)
        properties.set("fog_enabled", "true")
            .set("fog_mode", "1")
            .set("fog_light_color", color(fog->color.unit()))
            .set("fog_density", "1.0")
            .set("fog_sky_affect", "0.0")
            .set("fog_depth_begin", real(fog->start))
            .set("fog_depth_end", real(fog->end));
    return properties;
}

Properties stageLightProperties(const Header& header, const ExportOptions& options) {
    Properties properties = Properties()
                                .set("lighting", options.engineLighting ? "1" : "")
                                .set("shadows", flag(header.light.shadows), "false");
    if (const Fog* fog = header.fog.get())
        properties.set("fog_enabled", "true")
            .set("fog_color", color(fog->color.unit()))
            .set("fog_start", real(fog->start))
            .set("fog_end", real(fog->end));
    return properties;
}

} // namespace standee::godot
