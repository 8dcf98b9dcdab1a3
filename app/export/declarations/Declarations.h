#pragma once

// Typed declarations of the classes, for the game's code. Each function gives no file when there are no classes.

#include "app/export/Target.h"

namespace standee {

/// All four languages.
ExportFiles bundleDeclarations(const ExportSource& source);
ExportFiles webDeclarations(const ExportSource& source);
ExportFiles monoGameDeclarations(const ExportSource& source);
ExportFiles godotDeclarations(const ExportSource& source);

/// One for each class that two levels define with different fields. The first is the one that is declared.
std::vector<Loss> lossesOfDeclarations(const ExportSource& source);

} // namespace standee
