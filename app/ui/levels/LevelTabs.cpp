#include "app/ui/levels/LevelTabs.h"

#include "app/document/OpenProject.h"
#include "app/ui/widgets/WidgetHelpers.h"

#include <QDir>
#include <QMouseEvent>

namespace standee {

LevelTabs::LevelTabs(Document& document) : m_document(document) {
    setObjectName("level-tabs");
    setExpanding(false);
    setFocusPolicy(Qt::NoFocus);
    hide();
    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        // The field that is being typed in belongs to the level that is left.
        focusSceneView(this);
        m_document.showLevel(*m_levels.at(static_cast<size_t>(index)));
    });
    connect(&document, &Document::fileChanged, this, &LevelTabs::fill);
    connect(&document, &Document::historyChanged, this, &LevelTabs::fill);
}

void LevelTabs::mouseReleaseEvent(QMouseEvent* event) {
    if (const int index = tabAt(event->position().toPoint()); event->button() == Qt::MiddleButton && index >= 0)
        m_document.closeLevel(*m_levels.at(static_cast<size_t>(index)));
    else
        QTabBar::mouseReleaseEvent(event);
}

void LevelTabs::fill() {
    const OpenProject& project = m_document.project();
    const QSignalBlocker blocker(this);
    setVisible(!project.isLoneScene());
    m_levels = project.isLoneScene() ? std::vector<Level*>() : levelsWithTabs(project);
    while (count() > std::ssize(m_levels))
        removeTab(count() - 1);
    while (count() < std::ssize(m_levels)) {
        const int index = addTab({});
        QToolButton* close = iconButton("close", Tr::tr("Close Tab"), [this, index] {
            m_document.closeLevel(*m_levels.at(static_cast<size_t>(index)));
        });
        close->setIconSize({12, 12});
        close->setFixedSize(18, 18);
        setTabButton(index, RightSide, close);
    }
    for (int index = 0; const Level* level : m_levels) {
        if (const QString title = withoutMnemonic(levelTitle(project, *level)); tabText(index) != title)
            setTabText(index, title);
        setTabToolTip(index, plainTooltip(QDir::toNativeSeparators(toQt(level->file))));
        tabButton(index, RightSide)->setEnabled(m_levels.size() > 1);
        if (level == &m_document.level())
            setCurrentIndex(index);
        ++index;
    }
}

std::vector<Level*> levelsWithTabs(const OpenProject& project) {
    std::vector<Level*> levels = project.levelsInUse();
    std::erase_if(levels, [](const Level* level) { return !level->hasTab; });
    return levels;
}

QString levelTitle(const OpenProject& project, const Level& level) {
    const QString name = toQt(level.file.stem()) + (project.isUnsaved(level) ? "*" : "");
    return project.isListed(level) ? name : Tr::tr("%1 (not a level)").arg(name);
}

} // namespace standee
