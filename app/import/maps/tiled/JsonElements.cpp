#include "app/import/maps/tiled/Element.h"
#include "core/format/Json.h"

#include <algorithm>
#include <map>

namespace standee::tiled {
namespace {

/// For each key that holds a list, the name of its items.
const std::map<std::string_view, std::string_view> itemNames{
    {"animation", "frame"},  {"chunks", "chunk"},        {"colors", "wangcolor"},
    {"layers", "layer"},     {"members", "property"},    {"cornercolors", "wangcornercolor"},
    {"objects", "object"},   {"properties", "property"}, {"edgecolors", "wangedgecolor"},
    {"terrains", "terrain"}, {"tileproperties", "tile"}, {"propertyTypes", "propertytype"},
    {"tiles", "tile"},       {"tilesets", "tileset"},    {"values", "value"},
    {"wangsets", "wangset"}, {"wangtiles", "wangtile"}};

bool isScalar(const Json& value) {
    return !value.is(JsonType::Array) && !value.is(JsonType::Object);
}

std::string scalarOf(const Json& object, std::string_view key) {
    const Json* member = object.find(key);
    return member && isScalar(*member) && !member->is(JsonType::Null) ? std::string(member->text) : std::string();
}

std::string joinedItems(const Json& list) {
    std::string text;
    for (const Json& item : list)
        text.append(isScalar(item) ? item.text : "[]").push_back(',');
    text.resize(std::max<size_t>(text.size(), 1) - 1);
    return text;
}

/// For a value that is written without its type.
const char* impliedType(const Json& value) {
    return value.is(JsonType::Flag)     ? "bool"
           : value.is(JsonType::Number) ? "float"
           : value.is(JsonType::Object) ? "class"
           : value.is(JsonType::Array)  ? "list"
                                        : "string";
}

class JsonConverter {
public:
    explicit JsonConverter(const Source& source) : m_source(source) {}

    Element elementAt(std::string_view name, const Json& value) const {
        return {.name = std::string(name), .source = &m_source, .offset = value.offset};
    }

    Element convert(std::string_view name, const Json& object) const {
        Element element = elementAt(name, object);
        if (name == "value") {
            element.content = object.text;
            return element;
        }
        if (!object.is(JsonType::Object))
            element.fail(Text::tr("each %1 must be a JSON object").arg(name));
        if (const std::string type = scalarOf(object, "type"); name == "layer" && type != "tilelayer")
            element.name = type;
        for (const Json& member : object)
            if (!member.is(JsonType::Null))
                addMember(element, object, member);
        return element;
    }

private:
    void addMember(Element& element, const Json& object, const Json& member) const {
        const std::string_view key = member.key;
        if (key == "value") {
            addValue(element, member);
        } else if (key == "data" || key == "chunks") {
            addData(element, object, member);
        } else if (key == "image") {
            element.children.push_back(elementAt(key, member));
            element.children.back().attributes = {{"source", scalarOf(object, key)},
                                                  {"trans", scalarOf(object, "transparentcolor")}};
        } else if (key == "polygon" || key == "polyline") {
            std::string points;
            for (const Json& point : member)
                points += scalarOf(point, "x") + ',' + scalarOf(point, "y") + ' ';
            element.children.emplace_back(elementAt(key, member)).attributes = {{"points", points}};
        } else if (key == "ellipse" || key == "point" || key == "capsule") {
            if (member.flag())
                element.children.push_back(elementAt(key, member));
        } else if (key == "text" && isScalar(member)) {
            element.content = member.text;
        } else if (const auto items = itemNames.find(key); items != itemNames.end()) {
            addItems(element, object, member, items->second);
        } else if (!member.is(JsonType::Object)) {
            element.attributes.emplace_back(key == "propertyType" ? "propertytype" : key,
                                            isScalar(member) ? std::string(member.text) : joinedItems(member));
        } else if (key != "propertytypes" && key != "tilepropertytypes") {
            element.children.push_back(convert(key, member));
        }
    }

    void addItems(Element& element, const Json& object, const Json& list, std::string_view name) const {
        if (isScalar(list))
            elementAt(name, list).fail(Text::tr("\"%1\" must be a list").arg(list.key));
        // Before Tiled 1.2, properties and tiles were objects, with their names or ids as the keys.
        if (list.is(JsonType::Object) && name == "property") {
            addMembers(element, list, object.find("propertytypes"));
            return;
        }
        const Json* tileTypes = object.find("tilepropertytypes");
        for (const Json& item : list) {
            if (list.key == "tileproperties") {
                element.children.push_back(elementAt(name, item));
                addMembers(element.children.back(), item, tileTypes ? tileTypes->find(item.key) : nullptr);
            } else {
                element.children.push_back(convert(name, item));
            }
            if (list.is(JsonType::Object))
                element.children.back().attributes.emplace_back("id", item.key);
        }
    }

    /// `types` may be null.
    void addMembers(Element& element, const Json& members, const Json* types) const {
        for (const Json& member : members) {
            Element property = elementAt("property", member);
            const std::string type = types ? scalarOf(*types, member.key) : "";
            property.attributes = {{"name", std::string(member.key)},
                                   {"type", type.empty() ? impliedType(member) : type}};
            addValue(property, member);
            element.children.push_back(std::move(property));
        }
    }

    void addValue(Element& property, const Json& value) const {
        if (value.is(JsonType::Object))
            addMembers(property, value, nullptr);
        else if (value.is(JsonType::Array))
            for (const Json& item : value)
                property.children.push_back(convert("item", item));
        else if (!value.is(JsonType::Null))
            property.attributes.emplace_back("value", value.text);
    }

    void addData(Element& owner, const Json& object, const Json& member) const {
        Element data = elementAt("data", member);
        data.attributes = {{"encoding", scalarOf(object, "encoding")},
                           {"compression", scalarOf(object, "compression")}};
        if (member.key == "chunks")
            addItems(data, object, member, "chunk");
        else
            data.content = isScalar(member) ? std::string(member.text) : joinedItems(member);
        if (owner.name == "chunk")
            owner.content = std::move(data.content);
        else
            owner.children.push_back(std::move(data));
    }

    const Source& m_source;
};

std::string rootNameOf(const Json& root) {
    if (std::string type = scalarOf(root, "type"); !type.empty())
        return type;
    if (root.find("tilewidth"))
        return root.find("layers") ? "map" : "tileset";
    return "json";
}

} // namespace

Element parseJson(const Source& source) {
    const JsonDocument json(source.json);
    if (const std::optional<OffsetDiagnostic>& error = json.error())
        source.fail(locate(source.json, {*error}).front().place, error->cause);
    const JsonConverter converter(source);
    if (json.root().is(JsonType::Object))
        return converter.convert(rootNameOf(json.root()), json.root());
    // Only a file of object types is a list.
    Element list = converter.elementAt("objecttypes", json.root());
    for (const Json& item : json.root())
        list.children.push_back(converter.convert("objecttype", item));
    return list;
}

} // namespace standee::tiled
