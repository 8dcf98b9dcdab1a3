#include "app/export/Embedded.h"
#include "app/export/LayerViews.h"
#include "app/export/declarations/Declarations.h"
#include "app/export/godot/Godot.h"
#include "app/export/godot/Godot4Model.h"
#include "app/export/godot/Godot4Sprite.h"
#include "app/export/godot/GodotBodies.h"
#include "app/export/godot/GodotGameData.h"
#include "core/assets/Glb.h"
#include "core/scene/Kinds.h"

#include <glm/trigonometric.hpp>

namespace standee {
namespace godot {
namespace {

/// The window keeps its aspect ratio, because anchors are resolved at export. The Compatibility renderer is used
/// because it blends in sRGB space, as we do.
constexpr const char* projectPattern = R"(config_version=5

[application]

config/name={{name}}
run/main_scene={{start}}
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

/// Godot 4 needs a positive near plane. An orthographic camera without one is moved back by this distance.
double cameraPullbackOf(const Node& node) {
    const auto* camera = node.as<Camera>();
    return camera && camera->nearPlane <= 0 ? 1 - camera->nearPlane : 0;
}

/// What the scenes of one export have in common.
struct NativeGame {
    const ExportSource& source;
    const Bundle& bundle;
    SceneFileNames names;
    std::set<Band> bands;
    bool withGameData = false;
    ExportFiles files;
    /// File names, by geometry, asset, tint and whether unlit. A project shares them whatever the asset's id.
    std::map<std::tuple<const Geometry*, std::string, std::string, bool>, std::string> models;
    TextureEncoder textures;
};

bool hasModels(const ExportPrefab* prefab) {
    return std::ranges::any_of(prefab->scene.documentOrder(),
                               [prefab](Slot slot) { return prefab->scene[slot].as<Model>() != nullptr; });
}

/// Writes a level, or one of its prefabs.
class NativeSceneWriter {
public:
    NativeSceneWriter(NativeGame& game, const ExportLevel& level, const Scene& scene, const std::string& name,
                      std::vector<Loss>& losses)
        : m_game(game), m_level(level), m_scene(scene), m_losses(losses), m_stage(scene, level.library),
          m_names(scene, name, losses),
          m_sprites(m_stage, game.bundle, game.bundle.headers.at(&level), m_file, game.files, losses),
          m_bodies(level, scene, m_file, m_names, "collision_shape.gd", losses), m_paths(m_scene.slotCount(), ".") {}

    std::string asLevel() {
        Properties root;
        const Properties links = m_game.names.rootProperties(m_level, m_file);
        if (!links.lines().empty() || m_game.withGameData)
            root.set("script", m_file.external("Script", "level.gd")).add(links);
        if (m_game.withGameData)
            root.add(playerOf(m_scene.header(), m_file, "player.gd"));
        m_file.addNode(m_names.name(rootSlot), "Node3D", "", root);
        placeCameras();
        addNodes();
        if (m_hasModels || std::ranges::any_of(m_level.prefabs, hasModels))
            addLight();
        return m_file.asScene() + m_editable;
    }

    /// A prefab has no cameras, and is written as those of its level would see it. The level must be written first.
    std::string asPrefab(const NativeSceneWriter& level) {
        m_file.addNode(m_names.name(rootSlot), "Node3D", "", {});
        frameStage(m_stage, {});
        m_views = level.m_views;
        addNodes();
        return m_file.asScene() + m_editable;
    }

private:
    void addNodes() {
        m_sorting = sortingOf(m_level, m_stage, m_views, m_game.bands, m_losses);
        for (const Slot slot : m_scene.documentOrder())
            addNode(slot);
    }

    void addLoss(Slot slot, const Text& what) { m_losses.push_back({m_scene[slot].id, what}); }

