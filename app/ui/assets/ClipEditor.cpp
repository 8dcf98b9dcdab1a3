#include "app/ui/assets/ClipEditor.h"

#include "app/ui/assets/AssetList.h"
#include "app/ui/assets/ClipSteps.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "core/edit/ClipEdits.h"
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>

namespace standee {
namespace {

template <class Widget>
Widget* named(Widget* widget, const char* name, const QString& tip = {}) {
    widget->setObjectName(name);
    if (!tip.isEmpty())
        widget->setToolTip(tip);
    return widget;
}

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets)
        if (widget)
            row->addWidget(widget);
        else
            row->addStretch();
    return row;
}

class ClipEditor : public QDialog {
public:
    ClipEditor(Document& document, const Asset& asset, QWidget& window)
        : QDialog(&window), m_document(document), m_asset(asset), m_steps(new StepTable(document.assets(), asset.id)),
          m_preview(new ClipPreview(document.assets(), asset.id)), m_frames(new AssetList(document)) {
        setObjectName("clip-editor");
        setWindowTitle(Tr::tr("Clips of %1").arg(toQt(asset.id)));
        for (const Clip& clip : asset.clips) {
            m_drafts.push_back({clip, clip});
            m_drafts.back().clip.directions.resize(std::max<size_t>(clip.directions.size(), 1));
            m_list->addItem(toQt(clip.name));
        }
        AssetParts parts = partsOf(asset);
        std::ranges::stable_partition(parts, &std::string::empty, &AssetPart::clip);
        m_frames->display(parts);
        buildLayout();
        connectFields();
        startWithSelection();
        resize(880, 640);
    }

private:
    struct Draft {
        Clip clip;
        /// Empty for a new clip.
        std::optional<Clip> original;
    };

    Draft* draft() { return m_list->currentRow() < 0 ? nullptr : &m_drafts[static_cast<size_t>(m_list->currentRow())]; }

