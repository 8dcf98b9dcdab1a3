#include "core/base/Limits.h"
#include "core/format/JsonText.h"
#include "core/format/SceneWriter.h"
#include "core/property/Tables.h"
#include "core/reference/Reference.h"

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
    /// The shape that each `type` adds.
    Members byType;
};

const std::map<std::string, Structure>& structures() {
    static const std::map<std::string, Structure> all{
        {"scene",
         {.keys =
              {{"format", R"({"const": "standee"})"},
               {"version", R"({"type": "integer", "minimum": 1, "maximum": )" + std::to_string(bundleVersion) + "}"},
               {"orbit", ref("orbit")},
               {"light", ref("light")},
               {"layers", listOf(ref("layer"), R"(, "contains": {"type": "object", "properties": {"id": {"const": 0}}})"
                                               R"(, "maxItems": )" +
                                                   std::to_string(limits::layers))},
               {"assets", listOf(ref("asset"))},
               {"nodes", listOf(ref("node"))}},
          .required = {"format", "version"}}},
        {"node",
         {.keys = {{"type", R"({"enum": )" + choicesJson(choicesOfVersion(nodeTypes(), bundleVersion)) + "}"},
                   {"properties", R"({"type": "object", "additionalProperties": )"
                                  R"({"anyOf": [{"type": "string"}, {"type": "number"}, {"type": "boolean"}]}})"}},
          .required = {"type"},
          .byType = {{"sprite", "sprite"}, {"model", "model"}, {"camera", "camera"}}}},
        {"asset",
         {.keys = {{"type", R"({"enum": )" + choicesJson(choicesOfVersion(assetTypes(), bundleVersion)) + "}"}},
          .required = {"type"},
          .byType = {{"image", "imageAsset"}, {"model", "modelAsset"}}}},
        {"imageAsset",
         {.keys = {{"frames", listOf(ref("frame"))}, {"clips", listOf(ref("clip"))}, {"label", ref("label")}}}},
        {"clip",
         {.keys = {{"directions", listOf(listOf(R"({"type": "string"})"))},
                   {"durations", listOf(R"({"type": "number", "minimum": 0})")}},
          .required = {"directions"}}}};
    return all;
}

std::string shapeSchema(const Shape& shape) {
    const auto found = structures().find(shape.name);
    Structure all = found == structures().end() ? Structure{} : found->second;
    for (const PropertyInfo& key : shape.keys) {
        all.keys.emplace_back(key.key, keySchema(key));
        if (key.required)
            all.required.emplace_back(key.key);
    }
    Members schema{{"type", jsonString("object")}, {"properties", block(all.keys, 3)}};
    if (!all.required.empty())
        schema.emplace_back("required", jsonList(all.required, jsonString));
    if (!all.byType.empty())
        schema.emplace_back("allOf", jsonList(all.byType, [](const auto& type) {
                                return block({{"if", R"({"properties": {"type": {"const": ")" + type.first + "\"}}}"},
                                              {"then", ref(type.second)}},
                                             3);
                            }));
    return block(schema, 2);
}

} // namespace

std::string schemaText() {
    Members definitions;
    for (const Shape& shape : shapes())
        definitions.emplace_back(shape.name, shapeSchema(shape));
    definitions.emplace_back("asset", shapeSchema({"asset"}));
    return block({{"$schema", jsonString("http://json-schema.org/draft-07/schema#")},
                  {"$comment", jsonString(generatedNotice)},
                  {"title", jsonString("Standee scene")},
                  {"allOf", "[" + ref("scene") + "]"},
                  {"definitions", block(definitions, 1)}},
                 0) +
           '\n';
}

} // namespace standee::reference
