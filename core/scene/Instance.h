#pragma once

#include "core/scene/PropertyValue.h"

namespace standee {

/// Names a part of an instance: its id in its prefab's file, after the ids of the nested instances that lead to it.
using PartPath = std::vector<NodeId>;

/// `5/2`
std::string partPathText(const PartPath& path);

struct OverriddenValue {
    std::string key;
    /// `monostate` stands for the key's default, and removes a user's property.
    Value value;
    bool operator==(const OverriddenValue&) const = default;
};

/// What one instance changes in one part. It is recorded when it is made, never found by comparing, so it lasts even
/// when the prefab comes to have the same value.
struct Override {
    PartPath part;
    std::vector<OverriddenValue> keys;
    /// The user's `properties`, which are overridden one by one.
    std::vector<OverriddenValue> properties;
    UnknownKeys unknownKeys;

    bool empty() const { return keys.empty() && properties.empty() && unknownKeys.empty(); }
    bool operator==(const Override&) const = default;
};

/// A copy of a prefab, which follows its changes.
struct Instance {
    std::string asset;
    /// At most one for each part.
    std::vector<Override> overrides;

    /// Null when the part has none.
    const Override* overrideOf(const PartPath& part) const;
    /// Its values win over those that the same part already has.
    void addOverride(const Override& added);
    bool operator==(const Instance&) const = default;
};

} // namespace standee
