#include "app/import/maps/Ldtk.h"

#include "app/base/Tr.h"
#include "app/import/maps/ldtk/LdtkEntities.h"
#include "app/import/maps/ldtk/LdtkLayers.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>

namespace standee {
namespace fs = std::filesystem;
namespace {

struct LdtkLevel {
    std::string name;
    LdtkValue json;
    /// It has a place on its world's map.
    bool isPlaced = false;
};

std::vector<LdtkLevel> levelsOfProject(const LdtkValue& root) {
    static const QRegularExpression unportable(R"([/\\:*?"<>|.\x00-\x1f])");
    std::vector<LdtkValue> worlds = root["worlds"].items();
    worlds.insert(worlds.begin(), root);
    std::vector<LdtkLevel> levels;
    // The last number that was given to a namesake, by the name as Windows and macOS compare it.
    std::map<QString, int> taken;
    for (const LdtkValue& world : worlds)
        for (const LdtkValue& level : world["levels"].items()) {
            QString wanted = toQt(level["identifier"].text()).replace(unportable, "_");
            if (taken.contains(wanted.toCaseFolded()) && world["identifier"])
                wanted.prepend(toQt(world["identifier"].text()).replace(unportable, "_") + '_');
            if (wanted.isEmpty())
                wanted = "Level";
            QString name = wanted;
            while (!taken.try_emplace(name.toCaseFolded(), 1).second)
                name = wanted + '_' + QString::number(++taken[wanted.toCaseFolded()]);
            const std::string layout = world["worldLayout"].textOr();
            levels.push_back({name.toStdString(), level, layout == "Free" || layout == "GridVania"});
        }
    return levels;
}

class LdtkReader {
public:
    LdtkReader(const LdtkDocument& project, LdtkRequest request)
        : m_project(project), m_request(std::move(request)),
          m_tilesets(project.root()["defs"]["tilesets"], project.file().parent_path()),
          m_fields(project.root()["defs"], m_tilesets),
          m_entities(project.root()["defs"]["entities"], m_tilesets, m_fields), m_files{project.file()} {
        for (const LdtkValue& layer : project.root()["defs"]["layers"].items())
            m_layerDefinitions.emplace(layer["uid"].integer(), layer);
    }

    LdtkLevels read() {
        std::vector<LdtkLevel> levels = levelsOfProject(m_project.root());
        if (levels.empty())
            m_project.root().refuse(Text::tr("the project has no levels"));
        LdtkLevels result;
        for (const LdtkLevel& level : levels)
            result.names.push_back(level.name);
        if (!m_request.allLevels)
            levels = {requestedLevel(levels)};
        for (LdtkLevel& level : levels) {
            if (level.json["externalRelPath"] && !level.json["layerInstances"])
                level.json = readLevelFile(level.json["externalRelPath"]);
            noteEntities(level);
        }
        for (const LdtkLevel& level : levels)
            result.maps.push_back(mapOf(level));

        m_files.insert(m_files.end(), m_tilesets.files.begin(), m_tilesets.files.end());
        for (Map& map : result.maps)
            map.classes = m_fields.classes;
        Map& first = result.maps.front();
        first.files = m_files;
        first.notKept.insert(first.notKept.end(), m_tilesets.notKept.begin(), m_tilesets.notKept.end());
        if (!m_request.isLinked)
            first.notKept.insert(first.notKept.end(), m_fields.notKept.begin(), m_fields.notKept.end());
        result.tilesets = std::move(m_tilesets.tilesets);
        return result;
    }

private:
    LdtkLevel requestedLevel(const std::vector<LdtkLevel>& levels) const {
        const auto found =
            m_request.level.empty() ? levels.begin() : std::ranges::find(levels, m_request.level, &LdtkLevel::name);
        if (found != levels.end())
            return *found;
        std::string names;
        for (const LdtkLevel& level : levels)
            names.append(names.empty() ? "" : ", ").append(level.name);
        const Text cause = Text::tr("there is no level \"%1\"; the levels are %2").arg(m_request.level).arg(names);
        throw LdtkError(Diagnostic{.cause = cause}.inFile(utf8Of(m_project.file())));
    }

    LdtkValue readLevelFile(const LdtkValue& path) {
        const fs::path written = resolvePath(m_project.file().parent_path(), path.text());
        const fs::path file = anySpelling(written).value_or(written);
        if (m_levelFiles.contains(file))
            path.refuse(Text::tr("two levels have the file %1").arg(path.text()));
        if (m_request.tried)
            m_request.tried->push_back(file);
        Result<std::string> bytes = readFile(file);
        if (!bytes)
            path.refuse(Text::tr("the level's file %1 cannot be read: %2").arg(path.text()).arg(bytes.error()));
        m_files.push_back(file);
        return m_levelFiles.try_emplace(file, std::move(*bytes), file).first->second.root();
    }

    void noteEntities(const LdtkLevel& level) {
        for (const LdtkValue& layer : level.json["layerInstances"].items())
            for (const LdtkValue& entity : layer["entityInstances"].items())
                if (entity["iid"])
                    m_levelsOfEntities.emplace(entity["iid"].text(), level.name);
    }

