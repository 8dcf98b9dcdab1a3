#pragma once

#include <QString>

namespace standee::log {

/// Sends all that follows, and Qt's own messages, to a rotating file. Until then nothing is logged.
void start();
QString filePath();

void info(const QString& message);
void warning(const QString& message);

} // namespace standee::log
