#pragma once

#include "core/scene/Classes.h"

#include <QPixmap>

namespace standee {

struct ClassIcon {
    /// As a class's `icon` has it.
    std::string name;
    QString label;
};

/// The first stands in for a name that is not among them.
std::vector<ClassIcon> classIcons();

/// The class's icon in the class's colour, `size` device pixels wide.
QPixmap classPixmap(const ClassDefinition& definition, int size);

} // namespace standee
