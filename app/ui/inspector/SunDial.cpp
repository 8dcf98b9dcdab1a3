#include "app/commands/SunAndFog.h"
#include "app/ui/inspector/PropertyRow.h"
#include "app/ui/widgets/Theme.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "core/edit/SceneConventions.h"

#include <QMouseEvent>
#include <QPainter>

#include <glm/trigonometric.hpp>

namespace standee {
namespace {

/// The sky seen from above: the zenith is in the middle, and the horizon at the rim.
class SunDial : public QWidget {
public:
    explicit SunDial(PropertyRow& row) : m_row(row) {
        setObjectName("sun-dial");
        setFixedSize(side, side);
        setCursor(Qt::OpenHandCursor);
        setFocusPolicy(Qt::TabFocus);
        connect(&row.document(), &Document::gestureCancelled, this, [this] { m_isDragging = false; });
    }

    SunAngles angles() const {
        return SunAngles::of(m_row.document().authored(), std::get<Vec3>(m_row.binding().values.front()));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr QColor sunColor(0xff, 0xc8, 0x3c), zenith(0x5a, 0x94, 0xd0), horizon(0x2c, 0x3c, 0x64);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(side / 2., side / 2.);
        QRadialGradient sky({}, radius);
        sky.setStops({{0, zenith}, {1, horizon}});
        painter.setBrush(sky);
        painter.setPen(hasFocus() ? QPen(themeColors().accent, 2.5) : QPen(themeColors().border, 1));
        painter.drawEllipse(QPointF(), radius, radius);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QColor(255, 255, 255, 48));
        painter.drawEllipse(QPointF(), radius / 2, radius / 2);
        painter.drawLines(QList<QLineF>{{-radius, 0, radius, 0}, {0, -radius, 0, radius}});
        if (!isTopDown(m_row.document().authored()))
            paintCamera(painter);

        const SunAngles now = angles();
        const Vec2 turn = cosSin(now.bearing);
        const QPointF sun = QPointF(turn.y, -turn.x) * radius * std::min(1 - now.height / 90, 1.);
        painter.setPen(QPen(QColor(0x10, 0x13, 0x1a, 0xb0), 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(), sun * -0.6);
        painter.setPen(QPen(sunColor, 1.2, Qt::DotLine));
        painter.drawLine(QPointF(), sun);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawEllipse(QPointF(), 2.5, 2.5);
        painter.setPen(QPen(now.height > 0 ? sunColor.darker(160) : sunColor, 1.2));
        painter.setBrush(now.height > 0 ? QBrush(sunColor) : QBrush());
        painter.drawEllipse(sun, 6, 6);
    }

    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() != Qt::LeftButton)
            return;
        // Make a field that is being edited commit now, rather than in the middle of the drag.
        focusSceneView(this);
        m_isDragging = true;
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (!m_isDragging)
            return;
        const Vec2 at = (Vec2(event->position().x(), event->position().y()) - side / 2.) / radius;
        Value wanted = directionAt({glm::degrees(std::atan2(at.x, -at.y)), 90 * (1 - glm::length(at))});
        m_row.preview([&wanted](const Value&) { return wanted; });
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton && std::exchange(m_isDragging, false))
            m_row.commitPreview();
    }

    void keyPressEvent(QKeyEvent* event) override {
        constexpr int stepDegrees = 5, aimingByKeys = 7;
        const auto along = [key = event->key()](Qt::Key more, Qt::Key less) {
            return key == more ? stepDegrees : key == less ? -stepDegrees : 0;
        };
        const int turn = along(Qt::Key_Right, Qt::Key_Left), rise = along(Qt::Key_Up, Qt::Key_Down);
        event->setAccepted(turn != 0 || rise != 0);
        if (!event->isAccepted())
            return;
        const auto step = [&](const Value& direction) {
            const SunAngles now = SunAngles::of(m_row.document().authored(), std::get<Vec3>(direction));
            return directionAt({now.bearing + turn, now.height + rise});
        };
        m_row.applyUpdate(step, aimingByKeys);
    }

private:
    static constexpr int side = 92;
    static constexpr double radius = 39;

    /// At whole degrees. The sun stays a little above the horizon, where shadows would have no end.
    Value directionAt(const SunAngles& wanted) const {
        constexpr double lowest = 5;
        return SunAngles{std::round(wanted.bearing), std::clamp(std::round(wanted.height), lowest, 90.)}.direction(
            m_row.document().authored());
    }

    /// At the bottom of the dial, looking up it.
    static void paintCamera(QPainter& painter) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(255, 255, 255, 190));
        painter.drawRoundedRect(QRectF(-3.5, radius - 9, 7, 7), 1.5, 1.5);
        painter.drawPolygon(QPolygonF{{{0, radius - 8}, {-3.5, radius - 13}, {3.5, radius - 13}}});
    }

    PropertyRow& m_row;
    bool m_isDragging = false;
};

} // namespace

void addSunDial(PropertyRow& row) {
    auto* dial = new SunDial(row);
    QLabel* caption = dimLabel();
    caption->setWordWrap(true);
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row.onRefresh([dial, caption] {
        const int height = qRound(dial->angles().height);
        caption->setText(height > 0 ? Tr::tr("%L1° high. Drag the sun.").arg(height) : Tr::tr("Below the horizon"));
        dial->update();
    });
    row.addField(dial, 0);
    row.addField(caption);
}

} // namespace standee
