#include "core/format/JsonText.h"
#include "core/format/SceneWriter.h"
#include "core/reference/Reference.h"

#include <cctype>

namespace standee::reference {
namespace {

std::string typeOf(const PropertyInfo& key) {
    std::string type;
    for (const Choice& choice : key.choices)
        type.append(type.empty() ? "'" : " | '").append(choice.key).append("'");
    const int count = componentCount(key.kind);
    if (count > 0)
        return count == 1 ? "number" : "number[]";
    if (key.kind == ValueKind::Boolean)
        return "boolean";
    return type.empty() ? "string" : type;
}

std::string typedefOf(const Shape& shape) {
    std::string name = shape.name + "Keys";
    name.front() = static_cast<char>(std::toupper(name.front()));
    std::string text = "/**\n * @typedef {object} " + name + '\n';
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
    if (key.required)
        json.add("required", true);
    if (const std::string fallback = defaultJson(key); !fallback.empty())
        json.raw("fallback", fallback);
    return json.finish();
}

} // namespace

std::string scriptText() {
    std::string text = "// Generated from the property tables by the build target format-reference.\n\n";
    for (const Shape& shape : shapes())
        text += typedefOf(shape);
    text += "export const formatVersion = " + std::to_string(formatVersion) + ";\n\n";
    text += "/** @type {Record<string, Record<string, import('./read.js').Rule>>} */\n";
    text += "// prettier-ignore\nexport const shapes = {\n";
    for (const Shape& shape : shapes()) {
        text += "  " + shape.name + ": {\n";
        for (const PropertyInfo& key : shape.keys)
            text.append("    ").append(key.key).append(": " + ruleOf(key) + ",\n");
        text += "  },\n";
    }
    return text + "};\n";
}

} // namespace standee::reference