    /// A Godot viewport has one camera, so each further camera gets a SubViewport, on a canvas layer below the game's
    /// own 2D.
    void placeCameras() {
        const std::vector<Slot> cameras = frameStage(m_stage, {});
        m_views = layerViews(m_stage, cameras, Camera{});
        std::string canvas;
        for (const Slot slot : cameras) {
            const Camera& camera = *m_scene[slot].as<Camera>();
            const auto isAncestor = [&](Slot other) { return other != slot && m_scene.isWithin(slot, other); };
            if (slot == cameras.front() && camera.viewport == Camera{}.viewport &&
                std::ranges::none_of(cameras, isAncestor))
                continue;
            if (canvas.empty())
                m_file.addNode(canvas = m_names.freeName(rootSlot, "Overlays"), "CanvasLayer", ".",
                               Properties().set("layer", "-1"));
            const std::string name = "View" + std::to_string(m_viewports.size() + 1);
            addViewport(camera, canvas, name);
            m_viewports[slot] = std::string(canvas).append("/").append(name).append("/SubViewport");
            if (m_scene.parentOf(slot) != rootSlot)
                addLoss(slot, Text::tr("it moves into a SubViewport, and no longer follows its parent"));
            if (camera.clear == Clear::None)
                addLoss(slot, Text::tr("it cannot share the depth of earlier cameras, so it clears depth"));
        }
        // Godot makes a viewport's first camera current even if it is hidden. A camera with an empty mask is put first
        // to prevent that.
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
        const Node& parentNode = m_scene[m_scene.parentOf(slot)];
        const BodyPlan body = m_bodies.plan(slot);
        Mat3 basis = body.ownBasis.value_or(
            scaledBasis(rotationMatrix(node.rotation), traitsOf(node).scales ? node.scale : Vec3(1)));
        Vec3 origin = node.position + anchorShift(parentNode, node.details->anchor, m_scene.header().resolution) -
                      Vec3(0, 0, cameraPullbackOf(parentNode));
        std::string parent = m_paths[m_scene.parentOf(slot)];
        if (m_viewports.contains(slot)) {
            parent = m_viewports[slot];
            origin = m_stage[slot].origin;
            basis = m_stage.poseOf(m_stage[slot]).rotation;
        } else if (node.as<Camera>() && m_scene.parentOf(slot) != rootSlot) {
            // Godot's camera ignores the magnitude of an ancestor's scale, but inherits mirroring and skew. This basis
            // cancels them.
            const Placement outer = m_stage.placement(m_scene.parentOf(slot));
            const Mat3& turn = m_stage.poseOf(m_stage[slot]).rotation;
            if (outer.pose.basis != outer.pose.rotation)
                basis = {outer.stepToLocal(turn[0]), outer.stepToLocal(turn[1]), outer.stepToLocal(turn[2])};
        }
        origin += basis[2] * cameraPullbackOf(node);
        const std::string& name = m_names.name(slot);
        m_paths[slot] = parent == "." ? name : parent + '/' + name;
        const auto common = [&](const Mat3& axes, const Properties& own) {
            return transformed(Version::Four, axes, origin)
                .set("visible", flag(node.visible), "true")
                .add(own)
                .add(metadataOf(Version::Four, m_level, m_scene, slot, m_game.withGameData, m_losses));
        };
        if (m_stage[slot].drawable.draws() && m_stage[slot].layer >= editorLayers)
            addLoss(slot,
                    Text::tr("Godot's editor does not show its layer, which is past the first %1").arg(editorLayers));

        const std::vector<std::string> groups = groupsOf(node);
        Vec3 addedScale(1);
        const auto addGroup = [&](const Group&) {
            if (const auto* path = node.as<Path>())
                m_file.addNode(name, "Path3D", parent, common(basis, curveOf(*path, m_file)), groups);
            else
                m_file.addNode(name, body.ownType ? body.ownType : "Node3D", parent,
                               common(basis, m_sprites.writeText(slot, m_views[m_stage[slot].layer], m_sorting)),
                               groups);
        };
        const auto addSprite = [&](const Sprite& sprite) {
            const SpriteNode written = m_sprites.write(slot, m_views[m_stage[slot].layer], m_sorting[slot]);
            const Vec3 aspect(1, roundOffNoise(written.aspect) == 1 ? 1 : written.aspect, 1);
            // The children of a Sprite3D would inherit its proportions and its tint.
            if (m_scene.firstChild(slot) == noSlot || (aspect == Vec3(1) && sprite.tint == Color{})) {
                m_file.addNode(name, written.type, parent, common(scaledBasis(basis, aspect), written.properties),
                               groups);
                addedScale = aspect;
                return;
            }
            addGroup({});
            m_file.addNode(m_names.freeName(slot, "Image"), written.type, m_paths[slot],
                           transformed(Version::Four, scaledBasis(Mat3(1), aspect), Vec3(0)).add(written.properties));
        };
        const auto addModel = [&](const Model&) {
            // A model with no asset, or with an empty one, has nothing to instance.
            if (!m_stage[slot].drawable.geometry) {
                addGroup({});
                return;
            }
            m_file.addInstance(name, modelOf(slot), parent, common(basis, {}), groups);
            if (m_stage[slot].layer != 0 || isFlatChunk(m_level, m_stage, slot))
                overrideMeshes(slot);
        };
        const auto addCamera = [&](const Camera&) {
            m_file.addNode(name, "Camera3D", parent, common(basis, cameraOf(slot)), groups);
        };
        visitDrawnKind(node, addGroup, addSprite, addModel, addCamera);
        m_bodies.addBelow(slot, body, m_paths[slot], addedScale);
    }

