#include "core/format/ShapeFormat.h"

#include "core/format/CellRuns.h"
#include "core/format/MemberReader.h"
#include "core/property/Tables.h"

namespace standee {

void checkShape(const Json& object, const CollisionShape& shape, DiagnosticCollector& diagnostics) {
    const auto offsetOf = [&object](std::string_view key) {
        return (object.find(key) ? *object.find(key) : object).offset;
    };
    if (shape.form == ShapeForm::Polygon && shape.points.size() < 3)
        diagnostics.warn(offsetOf("points"), Text::tr("a polygon needs at least 3 \"points\" to enclose anything"));
    if (const Result<SolidCells> cells = parseSolidCells(shape.cells); !cells)
        diagnostics.error(offsetOf("cells"), Text::tr("in \"cells\": %1").arg(cells.error()));
}

bool readShapeMember(const Json& member, std::string_view key, Boxed<AssetShape>& shape,
                     DiagnosticCollector& diagnostics) {
    if (member.key != key)
        return false;
    shape = readPlain(member, key, assetShapeTable(), diagnostics);
    checkShape(member, shape->shape(), diagnostics);
    return true;
}

void putShapeMember(ObjectMembers& members, std::string_view key, const Boxed<AssetShape>& shape) {
    if (shape)
        members.put(key, plainText(assetShapeTable(), *shape));
}

} // namespace standee
