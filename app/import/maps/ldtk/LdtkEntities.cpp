#include "app/import/maps/ldtk/LdtkEntities.h"

#include <algorithm>
#include <cmath>

namespace standee {
namespace {

/// Along one axis: these texels of the tile are drawn on this stretch of the entity's box.
struct LdtkSpan {
    int from = 0, texels = 0;
    double at = 0, length = 0;
};

/// One axis of an entity and its tile.
struct LdtkAxis {
    int texels = 0, box = 0;
    double pivot = 0;
    /// The borders of a nine-slice picture, which are not repeated.
    int before = 0, after = 0;

    /// The tile is scaled and then cut to the box, both about the pivot.
    LdtkSpan scaled(double scale, bool crops) const {
        const double length = crops ? std::min<double>(box, texels * scale) : texels * scale;
        const int shown = std::clamp(static_cast<int>(std::lround(length / scale)), 1, texels);
        return {static_cast<int>((texels - shown) * pivot), shown, (box - length) * pivot, length};
    }

    bool canRepeat() const { return before + after < texels && before + after <= box; }
    double repeatCount() const { return std::ceil(1. * (box - before - after) / (texels - before - after)) + 2; }

    std::vector<LdtkSpan> repeated() const {
        std::vector<LdtkSpan> spans;
        const auto add = [&spans](int from, int length, int at) {
            if (length > 0)
                spans.push_back({from, length, static_cast<double>(at), static_cast<double>(length)});
        };
        add(0, before, 0);
        const int middle = texels - before - after;
        for (int at = before; at < box - after; at += middle)
            add(before, std::min(middle, box - after - at), at);
        add(texels - after, after, box - after);
        return spans;
    }
};

std::array<LdtkAxis, 2> axesOf(glm::ivec4 rect, const MapOutline& box, const LdtkValue& definition) {
    std::array axes{LdtkAxis{rect.z, static_cast<int>(box.size.x), box.pivot.x},
                    LdtkAxis{rect.w, static_cast<int>(box.size.y), box.pivot.y}};
    if (definition["tileRenderMode"].textOr() == "NineSlice") {
        const std::vector<LdtkValue> borders = definition["nineSliceBorders"].items(4);
        axes[1].before = borders[0].integer(0);
        axes[0].after = borders[1].integer(0);
        axes[1].after = borders[2].integer(0);
        axes[0].before = borders[3].integer(0);
    }
    return axes;
}

/// For the modes that draw the tile once. Any other is stretched.
LdtkSpan singleSpan(const std::string& mode, const std::array<LdtkAxis, 2>& axes, size_t index) {
    const auto scaleOf = [](const LdtkAxis& axis) { return 1. * axis.box / axis.texels; };
    const LdtkAxis& axis = axes.at(index);
    if (mode == "FitInside")
        return axis.scaled(std::min(scaleOf(axes[0]), scaleOf(axes[1])), false);
    if (mode == "Cover")
        return axis.scaled(std::max(scaleOf(axes[0]), scaleOf(axes[1])), true);
    if (mode == "FullSizeCropped" || mode == "Crop" || mode == "FullSizeUncropped")
        return axis.scaled(1, mode != "FullSizeUncropped");
    return {0, axis.texels, 0, static_cast<double>(axis.box)};
}

MapOutline outlineOfEntity(const LdtkValue& instance, const LdtkValue& definition) {
    const auto side = [&](std::string_view key) {
        return std::max(1, instance[key].integerOr(definition[key].integerOr(1)));
    };
    const Vec2 pivot = instance["__pivot"] ? instance["__pivot"].pair()
                                           : Vec2(definition["pivotX"].numberOr(0), definition["pivotY"].numberOr(0));
    return {.form = definition["renderMode"].textOr() == "Ellipse" ? MapForm::Ellipse : MapForm::Rectangle,
            .position = instance["px"].pair(),
            .size = {side("width"), side("height")},
            .pivot = {std::clamp(pivot.x, 0., 1.), std::clamp(pivot.y, 0., 1.)}};
}

} // namespace

LdtkEntities::LdtkEntities(const LdtkValue& definitions, LdtkTilesets& tilesets, LdtkFields& fields)
    : m_tilesets(tilesets), m_fields(fields) {
    for (const LdtkValue& definition : definitions.items())
        m_definitions.emplace(definition["uid"].integer(), definition);
}

std::vector<MapObject> LdtkEntities::picturesOf(const LdtkValue& tile, const LdtkValue& definition,
                                                const MapObject& entity, Map& map) {
    if (!tile)
        return {};
    const LdtkTilesets::Sheet* sheet = m_tilesets.sheet(tile["tilesetUid"]);
    if (!sheet) {
        map.notKept.push_back(Text::tr("the icon of \"%1\", which has no image file").arg(entity.name));
        return {};
    }
    const glm::ivec4 rect = m_tilesets.clipped(*sheet, ldtkTileRect(tile), tile);
    const MapOutline& box = entity.outline;
    const std::string mode = definition["tileRenderMode"].textOr();
    const std::array<LdtkAxis, 2> axes = axesOf(rect, box, definition);
    std::vector columns{singleSpan(mode, axes, 0)}, rows{singleSpan(mode, axes, 1)};
    if (mode == "Repeat" || mode == "NineSlice") {
        if (std::ranges::all_of(axes, &LdtkAxis::canRepeat) &&
            axes[0].repeatCount() * axes[1].repeatCount() <= m_piecesLeft) {
            columns = axes[0].repeated();
            rows = axes[1].repeated();
            m_piecesLeft -= static_cast<double>(columns.size() * rows.size());
        } else {
            map.notKept.push_back(Text::tr("how the picture of \"%1\" repeats; it is stretched").arg(entity.name));
        }
    }
    std::vector<MapObject> pictures;
    for (const LdtkSpan& row : rows)
        for (const LdtkSpan& column : columns) {
            MapObject& picture = pictures.emplace_back();
            picture.name = entity.name;
            picture.tint.a = definition["tileOpacity"].alpha();
            picture.tile =
                m_tilesets.tileAt(*sheet, {rect.x + column.from, rect.y + row.from, column.texels, row.texels});
            const Vec2 size(column.length, row.length);
            picture.outline = {.form = MapForm::Rectangle,
                               .position = box.position,
                               .size = size,
                               .pivot = (box.pivot * box.size - Vec2(column.at, row.at)) / size};
        }
    return pictures;
}

void LdtkEntities::add(const LdtkValue& instance, const LdtkFieldSite& site) {
    const auto found = m_definitions.find(instance["defUid"].integer());
    if (found == m_definitions.end())
        instance["defUid"].refuse(Text::tr("there is no entity with the uid %1").arg(instance["defUid"].integer()));
    const LdtkValue& definition = found->second;
    std::vector<MapObject>& objects = site.layer->objects;
    // Before version 1 an entity had no iid.
    const std::string key = instance["iid"].textOr(site.layer->name + '/' + std::to_string(objects.size()));
    MapObject entity;
    entity.id = mapNodeId(key);
    entity.name = entity.className = definition["identifier"].text();
    entity.outline = outlineOfEntity(instance, definition);
    const std::ptrdiff_t place = std::ssize(objects);
    m_fields.read(instance["fieldInstances"], entity, site);
    ValueList tags;
    for (const LdtkValue& tag : instance["__tags"].items())
        tags.items.emplace_back(tag.text());
    if (!tags.items.empty())
        addSpareProperty(entity, "tags", tags);

    std::vector<MapObject> made = picturesOf(instance["__tile"], definition, entity, site.map);
    // The size that an entity was given matters to the game, so it is kept as a shape where the picture has another.
    const bool isResizable = definition["resizableX"].flagOr(false) || definition["resizableY"].flagOr(false);
    if (made.size() == 1 && (!isResizable || made.front().outline.size == entity.outline.size)) {
        entity.tint = made.front().tint;
        entity.tile = made.front().tile;
        entity.outline = made.front().outline;
        made.clear();
    }
    for (size_t index = 0; index < made.size(); ++index)
        made[index].id = mapNodeId(key + "/picture/" + std::to_string(index));
    made.insert(made.begin(), std::move(entity));
    objects.insert(objects.begin() + place, made.begin(), made.end());
}

} // namespace standee
