#pragma once

// Writes the text format of Godot 3 and 4's scenes, resources and project settings.

#include "core/scene/Node.h"

#include <map>

namespace standee::godot {

enum class Version : uint8_t { Three, Four };

/// The metadata under which the export keeps what a node is. See game_data.gd.
constexpr const char* gameDataKey = "_standee";

/// Keys, with values that are already in Godot's syntax.
using Members = std::vector<std::pair<std::string, std::string>>;

std::string text(std::string_view words);
std::string flag(bool value);
/// The add-ons' enums are in the order of ours.
std::string choice(auto value) {
    return std::to_string(static_cast<int>(value));
}
/// With a point or an exponent, so that Godot does not take it for an integer.
std::string real(double value);
/// Such as `Vector2(1, 2)`.
std::string construct(std::string_view type, const std::vector<double>& numbers);
std::string vector(const Vec2& value);
std::string vector(const Vec3& value);
std::string vectorArray(Version version, const std::vector<Vec3>& values);
/// A Rect2 from x, y, width and height.
std::string rectangle(const Vec4& rect);
std::string color(const glm::vec4& value);
/// The items must already be in Godot's syntax.
std::string list(const std::vector<std::string>& items);
std::string dictionary(const Members& members);

/// The `key = value` lines under a heading.
class Properties {
public:
    /// Leaves out a value that is the same as `fallback`.
    Properties& set(std::string_view key, const std::string& value, std::string_view fallback = {});
    Properties& add(const Properties& more);
    const std::string& lines() const { return m_lines; }

private:
    std::string m_lines;
};

/// A node's `transform`, unless it is the identity.
Properties transformed(Version version, const Mat3& basis, const Vec3& origin);
Properties metadataProperties(Version version, const Members& metadata);

/// A .tscn or .tres file.
class ResourceFile {
public:
    explicit ResourceFile(Version version) : m_version(version) {}

    Version version() const { return m_version; }

    /// Each adds the resource unless it is already listed, and returns the expression that refers to it.
    std::string external(std::string_view type, const std::string& path);
    std::string internal(std::string_view type, const Properties& properties);

    /// `parent` is a NodePath from the root: "." for a child of the root, and empty for the root itself.
    void addNode(const std::string& name, std::string_view type, const std::string& parent,
                 const Properties& properties, const std::vector<std::string>& groups = {});
    /// Adds an instance of another scene. `scene` is the expression that refers to it.
    void addInstance(const std::string& name, const std::string& scene, const std::string& parent,
                     const Properties& properties, const std::vector<std::string>& groups = {});

    /// Overrides properties of the first child of an instanced scene.
    void addOverride(const std::string& name, const std::string& parent, const Properties& properties);

    std::string asScene() const;
    std::string asResource(const Properties& properties) const;

private:
    struct ResourceTable {
        std::map<std::string, std::string> ids;
        std::string text;
    };

    std::string findOrAddId(ResourceTable& table, const std::string& heading, const std::string& body) const;
    std::string start(std::string_view heading) const;

    Version m_version;
    ResourceTable m_external, m_internal;
    std::string m_nodes;
};

} // namespace standee::godot
