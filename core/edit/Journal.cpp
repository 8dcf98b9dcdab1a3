#include "core/edit/Journal.h"

#include "core/base/FromChars.h"
#include "core/edit/NodeModels.h"
#include "core/format/JsonText.h"
#include "core/format/ObjectReader.h"
#include "core/format/SceneWriter.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <list>
#include <unordered_map>
#include <utility>

namespace standee {
namespace {

using AssetsById = std::unordered_map<std::string_view, const Shared<Asset>*>;

void addAssets(AssetsById& assets, const Header& header) {
    for (const auto& asset : header.assets)
        assets.emplace(asset->id, &asset);
}

std::string onOneLine(std::string json) {
    std::erase(json, '\n');
    return json;
}

/// Takes the number off the front.
NodeId takeId(std::string_view& text) {
    NodeId id = 0;
    text.remove_prefix(
        static_cast<size_t>(std::from_chars(text.data(), text.data() + text.size(), id).ptr - text.data()));
    return id;
}

/// Takes a space and a number off the front. False when they are not there.
bool takeNumber(std::string_view& text, auto& number) {
    if (!text.starts_with(' '))
        return false;
    const std::from_chars_result read = fromChars(text.data() + 1, text.data() + text.size(), number);
    text.remove_prefix(static_cast<size_t>(read.ptr - text.data()));
    return read.ec == std::errc();
}

bool takeVector(std::string_view& text, Vec3& vector) {
    return takeNumber(text, vector.x) && takeNumber(text, vector.y) && takeNumber(text, vector.z);
}

/// The node goes among the placed ones, after all that can be models.
bool readAlike(std::string_view text, NodeId next, JournalEntry& entry) {
    NodeId id = 0;
    size_t model = 0;
    if (!takeNumber(text, id) || !takeNumber(text, model) || id == 0 || model >= entry.placed.size())
        return false;
    Node node = entry.placed[model].node;
    node.id = id;
    const bool isWhole = takeVector(text, node.position) &&
                         (text.empty() || (takeVector(text, node.rotation) && takeVector(text, node.scale)));
    entry.placed.push_back({std::move(node), next});
    return isWhole && text.empty();
}

void appendNumbers(std::string& text, auto... numbers) {
    const auto append = [&text](auto number) {
        std::array<char, 32> digits{' '};
        const char* end = std::to_chars(digits.data() + 1, digits.data() + digits.size(), number).ptr;
        text.append(digits.data(), static_cast<size_t>(end - digits.data()));
    };
    (append(numbers), ...);
}

/// There may be millions of these lines, so the sink gets them in large pieces.
void writeAlike(const JournalEntry& entry, const std::function<void(std::string_view)>& sink) {
    constexpr size_t pieceBytes = 1 << 18;
    std::string text;
    for (const JournalEntry::Alike& each : entry.alike) {
        text += 'L';
        appendNumbers(text, each.next, each.id, each.model, each.position.x, each.position.y, each.position.z);
        if (each.rotationAndScale != JournalEntry::Alike::asModel) {
            const auto& [rotation, scale] = entry.rotationsAndScales[each.rotationAndScale];
            appendNumbers(text, rotation.x, rotation.y, rotation.z, scale.x, scale.y, scale.z);
        }
        text += '\n';
        if (text.size() > pieceBytes || &each == &entry.alike.back()) {
            sink(text);
            text.clear();
        }
    }
}

/// A copy of one of an entry's placed nodes, to compare others with.
struct EntryModel {
    Node node;
    uint32_t index = 0;
};

void addToEntry(JournalEntry& entry, NodeModels<EntryModel>& models, const Node& node, NodeId next) {
    EntryModel* model = models.find(node);
    if (model)
        copyIdAndTransform(node, model->node);
    if (!model || model->node != node) {
        models.put(node, {node, static_cast<uint32_t>(entry.placed.size())});
        entry.placed.push_back({node, next});
        return;
    }
    entry.alike.push_back({node.id, next, node.position, model->index});
    const Node& written = entry.placed[model->index].node;
    if (written.rotation != node.rotation || written.scale != node.scale) {
        entry.alike.back().rotationAndScale = static_cast<uint32_t>(entry.rotationsAndScales.size());
        entry.rotationsAndScales.push_back({node.rotation, node.scale});
    }
}

/// False for a line that is damaged.
bool readLine(std::string_view line, JournalEntry& entry) {
    if (line.size() < 3)
        return false;
    const char kind = line.front();
    line.remove_prefix(2);
    const NodeId id = takeId(line);
    if (kind == 'R') {
        entry.removed.push_back(id);
        return line.empty();
    }
    if (kind == 'L')
        return readAlike(line, id, entry);
    const JsonDocument json(line);
    if (json.error())
        return false;
    DiagnosticCollector ignored;
    if (kind == 'N' || kind == 'V') {
        const auto node = readNode(json.root(), kind == 'N' ? 1 : formatVersion, ignored);
        if (node)
            entry.placed.push_back({*node, id});
        return node.has_value();
    }
    if (kind == 'H')
        entry.header = readHeader(json.root(), versionOf(json.root()), ignored);
    if (kind == 'A')
        for (const Json& asset : json.root())
            entry.assetIds.emplace_back(asset.text);
    return kind == 'H' || kind == 'A';
}

/// The nodes in one list, in which only the order of siblings counts.
class Replay {
public:
    explicit Replay(const Scene& base) : m_header(base.header()) {
        for (const Slot slot : base.documentOrder())
            insert({base[slot]});
    }

