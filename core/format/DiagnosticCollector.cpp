#include "core/format/DiagnosticCollector.h"

namespace standee {
namespace {

/// A mistake that is made on every line of a huge file must not fill the memory with messages.
constexpr size_t maxListed = 1000;

} // namespace

void DiagnosticCollector::add(OffsetDiagnostic diagnostic) {
    if (++(diagnostic.severity == Severity::Error ? m_errors : m_warnings) <= maxListed)
        m_diagnostics.push_back(std::move(diagnostic));
}

Diagnostics DiagnosticCollector::locateIn(std::string_view text) const {
    Diagnostics diagnostics = locate(text, m_diagnostics);
    if (const size_t unlisted = m_errors + m_warnings - m_diagnostics.size(); unlisted > 0)
        diagnostics.push_back({Severity::Warning, {}, Text::tr("more problems are not listed: %1").arg(unlisted)});
    return diagnostics;
}

} // namespace standee
