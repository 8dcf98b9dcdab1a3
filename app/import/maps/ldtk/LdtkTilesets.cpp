#include "app/import/maps/ldtk/LdtkTilesets.h"

#include "core/base/Files.h"
#include "core/base/Limits.h"

#include <glm/common.hpp>

namespace standee {
namespace {

constexpr size_t maxLdtkTilesets = 4096;

int64_t tilesAlong(int side, int padding, int stride) {
    return std::max(0, (side - 2 * padding + stride - 1) / stride);
}

glm::ivec4 withinImage(glm::ivec4 rect, glm::ivec2 imageSize) {
    const glm::ivec2 corner(rect);
    return {corner, glm::min(glm::ivec2(rect.z, rect.w), imageSize - corner)};
}

} // namespace

LdtkTilesets::LdtkTilesets(const LdtkValue& definitions, std::filesystem::path folder) : m_folder(std::move(folder)) {
    for (const LdtkValue& definition : definitions.items())
        define(definition);
}

void LdtkTilesets::define(const LdtkValue& definition) {
    const std::string name = definition["identifier"].text();
    Definition& defined = m_byUid[definition["uid"].integer()];
    if (!definition["relPath"])
        return;
    Result<Sheet> added = addImage(name, definition["relPath"]);
    if (!added) {
        defined.whyUnreadable = added.error();
        notKept.push_back(Text::tr("the unused tileset \"%1\", whose image cannot be read").arg(name));
        return;
    }
    slice(*added, definition);
    defined.sheet = *added;
    const auto tagsTiles = [](const LdtkValue& tag) { return !tag["tileIds"].items().empty(); };
    if (std::ranges::any_of(definition["enumTags"].items(), tagsTiles))
        notKept.push_back(Text::tr("the enum tags of the tileset \"%1\"").arg(name));
    if (!definition["customData"].items().empty())
        notKept.push_back(Text::tr("the custom data of the tileset \"%1\"").arg(name));
}

Result<LdtkTilesets::Sheet> LdtkTilesets::addImage(const std::string& name, const LdtkValue& path) {
    if (tilesets.size() == maxLdtkTilesets)
        path.refuse(Text::tr("there are more tilesets and backgrounds than the limit of %1").arg(maxLdtkTilesets));
    const std::filesystem::path written = resolvePath(m_folder, path.text());
    const std::filesystem::path file = anySpelling(written).value_or(written);
    if (!m_images.contains(file)) {
        m_images.emplace(file, readMapImage(file));
        files.push_back(file);
    }
    const Result<MapImage>& image = m_images.at(file);
    if (!image)
        return path.error(Text::tr("its image %1 cannot be read: %2").arg(path.text()).arg(image.error()));
    tilesets.push_back({.name = name, .images = {*image}});
    m_ids.emplace_back();
    return Sheet{.index = static_cast<uint16_t>(tilesets.size() - 1), .imageSize = image->pixels->size};
}

void LdtkTilesets::slice(Sheet& sheet, const LdtkValue& definition) {
    const auto gap = [&definition](std::string_view key) {
        return definition[key] ? definition[key].integer(0, limits::imageSide) : 0;
    };
    sheet.tileSize = definition["tileGridSize"].integer(1, limits::imageSide);
    const int padding = gap("padding"), stride = sheet.tileSize + gap("spacing");
    const int64_t columns = tilesAlong(sheet.imageSize.x, padding, stride);
    const int64_t count = columns * tilesAlong(sheet.imageSize.y, padding, stride);
    // The image may have changed since LDtk numbered its tiles.
    sheet.idCount = std::max(count, tilesAlong(definition["pxWid"].integerOr(0), padding, stride) *
                                        tilesAlong(definition["pxHei"].integerOr(0), padding, stride));
    TileIds& ids = m_ids[sheet.index];
    const int64_t sliced = count <= m_tilesLeft ? count : 0;
    m_tilesLeft -= sliced;
    for (int64_t id = 0; id < sliced; ++id) {
        const glm::ivec2 corner = glm::ivec2(id % columns, id / columns) * stride + padding;
        tileAt(sheet, withinImage({corner, sheet.tileSize, sheet.tileSize}, sheet.imageSize));
    }
    ids.nextFree = static_cast<uint32_t>(count);
}

const LdtkTilesets::Sheet* LdtkTilesets::sheet(const LdtkValue& uid) const {
    const auto found = m_byUid.find(uid.integer());
    if (found == m_byUid.end())
        uid.refuse(Text::tr("there is no tileset with the uid %1").arg(uid.integer()));
    if (!found->second.whyUnreadable.empty())
        throw LdtkError(found->second.whyUnreadable);
    const std::optional<Sheet>& defined = found->second.sheet;
    return defined ? &*defined : nullptr;
}

const LdtkTilesets::Sheet& LdtkTilesets::background(const LdtkValue& path) {
    if (const auto known = m_backgrounds.find(path.text()); known != m_backgrounds.end())
        return known->second;
    const Result<Sheet> added = addImage(utf8Of(resolvePath({}, path.text()).stem()), path);
    if (!added)
        throw LdtkError(added.error());
    return m_backgrounds[path.text()] = *added;
}

glm::ivec4 LdtkTilesets::clipped(const Sheet& sheet, glm::ivec4 rect, const LdtkValue& place) const {
    const glm::ivec4 inside = withinImage(rect, sheet.imageSize);
    if (inside.x < 0 || inside.y < 0 || inside.z <= 0 || inside.w <= 0)
        place.refuse(Text::tr("the tile at %1, %2 lies outside the image of \"%3\", which is %4 × %5")
                         .arg(rect.x)
                         .arg(rect.y)
                         .arg(tilesets[sheet.index].name)
                         .arg(sheet.imageSize.x)
                         .arg(sheet.imageSize.y));
    return inside;
}

MapTileUse LdtkTilesets::tileAt(const Sheet& sheet, glm::ivec4 rect) {
    TileIds& ids = m_ids[sheet.index];
    const auto known = ids.byRect.try_emplace({rect.x, rect.y, rect.z, rect.w}, ids.nextFree);
    if (known.second)
        tilesets[sheet.index].tiles[ids.nextFree++].rect = rect;
    return {.id = known.first->second, .tileset = sheet.index};
}

glm::ivec4 ldtkTileRect(const LdtkValue& tile) {
    if (const LdtkValue beforeVersion1 = tile["srcRect"]) {
        const std::vector<LdtkValue> rect = beforeVersion1.items(4);
        return {rect[0].integer(), rect[1].integer(), rect[2].integer(), rect[3].integer()};
    }
    return {tile["x"].integer(), tile["y"].integer(), tile["w"].integer(), tile["h"].integer()};
}

} // namespace standee
