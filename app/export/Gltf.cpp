#include "app/export/Gltf.h"

#include "app/base/Tr.h"
#include "app/export/GltfExtras.h"
#include "app/export/GltfLifts.h"
#include "app/export/GltfMeshes.h"
#include "app/export/LayerViews.h"
#include "core/base/Files.h"
#include "core/format/Json.h"
#include "core/scene/Kinds.h"
#include "render/plan/Plan.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace standee {
namespace {

/// Written to `asset.generator`. A later export may overwrite only a file that has this value.
constexpr const char* generator = "Standee scene export";
/// In a GLB file, after its header and that of its first chunk.
constexpr size_t jsonStart = 20;

void setTransform(tinygltf::Node& node, const Vec3& position, const Mat3& turn, const Vec3& scale) {
    const glm::dquat rotation = glm::normalize(glm::quat_cast(turn));
    if (position != Vec3(0))
        node.translation = {position.x, position.y, position.z};
    if (turn != Mat3(1))
        node.rotation = {rotation.x, rotation.y, rotation.z, rotation.w};
    if (scale != Vec3(1))
        node.scale = {scale.x, scale.y, scale.z};
}

/// The pose's uniform scale factor. None when it scales unevenly, shears or mirrors.
std::optional<double> uniformScale(const Pose& pose) {
    const double factor = glm::length(pose.basis[0]);
    for (int axis = 0; axis < 3; ++axis)
        if (!(glm::distance(pose.basis[axis], pose.rotation[axis] * factor) < 1e-9 * factor))
            return std::nullopt;
    return factor;
}

/// Adds the nodes of a level, or of one of its prefabs, to the file.
class GltfTreeWriter {
public:
    GltfTreeWriter(const ExportSource& source, const ExportLevel& level, const Scene& scene, tinygltf::Model& model,
                   gltf::Meshes& meshes)
        : m_source(source), m_level(level), m_scene(scene), m_stage(scene, level.library),
          m_shapes(scene.header(), level.library), m_model(model), m_meshes(meshes), m_indices(scene.slotCount()) {
        m_views = layerViews(m_stage, frameStage(m_stage, {}), Camera{.projection = Projection::Orthographic});
    }

    /// A prefab has no cameras, and is written as its level's cameras would see it.
    void useViewsOf(const GltfTreeWriter& level) { m_views = level.m_views; }
    std::vector<Loss> takeLosses() { return std::move(m_losses); }

