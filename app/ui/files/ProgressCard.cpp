#include "app/ui/files/ProgressCard.h"

#include "app/ui/widgets/WidgetHelpers.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QProgressBar>
#include <QWindow>

namespace standee {

ProgressCard::ProgressCard(QWidget& window, const QString& title) : QFrame(&window), m_bar(new QProgressBar) {
    setObjectName("progress-card");
    setProperty("card", true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 16);
    column->addWidget(dimLabel(title));
    column->addWidget(m_bar);
    m_bar->setMinimumWidth(300);
    hide();
}

void ProgressCard::setProgress(double done) {
    if (!m_nextPaint.hasExpired())
        return;
    // A scene that is named on the command line is read before the window is on the screen.
    if (const QWindow* handle = window()->windowHandle(); handle && !handle->isExposed() && !window()->isMinimized())
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    m_bar->setValue(static_cast<int>(done * 100));
    adjustSize();
    move(parentWidget()->rect().center() - rect().center());
    show();
    raise();
    repaint();
    m_nextPaint.setRemainingTime(100);
}

} // namespace standee
