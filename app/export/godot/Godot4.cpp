#include "app/base/Tr.h"
#include "app/export/godot/Godot.h"
#include "app/export/godot/Godot4Model.h"
#include "app/export/godot/Godot4Sprite.h"
#include "app/export/godot/GodotProject.h"
#include "core/assets/Glb.h"
#include "core/base/Limits.h"

#include <QRegularExpression>
#include <glm/trigonometric.hpp>

namespace standee {
namespace godot {
namespace {

/// The window keeps its shape, because anchors are worked out at export. Compatibility blends stored values, as we do.
constexpr const char* projectPattern = R"(config_version=5

[application]

config/name={{name}}
run/main_scene="res://standee/scene.tscn"
config/features=PackedStringArray("4.2", "GL Compatibility")

[display]

window/size/viewport_width={{width}}
window/size/viewport_height={{height}}
window/stretch/mode="canvas_items"

[layer_names]
{{layers}}

[rendering]

renderer/rendering_method="gl_compatibility"
renderer/rendering_method.mobile="gl_compatibility"
environment/defaults/default_clear_color=Color(0, 0, 0, 1)
)";

/// Godot 4 wants a near plane in front of the camera, so an orthographic one steps back by this much.
double stepBackOf(const Node& node) {
    const auto* camera = node.as<Camera>();
    return camera && camera->nearPlane <= 0 ? 1 - camera->nearPlane : 0;
}

Properties transformed(const Mat3& basis, const Vec3& origin) {
    return Properties().set(
        "transform",
        construct("Transform3D", {basis[0].x, basis[1].x, basis[2].x, basis[0].y, basis[1].y, basis[2].y, basis[0].z,
                                  basis[1].z, basis[2].z, origin.x, origin.y, origin.z}),
        "Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)");
}

Mat3 scaled(const Mat3& basis, const Vec3& scale) {
    return {basis[0] * scale.x, basis[1] * scale.y, basis[2] * scale.z};
}

class NativeSceneWriter {
public:
    NativeSceneWriter(const ExportSource& source, const Bundle& bundle, std::vector<Loss>& losses)
        : m_scene(source.scene), m_losses(losses), m_stage(source.scene, source.assets), m_names(source, losses),
          m_sprites(m_stage, bundle, m_file, m_files, losses), m_paths(m_scene.slotCount(), ".") {}

    ExportFiles run() {
        m_file.addNode(m_names.name(rootSlot), "Node3D", "", {});
        placeCameras();
        m_sorting = sortingOf(m_stage, m_views, m_losses);
        for (const Slot slot : m_scene.documentOrder())
            addNode(slot);
        if (!m_models.empty())
            addLight();
        m_files[sceneFileName] = m_file.asScene() + m_editable;
        return std::move(m_files);
    }

private:
    void lose(Slot slot, const Text& what) { m_losses.push_back({m_scene[slot].id, what}); }

    /// A viewport has one camera, so each but the first gets one of its own, under the game's 2D.
    void placeCameras() {
        std::vector<Slot> cameras = m_scene.cameras();
        std::erase_if(cameras, [this](Slot camera) { return !m_stage[camera].visible; });
        for (const Slot camera : std::vector(cameras.rbegin(), cameras.rend()))
            for (const Layer& layer : m_scene.header().layers)
                if ((m_scene[camera].as<Camera>()->cullingMask & layerBit(layer.id)) != 0)
                    m_views[layer.id] = viewOf(m_stage, camera);
        std::string canvas;
        for (const Slot slot : cameras) {
            const Camera& camera = *m_scene[slot].as<Camera>();
            const auto holdsIt = [&](Slot other) { return other != slot && m_scene.isWithin(slot, other); };
            if (slot == cameras.front() && camera.viewport == Camera{}.viewport &&
                std::ranges::none_of(cameras, holdsIt))
                continue;
            if (canvas.empty())
                m_file.addNode(canvas = m_names.freeName(rootSlot, "Overlays"), "CanvasLayer", ".",
                               Properties().set("layer", "-1"));
            const std::string name = "View" + std::to_string(m_viewports.size() + 1);
            addViewport(camera, canvas, name);
            m_viewports[slot] = std::string(canvas).append("/").append(name).append("/SubViewport");
            if (m_scene.parentOf(slot) != rootSlot)
                lose(slot, Text::tr("it moves into a SubViewport, and no longer follows its parent"));
            if (camera.clear == Clear::None)
                lose(slot, Text::tr("it cannot share the depth of earlier cameras, so it clears depth"));
        }
        // Godot makes a viewport's first camera current, even a hidden one, so one that sees nothing goes before those.
        if (m_viewports.size() == cameras.size() && cameras.size() < m_scene.cameras().size())
            m_file.addNode(m_names.freeName(rootSlot, "Backdrop"), "Camera3D", ".", Properties().set("cull_mask", "0"));
    }

