#include "app/base/Platform.h"

#include <QFile>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace standee::platform {

bool lacksDisplay() {
#ifdef Q_OS_LINUX
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

bool errorsGoToTerminal() {
#ifdef Q_OS_UNIX
    return isatty(STDERR_FILENO) != 0;
#else
    return false;
#endif
}

void surviveFileSizeLimit() {
#ifdef Q_OS_UNIX
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

void syncToDisk([[maybe_unused]] const QFile& file) {
#ifdef Q_OS_UNIX
    fsync(file.handle());
#endif
}

void confineThisProcess() {
#if defined(Q_OS_UNIX) && !defined(__SANITIZE_ADDRESS__)
    constexpr rlimit memory{rlim_t{4} << 30, rlim_t{4} << 30}, none{0, 0};
    setrlimit(RLIMIT_DATA, &memory);
    setrlimit(RLIMIT_CORE, &none);
#endif
}

} // namespace standee::platform
