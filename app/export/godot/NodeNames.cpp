#include "app/export/godot/NodeNames.h"

#include "core/property/Tables.h"

#include <algorithm>

namespace standee::godot {
namespace {

constexpr const char* viewKeySuffix = " view";

std::string allowedName(std::string name) {
    const auto isForbidden = [](unsigned char letter) {
        return letter < ' ' || std::string_view(".:@/\"%").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    std::ranges::replace_if(name, isForbidden, '_');
    return name;
}

std::string defaultName(const Node& node) {
    std::string name(nodeTypes().at(static_cast<size_t>(node.type())).key);
    name.front() = static_cast<char>(std::toupper(name.front()));
    return name;
}

NodeId parentIdOf(const Scene& scene, Slot slot) {
    return scene.parentOf(slot) == rootSlot ? 0 : scene[scene.parentOf(slot)].id;
}

} // namespace

NodeNames::NodeNames(const Scene& scene, const std::string& rootName, const RecordedNames& earlier,
                     std::vector<Loss>& losses)
    : m_scene(scene), m_earlier(earlier), m_names(m_scene.slotCount()) {
    m_names[rootSlot] = allowedName(rootName);
    keepEarlierNames();
    reserveRetiredNames();
    // Valid, unique names are reserved first, so that numbering a second "Oak" never takes the name of a real "Oak2".
    for (const Slot slot : m_scene.documentOrder())
        if (const std::string& name = m_scene[slot].name(); !name.empty() && name == allowedName(name))
            take(slot, name);

    for (const Slot slot : m_scene.documentOrder()) {
        const Node& node = m_scene[slot];
        if (!m_names[slot].empty())
            continue;
        const std::string allowed = allowedName(node.name());
        m_names[slot] = freeName(m_scene.parentOf(slot), allowed.empty() ? defaultName(node) : allowed);
        if (allowed != node.name())
            losses.push_back(
                {node.id,
                 Text::tr("Godot forbids a character of its name, so there it is called \"%1\"").arg(m_names[slot])});
    }
}

const RecordedName* NodeNames::earlierNameOf(Slot slot) const {
    const auto found = m_earlier.find(std::to_string(m_scene[slot].id));
    if (found == m_earlier.end())
        return nullptr;
    const RecordedName& earlier = found->second;
    const bool isValid = !earlier.name.empty() && earlier.name == allowedName(earlier.name);
    return isValid && earlier.given == m_scene[slot].name() ? &earlier : nullptr;
}

void NodeNames::take(Slot slot, const std::string& name) {
    if (m_names[slot].empty() && m_taken.try_emplace({m_scene.parentOf(slot), name}, 1).second)
        m_names[slot] = name;
}

/// A node that has stayed in its place comes before one that has moved there or come back.
void NodeNames::keepEarlierNames() {
    for (const bool mustHaveStayed : {true, false})
        for (const Slot slot : m_scene.documentOrder())
            if (const RecordedName* earlier = earlierNameOf(slot);
                earlier && (!mustHaveStayed || (!earlier->isRetired && earlier->parent == parentIdOf(m_scene, slot))))
                take(slot, earlier->name);
}

/// A new crate does not inherit what the user put on a deleted one. A node that is alone with its name does get that
/// name, since it replaces the deleted one.
void NodeNames::reserveRetiredNames() {
    if (m_earlier.empty())
        return;
    std::map<std::pair<Slot, std::string>, int> namesakes;
    for (const Slot slot : m_scene.documentOrder())
        ++namesakes[{m_scene.parentOf(slot), m_scene[slot].name()}];
    for (const auto& [key, earlier] : m_earlier) {
        const Slot parent = earlier.parent == 0 ? rootSlot : m_scene.slotOf(earlier.parent);
        const bool isGone = m_scene.slotOf(std::strtoull(key.c_str(), nullptr, 10)) == noSlot;
        if (isGone && !key.ends_with(viewKeySuffix) && parent != noSlot && namesakes[{parent, earlier.name}] != 1)
            m_taken.try_emplace({parent, earlier.name}, 1);
    }
}

std::string NodeNames::path(Slot slot) const {
    if (slot == rootSlot)
        return ".";
    const std::string parent = parentPath(slot);
    return parent == "." ? m_names[slot] : parent + '/' + m_names[slot];
}

std::string NodeNames::parentPath(Slot slot) const {
    return isInView(slot) ? m_views.at(slot).path + "/SubViewport" : path(m_scene.parentOf(slot));
}

std::string NodeNames::freeName(Slot parent, const std::string& wanted) {
    auto [last, isFree] = m_taken.try_emplace({parent, wanted}, 1);
    std::string name = wanted;
    while (!isFree) {
        name = wanted + std::to_string(++last->second);
        isFree = m_taken.try_emplace({parent, name}, 1).second;
    }
    return name;
}

std::string NodeNames::moveIntoView(Slot camera, const std::string& canvas) {
    const auto isTaken = [this](const std::string& name) {
        return std::ranges::any_of(m_views, [&name](const auto& view) { return view.second.name == name; });
    };
    const auto wasTaken = [this](const std::string& name) {
        return std::ranges::any_of(m_earlier, [&name](const auto& earlier) {
            return earlier.first.ends_with(viewKeySuffix) && earlier.second.name == name;
        });
    };
    const auto earlier = m_earlier.find(std::to_string(m_scene[camera].id) + viewKeySuffix);
    std::string name = earlier == m_earlier.end() ? "" : allowedName(earlier->second.name);
    for (int number = 1; name.empty() || isTaken(name); ++number)
        if (const std::string numbered = "View" + std::to_string(number); !wasTaken(numbered))
            name = numbered;
    m_views[camera] = {.name = name, .path = canvas + '/' + name};
    return name;
}

RecordedNames NodeNames::record() const {
    RecordedNames names = m_earlier;
    for (auto& entry : names)
        entry.second.isRetired = true;
    for (const Slot slot : m_scene.documentOrder())
        names[std::to_string(m_scene[slot].id)] = {parentIdOf(m_scene, slot), m_scene[slot].name(), m_names[slot],
                                                   path(slot)};
    for (const auto& [camera, view] : m_views)
        names[std::to_string(m_scene[camera].id) + viewKeySuffix] = view;
    return names;
}

} // namespace standee::godot
