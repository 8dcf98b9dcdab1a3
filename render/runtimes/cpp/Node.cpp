#include "core/edit/Copies.h"
#include "core/format/JsonText.h"
#include "core/property/Tables.h"
#include "core/scene/Kinds.h"
#include "render/runtimes/cpp/ChangedText.h"
#include "render/runtimes/cpp/World.h"

#include <algorithm>

namespace standee::runtime {
namespace {

const standee::Node& dataOf(const Node& node) {
    return World::of(node).scene.node(node.id());
}

[[noreturn]] void refuse(const standee::Node& node, const Text& cause) {
    fail(Text::tr("%1: %2").arg(node.mention()).arg(cause));
}

const Property<standee::Node>& propertyOf(const standee::Node& node, std::string_view key) {
    const auto* property = findProperty(nodeTable(node.type()), key);
    if (!property)
        refuse(node, Text::tr("it has no key \"%1\"").arg(key));
    return *property;
}

Value publicValue(const standee::Value& value, const PropertyInfo& property) {
    if (property.kind == ValueKind::Choice)
        return std::string(property.choices.at(static_cast<size_t>(std::get<double>(value))).key);
    return std::visit(
        []<class T>(const T& held) -> Value {
            if constexpr (std::same_as<T, Color>)
                return held.hex();
            else if constexpr (std::same_as<T, NodeReference> || std::same_as<T, ValueList> || std::same_as<T, RawJson>)
                return jsonText(held);
            else if constexpr (requires { toArray(held); })
                return toArray(held);
            else
                return held;
        },
        value);
}

/// None when the value is not of the property's kind.
std::optional<standee::Value> storedValue(const Value& value, const PropertyInfo& property) {
    const auto* words = std::get_if<std::string>(&value);
    if (std::holds_alternative<std::monostate>(value))
        return property.defaultValue;
    if (words && property.kind == ValueKind::Color)
        return Color::parse(*words);
    if (words && property.kind == ValueKind::Choice) {
        const auto found = std::ranges::find(property.choices, *words, &Choice::key);
        if (found != property.choices.end())
            return static_cast<double>(found - property.choices.begin());
    }
    const standee::Value stored = std::visit(
        [](const auto& held) -> standee::Value {
            if constexpr (requires { toVector(held); })
                return toVector(held);
            else
                return held;
        },
        value);
    const int count = Components::of(stored).count;
    const bool fits = count > 0 ? count == componentCount(property.kind)
                                : property.kind == (words ? ValueKind::String : ValueKind::Boolean);
    return fits ? std::optional(stored) : std::nullopt;
}

/// Why the node, whose key has just been set, does not fit the rest of the scene. Empty when it does.
Text whyInvalidInScene(const standee::Node& node, const PropertyInfo& changed, const World& world) {
    const Header& header = world.scene.header();
    if (const auto* camera = node.as<Camera>(); camera && changed.section == Section::Lens)
        return whyInvalidDepthRange(*camera);
    if (changed.role == Role::Layer && node.layer && !header.layer(*node.layer))
        return Text::tr("there is no layer %1").arg(*node.layer);
    const auto* sprite = node.as<Sprite>();
    if (changed.role == Role::Asset && !node.asset().empty()) {
        const Asset* asset = header.asset(node.asset());
        if (!asset || !traitsOf(node).accepts(asset->type))
            return Text::tr("there is no %1 \"%2\"")
                .arg(assetTypes().at(static_cast<size_t>(traitsOf(node).assetType.value_or(AssetType::Image))).key)
                .arg(node.asset());
    }
    if (changed.role == Role::Clip && !sprite->clip.empty() &&
        !world.assets.sheet(sprite->asset).animation(sprite->clip))
        return Text::tr("its image has no clip \"%1\"").arg(sprite->clip);
    if (changed.role == Role::Frame && !sprite->frame.empty()) {
        const Sheet& sheet = world.assets.sheet(sprite->asset);
        if (sheet.pictures()[sheet.pictureIndex(sprite->frame)].frame().name != sprite->frame)
            return Text::tr("its image has no frame \"%1\"").arg(sprite->frame);
    }
    return {};
}

} // namespace

Node::operator bool() const {
    return m_world && m_id != 0 && m_world->scene.find(m_id);
}

Node Node::parent() const {
    return World::of(*this).handle(dataOf(*this).parent);
}

std::vector<Node> Node::children() const {
    World& world = World::of(*this);
    std::vector<Node> nodes;
    for (const Slot slot : world.scene.children(world.slotOf(*this)))
        nodes.push_back(world.handle(world.scene[slot].id));
    return nodes;
}

Node Node::find(std::string_view name) const {
    const std::vector<Node> all = findAll(name);
    return all.empty() ? Node() : all.front();
}

std::vector<Node> Node::findAll(std::string_view name) const {
    World& world = World::of(*this);
    std::vector<Node> nodes;
    for (const Slot slot : world.scene.subtree(world.slotOf(*this)))
        if (const standee::Node& node = world.scene[slot]; node.id != m_id && node.name() == name)
            nodes.push_back(world.handle(node.id));
    return nodes;
}

std::map<std::string, Value> Node::properties() const {
    std::map<std::string, Value> values;
    for (const UserProperty& property : dataOf(*this).details->properties)
        values[property.name] = publicValue(property.toValue(), {});
    return values;
}

Vec3 Node::worldPosition() const {
    World& world = World::of(*this);
    return toArray(placementOf(world.scene, world.slotOf(*this), world.stage().frameSize()).origin);
}

std::optional<std::array<Vec3, 2>> Node::bounds() const {
    World& world = World::of(*this);
    const Stage& stage = world.stage();
    const std::vector<Slot> cameras = world.scene.cameras();
    const auto first = std::ranges::find_if(cameras, [&stage](Slot camera) { return stage[camera].visible; });
    const View view = first == cameras.end() ? View() : viewOf(stage, *first);
    Bounds all;
    for (const Slot slot : world.scene.subtree(world.slotOf(*this))) {
        if (!stage[slot].visible || world.drawings.contains(world.scene[slot].id))
            continue;
        switch (stage[slot].drawable.kind()) {
        case DrawKind::None:
            break;
        case DrawKind::Sprite:
            for (const standee::Vec3& corner : quadOf(stage, stage[slot], view, world.lastTime).corners())
                all.add(corner);
            break;
        case DrawKind::Model:
            all.add(stage.modelBounds(slot));
            break;
        }
    }
    if (all.empty())
        return std::nullopt;
    return std::array{toArray(all.min), toArray(all.max)};
}

Value Node::get(std::string_view key) const {
    const standee::Node& node = dataOf(*this);
    if (key == "type")
        return std::string(nodeTypes().at(static_cast<size_t>(node.type())).key);
    const auto& property = propertyOf(node, key);
    return publicValue(property.get(node), property);
}

Node Node::set(std::string_view key, const Value& value) const {
    World& world = World::of(*this);
    const auto change = [&](standee::Node& node) {
        if (key == "type" || propertyOf(node, key).role == Role::Internal)
            refuse(node, Text::tr("\"%1\" cannot be set").arg(key));
        const auto& property = propertyOf(node, key);
        if (const Text fixed = whyFixedForText(node, key); !fixed.empty())
            refuse(node, fixed);
        const auto stored = storedValue(value, property);
        if (!stored)
            refuse(node, Text::tr("that is not a value for \"%1\"").arg(key));
        if (const Text invalid = property.whyInvalid(*stored); !invalid.empty())
            refuse(node, invalid);
        assign(node, property, *stored);
        if (const Text invalid = whyInvalidInScene(node, property, world); !invalid.empty())
            refuse(node, invalid);
    };
    const standee::Node before = dataOf(*this);
    world.edits.noteEdit(before);
    world.edit([&](Transaction& transaction) {
        transaction.update(m_id, change);
        refreshGlyphs(world, transaction, before);
    });
    if (key == "clip" && dataOf(*this).payload != before.payload)
        world.clipEnds.forget(m_id);
    return *this;
}

Node Node::play(const std::string& clip, double time) const {
    set("clip", clip);
    m_world->stage().setClipStart(m_id, time);
    m_world->clipEnds.forget(m_id);
    return *this;
}

double Node::clipLength(std::string_view clip) const {
    const standee::Node& node = dataOf(*this);
    const auto* sprite = node.as<Sprite>();
    const std::string name(clip.empty() && sprite ? std::string_view(sprite->clip) : clip);
    if (!sprite || name.empty())
        refuse(node, Text::tr("it plays no clip"));
    const Animation* animation = m_world->assets.sheet(sprite->asset).animation(name);
    if (!animation)
        refuse(node, Text::tr("its image has no clip \"%1\"").arg(name));
    return lengthOf(*animation);
}

Node Node::showLayer(std::string_view name, bool shown) const {
    const LayerMask bit = layerBit(World::of(*this).layerNamed(name));
    const auto mask = static_cast<LayerMask>(get<double>("cullingMask"));
    return set("cullingMask", shown ? mask | bit : mask & ~bit);
}

Node Node::clone() const {
    World& world = World::of(*this);
    Subtree originals;
    for (const Slot slot : world.scene.subtree(world.slotOf(*this)))
        originals.push_back(world.scene[slot]);
    Id copy = 0;
    world.edit([&](Transaction& transaction) { copy = addCopy(transaction, originals); });
    for (size_t index = 0; const Slot slot : world.scene.subtree(world.scene.slotOf(copy)))
        world.copyState(world, originals[index++].id, world.scene[slot].id);
    return world.handle(copy);
}

void Node::remove() const {
    World::of(*this).remove(m_id);
}

} // namespace standee::runtime