    void apply(const JournalEntry& entry) {
        std::unordered_map<NodeId, const JournalEntry::Placed*> waiting;
        for (const NodeId id : entry.removed)
            remove(id);
        for (const auto& placed : entry.placed) {
            remove(placed.node.id);
            waiting.emplace(placed.node.id, &placed);
        }
        for (const auto& placed : entry.placed) {
            // A node can only go in once its next sibling has.
            std::vector<const JournalEntry::Placed*> chain;
            for (auto link = waiting.extract(placed.node.id); link; link = waiting.extract(chain.back()->next))
                chain.push_back(link.mapped());
            std::for_each(chain.rbegin(), chain.rend(), [this](const auto* each) { insert(*each); });
        }
        if (entry.header)
            m_header = withAllAssets(*entry.header, entry.assetIds);
    }

    Scene scene() const { return {m_header, {m_nodes.begin(), m_nodes.end()}}; }

private:
    void insert(const JournalEntry::Placed& placed) {
        const auto next = m_places.find(placed.next);
        m_places[placed.node.id] = m_nodes.insert(next == m_places.end() ? m_nodes.end() : next->second, placed.node);
    }

    void remove(NodeId id) {
        if (const auto place = m_places.extract(id))
            m_nodes.erase(place.mapped());
    }

    Header withAllAssets(const Header& changed, const std::vector<std::string>& assetIds) const {
        AssetsById known;
        addAssets(known, changed);
        addAssets(known, m_header);
        Header header = changed;
        header.assets.clear();
        for (const std::string& id : assetIds)
            if (known.contains(id))
                header.assets.push_back(*known.at(id));
        return header;
    }

    Header m_header;
    std::list<Node> m_nodes;
    std::unordered_map<NodeId, std::list<Node>::iterator> m_places;
};

} // namespace

void JournalEntry::write(const std::function<void(std::string_view)>& sink) const {
    for (const NodeId id : removed)
        sink("R " + std::to_string(id) + '\n');
    for (const auto& [node, next] : placed)
        sink((versionNeededBy(node) == 1 ? "N " : "V ") + std::to_string(next) + ' ' + onOneLine(nodeText(node)) +
             '\n');
    writeAlike(*this, sink);
    if (header)
        sink("H " + onOneLine(sceneText(Scene(*header, {}))) + "\nA " + jsonList(assetIds, jsonString) + '\n');
    sink("E\n");
}

Journal::Journal(const Scene& scene) : m_scene(scene), m_header(scene.header()), m_ids(scene.slotCount()) {
    for (Slot slot = 0; slot < m_ids.size(); ++slot)
        m_ids[slot] = scene[slot].id;
}

void Journal::note(const ChangeSet& changes) {
    m_headerChanged = m_headerChanged || changes.header;
    m_isChanged.resize(m_scene.slotCount());
    for (const Slot slot : changes.nodes)
        if (!m_isChanged[slot]) {
            m_isChanged[slot] = true;
            m_changed.push_back(slot);
        }
}

JournalEntry Journal::take() {
    JournalEntry entry;
    m_ids.resize(m_scene.slotCount());
    entry.alike.reserve(m_changed.size());
    NodeModels<EntryModel> models;
    for (const Slot slot : std::exchange(m_changed, {})) {
        m_isChanged[slot] = false;
        const Node& node = m_scene[slot];
        if (const NodeId earlier = std::exchange(m_ids[slot], node.id); earlier != 0 && earlier != node.id)
            entry.removed.push_back(earlier);
        if (const Slot next = m_scene.nextSibling(slot); m_scene.isLive(slot))
            addToEntry(entry, models, node, next == noSlot ? 0 : m_scene[next].id);
    }
    if (std::exchange(m_headerChanged, false)) {
        AssetsById earlier;
        addAssets(earlier, m_header);
        entry.header = m_scene.header();
        for (const auto& asset : entry.header->assets)
            entry.assetIds.push_back(asset->id);
        std::erase_if(entry.header->assets, [&earlier](const Shared<Asset>& asset) {
            return earlier.contains(asset->id) && *earlier.at(asset->id) == asset;
        });
        m_header = m_scene.header();
    }
    return entry;
}

ReplayedJournal replayJournal(const Scene& base, std::istream& lines) {
    Replay replay(base);
    JournalEntry entry;
    size_t read = 0, whole = 0;
    for (std::string line; std::getline(lines, line) && !lines.eof();) {
        read += line.size() + 1;
        if (line == "E") {
            replay.apply(std::exchange(entry, {}));
            whole = read;
        } else if (!readLine(line, entry)) {
            break;
        }
    }
    return {replay.scene(), whole};
}

} // namespace standee
