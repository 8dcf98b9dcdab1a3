#include "app/base/Log.h"

#include <QStandardPaths>

#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

namespace standee::log {
namespace {

constexpr const char* loggerName = "standee";

void write(spdlog::level::level_enum level, const QString& message) {
    if (const auto logger = spdlog::get(loggerName))
        logger->log(level, message.toStdString());
}

} // namespace

QString filePath() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/standee.log";
}

void start() {
    constexpr size_t bytesInFile = 1 << 20, olderFiles = 3;
    try {
        spdlog::rotating_logger_mt(loggerName, filePath().toStdString(), bytesInFile, olderFiles)
            ->flush_on(spdlog::level::info);
    } catch (const spdlog::spdlog_ex& error) {
        qWarning("%s", error.what());
        return;
    }
    static const QtMessageHandler earlier =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            write(type == QtDebugMsg || type == QtInfoMsg ? spdlog::level::info : spdlog::level::warn, message);
            if (type == QtFatalMsg || type == QtCriticalMsg)
                earlier(type, context, message);
        });
}

void info(const QString& message) {
    write(spdlog::level::info, message);
}

void warning(const QString& message) {
    write(spdlog::level::warn, message);
}

} // namespace standee::log