    Properties cameraOf(Slot slot) {
        Node node = m_scene[slot];
        const double pullback = cameraPullbackOf(node);
        auto& camera = node.edit<Camera>();
        camera.nearPlane += pullback;
        camera.farPlane += pullback;
        LayerMask allowedLayers = editorLayerBits;
        for (const Layer& layer : m_scene.header().layers)
            allowedLayers |= layerBit(layer.id);
        Properties properties;
        setLens(properties, node, m_scene.header(), allowedLayers, m_losses);
        const Properties environment = backgroundEnvironment(camera)
                                           .set("ambient_light_source", "2")
                                           .set("ambient_light_color", color(m_scene.header().light.ambient.unit()))
                                           .set("reflected_light_source", "1");
        return properties.set("environment", m_file.internal("Environment", environment))
            .set("current", flag(m_stage[slot].visible), "false");
    }

    std::string modelOf(Slot slot) {
        const Model& model = *m_scene[slot].as<Model>();
        const Geometry& geometry = *m_game.source.geometry(m_level, model.asset);
        const bool isBaked = m_level.bakedMeshes.contains(model.asset), isShared = isBaked || m_game.source.isProject();
        std::string& file = m_game.models[{&geometry, isShared ? "" : model.asset, model.tint.hex(), model.unlit}];
        if (file.empty()) {
            file =
                addNamedFile(m_game.files, "model " + model.asset, ".glb", modelFile(geometry, model, m_game.textures));
            if (isBaked)
                m_game.files[file + ".import"] = bakedMeshImportSettings;
        }
        m_hasModels = m_hasModels || !isBaked || !model.unlit;
        if (geometry.hasTranslucentMesh() && !isBaked)
            addLoss(slot, Text::tr("its translucent meshes do not sort among the sprites"));
        return m_file.external("PackedScene", file);
    }

    /// Gives the meshes of an instanced model their layer and, in a flat chunk, their place in the order.
    void overrideMeshes(Slot slot) {
        const Item& item = m_stage[slot];
        const bool isSorted = isFlatChunk(m_level, m_stage, slot);
        const MeshList sorted = isSorted ? item.drawable.geometry->meshes() : MeshList();
        for (size_t first = 0; const std::string& name : meshNodeNames(*item.drawable.geometry)) {
            Properties properties;
            properties.set("layers", std::to_string(layerBit(item.layer)));
            if (isSorted)
                properties.set("sorting_offset", real(m_sorting[slot].offset), "0.0")
                    .set("sorting_use_aabb_center", "false");
            for (size_t index = first; index < std::min(sorted.size(), first + maxSurfaces); ++index)
                if (const Material& material = sorted.at(index).material; material.texture)
                    properties.set("surface_material_override/" + std::to_string(index - first),
                                   m_sprites.sortedMaterial(material, *m_game.textures.pngOf(*material.texture),
                                                            m_stage.model(slot).unlit, m_sorting[slot]));
            m_file.addOverride(name, m_paths[slot], properties);
            first += maxSurfaces;
        }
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
                       transformed(Version::Four, rotationMatrix(angles), Vec3(0))
                           .set("layers", std::to_string(allLayers))
                           .set("light_color", color(storedFromLinear({added, 1})))
                           .set("light_specular", "0.0"));
        m_losses.push_back({0, Text::tr("Godot lights models in its own way, so their shading differs")});
    }

