#include "core/scene/PropertyValue.h"

namespace standee {

bool ValueList::operator==(const ValueList& other) const = default;

} // namespace standee
