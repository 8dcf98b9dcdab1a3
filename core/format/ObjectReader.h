#pragma once

#include "core/format/DiagnosticCollector.h"
#include "core/scene/Header.h"
#include "core/scene/Node.h"

namespace standee {

/// Each reads one object by its property table and reports what is wrong within it. References between objects are
/// checked later, because keys may come in any order. What is newer than the file's `version` is unknown.
std::optional<Node> readNode(const Json& object, int version, DiagnosticCollector& diagnostics);
Header readHeader(const Json& root, int version, DiagnosticCollector& diagnostics);
std::vector<Layer> readLayers(const Json& list, int version, DiagnosticCollector& diagnostics);
std::vector<Shared<Asset>> readAssets(const Json& list, int version, DiagnosticCollector& diagnostics);

/// The file's `version`, rounded down, or 0.
int versionOf(const Json& root);
/// Where each asset's path stands, by id.
std::map<std::string, Place> placeAssets(std::string_view text, const Json& root);

} // namespace standee
