#include "core/base/Limits.h"
#include "core/property/Field.h"
#include "core/property/Tables.h"

namespace standee {
using namespace fields;

// clang-format off
const Table<ClassDefinition>& classTable() {
    static const Table<ClassDefinition> table{
        field<&ClassDefinition::name>({.key = "name", .label = Text::tr("Name"), .tooltip = Text::tr("The name by which nodes and the game know this class."), .required = true}),
        field<&ClassDefinition::color>({.key = "color", .label = Text::tr("Colour"), .tooltip = Text::tr("The colour of its nodes' markers and arrows in the editor.")}),
        field<&ClassDefinition::icon>({.key = "icon", .label = Text::tr("Icon"), .tooltip = Text::tr("The name of the icon that its nodes have in the editor.")}),
    };
    return table;
}

const Table<FieldDefinition>& fieldTable() {
    constexpr auto isNumeric = [](const FieldDefinition& field) { return field.type == FieldType::Integer || field.type == FieldType::Number; };
    static const Table<FieldDefinition> table{
        field<&FieldDefinition::name>({.key = "name", .label = Text::tr("Name"), .tooltip = Text::tr("The key of the field's value in a node's properties."), .required = true}),
        field<&FieldDefinition::type>({.key = "type", .label = Text::tr("Type"), .tooltip = Text::tr("What the field holds."),
            .choices = {{"text", Text::tr("Text")}, {"integer", Text::tr("Whole number")}, {"number", Text::tr("Number")}, {"boolean", Text::tr("Yes or no")},
                        {"color", Text::tr("Colour")}, {"choice", Text::tr("Choice")}, {"node", Text::tr("Node")}, {"asset", Text::tr("Asset")}}, .required = true}),
        field<&FieldDefinition::choices>({.key = "choices", .label = Text::tr("Choices"), .tooltip = Text::tr("The values that a choice may have.")})
            .when([](const FieldDefinition& field) { return field.type == FieldType::Choice; }),
        field<&FieldDefinition::list>({.key = "list", .label = Text::tr("List"), .tooltip = Text::tr("The field holds any number of values of its type.")}),
        field<&FieldDefinition::required>({.key = "required", .label = Text::tr("Required"), .tooltip = Text::tr("A node that has no value for it, and no default, is an error.")}),
        field<&FieldDefinition::min>({.key = "min", .label = Text::tr("Minimum"), .tooltip = Text::tr("The least number that is allowed.")}).when(isNumeric),
        field<&FieldDefinition::max>({.key = "max", .label = Text::tr("Maximum"), .tooltip = Text::tr("The greatest number that is allowed.")}).when(isNumeric),
        field<&FieldDefinition::multiline>({.key = "multiline", .label = Text::tr("Several lines"), .tooltip = Text::tr("Gives the text a box in which Enter starts a new line.")})
            .when([](const FieldDefinition& field) { return field.type == FieldType::Text; }),
    };
    return table;
}

const Table<Player>& playerTable() {
    static const Table<Player> table{
        field<&Player::node>({.key = "node", .label = Text::tr("Node"), .tooltip = Text::tr("The id of the node that walks."),
            .range = Range{1, static_cast<double>(limits::nodeId)}, .role = Role::Internal, .required = true}),
        field<&Player::radius>({.key = "radius", .label = Text::tr("Radius"), .tooltip = Text::tr("How far the player keeps from what is solid."), .unit = Unit::Units, .range = positive}),
        field<&Player::step>({.key = "step", .label = Text::tr("Step"), .tooltip = Text::tr("The highest step that the player climbs."), .unit = Unit::Units, .range = notNegative}),
        field<&Player::height>({.key = "height", .label = Text::tr("Height"), .tooltip = Text::tr("The player passes under what is at least this far above its feet."), .unit = Unit::Units, .range = positive}),
        field<&Player::speed>({.key = "speed", .label = Text::tr("Speed"), .tooltip = Text::tr("How many units the player walks in a second."), .range = positive}),
        field<&Player::walkClip>({.key = "walkClip", .label = Text::tr("Walking clip"), .tooltip = Text::tr("The clip to play while walking. Without one, the first whose name has \"walk\" or \"run\" in it.")}),
        field<&Player::cameraMin>({.key = "cameraMin", .label = Text::tr("Camera from"), .tooltip = Text::tr("The least point that the camera follows the player to."), .unit = Unit::Units}),
        field<&Player::cameraMax>({.key = "cameraMax", .label = Text::tr("Camera to"), .tooltip = Text::tr("The greatest point that the camera follows the player to."), .unit = Unit::Units}),
    };
    return table;
}

const Table<AssetShape>& assetShapeTable() {
    // Its first keys mean what a shape node's do.
    const auto likeNodes = [](std::string_view key) {
        PropertyInfo info = *findProperty(nodeTable(NodeType::Shape), key);
        if (key == "form")
            info.choices.pop_back();
        return info;
    };
    static const Table<AssetShape> table{
        field<&AssetShape::form>(likeNodes("form")),
        field<&AssetShape::role>(likeNodes("role")),
        field<&AssetShape::size>(likeNodes("size")),
        field<&AssetShape::points>(likeNodes("points")),
        field<&AssetShape::climbable>(likeNodes("climbable")).when([](const AssetShape& shape) { return shape.role == ShapeRole::Solid; }),
        field<&AssetShape::position>({.key = "position", .label = Text::tr("Position"), .tooltip = Text::tr("From the origin of the sprite or model, or from the middle of the tile."), .unit = Unit::Units}),
        field<&AssetShape::rotation>(likeNodes("rotation")),
    };
    return table;
}

const Table<GlyphMetrics>& glyphMetricsTable() {
    static const Table<GlyphMetrics> table{
        field<&GlyphMetrics::ascent>({.key = "ascent", .label = Text::tr("Ascent"), .tooltip = Text::tr("From the top of a line down to its baseline, where the line is 1 high.")}),
        field<&GlyphMetrics::characters>({.key = "characters", .label = Text::tr("Characters"), .tooltip = Text::tr("The characters that a game can show.")}),
        field<&GlyphMetrics::advances>({.key = "advances", .label = Text::tr("Advances"), .tooltip = Text::tr("For each of the characters, how far it moves the pen.")}),
        field<&GlyphMetrics::kerning>({.key = "kerning", .label = Text::tr("Kerning"), .tooltip = Text::tr("Two code points, and what is added to the advance between them.")}),
    };
    return table;
}

const Table<Header>& bundleTable() {
    static const Table<Header> table{
        field<&Header::baked>({.key = "baked", .label = Text::tr("Baked"), .tooltip = Text::tr("An export wrote this scene, so every runtime can read it."), .role = Role::Internal, .since = 2}),
        field<&Header::topDown>({.key = "topDown", .label = Text::tr("Top-down"), .tooltip = Text::tr("The player walks in XY, and heights do not count."), .role = Role::Internal, .since = 2}),
    };
    return table;
}
// clang-format on

} // namespace standee
