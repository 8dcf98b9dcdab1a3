#pragma once
// Undoable edits of a project's list of levels. They touch no file until the project is saved.

#include "app/document/Document.h"

namespace standee {

/// Adds an empty level after the one that is shown, and shows it.
void addEmptyLevel(Document& document);
void duplicateLevel(Document& document, const Level& level);
/// Renames its file. A name that cannot be used is refused with a message.
void renameLevel(Document& document, Level& level, const QString& name);
/// Takes it off the list. Its file stays on the disk.
void removeLevel(Document& document, Level& level);
/// Lists a scene that names the project, but is not one of its levels.
void listLevel(Document& document, Level& level);

/// Whether another readable level would be left.
bool canRemoveLevel(const OpenProject& project, const Level& level);

} // namespace standee
