#pragma once

#include "core/scene/Values.h"
#include <QWidget>

namespace standee {

class Actions;
class Workspace;

/// The world's axes as the view sees them. A click on an end looks from there, and one on the caption switches
/// between perspective and orthographic.
class AxisWidget : public QWidget {
public:
    AxisWidget(Workspace& workspace, const Actions& actions, QWidget* sceneView);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct End {
        int axis;
        bool positive;
        QPointF at;
        double nearness;
    };
    /// Sorted back to front.
    std::vector<End> ends() const;
    QAction* actionAt(const QPointF& position) const;

    Workspace& m_workspace;
    const Actions& m_actions;
};

} // namespace standee
