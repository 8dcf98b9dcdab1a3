#pragma once

#include <QColor>

namespace standee {

enum class Theme : uint8_t { Dark, Light };

struct ThemeColors {
    QColor window, panel, field, button, border, text, dim, accent, selected, viewport;
};

/// The one that was chosen last, in this run or an earlier one.
Theme currentTheme();
/// Applies it to the whole application, and remembers it.
void setTheme(Theme theme);
const ThemeColors& themeColors();

} // namespace standee
