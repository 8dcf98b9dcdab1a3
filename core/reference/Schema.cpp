#include "core/base/Limits.h"
#include "core/format/JsonText.h"
#include "core/format/ProjectFile.h"
#include "core/format/SceneWriter.h"
#include "core/property/Tables.h"
#include "core/reference/Reference.h"

#include <algorithm>
#include <map>

namespace standee::reference {
namespace {

/// Keys and their values as JSON text.
using Members = std::vector<std::pair<std::string, std::string>>;

/// A JSON object with one member on each line, indented for `depth`.
std::string block(const Members& members, size_t depth) {
    std::string text;
    for (const auto& [key, json] : members)
        text.append(text.empty() ? "{\n" : ",\n").append(depth * 2 + 2, ' ').append(jsonString(key) + ": " + json);
    return text.append("\n").append(depth * 2, ' ').append("}");
}

std::string ref(const std::string& name) {
    return R"({"$ref": "#/definitions/)" + name + "\"}";
}

std::string maxItems(size_t count) {
    return R"(, "maxItems": )" + std::to_string(count);
}

std::string listOf(const std::string& item, const std::string& more = {}) {
    return R"({"type": "array", "items": )" + item + more + "}";
}

JsonObjectText& addNumber(JsonObjectText& json, const PropertyInfo& key) {
    const Range range = key.limits();
    return json.raw("type", jsonString(key.integral ? "integer" : "number"))
        .add(range.open ? "exclusiveMinimum" : "minimum", range.min)
        .add(range.open ? "exclusiveMaximum" : "maximum", range.max);
}

std::string keySchema(const PropertyInfo& key) {
    JsonObjectText json, item;
    if (key.listDepth > 0)
        return listOf(keySchema(itemOf(key)), R"(, "default": [])");
    json.add("description", key.tooltip.str());
    if (const double count = componentCount(key.kind); count > 1)
        json.raw("type", jsonString("array"))
            .raw("items", addNumber(item, key).finish())
            .add("minItems", count)
            .add("maxItems", count);
    else if (count == 1)
        addNumber(json, key);
    else if (key.kind == ValueKind::Choice)
        json.raw("enum", choicesJson(key.choices));
    else
        json.raw("type", jsonString(key.kind == ValueKind::Boolean ? "boolean" : "string"));
    if (key.kind == ValueKind::Color)
        json.raw("pattern", jsonString("^#([0-9a-fA-F]{2}){3,4}$"));
    if (const std::string fallback = defaultJson(key); !fallback.empty())
        json.raw("default", fallback);
    return json.finish();
}

/// What the tables leave out: the keys that hold objects and lists of them, or decide which table applies.
struct Structure {
    Members keys;
    std::vector<std::string> required;
    /// Further schemas that the object must fit.
    std::vector<std::string> rules;
};

/// A schema for objects that says nothing of their other keys.
std::string withKey(const std::string& key, const std::string& schema) {
    return R"({"type": "object", "properties": {)" + jsonString(key) + ": " + schema + "}}";
}

std::string ifKeyIs(const std::string& key, const std::string& json, const std::string& schema) {
    return block({{"if", R"({"properties": {)" + jsonString(key) + R"(: {"const": )" + json + "}}}"}, {"then", schema}},
                 3);
}

std::string typeAmong(const std::vector<Choice>& types) {
    return R"({"enum": )" + choicesJson(types) + "}";
}

/// Applies the shape of each type that has one. Its name is the type's, with `suffix`.
std::vector<std::string> rulesByType(const std::vector<Choice>& types, const std::string& suffix) {
    std::vector<std::string> rules;
    for (const Choice& type : types)
        if (const std::string name = std::string(type.key) + suffix;
            std::ranges::count(shapes(), name, &Shape::name) > 0)
            rules.push_back(ifKeyIs("type", jsonString(type.key), ref(name)));
    return rules;
}

std::string anyOf(const std::vector<std::string>& schemas) {
    return R"({"anyOf": )" + jsonList(schemas, std::identity()) + "}";
}

std::string valuesOf(const std::string& schema) {
    return R"({"type": "object", "additionalProperties": )" + schema + "}";
}

std::string plainValueSchema() {
    return anyOf({R"({"type": "string"})", R"({"type": "number"})", R"({"type": "boolean"})"});
}

/// The value of a user's property, from version 2.
std::string propertySchema() {
    const std::string one = anyOf({plainValueSchema(), ref("reference")});
    return anyOf({one, listOf(one)});
}

/// The keys of a shape that are newer than the shape itself.
Members laterKeys(std::string_view name) {
    const Shape& shape = *std::ranges::find(shapes(), name, &Shape::name);
    Members keys;
    for (const PropertyInfo& key : shape.keys)
        if (key.since > shape.since)
            keys.emplace_back(key.key, keySchema(key));
    return keys;
}

std::string laterKeysOf(std::string_view name) {
    return block({{"properties", block(laterKeys(name), 7)}}, 6);
}

std::string laterNodeKeys() {
    const std::vector rules{laterKeysOf("node"), ifKeyIs("type", jsonString("sprite"), laterKeysOf("sprite")),
                            ifKeyIs("type", jsonString("camera"), laterKeysOf("camera"))};
    return R"({"allOf": )" + jsonList(rules, std::identity()) + "}";
}

/// What an asset may have from version 2.
Members assetGameKeys() {
    const Members shapeKeys{{"shape", ref("assetShape")}, {"tileShape", ref("assetShape")}};
    Members keys = shapeKeys;
    std::ranges::copy(laterKeys("imageAsset"), std::back_inserter(keys));
    keys.emplace_back("glyphs", ref("glyphs"));
    keys.emplace_back("frames", listOf(block({{"properties", block(shapeKeys, 5)}}, 4)));
    return keys;
}

/// A file may use only the types of its version. Before version 2, the keys that it adds are unknown ones.
std::vector<std::string> rulesByVersion() {
    const auto ofType = [](const std::vector<Choice>& types) {
        return withKey("type", typeAmong(choicesOfVersion(types, 1)));
    };
    const std::string plainNode =
        R"({"allOf": [)" + ofType(nodeTypes()) + ", " + withKey("properties", valuesOf(plainValueSchema())) + "]}";
    const Members first{{"assets", listOf(ofType(assetTypes()))}, {"nodes", listOf(plainNode)}};
    const Members second{
        {"project", R"({"description": "The path of the project's file.", "type": "string", "minLength": 1})"},
        {"player", ref("player")},
        {"light", laterKeysOf("sceneLight")},
        {"fog", ref("fog")},
        {"layers", listOf(laterKeysOf("layer"))},
        {"classes", listOf(ref("class"))},
        {"assets", listOf(ref("gameAsset"))},
        {"nodes", listOf(laterNodeKeys())}};
    const Members later{{"properties", block(second, 5)},
                        {"allOf", "[" + ref("bundle") + "]"},
                        {"not", R"({"required": ["project", "layers"]})"}};
    return {
        ifKeyIs("version", "1", block({{"properties", block(first, 5)}}, 4)),
        block({{"if", R"({"properties": {"version": {"type": "integer", "minimum": 2}}})"}, {"then", block(later, 4)}},
              3)};
}

std::string layerListSchema() {
    return listOf(ref("layer"), R"(, "contains": )" + withKey("id", R"({"const": 0})") + maxItems(limits::layers));
}

std::string versionSchema(int highest) {
    return R"({"type": "integer", "minimum": 1, "maximum": )" + std::to_string(highest) + "}";
}

std::string overridesSchema() {
    return R"({"type": "object", "propertyNames": {"pattern": "^0*[1-9][0-9]*(/0*[1-9][0-9]*)*$"}, )"
           R"("additionalProperties": )" +
           ref("override") + "}";
}

std::string tupleOf(size_t count, const std::string& item) {
    return listOf(item, R"(, "minItems": )" + std::to_string(count) + maxItems(count));
}

/// `value` is the pattern of one cell's value.
Structure chunkStructure(const std::string& value, Members moreKeys = {}) {
    JsonObjectText number;
    addNumber(number, {.range = Range{-limits::chunkDistance, limits::chunkDistance}, .integral = true});
    const std::string pattern = R"(^\s*()" + value + R"((\*[0-9]+)?(\s+|$))*$)";
    moreKeys.emplace_back("at", tupleOf(2, number.finish()));
    moreKeys.emplace_back("cells", R"({"type": "string", "pattern": )" + jsonString(pattern) + "}");
    return {.keys = std::move(moreKeys), .required = {"at", "cells"}};
}

std::string chunkListSchema(const std::string& chunk) {
    return listOf(ref(chunk), maxItems(limits::chunks));
}

/// Each key that a part can have, as any type of node has it, or null for its default.
Members overrideKeys() {
    Members keys{{"id", "false"},
                 {"type", "false"},
                 {"parent", "false"},
                 {"properties", valuesOf(anyOf({propertySchema(), R"({"type": "null"})"}))},
                 {"overrides", overridesSchema()}};
    for (const Shape& shape : shapes())
        for (const PropertyInfo& key : shape.keys) {
            std::vector<std::string> forms;
            for (const PropertyInfo* ofPart : partProperties(key.key))
                if (const std::string form = keySchema(*ofPart); std::ranges::count(forms, form) == 0)
                    forms.push_back(form);
            if (forms.empty() || std::ranges::count(keys, key.key, &Members::value_type::first) > 0)
                continue;
            forms.emplace_back(R"({"type": "null"})");
            keys.emplace_back(key.key, anyOf(forms));
        }
    return keys;
}

const std::map<std::string, Structure>& structures() {
    static const std::map<std::string, Structure> all{
        {"scene",
         {.keys = {{"format", R"({"const": "standee"})"},
                   {"version", versionSchema(formatVersion)},
                   {"orbit", ref("orbit")},
                   {"light", ref("sceneLight")},
                   {"layers", layerListSchema()},
                   {"assets", listOf(ref("asset"))},
                   {"nodes", listOf(ref("node"))}},
          .required = {"format", "version"},
          .rules = rulesByVersion()}},
        {"project",
         {.keys = {{"format", R"({"const": "standee-project"})"},
                   {"version", versionSchema(projectVersion)},
                   {"levels", listOf(R"({"type": "string", "minLength": 1})", R"(, "uniqueItems": true)")},
                   {"layers", R"({"anyOf": [{"const": []}, )" + layerListSchema() + R"(], "items": )" +
                                  laterKeysOf("layer") + "}"},
                   {"assets", listOf(R"({"allOf": [)" + ref("asset") + ", " + ref("gameAsset") + "]}")},
                   {"classes", listOf(ref("class"))}},
          .required = {"format", "version"}}},
        {"class", {.keys = {{"fields", listOf(ref("field"))}}}},
        {"field", {.keys = {{"default", propertySchema()}}}},
        {"reference",
         {.keys = {{"node", keySchema(nodeTable(NodeType::Group).front())}, {"level", R"({"type": "string"})"}},
          .required = {"node"},
          .rules = {R"({"propertyNames": {"enum": ["node", "level"]}})"}}},
        {"gameAsset",
         {.keys = assetGameKeys(), .rules = {ifKeyIs("type", jsonString("model"), laterKeysOf("modelAsset"))}}},
        {"node",
         {.keys = {{"type", typeAmong(nodeTypes())}, {"properties", valuesOf(propertySchema())}},
          .required = {"type"},
          .rules = rulesByType(nodeTypes(), "")}},
        {"instance",
         {.keys = {{"overrides", overridesSchema()}},
          .rules = {withKey("asset", R"({"type": "string", "minLength": 1})")}}},
        {"terrain",
         {.keys = {{"wall", ref("tile")},
                   {"wallTop", ref("tile")},
                   {"heights", chunkListSchema("heightChunk")},
                   {"tileLayers", listOf(ref("tileLayer"), maxItems(limits::tileLayers))},
                   {"walls", listOf(ref("wallPaint"))}}}},
        {"tile", {.rules = {withKey("asset", R"({"type": "string", "minLength": 1})")}}},
        {"tileLayer", {.keys = {{"chunks", chunkListSchema("tileChunk")}}}},
        {"wallPaint", {.keys = {{"chunks", chunkListSchema("tileChunk")}}}},
        {"tileChunk", chunkStructure("[0-9]+", {{"palette", listOf(ref("tile"))}})},
        {"heightChunk", chunkStructure("-?[0-9]+((/-?[0-9]+){3})?")},
        {"autotile",
         {.keys = {{"tileShape", ref("assetShape")},
                   {"tiles",
                    R"({"type": "object", "propertyNames": {"pattern": "^0*(1?[0-9]?[0-9]|2[0-4][0-9]|25[0-5])$"}, )"
                    R"("additionalProperties": )" +
                        listOf(R"({"type": "string"})") + "}"}},
          .required = {"tiles"}}},
        {"override", {.keys = overrideKeys()}},
        {"asset",
         {.keys = {{"type", typeAmong(assetTypes())}},
          .required = {"type"},
          .rules = rulesByType(assetTypes(), "Asset")}},
        {"imageAsset",
         {.keys = {{"frames", listOf(ref("frame"))},
                   {"clips", listOf(ref("clip"))},
                   {"autotiles", listOf(ref("autotile"))},
                   {"label", ref("label")}}}},
        {"clip",
         {.keys = {{"directions", listOf(listOf(R"({"type": "string"})"))},
                   {"durations", listOf(R"({"type": "number", "minimum": 0})")}},
          .required = {"directions"}}}};
    return all;
}

/// The name is that of a shape, of a structure, or of both.
std::string definitionOf(const std::string& name) {
    const auto found = structures().find(name);
    Structure all = found == structures().end() ? Structure{} : found->second;
    if (const auto shape = std::ranges::find(shapes(), name, &Shape::name); shape != shapes().end())
        for (const PropertyInfo& key : shape->keys) {
            // rulesByVersion has the keys that are newer than their object.
            if (key.since > shape->since)
                continue;
            all.keys.emplace_back(key.key, keySchema(key));
            if (key.required)
                all.required.emplace_back(key.key);
        }
    Members schema{{"type", jsonString("object")}, {"properties", block(all.keys, 3)}};
    if (!all.required.empty())
        schema.emplace_back("required", jsonList(all.required, jsonString));
    if (!all.rules.empty())
        schema.emplace_back("allOf", jsonList(all.rules, std::identity()));
    return block(schema, 2);
}

/// A file's schema, with the definitions that it reaches from `root` and no others.
std::string schemaText(const std::string& title, const std::string& root) {
    std::vector<std::string> unused;
    std::ranges::transform(shapes(), std::back_inserter(unused), &Shape::name);
    for (const auto& structure : structures())
        if (std::ranges::count(unused, structure.first) == 0)
            unused.push_back(structure.first);
    std::erase(unused, root);
    Members definitions{{root, definitionOf(root)}};
    for (size_t index = 0; index < definitions.size(); ++index)
        for (const std::string& name : std::vector(unused))
            if (definitions[index].second.find(ref(name)) != std::string::npos) {
                definitions.emplace_back(name, definitionOf(name));
                std::erase(unused, name);
            }
    return block({{"$schema", jsonString("http://json-schema.org/draft-07/schema#")},
                  {"$comment", jsonString(generatedNotice)},
                  {"title", jsonString(title)},
                  {"allOf", "[" + ref(root) + "]"},
                  {"definitions", block(definitions, 1)}},
                 0) +
           '\n';
}

} // namespace

std::string sceneSchemaText() {
    return schemaText("Standee scene", "scene");
}

std::string projectSchemaText() {
    return schemaText("Standee project", "project");
}

} // namespace standee::reference
