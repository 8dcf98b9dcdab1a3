#include "app/ui/import/MapCard.h"

#include "app/base/Log.h"
#include "app/document/OpenProject.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Workspace.h"
#include "core/edit/SceneConventions.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>

namespace standee {
namespace {

QStringList bulletsOf(const std::vector<Text>& items) {
    QStringList lines;
    for (const Text& item : items)
        lines.append("• " + toQt(item));
    return lines;
}

class MapCard : public QFrame {
public:
    MapCard(Workspace& workspace, QWidget* sceneView, MapState state, MapHandlers handlers)
        : QFrame(sceneView), m_document(workspace.document), m_navigator(workspace.navigator),
          m_isTopDown(isTopDown(m_document.scene())), m_project(&m_document.project()), m_level(&m_document.level()),
          m_firstStep(m_document.history().index()), m_states{std::move(state)}, m_handlers(std::move(handlers)) {
        setObjectName("map-card");
        setProperty("card", true);
        setAttribute(Qt::WA_NoMousePropagation);
        setCursor(Qt::ArrowCursor);
        buildRows();
        connect(&m_document, &Document::historyChanged, this, [this] { followHistory(); });
        showState();
    }

    void dismiss() {
        m_isDismissed = true;
        setObjectName({});
        hide();
        deleteLater();
    }

private:
    static constexpr int across = 280, margin = 12, shownLosses = 3;