    NativeGame& m_game;
    const ExportLevel& m_level;
    const Scene& m_scene;
    std::vector<Loss>& m_losses;
    Stage m_stage;
    NodeNames m_names;
    ResourceFile m_file{Version::Four};
    /// The `[editable]` lines that end the scene file. Without them, saving in Godot's editor drops the overrides on an
    /// instance's children.
    std::string m_editable;
    SpriteWriter m_sprites;
    BodyWriter m_bodies;
    /// By slot.
    std::vector<std::string> m_paths;
    std::vector<Sorting> m_sorting;
    /// By layer id.
    std::vector<View> m_views;
    /// The path of the SubViewport of each camera that has one.
    std::map<Slot, std::string> m_viewports;
    bool m_hasModels = false;
};

std::set<Band> bandsOfGame(const ExportSource& source) {
    std::set<Band> bands;
    const auto add = [&bands](const ExportLevel& level, const Scene& scene) {
        Stage stage(scene, level.library);
        frameStage(stage, {});
        addBands(level, stage, bands);
    };
    for (const ExportLevel& level : source.levels())
        add(level, level.scene);
    for (const ExportPrefab& prefab : source.prefabs())
        add(prefab.level, prefab.scene);
    return bands;
}

/// Writes the level, and those of its prefabs that no earlier level has.
void addNativeLevel(NativeGame& game, const ExportLevel& level, std::vector<Loss>& losses) {
    std::vector<Loss> ofLevel;
    NativeSceneWriter writer(game, level, level.scene, level.name(), ofLevel);
    game.files[game.names.of(level)] = writer.asLevel();
    addLosses(losses, std::move(ofLevel), level);
    for (const ExportPrefab* prefab : level.prefabs) {
        if (&prefab->level != &level)
            continue;
        std::vector<Loss> ofPrefab;
        game.files[game.names.of(*prefab)] =
            NativeSceneWriter(game, level, prefab->scene, prefab->name, ofPrefab).asPrefab(writer);
        addLosses(losses, std::move(ofPrefab), level, prefab);
    }
}

Result<ExportProduct> exportGodot4(const ExportSource& source) {
    auto bundle = makeBundle(source);
    if (!bundle)
        return bundle.error();
    std::vector<Loss> losses = bundle->losses;
    NativeGame game{source, *bundle, SceneFileNames(source), bandsOfGame(source), hasGameData(source)};
    for (const ExportLevel& level : source.levels())
        addNativeLevel(game, level, losses);
    game.names.addLevelList(game.files, Version::Four, "levels.gd");
    if (game.withGameData || source.isProject() || !source.prefabs().empty()) {
        game.files.merge(embeddedFiles("godot4"));
        game.files["text_layout.gd"] = embeddedFiles("godot3").at("addons/standee/text_layout.gd");
    }
    ExportProduct product = makeProject(game.files, projectPattern, source, game.names);
    product.losses = std::move(losses);
    product.notes = {Text::tr("Godot 4 draws with its own nodes, so its picture only approximates the editor's")};
    return product;
}

} // namespace
} // namespace godot

Target godot4Target() {
    return {.key = "godot4",
            .label = Text::tr("Godot 4"),
            .summary = Text::tr("A project of Godot's own nodes, as near as they go."),
            .make = godot::exportGodot4,
            .declarations = godotDeclarations};
}

} // namespace standee
