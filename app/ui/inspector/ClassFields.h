#pragma once

// The controls that only the fields of a class have.

#include "app/ui/inspector/PropertyRow.h"

namespace standee {

class ReferencePicker;

/// The target's name, which follows the reference when it is clicked, and a button that picks another.
void addReferenceField(PropertyRow& row, ReferencePicker& picker, const QString& field);
/// The number of items, and a button that adds one. The items have rows of their own.
void addListField(PropertyRow& row, ReferencePicker& picker);
/// A value that has no control, as the file has it.
void addJsonField(PropertyRow& row);

} // namespace standee