    void buildRows() {
        const QString name = toQt(m_states.front().request.link.file.filename());
        auto* title = new QLabel(fontMetrics().elidedText(name, Qt::ElideMiddle, across - 110));
        title->setTextFormat(Qt::PlainText);
        title->setStyleSheet("font-weight: bold");
        auto* done = new QPushButton(Tr::tr("Done"));
        done->setObjectName("map-done");
        connect(done, &QPushButton::clicked, this, &MapCard::dismiss);
        m_stands->setObjectName("map-stand");
        m_stands->setToolTip(Tr::tr("Tile layers become ground that can be raised, and objects stand on it."));
        m_isLinked->setObjectName("map-link");
        m_isLinked->setToolTip(
            Tr::tr("The map follows its file, and is edited in its own editor until it is unpacked."));
        m_levels->setObjectName("map-level");
        m_levels->setToolTip(Tr::tr("Level"));
        for (const std::string& level : m_states.front().levelNames)
            m_levels->addItem(toQt(level));
        // Queued, because a choice may delete this card.
        for (QCheckBox* box : {m_stands, m_isLinked})
            connect(box, &QCheckBox::clicked, this, &MapCard::choose, Qt::QueuedConnection);
        connect(m_levels, &QComboBox::activated, this, &MapCard::choose, Qt::QueuedConnection);
        m_losses->setObjectName("map-not-kept");
        m_losses->setWordWrap(true);
        m_more->setObjectName("map-show-all");
        connect(m_more, &QPushButton::clicked, this, [this, name] {
            showMessage(window(), QMessageBox::Information, Tr::tr("Not kept from %1").arg(name),
                        bulletsOf(state().notKept).join('\n'));
        });

        auto* head = new QHBoxLayout;
        head->addWidget(title, 1);
        head->addWidget(done);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(margin, 8, margin, margin);
        column->setSpacing(6);
        column->addLayout(head);
        for (QWidget* widget : std::initializer_list<QWidget*>{m_levels, m_stands, m_isLinked, m_losses})
            column->addWidget(widget);
        column->addWidget(m_more, 0, Qt::AlignLeft);
        m_levels->setVisible(m_levels->count() > 1);
        // The keys go on working in the scene view.
        for (QWidget* widget : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            widget->setFocusPolicy(Qt::TabFocus);
    }

    const MapState& state() const { return m_states[m_shown]; }

    void showState() {
        if (std::exchange(m_isTopDown, isTopDown(m_document.scene())) != isTopDown(m_document.scene()))
            m_navigator.resetToGameCamera();
        const MapRequest& request = state().request;
        m_stands->setChecked(request.link.stands);
        m_isLinked->setChecked(request.isLinked);
        m_levels->setCurrentIndex(std::max(0, m_levels->findText(toQt(request.link.level))));
        const QStringList losses = bulletsOf(state().notKept);
        m_losses->setText(Tr::tr("Not kept:") + '\n' + losses.mid(0, shownLosses).join('\n'));
        m_losses->setVisible(!losses.empty());
        m_more->setText(Tr::tr("Show All %L1…").arg(losses.size()));
        m_more->setVisible(losses.size() > shownLosses);
        layout()->activate();
        constexpr int belowTimeBar = 48;
        setGeometry(8, belowTimeBar, across, hasHeightForWidth() ? heightForWidth(across) : sizeHint().height());
        show();
    }

    void choose() {
        if (m_isDismissed)
            return;
        MapRequest request = state().request;
        request.link.stands = m_stands->isChecked();
        request.isLinked = m_isLinked->isChecked();
        if (m_levels->count() > 1)
            request.link.level = m_levels->currentText().toStdString();
        m_isChoosing = true;
        if (m_handlers.reopen) {
            m_handlers.reopen(request);
        } else if (std::optional<MapState> next = m_handlers.edit(request);
                   next && currentStep() > static_cast<int>(m_shown)) {
            m_states.resize(++m_shown);
            m_states.push_back(std::move(*next));
            m_steps.resize(m_shown - 1);
            m_steps.push_back(m_document.history().command(m_document.history().index() - 1));
        }
        m_isChoosing = false;
        if (!m_isDismissed)
            showState();
    }

    int currentStep() const { return m_document.history().index() - m_firstStep; }

    /// Whether nothing but this card's choices has changed the document.
    bool isCurrent() const {
        const OpenProject& project = m_document.project();
        if (&project != m_project)
            return false;
        if (m_handlers.reopen)
            return project.isUntitled && project.history.count() == 0 &&
                   std::ranges::all_of(project.levels, [](const auto& level) { return level->history.count() == 0; });
        const int step = currentStep();
        if (&m_document.level() != m_level || step < 0 || step >= std::ssize(m_states))
            return false;
        return step == 0 ||
               m_document.history().command(m_firstStep + step - 1) == m_steps[static_cast<size_t>(step - 1)];
    }

    void followHistory() {
        if (m_isChoosing || m_isDismissed)
            return;
        if (!isCurrent()) {
            dismiss();
        } else if (!m_handlers.reopen) {
            m_shown = static_cast<size_t>(currentStep());
            showState();
        }
    }

    Document& m_document;
    Navigator& m_navigator;
    bool m_isTopDown;
    const OpenProject* m_project;
    const Level* m_level;
    /// The history's index when the map had come in.
    int m_firstStep;
    /// The first state, and then the one after each of `m_steps`.
    std::vector<MapState> m_states;
    std::vector<const QUndoCommand*> m_steps;
    size_t m_shown = 0;
    MapHandlers m_handlers;
    bool m_isChoosing = false, m_isDismissed = false;
    QComboBox* m_levels = new QComboBox;
    QCheckBox* m_stands = new QCheckBox(Tr::tr("Stand up in 2.5D"));
    QCheckBox* m_isLinked = new QCheckBox(Tr::tr("Keep linked to the file"));
    QLabel* m_losses = dimLabel();
    QPushButton* m_more = new QPushButton;
};

} // namespace

void showMapCard(Workspace& workspace, QWidget& window, MapState state, MapHandlers handlers) {
    if (!state.notKept.empty())
        log::info("Not kept\n" + bulletsOf(state.notKept).join('\n'));
    if (auto* earlier = dynamic_cast<MapCard*>(window.findChild<QFrame*>("map-card")))
        earlier->dismiss();
    new MapCard(workspace, window.findChild<QWidget*>("scene-view"), std::move(state), std::move(handlers));
}

} // namespace standee
