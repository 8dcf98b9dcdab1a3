#pragma once

// The two steps of every export, which the command line and the editor share.

#include "app/export/Target.h"

namespace standee {

/// Fails when the target does not have one of these options, or the folder is not one that an engine's project can
/// hold.
Status checkOptions(const Target& target, const ExportOptions& options);

/// Fails when there is no level, when the options are wrong, or when one of the source's faults stops the export.
/// Nothing is written.
Result<ExportProduct> prepareExport(const Target& target, const ExportSource& source);

/// The node that the loss is about, such as `"Oak" (node 4)`, with its instance or prefab. Empty when there is none.
Text subjectOf(const Loss& loss);
/// `"Oak" (node 4): what is lost`
Text describeLoss(const Loss& loss);

/// The name of the other scene or project whose export lies at `output`. None when there is no export, when it comes
/// from this source, or when it does not say where it comes from.
std::optional<std::string> otherOriginAt(const Target& target, const ExportSource& source,
                                         const std::filesystem::path& output);

/// Replaces only files that an earlier export wrote, and removes those that are unchanged and no longer needed. After a
/// failure every file is as it was. Returns a note for each user's file that it kept, in its place or as a copy.
Result<std::vector<Text>> writeExport(const Target& target, const ExportSource& source, const ExportProduct& product,
                                      const std::filesystem::path& output);

} // namespace standee
