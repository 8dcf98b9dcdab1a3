#pragma once

// Edits that keep the files of a project consistent with one another.

#include "core/edit/Transaction.h"
#include "core/format/ProjectFile.h"

#include <set>

namespace standee {

/// What all the levels of a project have in common.
struct SharedPart {
    std::vector<Layer> layers;
    std::vector<Shared<Asset>> assets;
    std::vector<ClassDefinition> classes;

    const Asset* asset(std::string_view id) const;
    bool hasLayer(LayerId id) const;
    bool hasClass(std::string_view name) const;
    /// Whether every asset, layer and class of `other` is here too, by its id or name.
    bool includes(const SharedPart& other) const;
    bool operator==(const SharedPart&) const = default;
};

SharedPart sharedPartOf(const Header& header);

/// Gives the scene these layers, and the project's assets and classes. An asset of its own with the id of one of them
/// gives way to it if both name the same file, and is renamed otherwise. A class of its own gives way to an equal one,
/// and otherwise hides it. Returns true if the scene's file must be saved because of that.
bool setSharedPart(Transaction& transaction, const SharedPart& shared);

/// `after`, and also the assets, layers and classes that only `before` has. A level that was saved with either one
/// opens with it.
SharedPart unionOf(SharedPart after, const SharedPart& before);

/// The assets whose id differs between the two, as the new id by the old one.
std::map<std::string, std::string> renamedAssets(const SharedPart& before, const SharedPart& after);

/// The same for the clips of two versions of an asset. A clip is recognised by its steps.
std::map<std::string, std::string> renamedClips(const Asset& before, const Asset& after);

/// Points the nodes that name the asset `from` at the asset `to`.
void redirectAsset(Transaction& transaction, const std::string& from, const std::string& to);

/// The assets and layers that a scene's nodes name. A camera's mask does not count as a use of a layer.
struct NamedByNodes {
    std::set<std::string> assets;
    std::set<LayerId> layers;
};
NamedByNodes namedByNodes(const Scene& scene);

/// Moves those of `nodes` that still exist and name the layer `from` to the layer `to`. Returns the ones that moved.
std::vector<NodeId> redirectLayer(Transaction& transaction, const std::vector<NodeId>& nodes, LayerId from, LayerId to);

/// A level that holds only a ground, and the cameras, resolution and light of `model`.
Scene emptyLevelLike(const Scene& model);

} // namespace standee
