#pragma once

#include "app/cli/Command.h"
#include "render/plan/Plan.h"

namespace standee {

/// The point of `--around`, if it is given.
Result<std::optional<Vec3>> aroundOf(const QCommandLineParser& call);
/// The options of every command that plans a frame.
QList<QCommandLineOption> frameOptions();
/// All of them but `--camera`, which needs the scene. An error is a wrong call.
Result<FrameRequest> frameRequest(const QCommandLineParser& call);
/// The camera that `--camera` names, or noSlot without that option.
Result<Slot> chosenCamera(const QCommandLineParser& call, const Stage& stage);

/// Opens the scene of a call, and hands `work` its stage and the request.
Exit withStage(const QCommandLineParser& call, const std::function<Exit(Stage&, FrameRequest)>& work);

/// An option's value as `count` finite numbers with `separator` between them. `form` is shown when it is not.
Result<Vec3> numbersOf(const QCommandLineParser& call, const QString& option, int count, QChar separator,
                       const Text& form);
Result<double> numberOf(const QCommandLineParser& call, const QString& option, double fallback);

} // namespace standee