    Map mapOf(const LdtkLevel& level) {
        const LdtkValue& json = level.json;
        Map map;
        map.id = mapNodeId(json["iid"].textOr(level.name));
        map.name = level.name;
        map.size = {json["pxWid"].integer(1), json["pxHei"].integer(1)};
        map.background = json["__bgColor"].colorOr(m_project.root()["bgColor"].colorOr(map.background));
        map.cellSize = glm::ivec2(unitOfProject());
        map.className = m_fields.levelClass;
        m_fields.read(json["fieldInstances"], map, {m_levelsOfEntities, map});
        for (const char* key : {"worldX", "worldY", "worldDepth"})
            if (level.isPlaced && json[key])
                addSpareProperty(map, key, json[key].number());
        if (json["bgRelPath"])
            map.layers.push_back(readLdtkBackground(json, map.size, m_tilesets));
        // LDtk lists the top layer first.
        std::vector<LdtkValue> instances = json["layerInstances"].items();
        std::reverse(instances.begin(), instances.end());
        for (const LdtkValue& instance : instances)
            map.layers.push_back(layerOf(instance, map));
        return map;
    }

    /// In pixels, and the same for all levels: the grid that most layers have. Among equals it is the default grid, or
    /// else the largest.
    int unitOfProject() const {
        const int usual = std::clamp(m_project.root()["defaultGridSize"].integerOr(16), 1, limits::imageSide);
        std::map<int, int> uses{{usual, 0}};
        for (const auto& layer : m_layerDefinitions)
            if (layer.second["gridSize"])
                ++uses[layer.second["gridSize"].integer(1, limits::imageSide)];
        const auto rank = [usual](const auto& each) {
            return std::tuple(each.second, each.first == usual, each.first);
        };
        return std::ranges::max_element(uses, {}, rank)->first;
    }

    MapLayer layerOf(const LdtkValue& instance, Map& map) {
        const LdtkValue uid = instance["layerDefUid"];
        const auto found = m_layerDefinitions.find(uid.integer());
        if (found == m_layerDefinitions.end())
            uid.refuse(Text::tr("there is no layer with the uid %1").arg(uid.integer()));
        const LdtkValue& definition = found->second;
        MapLayer layer;
        layer.id = mapNodeId("layer/" + std::to_string(uid.integer()));
        layer.name = instance["__identifier"].text();
        layer.visible = instance["visible"].flagOr(true);
        layer.tint.a = instance["__opacity"].alpha();
        layer.offset = {instance["__pxTotalOffsetX"].numberOr(0), instance["__pxTotalOffsetY"].numberOr(0)};
        layer.cellSize = glm::ivec2(instance["__gridSize"].integer(1, limits::imageSide));

        const std::string type = instance["__type"].text();
        if (type == "IntGrid")
            layer.values = readLdtkValues(instance, definition);
        if (type == "IntGrid" || type == "AutoLayer" || type == "Tiles")
            readLdtkTiles(instance, definition, m_tilesets, layer, map);
        else if (type == "Entities")
            for (const LdtkValue& entity : instance["entityInstances"].items())
                m_entities.add(entity, {m_levelsOfEntities, map, &layer});
        else
            map.notKept.push_back(
                Text::tr("the layer \"%1\", whose type \"%2\" is not known").arg(layer.name).arg(type));

        if (definition["parallaxFactorX"].numberOr(0) != 0 || definition["parallaxFactorY"].numberOr(0) != 0)
            map.notKept.push_back(Text::tr("the parallax of the layer \"%1\"").arg(layer.name));
        if (!m_request.isLinked && !definition["autoRuleGroups"].items().empty())
            map.notKept.push_back(
                Text::tr("the rules of the layer \"%1\"; the tiles that they have placed are kept").arg(layer.name));
        return layer;
    }

    const LdtkDocument& m_project;
    LdtkRequest m_request;
    LdtkTilesets m_tilesets;
    LdtkFields m_fields;
    LdtkEntities m_entities;
    std::vector<fs::path> m_files;
    std::map<int, LdtkValue> m_layerDefinitions;
    std::map<fs::path, LdtkDocument> m_levelFiles;
    std::map<std::string, std::string> m_levelsOfEntities;
};

} // namespace

bool isLdtkFile(const fs::path& file) {
    const QString extension = toQt(file.extension()).toLower();
    if (extension != ".json")
        return extension == ".ldtk" || extension == ".ldtkl";
    // The header comes first. Without its zeros, UTF-16 reads as ASCII.
    QFile content(toQt(file));
    return content.open(QIODevice::ReadOnly) && content.read(1024).replace('\0', "").contains("LDtk Project JSON");
}

Result<LdtkLevels> readLdtk(const fs::path& file, const LdtkRequest& request) {
    Result<std::string> bytes = readFile(file);
    if (!bytes)
        return Diagnostic{.cause = bytes.error()}.inFile(utf8Of(file));
    return readLdtk(std::move(*bytes), file, request);
}

Result<LdtkLevels> readLdtk(std::string bytes, const fs::path& file, const LdtkRequest& request) {
    try {
        const LdtkDocument project(std::move(bytes), fs::absolute(file).lexically_normal());
        const LdtkValue root = project.root();
        if (root.is(JsonType::Object) && !root["defs"] && root["layerInstances"])
            root.refuse(
                Text::tr("it is one level of an LDtk project; use the project's .ldtk file, and choose the level"));
        if (!root.is(JsonType::Object) || !root["defs"])
            root.refuse(Text::tr("it is not an LDtk project, which has \"defs\" and \"levels\""));
        return LdtkReader(project, request).read();
    } catch (const LdtkError& error) {
        return error.text;
    }
}

} // namespace standee
