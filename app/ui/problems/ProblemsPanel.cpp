#include "app/ui/problems/ProblemsPanel.h"

#include "app/ui/orbit/OrbitPreview.h"
#include "app/ui/widgets/Icons.h"
#include "app/ui/widgets/Theme.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/MenuEntries.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QProgressBar>

namespace standee {
namespace {

QString countText(int count) {
    return count == 0 ? Tr::tr("No problems") : Tr::tr("%Ln problem(s)", nullptr, count);
}

QString kindTitleOf(const Finding& finding) {
    switch (finding.kind) {
    case FindingKind::SortPop:
        return Tr::tr("Order pops at %L1°").arg(finding.orbit);
    case FindingKind::Clipped:
        return Tr::tr("Clipped at %L1°").arg(finding.orbit);
    case FindingKind::EdgeOn:
        return Tr::tr("Edge-on at %L1°").arg(finding.orbit);
    case FindingKind::ZFight:
        return Tr::tr("Z-fighting at %L1°").arg(finding.orbit);
    case FindingKind::Unreachable:
        return Tr::tr("Out of the player's reach");
    case FindingKind::LeavesMap:
        return Tr::tr("A way off the map");
    case FindingKind::TooManyLamps:
        return Tr::tr("Too many lamps at %L1°").arg(finding.orbit);
    case FindingKind::NothingLit:
        return Tr::tr("Lamps light nothing");
    case FindingKind::Unseen:
        break;
    }
    return Tr::tr("Seen by no camera");
}

QString titleOf(const Finding& finding) {
    const QString title = kindTitleOf(finding);
    return finding.intended ? Tr::tr("%1, intended").arg(title) : title;
}

} // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace, Actions& actions, OrbitPreview& preview)
    : m_workspace(workspace), m_actions(actions), m_preview(preview), m_list(new QListWidget), m_summary(dimLabel()),
      m_progress(new QProgressBar),
      m_status(iconButton("warning", Tr::tr("Lists what is wrong"), [this] { revealPanel(*this); })) {
    m_status->setObjectName("problems");
    m_status->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addActions();
    buildLayout();
    m_debounce.setSingleShot(true);
    m_debounce.setInterval(400);
    connect(&m_debounce, &QTimer::timeout, this, &ProblemsPanel::start);
    m_check.onProgress = [this](const TaskProgress& progress) { m_progress->setValue(qRound(progress.done * 100)); };
    connect(m_list, &QListWidget::itemSelectionChanged, this, &ProblemsPanel::goToSelectedFinding);
    connect(m_list, &QListWidget::itemClicked, this, &ProblemsPanel::goToSelectedFinding);
    workspace.onChange(this, [this](const Changes& changes) { sceneChanged(changes); });
}

void ProblemsPanel::addActions() {
    QMenu* menu = m_actions.menu("check");
    Document& document = m_workspace.document;
    m_actions.add(menu, {"audit",
                         Tr::tr("&Audit"),
                         "search",
                         {Qt::Key_F7},
                         Tr::tr("Sweeps the scene's orbit and lists what goes wrong."),
                         [this] {
                             revealPanel(*this);
                             start();
                         }});
    const auto cancel = [this] {
        m_check.cancel();
        refresh();
    };
    m_actions.add(menu, {"cancel-audit", Tr::tr("&Cancel the Audit"), "close", {}, {}, cancel, [this] {
                             return m_check.isRunning();
                         }});
    const auto fix = [this, &document] {
        NodeIds fixed;
        for (const QuickFix& each : selectedFinding()->fixes)
            fixed.push_back(each.node);
        document.editNodes(Tr::tr("Fix"), fixed, [this](Transaction& transaction) {
            for (const QuickFix& each : selectedFinding()->fixes)
                applyFix(transaction, each);
        });
    };
    m_actions.add(menu,
                  {"mend", Tr::tr("Fi&x"), "check", {}, Tr::tr("Does what the chosen finding suggests."), fix, [this] {
                       return selectedFinding() && !selectedFinding()->fixes.empty();
                   }});
    const auto mark = [this, &document] {
        const Finding& finding = *selectedFinding();
        document.editNodes(finding.intended ? Tr::tr("Unmark as intended") : Tr::tr("Mark as intended"), finding.nodes,
                           [&finding](Transaction& transaction) {
                               setIntended(transaction, finding.nodes, keyOf(finding.kind), !finding.intended);
                           });
    };
    m_actions.add(menu, {.id = "intended",
                         .text = Tr::tr("&Intended"),
                         .icon = "eye-off",
                         .tip = Tr::tr("Notes in the scene that the chosen finding is no fault."),
                         .run = mark,
                         .enabled = [this] { return selectedFinding() != nullptr; },
                         .checked = [this] { return selectedFinding() && selectedFinding()->intended; }});
}

void ProblemsPanel::buildLayout() {
    m_list->setObjectName("problem-list");
    wrapRows(*m_list);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSpacing(3);
    m_summary->setObjectName("problem-summary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setObjectName("audit-progress");
    m_cancel = actionButton(m_actions["cancel-audit"]);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 0, 4, 2);
    top->addWidget(m_summary, 1);
    top->addWidget(m_progress, 1);
    top->addWidget(m_cancel);
    top->addWidget(actionButton(m_actions["audit"]));
    auto* bottom = new QHBoxLayout;
    bottom->setContentsMargins(6, 4, 6, 4);
    bottom->setSpacing(4);
    for (const char* id : {"mend", "intended"}) {
        QToolButton* button = actionButton(m_actions[id], true);
        button->setObjectName(QString(id) + "-button");
        bottom->addWidget(button);
    }
    bottom->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_list, 1);
    column->addLayout(bottom);
}

