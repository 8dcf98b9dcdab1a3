#include "app/export/godot/GodotProject.h"

#include "app/export/Embedded.h"
#include "core/property/Tables.h"
#include "core/scene/Placement.h"

#include <algorithm>

namespace standee::godot {
namespace {

std::string allowedName(std::string name) {
    const auto isForbidden = [](unsigned char letter) {
        return letter < ' ' || std::string_view(".:@/\"%").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    std::ranges::replace_if(name, isForbidden, '_');
    return name;
}

std::string defaultName(const Node& node) {
    std::string name(nodeTypes().at(static_cast<size_t>(node.type())).key);
    name.front() = static_cast<char>(std::toupper(name.front()));
    return name;
}

} // namespace

NodeNames::NodeNames(const Scene& scene, const std::string& rootName, std::vector<Loss>& losses)
    : m_scene(scene), m_names(m_scene.slotCount()) {
    m_names[rootSlot] = allowedName(rootName);
    // Valid, unique names are reserved first, so that numbering a second "Oak" never takes the name of a real "Oak2".
    for (const Slot slot : m_scene.documentOrder())
        if (const std::string& name = m_scene[slot].name();
            !name.empty() && name == allowedName(name) && m_taken.try_emplace({m_scene.parentOf(slot), name}, 1).second)
            m_names[slot] = name;

    std::map<std::string, std::pair<NodeId, int>> numbered;
    for (const Slot slot : m_scene.documentOrder()) {
        const Node& node = m_scene[slot];
        if (!m_names[slot].empty())
            continue;
        const std::string allowed = allowedName(node.name());
        m_names[slot] = freeName(m_scene.parentOf(slot), allowed.empty() ? defaultName(node) : allowed);
        if (allowed != node.name())
            losses.push_back(
                {node.id,
                 Text::tr("Godot forbids a character of its name, so there it is called \"%1\"").arg(m_names[slot])});
        else if (!allowed.empty())
            ++numbered.try_emplace(allowed, node.id, 0).first->second.second;
    }
    for (const auto& [name, nodes] : numbered)
        losses.push_back({nodes.first, Text::tr("Godot forbids equal names among siblings, so a number is put after "
                                                "this one (nodes so numbered: %1)")
                                           .arg(nodes.second)});
}

std::string NodeNames::path(Slot slot) const {
    if (slot == rootSlot)
        return ".";
    const Slot parent = m_scene.parentOf(slot);
    return parent == rootSlot ? m_names[slot] : path(parent) + '/' + m_names[slot];
}

std::string NodeNames::freeName(Slot parent, const std::string& wanted) {
    auto [last, isFree] = m_taken.try_emplace({parent, wanted}, 1);
    std::string name = wanted;
    while (!isFree) {
        name = wanted + std::to_string(++last->second);
        isFree = m_taken.try_emplace({parent, name}, 1).second;
    }
    return name;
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
        properties.set("fov", clamped(camera.fov, 1, 179, Text::tr("Godot keeps \"fov\" between %1 and %2")));
    }
    properties.set("near", real(camera.nearPlane)).set("far", real(camera.farPlane));
}

Properties backgroundEnvironment(const Camera& camera) {
    const glm::vec3 background = camera.clear == Clear::Color ? camera.background.unit() : glm::vec4(0);
    return Properties().set("background_mode", "1").set("background_color", color({background, 1}));
}

ExportProduct makeProject(const ExportFiles& sceneFiles, std::string_view pattern, const ExportSource& source,
                          const SceneFileNames& names) {
    const ExportLevel& start = source.levels().front();
    const Header& header = start.scene.header();
    std::string layers;
    for (LayerId id = 0; id < editorLayers; ++id)
        if (const Layer* layer = header.layer(id))
            layers += "\n3d_render/layer_" + std::to_string(id + 1) + '=' + text(layer->name);

    ExportProduct product{.editableFiles = {"project.godot"}, .optionalFiles = {"project.godot"}};
    product.files["project.godot"] =
        fillTemplate(pattern, {{"name", text(source.name())},
                               {"start", text(std::string("res://") + sceneFolder + names.of(start))},
                               {"width", std::to_string(header.resolution.x)},
                               {"height", std::to_string(header.resolution.y)},
                               {"layers", layers}});
    for (const auto& [name, bytes] : sceneFiles)
        product.files[sceneFolder + name] = bytes;
    return product;
}

} // namespace standee::godot
