#pragma once

#include "core/format/DiagnosticCollector.h"
#include "core/format/MemberWriter.h"
#include "core/scene/Asset.h"

namespace standee {

/// Reports a polygon with too few points, and `cells` that cannot be read. `object` is what the shape was read from.
void checkShape(const Json& object, const CollisionShape& shape, DiagnosticCollector& diagnostics);

/// False when the member has another key.
bool readShapeMember(const Json& member, std::string_view key, Boxed<AssetShape>& shape,
                     DiagnosticCollector& diagnostics);
void putShapeMember(ObjectMembers& members, std::string_view key, const Boxed<AssetShape>& shape);

} // namespace standee
