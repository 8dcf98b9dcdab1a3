#include "app/export/Embedded.h"
#include "app/export/declarations/Declarations.h"
#include "app/export/godot/EarlierExport.h"
#include "app/export/godot/Godot.h"
#include "app/export/godot/Godot3Assets.h"
#include "app/export/godot/GodotBodies.h"
#include "app/export/godot/GodotGameData.h"
#include "app/export/godot/GodotGlyphs.h"
#include "core/scene/Kinds.h"
#include "core/scene/Placement.h"

namespace standee {
namespace godot {
namespace {

/// The add-on uses one render layer for each camera, from those that Godot's editor does not show.
constexpr int maxCameras = 32 - editorLayers;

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

void setModel(Properties& properties, const Model& model) {
    properties.set("tint", color(model.tint.unit()), "Color(1, 1, 1, 1)").set("unlit", flag(model.unlit), "false");
}

void setCamera(Properties& properties, const Camera& camera) {
    properties.set("priority", std::to_string(camera.priority), "0")
        .set("clear", choice(camera.clear), "0")
        .set("viewport_rect", rectangle(camera.viewport), "Rect2(0, 0, 1, 1)")
        .set("units_per_pixel", camera.sizing == Sizing::Pixels ? real(camera.unitsPerPixel) : "")
        .set("upper_cull_mask", std::to_string(camera.cullingMask >> editorLayers), "4095");
}

/// The Godot class of a node, and the add-on's script that is attached to it.
struct NodeClass {
    const char* type;
    const char* script;
};

NodeClass classOf(const Node& node) {
    return visitDrawnKind(
        node,
        [&node](const Group&) {
            return NodeClass{node.as<Path>() ? "Path" : "Spatial", node.as<TextBlock>() ? "text.gd" : "node.gd"};
        },
        [](const Sprite&) {
            return NodeClass{"Spatial", "sprite.gd"};
        },
        [](const Model&) {
            return NodeClass{"Spatial", "model.gd"};
        },
        [](const Camera&) {
            return NodeClass{"Camera", "camera.gd"};
        });
}

class SceneWriter {
public:
    /// `scene` is the level's, or that of one of its prefabs.
    SceneWriter(const ExportLevel& level, const Scene& scene, const std::string& name,
                const RecordedNames& earlierNames, const AssetFiles& assetFiles, bool withGameData,
                std::vector<Loss>& losses)
        : m_level(level), m_scene(scene), m_assetFiles(assetFiles), m_withGameData(withGameData), m_losses(losses),
          m_names(scene, name, earlierNames, losses),
          m_bodies(level, scene, m_file, m_names, std::string(addonPath) + "collision_shape.gd", losses) {}

    std::string asLevel(const SceneFileNames& files) {
        Properties root = levelProperties().add(files.rootProperties(m_level, m_file));
        if (m_withGameData)
            root.add(playerOf(m_scene.header(), m_file, std::string(addonPath) + "player.gd"));
        return withRoot(root);
    }

    /// The root is a plain group.
    std::string asPrefab(const std::string& name) {
        return withRoot(Properties().set("script", script("node.gd")).set("source_name", text(name)));
    }

    const NodeNames& names() const { return m_names; }

private:
    std::string script(const std::string& name) { return m_file.external("Script", addonPath + name); }

    std::string withRoot(const Properties& properties) {
        m_file.addNode(m_names.name(rootSlot), "Spatial", "", properties);
        for (const Slot slot : m_scene.documentOrder())
            addNode(slot);
        return m_file.asScene();
    }

    Properties levelProperties() {
        const Header& header = m_scene.header();
        return Properties()
            .set("script", script("scene.gd"))
            .set("layers", layerList(header))
            .set("light_direction", vector(header.light.direction))
            .set("light_color", color(header.light.color.unit()))
            .set("ambient_color", color(header.light.ambient.unit()));
    }

    void addNode(Slot slot) {
        const Node& node = m_scene[slot];
        const NodeClass nodeClass = classOf(node);
        const Vec3 scale = traitsOf(node).scales ? node.scale : Vec3(1);
        const BodyPlan body = m_bodies.plan(slot);
        // Godot uses the same Euler order as we do. Rotation and scale are written separately, so that a negative scale
        // stays on its own axis.
        Properties properties;
        if (body.ownBasis)
            properties = transformed(Version::Three, *body.ownBasis, node.position);
        else
            properties.set("translation", vector(node.position), "Vector3(0, 0, 0)")
                .set("rotation_degrees", vector(node.rotation), "Vector3(0, 0, 0)")
                .set("scale", vector(scale), "Vector3(1, 1, 1)");
        properties.set("visible", flag(node.visible), "true");
        if (const auto* path = node.as<Path>())
            properties.add(curveOf(*path, m_file));
        if (const auto* camera = node.as<Camera>()) {
            setLens(properties, node, m_scene.header(), editorLayerBits, m_losses);
            properties.set("environment", m_file.internal("Environment", backgroundEnvironment(*camera)));
        }
        properties.set("script", script(nodeClass.script))
            .add(metadataOf(Version::Three, m_level, m_scene, slot, m_withGameData, m_losses))
            .set("id", std::to_string(node.id))
            .set("source_name", text(node.name()), text(""))
            .set("layer", node.layer ? std::to_string(*node.layer) : "")
            .set("order", std::to_string(node.order), "0")
            .set("sort_offset", real(node.sortOffset), "0.0")
            .set("sort_group", flag(node.sortGroup), "false")
            .set("anchor", vector(node.details->anchor), "Vector2(0.5, 0.5)");
        if (!body.ownBasis && glm::any(glm::lessThan(scale, Vec3(0))))
            properties.set("scale_signs", vector(glm::sign(scale)));
        if (const auto file = m_assetFiles.find(node.asset()); file != m_assetFiles.end())
            properties.set("asset", m_file.external("Resource", file->second));
        visitDrawnKind(
            node, [](const Group&) {}, [&](const Sprite& sprite) { setSprite(properties, sprite); },
            [&](const Model& model) { setModel(properties, model); },
            [&](const Camera& camera) { setCamera(properties, camera); });
        if (const Asset* atlas = atlasOf(node, m_scene.header()))
            setText(properties, *node.as<TextBlock>(), *atlas);
        m_file.addNode(m_names.name(slot), body.ownType ? body.ownType : nodeClass.type,
                       m_names.path(m_scene.parentOf(slot)), properties, groupsOf(node));
        m_bodies.addBelow(slot, body, m_names.path(slot));
    }

