#include "app/export/Embedded.h"
#include "app/export/LayerViews.h"
#include "app/export/declarations/Declarations.h"
#include "app/export/godot/EarlierExport.h"
#include "app/export/godot/Godot.h"
#include "app/export/godot/Godot4Light.h"
#include "app/export/godot/Godot4Model.h"
#include "app/export/godot/Godot4Sprite.h"
#include "app/export/godot/GodotBodies.h"
#include "app/export/godot/GodotGameData.h"
#include "core/scene/Kinds.h"

namespace standee {
namespace godot {
namespace {

/// The Compatibility renderer is used because it blends in sRGB space, as we do.
constexpr const char* projectPattern = R"(config_version=5

[application]

config/name={{name}}
run/main_scene={{start}}
config/features=PackedStringArray("4.4", "GL Compatibility")

[display]

window/size/viewport_width={{width}}
window/size/viewport_height={{height}}

[layer_names]
{{layers}}

[rendering]

renderer/rendering_method="gl_compatibility"
renderer/rendering_method.mobile="gl_compatibility"
environment/defaults/default_clear_color=Color(0, 0, 0, 1)
)";

/// The node's name in Standee, which stays when the export or Godot gives the node another.
constexpr const char* nameProperty = "metadata/_standee_name";

/// Godot does not draw a node whose scale has a zero, though a flattened model or a sprite still shows.
Vec3 drawableScale(const Vec3& scale) {
    constexpr double nearlyZero = 1e-6;
    return glm::mix(scale, Vec3(nearlyZero), glm::equal(scale, Vec3(0)));
}

std::string nodePath(const std::string& path) {
    return "NodePath(" + text(path) + ')';
}

/// What the scenes of one export have in common.
struct NativeGame {
    const ExportSource& source;
    const Bundle& bundle;
    SceneFileNames names;
    RenderPriorities priorities;
    NameHistory history;
    bool withGameData = false;
    ExportFiles files;
    /// File names, by geometry, asset, tint and whether unlit. A project shares them whatever the asset's id.
    std::map<std::tuple<const Geometry*, std::string, std::string, bool>, std::string> models;
    TextureEncoder textures;
};

bool needsSun(const ExportPrefab* prefab) {
    return std::ranges::any_of(prefab->scene.documentOrder(), [prefab](Slot slot) {
        const auto* sprite = prefab->scene[slot].as<Sprite>();
        return sprite ? sprite->surface : prefab->scene[slot].as<Model>() != nullptr;
    });
}

/// Writes a level, or one of its prefabs.
class NativeSceneWriter {
public:
    NativeSceneWriter(NativeGame& game, const ExportLevel& level, const Scene& scene, const std::string& name,
                      const RecordedNames& earlierNames, std::vector<Loss>& losses)
        : m_game(game), m_level(level), m_scene(scene), m_losses(losses), m_stage(scene, level.library),
          m_names(scene, name, earlierNames, losses),
          m_sprites(m_stage, game.bundle, game.bundle.headers.at(&level), m_file, game.files, game.priorities),
          m_bodies(level, scene, m_file, m_names, "collision_shape.gd", losses) {}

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
        addStage();
        return m_file.asScene() + m_editable;
    }

    /// A prefab has no cameras, and is written as those of its level would see it. The level must be written first.
    std::string asPrefab(const NativeSceneWriter& level, const std::string& name) {
        m_file.addNode(m_names.name(rootSlot), "Node3D", "", Properties().set(nameProperty, text(name)));
        frameStage(m_stage, {});
        m_views = level.m_views;
        addNodes();
        return m_file.asScene() + m_editable;
    }

    const NodeNames& names() const { return m_names; }

private:
    void addNodes() {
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
            addViewport(camera, canvas, m_names.moveIntoView(slot, canvas));
            m_viewports.push_back(nodePath("../" + m_names.parentPath(slot)));
        }
        if (!cameras.empty())
            m_firstCamera = *m_scene[cameras.front()].as<Camera>();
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

    /// Relative to the node that the export puts it under.
    struct LocalTransform {
        Mat3 basis;
        Vec3 origin;
    };

