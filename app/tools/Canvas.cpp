#include "app/tools/Canvas.h"

#include "app/document/PartQueries.h"
#include "app/tools/paths/PathLines.h"
#include "app/tools/shapes/ShapeLines.h"
#include "core/bake/Derived.h"
#include "core/edit/Arrange.h"
#include "core/edit/SceneConventions.h"
#include "core/scene/Kinds.h"
#include "core/text/GlyphSprites.h"

namespace standee {
namespace {

/// Whether the view shows an icon for the node, because nothing else would show where it is.
bool hasMarker(const BakedScene& scene, Slot slot) {
    return visitKind(
        scene[slot], [&](const Group&) { return scene.firstChild(slot) == noSlot; },
        [&](const Instance&) { return scene.firstChild(slot) == noSlot || hasPlaceholder(scene, slot); },
        [](const Sprite&) { return false; }, [](const Model&) { return false; }, [](const Camera&) { return true; },
        [&](const Terrain&) { return scene.firstChild(slot) == noSlot; },
        [&](const Path&) { return scene.firstChild(slot) == noSlot; }, [](const Lamp&) { return true; },
        [](const CollisionShape&) { return false; }, [&](const TextBlock&) { return !textBoxSprite(scene, slot); });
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
    m_paths.clear();
    m_shapes.clear();
    for (const Slot slot : scene().documentOrder()) {
        if (hasMarker(m_document.scene(), slot) && !isDerived(scene(), slot))
            m_markers.push_back(scene()[slot].id);
        if (scene()[slot].as<Path>() && !isDerived(scene(), slot))
            m_paths.push_back(scene()[slot].id);
        if (scene()[slot].as<CollisionShape>() && !isDerived(scene(), slot))
            m_shapes.push_back(scene()[slot].id);
    }
    // Cameras come first, so that they are picked first and are never past the limit on painted markers.
    std::ranges::stable_partition(m_markers, [this](NodeId id) { return scene().node(id).as<Camera>() != nullptr; });
}

const Plan& Canvas::plan() const {
    if (!m_plan || m_planRevision != m_document.revision() || m_plan->time != m_settings.time) {
        View view = m_view;
        PlanOptions options{.time = m_settings.time};
        if (!m_gameSize) {
            view.camera.cullingMask &= m_camera == 0 ? ~hudLayers(scene()) : allLayers;
            view.camera.cullingMask &= m_document.visibility().shownLayers();
            if (const std::shared_ptr<const SlotSet> skipped = skippedOn(view.camera.cullingMask))
                options.skips = [skipped](Slot slot) { return skipped->contains(slot); };
        }
        m_plan = planView(stage(), view, options);
        m_planRevision = m_document.revision();
    }
    return *m_plan;
}

std::shared_ptr<const SlotSet> Canvas::skippedOn(LayerMask layers) const {
    const std::tuple key(m_document.revision(), m_camera, layers);
    if (std::exchange(m_skippedFor, key) == key)
        return m_skipped;
    // Layers aside, only what is under a HUD's camera or a hidden node can be left out.
    std::vector<Slot> tops = scene().cameras();
    std::erase_if(tops, [this](Slot slot) { return !scene()[slot].as<Camera>()->isHud(); });
    for (const NodeId id : m_document.visibility().hiddenNodes)
        if (scene().find(id))
            tops.push_back(scene().slotOf(id));
    const Stage& staged = stage();
    std::shared_ptr<SlotSet> skipped;
    for (const Slot top : tops)
        for (const Slot slot : scene().subtree(top)) {
            if (!staged[slot].drawable.draws() || (layers & layerBit(staged[slot].layer)) == 0 || shows(slot))
                continue;
            if (!skipped) {
                skipped = std::make_shared<SlotSet>();
                skipped->reset(scene().slotCount());
            }
            skipped->insert(slot);
        }
    return m_skipped = skipped;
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

std::vector<Slot> Canvas::shownAmong(const NodeIds& ids) const {
    if (m_gameSize)
        return {};
    std::vector<Slot> found;
    for (const NodeId id : ids)
        if (const Slot slot = scene().slotOf(id); slot != noSlot && stage()[slot].visible && shows(slot))
            found.push_back(slot);
    return found;
}

std::vector<Slot> Canvas::markers() const {
    std::vector<Slot> found = shownAmong(m_markers);
    std::erase_if(found, [this](Slot slot) { return !m_view.maySee(stage()[slot].origin, 0); });
    return found;
}

std::vector<Slot> Canvas::barePaths() const {
    std::vector<Slot> found = shownAmong(m_paths);
    std::erase_if(found, [this](Slot slot) {
        const Slot first = scene().firstChild(slot);
        return !scene()[slot].as<Path>() || (first != noSlot && scene().makerOf(first) == slot);
    });
    return found;
}

std::vector<Slot> Canvas::pickAll(const Vec2& pixel) const {
    constexpr double markerRadius = 11;
    std::vector<Slot> found = markers();
    std::erase_if(found,
                  [&](Slot slot) { return glm::distance(m_view.project(stage()[slot].origin), pixel) > markerRadius; });
    const auto addOnce = [&found](Slot slot) {
        if (std::ranges::find(found, slot) == found.end())
            found.push_back(slot);
    };
    constexpr double lineReach = 5;
    for (const Slot slot : barePaths())
        if (pathCrosses(*this, slot, {toQt(pixel - lineReach), toQt(pixel + lineReach)}))
            addOnce(slot);
    std::vector<Slot> enclosing;
    for (const Slot slot : shapes())
        if (const ShapeHit hit = hitOnShape(*this, slot, pixel); hit != ShapeHit::Miss)
            (hit == ShapeHit::Edge ? found : enclosing).push_back(slot);
    // A placeholder is no part that could be edited, so it stands for its instance.
    for (const Hit& hit : pick(stage(), plan(), pixel, TextPicking::WholeBox))
        addOnce(ownerOf(scene(), isPlaceholder(m_document.scene(), hit.slot) ? scene().makerOf(hit.slot) : hit.slot));
    // Inside its edges, a shape comes after what stands in it and before the ground.
    const auto isUnderfoot = [this](Slot slot) {
        const Geometry* geometry = stage()[slot].drawable.geometry;
        return scene()[slot].as<Terrain>() || scene().layerOf(slot) == groundLayer(scene()) ||
               (geometry ? geometry->bounds().min.y == geometry->bounds().max.y : isSurface(slot));
    };
    found.insert(std::ranges::find_if(found, isUnderfoot), enclosing.begin(), enclosing.end());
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
    const auto found = std::ranges::find_if(header.assets, [](const auto& asset) {
        return asset->type == AssetType::Image && !asset->label && !asset->bakedImage;
    });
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
