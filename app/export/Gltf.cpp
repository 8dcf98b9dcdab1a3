#include "app/export/Gltf.h"

#include "app/base/Tr.h"
#include "app/export/GltfExtras.h"
#include "app/export/GltfMeshes.h"
#include "core/base/Files.h"
#include "core/format/Json.h"
#include "render/plan/Plan.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace standee {
namespace {

/// By this an export knows a file that it may replace.
constexpr const char* generator = "Standee scene export";

void setTransform(tinygltf::Node& node, const Vec3& position, const Mat3& turn, const Vec3& scale) {
    const glm::dquat rotation = glm::normalize(glm::quat_cast(turn));
    if (position != Vec3(0))
        node.translation = {position.x, position.y, position.z};
    if (turn != Mat3(1))
        node.rotation = {rotation.x, rotation.y, rotation.z, rotation.w};
    if (scale != Vec3(1))
        node.scale = {scale.x, scale.y, scale.z};
}

/// The factor by which a pose scales everything alike. None when it squashes, shears or mirrors.
std::optional<double> evenScale(const Pose& pose) {
    const double factor = glm::length(pose.basis[0]);
    for (int axis = 0; axis < 3; ++axis)
        if (!(glm::distance(pose.basis[axis], pose.rotation[axis] * factor) < 1e-9 * factor))
            return std::nullopt;
    return factor;
}

class GltfExport {
public:
    explicit GltfExport(const ExportSource& source)
        : m_source(source), m_scene(source.scene), m_stage(source.scene, source.assets),
          m_indices(source.scene.slotCount()) {
        for (const Slot camera : m_scene.cameras())
            if (m_stage[camera].visible)
                m_views.push_back(viewOf(m_stage, camera));
    }

    ExportProduct run() {
        m_model.scenes.front().name = toQt(m_source.name()).toStdString();
        m_model.scenes.front().extras = gltf::sceneExtras(m_scene.header());
        const std::vector<Slot>& order = m_scene.documentOrder();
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
        if (any([](const Node& node) { return node.as<Model>() && !node.as<Model>()->unlit; }))
            m_losses.push_back({0, Text::tr("the light is kept only in extras, so the reader lights the models")});
        return {.files = {{"scene.glb", gltf::glbBytes(std::move(m_model))}}, .losses = std::move(m_losses)};
    }

private:
    /// Of the first camera that sees the item's layer.
    View viewFor(const Item& item) const {
        for (const View& view : m_views)
            if ((view.camera.cullingMask & layerBit(item.layer)) != 0)
                return view;
        return {Camera{.projection = Projection::Orthographic}, {}, m_stage.frameSize()};
    }

    void addNode(Slot slot) {
        const Node& node = m_scene[slot];
        const Item& item = m_stage[slot];
        Slot parent = m_scene.parentOf(slot);
        tinygltf::Node added;
        added.name = node.name();
        added.extras = gltf::nodeExtras(node, item.layer);
        // A camera drops the scale of its parents, which glTF can undo only when it is even.
        const auto inherited = node.as<Camera>() ? evenScale(m_stage.placement(parent).pose) : 1;
        if (inherited) {
            setTransform(added, node.position + anchorShift(m_scene[parent], node.details->anchor, m_stage.frameSize()),
                         rotationMatrix(node.rotation), node.as<Camera>() ? Vec3(1 / *inherited) : node.scale);
        } else {
            parent = rootSlot;
            setTransform(added, item.origin, m_stage.poseOf(item).rotation, Vec3(1));
            m_losses.push_back({node.id, Text::tr("its parent is scaled unevenly, so it moves to the top level")});
        }
        if (parent == rootSlot ? !item.visible : !node.visible)
            added.extensions[gltf::useExtension(m_model, "KHR_node_visibility")] =
                tinygltf::Value(tinygltf::Value::Object{{"visible", tinygltf::Value(false)}});
        if (item.drawable.sprite)
            added.mesh = m_meshes.ofSprite(m_stage, item, viewFor(item));
        else if (item.drawable.geometry)
            added.mesh = m_meshes.ofModel(*node.as<Model>(), *item.drawable.geometry);
        else if (node.as<Camera>())
            addCamera(viewOf(m_stage, slot), added);
        m_indices[slot] = gltf::append(m_model.nodes, std::move(added));
        (parent == rootSlot ? m_model.scenes.front().nodes : m_model.nodes[m_indices[parent]].children)
            .push_back(m_indices[slot]);
    }

    void addCamera(const View& view, tinygltf::Node& node) {
        const Camera& lens = view.camera;
        // glTF has no near plane behind the camera, so there the lens stands back by as much, on a child.
        const double back = std::max(-lens.nearPlane, 0.);
        tinygltf::Camera camera;
        camera.name = node.name;
        camera.type = lens.isOrthographic() ? "orthographic" : "perspective";
        camera.perspective.yfov = glm::radians(lens.fov);
        camera.perspective.aspectRatio = view.halfSize.x / view.halfSize.y;
        camera.orthographic.xmag = view.halfSize.x;
        camera.orthographic.ymag = view.halfSize.y;
        camera.perspective.znear = camera.orthographic.znear = lens.nearPlane + back;
        camera.perspective.zfar = camera.orthographic.zfar = lens.farPlane + back;
        node.camera = gltf::append(m_model.cameras, std::move(camera));
        if (back == 0)
            return;
        tinygltf::Node child;
        child.name = node.name + " lens";
        child.translation = {0, 0, back};
        std::swap(child.camera, node.camera);
        node.children.push_back(gltf::append(m_model.nodes, std::move(child)));
    }

    void noteLosses(const Node& node) {
        std::string keys;
        for (const std::string_view key : gltf::keysOnlyInExtras(node))
            keys.append(keys.empty() ? "" : ", ").append(key);
        if (!keys.empty())
            m_losses.push_back({node.id, Text::tr("kept only in extras, which viewers ignore: %1").arg(keys)});
        if (const auto* sprite = node.as<Sprite>(); sprite && !sprite->clip.empty())
            m_losses.push_back({node.id, Text::tr("only the first picture of its clip is exported")});
        if (!node.visible)
            m_losses.push_back({node.id, Text::tr("it is hidden only in readers that know KHR_node_visibility")});
    }

    const ExportSource& m_source;
    const Scene& m_scene;
    Stage m_stage;
    std::vector<View> m_views;
    tinygltf::Model m_model = gltf::newModel(generator);
    gltf::Meshes m_meshes{m_model};
    /// Of each slot's node in the file.
    std::vector<int> m_indices;
    std::vector<Loss> m_losses;
};

Result<ExportProduct> exportGltf(const ExportSource& source) {
    return GltfExport(source).run();
}

ExportRecord readGltfRecord(const std::filesystem::path& output) {
    constexpr size_t jsonStart = 20;
    const auto bytes = readFile(output);
    if (!bytes || bytes->size() <= jsonStart || !bytes->starts_with("glTF"))
        return {};
    const JsonDocument json(*bytes, jsonStart);
    const Json* asset = json.error() ? nullptr : json.root().find("asset");
    const Json* maker = asset ? asset->find("generator") : nullptr;
    return maker && maker->text == generator ? ExportRecord{{output.filename().string(), ""}} : ExportRecord{};
}

} // namespace

Target gltfTarget() {
    return {.key = "gltf",
            .label = Text::tr("glTF"),
            .summary = Text::tr("One still .glb file, for Blender and for engines that Standee has no runtime for."),
            .make = exportGltf,
            .extension = ".glb",
            .readRecord = readGltfRecord};
}

} // namespace standee
