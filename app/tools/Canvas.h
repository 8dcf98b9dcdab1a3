#pragma once

#include "app/document/Document.h"
#include "app/tools/ToolSettings.h"
#include "render/plan/Pick.h"

#include <QPolygonF>

namespace standee {

/// The mouse, in the pixels of a canvas.
struct Pointer {
    Vec2 pixel{0};
    Qt::KeyboardModifiers modifiers;

    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
};

inline QPointF toQt(const Vec2& point) {
    return {point.x, point.y};
}

/// The frame that the game view shows.
inline FrameRequest gameRequest(const ToolSettings& tools, std::optional<glm::ivec2> size) {
    return {
        size, noSlot, tools.gameOrbit.degrees, tools.gameOrbit.around, {.time = tools.time}, tools.gameOrbit.elevation};
}

/// One view of a document, as the tools need it: what it draws, what is under a pixel, and where the ground is.
class Canvas {
public:
    Canvas(Document& document, const ToolSettings& settings) : m_document(document), m_settings(settings) {}

    /// The editor's view, with its veils and markers. `lookedThrough` is the camera whose place it takes, or 0.
    void showScene(const View& view, NodeId lookedThrough);
    /// Exactly what a camera draws in a frame of this size.
    void showGame(NodeId camera, glm::ivec2 frameSize);
    /// Call after nodes were added or removed.
    void findMarkers();

    Document& document() const { return m_document; }
    const Scene& scene() const { return m_document.scene(); }
    const Stage& stage() const;
    const ToolSettings& settings() const { return m_settings; }
    const View& view() const { return m_view; }
    const Plan& plan() const;
    Quad quad(Slot sprite) const { return quadOf(stage(), stage()[sprite], m_view, m_settings.time); }
    NodeId camera() const { return m_camera; }
    bool showsHud() const { return m_camera != 0 && m_view.camera.isHud(); }

    /// Whether the node belongs in this view: the HUD and the world never show together.
    bool shows(Slot slot) const;
    bool canPick(Slot slot) const { return shows(slot) && !m_document.visibility().locks(scene(), slot); }
    /// The empty groups and the cameras that it shows.
    std::vector<Slot> markers() const;
    /// What can be picked there, front to back.
    std::vector<Slot> pickAll(const Vec2& pixel) const;
    /// The selected nodes that a drag here moves: the topmost that can be picked.
    struct Movable {
        NodeIds ids;
        Vec3 centre{0};
    };
    /// Never null. Every handle keeps it, and it may list a million.
    std::shared_ptr<const Movable> movable() const;

    bool snaps(const Pointer& pointer) const {
        return m_settings.snap != pointer.modifiers.testFlag(Qt::ControlModifier);
    }
    /// The world axis that is normal to the ground, or to the HUD.
    int upAxis() const;
    /// The point of the ground, or of a model or a floor on it, under a pixel. What `ignored` covers is no surface.
    std::optional<Vec3> surfaceAt(const Vec2& pixel, const Selection& ignored = {}) const;
    /// The same, but above the horizon it is the ground below a point of the ray, and it is rounded for the file.
    Vec3 dropPoint(const Pointer& pointer) const;
    /// The height of the nearest surface that is not above the point; the ground's when there is none.
    double surfaceBelow(const Vec3& point, const Selection& ignored) const;
    /// Puts a new node of the world on the chosen layer, unless that is the ground's or the HUD's.
    void setLayerOfNew(Node& node) const;

    /// The image whose texels the world is made of: the selected sprite's, or else the scene's first. May be null.
    const Asset* referenceImage() const;
    /// The size of a texel in a top-down scene of pixel art; otherwise none.
    std::optional<double> pixelArtStep() const;
    /// Rounded to that step, or else to the fewest decimals that still tell apart two pixels at the point.
    double rounded(double length, const Vec3& at) const;

    /// None for a point behind the camera.
    std::optional<Vec2> pixelOf(const Vec3& point) const;
    /// The part of a convex polygon or a line segment that is in view.
    QPolygonF outlineOf(std::vector<Vec3> polygon) const;
    double pixelSizeAt(const Vec3& point) const { return m_view.pixelSizeAt(m_view.depthOf(point)); }

private:
    bool isSurface(Slot slot) const;

    Document& m_document;
    const ToolSettings& m_settings;
    View m_view;
    NodeId m_camera = 0;
    std::optional<glm::ivec2> m_gameSize;
    NodeIds m_markers;
    mutable std::optional<Plan> m_plan;
    mutable std::shared_ptr<const Movable> m_movable;
    mutable uint64_t m_planRevision = 0, m_movableRevision = 0;
};

/// The nearest multiple of `step`.
inline double snapped(double value, double step) {
    return tidy(std::round(value / step) * step);
}

} // namespace standee
