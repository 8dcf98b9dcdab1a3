#include "app/import/maps/tiled/Properties.h"

#include "core/base/Files.h"
#include "core/classes/FieldValues.h"

#include <algorithm>

namespace standee::tiled {
namespace {

namespace fs = std::filesystem;

/// The first by name, in the nearest folder that has any.
std::optional<fs::path> projectAbove(const fs::path& file) {
    for (fs::path folder = file.parent_path();; folder = folder.parent_path()) {
        std::set<fs::path> found;
        std::error_code error;
        for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error))
            if (entry->path().extension() == ".tiled-project" && !utf8Of(entry->path().filename()).starts_with("._"))
                found.insert(entry->path());
        if (!found.empty())
            return *found.begin();
        if (!folder.has_relative_path())
            return std::nullopt;
    }
}

/// A file of object types says `default`.
const char* valueKeyOf(const Element& property) {
    return property.find("default") ? "default" : "value";
}

FieldType fieldTypeOf(const Element& typed) {
    const std::string type = typed.text("type");
    return type == "int"      ? FieldType::Integer
           : type == "float"  ? FieldType::Number
           : type == "bool"   ? FieldType::Boolean
           : type == "color"  ? FieldType::Color
           : type == "object" ? FieldType::Node
                              : FieldType::Text;
}

size_t bytesOfValue(const std::string& name, const Value& value) {
    size_t bytes = name.size();
    for (const Value& item : itemsOf(value))
        bytes += 2 * sizeof(UserProperty) + (std::get_if<std::string>(&item) ? std::get<std::string>(item).size() : 0);
    return bytes;
}

} // namespace

PropertyTypes::PropertyTypes(Reading& reading) : m_reading(reading) {
    if (const std::optional<fs::path> project = projectAbove(reading.map.files.front()))
        readProject(*project);
    for (auto& entry : m_classes) {
        const Element& element = *entry.second.element;
        if (element.text("useAs") == "property")
            continue;
        ClassDefinition definition{.name = entry.first, .fields = fieldsOf(entry.second, 0)};
        definition.color = element.color("color").value_or(definition.color);
        definition.color.a = 255;
        reading.map.classes.push_back(std::move(definition));
    }
}

void PropertyTypes::readProject(const fs::path& file) {
    // The classes point into both documents.
    m_documents.reserve(2);
    try {
        m_documents.push_back(m_reading.open(file));
    } catch (const ReadError& error) {
        // The map does not name it, so it may belong to other maps.
        m_reading.leaveOut(Text::tr("the classes of a project that cannot be read: %1").arg(error.sentence));
        return;
    }
    const Element& project = m_documents.back().root;
    for (const Element& type : project.all("propertytype"))
        declare(type, type.text("type") == "class");
    if (project.text("objectTypesFile").empty())
        return;
    std::error_code error;
    if (!fs::exists(project.path("objectTypesFile"), error)) {
        m_reading.leaveOut(Text::tr("the object types of %1, which is missing").arg(project.text("objectTypesFile")));
        return;
    }
    for (const Element& type :
         m_documents.emplace_back(m_reading.open(project.path("objectTypesFile"))).root.all("objecttype"))
        declare(type, true);
}

void PropertyTypes::declare(const Element& type, bool isClass) {
    const std::string name = type.text("name");
    if (name.empty())
        return;
    if (isClass) {
        Class declared{&type};
        for (const Element& member : type.all("property"))
            declared.members[member.text("name")] = &member;
        m_classes.emplace(name, std::move(declared));
        return;
    }
    Enum declared{.isFlags = type.flag("valuesAsFlags", false), .isNumber = type.text("storageType") == "int"};
    for (const Element& value : type.all("value"))
        declared.values.push_back(value.content);
    m_enums.emplace(name, std::move(declared));
}

const std::vector<FieldDefinition>& PropertyTypes::fieldsOf(Class& type, size_t depth) {
    if (type.fields)
        return *type.fields;
    if (depth > limits::jsonLevels)
        type.element->fail(Text::tr("the class \"%1\" contains itself").arg(type.element->text("name")));
    std::map<std::string, FieldDefinition> byName;
    for (const auto& entry : type.members) {
        const Element& member = *entry.second;
        Properties defaults;
        readProperty(member, member, entry.first, defaults, depth + 1);
        if (const auto inner = m_classes.find(member.text("propertytype")); inner != m_classes.end()) {
            for (FieldDefinition field : fieldsOf(inner->second, depth + 1)) {
                field.name = entry.first + '.' + field.name;
                field.defaultValue = defaults[field.name];
                m_reading.spend(sizeof field * (4 + field.choices.size()), member);
                byName[field.name] = field;
            }
        } else {
            // Of a class that the project lacks, only the members that are set here are known.
            for (const auto& value : defaults) {
                FieldDefinition& field = byName[value.first] = fieldOf(member, value.second);
                field.name = value.first;
                m_reading.spend(sizeof field * (4 + field.choices.size()), member);
            }
        }
    }
    std::vector<FieldDefinition> fields;
    for (auto& entry : byName) {
        FieldDefinition& field = entry.second;
        if (field.defaultValue != Value() && !whyNotAValueOf(field, field.defaultValue).empty()) {
            m_reading.leaveOut(Text::tr("the default of the field \"%1\" of the class \"%2\"")
                                   .arg(field.name)
                                   .arg(type.element->text("name")));
            field.defaultValue = {};
        }
        if (!field.name.empty())
            fields.push_back(std::move(field));
    }
    return type.fields.emplace(std::move(fields));
}

