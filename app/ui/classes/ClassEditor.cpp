#include "app/ui/classes/ClassEditor.h"

#include "app/commands/Classes.h"
#include "app/tools/ClassIcons.h"
#include "app/ui/classes/FieldForm.h"
#include "app/ui/classes/NameList.h"
#include "app/ui/widgets/Icons.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"

#include <QColorDialog>
#include <QDialog>
#include <QGridLayout>
#include <QMainWindow>
#include <QPushButton>

namespace standee {
namespace {

constexpr const char* classEditorName = "class-editor";

class ClassEditor : public QDialog {
public:
    ClassEditor(Workspace& workspace, Actions& actions)
        : QDialog(&actions.window()), m_document(workspace.document),
          m_classes(new NameList("class", Tr::tr("Classes"), Tr::tr("Adds a class"), classEdits())),
          m_fields(new NameList("field", Tr::tr("Fields"), Tr::tr("Adds a field"), fieldEdits())),
          m_form(new FieldForm(m_document)) {
        setObjectName(classEditorName);
        setWindowTitle(Tr::tr("Classes"));
        setAttribute(Qt::WA_DeleteOnClose);
        addActions({actions["undo"], actions["redo"], actions["save"]});
        buildLayout();
        workspace.onChange(this, [this](const Changes& changes) {
            if (changes.header)
                refresh();
        });
        connect(&m_document, &Document::notified, this,
                [this](const QString& message) { m_message->setText(message); });
        connect(&m_document, &Document::edited, m_message, &QLabel::clear);
        resize(760, 440);
    }

    void choose(const std::string& className, bool isNew) {
        m_classes->choose(toQt(className), isNew);
        refresh();
    }

private:
    std::string className() const { return m_classes->current().toStdString(); }
    const ClassDefinition* shownClass() const { return m_document.scene().header().classNamed(className()); }

    void change(const QString& step, const std::function<void(ClassDefinition&)>& edit) {
        changeClass(m_document, className(), step, [&edit](ClassDefinition& definition) {
            edit(definition);
            return Done{};
        });
    }

    NameList::Edits classEdits() {
        return {.add = [this] { return toQt(addNewClass(m_document, {})); },
                .rename =
                    [this](const QString& from, const QString& to) {
                        return renameInClasses(m_document, {.from = from.toStdString(), .to = to.toStdString()});
                    },
                .remove = [this](int) { deleteClass(m_document, className()); },
                .onCurrentChanged = [this] { refreshClass(); }};
    }

    NameList::Edits fieldEdits() {
        const auto add = [this] {
            std::string name;
            change(Tr::tr("Add field"), [&name](ClassDefinition& definition) {
                name = freeName(Tr::tr("field"), [&](const std::string& each) { return definition.field(each); });
                definition.fields.push_back({name});
            });
            return toQt(name);
        };
        const auto rename = [this](const QString& from, const QString& to) {
            return renameInClasses(m_document,
                                   {ClassRename::Of::Field, className(), "", from.toStdString(), to.toStdString()});
        };
        const auto remove = [this](int row) {
            change(Tr::tr("Remove field"),
                   [row](ClassDefinition& each) { each.fields.erase(each.fields.begin() + row); });
        };
        const auto swap = [this](int one, int other) {
            change(Tr::tr("Move field"),
                   [=](ClassDefinition& each) { std::swap(each.fields[one], each.fields[other]); });
        };
        return {add, rename, remove, swap, [this] { refreshField(); }};
    }

    QLayout* looksRow() {
        auto* row = new QHBoxLayout;
        row->setSpacing(1);
        m_color = iconButton({}, Tr::tr("Pick a colour"), [this] { pickColor(); });
        m_color->setObjectName("class-color");
        m_color->setIconSize({36, 18});
        row->addWidget(dimLabel(Tr::tr("Colour")));
        row->addSpacing(4);
        row->addWidget(m_color);
        row->addSpacing(14);
        row->addWidget(dimLabel(Tr::tr("Icon")));
        row->addSpacing(4);
        for (const ClassIcon& each : classIcons()) {
            QToolButton* button = iconButton({}, each.label, [this, name = each.name] {
                change(Tr::tr("Set %1").arg(Tr::tr("Icon")),
                       [&name](ClassDefinition& definition) { definition.icon = name; });
            });
            button->setObjectName("icon-" + toQt(each.name));
            button->setCheckable(true);
            button->setAutoExclusive(true);
            button->setIconSize({20, 20});
            row->addWidget(m_icons.emplace_back(button));
        }
        row->addStretch();
        return row;
    }

