#pragma once

#include "core/assets/AssetLibrary.h"
#include "core/base/Limits.h"
#include "core/scene/Placement.h"
#include "render/plan/ChangeLog.h"

namespace standee {

class DrawSorter;
class SpatialIndex;

enum class Pass : uint8_t { Solid, Sorted, Top };

/// How a node is drawn. Code that treats these differently uses a `switch`, so that the compiler lists what a new
/// one lacks.
enum class DrawKind : uint8_t { None, Sprite, Model };

/// What a node shows, with its asset looked up. Every pointer is null for a node that draws nothing.
struct Drawable {
    const Sprite* sprite = nullptr;
    const Sheet* sheet = nullptr;
    const Animation* animation = nullptr;
    const Geometry* geometry = nullptr;
    uint32_t picture = 0;
    /// Of a bounding sphere around its origin, before scaling. The largest float when its size depends on the camera.
    float radius = 0;

    DrawKind kind() const { return sprite ? DrawKind::Sprite : geometry ? DrawKind::Model : DrawKind::None; }
    bool draws() const { return kind() != DrawKind::None; }
    bool operator==(const Drawable&) const = default;
};

/// A node with all that it inherits worked out.
struct Item {
    Vec3 origin{0};
    Drawable drawable;
    double sortOffset = 0;
    /// Of its bounding sphere, in world units.
    float radius = 0;
    uint32_t pose = 0;
    /// The outermost sort group that it belongs to, or else itself.
    Slot sortRoot = rootSlot;
    int32_t order = 0;
    LayerId layer = 0;
    bool visible = true;
    bool isSortGroup = false;
    /// Some ancestor, on any layer, is a sort group.
    bool underSortGroup = false;
    /// No `"shadow": false` exempts it, and none exempts its children.
    bool allowsShadow = true, allowsShadowsBelow = true;
    bool isLamp = false;

    bool isShown() const { return visible && drawable.draws(); }
};

struct Sphere {
    Vec3 centre{0};
    double radius = 0;
};

/// Turns a camera, with its children, about the vertical through a point.
struct CameraOrbit {
    Slot camera = noSlot;
    double degrees = 0;
    Vec3 around{0};
    /// Before that, raises the camera over the point by this many degrees.
    double elevation = 0;
    bool operator==(const CameraOrbit&) const = default;
};

/// A baked scene in the flat form from which frames are planned. It points into the scene and its assets, so after
/// either has changed it must be updated before it is read.
class Stage {
public:
    Stage(const SceneTree& scene, const AssetLibrary& assets);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage();

    void update(const ChangeSet& changes);
    /// Places the cameras and their children, which is all that a frame's size and an orbit affect.
    void setFraming(glm::ivec2 frameSize, const CameraOrbit& orbit = {});

    /// A game may start a node's clip later than 0. Times are in seconds.
    void setClipStart(NodeId id, double time);
    double clipStart(NodeId id) const;
    /// How long the item's clip has been playing at `time`.
    double clipTime(const Item& item, double time) const {
        return m_clipStarts.empty() ? time : time - clipStart(m_scene[static_cast<Slot>(&item - m_items.data())].id);
    }

    const SceneTree& scene() const { return m_scene; }
    const AssetLibrary& assets() const { return m_assets; }
    glm::ivec2 frameSize() const { return m_frameSize; }

    size_t slotCount() const { return m_items.size(); }
    const Item& operator[](Slot slot) const { return m_items[slot]; }
    /// Sorted draws visit the items in random order. Prefetching this many draws ahead hides the cache misses.
    static constexpr size_t prefetchDistance = 12;
    void prefetch([[maybe_unused]] Slot slot) const {
#ifdef __GNUC__
        __builtin_prefetch(&m_items[slot].origin);
        __builtin_prefetch(&m_items[slot].pose);
#endif
    }
    const Pose& poseOf(const Item& item) const { return m_poses[item.pose]; }
    Placement placement(Slot slot) const { return {m_items[slot].origin, poseOf(m_items[slot])}; }
    /// The item's DrawKind must be Model.
    const Model& model(Slot slot) const { return std::get<Model>(*m_scene[slot].payload); }
    /// A model's box in the world.
    Bounds modelBounds(Slot slot) const;
    /// For a model, this may be much smaller than the item's own sphere: a terrain's chunk lies far from its origin.
    Sphere sphereAround(const Item& item) const;

    /// The sprites and models in the order that breaks ties: the document's, with each sort group's members together.
    const std::vector<Slot>& sequence() const;
    /// By slot, an item's index in sequence().
    const std::vector<uint32_t>& ranks() const;
    /// Hidden ones too, in no set order.
    const std::vector<Slot>& lamps() const { return m_lamps; }
    /// The sprites and models on a layer, hidden ones too.
    size_t countOn(LayerId layer) const { return m_counts.at(layer); }

    /// Lists each sprite and model that is added, changed or removed.
    const ChangeLog& log() const { return m_log; }
    /// Expires with the stage, so that a renderer can drop what it keeps for it.
    std::weak_ptr<const void> lifetime() const { return m_lifetime; }
    /// Brought up to date.
    const SpatialIndex& index() const;
    /// It remembers the orders of the last few views, which no result depends on.
    DrawSorter& sorter() const { return *m_sorter; }

private:
    class DrawableCache;

    void rebuild();
    /// Places again the items whose asset was loaded anew.
    void refreshDrawables(DrawableCache& drawables);
    void placeSubtree(Slot top, DrawableCache& drawables);
    void place(Slot slot, DrawableCache& drawables);
    void clear(Slot slot);
    void setLamp(Slot slot, bool isLamp);
    void logChange(Slot slot);
    void storePose(Item& item, const Pose& pose);
    void setDrawable(Item& item, const Drawable& drawable, LayerId layer);
    /// The nearest ancestor that is a sort group on the node's layer.
    Slot sortGroupAbove(Slot slot) const;

    const SceneTree& m_scene;
    const AssetLibrary& m_assets;
    uint64_t m_assetRevision = 0;
    glm::ivec2 m_frameSize;
    CameraOrbit m_orbit;
    std::vector<Item> m_items;
    /// The first is the identity, which most nodes share. Each other belongs to one slot.
    std::vector<Pose> m_poses;
    std::unordered_map<NodeId, double> m_clipStarts;
    std::array<size_t, limits::layers> m_counts{};
    mutable std::optional<std::vector<Slot>> m_sequence;
    /// Empty from a change of the sequence until they are asked for.
    mutable std::vector<uint32_t> m_ranks;
    std::vector<Slot> m_lamps;
    ChangeLog m_log;
    std::shared_ptr<const void> m_lifetime = std::make_shared<char>();
    std::unique_ptr<SpatialIndex> m_index;
    std::unique_ptr<DrawSorter> m_sorter;
};

} // namespace standee
