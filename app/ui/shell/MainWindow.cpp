#include "app/ui/shell/MainWindow.h"

#include "app/base/Tr.h"
#include "app/ui/assets/AssetsPanel.h"
#include "app/ui/classes/ClassMenu.h"
#include "app/ui/classes/ReferencePicker.h"
#include "app/ui/import/Importing.h"
#include "app/ui/inspector/Inspector.h"
#include "app/ui/layers/LayersPanel.h"
#include "app/ui/levels/LevelTabs.h"
#include "app/ui/levels/LevelsPanel.h"
#include "app/ui/light/LightMenu.h"
#include "app/ui/menus/Menus.h"
#include "app/ui/outliner/Outliner.h"
#include "app/ui/play/PlayMode.h"
#include "app/ui/preferences/Preferences.h"
#include "app/ui/shell/Bars.h"
#include "app/ui/terrain/TilesPanel.h"
#include "app/ui/viewport/SceneView.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QTimer>
#include <QToolBar>

namespace standee {
namespace {

/// Raise it when a panel gets another place by default. Layouts that were saved with a lower one are dropped.
constexpr int layoutVersion = 1;

QWidget* underTabs(QWidget* sceneView, QWidget* tabs, QWidget* pickerBar) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(tabs);
    column->addWidget(pickerBar);
    column->addWidget(sceneView, 1);
    page->setFocusProxy(sceneView);
    return page;
}

} // namespace

MainWindow::MainWindow() {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    addFileMenu(m_actions, m_workspace, m_files);
    addEditMenu(m_actions, m_workspace);
    m_picker = new ReferencePicker(m_workspace);
    fillClassMenu(m_actions, m_workspace, *m_picker);
    addParentActions(m_actions, m_workspace, *m_picker);
    addAddMenu(m_actions, m_workspace);
    addPrefabMenu(m_actions, m_workspace);
    addViewMenu(m_actions, m_workspace);
    addCameraMenu(m_actions, m_workspace);
    addLightMenu(m_actions, m_workspace);
    m_playMode = std::make_unique<PlayMode>(m_workspace.document, m_actions);
    addExportMenu(m_actions, m_workspace);
    m_actions.addMenu("check", Tr::tr("Chec&k"));
    addHelpMenu(m_actions, m_workspace);

    addToolBar(makeToolBar(m_workspace, m_actions));
    setStatusBar(makeStatusBar(m_workspace));
    setCentralWidget(underTabs(new SceneView(m_workspace, m_actions), new LevelTabs(m_workspace.document), m_picker));
    constexpr QSize roomySize(1600, 960);
    resize(screen()->availableSize().boundedTo(roomySize));
    addPanels();
    addPreferences(m_actions, m_workspace);
    connectWorkspace();

    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()) && size() != roomySize)
        setWindowState(Qt::WindowMaximized);
    restoreState(settings.value("window/docks").toByteArray(), layoutVersion);
    // It comes and goes with the terrain's tools.
    findChild<QDockWidget*>("tiles")->hide();
    m_files.startNew(Starter::Standing);
    centralWidget()->setFocus();
}

MainWindow::~MainWindow() {
    m_playMode.reset();
    // Delete the widgets now. They refer to the workspace, which as a member is destroyed before the child widgets.
    m_workspace.blockSignals(true);
    m_workspace.document.blockSignals(true);
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    for (QDockWidget* dock : findChildren<QDockWidget*>())
        delete dock->widget();
    delete findChild<QWidget*>("class-editor");
    delete centralWidget();
}

QDockWidget* MainWindow::addPanel(const char* id, const QString& title, QWidget* panel, Qt::DockWidgetArea side) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(id);
    panel->setAutoFillBackground(true);
    dock->setWidget(panel);
    addDockWidget(side, dock);
    dock->toggleViewAction()->setObjectName(QString("show-panel-") + id);
    m_actions.menu("panels")->addAction(dock->toggleViewAction());
    return dock;
}

