#include "app/tools/Canvas.h"

#include "app/document/PartQueries.h"
#include "core/edit/Arrange.h"
#include "core/edit/SceneConventions.h"
#include "core/scene/Kinds.h"

namespace standee {
namespace {

/// Whether the view shows an icon for the node, because nothing else would show where it is.
bool hasMarker(const BakedScene& scene, Slot slot) {
    return visitKind(
        scene[slot], [&](const Group&) { return scene.firstChild(slot) == noSlot; },
        [&](const Instance&) { return scene.firstChild(slot) == noSlot || hasPlaceholder(scene, slot); },
        [](const Sprite&) { return false; }, [](const Model&) { return false; }, [](const Camera&) { return true; },
        [&](const Terrain&) { return scene.firstChild(slot) == noSlot; },
        [&](const Path&) { return scene.firstChild(slot) == noSlot; }, [](const CollisionShape&) { return false; },
        [](const TextBlock&) { return false; });
}

} // namespace

void Canvas::showScene(const View& view, NodeId lookedThrough) {
    const bool same = view.eye == m_view.eye && view.back == m_view.back && view.up == m_view.up &&
                      view.camera == m_view.camera && view.frameSize == m_view.frameSize && lookedThrough == m_camera;
    if (!same)
        m_plan.reset();
    if (lookedThrough != m_camera)
        m_movable.reset();
    m_view = view;
    m_camera = lookedThrough;
}

void Canvas::showGame(NodeId camera, glm::ivec2 frameSize) {
    m_gameSize = frameSize;
    showScene(viewOf(stage(), scene().slotOf(camera)), camera);
}

const Stage& Canvas::stage() const {
    Stage& stage = m_document.stage(m_gameSize);
    if (m_gameSize && m_settings.gameOrbit != OrbitOffset{})
        frameStage(stage, gameRequest(m_settings, m_gameSize));
    return stage;
}

void Canvas::findMarkers() {
    m_markers.clear();
    for (const Slot slot : scene().documentOrder())
        if (hasMarker(m_document.scene(), slot))
            m_markers.push_back(scene()[slot].id);
    // Cameras come first, so that they are picked first and are never past the limit on painted markers.
    std::ranges::stable_partition(m_markers, [this](NodeId id) { return scene().node(id).as<Camera>() != nullptr; });
}

const Plan& Canvas::plan() const {
    if (!m_plan || m_planRevision != m_document.revision() || m_plan->time != m_settings.time) {
        View view = m_view;
        PlanOptions options{.time = m_settings.time};
        if (!m_gameSize) {
            view.camera.cullingMask &= m_camera == 0 ? ~hudLayers(scene()) : allLayers;
            options.skips = [this](Slot slot) { return !shows(slot); };
        }
        m_plan = planView(stage(), view, options);
        m_planRevision = m_document.revision();
    }
    return *m_plan;
}

bool Canvas::shows(Slot slot) const {
    if (!m_gameSize && m_document.visibility().hides(scene(), slot))
        return false;
    if (const auto* lens = scene()[slot].as<Camera>())
        return m_camera != scene()[slot].id && !lens->isHud() && !showsHud();
    const Slot hud = hudCameraAbove(scene(), slot);
    if (hud != noSlot)
        return scene()[hud].id == m_camera;
    return !showsHud() || (m_view.camera.cullingMask & layerBit(scene().layerOf(slot))) != 0;
}

bool Canvas::canPick(Slot slot) const {
    return shows(slot) && !m_document.visibility().locks(scene(), slot) && isInEditedScope(m_document, slot);
}

std::vector<Slot> Canvas::markers() const {
    if (m_gameSize)
        return {};
    std::vector<Slot> found;
    for (const NodeId id : m_markers)
        if (scene().find(id))
            found.push_back(scene().slotOf(id));
    std::erase_if(found, [this](Slot slot) {
        return !stage()[slot].visible || !shows(slot) || !m_view.maySee(stage()[slot].origin, 0);
    });
    return found;
}

std::vector<Slot> Canvas::pickAll(const Vec2& pixel) const {
    constexpr double markerRadius = 11;
    std::vector<Slot> found = markers();
    std::erase_if(found,
                  [&](Slot slot) { return glm::distance(m_view.project(stage()[slot].origin), pixel) > markerRadius; });
    for (const Hit& hit : pick(stage(), plan(), pixel)) {
        // A placeholder is no part that could be edited, so it stands for its instance.
        const Slot slot = isPlaceholder(m_document.scene(), hit.slot) ? scene().makerOf(hit.slot) : hit.slot;
        if (std::ranges::find(found, slot) == found.end())
            found.push_back(slot);
    }
    std::erase_if(found, [this](Slot slot) { return !canPick(slot); });
    return found;
}

std::shared_ptr<const Canvas::Movable> Canvas::movable() const {
    if (!m_movable || m_movableRevision != m_document.selectionRevision()) {
        NodeIds ids = m_document.topmostSelected();
        std::erase_if(ids, [this](NodeId id) { return !canPick(scene().slotOf(id)); });
        const Vec3 centre = centreOf(scene(), ids);
        m_movable = std::make_shared<Movable>(Movable{std::move(ids), centre});
        m_movableRevision = m_document.selectionRevision();
    }
    return m_movable;
}

int Canvas::upAxis() const {
    return showsHud() ? 2 : groundAxis(scene());
}

bool Canvas::isSurface(Slot slot) const {
    const auto isFloorSprite = [&](const Sprite& sprite) {
        // In a top-down scene every sprite lies flat, and none is a floor above another.
        return !sprite.isBillboard() && upAxis() == 1 && std::abs(stage().poseOf(stage()[slot]).rotation[2].y) > 0.5;
    };
    return visitDrawnKind(
        stage().scene()[slot], [](const Group&) { return false; }, isFloorSprite,
        [&](const Model&) { return stage()[slot].drawable.geometry != nullptr; }, [](const Camera&) { return false; });
}

std::optional<Vec3> Canvas::surfaceAt(const Vec2& pixel, const Selection& ignored) const {
    if (m_settings.snapToSurface) {
        std::optional<Hit> nearest;
        for (const Hit& hit : pick(stage(), plan(), pixel))
            if (isSurface(hit.slot) && !ignored.covers(scene(), hit.slot) && (!nearest || hit.depth < nearest->depth))
                nearest = hit;
        if (nearest)
            return nearest->point;
    }
    const Ray ray = m_view.rayThrough(pixel);
    const auto depth = ray.depthOfPlane(Vec3(0), Mat3(1)[upAxis()]);
    if (!depth ||
        (!m_view.camera.isOrthographic() && (*depth < m_view.camera.nearPlane || *depth > m_view.camera.farPlane / 2)))
        return std::nullopt;
    return ray.at(*depth);
}

Vec3 Canvas::dropPoint(const Pointer& pointer) const {
    const int up = upAxis();
    const auto surface = surfaceAt(pointer.pixel);
    Vec3 point = surface.value_or(m_view.rayThrough(pointer.pixel).at(std::max(m_view.depthOf(Vec3(0)), 10.)));
    const Vec3 exact = point;
    for (int axis = 0; axis < 3; ++axis)
        point[axis] = snaps(pointer) ? snapped(exact[axis], m_settings.gridStep) : rounded(exact[axis], exact);
    point[up] = surface ? roundOffNoise(exact[up]) : 0;
    return point;
}

double Canvas::surfaceBelow(const Vec3& point, const Selection& ignored) const {
    const int up = upAxis();
    const Ray down{point, -Mat3(1)[up]};
    constexpr double touching = -1e-4, endless = 1e300;
    double nearest = endless;
    for (const Slot slot : stage().sequence()) {
        const Item& item = stage()[slot];
        Vec3 aside = item.origin - point;
        aside[up] = 0;
        if (glm::length(aside) > item.radius || !item.visible || !isSurface(slot) || !shows(slot) ||
            ignored.covers(scene(), slot))
            continue;
        const auto hitSprite = [&](const Sprite& sprite) {
            const Quad floor = quad(slot);
            const double depth = down.depthOfPlane(floor.corner, floor.normal()).value_or(endless);
            if (depth >= touching && depth < nearest &&
                opacityAt(sprite, *floor.picture, floor.uvOf(down.at(depth))) >= minPickedOpacity)
                nearest = depth;
        };
        const auto hitModel = [&](const Model&) {
            for (const Pass pass : {Pass::Solid, Pass::Sorted})
                nearest = depthOfModel(stage(), {slot, pass}, down, touching, nearest).value_or(nearest);
        };
        visitDrawnKind(
            stage().scene()[slot], [](const Group&) {}, hitSprite, hitModel, [](const Camera&) {});
    }
    return nearest == endless ? 0 : roundOffNoise(point[up] - nearest);
}

void Canvas::setLayerOfNew(Node& node) const {
    const std::optional<LayerId> chosen = m_settings.layer;
    const Scene& level = m_document.authored();
    const bool suits = chosen && level.header().layer(*chosen) && chosen != groundLayer(level) &&
                       (hudLayers(level) & layerBit(*chosen)) == 0;
    const LayerId layer = suits ? *chosen : worldLayer(level);
    node.layer = layer == 0 ? std::nullopt : std::optional(layer);
}

const Asset* Canvas::referenceImage() const {
    const Header& header = scene().header();
    const Node* active = scene().find(m_document.selection().active());
    if (const Asset* asset = active && active->as<Sprite>() ? header.asset(active->asset()) : nullptr)
        return asset;
    const auto found = std::ranges::find_if(
        header.assets, [](const auto& asset) { return asset->type == AssetType::Image && !asset->label; });
    return found == header.assets.end() ? nullptr : &**found;
}

std::optional<double> Canvas::pixelArtStep() const {
    const Asset* image = !showsHud() && isTopDown(scene()) ? referenceImage() : nullptr;
    return image && image->filter == Filter::Nearest ? std::optional(1 / image->pixelsPerUnit) : std::nullopt;
}

double Canvas::rounded(double length, const Vec3& at) const {
    const double pixel = std::max(std::abs(pixelSizeAt(at)), 1e-6);
    // On the HUD, whole pixels of the game keep the art sharp.
    if (showsHud() && scene().node(m_camera).as<Camera>()->sizing == Sizing::Pixels)
        return snapped(length, m_view.camera.unitsPerPixel);
    return snapped(length, pixelArtStep().value_or(std::pow(10., std::floor(std::log10(pixel)))));
}

std::optional<Vec2> Canvas::pixelOf(const Vec3& point) const {
    const bool isBehind = !m_view.camera.isOrthographic() && m_view.depthOf(point) < m_view.camera.nearPlane;
    return isBehind ? std::nullopt : std::optional(m_view.project(point));
}

QPolygonF Canvas::outlineOf(std::vector<Vec3> polygon) const {
    QPolygonF outline;
    for (const Vec3& point : m_view.clip(std::move(polygon)))
        outline.append(toQt(m_view.project(point)));
    return outline;
}

} // namespace standee