    void addViewport(const Camera& camera, const std::string& canvas, const std::string& name) {
        const Vec4& area = camera.viewport;
        const glm::ivec4 pixels = glm::max(viewportPixels(camera, m_scene.header().resolution), 2);
        m_file.addNode(name, "SubViewportContainer", canvas,
                       Properties()
                           // A transparent viewport holds premultiplied colours.
                           .set("material", m_file.internal("CanvasItemMaterial", Properties().set("blend_mode", "4")))
                           .set("anchor_left", real(area.x))
                           .set("anchor_top", real(1 - area.y - area.w))
                           .set("anchor_right", real(area.x + area.z))
                           .set("anchor_bottom", real(1 - area.y))
                           .set("visible", flag(area.z > 0 && area.w > 0), "true")
                           .set("mouse_filter", "2")
                           .set("stretch", "true"));
        m_file.addNode("SubViewport", "SubViewport", canvas + '/' + name,
                       Properties()
                           .set("transparent_bg", flag(camera.clear != Clear::Color), "false")
                           .set("handle_input_locally", "false")
                           .set("size", "Vector2i(" + std::to_string(pixels.z) + ", " + std::to_string(pixels.w) + ')')
                           .set("render_target_update_mode", "4"));
    }

    void addNode(Slot slot) {
        const Node& node = m_scene[slot];
        const Node& above = m_scene[m_scene.parentOf(slot)];
        Mat3 basis = scaled(rotationMatrix(node.rotation), node.as<Camera>() ? Vec3(1) : node.scale);
        Vec3 origin = node.position + anchorShift(above, node.details->anchor, m_scene.header().resolution) -
                      Vec3(0, 0, stepBackOf(above));
        std::string parent = m_paths[m_scene.parentOf(slot)];
        if (m_viewports.contains(slot)) {
            parent = m_viewports[slot];
            origin = m_stage[slot].origin;
            basis = m_stage.poseOf(m_stage[slot]).rotation;
        } else if (node.as<Camera>() && m_scene.parentOf(slot) != rootSlot) {
            // Godot's camera drops the size of a scale above it, but would keep its mirroring and its skew.
            const Placement outer = m_stage.placement(m_scene.parentOf(slot));
            const Mat3& turn = m_stage.poseOf(m_stage[slot]).rotation;
            if (outer.pose.basis != outer.pose.rotation)
                basis = {outer.stepToLocal(turn[0]), outer.stepToLocal(turn[1]), outer.stepToLocal(turn[2])};
        }
        origin += basis[2] * stepBackOf(node);
        const std::string& name = m_names.name(slot);
        m_paths[slot] = parent == "." ? name : parent + '/' + name;
        const auto common = [&](const Mat3& axes, const Properties& own) {
            return transformed(axes, origin).set("visible", flag(node.visible), "true").add(own).add(metadataOf(slot));
        };
        const Drawable& look = m_stage[slot].drawable;
        if (look.draws() && m_stage[slot].layer >= ownLayers)
            lose(slot, Text::tr("Godot's editor does not show its layer, which is past the first %1").arg(ownLayers));

        if (look.sprite) {
            const SpriteNode sprite = m_sprites.write(slot, m_views[m_stage[slot].layer], m_sorting[slot]);
            const Vec3 aspect(1, roundOffNoise(sprite.aspect) == 1 ? 1 : sprite.aspect, 1);
            // The children of a Sprite3D would inherit its proportions and its tint.
            if (m_scene.firstChild(slot) == noSlot || (aspect == Vec3(1) && look.sprite->tint == Color{}))
                return m_file.addNode(name, sprite.type, parent, common(scaled(basis, aspect), sprite.properties));
            m_file.addNode(name, "Node3D", parent, common(basis, {}));
            m_file.addNode(m_names.freeName(slot, "Image"), sprite.type, m_paths[slot],
                           transformed(scaled(Mat3(1), aspect), Vec3(0)).add(sprite.properties));
        } else if (look.geometry) {
            m_file.addInstance(name, modelOf(slot), parent, common(basis, {}));
            if (m_stage[slot].layer != 0)
                setModelLayer(slot);
        } else if (node.as<Camera>()) {
            m_file.addNode(name, "Camera3D", parent, common(basis, cameraOf(slot)));
        } else {
            m_file.addNode(name, "Node3D", parent, common(basis, {}));
        }
    }

    Properties cameraOf(Slot slot) {
        Node node = m_scene[slot];
        const double stepBack = stepBackOf(node);
        auto& camera = node.edit<Camera>();
        camera.nearPlane += stepBack;
        camera.farPlane += stepBack;
        LayerMask offered = ownLayerBits;
        for (const Layer& layer : m_scene.header().layers)
            offered |= layerBit(layer.id);
        Properties properties;
        setLens(properties, node, m_scene.header(), offered, m_losses);
        const glm::vec3 background = camera.clear == Clear::Color ? camera.background.unit() : glm::vec4(0);
        const Properties environment = Properties()
                                           .set("background_mode", "1")
                                           .set("background_color", color({background, 1}))
                                           .set("ambient_light_source", "2")
                                           .set("ambient_light_color", color(m_scene.header().light.ambient.unit()))
                                           .set("reflected_light_source", "1");
        return properties.set("environment", m_file.internal("Environment", environment))
            .set("current", flag(m_stage[slot].visible), "false");
    }

