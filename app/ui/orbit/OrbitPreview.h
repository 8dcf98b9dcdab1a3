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
        /// A second.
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

    bool isPlaying() const { return m_ticks.isActive(); }
    void setPlaying(bool playing);
    bool isTurned() const { return m_settings.angle != 0 || m_settings.elevation != 0; }
    void reset();
    /// Turns the game's camera as the audit does, and stands the scene view where that camera then is, with a
    /// lens wide enough for the nodes.
    void showAuditAngle(double degrees, const NodeIds& nodes);

    /// What the preview would draw at an angle of its range, with none of the editor's marks. It frames the stage.
    FramePlan planAt(Stage& stage, double angle) const;
    glm::ivec2 frameSize() const;

    std::function<void()> onChanged = [] {};

private:
    void syncRangeFromScene();
    void advance();
    void apply();

    Workspace& m_workspace;
    Settings m_settings;
    /// What of the preview is in the scene view's viewpoint.
    OrbitOffset m_inSceneView;
    /// As the scene had it when it was last looked at.
    std::optional<OrbitRange> m_sceneRange;
    QTimer m_ticks;
    QElapsedTimer m_sinceTick;
    /// 1 or −1: a range of less than a turn is played to and fro.
    double m_direction = 1;
};

} // namespace standee
