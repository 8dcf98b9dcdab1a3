#pragma once

#include "app/base/Tr.h"
#include "app/import/AssetCheck.h"

#include <QCommandLineParser>

namespace standee {

enum class Exit : uint8_t { Done = 0, Problem = 1, WrongCall = 2 };

/// A subcommand. Its name, options and output are public: a later release keeps them working.
struct Command {
    QString name;
    QString summary;
    /// As the usage line shows them. A last one that ends in "..." takes one or more.
    QStringList arguments;
    QList<QCommandLineOption> options;
    std::function<Exit(const QCommandLineParser&)> run;
};

void printResult(std::string_view text);
void printMessage(const QString& line);
/// Each prints the cause and gives the status that goes with it.
Exit fail(const Text& cause);
Exit wrongCall(const Text& cause);

/// Prints the file's problems, and gives none when one of them is an error.
std::optional<Scene> openScene(const QString& file);

/// An asset that cannot be read is a problem of the severity given.
std::optional<SceneWithAssets> openSceneWithAssets(const QString& file, Severity unreadableAsset);

} // namespace standee
