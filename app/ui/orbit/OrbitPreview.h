#pragma once

#include "app/ui/workspace/Workspace.h"

#include <QElapsedTimer>
#include <QTimer>

namespace standee {

/// Turns the scene view, or the game's camera in the game view, about a point. It never changes the scene. Angles are
/// in degrees, from where the view stood before.
class OrbitPreview : public QObject {
public:
    enum class Centre : uint8_t { Scene, Selection, Point };

    struct Settings {
        bool throughGame = true;
        Centre centre = Centre::Scene;
        Vec3 point{0};
        /// In degrees per second.
        double speed = 30;
        double from = 0, to = 360;
        double angle = 0;
        double elevation = 0;
    };

    OrbitPreview(Workspace& workspace, QObject* parent);

    const Settings& settings() const { return m_settings; }
    void change(const std::function<void(Settings&)>& edit);
    /// Where the centre is now.
    Vec3 centre() const;

    bool isPlaying() const { return m_timer.isActive(); }
    void setPlaying(bool playing);
    bool isTurned() const { return m_settings.angle != 0 || m_settings.elevation != 0; }
    void reset();
    /// Rotates the game's camera as the audit does, and moves the scene view there with a field of view that shows the
    /// nodes.
    void showAuditAngle(double degrees, const NodeIds& nodes);

    /// The plan for one angle of the preview, without editor overlays. It sets the stage's framing.
    FramePlan planAt(Stage& stage, double angle) const;
    glm::ivec2 frameSize() const;

    std::function<void()> onChanged = [] {};

private:
    void syncRangeFromScene();
    void advance();
    void apply();

    Workspace& m_workspace;
    Settings m_settings;
    /// The rotation that is currently applied to the scene view.
    OrbitOffset m_inSceneView;
    /// The scene's orbit range at the last sync.
    std::optional<OrbitRange> m_sceneRange;
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
    /// 1 or −1. A range of less than a full turn plays back and forth.
    double m_direction = 1;
};

} // namespace standee
