#include "app/ui/classes/FieldForm.h"

#include "app/commands/Classes.h"
#include "app/ui/classes/NameList.h"
#include "app/ui/widgets/Fields.h"
#include "core/base/Expression.h"
#include "core/classes/FieldValues.h"
#include "core/format/JsonText.h"
#include "core/format/ValueReader.h"
#include "core/property/Tables.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace standee {
namespace {

const PropertyInfo& fieldInfo(std::string_view key) {
    return *findProperty(fieldTable(), key);
}

bool fieldKeyApplies(std::string_view key, const FieldDefinition& field) {
    return findProperty(fieldTable(), key)->applies(field);
}

/// After a change of a field, drops the keys that no longer apply, and a default that no longer suits it.
void dropWhatNoLongerFits(FieldDefinition& field) {
    for (const Property<FieldDefinition>& property : fieldTable())
        if (!property.applies(field))
            assign(field, property, property.defaultValue);
    if (!whyNotAValueOf(field, field.defaultValue).empty())
        field.defaultValue = {};
}

/// Nothing typed is no value.
Result<Value> typedNumber(const QString& typed) {
    if (typed.trimmed().isEmpty())
        return Value();
    if (const auto number = evaluateExpression(typed.normalized(QString::NormalizationForm_KC).toStdString()))
        return Value(*number);
    return Text::tr("\"%1\" is not a number").arg(toText(typed));
}

Result<Value> typedDefault(const FieldDefinition& field, const QString& typed) {
    const std::string text = typed.toStdString();
    if (text.empty())
        return Value();
    if (field.list || field.type == FieldType::Node) {
        const JsonDocument json(text);
        if (json.error())
            return Text::tr("type it as the file has it, such as [1, 2] or [\"a\", \"b\"]");
        return readPropertyValue(json.root());
    }
    if (field.type == FieldType::Integer || field.type == FieldType::Number)
        return typedNumber(typed);
    return Value(text);
}

/// The values among which the default is chosen. Empty where it is typed.
std::vector<Value> defaultsToOffer(const FieldDefinition& field, const Header& header) {
    std::vector<Value> values{Value()};
    if (field.type == FieldType::Boolean)
        values.insert(values.end(), {false, true});
    else if (field.type == FieldType::Choice)
        values.insert(values.end(), field.choices.begin(), field.choices.end());
    else if (field.type == FieldType::Asset)
        for (const Shared<Asset>& asset : header.assets)
            values.emplace_back(asset->id);
    else
        return {};
    return field.list ? std::vector<Value>() : values;
}

QString defaultText(const Value& value) {
    if (const auto* words = std::get_if<std::string>(&value))
        return toQt(*words);
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? Tr::tr("Yes") : Tr::tr("No");
    return value == Value() ? QString() : toQt(jsonText(value));
}

} // namespace

QString describeType(const FieldDefinition& field) {
    const QString type = toQt(fieldInfo("type").choices.at(static_cast<size_t>(field.type)).label);
    return field.list ? Tr::tr("%1, list").arg(type) : type;
}

FieldForm::FieldForm(Document& document) : m_document(document), m_form(new QFormLayout(this)), m_type(new QComboBox) {
    m_form->setContentsMargins({});
    m_type->setObjectName("field-type");
    for (const Choice& choice : fieldInfo("type").choices)
        m_type->addItem(toQt(choice.label));
    connect(m_type, &QComboBox::activated, this, [this](int index) {
        change(toQt(fieldInfo("type").label), [index](FieldDefinition& field) {
            field.type = static_cast<FieldType>(index);
            dropWhatNoLongerFits(field);
            return Done{};
        });
    });
    m_form->addRow(toQt(fieldInfo("type").label), m_type);
    m_list = addFlag("list", &FieldDefinition::list);
    m_required = addFlag("required", &FieldDefinition::required);
    m_multiline = addFlag("multiline", &FieldDefinition::multiline);
    m_min = addLimit("min", &FieldDefinition::min);
    m_max = addLimit("max", &FieldDefinition::max);
    addDefault();
    addChoices();
}

void FieldForm::change(const QString& step, const std::function<Status(FieldDefinition&)>& edit) {
    changeClass(m_document, m_className, Tr::tr("Set %1").arg(step), [&](ClassDefinition& definition) -> Status {
        const auto field = std::ranges::find(definition.fields, m_field.name, &FieldDefinition::name);
        return field == definition.fields.end() ? Done{} : edit(*field);
    });
}

QCheckBox* FieldForm::addFlag(const char* key, bool FieldDefinition::*member) {
    auto* box = new QCheckBox(toQt(fieldInfo(key).label));
    box->setObjectName(QString("field-") + key);
    box->setToolTip(toQt(fieldInfo(key).tooltip));
    connect(box, &QCheckBox::clicked, this, [this, box, member](bool isOn) {
        change(box->text(), [member, isOn](FieldDefinition& field) {
            field.*member = isOn;
            dropWhatNoLongerFits(field);
            return Done{};
        });
    });
    m_form->addRow(QString(), box);
    return box;
}

