#pragma once

#include "app/base/BackgroundTask.h"
#include "app/document/Document.h"
#include "core/base/Diagnostic.h"
#include "render/check/Audit.h"

namespace standee {

/// What `standee validate` and `standee audit` would say of a scene.
struct CheckReport {
    Diagnostics diagnostics;
    std::vector<Finding> findings;
    /// The node that each of the first diagnostics is about, or 0.
    NodeIds faultyNodes;
};

/// Takes a snapshot of the document, and returns the work of a BackgroundTask that checks it.
std::function<Result<CheckReport>(TaskContext&)> sceneCheck(const Document& document);

} // namespace standee
