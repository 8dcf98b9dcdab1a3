#pragma once

#include "core/base/Shared.h"
#include "core/scene/Asset.h"
#include "core/scene/Classes.h"

#include <map>

namespace standee {

enum class SortMode : uint8_t { Depth, Ground, Y, Manual };

struct Layer {
    LayerId id = 0;
    std::string name;
    SortMode sort = SortMode::Depth;
    UnknownKeys unknownKeys;
    bool lit = false;
    bool operator==(const Layer&) const = default;
};

struct Light {
    Vec3 direction{-1, -3, -2};
    Color color{0x99, 0x99, 0x99};
    Color ambient{0x66, 0x66, 0x66};
    UnknownKeys unknownKeys;
    bool shadows = false;
    bool operator==(const Light&) const = default;
};

struct Fog {
    Color color{0xc8, 0xd0, 0xd8};
    double start = 10;
    double end = 60;
    UnknownKeys unknownKeys;
    bool operator==(const Fog&) const = default;
};

struct OrbitRange {
    double from = 0;
    double to = 360;
    Vec3 around{0, 0, 0};
    UnknownKeys unknownKeys;
    bool operator==(const OrbitRange&) const = default;
};

/// Who walks in Play, and how.
struct Player {
    NodeId node = 0;
    double radius = 0.3;
    double step = 0.5;
    double height = 1;
    double speed = 4;
    std::string walkClip;
    std::optional<Vec3> cameraMin, cameraMax;
    UnknownKeys unknownKeys;
    bool operator==(const Player&) const = default;
};

struct PrefabFile;

/// All of a scene but its nodes, together with what it takes from its project and its prefabs.
struct Header {
    glm::ivec2 resolution{1280, 720};
    OrbitRange orbit;
    Light light;
    Boxed<Fog> fog;
    /// In drawing order.
    std::vector<Layer> layers{Layer{0, "Default"}};
    std::vector<Shared<Asset>> assets;
    UnknownKeys unknownKeys;
    /// The path of the project's file, or empty for a lone scene. With one, `layers` are the project's.
    std::string project;
    /// The contents of the prefabs, by prefabKey. They are kept here so that editing one is an edit like any other,
    /// with undo. They are never written into the scene's own file.
    std::map<std::string, std::shared_ptr<const PrefabFile>> prefabs;
    /// Those of the project come first.
    std::vector<ClassDefinition> classes;
    /// Its `node` is 0 when the scene has none.
    Player player;
    /// Only a bundle of version 2 has these two.
    bool baked = false;
    bool topDown = false;

    /// The layers whose sprites and text are lit.
    LayerMask litLayers() const;
    /// Whether it has a lit layer, shadows or fog.
    bool usesLighting() const { return light.shadows || fog || litLayers() != 0; }
    const Layer* layer(LayerId id) const;
    const Layer* layerNamed(std::string_view name) const;
    const Asset* asset(std::string_view id) const;
    const ClassDefinition* classNamed(std::string_view name) const;
    /// `wanted`, with a number after it if that is taken.
    std::string freeAssetId(const std::string& wanted) const;
    std::string freeLayerName(const std::string& wanted) const;
    bool operator==(const Header&) const = default;
};

} // namespace standee
