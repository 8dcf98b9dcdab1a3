#include "render/plan/DrawSorter.h"

#include <utility>

namespace standee {
namespace {

/// The editor shows the scene view, the game view and a few small ones.
constexpr size_t mostKeptOrders = 4;
constexpr int slotBits = 25, layerBits = 5;
constexpr uint32_t slotMask = (1U << slotBits) - 1;

uint8_t bandOf(Pass pass, uint32_t layerIndex) {
    return static_cast<uint8_t>(static_cast<uint32_t>(pass) << layerBits | layerIndex);
}

uint32_t packDraw(Slot slot, uint32_t band) {
    return band << slotBits | slot;
}

/// A solid draw's twin in the sorted pass.
uint32_t inSortedPass(uint32_t solid) {
    return solid | packDraw(0, bandOf(Pass::Sorted, 0));
}

Draw unpackDraw(uint32_t packed) {
    return {packed & slotMask, static_cast<Pass>(packed >> (slotBits + layerBits))};
}

/// Visits the slot's draw in each pass that its record gives it.
void forEachDrawOf(Slot slot, const auto& record, const auto& visit) {
    visit(unpackDraw(packDraw(slot, record.band)));
    if (record.isAlsoSorted)
        visit(Draw{slot, Pass::Sorted});
}

void prefetchMemory([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// Rounds a count up, so that a frame's list fits the block that the last frame's has freed.
size_t withRoom(size_t count) {
    const size_t step = std::bit_ceil(count) / 16 + 1;
    return (count / step + 2) * step;
}

bool hasOneShape(const Sheet& sheet, const Animation& animation) {
    const Picture& first = sheet.pictures()[animation.directions.front().pictures.front()];
    return std::ranges::all_of(animation.directions, [&](const Animation::Direction& direction) {
        return std::ranges::all_of(direction.pictures, [&](uint32_t index) {
            const Picture& picture = sheet.pictures()[index];
            return picture.size() == first.size() && sheet.pivotOf(picture) == sheet.pivotOf(first);
        });
    });
}

} // namespace

struct DrawSorter::Frame {
    const Stage& stage;
    const View& view;
    double time;
    LayerRules rules;
    const std::vector<uint32_t>& ranks;
};

std::vector<Draw> DrawSorter::sort(const Stage& stage, const View& view, double time, const SlotSet& shown) {
    const Frame frame{stage, view, time, LayerRules(stage.scene().header(), view), stage.ranks()};
    const bool layersChanged = m_rules.indices != frame.rules.indices || m_rules.modes != frame.rules.modes;
    m_rules = frame.rules;
    if (layersChanged)
        m_kept.clear();
    m_records.resize(stage.slotCount());
    m_restless.setCapacity(m_records.size());

    KeptOrder& kept = keptFor(view);
    const bool isNew = kept.position == 0;
    const bool hasOldRecords = kept.position == m_position;
    const MissedChanges changes = stage.log().catchUp(kept.position);
    const bool hasTurned = std::exchange(kept.directions, frame.rules.directions) != frame.rules.directions;
    // The old records come first, since they say where the changed draws are.
    const bool canMerge = !hasTurned && !changes.all && dropOutdated(frame, kept, changes.slots, hasOldRecords, shown);
    updateRecords(frame, layersChanged);
    // While a camera turns, no frame can use the last one's order, so none is kept.
    if (hasTurned && !isNew) {
        kept.members.reset(0);
        std::vector<Draw> draws = std::move(kept.draws);
        kept.draws.clear();
        sortAll(frame, shown, draws);
        return draws;
    }
    if (canMerge)
        mergeArrivals(frame, kept.draws);
    else
        sortAll(frame, shown, kept.draws);
    kept.members = shown;
    std::vector<Draw> draws;
    draws.reserve(withRoom(kept.draws.size()));
    draws.assign(kept.draws.begin(), kept.draws.end());
    return draws;
}

void DrawSorter::updateRecords(const Frame& frame, bool all) {
    const MissedChanges changes = frame.stage.log().catchUp(m_position);
    m_isSteady.clear();
    if (changes.all || all) {
        for (Slot slot = 0; slot < m_records.size(); ++slot)
            updateRecord(frame, slot);
    } else {
        for (const Slot slot : changes.slots)
            updateRecord(frame, slot);
    }
}

void DrawSorter::updateRecord(const Frame& frame, Slot slot) {
    const Item& item = frame.stage[slot];
    m_restless.erase(slot);
    if (!item.isShown())
        return;
    const Item& root = frame.stage[item.sortRoot];
    Record record{sortPointOf(frame.stage, root, frame.view, frame.time), root.order, item.layer};
    Pass pass = Pass::Sorted;
    switch (item.drawable.kind()) {
    case DrawKind::None:
        break;
    case DrawKind::Sprite:
        pass = passOf(*item.drawable.sprite, root.isSortGroup, frame.rules.modes.at(item.layer));
        break;
    case DrawKind::Model:
        pass = item.drawable.geometry->hasSolidMesh() ? Pass::Solid : Pass::Sorted;
        record.isAlsoSorted = pass == Pass::Solid && item.drawable.geometry->hasTranslucentMesh();
        break;
    }
    if (const Drawable& leader = root.drawable; leader.animation && leader.sprite->sortPoint != SortPoint::Pivot) {
        const auto known = m_isSteady.try_emplace(leader.animation);
        if (known.second)
            known.first->second = hasOneShape(*leader.sheet, *leader.animation);
        if (!known.first->second)
            m_restless.insert(slot);
    }
    record.band = bandOf(pass, frame.rules.indices.at(item.layer));
    record.needsItem = root.sortOffset != 0 || m_restless.contains(slot);
    m_records[slot] = record;
}

DrawSorter::KeptOrder& DrawSorter::keptFor(const View& view) {
    const auto found = std::ranges::find_if(m_kept, [&view](const KeptOrder& kept) {
        return kept.mask == view.camera.cullingMask && kept.viewport == view.viewport &&
               kept.projection == view.camera.projection;
    });
    if (found != m_kept.end())
        m_kept.splice(m_kept.begin(), m_kept, found);
    else
        m_kept.push_front({view.camera.cullingMask, view.viewport, view.camera.projection});
    if (m_kept.size() > mostKeptOrders)
        m_kept.pop_back();
    return m_kept.front();
}

bool DrawSorter::dropOutdated(const Frame& frame, KeptOrder& kept, std::span<const Slot> changed, bool hasOldRecords,
                              const SlotSet& shown) {
    kept.members.setCapacity(m_records.size());
    m_staying = kept.members;
    m_staying.intersect(shown);
    m_staying.subtract(m_restless);
    for (const Slot slot : changed)
        m_staying.erase(slot);
    m_arriving = shown;
    m_arriving.subtract(m_staying);
    // Finding one place by bisection costs about as much as sorting the first number of draws, or filtering the second.
    constexpr size_t sortsForOneBisection = 24, filtersForOneBisection = 300;
    std::vector<Draw>& draws = kept.draws;
    if (m_arriving.size() > 16 + draws.size() / sortsForOneBisection)
        return false;

    SlotSet& leaving = m_scratch = kept.members;
    leaving.subtract(m_staying);
    if (!hasOldRecords || leaving.size() * filtersForOneBisection > draws.size() ||
        !dropByBisection(frame, leaving, draws))
        std::erase_if(draws, [&leaving](Draw draw) { return leaving.contains(draw.slot); });
    return true;
}

bool DrawSorter::dropByBisection(const Frame& frame, const SlotSet& leaving, std::vector<Draw>& draws) const {
    std::vector<ptrdiff_t> places;
    bool foundAll = true;
    const auto find = [&](Draw wanted) {
        const auto place = placeAmong(frame, draws, keyOf(frame, wanted));
        foundAll = foundAll && place < std::ssize(draws) && draws[static_cast<size_t>(place)] == wanted;
        places.push_back(place);
    };
    leaving.forEach([&](Slot slot) { forEachDrawOf(slot, m_records[slot], find); });
    if (!foundAll)
        return false;
    std::ranges::sort(places);
    places.push_back(std::ssize(draws));
    auto end = draws.begin() + places.front();
    for (size_t index = 0; index + 1 < places.size(); ++index)
        end = std::copy(draws.begin() + places[index] + 1, draws.begin() + places[index + 1], end);
    draws.erase(end, draws.end());
    return true;
}

void DrawSorter::mergeArrivals(const Frame& frame, std::vector<Draw>& draws) const {
    std::vector<std::pair<SortKey, Draw>> arrivals;
    const auto add = [&](Draw draw) { arrivals.emplace_back(keyOf(frame, draw), draw); };
    m_arriving.forEach([&](Slot slot) { forEachDrawOf(slot, m_records[slot], add); });
    std::ranges::sort(arrivals, {}, &std::pair<SortKey, Draw>::first);
    // From the back, so that each old draw moves once.
    auto oldCount = std::ssize(draws);
    draws.resize(draws.size() + arrivals.size());
    for (auto waiting = std::ssize(arrivals); waiting > 0; --waiting) {
        const auto& arrival = arrivals[static_cast<size_t>(waiting - 1)];
        const auto place = placeAmong(frame, std::span(draws).first(static_cast<size_t>(oldCount)), arrival.first);
        std::move_backward(draws.begin() + place, draws.begin() + oldCount, draws.begin() + oldCount + waiting);
        draws.begin()[place + waiting - 1] = arrival.second;
        oldCount = place;
    }
}

ptrdiff_t DrawSorter::placeAmong(const Frame& frame, std::span<const Draw> draws, const SortKey& key) const {
    // Only a tie needs the rank, which is one more read from far away.
    const auto comesBefore = [&](Draw draw) {
        const Record& record = m_records[draw.slot];
        SortKey own{draw.pass, frame.rules.indices[record.layer], record.order, nearnessOf(frame, record, draw.slot),
                    key.rank};
        if (own == key)
            own.rank = frame.ranks[draw.slot];
        return own < key;
    };
    size_t first = 0;
    for (size_t count = draws.size(); count > 0;) {
        const size_t half = count / 2;
        // Either may be read next, and each is far from the last.
        prefetchMemory(&m_records[draws[first + half / 2].slot]);
        prefetchMemory(&m_records[draws[first + half + (count - half) / 2].slot]);
        if (comesBefore(draws[first + half])) {
            first += half + 1;
            count -= half + 1;
        } else {
            count = half;
        }
    }
    return static_cast<ptrdiff_t>(first);
}

void DrawSorter::sortAll(const Frame& frame, const SlotSet& shown, std::vector<Draw>& draws) {
    ++m_fullSortCount;
    listInSequence(frame, shown);
    const Spread spread = keyByNearness(frame);
    const auto range = static_cast<uint64_t>(spread.mostNearness) - static_cast<uint64_t>(spread.leastNearness);
    std::span<KeyedValue> sorted = m_entries;
    const auto sortBy = [&](uint32_t least, uint32_t span) {
        if (sorted.data() != m_entries.data())
            std::ranges::copy(sorted, m_entries.begin());
        sorted = radixSort(m_entries, m_spare, least, span);
    };
    if (range > std::numeric_limits<uint32_t>::max()) {
        std::ranges::sort(sorted, {}, [&](KeyedValue entry) { return keyOf(frame, unpackDraw(entry.value)); });
    } else {
        sortBy(static_cast<uint32_t>(spread.leastNearness), static_cast<uint32_t>(range));
        if (spread.ordersDiffer) {
            for (KeyedValue& entry : sorted)
                entry.key = static_cast<uint32_t>(m_records[entry.value & slotMask].order) ^ 1U << 31;
            const auto ends = std::ranges::minmax(sorted, {}, &KeyedValue::key);
            sortBy(ends.min.key, ends.max.key - ends.min.key);
        }
        if (spread.bandsDiffer) {
            for (KeyedValue& entry : sorted)
                entry.key = entry.value >> slotBits;
            sortBy(0, bandOf(Pass::Top, limits::layers - 1));
        }
    }
    draws.reserve(withRoom(sorted.size()));
    draws.resize(sorted.size());
    std::ranges::transform(sorted, draws.begin(), [](KeyedValue entry) { return unpackDraw(entry.value); });
}

void DrawSorter::listInSequence(const Frame& frame, const SlotSet& shown) {
    // Memory that is never written costs nothing, and growing would leave the old blocks behind.
    for (std::vector<KeyedValue>* scratch : {&m_entries, &m_spare})
        if (scratch->capacity() < m_records.size())
            scratch->reserve(m_records.size() + m_records.size() / 8);
    m_entries.resize(shown.size());
    KeyedValue* next = m_entries.data();
    // The slots of a scene that was just loaded ascend with its sequence.
    uint32_t lastRank = 0;
    bool ascends = true;
    shown.forEach([&, ranks = frame.ranks.data()](Slot slot) {
        (next++)->value = slot;
        ascends &= std::exchange(lastRank, ranks[slot]) <= ranks[slot];
    });
    if (ascends)
        return;
    next = m_entries.data();
    const std::span sequence(frame.stage.sequence());
    SlotSet& shownRanks = m_scratch;
    shownRanks.reset(sequence.size());
    shown.forEach([&](Slot slot) { shownRanks.insert(frame.ranks[slot]); });
    shownRanks.forEach([&next, sequence](uint32_t rank) { (next++)->value = sequence[rank]; });
}

DrawSorter::Spread DrawSorter::keyByNearness(const Frame& frame) {
    if (m_entries.empty())
        return {};
    // Counting each layer from the eye keeps the keys of all layers close together, far from the origin too.
    std::array<int64_t, limits::layers> eyeDistances{};
    for (size_t layer = 0; layer < eyeDistances.size(); ++layer)
        eyeDistances[layer] = distanceSteps(glm::dot(frame.view.eye, frame.rules.directions[layer]));
    const std::span<const Record> records(m_records);
    const std::span entries(m_entries);
    const Record first = records[entries.front().value];
    int64_t least = std::numeric_limits<int64_t>::max(), most = std::numeric_limits<int64_t>::min();
    uint32_t orderBits = 0, bandBits = 0;
    std::vector<KeyedValue> twins;
    for (size_t index = 0; index < entries.size(); ++index) {
        constexpr size_t lookAhead = 24;
        prefetchMemory(&records[entries[std::min(index + lookAhead, entries.size() - 1)].value]);
        const Slot slot = entries[index].value;
        const Record& record = records[slot];
        const int64_t nearness = nearnessOf(frame, record, slot) + eyeDistances[record.layer];
        least = std::min(least, nearness);
        most = std::max(most, nearness);
        orderBits |= static_cast<uint32_t>(record.order ^ first.order);
        bandBits |= static_cast<uint32_t>(record.band ^ first.band);
        entries[index] = {static_cast<uint32_t>(nearness), packDraw(slot, record.band)};
        if (record.isAlsoSorted) [[unlikely]]
            twins.push_back({entries[index].key, inSortedPass(entries[index].value)});
    }
    if (!twins.empty()) {
        const auto middle = m_entries.insert(m_entries.end(), twins.begin(), twins.end());
        std::ranges::inplace_merge(m_entries, middle, {},
                                   [&frame](KeyedValue entry) { return frame.ranks[entry.value & slotMask]; });
    }
    return {least, most, orderBits != 0, bandBits != 0 || !twins.empty()};
}

inline int64_t DrawSorter::nearnessOf(const Frame& frame, const Record& record, Slot slot) {
    const Vec3& direction = frame.rules.directions[record.layer];
    if (record.needsItem) [[unlikely]]
        return -sortDistance(frame.stage, frame.stage[frame.stage[slot].sortRoot], direction, frame.view, frame.time);
    return -distanceSteps(record.point.x * direction.x + record.point.y * direction.y + record.point.z * direction.z);
}

inline SortKey DrawSorter::keyOf(const Frame& frame, Draw draw) const {
    const Record& record = m_records[draw.slot];
    return {draw.pass, frame.rules.indices[record.layer], record.order, nearnessOf(frame, record, draw.slot),
            frame.ranks[draw.slot]};
}

} // namespace standee
