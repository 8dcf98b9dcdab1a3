#pragma once
// Operating system calls that Qt does not wrap. Each does nothing on a platform for which it is not implemented.

class QFile;

namespace standee::platform {

/// Call this before creating a QApplication, which aborts if there is no display.
bool lacksDisplay();
bool errorsGoToTerminal();
/// Ignores SIGXFSZ, so that a write past the file size limit returns an error instead of killing the process.
void surviveFileSizeLimit();
/// Waits until the file is on the disk. Flush it first.
void syncToDisk(const QFile& file);
/// Limits this process's memory to 4 GiB, and disables core dumps.
void confineThisProcess();

} // namespace standee::platform
