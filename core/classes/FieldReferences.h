#pragma once

// The references that fields hold. An asset field holds a plain string, so only its class shows that it is one.

#include "core/edit/Selection.h"
#include "core/property/References.h"

namespace standee {

using AssetVisitor = std::function<void(std::string&)>;

/// As visitReferences without a header, and also visits the asset fields that the header's classes define.
void visitReferences(Node& node, const Header& header, const ReferenceVisitor& visitor);
/// The asset fields alone, those in an instance's overrides included.
void visitAssetFields(Node& node, const Header& header, const AssetVisitor& visit);
/// `className` is the overridden part's. Without one, a field of any class counts.
void visitAssetFields(Override& changes, const std::optional<std::string>& className, const Header& header,
                      const AssetVisitor& visit);
void visitAssetDefaults(ClassDefinition& definition, const AssetVisitor& visit);

/// As forEachAssetOf without a header, and also the assets that the node's fields name.
void forEachAssetOf(const Node& node, const Header& header, const std::function<void(const std::string&)>& visit);
/// Calls `visit` with each asset that is the default of some field.
void forEachDefaultAsset(const Header& header, const std::function<void(const std::string&)>& visit);

/// The names of the classes that the node and its overrides name.
std::vector<std::string> classesNamedBy(const Node& node);

/// A reference to a node, and the property that holds it.
struct HeldReference {
    std::string property;
    NodeReference target;
};
/// Those in other levels too, and those that the node has as a default.
std::vector<HeldReference> referencesOf(const Node& node, const Header& header);

/// The nodes of `scene` that point at one of `targets`, in document order. `level` is the name of the targets' level,
/// and `isSameScene` says whether `scene` is that level.
NodeIds referrersOf(const SceneTree& scene, const Selection& targets, const std::string& level, bool isSameScene);

} // namespace standee