    /// Returns the indices of the top-level nodes.
    std::vector<int> run() {
        const std::vector<Slot>& order = m_scene.documentOrder();
        m_lifts = gltf::liftsByOrder(m_stage, m_views);
        for (size_t done = 0; done < order.size(); ++done) {
            if (done % 256 == 0)
                m_source.progress(0.8 * done / order.size(), Text::tr("Converting nodes"));
            addNode(order[done]);
            noteLosses(m_scene[order[done]]);
        }
        const auto any = [&](const auto& test) {
            return std::ranges::any_of(order, [&](Slot slot) { return test(m_scene[slot]); });
        };
        const std::vector<Layer>& layers = m_scene.header().layers;
        if (layers.size() > 1 || layers.front().sort != SortMode::Depth)
            m_losses.push_back({0, Text::tr("glTF has no layers, so their order and sorting are kept only in extras")});
        if (std::ranges::any_of(m_lifts, &gltf::Lift::isStacked))
            m_losses.push_back(
                {0, Text::tr("glTF has no drawing order, so what overlaps in one plane is moved slightly "
                             "apart, and extras keep its position")});
        if (any([](const Node& node) { return node.as<Model>() && !node.as<Model>()->unlit; }))
            m_losses.push_back({0, Text::tr("the light is kept only in extras, so the reader lights the models")});
        if (any([](const Node& node) { return node.as<Lamp>() != nullptr; }))
            m_losses.push_back({0, Text::tr("lamps are kept only in extras")});
        if (any([this](const Node& node) {
                return node.as<Sprite>() && m_level.library.sheet(node.asset()).keepsCoverage();
            }))
            m_losses.push_back({0, Text::tr("the reader makes the mip levels, so Keep coverage has no effect")});
        if (any([this](const Node& node) { return m_shapes.hasShape(node); }))
            m_losses.push_back({0, Text::tr("glTF has no collision, so shapes are kept only in extras")});
        if (any([](const Node& node) { return node.as<Path>() != nullptr; }))
            m_losses.push_back({0, Text::tr("glTF has no paths, so their points are kept only in extras")});
        if (any([](const Node& node) { return node.as<TextBlock>() != nullptr; }))
            m_losses.push_back({0, Text::tr("a text is exported as its glyphs, so a game cannot change it")});
        if (!m_scene.header().classes.empty() || m_scene.header().player.node != 0)
            m_losses.push_back({0, Text::tr("classes, their fields and the player are kept only in extras")});
        return std::move(m_tops);
    }

private:
    void addNode(Slot slot) {
        const Node& node = m_scene[slot];
        const Item& item = m_stage[slot];
        Slot parent = m_scene.parentOf(slot);
        tinygltf::Node added;
        added.name = node.name();
        added.extras = gltf::nodeExtras(node, item.layer, m_shapes);
        // A camera ignores the scale of its ancestors. In glTF an inverse scale cancels it, but only if it is uniform.
        const bool scales = traitsOf(node).scales;
        const auto inherited = scales ? 1 : uniformScale(m_stage.placement(parent).pose);
        if (inherited) {
            const Vec3 position =
                node.position + anchorShift(m_scene[parent], node.details->anchor, m_stage.frameSize());
            const Vec3 shift =
                roundOffNoise(m_stage.placement(parent).stepToLocal(m_lifts[slot].shift - m_lifts[parent].shift));
            setTransform(added, position + shift, rotationMatrix(node.rotation),
                         scales ? node.scale : Vec3(1 / *inherited));
            if (shift != Vec3(0))
                gltf::addAuthoredTranslation(added.extras, position);
        } else {
            parent = rootSlot;
            setTransform(added, item.origin, m_stage.poseOf(item).rotation, Vec3(1));
            m_losses.push_back({node.id, Text::tr("its parent is scaled unevenly, so it moves to the top level")});
        }
        if (parent == rootSlot ? !item.visible : !node.visible)
            added.extensions[gltf::useExtension(m_model, "KHR_node_visibility")] =
                tinygltf::Value(tinygltf::Value::Object{{"visible", tinygltf::Value(false)}});
        const bool isStacked = m_lifts[slot].isStacked;
        visitDrawnKind(
            node, [](const Group&) {},
            [&](const Sprite&) { added.mesh = m_meshes.ofSprite(m_stage, item, m_views[item.layer], isStacked); },
            [&](const Model& model) {
                if (item.drawable.geometry)
                    added.mesh = m_meshes.ofModel(model, *m_source.geometry(m_level, model.asset), isStacked);
            },
            [&](const Camera&) { addCamera(viewOf(m_stage, slot), added); });
        m_indices[slot] = gltf::append(m_model.nodes, std::move(added));
        (parent == rootSlot ? m_tops : m_model.nodes[m_indices[parent]].children).push_back(m_indices[slot]);
    }

    void addCamera(const View& view, tinygltf::Node& node) {
        const Camera& lens = view.camera;
        // glTF forbids a negative near plane, so such a camera goes on a child node that is moved back by that
        // distance.
        const double pullback = std::max(-lens.nearPlane, 0.);
        tinygltf::Camera camera;
        camera.name = node.name;
        camera.type = lens.isOrthographic() ? "orthographic" : "perspective";
        camera.perspective.yfov = glm::radians(lens.fov);
        camera.perspective.aspectRatio = view.halfSize.x / view.halfSize.y;
        camera.orthographic.xmag = view.halfSize.x;
        camera.orthographic.ymag = view.halfSize.y;
        camera.perspective.znear = camera.orthographic.znear = lens.nearPlane + pullback;
        camera.perspective.zfar = camera.orthographic.zfar = lens.farPlane + pullback;
        node.camera = gltf::append(m_model.cameras, std::move(camera));
        if (pullback == 0)
            return;
        tinygltf::Node child;
        child.name = node.name + " lens";
        child.translation = {0, 0, pullback};
        std::swap(child.camera, node.camera);
        node.children.push_back(gltf::append(m_model.nodes, std::move(child)));
    }

