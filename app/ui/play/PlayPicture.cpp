#include "app/ui/play/PlayPicture.h"

#include "app/base/Tr.h"
#include "app/tools/Canvas.h"
#include "app/tools/Handle.h"
#include "app/ui/play/PlayCards.h"
#include "render/check/Explain.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyle>

namespace standee {
namespace {

/// A sprite's quad, or the rectangle around a model's box.
QPolygonF outlineInFrame(const Stage& stage, const FramePlan& frame, const ExplainedHit& hit) {
    const Slot slot = stage.scene().slotOf(hit.node);
    const Plan& plan = *std::ranges::find(frame.cameras, stage.scene().slotOf(hit.camera), &Plan::camera);
    QPolygonF outline;
    if (stage[slot].drawable.sprite) {
        const std::array corners = quadOf(stage, stage[slot], plan.view, plan.time).corners();
        for (const Vec3& corner : plan.view.clip({corners.begin(), corners.end()}))
            outline.append(toQt(plan.view.project(corner)));
        return outline;
    }
    for (const Vec3& corner : stage.modelBounds(slot).corners())
        outline.append(toQt(plan.view.project(corner)));
    return outline.boundingRect();
}

} // namespace

PlayPicture::PlayPicture(Playthrough play, std::unique_ptr<OffscreenRenderer> renderer)
    : m_play(std::move(play)), m_renderer(std::move(renderer)), m_notice(new PlayCard("play-notice", this)),
      m_explanation(new PlayCard("play-explanation", this)) {
    setObjectName("play-picture");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.setInterval(16);
    connect(&m_ticker, &QTimer::timeout, this, &PlayPicture::tick);
    drawFrame();
    setPaused(false);
}

QRectF PlayPicture::frameRect() const {
    const glm::ivec2 shape = m_play.stage().frameSize();
    const QSize fitted = QSize(shape.x, shape.y).scaled(size(), Qt::KeepAspectRatio).expandedTo({1, 1});
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, fitted, rect());
}

QTransform PlayPicture::toWidget() const {
    const QRectF area = frameRect();
    const glm::ivec2 shape = m_play.stage().frameSize();
    return {area.width() / shape.x, 0, 0, area.height() / shape.y, area.x(), area.y()};
}

void PlayPicture::setPaused(bool paused) {
    m_picked.reset();
    m_explanation->hide();
    m_keys.takeInput();
    m_sinceTick.start();
    if (paused)
        m_ticker.stop();
    else
        m_ticker.start();
    setCursor(paused ? Qt::CrossCursor : Qt::ArrowCursor);
    updateNotice();
    update();
}

void PlayPicture::tick() {
    const double seconds = static_cast<double>(m_sinceTick.nsecsElapsed()) / 1e9;
    m_sinceTick.start();
    const std::string before = m_play.level().name();
    m_play.advance(m_keys.takeInput(), seconds);
    drawFrame();
    updateNotice();
    if (m_play.level().name() != before)
        onLevelChanged();
}

void PlayPicture::drawFrame() {
    const Result<QImage> drawn = m_renderer->draw(m_play.stage(), m_play.plan());
    m_frame = drawn ? *drawn : QImage();
    m_problem = drawn ? QString() : toQt(drawn.error());
    update();
}

void PlayPicture::updateNotice() {
    const TriggerNotice* notice = m_play.notice();
    if (!notice) {
        m_notice->hide();
    } else if (m_notice->isHidden() || *notice != m_shownNotice) {
        m_shownNotice = *notice;
        m_notice->showNotice(*notice);
        placeCards();
    }
}

void PlayPicture::pickAt(const QPointF& position) {
    if (!frameRect().contains(position))
        return;
    const FramePlan frame = m_play.plan();
    const QPointF exact = toWidget().inverted().map(position);
    const Vec2 pixel = glm::min(glm::floor(Vec2(exact.x(), exact.y())), Vec2(frame.size) - 1.);
    const std::vector<ExplainedHit> hits = explainPixel(m_play.stage(), frame, pixel + 0.5);
    m_picked =
        Picked{toQt(pixel + 0.5), hits.empty() ? QPolygonF() : outlineInFrame(m_play.stage(), frame, hits.front())};
    // Every pixel must be within reach, and the explanation keeps to the other side of the one that was picked.
    m_notice->hide();
    m_explanation->showExplanation(m_play.stage(), frame, pixel);
    placeCards();
    update();
}

void PlayPicture::placeCards() {
    constexpr int margin = 12, noticeWidth = 440, explanationWidth = 320;
    const QRect room = frameRect().toRect().adjusted(margin, margin, -margin, -margin);
    m_notice->place(room.adjusted(0, 0, 0, -room.height() / 2), noticeWidth, Qt::AlignTop | Qt::AlignHCenter);
    const bool isPickOnRight = m_picked && m_picked->pixel.x() * 2 > m_frame.width();
    m_explanation->place(rect().adjusted(margin, margin, -margin, -margin), explanationWidth,
                         Qt::AlignVCenter | (isPickOnRight ? Qt::AlignLeft : Qt::AlignRight));
}

void PlayPicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    if (m_frame.isNull()) {
        painter.setPen(Qt::white);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_problem);
        return;
    }
    // A frame that is enlarged by two or more is pixel art, and stays sharp.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, toWidget().m11() * devicePixelRatio() < 2);
    painter.drawImage(frameRect(), m_frame);
    if (!m_picked)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(frameRect());
    for (const QPen& pen : {QPen(overlay_color::shadow, 4), QPen(overlay_color::selected, 2)}) {
        painter.setPen(pen);
        painter.drawPolygon(toWidget().map(m_picked->outline));
        painter.drawEllipse(toWidget().map(m_picked->pixel), 5, 5);
    }
}

void PlayPicture::resizeEvent(QResizeEvent* /*event*/) {
    placeCards();
}

void PlayPicture::keyPressEvent(QKeyEvent* event) {
    m_keys.press(*event);
    // Esc and Space are the view's.
    event->ignore();
}

void PlayPicture::keyReleaseEvent(QKeyEvent* event) {
    m_keys.release(*event);
}

void PlayPicture::focusOutEvent(QFocusEvent* /*event*/) {
    m_keys.releaseAll();
}

void PlayPicture::mousePressEvent(QMouseEvent* event) {
    m_dragX = event->position().x();
    if (isPaused())
        pickAt(event->position());
}

void PlayPicture::mouseMoveEvent(QMouseEvent* event) {
    constexpr double degreesPerPixel = 0.25;
    const double dragged = event->position().x() - std::exchange(m_dragX, event->position().x());
    if (isPaused())
        pickAt(event->position());
    else
        m_play.orbitBy(-dragged * degreesPerPixel);
}

} // namespace standee
