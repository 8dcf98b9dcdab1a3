#pragma once

#include "app/ui/play/HeldKeys.h"
#include "app/ui/viewport/OffscreenRenderer.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace standee {

class PlayCard;

/// Runs a playthrough from the keyboard and the mouse, and shows its frames as the game view would.
class PlayPicture : public QWidget {
public:
    PlayPicture(Playthrough play, std::unique_ptr<OffscreenRenderer> renderer);

    const Playthrough& play() const { return m_play; }
    const QImage& frame() const { return m_frame; }
    /// Where the frame is in the widget.
    QRectF frameRect() const;

    bool isPaused() const { return !m_ticker.isActive(); }
    void setPaused(bool paused);

    std::function<void()> onLevelChanged = [] {};

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// A pixel of the paused frame, and the outline of what is in front there. Both are in the frame's pixels.
    struct Picked {
        QPointF pixel;
        QPolygonF outline;
    };

    void tick();
    void drawFrame();
    void updateNotice();
    void pickAt(const QPointF& position);
    void placeCards();
    /// From the frame's pixels to the widget's.
    QTransform toWidget() const;

    Playthrough m_play;
    std::unique_ptr<OffscreenRenderer> m_renderer;
    HeldKeys m_keys;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
    QImage m_frame;
    /// Why there is no frame.
    QString m_problem;
    TriggerNotice m_shownNotice;
    PlayCard* m_notice;
    PlayCard* m_explanation;
    std::optional<Picked> m_picked;
    double m_dragX = 0;
};

} // namespace standee
