#pragma once

#include "core/format/Json.h"
#include "core/scene/Header.h"
#include "core/scene/Node.h"

namespace standee {

/// The problems of one file, as they are found.
class DiagnosticCollector {
public:
    void error(size_t offset, Text cause) { add({Severity::Error, offset, std::move(cause)}); }
    void warn(size_t offset, Text cause) { add({Severity::Warning, offset, std::move(cause)}); }
    void add(OffsetDiagnostic diagnostic);
    bool hasErrors() const { return m_errors > 0; }
    Diagnostics locateIn(std::string_view text) const;

private:
    std::vector<OffsetDiagnostic> m_diagnostics;
    size_t m_errors = 0;
    size_t m_warnings = 0;
};

/// Each reads one object by its table and reports what is wrong within it. References between objects are checked
/// later, because keys may come in any order.
std::optional<Node> readNode(const Json& object, DiagnosticCollector& diagnostics);
Header readHeader(const Json& root, DiagnosticCollector& diagnostics);

} // namespace standee
