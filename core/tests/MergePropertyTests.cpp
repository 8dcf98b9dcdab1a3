// Two people make random edits of every kind. The oracle reads the three files and the result as plain JSON.

#include "core/classes/FieldValues.h"
#include "core/edit/ReferenceEdits.h"
#include "core/format/Json.h"
#include "core/merge/Merge.h"
#include "core/tests/RandomEdits.h"
#include "core/tests/Terrains.h"

namespace standee::test {
namespace {

constexpr std::string_view teamLevel = R"({"format": "standee", "version": 2,
  "layers": [{"id": 0, "name": "World"}, {"id": 1, "name": "Trees"}, {"id": 2, "name": "Roofs"}],
  "assets": [
    {"id": "tiles", "type": "image", "path": "t.png", "frames": [{"name": "0", "rect": [0, 0, 1, 1]},
      {"name": "1", "rect": [1, 0, 1, 1]}, {"name": "2", "rect": [2, 0, 1, 1]}, {"name": "3", "rect": [3, 0, 1, 1]}]},
    {"id": "oak", "type": "image", "path": "oak.png"}, {"id": "lamp", "type": "prefab", "path": "lamp.standee"}],
  "classes": [{"name": "Door", "fields": [{"name": "to", "type": "node"}]}, {"name": "Chest"}],
  "nodes": [
    {"id": 1, "type": "camera"}, {"id": 2, "type": "group", "position": [9, 0, 0], "rotation": [0, 90, 0]},
    {"id": 3, "type": "sprite", "parent": 2, "asset": "tiles", "frame": "1", "layer": 1},
    {"id": 4, "type": "sprite", "asset": "oak", "layer": 1}, {"id": 5, "type": "instance", "asset": "lamp"},
    {"id": 6, "type": "path", "points": [[0, 0, 0], [1, 0, 0]]}, {"id": 7, "type": "light", "parent": 2},
    {"id": 8, "type": "text", "text": "Inn"}, {"id": 9, "type": "terrain", "tileLayers": [{"name": "Ground"}]},
    {"id": 10, "type": "shape", "class": "Door", "properties": {"to": {"node": 4}}}]})";
constexpr int paintedSide = 3;

/// Edits as the editor does: what it deletes, it also stops using.
class Teammate {
public:
    explicit Teammate(unsigned seed) : m_edits(seed), m_name(std::to_string(seed)) {}

    Scene edited(Scene scene, unsigned count) {
        Transaction transaction(scene);
        for (; count > 0 && scene.nodeCount() > 0; --count) {
            const NodeId id = anyOf(idsOf(scene, scene.documentOrder()));
            const size_t kind = m_edits.below(12);
            if (kind < 4)
                editPlainly(transaction, id);
            else if (kind < 8)
                editGameData(transaction, id);
            else if (kind < 10)
                editDeclarations(transaction);
            else
                editTerrainOrInstance(transaction);
            dropDanglingNames(transaction);
        }
        transaction.commit();
        return parse(sceneText(scene));
    }

private:
    template <class T>
    T anyOf(const std::vector<T>& items) {
        return items[m_edits.below(items.size())];
    }
    double anyNumber() { return static_cast<double>(m_edits.below(5)); }
    std::string newName() { return m_name + '.' + std::to_string(++m_names); }

    /// RandomEdits knows the drawn kinds' keys alone, so the other kinds are only moved, copied and deleted by it.
    void editPlainly(Transaction& transaction, NodeId id) {
        const Scene& scene = transaction.scene();
        const NodeId other = anyOf(idsOf(scene, scene.documentOrder()));
        const size_t kind = m_edits.below(6);
        if (kind == 0)
            transaction.remove(id);
        else if (kind == 1)
            static_cast<void>(reparent(transaction, {id}, other));
        else if (kind == 2)
            moveBy(transaction, {id}, {1 + anyNumber(), 0, 0});
        else if (kind == 3)
            duplicate(transaction, {id});
        else if (hasDrawnKind(scene.node(id)))
            m_edits.makeOneOn(transaction, id);
    }

    void editGameData(Transaction& transaction, NodeId id) {
        const Scene& scene = transaction.scene();
        const Header header = scene.header();
        const NodeId other = anyOf(idsOf(scene, scene.documentOrder()));
        const size_t kind = m_edits.below(7);
        if (kind == 0 && !scene.node(id).as<Camera>())
            transaction.updateHeader([id](Header& changed) { changed.player.node = id; });
        transaction.update(id, [&](Node& node) {
            if (kind == 1)
                setPropertyValue(node, "to", NodeReference{other});
            else if (kind == 2)
                setPropertyValue(node, "hp", anyNumber());
            else if (kind == 3 && !header.classes.empty())
                node.details.edit().className = anyOf(header.classes).name;
            else if (kind == 4)
                node.layer = anyOf(header.layers).id;
            else if (const Shared<Asset> asset = anyOf(header.assets);
                     kind > 4 && node.as<Sprite>() && asset->type == AssetType::Image) {
                node.edit<Sprite>().asset = asset->id;
                node.edit<Sprite>().frame = asset->frames.empty() ? "" : anyOf(asset->frames).name;
            }
        });
    }

