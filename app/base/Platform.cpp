#include "app/base/Platform.h"

#include <QFile>

#include <algorithm>
#include <array>
#include <cstdio>

#ifdef Q_OS_UNIX
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#else
#include <io.h>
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
    return _isatty(_fileno(stderr)) != 0;
#endif
}

void surviveFileSizeLimit() {
#ifdef Q_OS_UNIX
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

void syncToDisk(const QFile& file) {
#if defined(Q_OS_WIN)
    _commit(file.handle());
#elif defined(Q_OS_DARWIN)
    // There, fsync leaves the data in the drive's cache. Not every file system has the full one.
    if (fcntl(file.handle(), F_FULLFSYNC) == -1)
        fsync(file.handle());
#else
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
