#pragma once

#include "app/ui/shell/Workspace.h"
#include "core/edit/Copies.h"
#include <QOpenGLWidget>

namespace standee {

class Renderer;

/// The part of the scene view that OpenGL draws: the scene, the grid, and the ghost of what is about to be placed.
class ScenePicture : public QOpenGLWidget {
public:
    ScenePicture(Workspace& workspace, QWidget* parent);
    ~ScenePicture() override;

    /// Empty for none.
    void setGhost(Subtree ghost);

protected:
    void initializeGL() override;
    void paintGL() override;

private:
    void drawGhost(const View& view);

    Workspace& m_workspace;
    std::unique_ptr<Renderer> m_renderer;
    Subtree m_ghost;
};

} // namespace standee
