#pragma once

#include "app/export/Target.h"

namespace standee::godot {

/// How an export named a node.
struct RecordedName {
    NodeId parent = 0;
    /// Its name in Standee, its name in Godot, and its path from the scene's root there.
    std::string given, name, path;
    /// The node has been deleted since. Its name is not given to another of the same kind.
    bool isRetired = false;
};

/// By the node's id. The container of a composited camera is under the key "ID view".
using RecordedNames = std::map<std::string, RecordedName>;

/// What each node is called in Godot, which forbids some characters and equal names among siblings. Godot finds the
/// user's children and changes by path, so a node keeps its earlier name for as long as its own stays the same.
class NodeNames {
public:
    /// Adds a loss when it first has to replace a character of a name. `earlier` must outlive it.
    NodeNames(const Scene& scene, const std::string& rootName, const RecordedNames& earlier, std::vector<Loss>& losses);

    const std::string& name(Slot slot) const { return m_names[slot]; }
    /// The NodePath from the scene's root, whose own path is ".".
    std::string path(Slot slot) const;
    std::string parentPath(Slot slot) const;
    /// Reserves an unused name under `parent`, for a node that the export adds.
    std::string freeName(Slot parent, const std::string& wanted);
    /// Puts the camera into a SubViewport below the node `canvas`, and returns the name of that viewport's container.
    std::string moveIntoView(Slot camera, const std::string& canvas);
    bool isInView(Slot camera) const { return m_views.contains(camera); }

    /// What the next export needs in order to give the same names.
    RecordedNames record() const;

private:
    const RecordedName* earlierNameOf(Slot slot) const;
    void take(Slot slot, const std::string& name);
    void keepEarlierNames();
    void reserveRetiredNames();

    const Scene& m_scene;
    const RecordedNames& m_earlier;
    std::vector<std::string> m_names;
    /// By parent and name: the last number that was put after that name.
    std::map<std::pair<Slot, std::string>, int> m_taken;
    /// The container of each camera that has moved.
    std::map<Slot, RecordedName> m_views;
};

} // namespace standee::godot
