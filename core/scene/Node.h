#pragma once

#include "core/base/Shared.h"
#include "core/base/Text.h"
#include "core/scene/Instance.h"
#include "core/scene/Shapes.h"
#include "core/scene/Terrain.h"

#include <variant>

namespace standee {

enum class Facing : uint8_t { Fixed, Screen, Camera, Upright, UprightCamera };
enum class Blend : uint8_t { Alpha, Add, Cutout };
enum class SortPoint : uint8_t { Pivot, Heel, Middle };
enum class Projection : uint8_t { Perspective, Orthographic };
enum class Sizing : uint8_t { Height, Pixels };
enum class Clear : uint8_t { Color, Depth, None };
enum class TextAlign : uint8_t { Center, Left, Right };
enum class VerticalAlign : uint8_t { Bottom, Middle, Top };
enum class Arrangement : uint8_t { Joined, Copies, Ribbon };

class Geometry;

// Every member below is a key of the file. The tables in core/property say what each one means.

struct Group {
    bool operator==(const Group&) const = default;
};

struct Sprite {
    std::string asset;
    std::string frame;
    std::string clip;
    std::optional<Vec2> size;
    std::optional<Vec2> pivot;
    Vec2 offset{0, 0};
    Vec2 repeat{1, 1};
    double fill = 1;
    double alphaCutoff = 0.5;
    double tilt = 0;
    double roll = 0;
    double heel = 0;
    double glow = 0;
    Color tint;
    Color glowColor;
    Blend blend = Blend::Alpha;
    Facing facing = Facing::Fixed;
    SortPoint sortPoint = SortPoint::Pivot;
    bool flipX = false;
    bool flipY = false;
    bool constantSize = false;
    bool uprightDepth = false;
    bool onTop = false;
    bool unlit = false;
    bool surface = false;

    bool isBillboard() const { return facing != Facing::Fixed; }
    bool isUpright() const { return facing == Facing::Upright || facing == Facing::UprightCamera; }
    bool isSizedInPixels() const { return constantSize && isBillboard(); }
    bool operator==(const Sprite&) const = default;
};

struct Model {
    std::string asset;
    Color tint;
    bool unlit = false;
    /// Not a key. A model that the bake has made has its meshes here and no `asset`, so that making it again leaves the
    /// header as it is.
    std::shared_ptr<const Geometry> bakedGeometry;
    bool operator==(const Model&) const = default;
};

struct Camera {
    Projection projection = Projection::Perspective;
    Sizing sizing = Sizing::Height;
    Clear clear = Clear::Color;
    double fov = 45;
    double nearPlane = 0.1;
    double farPlane = 1000;
    double height = 10;
    double unitsPerPixel = 1;
    LayerMask cullingMask = allLayers;
    int32_t priority = 0;
    Color background{0, 0, 0};
    Vec4 viewport{0, 0, 1, 1};
    bool snap = false;

    bool isOrthographic() const { return projection == Projection::Orthographic; }
    /// An orthographic camera that draws over the picture of the earlier ones.
    bool isHud() const { return isOrthographic() && clear != Clear::Color; }
    bool operator==(const Camera&) const = default;
};

/// A line through points, which may carry art.
struct Path {
    std::vector<Vec3> points;
    bool closed = false;
    std::string asset;
    std::string frame;
    std::string clip;
    Arrangement arrangement = Arrangement::Joined;
    std::optional<double> spacing;
    double artScale = 1;
    Facing facing = Facing::Fixed;
    Color tint;
    bool followGround = true;
    bool solid = true;
    bool operator==(const Path&) const = default;
};

/// Words that a game can change. The bake gives it a sprite for each glyph.
struct TextBlock {
    std::string text;
    std::string font;
    std::string characters;
    /// Only in a baked scene, where its glyphs are its children already.
    std::string atlas;
    double height = 1;
    double lineSpacing = 1;
    /// 0 for no wrapping.
    double width = 0;
    double outline = 0;
    double tilt = 0;
    double roll = 0;
    Vec2 offset{0, 0};
    Color tint;
    Color outlineColor{0, 0, 0};
    TextAlign align = TextAlign::Center;
    VerticalAlign verticalAlign = VerticalAlign::Bottom;
    Facing facing = Facing::Fixed;
    bool constantSize = false;
    bool uprightDepth = false;
    bool onTop = false;
    bool unlit = false;

    bool isBillboard() const { return facing != Facing::Fixed; }
    bool operator==(const TextBlock&) const = default;
};

/// A point of light. Its type in the file is `light`.
struct Lamp {
    Color color;
    double intensity = 1;
    double range = 5;
    bool operator==(const Lamp&) const = default;
};

/// The alternatives are in the order of NodeType.
using Payload = std::variant<Group, Sprite, Model, Camera, Instance, Terrain, Path, CollisionShape, TextBlock, Lamp>;
enum class NodeType : uint8_t { Group, Sprite, Model, Camera, Instance, Terrain, Path, Shape, Text, Lamp };

static_assert(sizeof(Terrain) <= sizeof(Sprite) && sizeof(Path) <= sizeof(Sprite) &&
                  sizeof(TextBlock) <= sizeof(Sprite),
              "a larger kind enlarges every sprite");

struct UserProperty {
    /// The last three need version 2.
    using Value = std::variant<std::string, double, bool, NodeReference, ValueList, RawJson>;
    std::string name;
    Value value;
    /// An integer of more than 15 digits, as the file has it. It is written back while `value` is that number.
    std::string exactDigits;

    /// None for a value of a type that a property cannot hold.
    static std::optional<UserProperty> of(const std::string& name, const standee::Value& value);
    standee::Value toValue() const;
    /// A string, a number or a boolean.
    bool isPlain() const { return value.index() < 3; }
    bool operator==(const UserProperty&) const = default;
};

/// The members that most nodes of a large scene leave at their defaults. Kept apart, they then take no memory.
struct NodeDetails {
    std::string name;
    Vec2 anchor{0.5, 0.5};
    std::string intended;
    std::string className;
    std::vector<UserProperty> properties;
    UnknownKeys unknownKeys;
    bool shadow = true;
    bool operator==(const NodeDetails&) const = default;
};

/// A node is a value. Copying one is cheap, because copies share their payload and details until one is edited.
struct Node {
    NodeId id = 0;
    NodeId parent = 0;
    Vec3 position{0, 0, 0};
    Vec3 rotation{0, 0, 0};
    Vec3 scale{1, 1, 1};
    double sortOffset = 0;
    int32_t order = 0;
    std::optional<LayerId> layer;
    bool visible = true;
    bool sortGroup = false;
    Shared<Payload> payload;
    Shared<NodeDetails> details;

    static Node ofType(NodeType type);
    static Node named(std::string name, Payload payload);

    NodeType type() const { return static_cast<NodeType>(payload->index()); }
    const std::string& name() const { return details->name; }
    /// The id of the asset that it shows, or empty.
    const std::string& asset() const;
    void setAsset(std::string asset);
    /// Its name, or `node 4` when it has none.
    Text displayName() const;
    /// For messages: `"Oak" (node 4)`.
    Text mention() const;

    template <class T>
    const T* as() const {
        return std::get_if<T>(&*payload);
    }
    template <class T>
    T& edit() {
        return std::get<T>(payload.edit());
    }

    bool operator==(const Node&) const = default;
};

} // namespace standee