    void editDeclarations(Transaction& transaction) {
        const size_t kind = m_edits.below(9);
        const LayerId layer = anyOf(transaction.scene().header().layers).id;
        if (kind < 2)
            static_cast<void>(deleteLayer(transaction, layer, 0));
        if (kind == 1 || kind == 2)
            static_cast<void>(addLayer(transaction, newName(), SortMode::Depth));
        transaction.updateHeader([&](Header& header) {
            if (kind == 3)
                header.assets.emplace_back(Asset{.id = newName(), .path = "new.png"});
            else if (kind == 4)
                std::erase_if(header.assets, [](const Shared<Asset>& asset) { return asset->id == "oak"; });
            else if (kind == 5 && header.asset("tiles")->frames.size() > 1)
                header.assets.front().edit().frames.pop_back();
            else if (kind == 6 && !header.classes.empty())
                header.classes.pop_back();
            else if (kind == 7)
                header.light.direction.x = anyNumber();
            else if (kind == 8)
                header.fog = Fog{.start = anyNumber()};
        });
    }

    void editTerrainOrInstance(Transaction& transaction) {
        const Cell cell(static_cast<int>(m_edits.below(paintedSide)), static_cast<int>(m_edits.below(paintedSide)));
        const size_t kind = m_edits.below(3);
        const NodeId id = kind == 0 ? 5 : terrainId;
        if (transaction.scene().find(id))
            transaction.update(id, [&](Node& node) {
                if (kind == 0)
                    node.edit<Instance>().addOverride({{1 + m_edits.below(2)}, {{"order", anyNumber()}}});
                else if (kind == 1)
                    node.edit<Terrain>().heights.set(cell, levelCorners(static_cast<int>(anyNumber())));
                else
                    node.edit<Terrain>().tileLayers.front().tiles.set(cell, frameTile(0));
            });
    }

    static void dropDanglingNames(Transaction& transaction) {
        const Scene& scene = transaction.scene();
        if (!scene.find(scene.header().player.node))
            transaction.updateHeader([](Header& header) { header.player.node = 0; });
        for (const NodeId id : idsOf(scene, scene.documentOrder()))
            transaction.update(id, [&scene](Node& node) {
                const Value to = propertyValue(node, "to");
                if (const auto* target = std::get_if<NodeReference>(&to); target && !scene.find(target->node))
                    setPropertyValue(node, "to", {});
                if (!scene.header().classNamed(node.details->className))
                    node.details.edit().className.clear();
                if (const auto* sprite = node.as<Sprite>(); sprite && !sprite->asset.empty()) {
                    const Asset* asset = scene.header().asset(sprite->asset);
                    if (!asset || std::ranges::count(asset->frames, sprite->frame, &Frame::name) == 0)
                        node.edit<Sprite>().frame.clear();
                    if (!asset)
                        node.edit<Sprite>().asset.clear();
                }
            });
    }

    RandomEdits m_edits;
    std::string m_name;
    int m_names = 0;
};

/// What a conflict calls a thing, and what it calls one of its keys. The thing itself has an empty key.
using FactKey = std::pair<std::string, std::string>;
using Facts = std::map<FactKey, std::string>;

void addFacts(Facts& facts, const std::string& thing, const Json& object) {
    facts[{thing, ""}] = "exists";
    for (const Json& member : object)
        if (!member.is(JsonType::Object))
            facts[{thing, '"' + std::string(member.key) + '"'}] = member.serialized();
        else
            for (const Json& inner : member)
                facts[{thing, '"' + std::string(member.key) + "\" \"" + std::string(inner.key) + '"'}] =
                    inner.serialized();
}

/// A layer counts by its name, since a merge may give it another bit. No layer is renamed here.
Facts factsOf(const Scene& scene) {
    Facts facts;
    const std::string text = sceneText(scene);
    const JsonDocument file(text);
    const Header& header = scene.header();
    for (const Layer& layer : header.layers)
        facts[{'"' + layer.name + '"', ""}] = "exists";
    for (const ClassDefinition& definition : header.classes)
        facts[{'"' + definition.name + '"', ""}] = "exists";
    for (const Shared<Asset>& asset : header.assets) {
        const std::string thing = '"' + asset->id + '"';
        facts[{thing, ""}] = "exists";
        facts[{thing, "\"pixelsPerUnit\""}] = std::to_string(asset->pixelsPerUnit);
        for (const Frame& frame : asset->frames)
            facts[{thing, '"' + frame.name + '"'}] = "exists";
    }
    for (const char* key : {"light", "fog", "player"})
        if (const Json* object = file.root().find(key))
            addFacts(facts, '"' + std::string(key) + '"', *object);
    for (const Slot slot : scene.documentOrder()) {
        const Node& node = scene[slot];
        const std::string thing = "node " + std::to_string(node.id), line = nodeText(node);
        addFacts(facts, thing, JsonDocument(line).root());
        if (const std::optional<LayerId> layer = node.layer)
            facts[{thing, "\"layer\""}] = header.layer(*layer)->name;
        // Masks merge bit by bit, and cells one by one.
        for (const char* key : {"\"cullingMask\"", "\"heights\"", "\"tileLayers\""})
            facts.erase({thing, key});
        for (int index = 0; node.id == terrainId && index < paintedSide * paintedSide; ++index) {
            const Cell cell(index % paintedSide, index / paintedSide);
            const std::string place = " (" + std::to_string(cell.x) + ", " + std::to_string(cell.y) + ')';
            if (const int height = node.as<Terrain>()->heights[cell][0]; height != 0)
                facts[{thing, "heights" + place}] = std::to_string(height);
            if (!node.as<Terrain>()->tileLayers.front().tiles[cell].empty())
                facts[{thing, "\"tileLayers\"" + place}] = "painted";
        }
    }
    return facts;
}

