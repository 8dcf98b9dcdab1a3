#pragma once

#include <QString>

namespace standee {

/// Sets what must be set before there is a QApplication.
void prepareEditor();
/// Also sets the window icon. An empty `language` means the one chosen in Preferences.
void applyLanguageAndTheme(const QString& language);

/// Opens the window on a scene, or on a new one when the name is empty, and returns the exit status.
int runEditor(int& argc, char** argv, const QString& scene, const QString& language);

/// Sets STANDEE_SPRITE_PATH from Preferences, unless it is set already. Call it before the first renderer is made.
void applySpritePathPreference();

} // namespace standee
