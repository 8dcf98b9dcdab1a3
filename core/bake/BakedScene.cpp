#include "core/bake/BakedScene.h"

#include "core/base/Limits.h"
#include "core/classes/FieldValues.h"
#include "core/edit/SceneConventions.h"
#include "core/format/SceneWriter.h"
#include "core/scene/Kinds.h"

#include <algorithm>
#include <set>
#include <utility>

namespace standee {
namespace {

bool hasTileData(const Shared<Asset>& asset) {
    return !asset->autotiles.empty() || asset->tileShape ||
           std::ranges::any_of(asset->frames, [](const Frame& frame) { return static_cast<bool>(frame.tileShape); });
}

/// Only terrains read it, and they are baked.
void dropTileData(Asset& asset) {
    asset.autotiles.clear();
    asset.tileShape = {};
    for (Frame& frame : asset.frames)
        frame.tileShape = {};
}

} // namespace

BakedScene::BakedScene(const Scene& authored, Expanders expanders)
    : m_authored(authored), m_expanders(std::move(expanders)) {
    prepareHeader();
    measure(m_authored.documentOrder());
    bakeAll();
}

BakedScene::BakedScene(const Scene& copyOfAuthored, const BakedScene& other)
    : m_authored(copyOfAuthored), m_header(other.m_header), m_addsToHeader(other.m_addsToHeader),
      m_headerDiagnostics(other.m_headerDiagnostics), m_generated(other.m_generated),
      m_firstGenerated(other.m_firstGenerated), m_sizes(other.m_sizes), m_totalSize(other.m_totalSize) {}

ChangeSet BakedScene::update(ChangeSet changes) {
    std::vector<Slot> candidates = changes.nodes;
    const bool headerDiffers = changes.header && (m_authored.header() != m_preparedFrom ||
                                                  std::ranges::any_of(m_expanders, &Expander::isStale));
    if (headerDiffers) {
        prepareHeader();
        for (const auto& [slot, size] : m_sizes)
            candidates.push_back(slot);
    }
    const bool hadMakers = hasMakers();
    const std::vector<Slot> makers = measure(candidates);
    if (m_authored.slotCount() > m_firstGenerated) {
        leaveRoomForAuthored();
        changes.allGenerated = m_generated.size() > 0;
    }

    bool needsWholeBake = false;
    if (hadMakers || hasMakers()) {
        for (const Slot slot : candidates)
            if (!m_sizes.contains(slot) || m_generated.expandedIdAt(slot) != m_authored[slot].id)
                m_generated.remove(slot);
        needsWholeBake = m_hasCollision || m_wasOverNodeLimit || isOverNodeLimit();
        if (!needsWholeBake)
            expand(makers, headerDiffers);
        const GeneratedNodes::Changes generated = m_generated.takeChanges();
        needsWholeBake = needsWholeBake || generated.collided || std::ranges::any_of(changes.nodes, [this](Slot slot) {
                             return m_generated.indexOf(m_authored[slot].id) != GeneratedNodes::none;
                         });
        for (const Index index : generated.entries)
            changes.nodes.push_back(slotAt(index));
        changes.structure = changes.structure || generated.structure;
        changes.header = changes.header || generated.assets;
    }
    if (needsWholeBake) {
        std::erase_if(changes.nodes, [this](Slot slot) { return slot >= m_authored.slotCount(); });
        bakeAll();
        changes.allGenerated = changes.header = true;
    } else if (changes.header) {
        appendGeneratedAssets();
    }
    changes.structure = changes.structure || changes.allGenerated;
    if (changes.structure)
        m_documentOrder.reset();
    return changes;
}

std::vector<NodeId> BakedScene::partPathOf(Slot slot) const {
    std::vector<NodeId> path;
    for (; slot != noSlot && !isAuthored(slot); slot = slotAt(entryAt(slot).maker))
        path.insert(path.begin(), entryAt(slot).localId);
    return path;
}

std::vector<Slot> BakedScene::madeBy(Slot maker) const {
    std::vector<Slot> made;
    for (Slot top = firstChild(maker); top != noSlot && makerOf(top) == maker; top = nextSibling(top))
        std::ranges::copy_if(subtree(top), std::back_inserter(made), [&](Slot slot) { return makerOf(slot) == maker; });
    return made;
}

std::optional<Text> BakedScene::structuralError() const {
    for (const BakeDiagnostic& each : m_headerDiagnostics)
        if (each.severity == Severity::Error && !each.unreadable)
            return each.cause;
    const std::optional<BakeDiagnostic> error = nodeLimitError();
    return error ? std::optional(error->cause) : std::nullopt;
}

BakeDiagnostics BakedScene::diagnostics() const {
    BakeDiagnostics all = m_generated.warnings(m_authored);
    for (const auto& maker : m_sizes) {
        const Slot slot = maker.first;
        int depth = maker.second.depth;
        for (Slot above = m_authored.parentOf(slot); above != rootSlot; above = m_authored.parentOf(above))
            ++depth;
        if (depth > limits::parentLevels)
            all.push_back({Severity::Error,
                           m_authored[slot].id,
                           {},
                           Text::tr("the parts of %1 are nested deeper than the limit of %2 levels of parents")
                               .arg(m_authored[slot].mention())
                               .arg(limits::parentLevels)});
    }
    if (const auto error = nodeLimitError())
        all.push_back(*error);
    std::ranges::stable_sort(all, {}, &BakeDiagnostic::node);
    all.insert(all.begin(), m_headerDiagnostics.begin(), m_headerDiagnostics.end());
    return all;
}

std::optional<BakeDiagnostic> BakedScene::nodeLimitError() const {
    if (!hasMakers() || !isOverNodeLimit())
        return std::nullopt;
    const auto largest = std::ranges::max_element(
        m_sizes, {}, [this](const auto& each) { return std::pair(each.second.nodes, m_authored[each.first].id); });
    const Node& node = m_authored[largest->first];
    Text cause = Text::tr("the scene would bake to more nodes than the limit of 4,000,000; %1 makes the most")
                     .arg(node.mention());
    std::string chain;
    for (const std::string& id : ExpansionMeter(m_expanders).largestChain(node))
        if (const Asset* asset = header().asset(id))
            chain.append(chain.empty() ? "" : " → ").append(asset->path);
    if (!chain.empty())
        cause = Text::tr("%1, through %2").arg(cause).arg(chain);
    return BakeDiagnostic{Severity::Error, node.id, {}, cause};
}

bool BakedScene::isPlain() const {
    return header().prefabs.empty() && versionNeededBy(m_authored, header()) == 1;
}

Scene BakedScene::flattened() const {
    std::vector<Node> nodes;
    nodes.reserve(nodeCount() + 1);
    for (const Slot slot : documentOrder())
        fillDefaults(nodes.emplace_back(asDrawnKind((*this)[slot])), header());
    Header plain = header();
    // A class of the scene's own hides the project's one of that name.
    plain.classes.clear();
    std::ranges::copy_if(header().classes, std::back_inserter(plain.classes),
                         [this](const ClassDefinition& each) { return header().classNamed(each.name) == &each; });
    std::erase_if(plain.assets, [](const Shared<Asset>& asset) { return asset->type == AssetType::Prefab; });
    for (Shared<Asset>& asset : plain.assets)
        if (hasTileData(asset))
            dropTileData(asset.edit());
    plain.topDown = header().baked ? header().topDown : isTopDown(*this);
    moveGeometryToAssets(nodes, plain, "mesh ");
    plain.project.clear();
    plain.prefabs.clear();
    plain.baked = versionNeededBy(Scene(), plain) > 1 ||
                  std::ranges::any_of(nodes, [](const Node& node) { return versionNeededBy(node) > 1; });
    return {std::move(plain), std::move(nodes)};
}

size_t BakedScene::slotCount() const {
    return m_generated.size() == 0 ? m_authored.slotCount() : m_firstGenerated + m_generated.size();
}

Slot BakedScene::slotOf(NodeId id) const {
    const Slot slot = m_authored.slotOf(id);
    return slot == noSlot ? slotAt(m_generated.indexOf(id)) : slot;
}

Slot BakedScene::parentOf(Slot slot) const {
    if (isAuthored(slot))
        return m_authored.parentOf(slot);
    const GeneratedNodes::Entry& entry = entryAt(slot);
    return entry.parent == GeneratedNodes::none ? entry.source : slotAt(entry.parent);
}

Slot BakedScene::makerOf(Slot slot) const {
    if (isAuthored(slot))
        return noSlot;
    const GeneratedNodes::Entry& entry = entryAt(slot);
    return entry.maker == GeneratedNodes::none ? entry.source : slotAt(entry.maker);
}

Slot BakedScene::firstChild(Slot slot) const {
    const Index made = isAuthored(slot) ? m_generated.firstMadeBy(slot) : m_generated.firstMadeBy(entryAt(slot));
    return made == GeneratedNodes::none ? firstOwnChild(slot) : slotAt(made);
}

Slot BakedScene::nextSibling(Slot slot) const {
    if (isAuthored(slot))
        return m_authored.nextSibling(slot);
    const GeneratedNodes::Entry& entry = entryAt(slot);
    const bool endsWhatIsMade = entry.next == GeneratedNodes::none && entry.parent == entry.maker;
    return endsWhatIsMade ? firstOwnChild(parentOf(slot)) : slotAt(entry.next);
}

std::vector<Slot> BakedScene::subtree(Slot slot) const {
    return m_generated.liveCount() == 0 ? m_authored.subtree(slot) : collectSubtree(*this, slot);
}

const std::vector<Slot>& BakedScene::documentOrder() const {
    if (m_generated.liveCount() == 0)
        return m_authored.documentOrder();
    if (!m_documentOrder) {
        std::vector<Slot> order = subtree(rootSlot);
        order.erase(order.begin());
        return m_documentOrder.emplace(std::move(order));
    }
    return *m_documentOrder;
}

const Node& BakedScene::generatedNode(Slot slot) const {
    static const Node unused;
    return isAuthored(slot) ? unused : entryAt(slot).node;
}

Slot BakedScene::firstOwnChild(Slot slot) const {
    return isAuthored(slot) ? m_authored.firstChild(slot) : slotAt(entryAt(slot).firstChild);
}

void BakedScene::prepareHeader() {
    m_header = m_preparedFrom = m_authored.header();
    m_headerDiagnostics.clear();
    for (const auto& expander : m_expanders)
        std::ranges::move(expander->prepare(m_header), std::back_inserter(m_headerDiagnostics));
    m_preparedAssets = m_header.assets.size();
}

void BakedScene::appendGeneratedAssets() {
    m_header.assets.resize(m_preparedAssets);
    std::ranges::move(m_generated.assets(), std::back_inserter(m_header.assets));
    m_addsToHeader = m_header != m_authored.header();
}

std::vector<Slot> BakedScene::measure(const std::vector<Slot>& slots) {
    ExpansionMeter meter(m_expanders);
    std::vector<Slot> makers;
    for (const Slot slot : slots) {
        if (const auto old = m_sizes.extract(slot))
            m_totalSize -= old.mapped().nodes;
        if (const Node& node = m_authored[slot]; node.id != 0 && expanderOf(m_expanders, node)) {
            m_totalSize += (m_sizes[slot] = meter.measure(node)).nodes;
            makers.push_back(slot);
        }
    }
    return makers;
}

bool BakedScene::isOverNodeLimit() const {
    return m_authored.nodeCount() + m_totalSize > limits::nodes;
}

void BakedScene::expand(const std::vector<Slot>& makers, bool force) {
    for (const Slot slot : makers) {
        if (m_sizes.at(slot).depth <= limits::parentLevels)
            m_generated.expand(m_authored, m_expanders, slot, force);
        else
            m_generated.remove(slot);
    }
    m_generated.settleSites(m_authored, m_expanders);
}

void BakedScene::bakeAll() {
    m_generated = {};
    leaveRoomForAuthored();
    m_wasOverNodeLimit = hasMakers() && isOverNodeLimit();
    if (hasMakers() && !m_wasOverNodeLimit) {
        std::vector<Slot> makers;
        std::ranges::copy_if(m_authored.documentOrder(), std::back_inserter(makers),
                             [this](Slot slot) { return m_sizes.contains(slot); });
        m_generated.reserve(m_totalSize + m_totalSize / 8);
        expand(makers, false);
    }
    m_hasCollision = m_generated.takeChanges().collided;
    appendGeneratedAssets();
}

void BakedScene::leaveRoomForAuthored() {
    m_firstGenerated = static_cast<Slot>(m_authored.slotCount() + m_authored.slotCount() / 8 + 64);
}

void moveGeometryToAssets(std::vector<Node>& nodes, Header& header, const std::string& prefix) {
    std::set<std::string> taken;
    for (const Shared<Asset>& asset : header.assets)
        taken.insert(asset->id);
    for (Node& node : nodes) {
        if (const auto* model = node.as<Model>(); !model || !model->bakedGeometry)
            continue;
        Asset asset{.id = prefix + std::to_string(node.id), .type = AssetType::Model};
        while (!taken.insert(asset.id).second)
            asset.id += '+';
        asset.bakedGeometry = std::exchange(node.edit<Model>().bakedGeometry, nullptr);
        node.setAsset(asset.id);
        header.assets.emplace_back(std::move(asset));
    }
}

} // namespace standee
