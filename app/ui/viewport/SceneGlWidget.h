#pragma once

#include "app/ui/workspace/Workspace.h"
#include "core/edit/Copies.h"
#include "render/gl/Renderer.h"
#include <QOpenGLWidget>

namespace standee {

/// The part of the scene view that OpenGL draws: the scene, the grid, and the ghost of what is about to be placed.
class SceneGlWidget : public QOpenGLWidget {
public:
    SceneGlWidget(Workspace& workspace, QWidget* parent);
    ~SceneGlWidget() override;

    /// An empty subtree removes the ghost.
    void setGhost(Subtree ghost);
    /// Draws the scene as it would be with this node; see Document::tryOut.
    void setTrial(std::optional<Node> trial);

protected:
    void initializeGL() override;
    void paintGL() override;

private:
    RenderStats drawScene();
    /// Draws the plan with all but the open prefab dimmed, and that in front.
    RenderStats drawAroundOpenPrefab(const Plan& plan, std::optional<Grid> grid);
    void drawDimming(const View& view);
    void drawGhost(const View& view);

    Workspace& m_workspace;
    std::unique_ptr<Renderer> m_renderer;
    Subtree m_ghost;
    std::optional<Node> m_trial;
};

} // namespace standee
