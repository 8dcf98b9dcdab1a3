#include "app/ui/viewport/GameViewport.h"

#include "app/base/Tr.h"
#include "app/commands/Hud.h"
#include "app/tools/DropAssets.h"
#include "app/tools/NodeHandles.h"
#include "app/tools/SelectAndDrag.h"
#include "app/ui/import/Importing.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "core/edit/SceneConventions.h"
#include <QMouseEvent>
#include <QPainter>

namespace standee {

GameViewport::GameViewport(Workspace& workspace)
    : GameFrameWidget(workspace), m_canvas(workspace.document, workspace.tools()), m_hudCanvas(m_canvas) {
    setObjectName("game-picture");
    setAcceptDrops(true);
    setMouseTracking(true);
    setAttribute(Qt::WA_NoMousePropagation);
    connect(&workspace.document, &Document::gestureCancelled, this, [this] { m_drag.reset(); });
    workspace.onChange(this, [this](const Changes& changes) {
        if (changes.selection)
            update();
    });
}

QTransform GameViewport::toWidget() const {
    const QRectF area = frameRect();
    return {area.width() / frameSize().x, 0, 0, area.height() / frameSize().y, area.x(), area.y()};
}

Pointer GameViewport::pointerAt(const QPointF& position, Qt::KeyboardModifiers modifiers) const {
    const QPointF pixel = toWidget().inverted().map(position);
    return {{pixel.x(), pixel.y()}, modifiers};
}

bool GameViewport::useCameraAt(const Vec2& pixel) {
    const SceneTree& scene = m_canvas.scene();
    std::vector<Slot> cameras = scene.cameras();
    std::erase_if(cameras, [this](Slot slot) { return !m_canvas.stage()[slot].visible; });
    for (size_t index = cameras.size(); index-- > 0;) {
        m_canvas.showGame(scene[cameras[index]].id, frameSize());
        const View& view = m_canvas.view();
        if (view.contains(pixel) && (view.camera.clear == Clear::Color || !m_canvas.pickAll(pixel).empty()))
            break;
    }
    return !cameras.empty();
}

Handles GameViewport::hudHandles() {
    const SceneTree& scene = m_canvas.scene();
    const Selection& selection = workspace().document.selection();
    const Slot slot = scene.slotOf(selection.active());
    const Slot camera = selection.size() == 1 && scene[slot].as<Sprite>() ? hudCameraAbove(scene, slot) : noSlot;
    if (camera == noSlot)
        return {};
    m_hudCanvas.showGame(scene[camera].id, frameSize());
    Handles handles = m_hudCanvas.canPick(slot) ? cornerHandles(m_hudCanvas, slot) : Handles{};
    QPolygonF corners;
    for (Handle& handle : handles) {
        corners.append(toWidget().map(handle.knob.boundingRect().center()));
        handle.knob = squareKnob({corners.back().x(), corners.back().y()}, 3);
    }
    // On a small sprite the handles would cover it, and it could not be dragged.
    constexpr double minPixels = 18;
    return std::max(corners.boundingRect().width(), corners.boundingRect().height()) < minPixels ? Handles{} : handles;
}

void GameViewport::paintEvent(QPaintEvent* event) {
    GameFrameWidget::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(frameRect());
    painter.setTransform(toWidget());
    // The scene view outlines what is in the world.
    Document& document = workspace().document;
    for (const Slot slot : document.scene().cameras()) {
        if (!document.scene()[slot].as<Camera>()->isHud() || document.selection().contains(document.scene()[slot].id))
            continue;
        Canvas hud(document, workspace().tools());
        hud.showGame(document.scene()[slot].id, frameSize());
        m_outlines.paint(painter, hud, document.topmostSelected(), overlay_color::selected);
    }
    if (m_drag)
        m_drag->paint(painter);
    painter.resetTransform();
    for (const Handle& handle : hudHandles())
        handle.paint(painter, false);
}

void GameViewport::mousePressEvent(QMouseEvent* event) {
    focusSceneView(this);
    workspace().navigator.commitCameraMove();
    const Pointer pointer = pointerAt(event->position(), event->modifiers());
    if (m_drag || !useCameraAt(pointer.pixel))
        return;
    if (event->button() == Qt::RightButton) {
        selectForMenu(m_canvas, pointer.pixel);
        Q_EMIT workspace().contextMenuRequested(event->globalPosition().toPoint());
    } else if (event->button() == Qt::LeftButton && event->modifiers().testFlag(Qt::AltModifier)) {
        selectUnderneath(m_canvas, pointer.pixel);
    } else if (event->button() == Qt::LeftButton) {
        const Handles handles = hudHandles();
        const Handle* handle = handleAt(handles, {event->position().x(), event->position().y()});
        m_drag =
            handle ? handle->grab(pointer) : pressOnScene(m_canvas, pointer, workspace().activeTool().groundDrag());
    }
}

void GameViewport::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag) {
        Q_EMIT workspace().hintChanged(Tr::tr("This is what the game shows. Drop an image here to put it on the HUD."));
        return;
    }
    m_drag->move(pointerAt(event->position(), event->modifiers()));
    update();
}

void GameViewport::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    if (const auto drag = std::exchange(m_drag, std::nullopt))
        drag->finish();
    update();
}

void GameViewport::dragEnterEvent(QDragEnterEvent* event) {
    acceptAssetDrag(*event);
}

void GameViewport::dragMoveEvent(QDragMoveEvent* event) {
    acceptAssetDrag(*event);
    Q_EMIT workspace().hintChanged(Tr::tr("Drop to put it on the HUD, anchored to the nearest corner."));
}

void GameViewport::dropEvent(QDropEvent* event) {
    Pointer pointer = pointerAt(event->position(), event->modifiers());
    pointer.pixel = glm::clamp(pointer.pixel, Vec2(0), Vec2(frameSize()));
    handleDrop(workspace(), *this, *event, [this, pointer](const auto& assets) { return addToHud(assets, pointer); });
}

NodeIds GameViewport::addToHud(const AssetParts& assets, const Pointer& pointer) {
    Document& document = workspace().document;
    document.setOpenInstance(0);
    Result<NodeId> camera = NodeId{0};
    document.extend([&camera](Transaction& transaction) { camera = ensureHudCamera(transaction); });
    if (!camera) {
        document.notify(toQt(camera.error()));
        return {};
    }
    m_canvas.showGame(*camera, frameSize());
    NodeIds added;
    document.extend([&](Transaction& transaction) { added = dropAssets(transaction, m_canvas, assets, pointer); });
    return added;
}

} // namespace standee
