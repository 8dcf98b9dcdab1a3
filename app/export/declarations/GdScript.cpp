#include "app/export/declarations/Languages.h"
#include "app/export/godot/GodotText.h"

namespace standee::declarations {
namespace {

/// The keywords and built-in functions of Godot 3 and 4 in lower case, and the members of every object.
constexpr std::string_view gdScriptWords =
    "properties abs acos and as asin assert atan atan2 await bool break breakpoint bytes2var call cartesian2polar case "
    "ceil char clamp class class_name connect const continue convert cos cosh db2linear decimals dectime deep_equal "
    "deg2rad dict2inst disconnect do ease elif else enum exp export extends false float floor fmod for fposmod free "
    "func funcref get get_stack hash if in inst2dict instance_from_id int inverse_lerp is is_equal_approx is_inf "
    "is_instance_valid is_nan is_zero_approx len lerp lerp_angle linear2db load log master mastersync match max min "
    "move_toward namespace nearest_po2 not notification null onready or ord parse_json pass polar2cartesian posmod pow "
    "preload print print_debug print_stack printerr printraw prints printt puppet puppetsync push_error push_warning "
    "rad2deg rand_range rand_seed randf randi randomize range range_lerp reference remote remotesync return round "
    "script seed self set setget sign signal sin sinh slave smoothstep sqrt static step_decimals stepify str str2var "
    "super switch sync tan tanh to_json tool tr trait true type_exists typeof unreference validate_json var var2bytes "
    "var2str void weakref when while wrapf wrapi yield";

} // namespace

std::string gdScriptText(const Classes& classes) {
    std::string text = "# " + std::string(notice) +
                       "# Make one from what the level's fields_of() gives. A reference is its target, null, or\n"
                       "# {\"level\": NAME, \"node\": ID} if the target is in another level.\n";
    // A reference has one of several types.
    const TypeNames typeNames{"int", "float", "bool", "", "String"};
    Identifiers types;
    for (const ClassDefinition& definition : classes) {
        // The suffix keeps a class such as Camera from hiding the engine's.
        text += "\n\nclass " + types.take(definition.name + " Fields", Casing::Pascal) +
                ":\n\tconst CLASS_NAME: String = " + godot::text(definition.name) + '\n';
        Identifiers members(gdScriptWords);
        std::string variables, assignments;
        for (const FieldDefinition& field : definition.fields) {
            if (field.type == FieldType::Choice)
                text += "\tconst " + members.take(field.name + " choices", Casing::UpperSnake) + ": Array = [" +
                        joined(field.choices, ", ", godot::text) + "]\n";
            const std::string member = members.take(field.name, Casing::Snake);
            const std::string type = field.list                       ? "Array"
                                     : field.type == FieldType::Color ? "Color"
                                                                      : typeNames.of(field.type),
                              value = "properties.get(" + godot::text(field.name) + ')';
            variables += "\tvar " + member + (type.empty() ? "" : ": " + type) + '\n';
            assignments += "\t\tif " + value + " != null:\n";
            assignments += "\t\t\tself." + member + " = " + (type == "int" ? "int(" + value + ')' : value) + '\n';
        }
        if (!definition.fields.empty())
            text.append(variables).append("\n\tfunc _init(properties: Dictionary = {}) -> void:\n").append(assignments);
    }
    return text;
}

} // namespace standee::declarations
