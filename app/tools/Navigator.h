#pragma once

#include "app/document/Document.h"
#include "app/tools/Viewpoint.h"

namespace standee {

/// Where the scene view looks from: its own viewpoint, or one of the scene's cameras, which moving then edits.
class Navigator {
public:
    explicit Navigator(Document& document) : m_document(document) {}

    /// The whole of the scene view, in logical pixels.
    void setSize(glm::ivec2 size) { m_size = glm::max(size, 1); }
    glm::ivec2 size() const { return m_size; }
    View view() const;
    Viewpoint viewpoint() const;
    /// The editor's own, whatever is being looked through.
    const Viewpoint& ownViewpoint() const { return m_viewpoint; }
    /// Stops looking through a camera.
    void setViewpoint(const Viewpoint& viewpoint);

    /// Changes the viewpoint. A camera that is looked through follows, as a part of the document's gesture.
    void move(const std::function<void(Viewpoint&)>& change);
    /// Ends the gesture, if move() began one.
    void commitCameraMove();

    /// 0 when it looks from its own viewpoint.
    NodeId cameraLookedThrough() const;
    void lookThrough(NodeId camera);
    /// Where the game's picture is while looking through a camera: left, top, width and height.
    Vec4 gameFrame() const;
    void moveCameraHere(NodeId camera);

    /// Looks square on at the ground, and does not orbit.
    bool isFlat() const { return m_flat; }
    void setFlat(bool flat);
    void restore(const Viewpoint& viewpoint, bool flat);
    /// A little behind the world camera, and flat for a top-down scene.
    void resetToGameCamera();
    /// The nodes with their descendants; all of the scene when there are none.
    void frame(const NodeIds& ids);

    std::function<void()> onMoved = [] {};

private:
    View cameraView() const;
    void placeCamera(Transaction& transaction, NodeId camera, const Viewpoint& viewpoint) const;

    Document& m_document;
    glm::ivec2 m_size{1, 1};
    Viewpoint m_viewpoint;
    /// To go back to from the flat mode.
    Viewpoint m_beforeFlat;
    /// While a camera is being moved, so that its target holds still.
    std::optional<Viewpoint> m_moving;
    NodeId m_camera = 0;
    bool m_flat = false;
};

} // namespace standee