    void buildLayout() {
        const auto button = [this](const char* name, const char* iconName, const QString& tip, auto run) {
            return named(iconButton(iconName, tip, [this, run] { run(); }), name);
        };
        m_remove = button("remove-clip", "remove",
                          Tr::tr("Removes the clip. One that comes from the sheet changes only with the sheet."),
                          [this] { removeClip(); });
        for (QWidget* view : std::initializer_list<QWidget*>{m_list, m_steps, m_frames})
            view->setProperty("card", true);
        auto* left = new QVBoxLayout;
        left->addLayout(rowOf({dimLabel(Tr::tr("Clips")), nullptr,
                               button("add-clip", "add", Tr::tr("Adds a clip"), [this] { addClip(); }), m_remove}));
        left->addWidget(named(m_list, "clip-list"), 1);
        left->addWidget(m_preview);
        m_list->setFixedWidth(170);

        m_duration->setRange(1, 600'000);
        m_duration->setSuffix(Tr::tr(" ms"));
        m_duration->setKeyboardTracking(false);
        auto* right = new QVBoxLayout(m_fields);
        right->setContentsMargins({});
        right->addLayout(
            rowOf({dimLabel(Tr::tr("Name")),
                   named(m_name, "clip-name", Tr::tr("The name by which sprites refer to this clip.")),
                   named(m_directions, "clip-directions",
                         Tr::tr("With several, a sprite shows its side and back as the camera goes round it.")),
                   named(m_loop, "clip-loop", Tr::tr("Off leaves the last step showing."))}));
        right->addWidget(m_steps, 3);
        right->addLayout(rowOf(
            {dimLabel(Tr::tr("Duration")),
             named(m_duration, "clip-duration", Tr::tr("Of the selected steps, or of all when none is selected.")),
             nullptr,
             button("step-earlier", "chevron-left", Tr::tr("Moves the step earlier"), [this] { moveStep(-1); }),
             button("step-later", "chevron-right", Tr::tr("Moves the step later"), [this] { moveStep(1); }),
             button("remove-steps", "delete", Tr::tr("Removes the selected steps (Del)"), [this] { removeSteps(); })}));
        auto* add = named(new QPushButton(Tr::tr("Add to Direction")), "add-steps",
                          Tr::tr("Puts the selected frames at the end of the selected row."));
        add->setAutoDefault(false);
        connect(add, &QPushButton::clicked, this, [this] { addSteps(m_frames->selectedParts()); });
        right->addLayout(rowOf(
            {dimLabel(Tr::tr("Double-click a frame, or a whole clip, to add it to the selected row.")), nullptr, add}));
        right->addWidget(named(m_frames, "clip-frames"), 2);

        auto* grid = new QGridLayout(this);
        grid->addLayout(left, 0, 0);
        grid->addWidget(m_fields, 0, 1);
        grid->addLayout(rowOf({named(m_validation, "clip-objection"), nullptr, m_buttons}), 1, 0, 1, 2);
        grid->setColumnStretch(1, 1);
    }

    void connectFields() {
        connect(m_list, &QListWidget::currentRowChanged, this, [this] {
            m_steps->display(nullptr);
            refresh();
        });
        connect(m_name, &QLineEdit::textEdited, this, [this](const QString& name) {
            draft()->clip.name = name.trimmed().toStdString();
            m_list->currentItem()->setText(name);
            showValidation();
        });
        connect(m_directions, &QComboBox::activated, this, [this] {
            change([this](Clip& clip) { setDirectionCount(clip, m_directions->currentData().toUInt()); });
        });
        connect(m_loop, &QCheckBox::clicked, this,
                [this](bool loops) { change([loops](Clip& clip) { clip.loop = loops; }); });
        connect(m_duration, &QSpinBox::valueChanged, this, [this](int milliseconds) {
            const auto selected = m_steps->selectedSteps();
            change([&](Clip& clip) {
                for (size_t step = 0; step < stepCount(clip); ++step)
                    if (selected.empty() || std::ranges::count(selected, step, &std::pair<size_t, size_t>::second) > 0)
                        setDuration(clip, step, milliseconds);
            });
        });
        connect(m_steps, &QTableWidget::itemSelectionChanged, this, &ClipEditor::showSelectedStep);
        connect(m_frames, &QListView::doubleClicked, this,
                [this](const QModelIndex& index) { addSteps({m_frames->partAt(index)}); });
        new QShortcut(
            Qt::Key_Delete, m_steps, this, [this] { removeSteps(); }, Qt::WidgetShortcut);
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(this, &QDialog::accepted, this, &ClipEditor::apply);
    }

    /// Selected frames start a new clip. Otherwise it opens at the clip that is selected, or that the sprite plays.
    void startWithSelection() {
        AssetParts frames = m_document.selectedParts();
        const Node* node = m_document.scene().find(m_document.selection().active());
        const std::string shown = node && node->as<Sprite>() ? node->as<Sprite>()->clip
                                  : frames.empty()           ? ""
                                                             : frames.front().clip;
        std::erase_if(frames, [](const AssetPart& part) { return part.frame.empty(); });
        if (frames.size() > 1 || m_drafts.empty()) {
            addClip();
            addSteps(frames);
        } else {
            const auto found = std::ranges::find(m_asset.clips, shown, &Clip::name);
            m_list->setCurrentRow(found == m_asset.clips.end() ? 0 : static_cast<int>(found - m_asset.clips.begin()));
        }
    }

    ptrdiff_t countNamed(const std::string& name) const {
        return std::ranges::count_if(m_drafts, [&name](const Draft& each) { return each.clip.name == name; });
    }

    void addClip() {
        std::string name;
        for (int number = 1; name.empty() || countNamed(name) > 0; ++number)
            name = Tr::tr("clip %1").arg(number).toStdString();
        m_drafts.push_back({{.name = name, .directions = {{}}}});
        m_list->addItem(toQt(name));
        m_list->setCurrentRow(m_list->count() - 1);
        m_name->setFocus();
        m_name->selectAll();
    }

    void removeClip() {
        const int row = m_list->currentRow();
        m_list->setCurrentRow(-1);
        m_drafts.erase(m_drafts.begin() + row);
        {
            const QSignalBlocker blocker(m_list);
            delete m_list->takeItem(row);
            m_list->setCurrentRow(std::min(row, m_list->count() - 1));
        }
        refresh();
    }

    void addSteps(const AssetParts& parts) {
        change([&](Clip& clip) {
            for (const AssetPart& part : parts) {
                const auto whole = std::ranges::find(m_asset.clips, part.clip, &Clip::name);
                appendSteps(clip, m_steps->direction(),
                            part.frame.empty() && whole != m_asset.clips.end() ? *whole
                                                                               : Clip{.directions = {{part.frame}}});
            }
        });
        m_steps->setCurrentCell(static_cast<int>(m_steps->direction()),
                                static_cast<int>(draft()->clip.directions[m_steps->direction()].size()),
                                QItemSelectionModel::ClearAndSelect);
    }

    void removeSteps() {
        change([this](Clip& clip) {
            for (const auto& [direction, step] : m_steps->selectedSteps())
                removeStep(clip, direction, step);
        });
    }

    void moveStep(int places) {
        const int row = m_steps->currentRow(), from = m_steps->currentColumn(), to = from + places;
        if (std::min(from, to) < 0 || std::max(from, to) >= std::ssize(draft()->clip.directions[m_steps->direction()]))
            return;
        change([&](Clip& clip) {
            swapSteps(clip, m_steps->direction(), static_cast<size_t>(from), static_cast<size_t>(to));
        });
        m_steps->setCurrentCell(row, to, QItemSelectionModel::ClearAndSelect);
    }

    void change(const std::function<void(Clip&)>& edit) {
        edit(draft()->clip);
        refresh();
    }

    void refresh() {
        const Draft* shown = draft();
        m_fields->setEnabled(shown != nullptr);
        m_remove->setEnabled(shown && !shown->clip.imported);
        m_steps->display(shown ? &shown->clip : nullptr);
        m_name->setText(shown ? toQt(shown->clip.name) : QString());
        m_loop->setChecked(!shown || shown->clip.loop);
        const int count = shown ? static_cast<int>(shown->clip.directions.size()) : 1;
        m_directions->clear();
        for (const int choice : std::set{1, 4, 8, count})
            m_directions->addItem(Tr::tr("%Ln direction(s)", nullptr, choice), choice);
        m_directions->setCurrentIndex(m_directions->findData(count));
        showSelectedStep();
        showValidation();
    }

    void showSelectedStep() {
        const Clip* clip = draft() ? &draft()->clip : nullptr;
        const auto selected = m_steps->selectedSteps();
        const QSignalBlocker blocker(m_duration);
        m_duration->setValue(qRound(
            std::min(clip ? durationOf(*clip, selected.empty() ? 0 : selected.back().second) : defaultStepMs, 1e9)));
        m_preview->display(clip, m_steps->direction());
    }

    QString validationError(const Clip& clip) const {
        if (clip.name.empty())
            return Tr::tr("A clip needs a name.");
        if (countNamed(clip.name) > 1)
            return Tr::tr("Two clips are named \"%1\".").arg(toQt(clip.name));
        const auto empty = std::ranges::find_if(clip.directions, &std::vector<std::string>::empty);
        if (empty == clip.directions.end())
            return {};
        return Tr::tr("\"%1\" needs frames in the row \"%2\".")
            .arg(toQt(clip.name),
                 directionName(static_cast<size_t>(empty - clip.directions.begin()), clip.directions.size()));
    }

    void showValidation() {
        QString error;
        for (const Draft& each : m_drafts)
            if (error.isEmpty() && each.clip != each.original)
                error = validationError(each.clip);
        const bool isUneven = draft() && std::ranges::any_of(draft()->clip.directions, [this](const auto& row) {
                                  return row.size() != stepCount(draft()->clip);
                              });
        m_validation->setText(error.isEmpty() && isUneven
                                  ? Tr::tr("The rows differ in length, so the animation can jump as the camera turns.")
                                  : error);
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(error.isEmpty());
    }

    void apply() {
        std::vector<Clip> clips;
        std::map<std::string, std::string> newNames;
        for (const Clip& clip : m_asset.clips)
            newNames[clip.name].clear();
        for (const Draft& each : m_drafts) {
            // An edited clip no longer counts as imported, so reloading the sheet does not overwrite it.
            clips.push_back(each.clip);
            clips.back().imported = each.clip.imported && each.clip == each.original;
            if (each.original)
                newNames[each.original->name] = each.clip.name;
        }
        m_document.edit(Tr::tr("Edit Clips"), [&](Transaction& transaction) {
            setClips(transaction, m_asset.id, clips, newNames);
            // Give the new clip to selected sprites that have none, since it was probably made for them.
            for (const NodeId id : m_document.selection().ids())
                transaction.update(id, [this](Node& node) {
                    if (node.asset() == m_asset.id && node.as<Sprite>() && node.as<Sprite>()->clip.empty() && draft() &&
                        !draft()->original)
                        node.edit<Sprite>().clip = draft()->clip.name;
                });
        });
    }

    Document& m_document;
    const Asset m_asset;
    std::vector<Draft> m_drafts;
    QListWidget* m_list = new QListWidget;
    QToolButton* m_remove = nullptr;
    QWidget* m_fields = new QWidget;
    QLineEdit* m_name = new QLineEdit;
    QComboBox* m_directions = new QComboBox;
    QCheckBox* m_loop = new QCheckBox(Tr::tr("Loop"));
    QSpinBox* m_duration = new QSpinBox;
    StepTable* m_steps;
    ClipPreview* m_preview;
    AssetList* m_frames;
    QLabel* m_validation = dimLabel();
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

void openClipEditor(Document& document, const std::string& asset, QWidget& window) {
    auto* dialog = new ClipEditor(document, *document.scene().header().asset(asset), window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace standee
