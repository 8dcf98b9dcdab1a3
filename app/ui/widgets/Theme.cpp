#include "app/ui/widgets/Theme.h"

#include "app/ui/widgets/FlatStyle.h"

#include <QApplication>
#include <QSettings>

namespace standee {
namespace {

constexpr ThemeColors darkColors{.window = {0x1b, 0x1e, 0x24},
                                 .panel = {0x24, 0x28, 0x30},
                                 .field = {0x19, 0x1c, 0x22},
                                 .button = {0x33, 0x39, 0x44},
                                 .border = {0x3a, 0x40, 0x4c},
                                 .text = {0xdf, 0xe3, 0xea},
                                 .dim = {0x8f, 0x98, 0xa8},
                                 .accent = {0x4d, 0x94, 0xf0},
                                 .selected = {0x2d, 0x4a, 0x73},
                                 .viewport = {0x31, 0x37, 0x42}};
constexpr ThemeColors lightColors{.window = {0xe3, 0xe6, 0xeb},
                                  .panel = {0xf4, 0xf5, 0xf8},
                                  .field = {0xff, 0xff, 0xff},
                                  .button = {0xe4, 0xe7, 0xed},
                                  .border = {0xc5, 0xcb, 0xd5},
                                  .text = {0x22, 0x27, 0x30},
                                  .dim = {0x63, 0x6c, 0x7b},
                                  .accent = {0x23, 0x6f, 0xd6},
                                  .selected = {0xc4, 0xdb, 0xfa},
                                  .viewport = {0xa3, 0xad, 0xbb}};

constexpr auto styleSheet = R"(
QMainWindow, QMenuBar, QToolBar, QStatusBar { background: @window; border: none; }
QMainWindow::separator { background: @window; width: 4px; height: 4px; }
QMainWindow::separator:hover { background: @accent; }
QMenuBar::item { padding: 5px 9px; border-radius: 4px; background: transparent; }
QMenuBar::item:selected { background: @selected; }
QMenu { background: @panel; border: 1px solid @border; padding: 4px; }
QMenu::item { padding: 4px 22px 4px 8px; border-radius: 4px; }
QMenu::item:selected { background: @selected; }
QMenu::item:disabled { color: @faint; }
QMenu::icon { padding: 2px; margin-left: 8px; }
QMenu::icon:checked { background: @selected; border: 1px solid @accent; border-radius: 4px; }
QMenu::indicator { margin-left: 5px; }
QMenu::separator { height: 1px; background: @border; margin: 4px 6px; }
QToolBar { padding: 1px 4px 4px; spacing: 2px; }
QToolBar::separator { background: @border; width: 1px; margin: 5px 6px; }
QToolButton { border: none; border-radius: 4px; padding: 3px; }
QToolButton:hover { background: @button; }
QToolButton:checked, QToolButton:pressed { background: @selected; }
QToolButton::menu-indicator { image: none; }
QPushButton, QToolButton[raised="true"] { background: @button; border: 1px solid @button; border-radius: 4px; }
QPushButton { padding: 4px 12px; }
QPushButton:hover, QPushButton:focus, QToolButton[raised="true"]:hover { border-color: @accent; }
QPushButton:default, QPushButton:pressed, QToolButton[raised="true"]:checked { background: @selected; }
QToolButton[heading="true"] { background: @window; font-weight: bold; text-align: left; margin-top: 5px; }
QLineEdit, QPlainTextEdit { background: @field; border: 1px solid @border; border-radius: 4px; padding: 2px; }
QLineEdit:focus, QPlainTextEdit:focus { border-color: @accent; }
QLineEdit:read-only { color: @dim; }
QAbstractSpinBox QLineEdit, QComboBox QLineEdit { border: none; padding: 0; }
QTreeView QLineEdit, QTableView QLineEdit { padding: 0; }
QLabel[dim="true"] { color: @dim; }
QDockWidget { font-weight: bold; }
QDockWidget::title { background: @panel; padding: 6px 8px; }
#level-tabs { background: @window; qproperty-drawBase: 0; }
#level-tabs::tab { background: transparent; color: @dim; border-top: 2px solid transparent; padding: 4px 10px; }
#level-tabs::tab:hover { color: @text; }
#level-tabs::tab:selected { background: @panel; color: @text; border-top-color: @accent; }
QTreeView, QListView, QTableView { background: @panel; border: none; outline: 0; }
QTreeView[wordWrap="false"]::item { height: 22px; }
QHeaderView, QHeaderView::section { background: @panel; color: @dim; border: none; }
QHeaderView::section { border-bottom: 1px solid @border; padding: 3px 4px; }
QScrollBar { background: transparent; width: 10px; height: 10px; }
QScrollBar::handle { background: @border; border-radius: 3px; margin: 2px; min-width: 6px; min-height: 6px; }
QScrollBar::handle:vertical { min-height: 24px; }
QScrollBar::handle:horizontal { min-width: 24px; }
QScrollBar::handle:hover { background: @dim; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QStatusBar::item { border: none; }
QToolTip { background: @panel; color: @text; border: 1px solid @border; padding: 4px; }
QFrame[card="true"] { background: @panel; border: 1px solid @border; }
)";

QColor faintOf(const ThemeColors& colors) {
    return QColor::fromRgbF((colors.dim.redF() * 2 + colors.panel.redF()) / 3,
                            (colors.dim.greenF() * 2 + colors.panel.greenF()) / 3,
                            (colors.dim.blueF() * 2 + colors.panel.blueF()) / 3);
}

QPalette paletteOf(const ThemeColors& colors) {
    QPalette palette(colors.button, colors.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, faintOf(colors));
    }
    palette.setColor(QPalette::Base, colors.field);
    palette.setColor(QPalette::AlternateBase, colors.panel);
    palette.setColor(QPalette::ToolTipBase, colors.panel);
    palette.setColor(QPalette::Highlight, colors.selected);
    palette.setColor(QPalette::PlaceholderText, colors.dim);
    palette.setColor(QPalette::Link, colors.accent);
    return palette;
}

} // namespace

Theme currentTheme() {
    return QSettings().value("theme") == "light" ? Theme::Light : Theme::Dark;
}

void setTheme(Theme theme) {
    QSettings().setValue("theme", theme == Theme::Light ? "light" : "dark");
    const ThemeColors& colors = theme == Theme::Light ? lightColors : darkColors;
    QString sheet = styleSheet;
    for (const auto& [name, color] :
         std::initializer_list<std::pair<const char*, QColor>>{{"@window", colors.window},
                                                               {"@panel", colors.panel},
                                                               {"@field", colors.field},
                                                               {"@button", colors.button},
                                                               {"@border", colors.border},
                                                               {"@text", colors.text},
                                                               {"@dim", colors.dim},
                                                               {"@faint", faintOf(colors)},
                                                               {"@accent", colors.accent},
                                                               {"@selected", colors.selected}})
        sheet.replace(name, color.name());
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new FlatStyle);
    // A style sheet keeps the palette that each widget had when it was set.
    qApp->setStyleSheet({});
    QApplication::setPalette(paletteOf(colors));
    qApp->setStyleSheet(sheet);
}

const ThemeColors& themeColors() {
    return QApplication::palette().window().color() == lightColors.panel ? lightColors : darkColors;
}

} // namespace standee
