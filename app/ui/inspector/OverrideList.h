#pragma once

#include "app/document/Document.h"

#include <QWidget>

namespace standee {

/// One line of an instance's list of overrides.
struct OverrideEntry {
    QString text;
    PartPath path;
    /// 0 when the prefab has no such part. The entry then stands for all of that part's keys.
    NodeId part = 0;
    std::string key;
};

/// Empty unless the selection is one instance of the file.
std::vector<OverrideEntry> overrideEntriesOf(const Document& document);

/// Lists them, each with buttons that revert it and apply it to the prefab.
QWidget* overrideList(Document& document, const std::vector<OverrideEntry>& entries);

} // namespace standee