    LocalTransform transformUnderParent(Slot slot, const BodyPlan& body) const {
        const Node& node = m_scene[slot];
        const Node& parent = m_scene[m_scene.parentOf(slot)];
        Mat3 basis = body.ownBasis.value_or(
            scaledBasis(rotationMatrix(node.rotation), traitsOf(node).scales ? drawableScale(node.scale) : Vec3(1)));
        if (node.as<Camera>() && m_scene.parentOf(slot) != rootSlot) {
            // Godot's camera ignores the magnitude of an ancestor's scale, but inherits mirroring and skew. This basis
            // cancels them.
            const Placement outer = m_stage.placement(m_scene.parentOf(slot));
            const Mat3& turn = m_stage.poseOf(m_stage[slot]).rotation;
            if (outer.pose.basis != outer.pose.rotation)
                basis = {outer.stepToLocal(turn[0]), outer.stepToLocal(turn[1]), outer.stepToLocal(turn[2])};
        }
        return {basis, node.position + anchorShift(parent, node.details->anchor, m_scene.header().resolution) -
                           Vec3(0, 0, cameraPullbackOf(parent)) + basis[2] * cameraPullbackOf(node)};
    }

    /// A camera in a SubViewport has left its parent. This node stays there, and takes the camera along.
    void addMount(Slot camera, const LocalTransform& local) {
        const Slot parent = m_scene.parentOf(camera);
        const std::string parentPath = m_names.path(parent);
        std::string toRoot = "../../";
        for (auto depth = std::ranges::count(parentPath, '/'); depth > 0; --depth)
            toRoot += "../";
        m_mounts.push_back({m_names.freeName(parent, m_names.name(camera) + "Mount"), parentPath,
                            transformed(Version::Four, local.basis, local.origin)
                                .set("remote_path", nodePath(toRoot + m_names.path(camera)))
                                .add(withLook(m_file, orderLook(m_stage, camera)))});
    }