void ProblemsPanel::showEvent(QShowEvent* /*event*/) {
    if (!m_isCurrent && !m_check.isRunning())
        m_debounce.start();
    refresh();
}

void ProblemsPanel::sceneChanged(const Changes& changes) {
    if (!changes.affectsGame())
        return;
    if (changes.header)
        m_prefabProblems =
            static_cast<int>(std::ranges::count_if(m_workspace.document.scene().diagnostics(),
                                                   [](const BakeDiagnostic& each) { return !each.asset.empty(); }));
    m_check.cancel();
    m_isCurrent = false;
    if (changes.replaced)
        m_list->clear();
    if (isVisible())
        m_debounce.start();
    refresh();
}

void ProblemsPanel::start() {
    if (m_workspace.document.isInGesture()) {
        m_debounce.start();
        return;
    }
    m_debounce.stop();
    m_progress->setValue(0);
    m_check.start<CheckReport>(sceneCheck(m_workspace.document), [this](Result<CheckReport> report) {
        showReport(report ? std::move(*report) : CheckReport{.diagnostics = {{Severity::Error, {}, report.error()}}});
    });
    refresh();
}

void ProblemsPanel::showReport(CheckReport report) {
    m_isCurrent = false;
    m_list->clear();
    m_report = std::move(report);
    if (m_workspace.document.scene().cameras().empty())
        m_report.diagnostics.push_back(
            {Severity::Warning, {}, Text::tr("the scene has no camera, so the game shows nothing")});
    for (const Diagnostic& diagnostic : m_report.diagnostics) {
        const bool isError = diagnostic.severity == Severity::Error;
        new QListWidgetItem(icon(isError ? "error" : "info"),
                            (isError ? Tr::tr("Error: %1") : Tr::tr("Warning: %1")).arg(toQt(diagnostic.cause)),
                            m_list);
    }
    for (const Finding& finding : m_report.findings) {
        auto* item = new QListWidgetItem(icon(finding.intended ? "eye-off" : "warning"),
                                         titleOf(finding) + '\n' + toQt(finding.message), m_list);
        if (finding.intended)
            item->setForeground(themeColors().dim);
    }
    m_isCurrent = true;
    refresh();
}

int ProblemsPanel::problemCount() const {
    if (m_isCurrent)
        return static_cast<int>(std::ssize(m_report.diagnostics) +
                                std::ranges::count(m_report.findings, false, &Finding::intended));
    // These problems are known without running the audit.
    const Document& document = m_workspace.document;
    return static_cast<int>(document.assets().diagnostics().size()) + m_prefabProblems +
           (document.scene().cameras().empty() ? 1 : 0);
}

QString ProblemsPanel::summary() const {
    if (!m_isCurrent)
        return m_debounce.isActive() ? Tr::tr("Checking…")
                                     : Tr::tr("Not checked. %1 checks.").arg(keyOf(*this, "audit"));
    return countText(problemCount());
}

void ProblemsPanel::refresh() {
    const bool running = m_check.isRunning();
    m_summary->setText(summary());
    m_summary->setVisible(!running);
    m_progress->setVisible(running);
    m_cancel->setVisible(running);
    m_list->setEnabled(m_isCurrent);
    const int count = problemCount();
    m_status->setText(count > 0 || m_isCurrent ? countText(count) : Tr::tr("Problems"));
    m_status->setIcon(icon(count > 0 ? "warning" : m_isCurrent ? "check" : "search"));
    m_actions.refresh();
}

const Finding* ProblemsPanel::selectedFinding() const {
    const auto index = m_list->row(m_list->selectedItems().value(0)) - std::ssize(m_report.diagnostics);
    return m_isCurrent && index >= 0 ? &m_report.findings.at(index) : nullptr;
}

void ProblemsPanel::goToSelectedFinding() {
    if (const int row = m_list->row(m_list->selectedItems().value(0));
        m_isCurrent && row >= 0 && row < std::ssize(m_report.faultyNodes))
        m_workspace.document.select({m_report.faultyNodes[static_cast<size_t>(row)]});
    if (const Finding* finding = selectedFinding()) {
        m_workspace.document.select(finding->nodes);
        if (const std::optional<Vec3>& point = finding->point) {
            Viewpoint viewpoint = m_workspace.navigator.ownViewpoint();
            viewpoint.target = *point;
            m_workspace.navigator.setViewpoint(viewpoint);
            m_workspace.changeTools([](ToolSettings& tools) { tools.showCollision = true; });
        } else {
            m_preview.showAuditAngle(finding->orbit, finding->nodes);
        }
    }
    m_actions.refresh();
}

} // namespace standee
