#include "render/runtimes/cpp/LiveMerge.h"

#include "core/classes/FieldValues.h"
#include "core/property/Tables.h"
#include "core/text/GlyphSprites.h"
#include "render/runtimes/cpp/Carrying.h"
#include "render/runtimes/cpp/KeptReferences.h"

#include <algorithm>

namespace standee::runtime {
namespace {

class LevelMerger {
public:
    LevelMerger(const World& running, const standee::Scene& file)
        : m_world(running), m_running(running.scene), m_old(running.edits), m_file(file), m_header(file.header()),
          m_kept(running, m_header) {}

    MergedLevel run(glm::ivec2 frameSize) {
        mergeLight();
        chooseAliases();
        for (const Slot slot : m_file.documentOrder())
            takeFromFile(m_file[slot]);
        for (const Slot slot : m_running.documentOrder())
            takeFromGame(slot);
        undoLoops();
        // One whose parent is now the file's too takes its place in the file's order.
        std::erase_if(m_reparented, [this](NodeId id) {
            const NodeId parent = m_nodes.at(id).parent;
            return parent == m_edits.asLoaded.at(id).parent && !m_edits.removed.contains(parent);
        });
        std::erase_if(m_placedByGame,
                      [this](NodeId id) { return m_edits.asLoaded.contains(id) && !m_reparented.contains(id); });

        // Siblings are linked in this order: first those that the file has placed, and then the game's.
        std::vector<standee::Node> nodes;
        nodes.reserve(m_nodes.size());
        for (const NodeId id : m_edits.fileNodes)
            if (!m_edits.removed.contains(id) && !m_reparented.contains(id))
                nodes.push_back(m_nodes.at(id));
        for (const NodeId id : m_placedByGame)
            nodes.push_back(m_nodes.at(id));
        std::ranges::sort(m_edits.fileNodes);
        MergedLevel merged{{std::move(m_header), std::move(nodes)}, std::move(m_edits)};
        keepOrphansInPlace(merged.scene, frameSize);
        return merged;
    }

private:
    /// Gives `merged` the keys in which `game` differs from `loaded`.
    template <class Owner>
    void mergeKeys(const Table<Owner>& table, Owner& merged, const Owner& loaded, const Owner& game) {
        for (const Property<Owner>& property : table)
            if (standee::Value value = property.get(game);
                property.role != Role::Internal && value != property.get(loaded)) {
                m_kept.keep(value, property);
                assign(merged, property, value);
            }
    }

    void mergeLight() {
        m_edits.light = m_header.light;
        m_edits.fog = m_header.fog;
        const Header& game = m_running.header();
        mergeKeys(lightTable(), m_header.light, m_old.light, game.light);
        if (game.fog == m_old.fog)
            return;
        if (game.fog && m_old.fog && m_header.fog) {
            Fog fog = *m_header.fog;
            mergeKeys(fogTable(), fog, *m_old.fog, *game.fog);
            m_header.fog = whyInvalidFog(fog).empty() ? fog : *game.fog;
        } else {
            m_header.fog = game.fog;
        }
    }

    void chooseAliases() {
        for (const Slot slot : m_file.documentOrder()) {
            const NodeId id = m_file[slot].id;
            if (const auto known = m_old.aliases.find(id); known != m_old.aliases.end())
                m_edits.aliases.insert(*known);
            else if (m_running.find(id) && !std::ranges::binary_search(m_old.fileNodes, id))
                m_edits.aliases.emplace(id, m_running.freshId());
        }
        applyAlias(m_header.player.node);
    }

    void applyAlias(NodeId& id) const {
        if (const auto found = m_edits.aliases.find(id); found != m_edits.aliases.end())
            id = found->second;
    }

    void takeFromFile(standee::Node node) {
        if (!m_edits.aliases.empty()) {
            applyAlias(node.id);
            applyAlias(node.parent);
            visitReferences(node, {.node = [this](NodeId& id) { applyAlias(id); }});
        }
        m_edits.fileNodes.push_back(node.id);
        const auto edited = m_old.asLoaded.find(node.id);
        const standee::Node* game = edited == m_old.asLoaded.end() ? nullptr : m_running.find(node.id);
        const bool isEdited = game && game->type() == node.type();
        const bool isReparented =
            isEdited && (game->parent != edited->second.parent || m_old.removed.contains(game->parent));
        if (m_old.removed.contains(node.id) || (!isReparented && m_edits.removed.contains(node.parent))) {
            m_edits.removed.insert(node.id);
            return;
        }
        if (isReparented)
            m_reparented.insert(node.id);
        else if (isEdited && node.parent != edited->second.parent && game->position != edited->second.position)
            m_orphans.insert(node.id);
        if (isEdited) {
            m_edits.asLoaded.emplace(node.id, node);
            mergeNode(node, edited->second, *game);
        }
        const NodeId id = node.id;
        m_nodes.emplace(id, std::move(node));
    }

