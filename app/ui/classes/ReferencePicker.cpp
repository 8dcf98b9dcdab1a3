#include "app/ui/classes/ReferencePicker.h"

#include "app/document/GameDataQueries.h"
#include "app/document/OpenProject.h"
#include "app/ui/widgets/Icons.h"
#include "app/ui/widgets/WidgetHelpers.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>

namespace standee {

ReferencePicker::ReferencePicker(Workspace& workspace)
    : m_workspace(workspace), m_document(workspace.document), m_prompt(new QLabel), m_levels(new QComboBox) {
    setObjectName("reference-picker");
    setProperty("card", true);
    auto* mark = new QToolButton;
    mark->setIcon(icon("pick"));
    mark->setAttribute(Qt::WA_TransparentForMouseEvents);
    mark->setFocusPolicy(Qt::NoFocus);
    m_prompt->setTextFormat(Qt::PlainText);
    m_prompt->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_levels->setObjectName("picker-levels");
    m_levels->setToolTip(Tr::tr("The level to pick from"));
    m_levels->setFocusPolicy(Qt::NoFocus);
    QToolButton* cancel = iconButton({}, Tr::tr("Changes nothing (Esc)"), [this] { stopAndReturn(); });
    cancel->setText(Tr::tr("Cancel"));
    cancel->setProperty("raised", true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 4, 4, 4);
    row->addWidget(mark);
    row->addWidget(m_prompt, 1);
    row->addWidget(m_levels);
    row->addWidget(cancel);
    hide();

    m_waiting.setInterval(20);
    connect(&m_waiting, &QTimer::timeout, this, &ReferencePicker::takeSelection);
    connect(m_levels, &QComboBox::textActivated, this, [this](const QString& name) {
        if (Level* level = levelNamed(m_document, name.toStdString()))
            m_document.showLevel(*level);
    });
    connect(&m_document, &Document::levelShown, this, [this] {
        if (!m_onPicked)
            return;
        m_isChangingLevel = true;
        m_document.select({});
        listLevels();
    });
    workspace.onChange(this, [this](const Changes& changes) {
        if (changes.replaced && !std::exchange(m_isChangingLevel, false))
            stop();
        else if (m_onPicked && m_document.selection().size() == 1)
            m_waiting.start();
    });
}

void ReferencePicker::start(const QString& field, OnPicked onPicked) {
    startWithPrompt(Tr::tr("Click the node for \"%1\", in the view or the outliner.").arg(field), std::move(onPicked));
    m_workspace.changeTools([](ToolSettings& tools) { tools.picksMarkers = true; });
    listLevels();
}

void ReferencePicker::startWithPrompt(const QString& prompt, OnPicked onPicked) {
    m_onPicked = std::move(onPicked);
    m_isChangingLevel = false;
    m_origin = &m_document.level();
    m_selection = m_document.selection().ids();
    m_openInstance = m_document.openInstance();
    m_workspace.leaveBrush();
    m_document.select({});
    m_prompt->setText(prompt);
    m_levels->hide();
    show();
    qApp->installEventFilter(this);
}

void ReferencePicker::follow(const NodeReference& reference) {
    if (selectTarget(m_document, reference))
        // A level that is shown gets its own viewpoint back first.
        QTimer::singleShot(0, this, [this] {
            const Vec3 target = m_workspace.canvas().movable()->centre;
            if (!m_workspace.navigator.view().maySee(target, 0))
                m_workspace.navigator.frame(m_document.topmostSelected());
        });
}

bool ReferencePicker::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (!key || key->key() != Qt::Key_Escape || QApplication::activePopupWidget() || QApplication::activeModalWidget())
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        stopAndReturn();
    return true;
}

void ReferencePicker::listLevels() {
    m_levels->clear();
    for (const Level* level : m_document.project().listed)
        m_levels->addItem(toQt(levelName(level->file)));
    m_levels->setCurrentText(toQt(shownLevelName(m_document)));
    m_levels->setVisible(m_levels->count() > 1);
}

void ReferencePicker::takeSelection() {
    if (QGuiApplication::mouseButtons() != Qt::NoButton)
        return;
    m_waiting.stop();
    if (!m_onPicked || m_document.selection().size() != 1)
        return;
    const NodeReference target{m_document.selection().active(),
                               &m_document.level() == m_origin ? "" : shownLevelName(m_document)};
    if (const OnPicked onPicked = stopAndReturn())
        onPicked(target);
}

ReferencePicker::OnPicked ReferencePicker::stop() {
    qApp->removeEventFilter(this);
    m_waiting.stop();
    if (m_workspace.tools().picksMarkers)
        m_workspace.changeTools([](ToolSettings& tools) { tools.picksMarkers = false; });
    hide();
    return std::exchange(m_onPicked, nullptr);
}

ReferencePicker::OnPicked ReferencePicker::stopAndReturn() {
    OnPicked onPicked = stop();
    const auto& levels = m_document.project().levels;
    if (std::ranges::none_of(levels, [this](const auto& level) { return level.get() == m_origin && level->scene; }))
        return nullptr;
    m_document.showLevel(*m_origin);
    if (m_document.scene().find(m_openInstance))
        m_document.setOpenInstance(m_openInstance);
    m_document.select(m_selection);
    return onPicked;
}

} // namespace standee
