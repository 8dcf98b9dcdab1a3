#include "app/ui/viewport/AxisWidget.h"

#include "app/base/Tr.h"
#include "app/tools/Handle.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"
#include <QAction>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace standee {
namespace {

constexpr QPointF centre(50, 42);
constexpr double armLength = 28, endRadius = 8.5, captionTop = 82;

} // namespace

AxisWidget::AxisWidget(Workspace& workspace, const Actions& actions, QWidget* sceneView)
    : QWidget(sceneView), m_workspace(workspace), m_actions(actions) {
    setObjectName("axes");
    resize(100, 102);
    setCursor(Qt::PointingHandCursor);
}

std::vector<AxisWidget::End> AxisWidget::ends() const {
    const View view = m_workspace.navigator.view();
    std::vector<End> all;
    for (int axis = 0; axis < 3; ++axis)
        for (const double sign : {1., -1.})
            all.push_back({axis, sign > 0, centre + QPointF(view.right[axis], -view.up[axis]) * sign * armLength,
                           view.back[axis] * sign});
    std::ranges::stable_sort(all, {}, &End::nearness);
    return all;
}

QAction* AxisWidget::actionAt(const QPointF& position) const {
    constexpr std::array<std::array<const char*, 2>, 3> sides{
        {{"other-side", "side"}, {"bottom", "top"}, {"back", "front"}}};
    QAction* found = position.y() >= captionTop ? m_actions["orthographic"] : nullptr;
    for (const End& end : ends())
        if (QLineF(end.at, position).length() <= endRadius + 2)
            found = m_actions[sides.at(end.axis).at(end.positive ? 1 : 0)];
    return found;
}

bool AxisWidget::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto& help = dynamic_cast<QHelpEvent&>(*event);
    const QAction* action = actionAt(help.pos());
    QToolTip::showText(help.globalPos(), action ? action->toolTip() : QString(), this);
    return true;
}

void AxisWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x10, 0x13, 0x1a, 0x48));
    painter.drawEllipse(centre, armLength + endRadius + 2, armLength + endRadius + 2);
    QFont letters = font();
    letters.setPixelSize(11);
    painter.setFont(letters);
    paintLabel(painter, {centre.x(), captionTop + 2},
               m_workspace.navigator.view().camera.isOrthographic() ? Tr::tr("Orthographic") : Tr::tr("Perspective"));
    letters.setBold(true);
    painter.setFont(letters);
    for (const End& end : ends()) {
        const QColor color = toQt(overlay_color::axes.at(end.axis));
        painter.setPen(QPen(color, end.positive ? 2 : 1.2));
        painter.setBrush(end.positive ? color : color.darker(260));
        if (end.positive)
            painter.drawLine(centre, end.at);
        const double radius = endRadius - (end.positive ? 1 : 3);
        painter.drawEllipse(end.at, radius, radius);
        painter.setPen(QColor(0x10, 0x13, 0x1a));
        if (end.positive)
            painter.drawText(QRectF(end.at - QPointF(9, 9), QSizeF(18, 18)), Qt::AlignCenter, QChar('X' + end.axis));
    }
}

void AxisWidget::mousePressEvent(QMouseEvent* event) {
    QAction* action = event->button() == Qt::LeftButton ? actionAt(event->position()) : nullptr;
    event->setAccepted(action != nullptr);
    if (action)
        action->trigger();
}

} // namespace standee