    void setText(Properties& properties, const TextBlock& block, const Asset& atlas) {
        std::string& table = m_glyphTables[atlas.id];
        if (table.empty())
            table = addGlyphTable(m_file, Version::Three, atlas, [&atlas](size_t frame) {
                return DictionaryMembers{{"frame", text(atlas.frames[frame].name)}};
            });
        properties.add(textProperties(block))
            .set("glyph_table", table)
            .set("glyph_style", dictionary({{"asset", m_file.external("Resource", m_assetFiles.at(atlas.id))},
                                            {"offset", vector(block.offset)},
                                            {"facing", choice(block.facing)},
                                            {"tilt", real(block.tilt)},
                                            {"roll", real(block.roll)},
                                            {"constant_size", flag(block.constantSize)},
                                            {"upright_depth", flag(block.uprightDepth)},
                                            {"on_top", flag(block.onTop)}}));
    }

    const ExportLevel& m_level;
    const Scene& m_scene;
    const AssetFiles& m_assetFiles;
    bool m_withGameData;
    std::vector<Loss>& m_losses;
    NodeNames m_names;
    ResourceFile m_file{Version::Three};
    BodyWriter m_bodies;
    /// By the id of their atlas.
    std::map<std::string, std::string> m_glyphTables;
};

void listLosses(const ExportLevel& level, std::vector<Loss>& losses) {
    const Scene& scene = level.scene;
    LayerMask overlaid = 0;
    for (int index = 0; const Slot slot : scene.cameras()) {
        const Node& node = scene[slot];
        const Camera& camera = *node.as<Camera>();
        if (!node.visible)
            continue;
        if (++index > maxCameras)
            losses.push_back({node.id, Text::tr("only the first %1 visible cameras draw").arg(maxCameras)});
        if (camera.snap && camera.isOrthographic())
            losses.push_back(
                {node.id, Text::tr("the add-on cannot snap to pixels, so pixel art may shimmer as it scrolls")});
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
    for (const auto& asset : level.assets)
        if (asset->filter == Filter::Nearest && asset->mipmaps && !asset->bakedImage)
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
    const SceneFileNames names(source);
    const bool withGameData = hasGameData(source);
    NameHistory history(source.options);
    for (const ExportLevel& level : source.levels()) {
        std::vector<Loss> losses;
        const std::string& file = names.of(level);
        SceneWriter writer(level, level.scene, level.name(), history.earlier(file), assetFiles->at(&level),
                           withGameData, losses);
        files[file] = writer.asLevel(names);
        history.update(file, level.scene, writer.names().record(), losses);
        listLosses(level, losses);
        addLosses(bundle->losses, std::move(losses), level);
    }
    for (const ExportPrefab& prefab : source.prefabs()) {
        std::vector<Loss> losses;
        const std::string& file = names.of(prefab);
        SceneWriter writer(prefab.level, prefab.scene, prefab.name, history.earlier(file),
                           assetFiles->at(&prefab.level), withGameData, losses);
        files[file] = writer.asPrefab(prefab.name);
        history.update(file, prefab.scene, writer.names().record(), losses);
        addLosses(bundle->losses, std::move(losses), prefab.level, &prefab);
    }
    names.addLevelList(files, Version::Three, std::string(addonPath) + "levels.gd");
    history.addRecord(files);

    ExportFiles runtime = embeddedFiles("godot3");
    const std::string pattern = runtime.extract("project.godot.in").mapped();
    ExportProduct product = makeProject(files, std::move(runtime), pattern, source, names);
    product.losses = std::move(bundle->losses);
    return product;
}

} // namespace
} // namespace godot

Target godot3Target() {
    return {.key = "godot3",
            .label = Text::tr("Godot 3"),
            .summary = Text::tr("A project with an add-on that draws the scene by Standee's own rules."),
            .make = godot::exportGodot3,
            .declarations = godotDeclarations,
            .hasFolder = true,
            .bakesLight = true};
}

} // namespace standee
