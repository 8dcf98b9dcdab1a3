#pragma once

#include <QString>

#include <functional>

namespace standee {

/// Opens the editor on a scene, or on a new one when the name is empty, and returns the exit status.
/// `language` is what --language gave, or empty.
using EditorRunner = std::function<int(const QString& scene, const QString& language)>;

/// Runs the subcommand that the arguments name. Without one it calls `editor`, which must create its own QApplication.
int runCommandLine(int argc, char** argv, const EditorRunner& editor);

} // namespace standee
