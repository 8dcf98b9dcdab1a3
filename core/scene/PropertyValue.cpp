#include "core/scene/PropertyValue.h"

namespace standee {

bool ValueList::operator==(const ValueList& other) const {
    return items == other.items;
}

} // namespace standee
