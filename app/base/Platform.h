#pragma once
// What the application needs of the operating system and Qt does not offer. Each does nothing where it is not written.

class QFile;

namespace standee::platform {

/// Qt aborts where it finds no display.
bool lacksDisplay();
bool errorsGoToTerminal();
/// A write past the limit on a file's size then fails as one on a full disk does, and can be reported.
void surviveFileSizeLimit();
/// Returns when what was flushed is on the disk.
void syncToDisk(const QFile& file);
/// Caps this process's memory at 4 GiB, and has it leave no core file.
void confineThisProcess();

} // namespace standee::platform
