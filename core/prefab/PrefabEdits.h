#pragma once

// Operations on instances as a whole. Those that take a PreparedScene read its bake, so it must be up to date, and the
// transaction must be on its authored scene.

#include "core/bake/PreparedScene.h"
#include "core/edit/Selection.h"
#include "core/edit/Transaction.h"

namespace standee {

/// Moves the nodes into a new prefab, `prefabs/NAME.standee` beside the project or else the scene, and leaves an
/// instance in their place, which it returns. `origin` is the point of the world on which the prefab stands. The file
/// exists only in Header::prefabs until it is saved. No node in `ids` may be a descendant of another.
/// `folder` is what the scene's paths are relative to, which need not hold `sceneFile`. An untitled scene has no file.
Result<NodeId> makePrefab(Transaction& transaction, const std::filesystem::path& folder, const NodeIds& ids,
                          const std::string& name, const Vec3& origin, const std::filesystem::path& sceneFile = {});

/// Turns each instance of the file among `ids` into a group of its parts, which keep their ids. Nested instances stay
/// instances. Fails for one whose prefab cannot be read, since its overrides would be lost.
Status unpack(Transaction& transaction, const PreparedScene& scene, const NodeIds& ids);

/// Turns each node into an instance of this prefab, with the same id and transform. An instance keeps its overrides and
/// its own children; any other node loses its children.
Status replaceWith(Transaction& transaction, const NodeIds& ids, const std::string& prefabAsset);

/// The instances of the file that show this asset, in document order.
NodeIds instancesOf(const Scene& scene, const std::string& prefabAsset);

/// The overrides that the file holds for this part, or null.
const Override* overrideOfPart(const BakedScene& scene, NodeId part);
/// Their keys. A user's property is named `properties/NAME`.
std::vector<std::string> overriddenKeys(const BakedScene& scene, NodeId part);

/// `id` is a part, or an instance of the file, which stands for all of its parts. An empty `key` stands for all keys.
void revertOverrides(Transaction& transaction, const BakedScene& scene, NodeId id, const std::string& key = {});
/// Moves those overrides into the prefab of the file's instance, so that every copy gets them. One whose part is gone
/// stays where it is.
Status applyOverrides(Transaction& transaction, const PreparedScene& scene, NodeId id, const std::string& key = {});

/// Reads the prefab with this key from the disk again.
void reloadPrefab(Transaction& transaction, const std::string& key);

} // namespace standee