    std::string modelOf(Slot slot) {
        const Model& model = *m_scene[slot].as<Model>();
        std::string& file = m_models[{model.asset, model.tint.hex(), model.unlit}];
        if (file.empty())
            file = addNamedFile(m_files, "model " + model.asset, ".glb",
                                modelFile(*m_stage[slot].drawable.geometry, model));
        const Geometry& geometry = *m_stage[slot].drawable.geometry;
        if (std::ranges::count(geometry.meshes(), AlphaMode::Translucent,
                               [](const Mesh& mesh) { return mesh.material.alphaMode; }) > 0)
            lose(slot, Text::tr("its translucent meshes do not sort among the sprites"));
        return m_file.external("PackedScene", file);
    }

    void setModelLayer(Slot slot) {
        const Item& item = m_stage[slot];
        for (const std::string& mesh : meshNodeNames(*item.drawable.geometry))
            m_file.addOverride(mesh, m_paths[slot], Properties().set("layers", std::to_string(layerBit(item.layer))));
        m_editable += "\n[editable path=" + text(m_paths[slot]) + "]\n";
    }

    /// Godot adds light to the ambient in linear light, so this colour makes a fully lit face as bright as ours.
    void addLight() {
        const Light& light = m_scene.header().light;
        const glm::vec4 ambient = light.ambient.unit();
        const glm::vec3 added = linearFromStored(ambient + light.color.unit()) - linearFromStored(ambient);
        const Vec3& to = light.direction;
        const Vec3 angles = glm::degrees(Vec3(std::atan2(to.y, std::hypot(to.x, to.z)), std::atan2(-to.x, -to.z), 0));
        m_file.addNode(m_names.freeName(rootSlot, "Light"), "DirectionalLight3D", ".",
                       transformed(rotationMatrix(angles), Vec3(0))
                           .set("layers", std::to_string(allLayers))
                           .set("light_color", color(storedFromLinear({added, 1})))
                           .set("light_specular", "0.0"));
        m_losses.push_back({0, Text::tr("Godot lights models in its own way, so their shading differs")});
    }

    Properties metadataOf(Slot slot) {
        static const QRegularExpression forbidden("[^A-Za-z0-9_]|^(?=[0-9]|$)");
        Properties metadata;
        std::set<std::string> taken;
        for (const UserProperty& property : m_scene[slot].details->properties) {
            std::string key = toQt(property.name).replace(forbidden, "_").toStdString();
            const auto isAnother = [&](const UserProperty& other) { return &other != &property && other.name == key; };
            while (std::ranges::any_of(m_scene[slot].details->properties, isAnother) || !taken.insert(key).second)
                key += '_';
            if (key != property.name)
                lose(slot, Text::tr("its property \"%1\" is called \"%2\", as Godot 4 wants an identifier")
                               .arg(property.name)
                               .arg(key));
            metadata.set("metadata/" + key, variant(property.value));
        }
        return metadata;
    }

    const Scene& m_scene;
    std::vector<Loss>& m_losses;
    Stage m_stage;
    NodeNames m_names;
    ResourceFile m_file{Version::Four};
    /// The scene's last lines. Without them Godot's editor, when it saves, drops what is set on an instance's children.
    std::string m_editable;
    ExportFiles m_files;
    SpriteWriter m_sprites;
    /// By slot.
    std::vector<std::string> m_paths;
    std::vector<Sorting> m_sorting;
    /// By layer id: that of the first camera that draws the layer.
    std::vector<View> m_views{limits::layers, View(Camera{}, {}, m_scene.header().resolution)};
    /// The path of the SubViewport of each camera that has one.
    std::map<Slot, std::string> m_viewports;
    /// File names, by asset, tint and whether unlit.
    std::map<std::tuple<std::string, std::string, bool>, std::string> m_models;
};

Result<ExportProduct> exportGodot4(const ExportSource& source) {
    auto bundle = makeBundle(source);
    if (!bundle)
        return bundle.error();
    std::vector<Loss> losses = bundle->losses;
    ExportProduct product = projectAround(NativeSceneWriter(source, *bundle, losses).run(), projectPattern, source);
    product.losses = std::move(losses);
    product.notes = {
        Text::tr("this export follows Godot 4's class reference and source, but has not been run in Godot 4")};
    return product;
}

} // namespace
} // namespace godot

Target godot4Target() {
    return {.key = "godot4",
            .label = Text::tr("Godot 4"),
            .summary = Text::tr("A project of Godot's own nodes, as near as they go. It has not been run in Godot 4."),
            .make = godot::exportGodot4};
}

} // namespace standee
