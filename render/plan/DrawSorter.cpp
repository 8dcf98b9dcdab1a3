#include "render/plan/DrawSorter.h"

#include <utility>

namespace standee {
namespace {

/// The editor shows the scene view, the game view and a few small ones.
constexpr size_t mostKeptOrders = 4;
constexpr int passShift = 30;

uint32_t packDraw(Slot slot, Pass pass) {
    return slot | static_cast<uint32_t>(pass) << passShift;
}

Draw unpackDraw(uint32_t packed) {
    return {packed & ((1U << passShift) - 1), static_cast<Pass>(packed >> passShift)};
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
    follow(frame);
    KeptOrder& kept = keptFor(view);
    const MissedChanges changes = stage.log().catchUp(kept.position);
    const bool hasTurned = std::exchange(kept.directions, frame.rules.directions) != frame.rules.directions;
    if (hasTurned || changes.all || !merge(frame, kept, changes, shown))
        sortAll(frame, shown, kept.draws);
    kept.members = shown;
    std::vector<Draw> draws(kept.draws.size());
    std::ranges::transform(kept.draws, draws.begin(), [](uint32_t packed) { return unpackDraw(packed); });
    return draws;
}

void DrawSorter::follow(const Frame& frame) {
    const MissedChanges changes = frame.stage.log().catchUp(m_position);
    const bool layersChanged = m_rules.indices != frame.rules.indices || m_rules.modes != frame.rules.modes;
    m_rules = frame.rules;
    m_records.resize(frame.stage.slotCount());
    m_restless.setCapacity(m_records.size());
    m_isSteady.clear();
    if (changes.all || layersChanged) {
        m_kept.clear();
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
    switch (item.drawable.kind()) {
    case DrawKind::None:
        break;
    case DrawKind::Sprite:
        record.pass = passOf(*item.drawable.sprite, root.isSortGroup, frame.rules.modes.at(item.layer));
        break;
    case DrawKind::Model:
        record.pass = item.drawable.geometry->hasSolidMesh() ? Pass::Solid : Pass::Sorted;
        record.isAlsoSorted = record.pass == Pass::Solid && item.drawable.geometry->hasTranslucentMesh();
        break;
    }
    if (const Drawable& leader = root.drawable; leader.animation && leader.sprite->sortPoint != SortPoint::Pivot) {
        const auto known = m_isSteady.try_emplace(leader.animation);
        if (known.second)
            known.first->second = hasOneShape(*leader.sheet, *leader.animation);
        if (!known.first->second)
            m_restless.insert(slot);
    }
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

bool DrawSorter::merge(const Frame& frame, KeptOrder& kept, const MissedChanges& changes, const SlotSet& shown) {
    kept.members.setCapacity(m_records.size());
    m_staying = kept.members;
    m_staying.intersect(shown);
    m_staying.subtract(m_restless);
    for (const Slot slot : changes.slots)
        m_staying.erase(slot);
    SlotSet& arriving = m_scratch = shown;
    arriving.subtract(m_staying);
    // Finding one place by bisection costs about as much as sorting this many.
    constexpr size_t costOfArrival = 24;
    if (arriving.size() > 16 + kept.draws.size() / costOfArrival)
        return false;

    std::vector<uint32_t>& draws = kept.draws;
    if (m_staying != kept.members) {
        size_t count = 0;
        for (const uint32_t draw : draws) {
            draws[count] = draw;
            count += m_staying.contains(unpackDraw(draw).slot) ? 1 : 0;
        }
        draws.resize(count);
    }
    std::vector<std::pair<SortKey, uint32_t>> arrivals;
    arriving.forEach([&](Slot slot) {
        const auto add = [&](Pass pass) {
            arrivals.emplace_back(keyOf(frame, packDraw(slot, pass)), packDraw(slot, pass));
        };
        add(m_records[slot].pass);
        if (m_records[slot].isAlsoSorted)
            add(Pass::Sorted);
    });
    std::ranges::sort(arrivals);
    // From the back, so that each old draw moves once.
    const auto oldCount = std::ssize(draws);
    draws.resize(draws.size() + arrivals.size());
    auto oldEnd = draws.begin() + oldCount;
    for (auto waiting = std::ssize(arrivals); waiting > 0; --waiting) {
        const auto& arrival = arrivals[static_cast<size_t>(waiting - 1)];
        const auto place = std::partition_point(draws.begin(), oldEnd,
                                                [&](uint32_t draw) { return keyOf(frame, draw) < arrival.first; });
        std::move_backward(place, oldEnd, oldEnd + waiting);
        place[waiting - 1] = arrival.second;
        oldEnd = place;
    }
    return true;
}

void DrawSorter::sortAll(const Frame& frame, const SlotSet& shown, std::vector<uint32_t>& draws) {
    ++m_fullSortCount;
    fillBands(frame, shown);
    size_t count = 0;
    for (const Band& band : m_bands)
        count += band.entries.size();
    draws.resize(count);
    auto next = draws.begin();
    for (size_t index = 0; index < m_bands.size(); ++index) {
        const auto pass = static_cast<Pass>(index / limits::layers);
        if (!m_bands.at(index).entries.empty())
            next = std::ranges::transform(sortBand(frame, m_bands.at(index), pass), next, [pass](KeyedValue entry) {
                       return packDraw(entry.value, pass);
                   }).out;
    }
}

/// Each band is filled in the stage's sequence, which a stable sort then leaves ties in.
void DrawSorter::fillBands(const Frame& frame, const SlotSet& shown) {
    for (Band& band : m_bands) {
        band.entries.clear();
        band.leastNearness = std::numeric_limits<int64_t>::max();
        band.mostNearness = std::numeric_limits<int64_t>::min();
        band.leastOrder = std::numeric_limits<int32_t>::max();
        band.mostOrder = std::numeric_limits<int32_t>::min();
    }
    const std::vector<Slot>& sequence = frame.stage.sequence();
    SlotSet& shownRanks = m_scratch;
    shownRanks.reset(sequence.size());
    shown.forEach([&](Slot slot) { shownRanks.insert(frame.ranks[slot]); });
    shownRanks.forEach([&](uint32_t rank) {
        const Slot slot = sequence[rank];
        const Record& record = m_records[slot];
        const int64_t nearness = nearnessOf(frame, slot);
        const auto add = [&](Pass pass) {
            Band& band = m_bands[static_cast<size_t>(pass) * limits::layers + frame.rules.indices[record.layer]];
            band.entries.push_back({static_cast<uint32_t>(nearness), slot});
            // These are rarely true, and a branch that is not taken is cheaper than four stores.
            if (nearness < band.leastNearness || nearness > band.mostNearness || record.order < band.leastOrder ||
                record.order > band.mostOrder) {
                band.leastNearness = std::min(band.leastNearness, nearness);
                band.mostNearness = std::max(band.mostNearness, nearness);
                band.leastOrder = std::min(band.leastOrder, record.order);
                band.mostOrder = std::max(band.mostOrder, record.order);
            }
        };
        add(record.pass);
        if (record.isAlsoSorted)
            add(Pass::Sorted);
    });
}

std::span<const KeyedValue> DrawSorter::sortBand(const Frame& frame, Band& band, Pass pass) {
    const auto range = static_cast<uint64_t>(band.mostNearness - band.leastNearness);
    if (range > std::numeric_limits<uint32_t>::max()) {
        std::ranges::sort(band.entries, {},
                          [&](KeyedValue entry) { return keyOf(frame, packDraw(entry.value, pass)); });
        return band.entries;
    }
    const auto byNearness =
        radixSort(band.entries, m_spare, static_cast<uint32_t>(band.leastNearness), static_cast<uint32_t>(range));
    if (band.leastOrder == band.mostOrder)
        return byNearness;
    std::ranges::transform(byNearness, band.entries.begin(), [this](KeyedValue entry) {
        return KeyedValue{static_cast<uint32_t>(m_records[entry.value].order), entry.value};
    });
    const auto least = static_cast<uint32_t>(band.leastOrder);
    return radixSort(band.entries, m_spare, least, static_cast<uint32_t>(band.mostOrder) - least);
}

inline int64_t DrawSorter::nearnessOf(const Frame& frame, Slot slot) const {
    const Record& record = m_records[slot];
    const Vec3& direction = frame.rules.directions[record.layer];
    if (record.needsItem)
        return -sortDistance(frame.stage, frame.stage[frame.stage[slot].sortRoot], direction, frame.view, frame.time);
    return -distanceSteps(glm::dot(record.point, direction));
}

inline SortKey DrawSorter::keyOf(const Frame& frame, uint32_t draw) const {
    const Draw unpacked = unpackDraw(draw);
    const Record& record = m_records[unpacked.slot];
    return {unpacked.pass, frame.rules.indices[record.layer], record.order, nearnessOf(frame, unpacked.slot),
            frame.ranks[unpacked.slot]};
}

} // namespace standee
