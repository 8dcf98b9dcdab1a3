#pragma once

// What the sentences of explanations and findings call things.

#include "render/check/Origin.h"

namespace standee {

/// What a terrain or a path generates goes by the name of that node.
inline Text nameOf(const Stage& stage, Slot slot) {
    return stage.scene()[ownerOf(stage.scene(), slot)].displayName();
}

/// The same with the cell, where there is one: `Ground (cell 3, 4)`.
inline Text nameOf(const Stage& stage, Slot slot, const Origin& origin) {
    const Text name = nameOf(stage, slot);
    return origin.spot ? Text::tr("%1 (%2)").arg(name).arg(describeSpot(*origin.spot)) : name;
}

/// What tells a node from a namesake: the group or the instance that it is in, or else where it stands.
inline Text nameApartFrom(const Stage& stage, Slot slot, Slot other, const Origin& origin = {}) {
    const SceneTree& scene = stage.scene();
    Text name = nameOf(stage, slot, origin);
    const Slot owner = ownerOf(scene, slot), namesake = other == noSlot ? owner : ownerOf(scene, other);
    if (owner == namesake || scene[owner].name().empty() || scene[owner].name() != scene[namesake].name())
        return name;
    if (const Node& parent = scene[scene.parentOf(owner)];
        !parent.name().empty() && parent.name() != scene[scene.parentOf(namesake)].name())
        return Text::tr("%1 in %2").arg(name).arg(parent.name());
    const auto placeOf = [&stage](Slot each) { return glm::round(stage[each].origin * 100.) / 100. + 0.; };
    const Vec3 place = placeOf(owner);
    return place == placeOf(namesake) ? scene[owner].mention()
                                      : Text::tr("%1 (at %2, %3, %4)").arg(name).arg(place.x).arg(place.y).arg(place.z);
}

inline const Layer& layerOf(const Stage& stage, Slot slot) {
    return *stage.scene().header().layer(stage[slot].layer);
}

} // namespace standee
