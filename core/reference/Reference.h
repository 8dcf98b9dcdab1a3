#pragma once

// Generates, from the property tables, everything outside C++ that states a key, a default or a range: the JSON
// Schemas, the manual's tables, parts of the JavaScript, C# and GDScript runtimes, and test cases for all readers.

#include "core/property/Property.h"

namespace standee::reference {

/// One kind of object in the file, with those of its keys that hold plain values or, from version 2, lists of them.
struct Shape {
    std::string name;
    std::vector<PropertyInfo> keys;
    /// The version of the format that introduced it.
    int since = 1;
    /// A baked scene can hold it, and so every runtime reads it.
    bool isInBundles = true;
};

/// `node` has the keys that every type of node shares, and `sprite` and the other types only their own.
const std::vector<Shape>& shapes();
/// Those that are in bundles, with the keys that they have there.
std::vector<Shape> bundleShapes();
/// The types of node that a baked scene can hold.
std::vector<Choice> bundleNodeTypes();
/// The key as it describes one item of its list.
PropertyInfo itemOf(PropertyInfo key);

/// The key's default as JSON. Empty when the key is required, or is absent by default.
std::string defaultJson(const PropertyInfo& key);
/// The key of a choice's default.
std::string_view defaultChoice(const PropertyInfo& key);
/// `["a", "b"]`
std::string choicesJson(const std::vector<Choice>& choices);

/// `sortPoint` becomes `SortPoint`.
std::string pascalCase(std::string_view key);
/// `1, 2, 3` for a vector, and one number for a number.
std::string numberList(const Value& value);
/// Replaces what stands between `startMarker` and the next `endMarker`. Throws when either is missing.
void fillBlock(std::string& text, const std::string& startMarker, const std::string& endMarker,
               const std::string& content);

constexpr std::string_view generatedNotice = "Generated from the property tables by the build target format-reference.";

std::string sceneSchemaText();
std::string projectSchemaText();
/// Fills each `<!-- keys: SHAPE -->` … `<!-- end -->` of the manual's page with that shape's table.
std::string pageText(std::string page);
/// A module of every shape's keys, with their types.
std::string javaScriptText();
/// The enums, the nodes' properties, and for each shape the code that checks and reads its keys.
std::string cSharpText();
/// Fills each `# generated properties: SHAPE` and `# generated setters: SHAPE` of a script, up to `# end`.
std::string gdScriptText(std::string script);
/// Small scenes that try every key with good and bad values, and what a reader must do with each.
std::string readerCasesText();

} // namespace standee::reference
