#include "app/ui/play/PlayView.h"

#include "app/base/Tr.h"
#include "app/ui/play/PlayPicture.h"
#include "app/ui/widgets/Icons.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"
#include "core/edit/SceneConventions.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMainWindow>

namespace standee {

PlayView::PlayView(Actions& actions, PlayPicture* picture)
    : QWidget(&actions.window()), m_actions(actions), m_picture(picture), m_level(dimLabel()), m_hint(dimLabel()),
      m_pause(iconButton("pause", {}, [&actions] { actions["pause-level"]->trigger(); })) {
    setObjectName("play-view");
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    setFocusProxy(picture);
    m_level->setObjectName("play-level-name");
    m_level->setProperty("dim", false);
    m_hint->setObjectName("play-hint");
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_pause->setObjectName("play-pause");
    QToolButton* stop = iconButton("stop", {}, [&actions] { actions["play-level"]->trigger(); });
    stop->setObjectName("play-stop");
    stop->setText(Tr::tr("Stop"));

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(10, 4, 6, 4);
    bar->setSpacing(8);
    bar->addWidget(m_level);
    bar->addWidget(m_hint, 1);
    for (QToolButton* button : {m_pause, stop}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setProperty("raised", true);
        bar->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(picture, 1);
    column->addLayout(bar);
    picture->onLevelChanged = [this] { updateBar(); };
    updateBar();
}

void PlayView::togglePause() {
    m_picture->setPaused(!m_picture->isPaused());
    updateBar();
}

void PlayView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        m_actions["play-level"]->trigger();
    else if (event->key() == Qt::Key_Space)
        m_actions["pause-level"]->trigger();
}

void PlayView::updateBar() {
    const PlayedLevel& level = m_picture->play().level();
    const bool isPaused = m_picture->isPaused();
    m_level->setText(toQt(level.name()));
    m_level->setHidden(level.name().empty());
    m_hint->setText(isPaused
                        ? Tr::tr("Paused. Click a pixel to learn what is there, and why. Space resumes. Esc stops.")
                    : isTopDown(level.scene())
                        ? Tr::tr("Arrows or W, A, S and D walk. Space pauses. Esc stops.")
                        : Tr::tr("Arrows or W, A, S and D walk. Q, E or a drag orbit. Space pauses. Esc stops."));
    m_pause->setText(isPaused ? Tr::tr("Resume") : Tr::tr("Pause"));
    m_pause->setIcon(icon(isPaused ? "play" : "pause"));
}

} // namespace standee
