#include "app/tools/terrain/TerrainTarget.h"

#include "app/document/DisplayName.h"
#include "app/document/PartQueries.h"
#include "core/terrain/NewTerrain.h"

namespace standee {
namespace {

bool isPaintableTerrain(const Document& document, Slot slot) {
    return document.scene()[slot].as<Terrain>() && isInEditedScope(document, slot) && !isClosedPart(document, slot);
}

} // namespace

NodeIds paintableTerrains(const Document& document) {
    NodeIds ids;
    for (const Slot slot : document.scene().documentOrder())
        if (isPaintableTerrain(document, slot))
            ids.push_back(document.scene()[slot].id);
    return ids;
}

const Node* currentTerrain(const Document& document, const TerrainSettings& settings) {
    const SceneTree& scene = document.scene();
    if (settings.terrain != 0 && scene.find(settings.terrain) &&
        isPaintableTerrain(document, scene.slotOf(settings.terrain)))
        return scene.find(settings.terrain);
    for (const NodeId id : paintableTerrains(document))
        if (scene.node(id).visible)
            return scene.find(id);
    return nullptr;
}

Node terrainForBrush(const Document& document, const TerrainSettings& settings) {
    const Scene& scene = document.authored();
    const double cell =
        settings.brush.empty() ? 1 : suitableCell(scene, document.assets().sheet(settings.brush.first().asset));
    return newTerrain(scene, Tr::tr("Terrain").toStdString(), Tr::tr("Ground").toStdString(), cell);
}

TerrainTarget::TerrainTarget(const Canvas& canvas, const TerrainSettings& settings, const Vec2& pixel)
    : m_canvas(&canvas) {
    const SceneTree& scene = canvas.scene();
    const Node* current = currentTerrain(canvas.document(), settings);
    m_node = current ? *current : terrainForBrush(canvas.document(), settings);
    if (terrain().tileLayers.empty())
        m_node.edit<Terrain>().tileLayers.push_back({Tr::tr("Ground").toStdString()});
    m_layer = std::min(settings.layer, terrain().tileLayers.size() - 1);

    const bool isBlank =
        std::ranges::all_of(terrain().tileLayers, [](const TileLayer& layer) { return layer.tiles.empty(); });
    if (current && isBlank && !terrain().flat && m_node.parent == 0 && m_node.position.y == terrainClearance)
        m_node.position.y = roundOffNoise(canvas.surfaceAt(pixel).value_or(Vec3(0)).y + terrainClearance);
    const Slot parent = scene.slotOf(m_node.parent);
    m_placement = placeChild(placementOf(scene, parent), scene[parent], m_node, scene.header().resolution);
}

QString TerrainTarget::refusal() const {
    if (m_canvas->showsHud())
        return Tr::tr("A terrain cannot be painted on the HUD.");
    if (const Slot slot = m_canvas->scene().slotOf(m_node.id);
        m_node.id != 0 && (!m_canvas->canPick(slot) || !m_canvas->stage()[slot].visible))
        return Tr::tr("%1 is hidden or locked.").arg(displayName(m_node));
    if (const TileLayer& layer = terrain().tileLayers[m_layer]; !layer.visible)
        return Tr::tr("The tile layer \"%1\" is hidden.").arg(toQt(layer.name));
    return {};
}

Ray TerrainTarget::localRay(const Vec2& pixel) const {
    const View& view = m_canvas->view();
    const Ray ray = view.rayThrough(pixel);
    // An orthographic view also shows what is behind its eye, as far back as makes sense for a walk over cells.
    const double start = std::max(view.camera.nearPlane, -1000 * terrain().cell);
    return {m_placement.stepToLocal(ray.at(start) - m_placement.origin), m_placement.stepToLocal(ray.direction)};
}

std::optional<Vec3> TerrainTarget::pointAtHeight(const Vec2& pixel, double height) const {
    const Ray ray = localRay(pixel);
    const Camera& lens = m_canvas->view().camera;
    const std::optional<double> depth = ray.depthOfPlane({0, height, 0}, {0, 1, 0});
    if (!depth || (!lens.isOrthographic() && (*depth < 0 || *depth > lens.farPlane / 2)))
        return std::nullopt;
    return ray.at(*depth);
}

std::optional<TerrainHit> TerrainTarget::hitAt(const Vec2& pixel) const {
    const Ray ray = localRay(pixel);
    if (const std::optional<TerrainHit> hit =
            terrain().flat ? std::nullopt : castRay(terrain(), ray.origin, ray.direction))
        return hit;
    const std::optional<Vec3> point = pointAtHeight(pixel, 0);
    return point ? std::optional(TerrainHit{{cellAt(terrain(), *point)}, *point}) : std::nullopt;
}

std::optional<Cell> TerrainTarget::cellOnPlane(const Vec2& pixel, double height) const {
    const std::optional<Vec3> point = pointAtHeight(pixel, height);
    return point ? std::optional(cellAt(terrain(), *point)) : std::nullopt;
}

} // namespace standee
