#pragma once

#include "app/cli/Command.h"
#include "render/plan/Plan.h"

namespace standee {

/// The point of `--around`, if it is given.
Result<std::optional<Vec3>> orbitCentreOf(const QCommandLineParser& parser);
/// The options of every command that plans a frame.
QList<QCommandLineOption> frameOptions();
/// Parses those options, except `--camera`, which needs the scene. An error is a usage error.
Result<FrameRequest> frameRequest(const QCommandLineParser& parser);
/// The camera that `--camera` names, or noSlot without that option.
Result<Slot> chosenCamera(const QCommandLineParser& parser, const Stage& stage);

/// Opens the scene that the command line names, and calls `work` with its stage and the frame request.
Exit withStage(const QCommandLineParser& parser, const std::function<Exit(Stage&, FrameRequest)>& work);

/// Parses an option's value as `count` finite numbers with `separator` between them. `form` describes the expected
/// value in the error message.
Result<Vec3> optionNumbers(const QCommandLineParser& parser, const QString& option, int count, QChar separator,
                           const Text& form);
Result<double> optionNumber(const QCommandLineParser& parser, const QString& option, double fallback);

} // namespace standee