std::string factIn(const Facts& facts, const FactKey& key) {
    return facts.contains(key) ? facts.at(key) : "";
}

bool mentions(const std::string& conflict, const std::string& words) {
    for (size_t at = conflict.find(words); at != std::string::npos; at = conflict.find(words, at + 1))
        if (std::isdigit(static_cast<unsigned char>(conflict.c_str()[at + words.size()])) == 0)
            return true;
    return false;
}

/// Whether a conflict names the thing and the key, or says that the whole of the thing, or of a group around it, is
/// kept.
bool isNamed(const FactKey& fact, const Scene& base, bool wasDeleted, const std::vector<std::string>& conflicts) {
    const std::string key = fact.second.substr(0, fact.second.find(' '));
    std::vector<std::string> groups;
    if (fact.first.starts_with("node ") && base.find(std::stoull(fact.first.substr(5))))
        for (NodeId id = std::stoull(fact.first.substr(5)); id != 0; id = base.node(id).parent)
            groups.push_back("the whole of " + base.node(id).mention().str());
    return std::ranges::any_of(conflicts, [&](const std::string& conflict) {
        const auto isMentioned = [&conflict](const std::string& words) { return mentions(conflict, words); };
        if (wasDeleted)
            return isMentioned(fact.first) || std::ranges::any_of(groups, isMentioned);
        // A node that moves up the tree gets another parent and transform, and a layer of its own.
        return isMentioned(fact.first) && (isMentioned(key) || isMentioned("moves up the tree"));
    });
}

TEST(MergeProperty, EachChangeIsInTheResultOrIsNamedAndNothingDangles) {
    int clean = 0, changes = 0, named = 0;
    constexpr unsigned rounds = 150;
    for (unsigned seed = 0; seed < 3 * rounds; seed += 3) {
        const Scene base = Teammate(seed).edited(parse(teamLevel), 6);
        const Scene ours = Teammate(seed + 1).edited(base, 1 + seed % 14);
        const Scene theirs = Teammate(seed + 2).edited(base, 1 + seed % 14);
        const MergedScene merged = mergeScenes(base, ours, theirs);
        std::vector<std::string> conflicts;
        conflicts.reserve(merged.conflicts.size());
        for (const Text& conflict : merged.conflicts)
            conflicts.push_back(conflict.str());
        SCOPED_TRACE(testing::PrintToString(conflicts) + sceneText(base) + sceneText(ours) + sceneText(theirs) +
                     merged.text);
        clean += conflicts.empty() ? 1 : 0;

        // The reader reports each layer, asset and frame that is named but missing.
        const LoadedScene loaded = readScene(merged.text);
        ASSERT_EQ(listed(loaded.diagnostics), "");
        const Scene& result = checked(loaded.scene);
        ASSERT_TRUE(result.header().player.node == 0 || result.find(result.header().player.node));
        for (const Slot slot : result.documentOrder()) {
            ASSERT_TRUE(result[slot].details->className.empty() || classOf(result[slot], result.header()));
            for (const HeldReference& reference : referencesOf(result[slot], result.header()))
                ASSERT_TRUE(result.find(reference.target.node));
        }

        const Facts before = factsOf(base), after = factsOf(result);
        for (const Facts& side : {factsOf(ours), factsOf(theirs)}) {
            Facts all = before;
            all.insert(side.begin(), side.end());
            for (const auto& fact : all) {
                const FactKey& key = fact.first;
                if (factIn(side, key) == factIn(before, key))
                    continue;
                ++changes;
                if (factIn(after, key) == factIn(side, key))
                    continue;
                ++named;
                ASSERT_TRUE(isNamed(key, base, !side.contains({key.first, ""}), conflicts))
                    << key.first << ' ' << key.second;
            }
        }
    }
    EXPECT_GT(clean, rounds / 5);
    EXPECT_GT(named, rounds);
    EXPECT_GT(changes, 5 * named);
}

} // namespace
} // namespace standee::test
