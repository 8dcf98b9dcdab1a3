#pragma once

#include "app/document/Document.h"
#include "app/tools/ToolSettings.h"
#include "core/terrain/Footing.h"
#include "render/plan/Pick.h"
#include "render/plan/SlotSet.h"

#include <QPolygonF>

namespace standee {

/// The mouse position, in canvas pixels, and the modifier keys.
struct Pointer {
    Vec2 pixel{0};
    Qt::KeyboardModifiers modifiers;

    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
};

inline QPointF toQt(const Vec2& point) {
    return {point.x, point.y};
}

/// The request for the frame that the game view shows.
inline FrameRequest gameRequest(const ToolSettings& tools, std::optional<glm::ivec2> size) {
    return {
        size, noSlot, tools.gameOrbit.degrees, tools.gameOrbit.around, {.time = tools.time}, tools.gameOrbit.elevation};
}

/// A place where a node can stand.
struct Footing {
    Vec3 point{0};
    /// What it would stand on, or 0 for the bare ground plane.
    NodeId node = 0;
    /// Set when that is a terrain.
    std::optional<Ground> terrain;

    /// A point nearby that has been snapped or shifted sideways, at the terrain's height there.
    Vec3 movedTo(const Vec3& moved) const;
};

/// One view of a document, as the tools need it: what it draws, what is under a pixel, and where the ground is.
class Canvas {
public:
    Canvas(Document& document, const ToolSettings& settings) : m_document(document), m_settings(settings) {}

    /// Shows the editor's view, with markers and without hidden nodes. `lookedThrough` is a camera's id, or 0.
    void showScene(const View& view, NodeId lookedThrough);
    /// Shows exactly what a camera draws in a frame of this size.
    void showGame(NodeId camera, glm::ivec2 frameSize);
    /// Call after nodes were added or removed.
    void findMarkers();

    Document& document() const { return m_document; }
    const SceneTree& scene() const { return m_document.scene(); }
    const Stage& stage() const;
    const ToolSettings& settings() const { return m_settings; }
    const View& view() const { return m_view; }
    const Plan& plan() const;
    Quad quad(Slot sprite) const { return quadOf(stage(), stage()[sprite], m_view, m_settings.time); }
    NodeId camera() const { return m_camera; }
    bool isGameView() const { return m_gameSize.has_value(); }
    bool showsHud() const { return m_camera != 0 && m_view.camera.isHud(); }

    /// Whether the node belongs in this view: the HUD and the world never show together.
    bool shows(Slot slot) const;
    /// While a prefab is edited in place, only its parts can be picked.
    bool canPick(Slot slot) const;
    /// The visible nodes that are shown as icons, such as cameras and empty groups.
    std::vector<Slot> markers() const;
    /// The visible paths that have no art, and are shown as lines.
    std::vector<Slot> barePaths() const;
    /// The visible shapes that are nodes of the file or parts of its prefabs. The game view has none.
    std::vector<Slot> shapes() const { return shownAmong(m_shapes); }
    /// The nodes that can be picked at the pixel, front to back. A terrain or a path stands for all that it generates.
    std::vector<Slot> pickAll(const Vec2& pixel) const;
    /// The selected nodes that a drag moves: those that can be picked and have no selected ancestor.
    struct Movable {
        NodeIds ids;
        Vec3 centre{0};
    };
    /// Never null. It is shared because every handle captures it, and it may list a million nodes.
    std::shared_ptr<const Movable> movable() const;

    bool snaps(const Pointer& pointer) const {
        return m_settings.snap != pointer.modifiers.testFlag(Qt::ControlModifier);
    }
    /// The world axis that is normal to the ground, or to the HUD.
    int upAxis() const;
    /// Says whether a sprite or a model counts.
    using SurfaceFilter = std::function<bool(Slot)>;
    /// The place under a pixel on the ground, a terrain's top, a model or a floor.
    std::optional<Footing> footingAt(const Vec2& pixel, const SurfaceFilter& accepts) const;
    /// The nodes in `ignored` and their descendants are skipped.
    std::optional<Footing> footingAt(const Vec2& pixel, const Selection& ignored = {}) const;
    std::optional<Vec3> surfaceAt(const Vec2& pixel, const Selection& ignored = {}) const;
    /// The footing's point, snapped or rounded along the ground.
    Vec3 snappedOn(const Footing& footing, const Pointer& pointer) const;
    /// Where a dropped node goes: the surface under the pointer, snapped or rounded. Above the horizon, a point on the
    /// ground below the ray is used.
    Footing dropFooting(const Pointer& pointer) const;
    Vec3 dropPoint(const Pointer& pointer) const { return dropFooting(pointer).point; }
    /// The nearest surface that is not above the point, or the top of the hill that the point is in. The ground plane
    /// when there is none.
    Footing footingBelow(const Vec3& point, const SurfaceFilter& accepts) const;
    /// The height of that footing.
    double surfaceBelow(const Vec3& point, const Selection& ignored) const;
    /// The terrains that the game shows.
    std::vector<Ground> grounds(const Selection& ignored = {}) const;
    /// Puts a new node of the world on the chosen layer, unless that is the ground's or the HUD's.
    void setLayerOfNew(Node& node) const;

    /// The image that defines the texel size: the selected sprite's, or else the scene's first. May be null.
    const Asset* referenceImage() const;
    /// The size of a texel in a top-down scene of pixel art; otherwise none.
    std::optional<double> pixelArtStep() const;
    /// Rounds to pixelArtStep(), or else to the fewest decimals that distinguish adjacent pixels at `at`.
    double rounded(double length, const Vec3& at) const;

    /// None for a point behind the camera.
    std::optional<Vec2> pixelOf(const Vec3& point) const;
    /// The part of a convex polygon or a line segment that is in view.
    QPolygonF outlineOf(std::vector<Vec3> polygon) const;
    double pixelSizeAt(const Vec3& point) const { return m_view.pixelSizeAt(m_view.depthOf(point)); }

private:
    /// The drawn nodes on these layers that the view does not show. Null when there are none.
    std::shared_ptr<const SlotSet> skippedOn(LayerMask layers) const;
    bool isSurface(Slot slot) const;
    Ground groundOf(Slot terrain) const;
    std::optional<double> depthOfSurface(Slot slot, const Ray& ray, double farthest) const;
    /// Those that still exist, and that this view shows over the picture.
    std::vector<Slot> shownAmong(const NodeIds& ids) const;

    Document& m_document;
    const ToolSettings& m_settings;
    View m_view;
    NodeId m_camera = 0;
    std::optional<glm::ivec2> m_gameSize;
    NodeIds m_markers, m_paths, m_shapes;
    mutable std::optional<std::vector<Slot>> m_terrains;
    mutable std::optional<Plan> m_plan;
    mutable std::shared_ptr<const SlotSet> m_skipped;
    /// The document's revision, the camera and the layers that `m_skipped` is for.
    mutable std::tuple<uint64_t, NodeId, LayerMask> m_skippedFor;
    mutable std::shared_ptr<const Movable> m_movable;
    mutable uint64_t m_planRevision = 0, m_movableRevision = 0, m_terrainsRevision = 0;
};

/// The nearest multiple of `step`.
inline double snapped(double value, double step) {
    return roundOffNoise(std::round(value / step) * step);
}

} // namespace standee