    void mergeNode(standee::Node& merged, const standee::Node& loaded, const standee::Node& game) {
        const standee::Node inFile = merged;
        mergeKeys(nodeTable(merged.type()), merged, loaded, game);
        if (const auto* camera = merged.as<Camera>(); camera && !whyInvalidDepthRange(*camera).empty())
            merged.payload = inFile.payload;
        for (const standee::Node* side : {&loaded, &game})
            for (const UserProperty& property : side->details->properties)
                if (const standee::Value value = propertyValue(game, property.name);
                    value != propertyValue(loaded, property.name))
                    setPropertyValue(merged, property.name, value);
    }

    /// Takes a node that the game has spawned, and the parent of one that it has moved.
    void takeFromGame(Slot slot) {
        const standee::Node& node = m_running[slot];
        if (!m_reparented.contains(node.id) && (m_old.isOfFile(node.id) || goesWithItsOwner(slot)))
            return;
        if (!m_reparented.contains(node.id))
            m_kept.keep(m_nodes.emplace(node.id, node).first->second);
        Slot parent = m_running.parentOf(slot);
        while (parent != rootSlot && !m_nodes.contains(m_running[parent].id))
            parent = m_running.parentOf(parent);
        m_nodes.at(node.id).parent = m_running[parent].id;
        m_placedByGame.push_back(node.id);
        if (parent != m_running.parentOf(slot))
            m_orphans.insert(node.id);
    }

    /// A glyph that was laid out for a text of the file, or a drawing that was attached to a node that has gone.
    bool goesWithItsOwner(Slot slot) const {
        const standee::Node& node = m_running[slot];
        if (const auto drawing = m_world.drawings.find(node.id); drawing != m_world.drawings.end())
            return drawing->second.isAttached && node.parent != 0 && !m_nodes.contains(node.parent);
        const Slot text = textOfGlyph(m_running, slot);
        return text != noSlot && m_old.isOfFile(m_running[text].id);
    }

    bool isInLoop(NodeId id) const {
        std::unordered_set<NodeId> seen;
        NodeId above = m_nodes.at(id).parent;
        while (above != 0 && above != id && seen.insert(above).second)
            above = m_nodes.at(above).parent;
        return above == id;
    }

    /// Where the game's parents and the file's make a loop, the file's count.
    void undoLoops() {
        for (;;) {
            const auto looped = std::ranges::find_if(
                m_placedByGame, [this](NodeId id) { return m_reparented.contains(id) && isInLoop(id); });
            if (looped == m_placedByGame.end())
                return;
            const NodeId id = *looped, inFile = m_edits.asLoaded.at(id).parent;
            m_nodes.at(id).parent = m_edits.removed.contains(inFile) ? 0 : inFile;
            m_placedByGame.erase(looped);
            m_reparented.erase(id);
            m_orphans.erase(id);
        }
    }

    void keepOrphansInPlace(standee::Scene& scene, glm::ivec2 frameSize) const {
        Transaction transaction(scene);
        for (const Slot slot : scene.documentOrder())
            if (const NodeId id = scene[slot].id; m_orphans.contains(id))
                transaction.update(id, [&](standee::Node& node) {
                    keepInPlace(node, m_running, m_running.slotOf(id), scene, scene.parentOf(slot), frameSize);
                });
        transaction.commit();
        scene.takeChanges();
    }

    const World& m_world;
    const standee::Scene& m_running;
    const GameEdits& m_old;
    const standee::Scene& m_file;
    Header m_header;
    KeptReferences m_kept;
    /// Until the end, its `fileNodes` are in document order.
    GameEdits m_edits;
    std::unordered_map<NodeId, standee::Node> m_nodes;
    /// The file's nodes whose parent the game has changed.
    std::unordered_set<NodeId> m_reparented;
    /// Those and the spawned ones, in the running scene's order.
    std::vector<NodeId> m_placedByGame;
    /// The nodes that the game has placed, and that lose their parent.
    std::unordered_set<NodeId> m_orphans;
};

} // namespace

MergedLevel mergeLevel(const World& running, const standee::Scene& file, glm::ivec2 frameSize) {
    return LevelMerger(running, file).run(frameSize);
}

} // namespace standee::runtime
