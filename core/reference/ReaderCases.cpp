// The verdicts here follow from the tables and the format's page alone. No reader is run to find them.

#include "core/base/Limits.h"
#include "core/format/JsonText.h"
#include "core/reference/Reference.h"

#include <algorithm>
#include <map>
#include <stdexcept>

namespace standee::reference {
namespace {

/// Keys and their values as JSON text.
using CaseMembers = std::map<std::string, std::string>;

/// A valid scene that holds one object of a shape.
struct CaseScene {
    /// The members of the scene, where `@` stands for the members of the object.
    std::string around;
    CaseMembers members;
};

const CaseScene& caseScene(const Shape& shape) {
    const std::string image = R"("assets": [{"id": "a", "type": "image", "path": "art/strip.png", )";
    const auto node = [](const std::string& type) {
        return CaseScene{R"("nodes": [{@}])", {{"id", "1"}, {"type", jsonString(type)}}};
    };
    const auto asset = [](const std::string& type, const std::string& path) {
        return CaseScene{R"("assets": [{@}])",
                         {{"id", R"("a")"}, {"type", jsonString(type)}, {"path", jsonString(path)}}};
    };
    const std::string triangle = "[[0, 0], [1, 0], [0, 1]]";
    static const std::map<std::string, CaseScene> scenes{
        {"scene", {"@"}},
        {"orbit", {R"("orbit": {@})"}},
        {"sceneLight", {R"("light": {@})"}},
        {"fog", {R"("fog": {@})"}},
        {"layer", {R"("layers": [{"id": 0, "name": "a"}, {@}])", {{"id", "1"}, {"name", R"("b")"}}}},
        {"node", node("group")},
        {"sprite", node("sprite")},
        {"model", node("model")},
        {"camera", node("camera")},
        {"path", node("path")},
        {"shape", {R"("nodes": [{@}])", {{"id", "1"}, {"type", R"("shape")"}, {"points", triangle}}}},
        {"text", node("text")},
        {"light", node("light")},
        {"class", {R"("classes": [{@}])", {{"name", R"("c")"}}}},
        {"field", {R"("classes": [{"name": "c", "fields": [{@}]}])", {{"name", R"("f")"}, {"type", R"("text")"}}}},
        {"player", {R"("player": {@}, "nodes": [{"id": 1, "type": "group"}])", {{"node", "1"}}}},
        {"assetShape", {image + R"("shape": {@}}])", {{"points", triangle}}}},
        {"glyphs", {image + R"("glyphs": {@}}])"}},
        {"bundle", {"@"}},
        {"imageAsset", asset("image", "art/strip.png")},
        {"modelAsset", asset("model", "builtin:box")},
        {"frame", {image + R"("frames": [{@}]}])", {{"name", R"("f")"}, {"rect", "[0, 0, 1, 1]"}}}},
        {"clip", {image + R"("clips": [{@}]}])", {{"name", R"("c")"}, {"directions", "[]"}}}},
        {"label", {image + R"("label": {@}}])"}}};
    const auto found = scenes.find(shape.name);
    if (found == scenes.end())
        throw std::runtime_error("caseScene has no scene for " + shape.name);
    return found->second;
}

struct Trial {
    /// As JSON. Empty leaves the key out.
    std::string value;
    std::string verdict;
};

/// Whether a value that fits the table can still be wrong, because it must agree with another key or with a file.
bool dependsOnContext(const Shape& shape, const PropertyInfo& key) {
    return key.role == Role::Layer || key.role == Role::Asset || key.role == Role::Path || key.key == "parent" ||
           key.key == "near" || key.key == "far" || key.key == "rect" || key.key == "node" || key.key == "class" ||
           key.key == "cells" || key.key == "atlas" || key.key == "start" || key.key == "end" ||
           (shape.name == "layer" && key.key == "id");
}

std::vector<Trial> numberTrials(const PropertyInfo& key) {
    const Range range = key.limits();
    const int count = componentCount(key.kind);
    const std::string valid = jsonText(range.contains(1) ? 1 : (range.min + range.max) / 2);
    const auto listEndingIn = [&valid](int length, const std::string& last) {
        std::string list = "[";
        for (int index = 1; index < length; ++index)
            list += valid + ", ";
        return list + last + ']';
    };
    const auto holding = [&](const Value& last) {
        return count == 1 ? jsonText(last) : listEndingIn(count, jsonText(last));
    };
    const double step = key.integral ? 1 : 0.5;
    const std::string atEnd = range.open ? "refuse" : "accept";
    std::vector<Trial> trials{
        {holding(std::string("1")), "refuse"},
        {listEndingIn(count + 1, valid), "refuse"},
        {holding(range.min), atEnd},
        {holding(range.max), atEnd},
        {holding(range.open ? range.min + step : range.min - step), range.open ? "accept" : "refuse"},
        {holding(range.max + step), "refuse"}};
    if (count > 1)
        trials.push_back({listEndingIn(count - 1, valid), "refuse"});
    if (key.integral)
        trials.push_back({holding(range.min + 0.5), "refuse"});
    return trials;
}

std::vector<Trial> valueTrials(const PropertyInfo& key) {
    if (key.listDepth > 0) {
        std::vector<Trial> trials = valueTrials(itemOf(key));
        // Three items, since a polygon with fewer warns.
        for (Trial& trial : trials)
            trial.value = '[' + trial.value + ", " + trial.value + ", " + trial.value + ']';
        trials.push_back({"1", "refuse"});
        return trials;
    }
    switch (key.kind) {
    case ValueKind::Boolean:
        return {{"true", "accept"}, {"1", "refuse"}, {R"("true")", "refuse"}};
    case ValueKind::Number:
    case ValueKind::Vector2:
    case ValueKind::Vector3:
    case ValueKind::Vector4:
        return numberTrials(key);
    case ValueKind::Color:
        return {{R"("#A0b1c2")", "accept"}, {R"("#a0b1c280")", "accept"}, {R"("#abc")", "refuse"},
                {R"("a0b1c2")", "refuse"},  {R"("#a0b1cg")", "refuse"},   {"1", "refuse"}};
    case ValueKind::String:
        return {{R"("x")", "accept"}, {"1", "refuse"}};
    case ValueKind::Choice: {
        std::vector<Trial> trials{
            {R"("unknown")", "warn"}, {jsonString(pascalCase(key.choices.back().key)), "warn"}, {"0", "refuse"}};
        for (const Choice& choice : key.choices)
            trials.push_back({jsonString(choice.key), "accept"});
        return trials;
    }
    case ValueKind::Reference:
        break;
    }
    throw std::logic_error("no runtime reads this kind of value");
}

std::string caseLine(const std::string& about, const std::string& verdict, const std::string& mentions,
                     const std::string& sceneMembers, int version = 1) {
    JsonObjectText line;
    line.add("about", about).add("verdict", verdict);
    if (verdict != "accept")
        line.add("mentions", mentions);
    const std::string start = R"({"format": "standee", "version": )" + std::to_string(version);
    return line.raw("scene", start + (sceneMembers.empty() ? "" : ", ") + sceneMembers + '}').finish();
}

std::string keyCase(const Shape& shape, const std::string& key, const Trial& trial, int version) {
    CaseScene scene = caseScene(shape);
    if (version > 1 && key != "baked")
        scene.around = R"("baked": true, )" + scene.around;
    scene.members[key] = trial.value;
    std::string members;
    for (const auto& [name, json] : scene.members)
        if (!json.empty())
            members.append(members.empty() ? "" : ", ").append(jsonString(name) + ": " + json);
    return caseLine(shape.name + '.' + key + (trial.value.empty() ? " is absent" : " is " + trial.value), trial.verdict,
                    jsonString(key), scene.around.replace(scene.around.find('@'), 1, members), version);
}

std::string nestingCase(int parents) {
    std::string nodes = R"("nodes": [{"id": 1, "type": "group"})";
    for (int id = 1; id <= parents; ++id)
        nodes +=
            R"(, {"id": )" + std::to_string(id + 1) + R"(, "type": "group", "parent": )" + std::to_string(id) + '}';
    return caseLine("a node has " + std::to_string(parents) + " levels of parents",
                    parents > limits::parentLevels ? "refuse" : "accept", std::to_string(limits::parentLevels),
                    nodes + ']');
}

} // namespace

std::string readerCasesText() {
    std::string text = R"({"$comment": )" + jsonString(generatedNotice) + ", \"cases\": [\n";
    for (const Shape& shape : bundleShapes()) {
        text += keyCase(shape, "unknownKey", {"[null]", "accept"}, shape.since) + ",\n";
        for (const PropertyInfo& key : shape.keys) {
            std::vector<Trial> trials = valueTrials(key);
            trials.push_back({"null", "refuse"});
            if (key.required)
                trials.push_back({"", "refuse"});
            for (const Trial& trial : trials)
                if (trial.verdict != "accept" || !dependsOnContext(shape, key))
                    text += keyCase(shape, std::string(key.key), trial, std::max(shape.since, key.since)) + ",\n";
        }
    }
    return text + nestingCase(limits::parentLevels) + ",\n" + nestingCase(limits::parentLevels + 1) + "\n]}\n";
}

} // namespace standee::reference
