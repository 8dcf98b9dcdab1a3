#include "app/import/maps/ldtk/LdtkFields.h"

#include "core/classes/FieldValues.h"

#include <algorithm>
#include <limits>

namespace standee {
namespace {

constexpr std::string_view listPrefix = "Array<";

/// `Int` for both `Int` and `Array<Int>`.
std::string itemTypeOf(const std::string& type) {
    return type.starts_with(listPrefix) ? type.substr(listPrefix.size(), type.size() - listPrefix.size() - 1) : type;
}

double anyNumber(const LdtkValue& value) {
    return value.number(std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max());
}

/// `monostate` for a list or an object.
Value plainValueOf(const LdtkValue& value, const std::string& type) {
    if (value && type == "Color")
        return value.colorOr({}).hex();
    if (value.is(JsonType::Number))
        return anyNumber(value);
    if (value.is(JsonType::Flag))
        return value.flagOr(false);
    return value.is(JsonType::String) ? Value(value.text()) : Value();
}

/// What LDtk gives a field that cannot be null and has no default of its own.
Value implicitDefaultOf(const FieldDefinition& field) {
    if (field.type == FieldType::Integer || field.type == FieldType::Number)
        return field.min && *field.min > 0 ? *field.min : std::min(0., field.max.value_or(0));
    if (field.type == FieldType::Color)
        return Color{0, 0, 0}.hex();
    return field.type == FieldType::Boolean ? Value(false) : Value();
}

/// A file can hold a value that its enum no longer has.
void keepAsChoices(const Value& value, ClassDefinition& definition, const std::string& name) {
    const auto field = std::ranges::find(definition.fields, name, &FieldDefinition::name);
    if (field == definition.fields.end() || field->type != FieldType::Choice)
        return;
    for (const Value& item : itemsOf(value))
        if (const auto* choice = std::get_if<std::string>(&item);
            choice && std::ranges::count(field->choices, *choice) == 0)
            field->choices.push_back(*choice);
}

} // namespace

LdtkFields::LdtkFields(const LdtkValue& definitions, LdtkTilesets& tilesets) : m_tilesets(tilesets) {
    for (const char* key : {"enums", "externalEnums"})
        for (const LdtkValue& each : definitions[key].items()) {
            std::vector<std::string>& choices = m_enums[each["identifier"].text()];
            std::set<std::string> seen(choices.begin(), choices.end());
            for (const LdtkValue& value : each["values"].items())
                if (seen.insert(value["id"].text()).second)
                    choices.push_back(value["id"].text());
        }
    for (const LdtkValue& entity : definitions["entities"].items())
        addClass({.name = entity["identifier"].text(), .color = entity["color"].colorOr(ClassDefinition().color)},
                 entity["fieldDefs"]);
    if (!definitions["levelFields"].items().empty()) {
        // An identifier of LDtk has no space.
        levelClass = m_indices.contains("Level") ? "Level fields" : "Level";
        addClass({.name = levelClass}, definitions["levelFields"]);
    }
}

void LdtkFields::addClass(ClassDefinition added, const LdtkValue& fields) {
    if (added.name.empty() || !m_indices.try_emplace(added.name, classes.size()).second)
        return;
    for (const LdtkValue& definition : fields.items()) {
        FieldDefinition field = fieldOf(definition);
        if (field.name.empty() || added.field(field.name))
            definition.refuse(Text::tr("the name of the field \"%1\" is empty or repeated").arg(field.name));
        if (definition["regex"] || definition["arrayMinLength"] || definition["arrayMaxLength"])
            notKept.push_back(Text::tr("the pattern or the length that the field \"%1\" of \"%2\" must have")
                                  .arg(field.name)
                                  .arg(added.name));
        added.fields.push_back(std::move(field));
    }
    classes.push_back(std::move(added));
}

FieldDefinition LdtkFields::fieldOf(const LdtkValue& definition) const {
    static const std::map<std::string, FieldType> types{{"Int", FieldType::Integer},  {"Float", FieldType::Number},
                                                        {"Bool", FieldType::Boolean}, {"Color", FieldType::Color},
                                                        {"Point", FieldType::Node},   {"EntityRef", FieldType::Node}};
    const std::string written = definition["__type"].text(), type = itemTypeOf(written);
    FieldDefinition field{.name = definition["identifier"].text(), .list = written != type};
    const auto choices =
        type.find("Enum.") == std::string::npos ? m_enums.end() : m_enums.find(type.substr(type.find('.') + 1));
    if (const auto known = types.find(type); known != types.end()) {
        field.type = known->second;
    } else if (choices != m_enums.end() && !choices->second.empty()) {
        field.type = FieldType::Choice;
        field.choices = choices->second;
    }
    field.multiline =
        type == "Multilines" || (definition["type"].is(JsonType::String) && definition["type"].text() == "F_Text");
    if (field.type == FieldType::Integer || field.type == FieldType::Number) {
        if (definition["min"])
            field.min = anyNumber(definition["min"]);
        if (definition["max"] && (!field.min || anyNumber(definition["max"]) >= *field.min))
            field.max = anyNumber(definition["max"]);
    }
    // The default of a list is that of each new item.
    if (field.list)
        return field;
    const bool canBeNull = definition["canBeNull"].flagOr(true);
    const std::vector<LdtkValue> own = definition["defaultOverride"]["params"].items();
    if (!own.empty() && type != "Tile")
        field.defaultValue = plainValueOf(own.front(), type);
    else if (!canBeNull)
        field.defaultValue = implicitDefaultOf(field);
    if (field.defaultValue != Value() && !whyNotAValueOf(field, field.defaultValue).empty())
        field.defaultValue = {};
    field.required = !canBeNull && field.defaultValue == Value();
    return field;
}

Value LdtkFields::itemOf(const LdtkValue& item, const std::string& type, const std::string& pointKey,
                         const std::string& field, const LdtkFieldSite& site) {
    if (!item)
        return {};
    if (type == "EntityRef") {
        const auto target = site.levelsOfEntities.find(item["entityIid"].text());
        if (target == site.levelsOfEntities.end())
            return {};
        return NodeReference{mapNodeId(target->first), target->second == site.map.name ? "" : target->second};
    }
    if (type == "Point" && site.layer) {
        MapObject& point = site.layer->objects.emplace_back();
        point.id = mapNodeId(pointKey);
        point.name = field;
        point.outline.position = (Vec2(item["cx"].number(), item["cy"].number()) + 0.5) * Vec2(site.layer->cellSize);
        return NodeReference{point.id};
    }
    if (type == "Tile") {
        const LdtkTilesets::Sheet* sheet = m_tilesets.sheet(item["tilesetUid"]);
        if (!sheet)
            return {};
        const MapTileUse tile = m_tilesets.tileAt(*sheet, m_tilesets.clipped(*sheet, ldtkTileRect(item), item));
        return m_tilesets.tilesets[tile.tileset].name + ':' + std::to_string(tile.id);
    }
    return plainValueOf(item, type);
}

void LdtkFields::read(const LdtkValue& instances, MapEntry& entry, const LdtkFieldSite& site) {
    const auto index = m_indices.find(entry.className);
    ClassDefinition none;
    ClassDefinition& definition = index == m_indices.end() ? none : classes[index->second];
    std::set<std::string> given;
    for (const LdtkValue& instance : instances.items()) {
        const std::string name = instance["__identifier"].text();
        const std::string written = instance["__type"].text(), type = itemTypeOf(written);
        const LdtkValue source = instance["__value"];
        if (!source)
            continue;
        ValueList list;
        bool isWhole = true;
        for (const LdtkValue& item : written == type ? std::vector{source} : source.items()) {
            const std::string pointKey =
                std::to_string(entry.id) + '/' + name + '/' + std::to_string(list.items.size());
            if (Value value = itemOf(item, type, pointKey, name, site); value != Value())
                list.items.push_back(std::move(value));
            else
                isWhole = false;
        }
        const Value value = written != type ? Value(list) : list.items.empty() ? Value() : list.items.front();
        keepAsChoices(value, definition, name);
        const FieldDefinition* field = definition.field(name);
        const Text unfit = field && value != Value() ? whyNotAValueOf(*field, value) : Text();
        const std::optional<UserProperty> property = UserProperty::of(name, value);
        if (property && unfit.empty() && given.insert(name).second)
            entry.properties.push_back(*property);
        if (isWhole && unfit.empty())
            continue;
        const Text cause = !unfit.empty()        ? unfit
                           : type == "EntityRef" ? Text::tr("it points at no entity of the levels that were read")
                                                 : Text::tr("it is empty, or of a kind that a property cannot hold");
        site.map.notKept.push_back(
            Text::tr("a value of the field \"%1\" of \"%2\": %3").arg(name).arg(entry.name).arg(cause));
    }
    for (FieldDefinition& field : definition.fields)
        field.required = field.required && given.contains(field.name);
}

void addSpareProperty(MapEntry& entry, const std::string& name, UserProperty::Value value) {
    if (std::ranges::count(entry.properties, name, &UserProperty::name) == 0)
        entry.properties.push_back({name, std::move(value)});
}

} // namespace standee
