#include "app/export/godot/Godot4Look.h"

namespace standee::godot {

std::string addonResource(ResourceFile& file, const std::string& script, const Properties& properties) {
    return file.internal("Resource",
                         Properties().set("script", file.external("Script", addonPath + script)).add(properties));
}

Properties withLook(ResourceFile& file, const Properties& look) {
    return Properties().set(lookProperty, addonResource(file, "look.gd", look));
}

Properties orderLook(const Stage& stage, Slot slot) {
    const Node& node = stage.scene()[slot];
    const LayerId layer = stage[slot].layer;
    // A plain group that inherits layer 0 needs no look.
    const bool namesLayer = layer != 0 || node.layer || node.sortGroup || stage[slot].drawable.draws();
    return Properties()
        .set("layer", std::to_string(layer), "0")
        .set("layer_name", namesLayer ? text(stage.scene().header().layer(layer)->name) : "")
        .set("order", std::to_string(node.order), "0")
        .set("sort_offset", real(node.sortOffset), "0.0")
        .set("group_layer", node.sortGroup ? std::to_string(layer) : "")
        .set("anchor", vector(node.details->anchor), "Vector2(0.5, 0.5)");
}

Properties spriteLook(const Sprite& sprite, const Item& item) {
    return Properties()
        .set("facing", choice(sprite.facing), "0")
        .set("tilt", real(sprite.tilt), "0.0")
        .set("roll", real(sprite.roll), "0.0")
        .set("upright_depth", flag(sprite.uprightDepth), "false")
        .set("blend", choice(sprite.blend), "0")
        .set("alpha_cutoff", real(sprite.alphaCutoff), "0.5")
        .set("on_top", flag(sprite.onTop), "false")
        .set("repeat", vector(sprite.repeat), "Vector2(1, 1)")
        .set("unlit", flag(sprite.unlit), "false")
        .set("surface", flag(sprite.surface), "false")
        .set("shadow", flag(item.allowsShadow), "true")
        .set("glow", real(sprite.glow), "0.0")
        .set("glow_color", color(sprite.glowColor.unit()), "Color(1, 1, 1, 1)");
}

Properties modelLook(const Model& model, const Item& item) {
    std::vector<double> samplers;
    for (const Mesh& mesh : item.drawable.geometry->meshes()) {
        const Material& material = mesh.material;
        samplers.insert(samplers.end(), {material.filter == Filter::Nearest ? 1. : 0., material.mipmaps ? 1. : 0.,
                                         static_cast<double>(material.wrap[0]), static_cast<double>(material.wrap[1])});
    }
    return Properties()
        .set("unlit", flag(model.unlit), "false")
        .set("shadow", flag(item.allowsShadow), "true")
        .set("samplers", construct("PackedInt32Array", samplers));
}

double cameraPullbackOf(const Node& node) {
    const auto* camera = node.as<Camera>();
    return camera && camera->nearPlane <= 0 ? 1 - camera->nearPlane : 0;
}

Properties withLens(ResourceFile& file, const Node& node, glm::ivec2 resolution) {
    const Camera& camera = *node.as<Camera>();
    Properties lens = Properties().set("keeps_depth", flag(camera.clear == Clear::None), "false");
    if (camera.isOrthographic()) {
        const glm::ivec4 viewport = viewportPixels(camera, resolution);
        lens.set("pullback", real(cameraPullbackOf(node)), "0.0")
            .set("snap", flag(camera.snap), "false")
            .set("units_per_pixel", camera.sizing == Sizing::Pixels ? real(camera.unitsPerPixel) : "")
            .set("view_size", vector(orthographicSize(camera, glm::max(glm::ivec2(viewport.z, viewport.w), 1))));
    }
    return Properties().set("metadata/_standee_lens", addonResource(file, "lens.gd", lens));
}

} // namespace standee::godot
