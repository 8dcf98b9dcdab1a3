#include "app/export/Embedded.h"
#include "app/export/godot/Godot.h"
#include "app/export/godot/Godot3Assets.h"
#include "app/export/godot/GodotProject.h"
#include "core/scene/Placement.h"

namespace standee {
namespace godot {
namespace {

/// The add-on gives each camera one of the render layers that Godot leaves free.
constexpr int maxCameras = 32 - ownLayers;

std::string choice(auto value) {
    return std::to_string(static_cast<int>(value));
}

/// The defaults are those of the add-on's scripts, whose enums are in the order of ours.
void setSprite(Properties& properties, const Sprite& sprite) {
    properties.set("frame", text(sprite.frame), text(""))
        .set("clip", text(sprite.clip), text(""))
        .set("size", sprite.size ? vector(*sprite.size) : "")
        .set("pivot_enabled", flag(sprite.pivot.has_value()), "false")
        .set("pivot", sprite.pivot ? vector(*sprite.pivot) : "")
        .set("offset", vector(sprite.offset), "Vector2(0, 0)")
        .set("flip_x", flag(sprite.flipX), "false")
        .set("flip_y", flag(sprite.flipY), "false")
        .set("fill", real(sprite.fill), "1.0")
        .set("repeat", vector(sprite.repeat), "Vector2(1, 1)")
        .set("tint", color(sprite.tint.unit()), "Color(1, 1, 1, 1)")
        .set("blend", choice(sprite.blend), "0")
        .set("alpha_cutoff", real(sprite.alphaCutoff), "0.5")
        .set("facing", choice(sprite.facing), "0")
        .set("tilt", real(sprite.tilt), "0.0")
        .set("roll", real(sprite.roll), "0.0")
        .set("constant_size", flag(sprite.constantSize), "false")
        .set("upright_depth", flag(sprite.uprightDepth), "false")
        .set("on_top", flag(sprite.onTop), "false")
        .set("sort_point", choice(sprite.sortPoint), "0")
        .set("heel", real(sprite.heel), "0.0");
}

void setCamera(Properties& properties, const Camera& camera) {
    const Vec4& area = camera.viewport;
    properties.set("priority", std::to_string(camera.priority), "0")
        .set("clear", choice(camera.clear), "0")
        .set("viewport_rect", construct("Rect2", {area.x, area.y, area.z, area.w}), "Rect2(0, 0, 1, 1)")
        .set("units_per_pixel", camera.sizing == Sizing::Pixels ? real(camera.unitsPerPixel) : "")
        .set("upper_cull_mask", std::to_string(camera.cullingMask >> ownLayers), "4095");
}

class SceneWriter {
public:
    SceneWriter(const ExportSource& source, std::map<std::string, std::string> assetFiles, std::vector<Loss>& losses)
        : m_scene(source.scene), m_assetFiles(std::move(assetFiles)), m_losses(losses), m_names(source, losses) {}

    std::string run() {
        addRoot();
        for (const Slot slot : m_scene.documentOrder())
            addNode(slot);
        return m_file.asScene();
    }

private:
    std::string script(const std::string& name) { return m_file.external("Script", addonPath + name); }

    void addRoot() {
        constexpr std::array sorts{"depth", "ground", "y", "manual"};
        const Header& header = m_scene.header();
        std::vector<std::string> layers;
        layers.reserve(header.layers.size());
        for (const Layer& layer : header.layers)
            layers.push_back(dictionary({{"id", std::to_string(layer.id)},
                                         {"name", text(layer.name)},
                                         {"sort", text(sorts.at(static_cast<size_t>(layer.sort)))}}));
        m_file.addNode(m_names.name(rootSlot), "Spatial", "",
                       Properties()
                           .set("script", script("scene.gd"))
                           .set("layers", list(layers))
                           .set("light_direction", vector(header.light.direction))
                           .set("light_color", color(header.light.color.unit()))
                           .set("ambient_color", color(header.light.ambient.unit())));
    }

