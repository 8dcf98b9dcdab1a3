#include "core/format/SceneWriter.h"
#include "core/property/Tables.h"
#include "render/plan/Pick.h"
#include "render/runtimes/cpp/World.h"

#include <algorithm>
#include <ranges>

namespace standee::runtime {
namespace {

Texture textureOf(const Picture& picture, Filter filter, bool mipmaps) {
    const Image image = premultiplied(picture.image());
    const auto* bytes = reinterpret_cast<const uint8_t*>(image.texels.data());
    return {image.size.x, image.size.y, {bytes, bytes + image.texels.size() * 4}, filter == Filter::Nearest, mipmaps};
}

Mesh publicMesh(const standee::Mesh& source) {
    const Material& material = source.material;
    Mesh mesh{.indices = source.indices,
              .wrap = {static_cast<Mesh::Wrap>(material.wrap[0]), static_cast<Mesh::Wrap>(material.wrap[1])},
              .translucent = material.alphaMode == AlphaMode::Translucent};
    for (const MeshVertex& vertex : source.vertices)
        mesh.vertices.push_back({toArray(vertex.position), toArray(vertex.normal), toArray(vertex.uv),
                                 toArray(vertex.color * material.baseColor)});
    if (material.texture)
        mesh.texture = textureOf(*material.texture, material.filter, material.mipmaps);
    if (material.alphaMode == AlphaMode::Cutout)
        mesh.alphaCutoff = material.alphaCutoff;
    return mesh;
}

void requireAsset(const World& world, const std::string& id) {
    if (!id.empty() && !world.scene.header().asset(id))
        fail(Text::tr("there is no asset \"%1\"").arg(id));
}

} // namespace

const std::vector<std::string>& Scene::warnings() const {
    return m_world->warnings;
}

std::array<int, 2> Scene::resolution() const {
    return toArray(m_world->scene.header().resolution);
}

std::vector<Node> Scene::nodes() const {
    std::vector<Node> nodes;
    for (const Slot slot : m_world->scene.documentOrder())
        nodes.push_back(find(m_world->scene[slot].id));
    return nodes;
}

Node Scene::find(Id id) const {
    return m_world->handle(id);
}

Node Scene::find(std::string_view name) const {
    for (const Slot slot : m_world->scene.documentOrder())
        if (m_world->scene[slot].name() == name)
            return find(m_world->scene[slot].id);
    return {};
}

std::vector<Node> Scene::findAll(std::string_view name) const {
    std::vector<Node> nodes;
    for (const Slot slot : m_world->scene.documentOrder())
        if (m_world->scene[slot].name() == name)
            nodes.push_back(find(m_world->scene[slot].id));
    return nodes;
}

std::vector<Node> Scene::endedClips(double time) const {
    std::vector<Node> nodes;
    for (const Id id : m_world->clipEnds.take(m_world->stage(), time))
        nodes.push_back(find(id));
    return nodes;
}

Node Scene::spawn(std::string_view type, const std::optional<Node>& parent) const {
    const auto found = std::ranges::find(nodeTypes(), type, &Choice::key);
    if (found == nodeTypes().end() || (found->since > bundleVersion && type != "shape" && type != "light"))
        fail(Text::tr("\"%1\" is not a type of node").arg(type));
    auto node = standee::Node::ofType(static_cast<NodeType>(found - nodeTypes().begin()));
    node.parent = parent ? m_world->scene[m_world->slotOf(*parent)].id : 0;
    Id id = 0;
    m_world->edit([&](Transaction& transaction) { id = transaction.add(node); });
    return find(id);
}

std::vector<std::string> Scene::prefabs() const {
    return m_world->prefabs.names();
}

Node Scene::spawnPrefab(std::string_view name, const std::optional<Node>& parent) const {
    const FileSource served = m_world->source.files->serve();
    auto prefab = m_world->prefabs.find(std::string(name), m_world->assets);
    if (!prefab)
        fail(prefab.error());
    m_world->addAssets(prefab->generatedAssets);
    prefab->nodes.front().parent = parent ? m_world->scene[m_world->slotOf(*parent)].id : 0;
    Id id = 0;
    m_world->edit([&](Transaction& transaction) { id = addCopy(transaction, prefab->nodes); });
    return find(id);
}

std::vector<Hit> Scene::pick(double x, double y, const Frame& frame) const {
    const FramePlan planned = m_world->plan(frame, false);
    std::vector<Hit> hits;
    for (const standee::Plan& plan : planned.cameras | std::views::reverse) {
        for (const standee::Hit& hit : standee::pick(m_world->stage(), plan, {x, y}))
            if (Node node = find(m_world->scene[hit.slot].id);
                std::ranges::count(hits, node, &Hit::node) == 0 && !m_world->drawings.contains(node.id()))
                hits.push_back({std::move(node), toArray(hit.point)});
        if (plan.view.camera.clear == Clear::Color && plan.view.contains({x, y}))
            break;
    }
    return hits;
}

Texture Scene::texture(const std::string& asset, const std::string& frame) const {
    requireAsset(*m_world, asset);
    const Sheet& sheet = m_world->assets.sheet(asset);
    Texture texture = textureOf(sheet.pictures()[sheet.pictureIndex(frame)], sheet.filter(), sheet.mipmaps());
    texture.keepCoverage = sheet.keepsCoverage();
    return texture;
}

std::vector<Mesh> Scene::meshes(const std::string& asset) const {
    requireAsset(*m_world, asset);
    std::vector<Mesh> meshes;
    if (const auto geometry = m_world->assets.geometry(asset))
        std::ranges::transform(geometry->meshes(), std::back_inserter(meshes), publicMesh);
    return meshes;
}

} // namespace standee::runtime
