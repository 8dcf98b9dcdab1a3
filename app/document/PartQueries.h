#pragma once
// Questions about instances and their parts, which decide what a click selects and what an action works on.

#include "app/document/Document.h"

namespace standee {

/// Whether the node is a part of the prefab that is being edited in place, at any depth of nesting.
bool isInOpenPrefab(const Document& document, Slot slot);
/// False for what is dimmed around an open prefab. True for every node while none is open.
bool isInEditedScope(const Document& document, Slot slot);

/// The outermost instance that the node is a part of, short of the open one. For any other node, itself.
Slot wholeOf(const Document& document, Slot slot);
/// Whether editing the node makes an override, because it is a part of an instance that is not open.
inline bool isClosedPart(const Document& document, Slot slot) {
    return wholeOf(document, slot) != slot;
}

/// Whether this is the box that stands in for a prefab which cannot be used.
bool isPlaceholder(const BakedScene& scene, Slot slot);
bool hasPlaceholder(const BakedScene& scene, Slot instance);
/// Why the prefab with this asset id cannot be used. It takes time in proportion to the number of instances.
std::optional<Text> whyPrefabIsBroken(const BakedScene& scene, const std::string& asset);

} // namespace standee