    void addNode(Slot slot) {
        constexpr std::array scripts{"node.gd", "sprite.gd", "model.gd", "camera.gd"};
        const Node& node = m_scene[slot];
        const auto* camera = node.as<Camera>();
        // Godot's order of rotations is ours. Given apart from the rotation, a negative scale stays on its own axis.
        Properties properties;
        properties.set("translation", vector(node.position), "Vector3(0, 0, 0)")
            .set("rotation_degrees", vector(node.rotation), "Vector3(0, 0, 0)")
            .set("scale", vector(camera ? Vec3(1) : node.scale), "Vector3(1, 1, 1)")
            .set("visible", flag(node.visible), "true");
        if (camera) {
            setLens(properties, node, m_scene.header(), ownLayerBits, m_losses);
            properties.set("environment", environmentOf(*camera));
        }
        std::vector<std::pair<std::string, std::string>> metadata;
        for (const UserProperty& property : node.details->properties)
            metadata.emplace_back(property.name, variant(property.value));
        properties.set("script", script(scripts.at(static_cast<size_t>(node.type()))))
            .set("__meta__", dictionary(metadata), "{}")
            .set("id", std::to_string(node.id))
            .set("layer", node.layer ? std::to_string(*node.layer) : "")
            .set("order", std::to_string(node.order), "0")
            .set("sort_offset", real(node.sortOffset), "0.0")
            .set("sort_group", flag(node.sortGroup), "false")
            .set("anchor", vector(node.details->anchor), "Vector2(0.5, 0.5)");
        if (!camera && glm::any(glm::lessThan(node.scale, Vec3(0))))
            properties.set("scale_signs", vector(glm::sign(node.scale)));
        if (const auto file = m_assetFiles.find(node.asset()); file != m_assetFiles.end())
            properties.set("asset", m_file.external("Resource", file->second));
        if (const auto* sprite = node.as<Sprite>())
            setSprite(properties, *sprite);
        else if (const auto* model = node.as<Model>())
            properties.set("tint", color(model->tint.unit()), "Color(1, 1, 1, 1)")
                .set("unlit", flag(model->unlit), "false");
        else if (camera)
            setCamera(properties, *camera);
        m_file.addNode(m_names.name(slot), camera ? "Camera" : "Spatial", m_names.path(m_scene.parentOf(slot)),
                       properties);
    }

    std::string environmentOf(const Camera& camera) {
        const glm::vec3 background = camera.clear == Clear::Color ? camera.background.unit() : glm::vec4(0);
        return m_file.internal(
            "Environment", Properties().set("background_mode", "1").set("background_color", color({background, 1})));
    }

    const Scene& m_scene;
    std::map<std::string, std::string> m_assetFiles;
    std::vector<Loss>& m_losses;
    NodeNames m_names;
    ResourceFile m_file{Version::Three};
};

void listLosses(const Scene& scene, std::vector<Loss>& losses) {
    LayerMask overlaid = 0;
    for (int index = 0; const Slot slot : scene.cameras()) {
        const Node& node = scene[slot];
        const Camera& camera = *node.as<Camera>();
        if (!node.visible)
            continue;
        if (++index > maxCameras)
            losses.push_back({node.id, Text::tr("only the first %1 visible cameras draw").arg(maxCameras)});
        if (index > 1 && camera.clear != Clear::Color)
            overlaid |= camera.cullingMask;
        if (index > 1 && camera.clear == Clear::None)
            losses.push_back(
                {node.id, Text::tr("it keeps the depth of earlier cameras only as far as their view is its own")});
    }
    for (const Slot slot : scene.documentOrder())
        if (const auto* sprite = scene[slot].as<Sprite>();
            sprite && sprite->blend == Blend::Add && (overlaid & layerBit(scene.layerOf(slot))) != 0)
            losses.push_back({scene[slot].id, Text::tr("it is additive, but partly covers what earlier cameras drew")});
    for (const auto& asset : scene.header().assets)
        if (asset->filter == Filter::Nearest && asset->mipmaps)
            losses.push_back({0, Text::tr("the mip levels of \"%1\" are not filtered").arg(asset->id)});
}

Result<ExportProduct> exportGodot3(const ExportSource& source) {
    auto bundle = makeBundle(source);
    if (!bundle)
        return bundle.error();
    ExportFiles files;
    auto assetFiles = addAssets(files, source, *bundle);
    if (!assetFiles)
        return assetFiles.error();
    files[sceneFileName] = SceneWriter(source, std::move(*assetFiles), bundle->losses).run();
    listLosses(source.scene, bundle->losses);

    ExportFiles runtime = embeddedFiles("godot3");
    ExportProduct product = projectAround(files, runtime.extract("project.godot.in").mapped(), source);
    product.files.merge(runtime);
    product.losses = std::move(bundle->losses);
    return product;
}

} // namespace
} // namespace godot

Target godot3Target() {
    return {.key = "godot3",
            .label = Text::tr("Godot 3"),
            .summary = Text::tr("A project with an add-on that draws the scene by Standee's own rules."),
            .make = godot::exportGodot3};
}

} // namespace standee
