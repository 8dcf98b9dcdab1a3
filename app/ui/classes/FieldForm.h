#pragma once

#include "app/document/Document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace standee {

class NameList;
class TextField;

/// Edits one field of a class: its type, its limits, its choices and its default.
class FieldForm : public QWidget {
public:
    explicit FieldForm(Document& document);

    /// `field` may be null, which disables the form.
    void display(const std::string& className, const FieldDefinition* field);

private:
    void change(const QString& step, const std::function<Status(FieldDefinition&)>& edit);
    QCheckBox* addFlag(const char* key, bool FieldDefinition::*member);
    TextField* addLimit(const char* key, std::optional<double> FieldDefinition::*member);
    void addChoices();
    void addDefault();
    void setDefault(const Result<Value>& value);
    void displayDefault();

    Document& m_document;
    std::string m_className;
    FieldDefinition m_field;
    QFormLayout* m_form;
    QComboBox* m_type;
    QCheckBox *m_list = nullptr, *m_required = nullptr, *m_multiline = nullptr;
    TextField *m_min = nullptr, *m_max = nullptr, *m_typedDefault = nullptr;
    QComboBox* m_chosenDefault = nullptr;
    /// The values of m_chosenDefault's entries.
    std::vector<Value> m_defaults;
    NameList* m_choices = nullptr;
};

/// `Whole number`, or `List of: Node`.
QString describeType(const FieldDefinition& field);

} // namespace standee
