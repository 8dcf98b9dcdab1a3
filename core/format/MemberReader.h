#pragma once

// Reads JSON objects by their property tables.

#include "core/format/ValueReader.h"

#include <limits>

namespace standee {

/// Null, with an error, when the object lacks the key.
inline const Json* require(const Json& object, std::string_view key, DiagnosticCollector& diagnostics) {
    const Json* member = object.find(key);
    if (!member)
        diagnostics.error(object.offset, Text::tr("the key \"%1\" is missing").arg(key));
    return member;
}

/// Reads the table's keys into `owner`, and offers each other key to `takeOther`. Returns the keys that neither read,
/// and those that are newer than the file's `version`.
template <class Owner>
UnknownKeys readMembers(const Json& object, const Table<Owner>& table, Owner& owner, DiagnosticCollector& diagnostics,
                        const auto& takeOther, int version = std::numeric_limits<int>::max()) {
    UnknownKeys kept;
    for (const Json& member : object) {
        const auto* property = findProperty(table, member.key);
        const auto value =
            property && property->since <= version ? readValue(member, *property, diagnostics) : std::nullopt;
        if (value)
            property->set(owner, *value);
        else if (property || !takeOther(member))
            kept.push_back({std::string(member.key), member.serialized()});
    }
    for (const auto& property : table)
        if (property.required)
            require(object, property.key, diagnostics);
    return kept;
}

template <class Owner>
Owner readPlain(const Json& object, std::string_view key, const Table<Owner>& table, DiagnosticCollector& diagnostics,
                int version = std::numeric_limits<int>::max()) {
    Owner owner;
    if (expect(object, JsonType::Object, key, diagnostics))
        owner.unknownKeys = readMembers(
            object, table, owner, diagnostics, [](const Json&) { return false; }, version);
    return owner;
}

/// Calls `take` for each item of the list that has this type, and reports the others.
void forEach(const Json& list, std::string_view key, JsonType type, DiagnosticCollector& diagnostics,
             const auto& take) {
    if (expect(list, JsonType::Array, key, diagnostics))
        for (const Json& element : list)
            if (expect(element, type, key, diagnostics))
                take(element);
}

} // namespace standee
