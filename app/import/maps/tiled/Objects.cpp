#include "app/import/maps/tiled/Objects.h"

#include "app/import/maps/SolidNames.h"

#include <QString>

namespace standee::tiled {
namespace {

/// A template's tileset may have templates in its collision. Any more levels are a loop.
constexpr size_t maxOpenTemplates = 4;

std::vector<Vec2> pointsOf(const Element& element) {
    const std::string text = element.text("points");
    std::vector<Vec2> points;
    for (const std::string_view pair : splitAt(text, " \t\r\n")) {
        if (pair.empty())
            continue;
        const size_t comma = std::min(pair.find(','), pair.size() - 1);
        const std::optional<double> x = parseNumber(pair.substr(0, comma)), y = parseNumber(pair.substr(comma + 1));
        if (!x || !y || std::abs(*x) > maxNumber || std::abs(*y) > maxNumber)
            element.fail(Text::tr("point %1 must be two numbers, x and y").arg(points.size() + 1));
        points.emplace_back(*x, *y);
    }
    return points;
}

bool isNamedSolid(const MapObject& object, const MapLayer& layer) {
    using maps::saysSolid;
    const auto isSolidFlag = [](const UserProperty& property) {
        return property.value == UserProperty::Value(true) && saysSolid(property.name);
    };
    return saysSolid(object.className.empty() ? object.name : object.className) || saysSolid(layer.name) ||
           saysSolid(layer.className) || std::ranges::any_of(object.properties, isSolidFlag);
}

/// Tiled does not say what a shape is for, so this goes by the words that people use.
ShapeRole roleOf(const MapObject& object, const MapLayer& layer) {
    const bool isBare = object.name.empty() && object.className.empty() && object.properties.empty();
    const bool isOnTriggerLayer = QString::fromStdString(layer.name).contains("trigger", Qt::CaseInsensitive);
    return isNamedSolid(object, layer) || (isBare && !isOnTriggerLayer) ? ShapeRole::Solid : ShapeRole::Trigger;
}

/// A box with no size is a point.
MapOutline shapeOutline(MapOutline outline, bool isCapsule) {
    if ((outline.form == MapForm::Rectangle || outline.form == MapForm::Ellipse) && outline.size == Vec2(0))
        outline.form = MapForm::Point;
    if (!isCapsule || outline.form != MapForm::Ellipse || outline.size.x == outline.size.y)
        return outline;
    return maps::capsuleIn(outline);
}

} // namespace

MapObject Objects::read(const Element& element, const GlobalIds& ids, const Grid& grid, const MapLayer& layer) {
    Draft draft = draftOf(element, ids);
    MapObject& object = draft.object;
    if (object.tile)
        takeFromTile(draft, *object.tile, grid);
    m_reading.spend(bytesOf(draft.properties) + object.outline.points.size() * sizeof(Vec3) + object.name.size() +
                        object.className.size() + (object.text ? object.text->text.size() : 0),
                    element);
    object.id = static_cast<NodeId>(element.integer("id", 0, std::numeric_limits<int32_t>::max(), 0));
    object.properties = userProperties(draft.properties);
    if (object.tile || object.text) {
        object.outline.position = grid.project(object.outline.position);
    } else {
        object.outline = grid.project(shapeOutline(object.outline, draft.isCapsule));
        object.role = roleOf(object, layer);
        if (object.outline.form == MapForm::Polyline && isNamedSolid(object, layer))
            m_reading.leaveOut(Text::tr("the collision of the polylines in the layer \"%1\", which become paths; "
                                        "close them into polygons")
                                   .arg(layer.name));
    }
    return std::move(object);
}

std::optional<MapOutline> Objects::readCollision(const Element& element) {
    if (element.find("gid"))
        return std::nullopt;
    const Draft draft = draftOf(element, {});
    m_reading.spend(draft.object.outline.points.size() * sizeof(MapOutline), element);
    MapOutline outline = shapeOutline(draft.object.outline, draft.isCapsule);
    if (draft.object.tile || draft.object.text || outline.form == MapForm::Point)
        return std::nullopt;
    return outline;
}

Objects::Draft Objects::draftOf(const Element& element, const GlobalIds& ids) {
    Draft draft =
        element.text("template").empty() ? Draft{{.outline = {.form = MapForm::Rectangle}}} : templateOf(element);
    MapObject& object = draft.object;
    const std::string name = element.text("name"), className = classOfTileOrObject(element);
    object.name = name.empty() ? object.name : name;
    object.className = className.empty() ? object.className : className;
    object.visible = element.flag("visible", object.visible);
    object.tint.a = element.opacity(object.tint.a);
    MapOutline& outline = object.outline;
    outline.position = {element.number("x", 0), element.number("y", 0)};
    outline.rotation = element.number("rotation", outline.rotation);
    if (const Vec2 size(element.number("width", 0), element.number("height", 0));
        (size.x > 0 && size.y > 0) || outline.size == Vec2(0))
        outline.size = size;
    const auto gid = static_cast<uint32_t>(element.integer("gid", 0, std::numeric_limits<uint32_t>::max(), 0));
    if (!GlobalIds::isEmpty(gid)) {
        const Result<MapTileUse> use = ids.tileOf(gid, m_reading.map);
        if (!use)
            element.fail(use.error());
        object.tile = *use;
    }
    readForm(element, draft);
    m_types.read(element, draft.properties);
    m_reading.leaveOutUnknown(element, {"capsule", "ellipse", "point", "polygon", "polyline", "text"});
    return draft;
}

const Objects::Draft& Objects::templateOf(const Element& instance) {
    const std::filesystem::path file = instance.path("template");
    if (const auto known = m_templates.find(file); known != m_templates.end())
        return known->second;
    if (++m_openTemplates > maxOpenTemplates)
        instance.fail(Text::tr("the template %1 is a part of itself").arg(instance.text("template")));
    const Document document = m_reading.open(instance, "template", Text::tr("the template %1 cannot be read: %2"));
    expectRoot(document, "template", Text::tr("a Tiled template"));
    const Element* object = document.root.child("object");
    if (!object)
        document.root.fail(Text::tr("\"%1\" is missing here").arg("object"));
    Draft draft = draftOf(*object, GlobalIds(document.root, m_tilesets, m_isHexagonal));
    --m_openTemplates;
    return m_templates[file] = std::move(draft);
}

void Objects::readForm(const Element& element, Draft& draft) {
    MapOutline& outline = draft.object.outline;
    for (const Element& child : element.children) {
        if (child.name == "text") {
            outline.form = MapForm::Rectangle;
            draft.object.text = readText(child);
        } else if (child.name == "polygon" || child.name == "polyline") {
            outline.form = child.name == "polygon" ? MapForm::Polygon : MapForm::Polyline;
            outline.points = pointsOf(child);
        } else if (child.name == "ellipse" || child.name == "capsule") {
            outline.form = MapForm::Ellipse;
            draft.isCapsule = child.name == "capsule";
        } else if (child.name == "point") {
            outline.form = MapForm::Point;
        }
    }
}

MapText Objects::readText(const Element& element) {
    const size_t align = element.choice("halign", {"left", "center", "right", "justify"});
    if (const std::string family = element.text("fontfamily", "sans-serif"); family != "sans-serif")
        m_reading.leaveOut(Text::tr("the font \"%1\"; its text has the built-in one").arg(family));
    const Text style = Text::tr("the text style \"%1\"");
    for (const char* key : {"bold", "italic", "underline", "strikeout"})
        if (element.flag(key, false))
            m_reading.leaveOut(style.arg(key));
    if (align == 3)
        m_reading.leaveOut(style.arg("justify"));
    if (!element.flag("kerning", true))
        m_reading.leaveOut(style.arg("kerning=0"));
    return {.text = element.content,
            .size = static_cast<double>(element.integer("pixelsize", 1, limits::imageSide, 16)),
            .color = element.color("color").value_or(MapText().color),
            .align = std::array{TextAlign::Left, TextAlign::Center, TextAlign::Right, TextAlign::Left}[align],
            .verticalAlign = std::array{VerticalAlign::Top, VerticalAlign::Middle,
                                        VerticalAlign::Bottom}[element.choice("valign", {"top", "center", "bottom"})],
            .wraps = element.flag("wrap", false)};
}

void Objects::takeFromTile(Draft& draft, const MapTileUse& use, const Grid& grid) const {
    MapObject& object = draft.object;
    const TilesetData& tileset = m_tilesets[use.tileset];
    const glm::ivec4 rect = m_reading.map.tilesets[use.tileset].tiles.at(use.id).rect;
    Vec2& size = object.outline.size;
    size = {size.x == 0 ? rect.z : size.x, size.y == 0 ? rect.w : size.y};
    object.outline.pivot = tileset.alignment.value_or(Vec2(grid.isIsometric() ? 0.5 : 0, 1));
    const auto tile = tileset.tiles.find(use.id);
    if (tile == tileset.tiles.end())
        return;
    draft.properties.insert(tile->second.properties.begin(), tile->second.properties.end());
    object.className = object.className.empty() ? tile->second.className : object.className;
    object.name = object.name.empty() && object.className.empty() ? tile->second.name : object.name;
}

} // namespace standee::tiled
