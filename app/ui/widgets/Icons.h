#pragma once

#include "core/scene/Classes.h"
#include "core/scene/Node.h"

#include <QIcon>

namespace standee {

/// One of resources/icons, by its name, in the colour of the theme's text. Null for an empty name.
QIcon icon(const QString& name);
QIcon iconOf(const Node& node);
/// In the colour of the class.
QIcon iconOf(const ClassDefinition& definition);

} // namespace standee
