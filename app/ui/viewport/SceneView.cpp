#include "app/ui/viewport/SceneView.h"

#include "app/document/DisplayName.h"
#include "app/tools/DropAssets.h"
#include "app/tools/SelectAndDrag.h"
#include "app/tools/StampTool.h"
#include "app/ui/import/Importing.h"
#include "app/ui/viewport/AxisWidget.h"
#include "app/ui/viewport/GameView.h"
#include "app/ui/viewport/Insets.h"
#include "app/ui/viewport/PrefabBar.h"
#include "app/ui/viewport/SceneGlWidget.h"
#include "app/ui/viewport/TimeBar.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/MenuEntries.h"
#include "app/ui/workspace/Preference.h"
#include "core/edit/SceneConventions.h"
#include <QAction>
#include <QMouseEvent>
#include <QPainter>

namespace standee {
namespace {

/// Paints over the picture without making OpenGL draw it again.
class Overlay : public QWidget {
public:
    Overlay(QWidget* parent, std::function<void(QPainter&)> paint) : QWidget(parent), m_paint(std::move(paint)) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        m_paint(painter);
    }

private:
    std::function<void(QPainter&)> m_paint;
};

template <class Event>
Pointer pointerOf(const Event& event) {
    return {{event.position().x(), event.position().y()}, event.modifiers()};
}

} // namespace

SceneView::SceneView(Workspace& workspace, Actions& actions)
    : m_workspace(workspace), m_actions(actions), m_navigation(workspace),
      m_tools(workspace.canvas(), workspace.toolBox()), m_picture(new SceneGlWidget(workspace, this)),
      m_overlay(new Overlay(this, [this](QPainter& painter) { paintOverlay(painter); })),
      m_axes(new AxisWidget(workspace, actions, this)), m_preview(new CameraPreview(workspace, this)),
      m_game(new GameView(workspace, actions, this)), m_prefabBar(new PrefabBar(workspace, actions, this)) {
    const auto* timeBar = new TimeBar(workspace, actions, this);
    new Toast(workspace, *timeBar, this);
    setObjectName("scene-view");
    setMinimumSize(320, 240);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAcceptDrops(true);
    workspace.onChange(this, [this](const Changes& changes) {
        // The pixel grid of 2D mode follows the selected image.
        if (changes.affectsGame() || changes.visibility || m_workspace.navigator.isFlat())
            m_picture->update();
        refreshTools();
    });
    // A trial was worked out from the scene as it was before the edit.
    connect(&workspace.document, &Document::edited, this, [this] { m_picture->setTrial({}); });
    connect(&workspace, &Workspace::viewMoved, this, &SceneView::redraw);
    connect(&workspace, &Workspace::toolsChanged, this, &SceneView::redraw);
    connect(&workspace.document, &Document::gestureCancelled, this, [this] {
        m_tools.cancelDrag();
        m_navigation.stop();
        m_overlay->update();
    });
}

void SceneView::redraw() {
    m_picture->update();
    refreshTools();
}

void SceneView::refreshTools() {
    m_workspace.canvas();
    m_picture->setGhost(m_tools.ghost());
    m_picture->setTrial(m_tools.trial());
    m_overlay->update();
    setCursor(m_navigation.button() != Qt::NoButton     ? Qt::ClosedHandCursor
              : m_workspace.activeTool().info().isBrush ? Qt::CrossCursor
                                                        : Qt::ArrowCursor);
    Q_EMIT m_workspace.hintChanged(m_navigation.button() == Qt::RightButton
                                       ? Tr::tr("W, A, S, D, Q and E fly. Shift goes faster.")
                                       : m_tools.hint([this](const QString& id) { return keyOf(*this, id); }));
}

void SceneView::paintOverlay(QPainter& painter) {
    const Canvas& canvas = m_workspace.canvas();
    if (canvas.camera() != 0) {
        const Vec4 frame = m_workspace.navigator.gameFrame();
        const QRectF inside(frame.x, frame.y, frame.z, frame.w);
        QPainterPath outside;
        outside.addRect(rect());
        outside.addRect(inside);
        painter.fillPath(outside, overlay_color::shadow);
        painter.setPen(overlay_color::plain);
        painter.drawRect(inside);
        paintLabel(painter, {width() / 2., std::max(inside.top() - 26, 6.)},
                   Tr::tr("Looking through %1. Esc leaves it.").arg(displayName(canvas.scene().node(canvas.camera()))));
    }
    m_tools.paint(painter);
}

bool SceneView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        event->setAccepted(m_navigation.wants(dynamic_cast<QKeyEvent&>(*event)));
        return true;
    case QEvent::NativeGesture:
        if (const auto& pinch = dynamic_cast<QNativeGestureEvent&>(*event);
            pinch.gestureType() == Qt::ZoomNativeGesture && !m_tools.isDragging())
            m_navigation.zoom(std::exp(-pinch.value()), pinch.position());
        return true;
    case QEvent::FocusOut:
        m_navigation.stop();
        m_workspace.navigator.commitCameraMove();
        break;
    case QEvent::Leave:
    case QEvent::DragLeave:
        m_tools.leave();
        refreshTools();
        break;
    case QEvent::PaletteChange:
        m_picture->update();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void SceneView::resizeEvent(QResizeEvent* /*event*/) {
    m_workspace.navigator.setSize({width(), height()});
    m_picture->setGeometry(rect());
    m_overlay->setGeometry(rect());
    m_axes->move(width() - m_axes->width() - 2, 4);
    m_preview->updatePosition();
    m_game->updatePosition();
    m_prefabBar->refresh();
}

