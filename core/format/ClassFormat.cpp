#include "core/format/ClassFormat.h"

#include "core/format/MemberReader.h"
#include "core/format/MemberWriter.h"
#include "core/property/Tables.h"

#include <set>

namespace standee {
namespace {

FieldDefinition readField(const Json& object, DiagnosticCollector& diagnostics) {
    FieldDefinition field;
    field.unknownKeys = readMembers(object, fieldTable(), field, diagnostics, [&](const Json& member) {
        if (member.key == "default") {
            field.defaultValue = readPropertyValue(member);
            warnOfRoundedIntegers(member, diagnostics);
        }
        return member.key == "default";
    });
    return field;
}

std::string fieldText(const FieldDefinition& field) {
    return objectText(field.unknownKeys, [&field](ObjectMembers& members) {
        members.rows(fieldTable(), field);
        if (field.defaultValue != Value())
            members.put("default", jsonText(field.defaultValue));
    });
}

std::vector<FieldDefinition> readFields(const Json& list, DiagnosticCollector& diagnostics) {
    std::vector<FieldDefinition> fields;
    std::set<std::string> names;
    forEach(list, list.key, JsonType::Object, diagnostics, [&](const Json& object) {
        const FieldDefinition& field = fields.emplace_back(readField(object, diagnostics));
        if (!names.insert(field.name).second)
            diagnostics.error(object.offset, Text::tr("the field name \"%1\" is repeated").arg(field.name));
    });
    return fields;
}

} // namespace

std::vector<ClassDefinition> readClasses(const Json& list, DiagnosticCollector& diagnostics) {
    std::vector<ClassDefinition> classes;
    std::set<std::string> names;
    forEach(list, list.key, JsonType::Object, diagnostics, [&](const Json& object) {
        ClassDefinition& definition = classes.emplace_back();
        definition.unknownKeys = readMembers(object, classTable(), definition, diagnostics, [&](const Json& member) {
            if (member.key == "fields")
                definition.fields = readFields(member, diagnostics);
            return member.key == "fields";
        });
        if (!names.insert(definition.name).second)
            diagnostics.error(object.offset, Text::tr("the class name \"%1\" is repeated").arg(definition.name));
    });
    return classes;
}

std::string classText(const ClassDefinition& definition) {
    return objectText(definition.unknownKeys, [&definition](ObjectMembers& members) {
        members.rows(classTable(), definition);
        if (!definition.fields.empty())
            members.put("fields", jsonList(definition.fields, fieldText));
    });
}

} // namespace standee
