#include "render/plan/Stage.h"

#include "core/scene/Kinds.h"
#include "render/plan/DrawSorter.h"
#include "render/plan/Quad.h"
#include "render/plan/SpatialIndex.h"

#include <algorithm>
#include <utility>

namespace standee {
namespace {

/// Keeps a radius from shrinking when it is rounded to a float.
constexpr double radiusMargin = 1.0001;

double spriteRadius(const Drawable& drawable) {
    const Sprite& sprite = *drawable.sprite;
    if (sprite.isSizedInPixels())
        return std::numeric_limits<float>::max();
    const auto radiusOf = [&](uint32_t index) {
        const SpriteShape shape = spriteShape(sprite, *drawable.sheet, drawable.sheet->pictures()[index]);
        return glm::length(glm::max(glm::abs(shape.pivot), glm::abs(1. - shape.pivot)) * shape.size);
    };
    double radius = radiusOf(drawable.picture);
    if (drawable.animation)
        for (const auto& direction : drawable.animation->directions)
            for (const uint32_t index : direction.pictures)
                radius = std::max(radius, radiusOf(index));
    return radius + glm::length(sprite.offset);
}

Drawable spriteDrawable(const Sprite& sprite, const AssetLibrary& assets) {
    Drawable drawable{.sprite = &sprite, .sheet = &assets.sheet(sprite.asset)};
    if (sprite.clip.empty())
        drawable.picture = drawable.sheet->pictureIndex(sprite.frame);
    else
        drawable.animation = drawable.sheet->animation(sprite.clip);
    drawable.radius = static_cast<float>(spriteRadius(drawable));
    return drawable;
}

Drawable modelDrawable(const Model& model, const AssetLibrary& assets) {
    const Geometry* geometry = assets.geometryOf(model).get();
    if (!geometry || geometry->bounds().empty())
        return {};
    const Bounds& bounds = geometry->bounds();
    return {.geometry = geometry,
            .radius = static_cast<float>(glm::length(glm::max(glm::abs(bounds.min), glm::abs(bounds.max))))};
}

Drawable drawableOf(const Node& node, const AssetLibrary& assets) {
    return visitDrawnKind(
        node, [](const Group&) { return Drawable{}; },
        [&](const Sprite& sprite) { return spriteDrawable(sprite, assets); },
        [&](const Model& model) { return modelDrawable(model, assets); }, [](const Camera&) { return Drawable{}; });
}

/// An upper bound on the factor by which the pose scales the drawable's radius.
double greatestStretch(const Drawable& drawable, const Pose& pose) {
    if (drawable.sprite && drawable.sprite->isBillboard())
        return std::max(std::abs(pose.scale.x), std::abs(pose.scale.y));
    double squared = 0;
    for (int axis = 0; axis < (drawable.sprite ? 2 : 3); ++axis)
        squared += glm::dot(pose.basis[axis], pose.basis[axis]);
    return std::sqrt(squared);
}

} // namespace

/// Nodes that share a payload have the same drawable. It is keyed by address, so it lives for one update only.
class Stage::DrawableCache {
public:
    const Drawable& find(const Node& node, const AssetLibrary& assets) {
        const Payload* payload = &*node.payload;
        auto& [known, drawable] = m_entries.at(std::hash<const Payload*>{}(payload) % m_entries.size());
        if (std::exchange(known, payload) != payload)
            drawable = drawableOf(node, assets);
        return drawable;
    }

private:
    std::array<std::pair<const Payload*, Drawable>, 251> m_entries{};
};

Stage::Stage(const SceneTree& scene, const AssetLibrary& assets)
    : m_scene(scene), m_assets(assets), m_frameSize(scene.header().resolution),
      m_index(std::make_unique<SpatialIndex>()), m_sorter(std::make_unique<DrawSorter>()) {
    rebuild();
}

Stage::~Stage() = default;

void Stage::update(const ChangeSet& changes) {
    if (changes.allGenerated || changes.nodes.size() > m_scene.nodeCount() / 2) {
        rebuild();
        return;
    }
    m_items.resize(m_scene.slotCount());
    if (changes.structure)
        m_sequence.reset();
    std::vector<Slot> changed = changes.nodes;
    std::ranges::sort(changed);
    changed.erase(std::unique(changed.begin(), changed.end()), changed.end());
    DrawableCache drawables;
    // A stroke changes a terrain's node. While its children inherit the same from it, only those of its thousands of
    // chunks that are listed themselves need placing.
    const size_t sparedTerrains = std::erase_if(changed, [&](Slot slot) {
        if (!m_scene[slot].as<Terrain>())
            return false;
        const Item before = m_items[slot], &after = m_items[slot];
        const Placement placedBefore = placement(slot);
        place(slot, drawables);
        return placement(slot) == placedBefore && after.layer == before.layer && after.visible == before.visible &&
               after.allowsShadowsBelow == before.allowsShadowsBelow && after.isSortGroup == before.isSortGroup &&
               !after.underSortGroup && !before.underSortGroup;
    });
    // A terrain may have moved in the tree, which changes its chunks' ties without listing them.
    if (sparedTerrains > 0 && changes.structure)
        m_sorter = std::make_unique<DrawSorter>();
    for (const Slot slot : changed) {
        if (!m_scene.isLive(slot)) {
            clear(slot);
            continue;
        }
        Slot above = m_scene.parentOf(slot);
        while (above != rootSlot && !std::ranges::binary_search(changed, above))
            above = m_scene.parentOf(above);
        if (above == rootSlot)
            placeSubtree(slot, drawables);
    }
    if (std::exchange(m_assetRevision, m_assets.revision()) != m_assets.revision())
        refreshDrawables(drawables);
}

void Stage::setFraming(glm::ivec2 frameSize, const CameraOrbit& orbit) {
    if (frameSize == m_frameSize && orbit == m_orbit)
        return;
    m_frameSize = frameSize;
    m_orbit = orbit;
    DrawableCache drawables;
    for (const Slot camera : m_scene.cameras())
        placeSubtree(camera, drawables);
}

void Stage::setClipStart(NodeId id, double time) {
    if (time == 0)
        m_clipStarts.erase(id);
    else
        m_clipStarts[id] = time;
    if (const Slot slot = m_scene.slotOf(id); slot < m_items.size())
        logChange(slot);
}

double Stage::clipStart(NodeId id) const {
    const auto found = m_clipStarts.find(id);
    return found == m_clipStarts.end() ? 0 : found->second;
}

Bounds Stage::modelBounds(Slot slot) const {
    Bounds bounds;
    const Placement placed = placement(slot);
    for (const Vec3& corner : m_items[slot].drawable.geometry->bounds().corners())
        bounds.add(placed.toWorld(corner));
    return bounds;
}

Sphere Stage::sphereAround(const Item& item) const {
    const Geometry* geometry = item.drawable.geometry;
    if (!geometry || item.drawable.radius == 0)
        return {item.origin, item.radius};
    const Bounds& bounds = geometry->bounds();
    const double stretch = item.radius / item.drawable.radius;
    return {item.origin + poseOf(item).basis * bounds.centre(), glm::distance(bounds.min, bounds.max) / 2 * stretch};
}

const std::vector<Slot>& Stage::sequence() const {
    if (m_sequence)
        return *m_sequence;
    m_ranks.clear();
    std::unordered_map<Slot, std::vector<Slot>> members;
    std::vector<Slot> outermost;
    for (const Slot slot : m_scene.documentOrder()) {
        const Item& item = m_items[slot];
        if (item.isSortGroup)
            members[slot].push_back(slot);
        if (item.isSortGroup || item.drawable.draws())
            (item.sortRoot == slot ? outermost : members[sortGroupAbove(slot)]).push_back(slot);
    }
    std::vector<Slot>& sequence = m_sequence.emplace();
    sequence.reserve(outermost.size());
    const auto expand = [&](const auto& self, const std::vector<Slot>& slots, Slot owner) -> void {
        for (const Slot slot : slots) {
            if (m_items[slot].isSortGroup && slot != owner) {
                std::vector<Slot>& inside = members[slot];
                std::ranges::stable_sort(inside, {},
                                         [&](Slot member) { return member == slot ? 0 : m_items[member].order; });
                self(self, inside, slot);
            } else if (m_items[slot].drawable.draws()) {
                sequence.push_back(slot);
            }
        }
    };
    expand(expand, outermost, noSlot);
    return sequence;
}

const std::vector<uint32_t>& Stage::ranks() const {
    const std::vector<Slot>& slots = sequence();
    if (m_ranks.size() != m_items.size()) {
        m_ranks.resize(m_items.size());
        for (uint32_t rank = 0; rank < slots.size(); ++rank)
            m_ranks[slots[rank]] = rank;
    }
    return m_ranks;
}

const SpatialIndex& Stage::index() const {
    m_index->follow(*this);
    return *m_index;
}

void Stage::rebuild() {
    m_assetRevision = m_assets.revision();
    m_counts = {};
    m_lamps.clear();
    // Without spare capacity, adding the first node would reallocate all of the items.
    m_items.clear();
    m_items.reserve(m_scene.slotCount() + m_scene.slotCount() / 8);
    m_items.resize(m_scene.slotCount());
    m_poses.assign(1, {});
    m_sequence.reset();
    DrawableCache drawables;
    for (const Slot slot : m_scene.documentOrder())
        place(slot, drawables);
    m_log.addAll();
}

void Stage::refreshDrawables(DrawableCache& drawables) {
    for (const Slot slot : m_scene.documentOrder())
        if (drawables.find(m_scene[slot], m_assets) != m_items[slot].drawable)
            place(slot, drawables);
    m_log.addAll();
}

void Stage::placeSubtree(Slot top, DrawableCache& drawables) {
    for (const Slot slot : m_scene.subtree(top))
        place(slot, drawables);
}

void Stage::place(Slot slot, DrawableCache& drawables) {
    const Node& node = m_scene[slot];
    const Slot parentSlot = m_scene.parentOf(slot);
    const Item& parent = m_items[parentSlot];
    Placement placed = placeChild(placement(parentSlot), m_scene[parentSlot], node, m_frameSize);
    // The slot of a camera that was removed may be another node's until the next framing.
    if (slot == m_orbit.camera && node.as<Camera>()) {
        const Mat3 turn =
            rotationMatrix({0, m_orbit.degrees, 0}) *
            (m_orbit.elevation == 0 ? Mat3(1) : rotationAbout(placed.pose.rotation[0], -m_orbit.elevation));
        placed = {m_orbit.around + turn * (placed.origin - m_orbit.around),
                  {turn * placed.pose.basis, turn * placed.pose.rotation}};
    }

    Item& item = m_items[slot];
    const Item before = item;
    item.origin = placed.origin;
    storePose(item, placed.pose);
    setDrawable(item, drawables.find(node, m_assets), node.layer.value_or(parent.layer));
    item.radius = static_cast<float>(
        std::min<double>(item.drawable.radius * greatestStretch(item.drawable, placed.pose) * radiusMargin,
                         std::numeric_limits<float>::max()));
    item.sortOffset = node.sortOffset;
    item.order = node.order;
    item.visible = node.visible && parent.visible;
    item.isSortGroup = node.sortGroup;
    item.underSortGroup = parent.isSortGroup || parent.underSortGroup;
    const Slot group = sortGroupAbove(slot);
    item.sortRoot = group == noSlot ? slot : m_items[group].sortRoot;
    item.allowsShadow = node.details->shadow && parent.allowsShadowsBelow;
    item.allowsShadowsBelow = node.as<Sprite>() || node.as<Model>() ? parent.allowsShadowsBelow : item.allowsShadow;
    setLamp(slot, node.as<Lamp>() != nullptr);
    if (item.drawable.draws() || before.drawable.draws())
        logChange(slot);

    const bool movesInGroup = item.underSortGroup && (item.order != before.order || item.layer != before.layer);
    if (movesInGroup || item.sortRoot != before.sortRoot || item.isSortGroup != before.isSortGroup ||
        item.drawable.draws() != before.drawable.draws())
        m_sequence.reset();
}

void Stage::clear(Slot slot) {
    setDrawable(m_items[slot], {}, 0);
    setLamp(slot, false);
    logChange(slot);
}

void Stage::setLamp(Slot slot, bool isLamp) {
    if (std::exchange(m_items[slot].isLamp, isLamp) == isLamp)
        return;
    if (isLamp)
        m_lamps.push_back(slot);
    else
        std::erase(m_lamps, slot);
}

void Stage::logChange(Slot slot) {
    // Past this many changes, following them one by one costs more than starting again.
    m_log.add(slot, 4096 + m_items.size() / 8);
}

void Stage::storePose(Item& item, const Pose& pose) {
    if (item.pose != 0) {
        m_poses[item.pose] = pose;
    } else if (pose != m_poses[0]) {
        item.pose = static_cast<uint32_t>(m_poses.size());
        m_poses.push_back(pose);
    }
}

void Stage::setDrawable(Item& item, const Drawable& drawable, LayerId layer) {
    m_counts.at(item.layer) -= item.drawable.draws() ? 1 : 0;
    m_counts.at(layer) += drawable.draws() ? 1 : 0;
    item.drawable = drawable;
    item.layer = layer;
}

Slot Stage::sortGroupAbove(Slot slot) const {
    for (Slot above = slot; m_items[above].underSortGroup;) {
        above = m_scene.parentOf(above);
        if (m_items[above].isSortGroup && m_items[above].layer == m_items[slot].layer)
            return above;
    }
    return noSlot;
}

} // namespace standee
