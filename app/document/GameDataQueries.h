#pragma once

#include "app/document/Document.h"
#include "core/classes/FieldCheck.h"

namespace standee {

/// The name by which other levels point into the one that is shown. Empty for a lone scene.
std::string shownLevelName(const Document& document);
/// Null when the project lists no such level.
Level* levelNamed(const Document& document, const std::string& name);
/// Looks in the open levels. It must be used on the GUI thread, and before the next edit.
LevelLookup openLevelsOf(const Document& document);

/// The name of the node that the reference points at, after that of its level if that is another.
QString describeTarget(const Document& document, const NodeReference& reference);
/// The names of what points at these nodes or their descendants from outside of them, in any level.
QStringList describeReferrers(const Document& document, const NodeIds& ids);

/// The first few, and how many more there are.
QString firstOfNames(QStringList names);

/// Shows the level of the node that the reference points at, and selects it. Says so when there is no such node.
bool selectTarget(Document& document, const NodeReference& reference);

} // namespace standee
