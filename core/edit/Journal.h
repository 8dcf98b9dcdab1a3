#pragma once

// What has become of a scene since it was saved, as lines that are only ever appended. Their first letter says what
// they hold:
//   R id           the node was removed
//   N next {node}  the node as it is now, and the id of its next sibling or 0
//   V next {node}  the same, for a type of node that version 1 of the format does not know
//   L next id model x y z [rotation scale]
//                  a node that is like the entry's N or V line of that number, from 0, but for these
//   H {scene}      the header, with only those assets that changed
//   A ["id", …]    all of the assets, in order
//   E              the end of an entry

#include "core/scene/Scene.h"

#include <istream>

namespace standee {

/// It holds copies, so another thread may write it while the scene changes.
struct JournalEntry {
    struct Placed {
        Node node;
        NodeId next = 0;
    };

    struct RotationAndScale {
        Vec3 rotation{0}, scale{1};
    };
    /// A node that differs from `placed[model]` in its id and its transform alone.
    struct Alike {
        static constexpr uint32_t asModel = 0xffffffffU;

        NodeId id = 0, next = 0;
        Vec3 position{0};
        uint32_t model = 0;
        /// An index into `rotationsAndScales`.
        uint32_t rotationAndScale = asModel;
    };

    std::vector<NodeId> removed;
    std::vector<Placed> placed;
    std::vector<Alike> alike;
    std::vector<RotationAndScale> rotationsAndScales;
    std::optional<Header> header;
    std::vector<std::string> assetIds;

    void write(const std::function<void(std::string_view)>& sink) const;
};

/// Gathers a scene's changes into entries. Once it is made, its work is in proportion to the changes.
class Journal {
public:
    explicit Journal(const Scene& scene);

    /// It must hear of every change.
    void note(const ChangeSet& changes);
    bool hasChanges() const { return m_headerChanged || !m_changed.empty(); }
    size_t changedNodes() const { return m_changed.size(); }
    /// What has changed since the last call.
    JournalEntry take();

private:
    const Scene& m_scene;
    /// As of the last entry; the ids are by slot.
    Header m_header;
    std::vector<NodeId> m_ids;
    std::vector<Slot> m_changed;
    std::vector<bool> m_isChanged;
    bool m_headerChanged = false;
};

struct ReplayedJournal {
    Scene scene;
    /// The length of the entries that were whole.
    size_t bytes = 0;
};

/// `base` with each entry of `lines`, up to the first that is cut off or damaged.
ReplayedJournal replayJournal(const Scene& base, std::istream& lines);

} // namespace standee
