#pragma once

#include "app/base/Tr.h"
#include "app/import/GameCheck.h"

#include <QCommandLineParser>

namespace standee {

enum class Exit : uint8_t { Done = 0, Failure = 1, UsageError = 2 };

/// A subcommand. Its name, options and output are public: a later release keeps them working.
struct Command {
    QString name;
    QString summary;
    /// The positional arguments, as the usage line shows them. If the last ends in "...", it takes one or more values.
    QStringList arguments;
    QList<QCommandLineOption> options;
    std::function<Exit(const QCommandLineParser&)> run;
};

void printResult(std::string_view text);
void printMessage(const QString& line);
/// Each prints the error message and returns the matching exit status.
Exit fail(const Text& cause);
Exit usageError(const Text& cause);

/// Prints them as messages. Returns false when one of them is an error.
bool printDiagnostics(const FileDiagnostics& diagnostics);

/// Prints the file's diagnostics. Returns none when one of them is an error, or when the file is a project.
std::optional<Scene> openScene(const QString& file);

/// The same, and loads the assets. An unreadable asset is reported with the severity `unreadableAsset`.
std::unique_ptr<PreparedScene> openSceneWithAssets(const QString& file, Severity unreadableAsset);

} // namespace standee
