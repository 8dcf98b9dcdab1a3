#pragma once

#include "app/ui/inspector/Bindings.h"

namespace standee {

class Actions;
class ReferencePicker;

/// The selected nodes' class and, where they share one, its fields. It has no bindings in a scene without classes.
BindingGroup bindClass(const Document& document, Actions& actions, ReferencePicker& picker);

} // namespace standee