void MainWindow::addPanels() {
    m_levels = addPanel("levels", Tr::tr("Levels"), new LevelsPanel(m_workspace, m_actions), Qt::LeftDockWidgetArea);
    m_levels->hide();
    QDockWidget* outliner =
        addPanel("outliner", Tr::tr("Outliner"), new Outliner(m_workspace, m_actions), Qt::LeftDockWidgetArea);
    QDockWidget* assets =
        addPanel("assets", Tr::tr("Assets"), new AssetsPanel(m_workspace, m_actions), Qt::LeftDockWidgetArea);
    QDockWidget* inspector = addPanel("inspector", Tr::tr("Inspector"),
                                      new Inspector(m_workspace, m_actions, *m_picker), Qt::RightDockWidgetArea);
    QDockWidget* layers = addPanel("layers", Tr::tr("Layers × Cameras"), new LayersPanel(m_workspace, m_actions),
                                   Qt::RightDockWidgetArea);
    QDockWidget* tiles =
        addPanel("tiles", Tr::tr("Tiles"), new TilesPanel(m_workspace, m_actions), Qt::RightDockWidgetArea);
    tabifyDockWidget(inspector, tiles);
    tiles->hide();
    const CheckPanels checks = fillCheckMenu(m_actions, m_workspace);
    // These two open under the scene view, so that they cover no panel.
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QDockWidget* problems = addPanel("problems-dock", Tr::tr("Problems"), checks.problems, Qt::BottomDockWidgetArea);
    QDockWidget* explain = addPanel("explain-dock", Tr::tr("Explain"), checks.explain, Qt::BottomDockWidgetArea);
    tabifyDockWidget(problems, explain);
    for (QDockWidget* dock : {problems, explain}) {
        dock->hide();
        connect(dock->toggleViewAction(), &QAction::toggled, this, [this, dock, problems, explain](bool isShown) {
            if (isShown && (problems->isHidden() || explain->isHidden()) &&
                dockWidgetArea(dock) == Qt::BottomDockWidgetArea)
                resizeDocks({dock}, {height() / 4}, Qt::Vertical);
        });
    }
    const auto setSizes = [=, this] {
        resizeDocks({outliner, inspector}, {236, 336}, Qt::Horizontal);
        resizeDocks({outliner, assets}, {height() / 2, height() / 2}, Qt::Vertical);
        resizeDocks({inspector, layers}, {height() - 290, 190}, Qt::Vertical);
    };
    setSizes();
    const auto reset = [=, this, standard = saveState()] {
        restoreState(standard);
        setSizes();
        m_levels->toggleViewAction()->setVisible(false);
        updateLevelsPanel();
    };
    m_actions.menu("panels")->addSeparator();
    m_actions.add(m_actions.menu("panels"), {.id = "reset-panels", .text = Tr::tr("Reset Layout"), .run = reset});
}

void MainWindow::updateLevelsPanel() {
    const bool isProject = !m_workspace.document.projectFile().empty();
    QAction* toggle = m_levels->toggleViewAction();
    // A panel that the user has closed stays closed while the project is open.
    if (isProject && toggle->isVisible())
        return;
    toggle->setVisible(isProject);
    m_levels->setVisible(isProject);
    if (isProject)
        resizeDocks({m_levels}, {m_levels->sizeHint().height()}, Qt::Vertical);
}

void MainWindow::connectWorkspace() {
    const Document& document = m_workspace.document;
    // Zooming through a camera leaves a gesture open for a moment. Commit it, or the action's edit would cancel it.
    m_actions.beforeEach = [this](const QString& id) {
        if (!QStringList{"undo", "escape", "orbit-left", "orbit-right"}.contains(id))
            m_workspace.navigator.commitCameraMove();
    };
    const auto refresh = [this] { m_actions.refresh(); };
    m_workspace.onChange(this, [refresh](const Changes&) { refresh(); });
    connect(&m_workspace, &Workspace::toolsChanged, this, refresh);
    connect(&m_workspace, &Workspace::viewMoved, this, refresh);
    connect(
        &m_workspace, &Workspace::openRequested, this, [this](const QString& file) { m_files.open(file); },
        Qt::QueuedConnection);
    connect(&m_workspace, &Workspace::contextMenuRequested, this,
            [this](const QPoint& at) { m_actions.popUp(contextMenuOf(m_workspace.document), at); });
    connect(&document, &Document::fileChanged, this,
            [this] { setWindowTitle(m_files.title().replace("[*]", "[*][*]") + "[*] — Standee"); });
    connect(&document, &Document::fileChanged, this, &MainWindow::updateLevelsPanel);
    connect(&document, &Document::fileChanged, this, refresh);
    connect(&document, &Document::historyChanged, this,
            [this, &document] { setWindowModified(document.isModified()); });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/docks", saveState(layoutVersion));
    if (QWidget* focused = focusWidget(); focused && focused->inherits("QLineEdit"))
        focused->clearFocus();
    if (!m_mayClose)
        m_files.confirmDiscardThen([this] {
            m_mayClose = true;
            QTimer::singleShot(0, this, &QWidget::close);
        });
    event->setAccepted(m_mayClose);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls())
        acceptAssetDrag(*event);
}

void MainWindow::dropEvent(QDropEvent* event) {
    handleDrop(m_workspace, *this, *event);
}

} // namespace standee
