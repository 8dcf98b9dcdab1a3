#include "app/export/godot/GodotText.h"

#include "core/format/JsonText.h"

#include <algorithm>
#include <charconv>

namespace standee::godot {
namespace {

/// Godot's vectors hold 32-bit floats, so only a float's digits are written.
std::string component(double value) {
    std::array<char, 24> digits{};
    const auto single = static_cast<float>(std::clamp(value, -3e38, 3e38));
    return single == 0
               ? "0"
               : std::string(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), single).ptr);
}

std::string groupsField(const std::vector<std::string>& groups) {
    return groups.empty() ? "" : " groups=" + jsonList(groups, text);
}

} // namespace

std::string text(std::string_view words) {
    // Godot 3.2 garbles \u escapes, and both versions take any other character as it stands. NUL would end the file.
    std::string quoted = "\"";
    for (const char letter : words)
        if (const size_t special = std::string_view("\"\\\n\r\t").find(letter); special != std::string_view::npos)
            quoted += {'\\', "\"\\nrt"[special]};
        else if (letter != '\0')
            quoted += letter;
    return quoted += '"';
}

std::string flag(bool value) {
    return value ? "true" : "false";
}

std::string real(double value) {
    const std::string digits = formatNumber(value);
    return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

std::string construct(std::string_view type, const std::vector<double>& numbers) {
    std::string call = jsonList(numbers, component);
    call.front() = '(';
    call.back() = ')';
    return std::string(type) + call;
}

std::string vector(const Vec2& value) {
    return construct("Vector2", {value.x, value.y});
}

std::string vector(const Vec3& value) {
    return construct("Vector3", {value.x, value.y, value.z});
}

std::string vectorArray(Version version, const std::vector<Vec3>& values) {
    std::vector<double> numbers;
    for (const Vec3& value : values)
        numbers.insert(numbers.end(), {value.x, value.y, value.z});
    return construct(version == Version::Four ? "PackedVector3Array" : "PoolVector3Array", numbers);
}

std::string rectangle(const Vec4& rect) {
    return construct("Rect2", {rect.x, rect.y, rect.z, rect.w});
}

std::string color(const glm::vec4& value) {
    return construct("Color", {value.r, value.g, value.b, value.a});
}

std::string list(const std::vector<std::string>& items) {
    return jsonList(items, std::identity{});
}

std::string dictionary(const Members& members) {
    std::string braced = jsonList(members, [](const auto& each) { return text(each.first) + ": " + each.second; });
    braced.front() = '{';
    braced.back() = '}';
    return braced;
}

Properties& Properties::set(std::string_view key, const std::string& value, std::string_view fallback) {
    if (value != fallback)
        m_lines.append(key).append(" = ").append(value) += '\n';
    return *this;
}

Properties& Properties::add(const Properties& more) {
    m_lines += more.m_lines;
    return *this;
}

Properties transformed(Version version, const Mat3& basis, const Vec3& origin) {
    const std::string type = version == Version::Four ? "Transform3D" : "Transform";
    return Properties().set("transform",
                            construct(type, {basis[0].x, basis[1].x, basis[2].x, basis[0].y, basis[1].y, basis[2].y,
                                             basis[0].z, basis[1].z, basis[2].z, origin.x, origin.y, origin.z}),
                            type + "(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)");
}

Properties metadataProperties(Version version, const Members& metadata) {
    Properties properties;
    if (version == Version::Three)
        return properties.set("__meta__", dictionary(metadata), "{}");
    for (const auto& [key, value] : metadata)
        properties.set("metadata/" + key, value);
    return properties;
}

std::string ResourceFile::external(std::string_view type, const std::string& path) {
    return "ExtResource(" + findOrAddId(m_external, "[ext_resource type=" + text(type) + " path=" + text(path), "") +
           ')';
}

std::string ResourceFile::internal(std::string_view type, const Properties& properties) {
    return "SubResource(" + findOrAddId(m_internal, "\n[sub_resource type=" + text(type), properties.lines()) + ')';
}

void ResourceFile::addNode(const std::string& name, std::string_view type, const std::string& parent,
                           const Properties& properties, const std::vector<std::string>& groups) {
    m_nodes += "\n[node name=" + text(name) + " type=" + text(type) +
               (parent.empty() ? "" : " parent=" + text(parent)) + groupsField(groups) + "]\n" + properties.lines();
}

void ResourceFile::addInstance(const std::string& name, const std::string& scene, const std::string& parent,
                               const Properties& properties, const std::vector<std::string>& groups) {
    m_nodes += "\n[node name=" + text(name) + " parent=" + text(parent) + groupsField(groups) + " instance=" + scene +
               "]\n" + properties.lines();
}

void ResourceFile::addOverride(const std::string& name, const std::string& parent, const Properties& properties) {
    m_nodes += "\n[node name=" + text(name) + " parent=" + text(parent) + " index=\"0\"]\n" + properties.lines();
}

std::string ResourceFile::asScene() const {
    return start("gd_scene") + m_nodes;
}

std::string ResourceFile::asResource(const Properties& properties) const {
    return start("gd_resource type=\"Resource\"") + "\n[resource]\n" + properties.lines();
}

std::string ResourceFile::findOrAddId(ResourceTable& table, const std::string& heading, const std::string& body) const {
    const std::string next = std::to_string(table.ids.size() + 1);
    const auto [found, isNew] = table.ids.try_emplace(heading + body, m_version == Version::Four ? text(next) : next);
    if (isNew)
        table.text += heading + " id=" + found->second + "]\n" + body;
    return found->second;
}

std::string ResourceFile::start(std::string_view heading) const {
    return '[' + std::string(heading) +
           " load_steps=" + std::to_string(m_external.ids.size() + m_internal.ids.size() + 1) +
           (m_version == Version::Four ? " format=3]\n\n" : " format=2]\n\n") + m_external.text + m_internal.text;
}

} // namespace standee::godot