    void buildLayout() {
        auto* details = new QGridLayout(m_details);
        details->setContentsMargins({});
        details->setSpacing(10);
        details->addLayout(looksRow(), 0, 0, 1, 2);
        details->addWidget(m_fields, 1, 0);
        details->addWidget(m_form, 1, 1);
        details->setColumnStretch(0, 1);
        details->setColumnStretch(1, 1);
        m_form->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_fields->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_classes->setFixedWidth(190);
        m_emptyHint->setAlignment(Qt::AlignCenter);
        m_emptyHint->setWordWrap(true);
        m_message->setObjectName("class-message");
        m_message->setWordWrap(true);
        auto* done = new QPushButton(Tr::tr("Close"));
        done->setAutoDefault(false);
        connect(done, &QPushButton::clicked, this, &QDialog::close);
        auto* bottom = new QHBoxLayout;
        bottom->addWidget(m_message, 1);
        bottom->addWidget(done);
        auto* grid = new QGridLayout(this);
        grid->setSpacing(10);
        grid->addWidget(m_classes, 0, 0);
        grid->addWidget(m_details, 0, 1);
        grid->addWidget(m_emptyHint, 0, 1);
        grid->addLayout(bottom, 1, 0, 1, 2);
        grid->setColumnStretch(1, 1);
    }

    void pickColor() {
        auto* dialog = new QColorDialog(toQt(shownClass()->color), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setOption(QColorDialog::DontUseNativeDialog);
        connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& color) {
            change(Tr::tr("Set %1").arg(Tr::tr("Colour")),
                   [&color](ClassDefinition& definition) { definition.color = toColor(color); });
        });
        dialog->open();
    }

    void refresh() {
        const Header& header = m_document.scene().header();
        std::vector<NameList::Row> rows;
        for (const ClassDefinition& each : header.classes)
            if (header.classNamed(each.name) == &each)
                rows.push_back({toQt(each.name),
                                m_document.authored().header().classNamed(each.name) ? QString() : Tr::tr("Prefab"),
                                iconOf(each)});
        m_classes->display(rows);
        refreshClass();
    }

    void refreshClass() {
        const ClassDefinition* definition = shownClass();
        m_details->setVisible(definition != nullptr);
        m_emptyHint->setVisible(definition == nullptr);
        if (!definition)
            return;
        QPixmap swatch(72, 36);
        swatch.fill(toQt(definition->color));
        m_color->setIcon(swatch);
        for (size_t index = 0; const ClassIcon& each : classIcons()) {
            m_icons[index]->setIcon(iconOf(ClassDefinition{.color = definition->color, .icon = each.name}));
            if (index == 0 || each.name == definition->icon)
                m_icons[index]->setChecked(true);
            ++index;
        }
        std::vector<NameList::Row> rows;
        rows.reserve(definition->fields.size());
        for (const FieldDefinition& field : definition->fields)
            rows.push_back({toQt(field.name), describeType(field)});
        m_fields->display(rows);
        refreshField();
    }

    void refreshField() {
        const ClassDefinition* definition = shownClass();
        m_form->display(className(), definition ? definition->field(m_fields->current().toStdString()) : nullptr);
    }

    Document& m_document;
    NameList *m_classes, *m_fields;
    FieldForm* m_form;
    QWidget* m_details = new QWidget;
    QLabel* m_emptyHint = dimLabel(Tr::tr("A class is a kind of thing in your game, such as a door or a chest.\n"
                                          "Add one with +, and give it the fields that its nodes should have."));
    QLabel* m_message = dimLabel();
    QToolButton* m_color = nullptr;
    std::vector<QToolButton*> m_icons;
};

} // namespace

void showClassEditor(Workspace& workspace, Actions& actions, const std::string& className, bool isNew) {
    auto* editor = dynamic_cast<ClassEditor*>(actions.window().findChild<QDialog*>(classEditorName));
    if (!editor || editor->isHidden())
        editor = new ClassEditor(workspace, actions);
    editor->show();
    editor->raise();
    editor->activateWindow();
    editor->choose(className, isNew);
}

} // namespace standee
