#pragma once

#include "app/document/Document.h"
#include "app/tools/Viewpoint.h"

namespace standee {

/// Where the scene view looks from: its own viewpoint, or one of the scene's cameras, which moving then edits.
class Navigator {
public:
    explicit Navigator(Document& document) : m_document(document) {}

    /// The size of the scene view, in logical pixels.
    void setSize(glm::ivec2 size) { m_size = glm::max(size, 1); }
    glm::ivec2 size() const { return m_size; }
    View view() const;
    Viewpoint viewpoint() const;
    /// The editor's own viewpoint, even while it looks through a camera.
    const Viewpoint& ownViewpoint() const { return m_viewpoint; }
    /// Stops looking through a camera.
    void setViewpoint(const Viewpoint& viewpoint);

    /// Changes the viewpoint. A camera that is looked through follows, as a part of the document's gesture.
    void move(const std::function<void(Viewpoint&)>& change);
    /// Commits the undo step, if move() has been editing a camera.
    void commitCameraMove();

    /// 0 when it looks from its own viewpoint.
    NodeId cameraLookedThrough() const;
    void lookThrough(NodeId camera);
    /// Where the game's picture is while looking through a camera: left, top, width and height.
    Vec4 gameFrame() const;
    void moveCameraHere(NodeId camera);

    /// 2D mode: an orthographic view perpendicular to the ground, which does not orbit.
    bool isFlat() const { return m_flat; }
    void setFlat(bool flat);
    void restore(const Viewpoint& viewpoint, bool flat);
    /// Moves to a little behind the world camera, in 2D mode for a top-down scene.
    void resetToGameCamera();
    /// Zooms to fit the nodes and their descendants, or the whole scene if `ids` is empty.
    void frame(const NodeIds& ids);

    std::function<void()> onMoved = [] {};

private:
    View cameraView() const;
    void placeCamera(Transaction& transaction, NodeId camera, const Viewpoint& viewpoint) const;

    Document& m_document;
    glm::ivec2 m_size{1, 1};
    Viewpoint m_viewpoint;
    /// The viewpoint to restore when 2D mode is left.
    Viewpoint m_beforeFlat;
    /// Set during a move of a camera, so that the orbit target stays fixed.
    std::optional<Viewpoint> m_moving;
    NodeId m_camera = 0;
    bool m_flat = false;
};

} // namespace standee
