#pragma once

#include "core/assets/AssetLibrary.h"
#include "core/base/Limits.h"
#include "core/scene/Placement.h"

namespace standee {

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
    /// The sprites and models on a layer, hidden ones too.
    size_t countOn(LayerId layer) const { return m_counts.at(layer); }
    /// By slot, the centre and radius of a sphere that holds the item. They are a sixth of the items' size, so a ray
    /// can be tried against all of them.
    const std::vector<glm::vec4>& spheres() const;

private:
    class DrawableCache;

    void rebuild();
    /// Places again the items whose asset was loaded anew.
    void refreshDrawables(DrawableCache& drawables);
    void placeSubtree(Slot top, DrawableCache& drawables);
    void place(Slot slot, DrawableCache& drawables);
    glm::vec4 packedSphereAround(const Item& item) const;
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
    /// Empty until they are first asked for.
    mutable std::vector<glm::vec4> m_spheres;
};

} // namespace standee
