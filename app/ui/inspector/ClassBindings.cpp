#include "app/ui/inspector/ClassBindings.h"

#include "app/commands/Classes.h"
#include "app/document/GameDataQueries.h"
#include "app/ui/classes/ReferencePicker.h"
#include "app/ui/inspector/ClassFields.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"
#include "core/classes/FieldValues.h"
#include "core/property/Tables.h"

namespace standee {
namespace {

using SharedIds = std::shared_ptr<const NodeIds>;

/// What the control shows for a value that is missing or of the wrong type, and what a new item of a list is.
Value blankOf(const FieldDefinition& field, const Header& header) {
    switch (field.type) {
    case FieldType::Integer:
    case FieldType::Number: {
        const double number = std::min(std::max(0., field.min.value_or(0)), field.max.value_or(Range().max));
        return field.type == FieldType::Integer ? std::ceil(number) : number;
    }
    case FieldType::Boolean:
        return false;
    case FieldType::Color:
        return Color().hex();
    case FieldType::Choice:
        return field.choices.empty() ? std::string() : field.choices.front();
    case FieldType::Asset:
        return header.assets.empty() ? std::string() : header.assets.front()->id;
    case FieldType::Node:
        return NodeReference();
    case FieldType::Text:
        break;
    }
    return std::string();
}

PropertyInfo infoOf(const FieldDefinition& field) {
    constexpr std::array kinds{ValueKind::String, ValueKind::Number, ValueKind::Number,    ValueKind::Boolean,
                               ValueKind::Color,  ValueKind::Choice, ValueKind::Reference, ValueKind::Choice};
    const double least = field.min.value_or(Range().min);
    return {.label = Text::verbatim(field.name),
            .tooltip = findProperty(fieldTable(), "type")->choices.at(static_cast<size_t>(field.type)).label,
            .range = Range{least, std::max(least, field.max.value_or(Range().max))},
            .role = field.type == FieldType::Text && field.multiline ? Role::Paragraph : Role::Plain,
            .kind = kinds.at(static_cast<size_t>(field.type)),
            .integral = field.type == FieldType::Integer};
}

/// Makes the bindings of one field of the selected nodes.
class FieldBinder {
public:
    FieldBinder(const Document& document, ReferencePicker& picker, SharedIds ids, const FieldDefinition& field)
        : m_document(document), m_picker(picker), m_ids(std::move(ids)), m_field(field),
          m_blank(blankOf(field, document.authored().header())) {
        for (const NodeId id : *m_ids) {
            const Node& node = document.scene().node(id);
            m_hasOwnValue = m_hasOwnValue || propertyValue(node, field.name) != Value();
            if (Value value = fieldValue(node, field); m_values.empty() || value != m_values.back())
                m_values.push_back(std::move(value));
        }
    }

    std::vector<Binding> bindings() const {
        std::vector<Binding> all{m_field.list ? bindList() : bindValue(m_values, std::nullopt)};
        if (m_hasOwnValue)
            all.front().reset = editing([](Value& value) {
                value = {};
                return Done{};
            });
        if (const auto* list = std::get_if<ValueList>(&m_values.front()); list && m_field.list && m_values.size() == 1)
            for (size_t index = 0; index < list->items.size(); ++index)
                all.push_back(bindItem(list->items[index], index));
        return all;
    }

private:
    /// An edit that lets `change` alter the value of each of the nodes.
    Document::Change editing(const std::function<Status(Value&)>& change) const {
        return [ids = m_ids, field = m_field, change](Transaction& transaction) {
            return changeValues(transaction, *ids, field, change);
        };
    }

    static Status changeValues(Transaction& transaction, const NodeIds& ids, const FieldDefinition& field,
                               const std::function<Status(Value&)>& change) {
        return forEachExisting(transaction, ids, [&](NodeId id) {
            Value value = fieldValue(transaction.scene().node(id), field);
            Status changed = change(value);
            if (changed)
                transaction.update(id, [&](Node& node) { setPropertyValue(node, field.name, value); });
            return changed;
        });
    }