FieldDefinition PropertyTypes::fieldOf(const Element& member, const Value& value) const {
    const Element* item = member.child("item");
    const Element& typed = item ? *item : member;
    FieldDefinition field{.type = fieldTypeOf(typed), .list = std::holds_alternative<ValueList>(value)};
    if (member.text("type") == "class")
        field.type = std::holds_alternative<double>(value) ? FieldType::Number
                     : std::holds_alternative<bool>(value) ? FieldType::Boolean
                                                           : FieldType::Text;
    if (const auto known = m_enums.find(typed.text("propertytype")); known != m_enums.end()) {
        field.type = FieldType::Choice;
        field.choices = known->second.values;
    }
    // A project is no map, so an object that it names is in none.
    if (field.type != FieldType::Node)
        field.defaultValue = value;
    const auto* words = std::get_if<std::string>(&value);
    field.multiline = field.type == FieldType::Text && words && words->find('\n') != std::string::npos;
    return field;
}

void PropertyTypes::read(const Element& owner, Properties& into) {
    for (const Element& property : owner.all("property"))
        readProperty(property, property, property.text("name"), into, 0);
}

void PropertyTypes::describe(MapEntry& entry, const Element& owner) {
    entry.name = owner.text("name");
    entry.className = owner.text("class");
    Properties properties;
    read(owner, properties);
    entry.properties = userProperties(properties);
}

void PropertyTypes::readProperty(const Element& property, const Element& typed, const std::string& name,
                                 Properties& into, size_t depth) {
    const std::string type = typed.text("type");
    if (type == "class") {
        const auto known = m_classes.find(typed.text("propertytype"));
        if (known != m_classes.end())
            for (const FieldDefinition& field : fieldsOf(known->second, depth + 1)) {
                m_reading.spend(bytesOfValue(name + field.name, field.defaultValue), property);
                into[name + '.' + field.name] = field.defaultValue;
            }
        for (const Element& member : property.all("property")) {
            const std::string own = member.text("name");
            const bool isDeclared = known != m_classes.end() && known->second.members.contains(own);
            readProperty(member, isDeclared ? *known->second.members.at(own) : member,
                         std::string(name).append(".").append(own), into, depth + 1);
        }
    } else if (type == "list") {
        ValueList list;
        for (const Element& item : property.all("item")) {
            const bool isNested = item.text("type") == "class" || item.text("type") == "list";
            const Value value = isNested ? Value(ValueList()) : scalarValue(item, item);
            if (std::holds_alternative<ValueList>(value))
                m_reading.leaveOut(Text::tr("the classes and lists inside the list \"%1\"").arg(name));
            else if (value != Value())
                list.items.push_back(value);
        }
        into[name] = std::move(list);
    } else {
        into[name] = scalarValue(property, typed);
    }
}

Value PropertyTypes::scalarValue(const Element& property, const Element& typed) const {
    const char* key = valueKeyOf(property);
    const std::string text = property.text(key, property.content);
    if (const auto known = m_enums.find(typed.text("propertytype")); known != m_enums.end())
        return enumValue(known->second, text);
    switch (fieldTypeOf(typed)) {
    case FieldType::Integer:
    case FieldType::Number:
        if (const std::optional<double> number = text.empty() ? 0. : parseNumber(text))
            return *number;
        property.fail(Text::tr("the value of the property \"%1\" must be a number").arg(property.text("name")));
    case FieldType::Boolean:
        return property.flag(key, false);
    case FieldType::Color: {
        const std::optional<Color> color = property.color(key);
        return color ? Value(color->hex()) : Value();
    }
    case FieldType::Node: {
        const auto id = static_cast<NodeId>(property.integer(key, 0, std::numeric_limits<int32_t>::max(), 0));
        return id != 0 ? Value(NodeReference{id}) : Value();
    }
    case FieldType::Text:
    case FieldType::Choice:
    case FieldType::Asset:
        break;
    }
    // A file that a tileset, a template or the project names comes to count from the map, like those of the map's own.
    const fs::path from = property.source->file.parent_path(), to = m_reading.map.files.front().parent_path();
    const bool isRelativeFile =
        typed.text("type") == "file" && !text.empty() && !text.starts_with('/') && text.find(':') == std::string::npos;
    return isRelativeFile && from != to ? writtenPath(to, resolvePath(from, text)) : text;
}

Value PropertyTypes::enumValue(const Enum& type, const std::string& text) {
    const std::optional<double> number = type.isNumber ? parseNumber(text) : std::nullopt;
    ValueList chosen;
    if (!number) {
        for (const std::string_view name : splitAt(text, ","))
            if (!name.empty())
                chosen.items.emplace_back(std::string(name));
        return type.isFlags ? Value(chosen) : Value(text);
    }
    const size_t count = type.isFlags ? std::min<size_t>(type.values.size(), 32) : type.values.size();
    if (*number < 0 || *number >= static_cast<double>(type.isFlags ? uint64_t{1} << count : count))
        return *number;
    const auto bits = static_cast<uint64_t>(*number);
    if (!type.isFlags)
        return type.values[bits];
    for (size_t index = 0; index < count; ++index)
        if ((bits >> index & 1) != 0)
            chosen.items.emplace_back(type.values[index]);
    return chosen;
}

std::string classOfTileOrObject(const Element& element) {
    const std::string name = element.text("class");
    return name.empty() ? element.text("type") : name;
}

std::vector<UserProperty> userProperties(const Properties& properties) {
    std::vector<UserProperty> list;
    for (const auto& entry : properties)
        if (std::optional<UserProperty> property = UserProperty::of(entry.first, entry.second))
            list.push_back(std::move(*property));
    return list;
}

size_t bytesOf(const Properties& properties) {
    size_t bytes = 0;
    for (const auto& entry : properties)
        bytes += bytesOfValue(entry.first, entry.second);
    return bytes;
}

} // namespace standee::tiled
