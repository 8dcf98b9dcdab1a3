#pragma once

// The text in which Godot 3 and 4 keep scenes, resources and project settings.

#include "core/scene/Node.h"

#include <map>

namespace standee::godot {

enum class Version : uint8_t { Three, Four };

std::string text(std::string_view words);
std::string flag(bool value);
/// With a point or an exponent, so that Godot does not take it for an integer.
std::string real(double value);
/// Such as `Vector2(1, 2)`.
std::string construct(std::string_view type, const std::vector<double>& numbers);
std::string vector(const Vec2& value);
std::string vector(const Vec3& value);
/// A Rect2 from x, y, width and height.
std::string rectangle(const Vec4& rect);
std::string color(const glm::vec4& value);
/// The items and the values are already Godot's text.
std::string list(const std::vector<std::string>& items);
std::string dictionary(const std::vector<std::pair<std::string, std::string>>& members);
std::string variant(const UserProperty::Value& value);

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

/// A .tscn or .tres file.
class ResourceFile {
public:
    explicit ResourceFile(Version version) : m_version(version) {}

    /// Each gives the text that refers to the resource, which is listed once however often it is asked for.
    std::string external(std::string_view type, const std::string& path);
    std::string internal(std::string_view type, const Properties& properties);

    /// `parent` is a path from the root, which is "." itself, and is empty for the root.
    void addNode(const std::string& name, std::string_view type, const std::string& parent,
                 const Properties& properties);
    /// A node that is the root of another scene, to which `scene` refers.
    void addInstance(const std::string& name, const std::string& scene, const std::string& parent,
                     const Properties& properties);

    /// Changes the first child that such a node brings with it.
    void addOverride(const std::string& name, const std::string& parent, const Properties& properties);

    std::string asScene() const;
    std::string asResource(const Properties& properties) const;

private:
    struct Listing {
        std::map<std::string, std::string> ids;
        std::string text;
    };

    std::string idIn(Listing& listing, const std::string& heading, const std::string& body) const;
    std::string start(std::string_view heading) const;

    Version m_version;
    Listing m_external, m_internal;
    std::string m_nodes;
};

} // namespace standee::godot