    /// The same for the items of a list that has one at `index`.
    Document::Change editingItems(size_t index, const std::function<void(std::vector<Value>&)>& change) const {
        return editing([index, change](Value& value) {
            if (auto* list = std::get_if<ValueList>(&value); list && index < list->items.size())
                change(list->items);
            return Done{};
        });
    }

    /// The stored value as the control takes it.
    static Value toControl(const Value& stored, const FieldDefinition& field, const Value& blank) {
        if (infoOf(field).kind == ValueKind::Choice)
            return stored;
        const Value& usable = stored.index() == blank.index() ? stored : blank;
        if (field.type == FieldType::Color)
            return Color::parse(std::get<std::string>(usable)).value_or(Color());
        return usable;
    }

    QString faultOf(const Value& value) const {
        if (value == Value())
            return m_field.required ? Tr::tr("A value is required.") : QString();
        Text cause = whyNotAnItemOf(m_field, value);
        if (cause.empty())
            cause = whyDangling(value, &m_field, m_document.scene(), openLevelsOf(m_document));
        return asSentence(cause);
    }

    static QString asSentence(const Text& cause) {
        const QString words = toQt(cause);
        return words.isEmpty() ? words : Tr::tr("%1.").arg(words.left(1).toUpper() + words.mid(1));
    }

    Binding blankBinding(std::optional<size_t> index) const {
        Binding binding{infoOf(m_field)};
        binding.name = "field:" + toQt(m_field.name) + (index ? '/' + QString::number(*index) : QString());
        binding.layoutKey = QString::number(static_cast<int>(m_field.type)) + (m_field.list ? "list" : "") +
                            (m_field.multiline ? "multiline" : "");
        return binding;
    }

    /// `index` is set for an item of a list.
    Binding bindValue(const std::vector<Value>& values, std::optional<size_t> index) const {
        Binding binding = blankBinding(index);
        for (const Value& value : values) {
            binding.values.push_back(toControl(value, m_field, m_blank));
            if (binding.fault.isEmpty())
                binding.fault = faultOf(value);
        }
        const bool readsAsBlank =
            binding.info.kind == ValueKind::Choice || m_field.type == FieldType::Node ||
            ((m_field.type == FieldType::Text || m_field.type == FieldType::Boolean) && binding.fault.isEmpty());
        binding.isUnset = !readsAsBlank && values.front().index() != m_blank.index();
        binding.write = [ids = m_ids, field = m_field, blank = m_blank, index](Transaction& transaction,
                                                                               const ValueUpdate& update) {
            return changeValues(transaction, *ids, field, [&](Value& value) -> Status {
                const std::span<Value> items = index ? itemsOf(value) : std::span<Value>(&value, 1);
                if (index.value_or(0) >= items.size())
                    return Done{};
                Value& item = items[index.value_or(0)];
                item = update(toControl(item, field, blank));
                if (const auto* color = std::get_if<Color>(&item))
                    item = color->hex();
                const Text cause = item == Value() ? Text() : whyNotAnItemOf(field, item);
                return cause.empty() ? Status(Done{}) : cause;
            });
        };
        if (binding.info.kind == ValueKind::Choice)
            binding.options = optionsOf(!index && m_field.defaultValue == Value());
        if (m_field.type == FieldType::Node)
            binding.addControls = [&picker = m_picker, name = toQt(m_field.name)](PropertyRow& row) {
                addReferenceField(row, picker, name);
            };
        return binding;
    }

    Binding::Options optionsOf(bool offersNone) const {
        Binding::Options options;
        if (offersNone)
            options.emplace_back(Value(), Tr::tr("None"));
        for (const std::string& choice :
             m_field.type == FieldType::Choice ? m_field.choices : std::vector<std::string>())
            options.emplace_back(choice, toQt(choice));
        for (const Shared<Asset>& asset : m_document.authored().header().assets)
            if (m_field.type == FieldType::Asset && !asset->label)
                options.emplace_back(asset->id, toQt(asset->id));
        return options;
    }