void SceneView::mousePressEvent(QMouseEvent* event) {
    if (m_tools.isDragging() && event->button() == Qt::RightButton) {
        m_workspace.document.cancelGesture();
        return;
    }
    if (m_tools.isDragging() || m_navigation.button() != Qt::NoButton)
        return;
    if (m_navigation.press(*event)) {
        m_tools.leave();
    } else {
        m_workspace.navigator.commitCameraMove();
        m_workspace.canvas();
        m_tools.press(pointerOf(*event));
    }
    refreshTools();
}

void SceneView::mouseDoubleClickEvent(QMouseEvent* event) {
    const bool isPlain = event->buttons() == Qt::LeftButton && event->modifiers() == Qt::NoModifier &&
                         !m_workspace.activeTool().info().isBrush;
    if (!isPlain || !enterOrLeavePrefab(m_workspace.canvas(), pointerOf(*event).pixel))
        mousePressEvent(event);
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
    if (m_navigation.button() != Qt::NoButton) {
        m_navigation.move(*event);
        return;
    }
    m_tools.move(pointerOf(*event));
    refreshTools();
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
    const Vec2 pixel = pointerOf(*event).pixel;
    if (event->button() != m_navigation.button()) {
        if (event->button() == Qt::LeftButton)
            m_tools.release();
    } else if (const bool wasClick = m_navigation.release(); wasClick && event->button() == Qt::LeftButton) {
        selectUnderneath(m_workspace.canvas(), pixel);
    } else if (wasClick && event->button() == Qt::RightButton &&
               !m_workspace.activeTool().rightClick(m_workspace.canvas(), pointerOf(*event))) {
        if (!m_workspace.activeTool().info().isBrush)
            selectForMenu(m_workspace.canvas(), pixel);
        Q_EMIT m_workspace.contextMenuRequested(event->globalPosition().toPoint());
    }
    refreshTools();
}

void SceneView::wheelEvent(QWheelEvent* event) {
    constexpr double perNotch = 0.85, notch = 120;
    if (!m_tools.isDragging())
        m_navigation.zoom(
            std::pow(preference::invertZoom.get() ? 1 / perNotch : perNotch, event->angleDelta().y() / notch),
            event->position());
}

void SceneView::keyPressEvent(QKeyEvent* event) {
    const auto along = [key = event->key()](Qt::Key more, Qt::Key less) {
        return key == more ? 1 : key == less ? -1 : 0;
    };
    const Vec2 arrow(along(Qt::Key_Right, Qt::Key_Left), along(Qt::Key_Up, Qt::Key_Down));
    if (m_navigation.wants(*event))
        m_navigation.setKey(*event);
    else if (arrow != Vec2(0) && !m_tools.isDragging())
        pressArrow(arrow, event->modifiers());
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        for (const char* id : {"finish-path", "finish-polygon"})
            m_actions[id]->trigger();
    else
        event->ignore();
}

void SceneView::keyReleaseEvent(QKeyEvent* event) {
    m_navigation.setKey(*event);
}

void SceneView::pressArrow(const Vec2& direction, Qt::KeyboardModifiers modifiers) {
    if (!m_workspace.document.selection().empty())
        nudge(m_workspace.canvas(), direction, modifiers.testFlag(Qt::ShiftModifier));
    else if (direction.x != 0)
        m_actions[direction.x < 0 ? "orbit-left" : "orbit-right"]->trigger();
}

void SceneView::dragEnterEvent(QDragEnterEvent* event) {
    acceptAssetDrag(*event);
}

void SceneView::dragMoveEvent(QDragMoveEvent* event) {
    acceptAssetDrag(*event);
    const Canvas& canvas = m_workspace.canvas();
    if (const AssetParts parts = draggedParts(*event->mimeData(), canvas.scene().header());
        !parts.empty() && !canvas.showsHud())
        m_picture->setGhost(stampAt(canvas, {nodeShowing(canvas.scene(), parts.front())}, pointerOf(*event)));
    Q_EMIT m_workspace.hintChanged(Tr::tr("Drop to stand it on the ground here."));
}

void SceneView::dropEvent(QDropEvent* event) {
    m_picture->setGhost({});
    handleDrop(m_workspace, *this, *event, [this, pointer = pointerOf(*event)](const auto& assets) {
        Document& document = m_workspace.document;
        // Nodes that go into an open prefab get other ids, which the selection follows.
        document.extend([&](Transaction& transaction) {
            document.select(dropAssets(transaction, m_workspace.canvas(), assets, pointer));
        });
        return document.selection().ids();
    });
}

} // namespace standee
