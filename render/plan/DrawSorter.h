#pragma once

#include "render/plan/RadixSort.h"
#include "render/plan/SlotSet.h"
#include "render/plan/SortKey.h"

#include <list>

namespace standee {

/// Puts a view's items into drawing order. The order depends on the camera's direction and not on its position, so
/// while a camera only slides, the last order is kept and those that moved or came into view are merged into it.
class DrawSorter {
public:
    /// `shown` holds the slots to draw.
    std::vector<Draw> sort(const Stage& stage, const View& view, double time, const SlotSet& shown);
    /// How many times it could not build on an earlier order.
    size_t fullSortCount() const { return m_fullSortCount; }

private:
    /// All that sorting reads of an item, in a third of its size.
    struct Record {
        Vec3 point{0};
        int32_t order = 0;
        LayerId layer = 0;
        /// Its pass, and then its layer's index.
        uint8_t band = 0;
        /// A model with solid and translucent meshes.
        bool isAlsoSorted = false;
        /// It has a `sortOffset`, or its sort point changes with its frame, so `point` does not give its distance.
        bool needsItem = false;
    };
    /// How widely the keys of a frame's draws differ.
    struct Spread {
        int64_t leastNearness = 0, mostNearness = 0;
        bool ordersDiffer = false, bandsDiffer = false;
    };
    struct KeptOrder {
        /// These three tell one camera from another.
        LayerMask mask = 0;
        glm::ivec4 viewport{0};
        Projection projection = Projection::Perspective;
        std::array<Vec3, limits::layers> directions{};
        ChangeLog::Position position = 0;
        SlotSet members;
        std::vector<Draw> draws;
    };
    struct Frame;

    /// With `all`, every record is made again.
    void updateRecords(const Frame& frame, bool all);
    void updateRecord(const Frame& frame, Slot slot);
    KeptOrder& keptFor(const View& view);
    /// Takes out the draws that have changed or left the view, and leaves the slots that are to be put in in
    /// m_arriving. False when too much has changed for that to pay. `hasOldRecords` says that the records are as `kept`
    /// last saw them.
    bool dropOutdated(const Frame& frame, KeptOrder& kept, std::span<const Slot> changed, bool hasOldRecords,
                      const SlotSet& shown);
    /// False, with nothing changed, when one of them is not where its record says.
    bool dropByBisection(const Frame& frame, const SlotSet& leaving, std::vector<Draw>& draws) const;
    void mergeArrivals(const Frame& frame, std::vector<Draw>& draws) const;
    /// The index of the first draw whose key is not below this one.
    ptrdiff_t placeAmong(const Frame& frame, std::span<const Draw> draws, const SortKey& key) const;
    void sortAll(const Frame& frame, const SlotSet& shown, std::vector<Draw>& draws);
    /// Lists the slots in m_entries in the stage's sequence, which a stable sort then leaves ties in.
    void listInSequence(const Frame& frame, const SlotSet& shown);
    /// Keys the entries by the low bits of their nearness, and puts each one's band above its slot.
    Spread keyByNearness(const Frame& frame);
    static int64_t nearnessOf(const Frame& frame, const Record& record, Slot slot);
    SortKey keyOf(const Frame& frame, Draw draw) const;

    ChangeLog::Position m_position = 0;
    /// Those by which the records and the kept orders were made.
    LayerRules m_rules;
    /// By slot.
    std::vector<Record> m_records;
    /// Those whose sort point may change from one frame to the next by itself.
    SlotSet m_restless;
    /// Whether all of a clip's pictures have one size and pivot. It is emptied with each update.
    std::unordered_map<const Animation*, bool> m_isSteady;
    /// The latest first.
    std::list<KeptOrder> m_kept;
    size_t m_fullSortCount = 0;

    // Scratch space, kept so that its memory is used again.
    std::vector<KeyedValue> m_entries, m_spare;
    SlotSet m_staying, m_arriving, m_scratch;
};

} // namespace standee