    Binding bindItem(const Value& item, size_t index) const {
        Binding binding = bindValue({item}, index);
        binding.info.label = Text::tr("%1 %2").arg(m_field.name).arg(index + 1);
        binding.isListItem = true;
        const auto place = static_cast<std::ptrdiff_t>(index);
        binding.reset = editingItems(index, [place](auto& items) { items.erase(items.begin() + place); });
        if (index > 0)
            binding.moveUp = editingItems(index, [index](auto& items) { std::swap(items[index - 1], items[index]); });
        return binding;
    }

    Binding bindList() const {
        Binding binding = blankBinding(std::nullopt);
        binding.values = m_values;
        for (const Value& value : m_values)
            if (!std::holds_alternative<ValueList>(value))
                binding.fault = value == Value() ? faultOf(value) : asSentence(whyNotAValueOf(m_field, value));
        // The update gives the item to add.
        binding.write = [ids = m_ids, field = m_field, blank = m_blank](Transaction& transaction,
                                                                        const ValueUpdate& update) {
            return changeValues(transaction, *ids, field, [&](Value& value) {
                // One value where a list belongs, as after the field has become a list, is its first item.
                if (!std::holds_alternative<ValueList>(value))
                    value = value == Value() ? ValueList() : ValueList{{value}};
                std::get<ValueList>(value).items.push_back(update(blank));
                return Done{};
            });
        };
        binding.addControls = [&picker = m_picker](PropertyRow& row) { addListField(row, picker); };
        return binding;
    }

    const Document& m_document;
    ReferencePicker& m_picker;
    SharedIds m_ids;
    const FieldDefinition& m_field;
    Value m_blank;
    std::vector<Value> m_values;
    bool m_hasOwnValue = false;
};

Binding bindClassName(const Document& document, const SharedIds& ids, Actions& actions) {
    const Header& header = document.scene().header();
    Binding binding{*findProperty(nodeTable(NodeType::Group), "class")};
    for (const NodeId id : *ids) {
        const std::string& name = document.scene().node(id).details->className;
        if (binding.values.empty() || std::get<std::string>(binding.values.back()) != name)
            binding.values.emplace_back(name);
        if (!name.empty() && !header.classNamed(name))
            binding.fault = Tr::tr("There is no class \"%1\".").arg(toQt(name));
    }
    binding.options.emplace_back(std::string(), Tr::tr("None"));
    for (const ClassDefinition& each : header.classes)
        binding.options.emplace_back(each.name, toQt(each.name));
    binding.write = [ids](Transaction& transaction, const ValueUpdate& update) {
        setClassOf(transaction, *ids, std::get<std::string>(update({})));
        return Done{};
    };
    binding.addControls = [&actions](PropertyRow& row) {
        addChoiceField(row);
        row.addField(actionButton(actions["edit-classes"]), 0);
    };
    return binding;
}

} // namespace

BindingGroup bindClass(const Document& document, Actions& actions, ReferencePicker& picker) {
    const Header& header = document.scene().header();
    const Node* active = document.scene().find(document.selection().active());
    if (document.selection().empty() || (header.classes.empty() && active->details->className.empty()))
        return {};
    const auto ids = std::make_shared<const NodeIds>(document.selection().ids());
    const std::set<std::string> overridden = overriddenKeysOf(document.scene(), *ids);
    BindingGroup group{Tr::tr("Class"), {bindClassName(document, ids, actions)}};
    if (overridden.contains("class"))
        group.bindings.front().overriddenKey = "class";
    const ClassDefinition* definition = classOf(*active, header);
    if (!definition || !group.bindings.front().common())
        return group;
    for (const FieldDefinition& field : definition->fields) {
        std::vector<Binding> bindings = FieldBinder(document, picker, ids, field).bindings();
        if (const std::string key = "properties/" + field.name; overridden.contains(key))
            bindings.front().overriddenKey = key;
        std::ranges::move(bindings, std::back_inserter(group.bindings));
    }
    return group;
}

} // namespace standee
