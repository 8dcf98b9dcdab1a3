#include "core/format/AutotileFormat.h"

#include "core/format/MemberReader.h"
#include "core/format/MemberWriter.h"
#include "core/format/ShapeFormat.h"
#include "core/property/Tables.h"
#include "core/terrain/Autotiles.h"

#include <charconv>

namespace standee {
namespace {

void readMaskedTiles(const Json& object, Autotile& autotile, DiagnosticCollector& diagnostics) {
    if (!expect(object, JsonType::Object, object.key, diagnostics))
        return;
    const bool isCorner = autotile.kind == AutotileKind::Corner;
    const unsigned highest = isCorner ? 15 : 255;
    for (const Json& member : object) {
        unsigned mask = 0;
        const char* end = member.key.data() + member.key.size();
        if (const auto parsed = std::from_chars(member.key.data(), end, mask);
            parsed.ec != std::errc() || parsed.ptr != end || mask > highest) {
            diagnostics.error(member.keyOffset,
                              Text::tr("a key of \"tiles\" must be a whole number from 0 to %1, not \"%2\"")
                                  .arg(highest)
                                  .arg(member.key));
            continue;
        }
        if (const uint8_t reachable = withoutLoneCorners(static_cast<uint8_t>(mask)); !isCorner && reachable != mask)
            diagnostics.warn(
                member.keyOffset,
                Text::tr(
                    "no cell has the mask %1, since a corner counts only with both sides beside it; %2 may be meant")
                    .arg(mask)
                    .arg(reachable));
        std::vector<std::string>& frames = autotile.tiles[static_cast<uint8_t>(mask)];
        forEach(member, member.key, JsonType::String, diagnostics,
                [&frames](const Json& name) { frames.emplace_back(name.text); });
    }
}

} // namespace

std::vector<Autotile> readAutotiles(const Json& list, DiagnosticCollector& diagnostics) {
    std::vector<Autotile> all;
    forEach(list, list.key, JsonType::Object, diagnostics, [&](const Json& object) {
        Autotile autotile;
        autotile.unknownKeys = readMembers(object, autotileTable(), autotile, diagnostics, [&](const Json& member) {
            return member.key == "tiles" || readShapeMember(member, "tileShape", autotile.tileShape, diagnostics);
        });
        if (const Json* tiles = require(object, "tiles", diagnostics))
            readMaskedTiles(*tiles, autotile, diagnostics);
        if (std::ranges::count(all, autotile.name, &Autotile::name) > 0)
            diagnostics.error(object.offset, Text::tr("the auto-tile name \"%1\" is repeated").arg(autotile.name));
        all.push_back(std::move(autotile));
    });
    return all;
}

std::string autotileText(const Autotile& autotile) {
    return objectText(autotile.unknownKeys, [&](ObjectMembers& members) {
        members.rows(autotileTable(), autotile);
        JsonObjectText tiles;
        for (const auto& [mask, frames] : autotile.tiles)
            tiles.raw(std::to_string(mask), jsonList(frames, jsonString));
        members.put("tiles", tiles.finish());
        putShapeMember(members, "tileShape", autotile.tileShape);
    });
}

} // namespace standee
