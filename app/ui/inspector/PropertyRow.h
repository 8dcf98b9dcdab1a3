#pragma once

#include "app/ui/inspector/Bindings.h"
#include <QWidget>

class QHBoxLayout;
class QLabel;
class QToolButton;

namespace standee {

class ScrubLabel;

/// One line of the inspector: a label, the fields that suit the property, and a button that resets it or, for an
/// override, reverts or applies it.
class PropertyRow : public QWidget {
public:
    PropertyRow(Document& document, Binding binding);
    /// Takes a newer binding of the same property, and shows its values.
    void rebind(Binding binding);

    // The rest is used by the row's fields.
    Document& document() const { return m_document; }
    const Binding& binding() const { return m_binding; }
    /// Null where the label is a name that can be edited.
    ScrubLabel* label() const { return m_label; }
    void addField(QWidget* field, int stretch = 1);
    /// Registers a function to call after each rebind.
    void onRefresh(std::function<void()> refresh) { m_refreshers.push_back(std::move(refresh)); }

    void applyUpdate(const ValueUpdate& update, int mergeId = -1);
    void set(const Value& value, int mergeId = -1);
    /// Shows a change until it is committed, or the document cancels it.
    void preview(const ValueUpdate& update);
    void commitPreview();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString editName() const;
    void addMoveButton();
    void showFault();
    void resetValue();
    void showOverrideMenu();

    Document& m_document;
    Binding m_binding;
    QHBoxLayout* m_layout;
    ScrubLabel* m_label = nullptr;
    QLabel* m_fault = nullptr;
    QToolButton* m_reset;
    /// Takes the place of m_reset while the property is overridden.
    QToolButton* m_override;
    std::vector<std::function<void()>> m_refreshers;
};

// Each adds its fields to the row.
void addNumberFields(PropertyRow& row);
void addAnchorFields(PropertyRow& row);
void addFlagField(PropertyRow& row);
void addTextField(PropertyRow& row);
void addParagraphField(PropertyRow& row);
void addColorField(PropertyRow& row);
void addChoiceField(PropertyRow& row);
void addMaskField(PropertyRow& row);
void addSunDial(PropertyRow& row);

} // namespace standee