TextField* FieldForm::addLimit(const char* key, std::optional<double> FieldDefinition::*member) {
    auto* input = new TextField([this, key, member](const QString& typed) {
        change(toQt(fieldInfo(key).label), [&](FieldDefinition& field) -> Status {
            const Result<Value> limit = typedNumber(typed);
            if (!limit)
                return limit.error();
            if (const Text invalid = fieldInfo(key).whyInvalid(*limit); !invalid.empty())
                return invalid;
            const auto* number = std::get_if<double>(&*limit);
            field.*member = number ? std::optional(*number) : std::nullopt;
            if (field.min && field.max && *field.min > *field.max)
                return Text::tr("its minimum is greater than its maximum");
            dropWhatNoLongerFits(field);
            return Done{};
        });
    });
    input->setObjectName(QString("field-") + key);
    input->setToolTip(toQt(fieldInfo(key).tooltip));
    m_form->addRow(toQt(fieldInfo(key).label), input);
    return input;
}

void FieldForm::addDefault() {
    m_typedDefault = new TextField([this](const QString& typed) { setDefault(typedDefault(m_field, typed)); });
    m_typedDefault->setObjectName("field-default");
    m_chosenDefault = new QComboBox;
    m_chosenDefault->setObjectName("field-default-choice");
    m_chosenDefault->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_chosenDefault, &QComboBox::activated, this,
            [this](int index) { setDefault(m_defaults.at(static_cast<size_t>(index))); });
    for (QWidget* input : std::initializer_list<QWidget*>{m_typedDefault, m_chosenDefault}) {
        input->setToolTip(Tr::tr("The value of a node that has none of its own."));
        m_form->addRow(Tr::tr("Default"), input);
    }
}

void FieldForm::setDefault(const Result<Value>& value) {
    change(Tr::tr("Default"), [&value](FieldDefinition& field) -> Status {
        if (!value)
            return value.error();
        if (const Text cause = whyNotAValueOf(field, *value); !cause.empty() && *value != Value())
            return cause;
        field.defaultValue = *value;
        return Done{};
    });
}

void FieldForm::addChoices() {
    const auto changeChoices = [this](const std::function<void(std::vector<std::string>&)>& edit) {
        change(toQt(fieldInfo("choices").label), [&edit](FieldDefinition& field) {
            edit(field.choices);
            dropWhatNoLongerFits(field);
            return Done{};
        });
    };
    const auto add = [this, changeChoices] {
        const std::string name = freeName(Tr::tr("choice"), [this](const std::string& each) {
            return std::ranges::count(m_field.choices, each) > 0;
        });
        changeChoices([&name](auto& choices) { choices.push_back(name); });
        return toQt(name);
    };
    const auto rename = [this](const QString& from, const QString& to) {
        return renameInClasses(
            m_document, {ClassRename::Of::Choice, m_className, m_field.name, from.toStdString(), to.toStdString()});
    };
    m_choices = new NameList(
        "choice", toQt(fieldInfo("choices").label), Tr::tr("Adds a choice"),
        {.add = add,
         .rename = rename,
         .remove = [changeChoices](int row) { changeChoices([row](auto& all) { all.erase(all.begin() + row); }); },
         .swap = [changeChoices](int one,
                                 int other) { changeChoices([=](auto& all) { std::swap(all[one], all[other]); }); },
         .onCurrentChanged = [] {}});
    m_form->addRow(m_choices);
}

void FieldForm::display(const std::string& className, const FieldDefinition* field) {
    m_className = className;
    m_field = field ? *field : FieldDefinition();
    setEnabled(field != nullptr);
    m_type->setCurrentIndex(static_cast<int>(m_field.type));
    m_list->setChecked(m_field.list);
    m_required->setChecked(m_field.required);
    m_multiline->setChecked(m_field.multiline);
    const auto limitText = [](const std::optional<double>& limit) {
        return limit ? toQt(formatNumber(*limit)) : QString();
    };
    m_min->display(limitText(m_field.min));
    m_max->display(limitText(m_field.max));
    std::vector<NameList::Row> rows;
    rows.reserve(m_field.choices.size());
    for (const std::string& choice : m_field.choices)
        rows.push_back({toQt(choice)});
    m_choices->display(rows);
    m_form->setRowVisible(m_multiline, fieldKeyApplies("multiline", m_field));
    m_form->setRowVisible(m_min, fieldKeyApplies("min", m_field));
    m_form->setRowVisible(m_max, fieldKeyApplies("max", m_field));
    m_form->setRowVisible(m_choices, fieldKeyApplies("choices", m_field));
    displayDefault();
}

void FieldForm::displayDefault() {
    m_defaults = defaultsToOffer(m_field, m_document.authored().header());
    m_chosenDefault->clear();
    for (const Value& value : m_defaults)
        m_chosenDefault->addItem(value == Value() ? Tr::tr("None") : defaultText(value));
    m_chosenDefault->setCurrentIndex(
        static_cast<int>(std::ranges::find(m_defaults, m_field.defaultValue) - m_defaults.begin()));
    m_typedDefault->display(defaultText(m_field.defaultValue));
    m_typedDefault->setPlaceholderText(m_field.list ? "[…]" : m_field.type == FieldType::Color ? "#rrggbb" : "");
    // A node is in one level, so it makes a poor default. One that a file has can still be changed.
    const bool hasNoDefault = m_field.type == FieldType::Node && m_field.defaultValue == Value();
    m_form->setRowVisible(m_typedDefault, m_defaults.empty() && !hasNoDefault);
    m_form->setRowVisible(m_chosenDefault, !m_defaults.empty());
}

} // namespace standee