    void noteLosses(const Node& node) {
        std::string keys;
        Text labels;
        for (const PropertyInfo* property : gltf::propertiesOnlyInExtras(node)) {
            keys.append(keys.empty() ? "" : ", ").append(property->key);
            labels = labels.empty() ? property->label : Text::tr("%1, %2").arg(labels).arg(property->label);
        }
        if (const Text sentence = Text::tr("kept only in extras, which viewers ignore: %1"); !keys.empty())
            m_losses.push_back({.node = node.id, .what = sentence.arg(keys), .withLabels = sentence.arg(labels)});
        if (const auto* sprite = node.as<Sprite>(); sprite && !sprite->clip.empty())
            m_losses.push_back({node.id, Text::tr("only the first picture of its clip is exported")});
        if (!node.visible)
            m_losses.push_back({node.id, Text::tr("it is hidden only in readers that know KHR_node_visibility")});
    }

    const ExportSource& m_source;
    const ExportLevel& m_level;
    const Scene& m_scene;
    Stage m_stage;
    NodeShapes m_shapes;
    /// By layer id.
    std::vector<View> m_views;
    /// By slot.
    std::vector<gltf::Lift> m_lifts;
    tinygltf::Model& m_model;
    gltf::Meshes& m_meshes;
    std::vector<int> m_tops;
    /// By slot: the index of its node in the glTF file.
    std::vector<int> m_indices;
    std::vector<Loss> m_losses;
};

/// Each level is a glTF scene. A prefab is a tree of nodes that belongs to no scene, so that viewers do not draw it.
Result<ExportProduct> exportGltf(const ExportSource& source) {
    ExportProduct product;
    tinygltf::Model model = gltf::newModel(generator);
    gltf::Meshes meshes(model, source.isProject());
    std::map<const ExportPrefab*, int> prefabTops;
    model.scenes.clear();
    for (const ExportLevel& level : source.levels()) {
        tinygltf::Scene scene;
        scene.name = toQt(level.name()).toStdString();
        GltfTreeWriter levelWriter(source, level, level.scene, model, meshes);
        scene.nodes = levelWriter.run();
        addLosses(product.losses, levelWriter.takeLosses(), level);
        std::map<std::string, int> prefabs;
        for (const ExportPrefab* prefab : level.prefabs) {
            if (!prefabTops.contains(prefab)) {
                GltfTreeWriter writer(source, level, prefab->scene, model, meshes);
                writer.useViewsOf(levelWriter);
                tinygltf::Node top;
                top.name = prefab->name;
                top.children = writer.run();
                prefabTops[prefab] = gltf::append(model.nodes, std::move(top));
                addLosses(product.losses, writer.takeLosses(), level, prefab);
            }
            prefabs[prefab->name] = prefabTops[prefab];
        }
        scene.extras = gltf::sceneExtras(level.scene.header(), level.prepared.baked().header(), prefabs);
        model.scenes.push_back(std::move(scene));
    }
    if (source.isProject())
        model.asset.extras = gltf::projectExtras(toQt(source.origin()).toStdString());
    std::string& glb = product.files["scene.glb"] = gltf::glbBytes(std::move(model));
    gltf::restoreEmptyArrays(glb, jsonStart);
    return product;
}

/// Null when one of the keys is missing.
const Json* memberAt(const Json* object, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys)
        object = object ? object->find(key) : nullptr;
    return object;
}

ExportManifest readGltfManifest(const std::filesystem::path& output) {
    const auto bytes = readFile(output);
    if (!bytes || bytes->size() <= jsonStart || !bytes->starts_with("glTF"))
        return {};
    const JsonDocument json(*bytes, jsonStart);
    const Json* root = json.error() ? nullptr : &json.root();
    if (const Json* written = memberAt(root, {"asset", "generator"}); !written || written->text != generator)
        return {};
    // The export of a lone scene has one glTF scene, which is named after it.
    const Json* origin = memberAt(root, {"asset", "extras", "standee", "project"});
    if (const Json* scenes = root->find("scenes"); !origin && scenes && scenes->size > 0)
        origin = (*scenes->begin()).find("name");
    return {{{utf8Of(output.filename()), ""}}, origin ? std::string(origin->text) : ""};
}

} // namespace

Target gltfTarget() {
    return {.key = "gltf",
            .label = Text::tr("glTF"),
            .summary = Text::tr("One still .glb file, for Blender and for engines that Standee has no runtime for."),
            .make = exportGltf,
            .extension = ".glb",
            .readManifest = readGltfManifest,
            .bakesLight = true};
}

} // namespace standee
