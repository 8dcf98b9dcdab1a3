#pragma once

// The two steps of every export, which the command line and the editor share.

#include "app/export/Target.h"

namespace standee {

/// Fails when an asset cannot be read. Nothing is written.
Result<ExportProduct> prepareExport(const Target& target, const ExportSource& source);

/// `"Oak" (node 4): what is lost`
Text describeLoss(const Loss& loss, const Scene& scene);

/// Replaces only files that an earlier export wrote, and removes those that are unchanged and no longer needed. After a
/// failure every file is as it was. Returns a note for each user's file that it kept.
Result<std::vector<Text>> writeExport(const Target& target, const ExportSource& source, const ExportProduct& product,
                                      const std::filesystem::path& output);

} // namespace standee
