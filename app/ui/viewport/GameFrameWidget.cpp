#include "app/ui/viewport/GameFrameWidget.h"

#include "app/base/Tr.h"
#include "app/ui/widgets/Theme.h"
#include <QElapsedTimer>
#include <QPainter>

namespace standee {

GameFrameWidget::GameFrameWidget(Workspace& workspace) : m_workspace(workspace) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_throttle.setSingleShot(true);
    connect(&m_throttle, &QTimer::timeout, this, &GameFrameWidget::drawFrame);
    workspace.onChange(this, [this](const Changes& changes) {
        if (changes.affectsGame())
            invalidate();
    });
    connect(&workspace, &Workspace::toolsChanged, this, [this] {
        if (m_time != m_workspace.tools().time || m_orbit != m_workspace.tools().gameOrbit)
            invalidate();
    });
}

void GameFrameWidget::setFrameSize(std::optional<glm::ivec2> size) {
    if (std::exchange(m_size, size) != size)
        invalidate();
}

void GameFrameWidget::setCamera(NodeId camera) {
    if (std::exchange(m_camera, camera) != camera)
        invalidate();
}

QRectF GameFrameWidget::frameRect() const {
    const glm::ivec2 shape = m_camera == 0 ? frameSize() : glm::ivec2(m_frame.width(), m_frame.height());
    const QSize fitted = QSize(shape.x, shape.y).scaled(size(), Qt::KeepAspectRatio).expandedTo({1, 1});
    return QRect(QPoint(width() - fitted.width(), height() - fitted.height()) / 2, fitted);
}

void GameFrameWidget::invalidate() {
    m_isStale = true;
    if (isVisible() && !m_throttle.isActive())
        m_throttle.start();
}

void GameFrameWidget::showEvent(QShowEvent* /*event*/) {
    if (m_isStale)
        m_throttle.start(0);
}

void GameFrameWidget::drawFrame() {
    QElapsedTimer clock;
    clock.start();
    Document& document = m_workspace.document;
    const auto draw = [&]() -> Result<QImage> {
        if (!m_painter) {
            auto painter = OffscreenRenderer::create();
            if (!painter)
                return painter.error();
            m_painter = std::move(*painter);
        }
        // If another scene has been opened, the id may no longer belong to a camera.
        const Node* chosen = document.scene().find(m_camera);
        const Slot camera = chosen && chosen->as<Camera>() ? document.scene().slotOf(m_camera) : noSlot;
        Stage& stage = document.stage(m_size);
        const FramePlan plan =
            planFrame(stage, camera == noSlot ? gameRequest(m_workspace.tools(), m_size)
                                              : FrameRequest{m_size, camera, 0, {}, {.time = m_time}});
        if (plan.cameras.empty())
            return Text::tr("No camera is visible. Add one from the Camera menu.");
        Result<QImage> frame = m_painter->draw(stage, plan);
        if (const glm::ivec4 area = plan.cameras.front().view.viewport; frame && camera != noSlot)
            return frame->copy(frame->rect() & QRect(area.x, plan.size.y - area.y - area.w, area.z, area.w));
        return frame;
    };
    m_time = m_workspace.tools().time;
    m_orbit = m_workspace.tools().gameOrbit;
    const Result<QImage> drawn = draw();
    m_frame = drawn ? *drawn : QImage();
    m_problem = drawn ? QString() : toQt(drawn.error());
    m_scaled = {};
    m_isStale = false;
    // Throttle to a third of the GUI thread's time, so that a drag in the scene view stays smooth.
    m_throttle.setInterval(static_cast<int>(std::clamp<qint64>(2 * clock.elapsed(), 15, 400)));
    update();
}

void GameFrameWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColors().window);
    if (m_frame.isNull()) {
        painter.setPen(themeColors().dim);
        painter.drawText(rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, m_problem);
        return;
    }
    const QSize texels = (frameRect().size() * devicePixelRatio()).toSize();
    if (m_scaled.size() != texels)
        m_scaled = m_frame.scaled(texels, Qt::IgnoreAspectRatio,
                                  texels.width() < m_frame.width() ? Qt::SmoothTransformation : Qt::FastTransformation);
    painter.drawImage(frameRect(), m_scaled);
}

} // namespace standee
