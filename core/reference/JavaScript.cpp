#include "core/base/Limits.h"
#include "core/format/JsonText.h"
#include "core/format/SceneWriter.h"
#include "core/property/Tables.h"
#include "core/reference/Reference.h"

namespace standee::reference {
namespace {

std::string unionOf(const std::vector<Choice>& choices) {
    std::string type;
    for (const Choice& choice : choices)
        type.append(type.empty() ? "'" : " | '").append(choice.key).append("'");
    return type;
}

std::string typeOf(const PropertyInfo& key) {
    if (key.listDepth > 0)
        return typeOf(itemOf(key)) + "[]";
    const int count = componentCount(key.kind);
    if (count > 0)
        return count == 1 ? "number" : "number[]";
    if (key.kind == ValueKind::Boolean)
        return "boolean";
    return key.choices.empty() ? "string" : unionOf(key.choices);
}

std::string typedefOf(const Shape& shape) {
    std::string text = "/**\n * @typedef {object} " + pascalCase(shape.name) + "Keys\n";
    for (const PropertyInfo& key : shape.keys) {
        const bool mayBeAbsent = !key.required && defaultJson(key).empty();
        text.append(" * @property {" + typeOf(key) + (mayBeAbsent ? " | undefined} " : "} "));
        text.append(key.key).append(' ' + key.tooltip.str() + '\n');
    }
    return text + " */\n\n";
}

std::string ruleOf(const PropertyInfo& key) {
    JsonObjectText json;
    if (const double count = componentCount(key.kind); count > 0) {
        json.raw("kind", jsonString(key.integral ? "integer" : "number")).add("count", count);
        if (key.range)
            json.add("range", Vec2(key.range->min, key.range->max)).add("open", key.range->open);
    } else {
        json.raw("kind", jsonString(key.kind == ValueKind::Boolean ? "boolean"
                                    : key.kind == ValueKind::Color ? "color"
                                                                   : "string"));
    }
    if (!key.choices.empty())
        json.raw("choices", choicesJson(key.choices));
    if (key.listDepth > 0)
        json.add("list", true);
    if (key.since > 1)
        json.add("since", static_cast<double>(key.since));
    if (key.required)
        json.add("required", true);
    if (const std::string fallback = defaultJson(key); !fallback.empty())
        json.raw("fallback", fallback);
    return json.finish();
}

} // namespace

std::string javaScriptText() {
    std::string text = "// " + std::string(generatedNotice) + "\n\n";
    for (const Shape& shape : bundleShapes())
        text += typedefOf(shape);
    text += "export const formatVersion = " + std::to_string(formatVersion) + ";\n";
    text += "export const maxNodes = " + std::to_string(limits::nodes) + ";\n";
    text += "export const maxParentLevels = " + std::to_string(limits::parentLevels) + ";\n";
    text += "export const maxNumber = " + jsonText(Range{}.max) + ";\n\n";
    text += "/** @typedef {" + unionOf(bundleNodeTypes()) + "} NodeType */\n";
    JsonObjectText versions;
    for (const Choice& type : bundleNodeTypes())
        versions.add(type.key, static_cast<double>(type.since));
    text += "/**\n * The version that introduced each.\n * @type {Record<string, number>}\n */\n";
    text += "// prettier-ignore\nexport const nodeTypes = " + versions.finish() + ";\n\n";
    text += "/** @type {Record<string, Record<string, import('./read.js').Rule>>} */\n";
    text += "// prettier-ignore\nexport const shapes = {\n";
    for (const Shape& shape : bundleShapes()) {
        text += "  " + shape.name + ": {\n";
        for (const PropertyInfo& key : shape.keys)
            text.append("    ").append(key.key).append(": " + ruleOf(key) + ",\n");
        text += "  },\n";
    }
    return text + "};\n";
}

} // namespace standee::reference
