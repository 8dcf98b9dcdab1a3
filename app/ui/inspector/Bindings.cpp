#include "app/ui/inspector/Bindings.h"

#include "app/base/Tr.h"
#include "app/commands/AssetShapes.h"
#include "app/commands/Labels.h"
#include "app/commands/PropertyEdits.h"
#include "app/commands/ShapeFitting.h"
#include "app/files/SafeSave.h"
#include "app/ui/inspector/ClassFields.h"
#include "app/ui/inspector/SceneBindings.h"
#include "app/ui/inspector/TableBindings.h"
#include "core/classes/FieldValues.h"
#include "core/edit/Arrange.h"
#include "core/prefab/PrefabEdits.h"
#include "core/property/Tables.h"
#include "core/scene/AssetPaths.h"

#include <set>

namespace standee {
namespace {

/// Makes the binding show and accept paths relative to the scene file. After Save As, those in memory have another
/// base.
void rebasePath(Binding& binding, const std::filesystem::path& inMemory, const std::filesystem::path& inFile) {
    const auto moved = [](const Value& path, const auto& from, const auto& to) {
        return rebased(Asset{.path = std::get<std::string>(path)}, from, to).path;
    };
    for (Value& path : binding.values)
        path = moved(path, inMemory, inFile);
    binding.write = [=, write = binding.write](Transaction& transaction, const ValueUpdate& update) {
        return write(transaction, [&](const Value& path) { return moved(update(path), inFile, inMemory); });
    };
}

BindingGroup bindAssets(const Document& document) {
    const Header& header = document.scene().header();
    const std::vector<std::string>& ids = document.selectedAssets();
    std::vector<const Asset*> assets;
    assets.reserve(ids.size());
    for (const std::string& id : ids)
        assets.push_back(header.asset(id));
    // Assets of different types share no setting: even `filter` means another thing in each.
    const bool isOneType = std::ranges::count(assets, assets.front()->type, &Asset::type) == std::ssize(assets);
    const AssetType commonType = isOneType ? assets.front()->type : AssetType::Unknown;
    const auto write = [ids](Transaction& transaction, const Property<Asset>& property, const ValueUpdate& update) {
        if (property.key == "id")
            return renameAsset(transaction, ids.front(), std::get<std::string>(update(ids.front())));
        Status status = Done{};
        for (size_t index = 0; index < ids.size() && status; ++index)
            transaction.updateAsset(ids[index], [&](Asset& asset) { status = applyUpdate(asset, property, update); });
        return status;
    };
    BindingGroup group = bindTable({}, assetTable(commonType), assets, write);
    if (ids.size() > 1)
        std::erase_if(group.bindings, [](const Binding& binding) { return binding.info.kind == ValueKind::String; });
    for (Binding& binding : group.bindings)
        if (binding.info.role == Role::Path && !document.file().empty())
            rebasePath(binding, document.assetFolder(), folderOf(document.file()));
    return group;
}

/// The ids are shared, because every binding captures them and there may be a million.
struct SelectedNodes {
    std::shared_ptr<const NodeIds> ids;
    /// Their representatives.
    std::vector<const Node*> nodes;
};

std::optional<Binding> bindNodes(const Document& document, const SelectedNodes& selected, const Property<Node>& first) {
    const SceneTree& scene = document.scene();
    Binding binding{first};
    // The last form is Heights, which only the bake of a terrain makes.
    if (first.key == "form")
        binding.info.choices.pop_back();
    bool isSet = false;
    std::vector<const Property<Node>*> byType;
    for (size_t type = 0; type < nodeTypes().size(); ++type)
        byType.push_back(findProperty(nodeTable(static_cast<NodeType>(type)), first.key));
    for (const Node* each : selected.nodes) {
        const Node& node = *each;
        const Property<Node>* property = byType[static_cast<size_t>(node.type())];
        // Sprites and models both have an "asset" key, but no asset can be assigned to both.
        if (!property || !appliesTo(scene, node, *property) ||
            (first.role == Role::Asset && node.type() != selected.nodes.front()->type()))
            return std::nullopt;
        if (Value value = effectiveValue(node, *property, document.assets());
            binding.values.empty() || value != binding.values.back())
            binding.values.push_back(std::move(value));
        isSet = isSet || property->get(node) != property->defaultValue;
    }
    binding.write = [ids = selected.ids, key = first.key, &assets = document.assets()](Transaction& transaction,
                                                                                       const ValueUpdate& update) {
        return forEachExisting(transaction, *ids, [&](NodeId id) {
            const Node& node = transaction.scene().node(id);
            const Property<Node>& property = *findProperty(nodeTable(node.type()), key);
            return setProperty(transaction, id, property, update(effectiveValue(node, property, assets)), assets);
        });
    };
    addResetIfSet(binding, isSet);
    return binding;
}

/// An image that has no frames or no clips offers no choice of them.
bool offersNoChoice(const Document& document, const Binding& binding) {
    const Role role = binding.info.role;
    if (role != Role::Frame && role != Role::Clip)
        return false;
    const SceneTree& scene = document.scene();
    const NodeIds& ids = document.selectedRepresentatives();
    const Asset* asset = scene.header().asset(scene.node(ids.front()).asset());
    return !asset || (!binding.reset && (role == Role::Frame ? asset->frames.empty() : asset->clips.empty())) ||
           std::ranges::any_of(ids, [&](NodeId id) { return scene.node(id).asset() != asset->id; });
}

/// A row of the Light section is left out while it is at its default and would change nothing in this scene.
bool isIdleLightRow(const Document& document, const Binding& binding) {
    if (binding.info.section != Section::Light || binding.reset || !binding.overriddenKey.empty())
        return false;
    const SceneTree& scene = document.scene();
    const bool isAboutShadow = binding.info.key == "shadow";
    if (isAboutShadow && !scene.header().light.shadows)
        return true;
    const LayerMask lit = scene.header().litLayers();
    return std::ranges::none_of(document.selection().ids(), [&](NodeId id) {
        const Slot slot = scene.slotOf(id);
        return (isAboutShadow && !scene[slot].as<Sprite>() && !scene[slot].as<TextBlock>()) ||
               (lit & layerBit(scene.layerOf(slot))) != 0;
    });
}

BindingGroup bindLabels(const SceneTree& scene, const NodeIds& ids) {
    std::vector<const Label*> labels;
    for (const NodeId id : ids)
        if (!labels.emplace_back(labelOf(scene, id)))
            return {};
    const auto write = [ids](Transaction& transaction, const Property<Label>& property, const ValueUpdate& update) {
        return forEachExisting(transaction, ids, [&](NodeId id) -> Status {
            const Label* shown = labelOf(transaction.scene(), id);
            if (!shown)
                return Done{};
            Label label = *shown;
            const Status revised = applyUpdate(label, property, update);
            return revised ? relabel(transaction, id, label) : revised;
        });
    };
    return bindTable(Tr::tr("Text"), labelTable(), labels, write);
}

/// The shapes that the selected assets have, or those that the selected nodes show.
BindingGroup bindAssetShapes(const Document& document) {
    const std::vector<ShapeHolder> holders = selectedShapeHolders(document);
    if (holders.empty())
        return {};
    std::vector<const AssetShape*> shapes;
    shapes.reserve(holders.size());
    for (const ShapeHolder& holder : holders)
        shapes.push_back(shapeIn(document.authored().header(), holder));
    const auto write = [holders](Transaction& transaction, const Property<AssetShape>& property,
                                 const ValueUpdate& update) {
        Status status = Done{};
        transaction.updateHeader([&](Header& header) {
            for (const ShapeHolder& holder : holders)
                if (const AssetShape* old = shapeIn(header, holder); old && status) {
                    AssetShape shape = *old;
                    status = applyUpdate(shape, property, update);
                    matchSizeAndPoints(shape.form, shape.size, shape.points);
                    setShape(header, holder, shape);
                }
        });
        return status;
    };
    BindingGroup group = bindTable(Tr::tr("Shape of the asset"), assetShapeTable(), shapes, write);
    std::erase_if(group.bindings, [](const Binding& binding) { return binding.info.role == Role::Internal; });
    return group;
}

const UserProperty* userProperty(const Node& node, const std::string& name) {
    const auto found = std::ranges::find(node.details->properties, name, &UserProperty::name);
    return found == node.details->properties.end() ? nullptr : &*found;
}

Value valueOf(const UserProperty& property) {
    return std::visit([](const auto& held) { return Value(held); }, property.value);
}

/// `change` takes a node's list, and the place in it of the property with this name.
Status editUserProperty(Transaction& transaction, const NodeIds& ids, const std::string& name, const auto& change) {
    return forEachExisting(transaction, ids, [&](NodeId id) -> Status {
        if (userProperty(transaction.scene().node(id), name))
            transaction.update(id, [&](Node& node) {
                auto& all = node.details.edit().properties;
                change(all, std::ranges::find(all, name, &UserProperty::name));
            });
        return Done{};
    });
}

std::optional<Binding> bindUserProperty(const SceneTree& scene, const NodeIds& ids, const UserProperty& first) {
    const std::string name = first.name;
    Binding binding{{.label = Text::verbatim(name),
                     .tooltip = Text::tr("Your own property, which the game can read."),
                     .kind = std::array{ValueKind::String, ValueKind::Number, ValueKind::Boolean}.at(
                         first.isPlain() ? first.value.index() : 0)}};
    if (!first.isPlain()) {
        binding.addControls = addJsonField;
        binding.layoutKey = "json";
    }
    for (const NodeId id : ids) {
        const UserProperty* own = userProperty(scene.node(id), name);
        if (!own || own->value.index() != first.value.index())
            return std::nullopt;
        binding.values.push_back(valueOf(*own));
    }
    binding.write = [=](Transaction& transaction, const ValueUpdate& update) {
        return editUserProperty(transaction, ids, name, [&update](auto&, auto at) {
            std::visit([&]<class T>(T& held) { held = std::get<T>(update(held)); }, at->value);
        });
    };
    binding.reset = [=](Transaction& transaction) {
        return editUserProperty(transaction, ids, name, [](auto& all, auto at) { all.erase(at); });
    };
    binding.rename = [=](Transaction& transaction, const std::string& wanted) -> Status {
        const auto isTaken = [&](NodeId id) {
            const Node* node = transaction.scene().find(id);
            return node && userProperty(*node, wanted);
        };
        if (wanted.empty())
            return Text::tr("a property needs a name");
        if (wanted != name && std::ranges::any_of(ids, isTaken))
            return Text::tr("there is already a property named \"%1\"").arg(wanted);
        return editUserProperty(transaction, ids, name, [&wanted](auto&, auto at) { at->name = wanted; });
    };
    return binding;
}

std::vector<BindingGroup> titledGroups(const std::map<Section, std::vector<Binding>>& sections) {
    std::vector<BindingGroup> groups;
    groups.reserve(sections.size());
    for (const auto& [section, bindings] : sections) {
        groups.push_back({toQt(sectionTitle(section)), bindings});
        if (std::ranges::any_of(bindings, [](const Binding& binding) { return binding.info.key == "glow"; }))
            groups.back().actions.append("pick-glow");
    }
    return groups;
}

std::vector<BindingGroup> bindSelectedNodes(const Document& document) {
    const SceneTree& scene = document.scene();
    const NodeIds& ids = document.selection().ids();
    const Node& first = scene.node(ids.front());
    SelectedNodes selected{std::make_shared<NodeIds>(ids)};
    for (const NodeId id : document.selectedRepresentatives())
        selected.nodes.push_back(&scene.node(id));
    const auto marked = [overridden = overriddenKeysOf(document.scene(), ids)](Binding binding,
                                                                               const std::string& key) {
        binding.overriddenKey = overridden.contains(key) ? key : std::string();
        return binding;
    };
    std::map<Section, std::vector<Binding>> sections;
    for (const Property<Node>& property : nodeTable(first.type())) {
        auto binding = bindNodes(document, selected, property);
        if (!binding || offersNoChoice(document, *binding))
            continue;
        if (Binding shown = marked(std::move(*binding), std::string(property.key)); !isIdleLightRow(document, shown))
            sections[property.section].push_back(std::move(shown));
    }
    std::vector<BindingGroup> groups = titledGroups(sections);
    groups.insert(groups.begin() + 1, bindLabels(scene, ids));
    groups.push_back(bindAssetShapes(document));
    BindingGroup& own = groups.emplace_back(BindingGroup{Tr::tr("Properties")});
    const ClassDefinition* definition = classOf(first, scene.header());
    for (const UserProperty& property : first.details->properties)
        if (auto binding =
                definition && definition->field(property.name) ? std::nullopt : bindUserProperty(scene, ids, property))
            own.bindings.push_back(marked(std::move(*binding), "properties/" + property.name));
    std::erase_if(groups, [](const BindingGroup& group) { return group.title.isEmpty() && group.bindings.empty(); });
    return groups;
}

} // namespace

Status forEachExisting(Transaction& transaction, const NodeIds& ids, const std::function<Status(NodeId)>& change) {
    for (const NodeId id : ids)
        if (Status status = transaction.scene().find(id) ? change(id) : Done{}; !status)
            return status;
    return Done{};
}

std::set<std::string> overriddenKeysOf(const BakedScene& scene, const NodeIds& ids) {
    std::set<std::string> keys;
    for (const NodeId id : ids)
        if (scene.hasMakers() && scene.isGenerated(scene.slotOf(id)))
            std::ranges::move(overriddenKeys(scene, id), std::inserter(keys, keys.end()));
    return keys;
}

bool Binding::allAre(const Value& value) const {
    return std::ranges::count(values, value) == std::ssize(values);
}

std::vector<BindingGroup> bindingsOf(const Document& document) {
    if (!document.selectedAssets().empty())
        return {bindAssets(document), bindAssetShapes(document)};
    const Selection& selection = document.selection();
    std::vector<BindingGroup> groups =
        selection.empty() ? bindScene(document.authored().header()) : bindSelectedNodes(document);
    if (const NodeId player = document.scene().header().player.node;
        document.scene().find(player) && (selection.empty() || selection.ids() == NodeIds{player}))
        groups.insert(groups.begin() + 1, bindPlayer(document.scene()));
    return groups;
}

void addUserProperty(Transaction& transaction, const NodeIds& ids, const UserProperty::Value& value) {
    std::string name = "property";
    const auto hasIt = [&](NodeId id) { return userProperty(transaction.scene().node(id), name) != nullptr; };
    for (int number = 2; std::ranges::any_of(ids, hasIt); ++number)
        name = "property" + std::to_string(number);
    for (const NodeId id : ids)
        transaction.update(id, [&](Node& node) { node.details.edit().properties.push_back({name, value}); });
}

} // namespace standee
