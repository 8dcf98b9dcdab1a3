#include "app/ui/widgets/FlatStyle.h"

#include "app/ui/widgets/Icons.h"
#include "app/ui/widgets/Theme.h"

#include <QPainter>
#include <QStyleOption>

namespace standee {
namespace {

QRect squareIn(const QRect& rect, int side) {
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, rect);
}

void paintBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& line, double radius) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(line);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

void paintCheckBox(QPainter& painter, const QStyleOption& option) {
    const ThemeColors& colors = themeColors();
    const QRectF box = squareIn(option.rect, 14);
    const bool marked = (option.state & (QStyle::State_On | QStyle::State_NoChange)) != 0;
    const bool lit = (option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus)) != 0;
    painter.setOpacity(option.state.testFlag(QStyle::State_Enabled) ? 1 : 0.4);
    paintBox(painter, box, marked ? colors.accent : colors.field, marked || lit ? colors.accent : colors.dim, 3);
    painter.translate(box.topLeft());
    painter.setPen(QPen(Qt::white, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (option.state.testFlag(QStyle::State_NoChange))
        painter.drawLine(QLineF(4, 7, 10, 7));
    else if (marked)
        painter.drawPolyline(QPolygonF({{3.5, 7.3}, {6, 9.8}, {10.5, 4.5}}));
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    painter->save();
    if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck) {
        paintCheckBox(*painter, *option);
    } else if (element == PE_IndicatorBranch) {
        if (option->state.testFlag(State_Children))
            icon(option->state.testFlag(State_Open) ? "chevron-down" : "chevron-right")
                .paint(painter, squareIn(option->rect, 12));
    } else if (element == PE_PanelItemViewItem && option->state.testFlag(State_Selected)) {
        painter->fillRect(option->rect, themeColors().selected);
    } else if (element != PE_FrameFocusRect) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
    painter->restore();
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    if (control != CC_ComboBox) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const ThemeColors& colors = themeColors();
    const bool lit = (option->state & (State_MouseOver | State_HasFocus)) != 0;
    painter->save();
    paintBox(*painter, option->rect, colors.button, lit ? colors.accent : colors.button, 4);
    icon("chevron-down").paint(painter, squareIn(subControlRect(control, option, SC_ComboBoxArrow, widget), 12));
    painter->restore();
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const {
    switch (hint) {
    // Alt orbits the view, so letting go of it must not move the keyboard to the menu bar.
    case SH_MenuBar_AltKeyNavigation:
    case SH_ComboBox_AllowWheelScrolling:
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_DockWidget_ButtonsHaveFrame:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
        return 0;
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    default:
        return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const {
    switch (which) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton:
        return icon("close");
    case SP_TitleBarNormalButton:
        return icon("restore");
    case SP_MessageBoxWarning:
        return icon("warning");
    case SP_MessageBoxCritical:
        return icon("error");
    case SP_MessageBoxQuestion:
        return icon("help");
    case SP_MessageBoxInformation:
        return icon("info");
    default:
        return QProxyStyle::standardIcon(which, option, widget);
    }
}

} // namespace standee
