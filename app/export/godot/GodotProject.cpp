#include "app/export/godot/GodotProject.h"

#include "app/export/Embedded.h"
#include "core/property/Tables.h"
#include "core/scene/Placement.h"

#include <algorithm>

namespace standee::godot {

std::string layerList(const Header& header) {
    const std::vector<Choice>& sorts = findProperty(layerTable(), "sort")->choices;
    std::vector<std::string> layers;
    layers.reserve(header.layers.size());
    for (const Layer& layer : header.layers) {
        Members members{{"id", std::to_string(layer.id)},
                        {"name", text(layer.name)},
                        {"sort", text(sorts.at(static_cast<size_t>(layer.sort)).key)}};
        if (layer.lit)
            members.emplace_back("lit", "true");
        layers.push_back(dictionary(members));
    }
    return list(layers);
}

void setLens(Properties& properties, const Node& node, const Header& header, LayerMask allowedLayers,
             std::vector<Loss>& losses) {
    const Camera& camera = *node.as<Camera>();
    const auto clamped = [&](double value, double min, double max, const Text& loss) {
        if (value < min || value > max)
            losses.push_back({node.id, loss.arg(min).arg(max)});
        return real(std::clamp(value, min, max));
    };
    properties.set("cull_mask", std::to_string(camera.cullingMask & allowedLayers), std::to_string(editorLayerBits));
    if (camera.isOrthographic()) {
        const glm::ivec4 viewport = viewportPixels(camera, header.resolution);
        const double height = orthographicSize(camera, glm::max(glm::ivec2(viewport.z, viewport.w), 1)).y;
        properties.set("projection", "1")
            .set("size",
                 clamped(height, 0.1, 16384, Text::tr("Godot keeps the view's height between %1 and %2 units")));
    } else {
        properties.set("fov", clamped(camera.fov, 1, 179, Text::tr("Godot keeps the field of view between %1 and %2")));
    }
    properties.set("near", real(camera.nearPlane)).set("far", real(camera.farPlane));
}

Properties backgroundEnvironment(const Camera& camera) {
    const glm::vec3 background = camera.clear == Clear::Color ? camera.background.unit() : glm::vec4(0);
    return Properties().set("background_mode", "1").set("background_color", color({background, 1}));
}

ExportProduct makeProject(const ExportFiles& sceneFiles, ExportFiles addonFiles, std::string_view pattern,
                          const ExportSource& source, const SceneFileNames& names) {
    const ExportLevel& start = source.levels().front();
    const Header& header = start.scene.header();
    std::string layers;
    for (LayerId id = 0; id < editorLayers; ++id)
        if (const Layer* layer = header.layer(id))
            layers += "\n3d_render/layer_" + std::to_string(id + 1) + '=' + text(layer->name);

    const std::string folder = source.options.folder + '/';
    ExportProduct product{.editableFiles = {"project.godot"}, .optionalFiles = {"project.godot"}};
    product.files["project.godot"] = fillTemplate(pattern, {{"name", text(source.name())},
                                                            {"start", text("res://" + folder + names.of(start))},
                                                            {"width", std::to_string(header.resolution.x)},
                                                            {"height", std::to_string(header.resolution.y)},
                                                            {"layers", layers}});
    for (const auto& [name, bytes] : sceneFiles)
        product.files[folder + name] = bytes;
    for (const auto& file : addonFiles)
        product.sharedFiles.insert(file.first);
    product.files.merge(addonFiles);
    return product;
}

} // namespace standee::godot
