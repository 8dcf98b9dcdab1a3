#pragma once

#include <QString>

namespace standee {

/// Sets what must be set before there is a QApplication.
void prepareEditor();
/// The translations, the icon and the theme. With no language given, it is the one chosen in Preferences.
void applyLanguageAndTheme(const QString& language);

/// Opens the window on a scene, or on a new one when the name is empty, and returns the exit status.
int runEditor(int& argc, char** argv, const QString& scene, const QString& language);

} // namespace standee
