#include "core/classes/FieldCheck.h"

#include "core/bake/SourceMention.h"
#include "core/classes/FieldValues.h"
#include "core/format/Json.h"

#include <unordered_map>

namespace standee {
namespace {

Text whyAnyDangles(const Value& value, const FieldDefinition* field, const SceneTree& scene,
                   const LevelLookup& levels) {
    for (const Value& item : itemsOf(value))
        if (Text cause = whyDangling(item, field, scene, levels); !cause.empty())
            return cause;
    return {};
}

Text whyBadDefinition(const FieldDefinition& field, const SceneTree& scene) {
    if (field.min && field.max && *field.min > *field.max)
        return Text::tr("its minimum is greater than its maximum");
    if (field.defaultValue == Value())
        return {};
    Text cause = whyNotAValueOf(field, field.defaultValue);
    // What a default reference to a node finds depends on the level, so it is checked with the nodes that use it.
    if (cause.empty() && field.type == FieldType::Asset)
        cause = whyAnyDangles(field.defaultValue, &field, scene, {});
    return cause.empty() ? cause : Text::tr("its default is wrong: %1").arg(cause);
}

Text whyBadField(const Node& node, const FieldDefinition& field, const SceneTree& scene, const LevelLookup& levels) {
    const Value own = propertyValue(node, field.name);
    if (own != Value()) {
        const Text cause = whyNotAValueOf(field, own);
        return cause.empty() ? whyAnyDangles(own, &field, scene, levels) : cause;
    }
    if (field.required && field.defaultValue == Value())
        return Text::tr("it is required, but has no value");
    return field.type == FieldType::Node ? whyAnyDangles(field.defaultValue, &field, scene, levels) : Text();
}

/// For a property that is no field of the node's class.
Text whyBadProperty(const Value& value, const SceneTree& scene, const LevelLookup& levels) {
    if (std::ranges::any_of(itemsOf(value), [](const Value& item) { return std::holds_alternative<RawJson>(item); }))
        return Text::tr("it must be text, a number, true or false, a reference to a node, or a list of those");
    return whyAnyDangles(value, nullptr, scene, levels);
}

void addNodeFaults(FieldFaults& faults, const SceneTree& scene, Slot slot, const LevelLookup& levels) {
    const Node& node = scene[slot];
    const auto report = [&](const std::string& field, const Text& sentence) {
        faults.push_back(
            {.node = node.id, .source = scene[scene.sourceOf(slot)].id, .field = field, .cause = sentence});
    };
    const auto reportIfAny = [&](const Text& sentence, const std::string& field, const Text& cause) {
        if (!cause.empty())
            report(field, sentence.arg(field).arg(mentionWithSource(scene, node.id)).arg(cause));
    };
    const ClassDefinition* definition = classOf(node, scene.header());
    if (definition)
        for (const FieldDefinition& field : definition->fields)
            reportIfAny(Text::tr("the field \"%1\" of %2: %3"), field.name, whyBadField(node, field, scene, levels));
    else if (!node.details->className.empty())
        report({}, Text::tr("%1 has the class \"%2\", which does not exist")
                       .arg(mentionWithSource(scene, node.id))
                       .arg(node.details->className));
    for (const UserProperty& property : node.details->properties)
        if (!property.isPlain() && !(definition && definition->field(property.name)))
            reportIfAny(Text::tr("the property \"%1\" of %2: %3"), property.name,
                        whyBadProperty(property.toValue(), scene, levels));
}

/// The item of the list under `key` that has this name. Null when there is none, or no `owner`.
const Json* namedItem(const Json* owner, std::string_view key, std::string_view name) {
    if (const Json* list = owner ? owner->find(key) : nullptr)
        for (const Json& item : *list)
            if (const Json* own = item.find("name"); own && own->text == name)
                return &item;
    return nullptr;
}

/// The value at fault where the node has it, and otherwise the node.
size_t offsetInNode(const Json& node, const FieldFault& fault) {
    const Json* properties = node.find("properties");
    const Json* member = fault.field.empty() ? node.find("class")
                         : properties        ? properties->find(fault.field)
                                             : nullptr;
    return member && fault.node == fault.source ? member->offset : node.offset;
}

} // namespace

Text noSuchLevel(const std::string& name, bool isLoneScene) {
    return (isLoneScene ? Text::tr("it points into the level \"%1\", but the scene belongs to no project")
                        : Text::tr("it points into the level \"%1\", which the project does not have"))
        .arg(name);
}

Text whyDangling(const Value& item, const FieldDefinition* field, const SceneTree& scene, const LevelLookup& levels) {
    // A bundle names neither its project nor its prefabs' files. Its export has checked what points at those.
    const bool isBundled = scene.header().baked;
    if (const auto* id = std::get_if<std::string>(&item); id && field && field->type == FieldType::Asset)
        return isBundled || scene.header().asset(*id) ? Text() : Text::tr("there is no asset \"%1\"").arg(*id);
    const auto* reference = std::get_if<NodeReference>(&item);
    if (!reference || (isBundled && !reference->level.empty()))
        return {};
    if (reference->level.empty())
        return scene.find(reference->node)
                   ? Text()
                   : Text::tr("it points at node %1, which does not exist").arg(reference->node);
    const Result<const SceneTree*> level = levels(reference->level);
    if (!level)
        return level.error();
    if (!*level || (*level)->find(reference->node))
        return {};
    return Text::tr("it points at node %1, which the level \"%2\" does not have")
        .arg(reference->node)
        .arg(reference->level);
}

FieldFaults checkFields(const SceneTree& scene, const LevelLookup& levels) {
    FieldFaults faults;
    for (const ClassDefinition& definition : scene.header().classes)
        for (const FieldDefinition& field : definition.fields)
            if (const Text cause = whyBadDefinition(field, scene); !cause.empty())
                faults.push_back({.subject = FieldFault::Subject::Class,
                                  .className = definition.name,
                                  .field = field.name,
                                  .cause = Text::tr("the field \"%1\" of the class \"%2\": %3")
                                               .arg(field.name)
                                               .arg(definition.name)
                                               .arg(cause)});
    if (const NodeId player = scene.header().player.node; player != 0 && !scene.find(player))
        faults.push_back({.subject = FieldFault::Subject::Player,
                          .cause = Text::tr("the player is node %1, which does not exist").arg(player)});
    for (const Slot slot : scene.documentOrder())
        if (hasGameData(scene[slot]))
            addNodeFaults(faults, scene, slot, levels);
    return faults;
}

Diagnostics locateFaults(std::string_view text, const FieldFaults& faults, Severity severity) {
    std::unordered_map<NodeId, std::vector<const FieldFault*>> byNode;
    for (const FieldFault& fault : faults)
        byNode[fault.source].push_back(&fault);
    std::vector<OffsetDiagnostic> placed;
    const auto placeInNode = [&](const Json& node) {
        const Json* id = node.find("id");
        if (id && id->is(JsonType::Number) && id->number() >= 1)
            if (const auto found = byNode.extract(static_cast<NodeId>(id->number())))
                for (const FieldFault* fault : found.mapped())
                    placed.push_back({severity, offsetInNode(node, *fault), fault->cause});
        return true;
    };
    const JsonDocument json(text, {"nodes", placeInNode});
    const Json* root = json.error() ? nullptr : &json.root();
    Diagnostics all;
    for (const FieldFault& fault : faults) {
        if (!byNode.contains(fault.source))
            continue;
        const Json* owner = root && fault.subject == FieldFault::Subject::Player
                                ? root->find("player")
                                : namedItem(namedItem(root, "classes", fault.className), "fields", fault.field);
        if (owner)
            placed.push_back({severity, owner->offset, fault.cause});
        else
            all.push_back({severity, {}, fault.cause});
    }
    std::ranges::move(locate(text, std::move(placed)), std::back_inserter(all));
    sortByPlace(all);
    return all;
}

} // namespace standee