    void addNode(Slot slot) {
        const Node& node = m_scene[slot];
        const BodyPlan body = m_bodies.plan(slot);
        LocalTransform local = transformUnderParent(slot, body);
        if (m_names.isInView(slot)) {
            if (m_scene.parentOf(slot) != rootSlot)
                addMount(slot, local);
            const Mat3& turn = m_stage.poseOf(m_stage[slot]).rotation;
            local = {turn, m_stage[slot].origin + turn[2] * cameraPullbackOf(node)};
        }
        const Mat3& basis = local.basis;
        const std::string &name = m_names.name(slot), parent = m_names.parentPath(slot), path = m_names.path(slot);
        const Properties order = orderLook(m_stage, slot);
        const bool keepsName = name != node.name() || m_game.withGameData || m_stage[slot].drawable.draws();
        const auto common = [&](const Mat3& axes, const Properties& own, const Properties& look) {
            return transformed(Version::Four, axes, local.origin)
                .set("visible", flag(node.visible), "true")
                .add(own)
                .set(nameProperty, text(keepsName ? node.name() : ""), text(""))
                .add(metadataOf(Version::Four, m_level, m_scene, slot, m_game.withGameData, m_losses))
                .add(look);
        };
        const auto lookOfPlain = [&] { return order.lines().empty() ? Properties() : withLook(m_file, order); };
        if (m_stage[slot].drawable.draws() && m_stage[slot].layer >= editorLayers)
            addLoss(slot,
                    Text::tr("Godot's editor does not show its layer, which is past the first %1").arg(editorLayers));

        const std::vector<std::string> groups = groupsOf(node);
        Vec3 addedScale(1);
        const auto addAs = [&](const char* type, const Properties& own) {
            m_file.addNode(name, type, parent, common(basis, own, lookOfPlain()), groups);
        };
        const auto addGroup = [&](const Group&) {
            const auto* lamp = node.as<Lamp>();
            const Pose& pose = m_stage.poseOf(m_stage[slot]);
            if (const auto* curve = node.as<Path>()) {
                addAs("Path3D", curveOf(*curve, m_file));
            } else if (!lamp) {
                addAs(body.ownType ? body.ownType : "Node3D", m_sprites.writeText(slot, m_views[m_stage[slot].layer]));
            } else if (m_scene.firstChild(slot) == noSlot || pose.basis == pose.rotation) {
                addAs("OmniLight3D", lampProperties(*lamp));
            } else {
                // A light passes no scale on to its children.
                addAs("Node3D", {});
                m_file.addNode(m_names.freeName(slot, "Lamp"), "OmniLight3D", path, lampProperties(*lamp));
            }
        };
        const auto addSprite = [&](const Sprite& sprite) {
            SpriteNode written = m_sprites.write(slot, m_views[m_stage[slot].layer]);
            m_needsSun = m_needsSun || sprite.surface;
            const Vec3 aspect(1, roundOffNoise(written.aspect) == 1 ? 1 : written.aspect, 1);
            // The children of a Sprite3D would inherit its proportions and its tint.
            if (m_scene.firstChild(slot) == noSlot || (aspect == Vec3(1) && sprite.tint == Color{})) {
                const Properties look = withLook(m_file, written.look.add(order));
                m_file.addNode(name, written.type, parent, common(scaledBasis(basis, aspect), written.properties, look),
                               groups);
                addedScale = aspect;
                return;
            }
            addGroup({});
            m_file.addNode(m_names.freeName(slot, "Image"), written.type, path,
                           transformed(Version::Four, scaledBasis(Mat3(1), aspect), Vec3(0))
                               .add(written.properties)
                               .add(withLook(m_file, written.look.set("stands_for_parent", "true"))));
        };
        const auto addModel = [&](const Model& model) {
            // A model with no asset, or with an empty one, has nothing to instance.
            if (!m_stage[slot].drawable.geometry) {
                addGroup({});
                return;
            }
            const Properties look = withLook(m_file, modelLook(model, m_stage[slot]).add(order));
            m_file.addInstance(name, modelOf(slot), parent, common(basis, {}, look), groups);
            if (m_stage[slot].layer != 0)
                setLayerOfMeshes(slot);
        };
        visitDrawnKind(node, addGroup, addSprite, addModel, [&](const Camera&) { addAs("Camera3D", cameraOf(slot)); });
        m_bodies.addBelow(slot, body, path, addedScale);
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
        return properties.set("environment", environmentOf(camera))
            .set("current", flag(m_stage[slot].visible), "false")
            .add(withLens(m_file, m_scene[slot], m_scene.header().resolution));
    }

    std::string environmentOf(const Camera& camera) {
        return m_file.internal("Environment", environmentProperties(camera, m_scene.header(), m_game.source.options));
    }

    std::string modelOf(Slot slot) {
        const Model& model = *m_scene[slot].as<Model>();
        const Geometry& geometry = *m_game.source.geometry(m_level, model.asset);
        const bool isBaked = m_level.bakedMeshes.contains(model.asset), isShared = isBaked || m_game.source.isProject();
        std::string& file = m_game.models[{&geometry, isShared ? "" : model.asset, model.tint.hex(), model.unlit}];
        if (file.empty()) {
            file =
                addNamedFile(m_game.files, "model " + model.asset, ".glb", modelFile(geometry, model, m_game.textures));
            m_game.files[file + ".import"] = modelImportSettings;
        }
        m_needsSun = m_needsSun || !isBaked || !model.unlit;
        return m_file.external("PackedScene", file);
    }

    void setLayerOfMeshes(Slot slot) {
        const Item& item = m_stage[slot];
        for (const std::string& name : meshNodeNames(*item.drawable.geometry))
            m_file.addOverride(name, m_names.path(slot),
                               Properties().set("layers", std::to_string(layerBit(item.layer))));
        m_editable += "\n[editable path=" + text(m_names.path(slot)) + "]\n";
    }

