#pragma once

// Lets light reach the world of a scene, and leaves its HUD and its sky alone.

#include "core/edit/Selection.h"
#include "core/edit/Transaction.h"
#include "render/plan/Stage.h"
#include "render/plan/View.h"

namespace standee {

/// The visible cameras that draw the world's layer, in drawing order. A sky's own camera is not among them.
std::vector<Slot> camerasOfWorld(const SceneTree& scene);
/// Of the first of those or, where there is none, of a default camera.
View viewOfWorld(const SceneTree& scene);

/// What must change for light to reach the world. The ids are the baked scene's.
struct WorldLight {
    /// Those that are not lit yet.
    std::vector<LayerId> layers;
    /// A top-down scene's unlit terrains.
    NodeIds terrains;
    /// The health bars and name plates that light is about to reach, and that are to keep their colours.
    NodeIds attachments;

    static WorldLight missingIn(const Stage& stage);
    /// The nodes that `turnOn` changes, for Document::tryEditNodes.
    NodeIds nodes() const;
    void turnOn(Transaction& transaction) const;
};

} // namespace standee