    /// Adds the sun, and the add-on's node, which draws the level by Standee's rules.
    void addStage() {
        for (const Mount& mount : m_mounts)
            m_file.addNode(mount.name, "RemoteTransform3D", mount.parent, mount.properties);
        const Header& header = m_scene.header();
        Properties stage = Properties()
                               .set("script", m_file.external("Script", std::string(addonPath) + "stage.gd"))
                               .add(stageLightProperties(header, m_game.source.options))
                               .set("layers", layerList(header))
                               .set("environment", environmentOf(m_firstCamera))
                               .set("first_camera_mask", std::to_string(m_firstCamera.cullingMask))
                               .set("overlays", list(m_viewports), "[]");
        if (m_needsSun || header.litLayers() != 0 || std::ranges::any_of(m_level.prefabs, needsSun)) {
            const std::string name = m_names.freeName(rootSlot, "Light");
            m_file.addNode(name, "DirectionalLight3D", ".", sunProperties(header.light, m_game.source.options));
            stage.set("sun", nodePath("../" + name));
        }
        m_file.addNode(m_names.freeName(rootSlot, "Standee"), "Node3D", ".", stage);
    }

    struct Mount {
        std::string name, parent;
        Properties properties;
    };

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
    /// By layer id.
    std::vector<View> m_views;
    /// The SubViewports, as NodePaths from the add-on's node.
    std::vector<std::string> m_viewports;
    std::vector<Mount> m_mounts;
    Camera m_firstCamera;
    bool m_needsSun = false;
};

/// Writes the level, and those of its prefabs that no earlier level has.
void addNativeLevel(NativeGame& game, const ExportLevel& level, std::vector<Loss>& losses) {
    std::vector<Loss> ofLevel;
    const std::string& file = game.names.of(level);
    NativeSceneWriter writer(game, level, level.scene, level.name(), game.history.earlier(file), ofLevel);
    game.files[file] = writer.asLevel();
    game.history.update(file, level.scene, writer.names().record(), ofLevel);
    addLosses(losses, std::move(ofLevel), level);
    for (const ExportPrefab* prefab : level.prefabs) {
        if (&prefab->level != &level)
            continue;
        std::vector<Loss> ofPrefab;
        const std::string& prefabFile = game.names.of(*prefab);
        NativeSceneWriter prefabWriter(game, level, prefab->scene, prefab->name, game.history.earlier(prefabFile),
                                       ofPrefab);
        game.files[prefabFile] = prefabWriter.asPrefab(writer, prefab->name);
        game.history.update(prefabFile, prefab->scene, prefabWriter.names().record(), ofPrefab);
        addLosses(losses, std::move(ofPrefab), level, prefab);
    }
}

Result<ExportProduct> exportGodot4(const ExportSource& source) {
    auto bundle = makeBundle(source);
    if (!bundle)
        return bundle.error();
    std::vector<Loss> losses = bundle->losses;
    NativeGame game{source,
                    *bundle,
                    SceneFileNames(source),
                    RenderPriorities(source),
                    NameHistory(source.options),
                    hasGameData(source)};
    for (const ExportLevel& level : source.levels())
        addNativeLevel(game, level, losses);
    game.names.addLevelList(game.files, Version::Four, "levels.gd");
    game.history.addRecord(game.files);
    ExportFiles scripts = embeddedFiles("godot4"), addon = scripts;
    std::erase_if(addon, [](const auto& file) { return !file.first.starts_with("addons/"); });
    std::erase_if(scripts, [&addon](const auto& file) { return addon.contains(file.first); });
    if (game.withGameData || source.isProject() || !source.prefabs().empty()) {
        game.files.merge(scripts);
        game.files["text_layout.gd"] = embeddedFiles("godot3").at("addons/standee/text_layout.gd");
    }
    ExportProduct product = makeProject(game.files, std::move(addon), projectPattern, source, game.names);
    keepResourceIds(product.files, source.options.output);
    // Godot writes import settings itself for a file that has none, so no manifest need list those that are replaced.
    for (const auto& file : product.files)
        if (file.first.ends_with(".import"))
            product.sharedFiles.insert(file.first);
    product.losses = std::move(losses);
    return product;
}

} // namespace
} // namespace godot

Target godot4Target() {
    return {.key = "godot4",
            .label = Text::tr("Godot 4"),
            .summary = Text::tr("A project of Godot's own nodes, with an add-on that draws them by Standee's rules."),
            .make = godot::exportGodot4,
            .declarations = godotDeclarations,
            .hasFolder = true,
            .hasEngineLighting = true};
}

} // namespace standee
