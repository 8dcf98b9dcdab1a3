#pragma once

#include "core/format/SceneReader.h"

#include <QDeadlineTimer>
#include <QFrame>

class QProgressBar;

namespace standee {

/// Shows how far some work on the window's own thread has come, once that has taken a moment. It paints itself at
/// once, so no event can change the scene in the middle of the work.
class ProgressCard : public QFrame {
public:
    ProgressCard(QWidget& window, const QString& title);

    OnProgress progressCallback() {
        return [this](double done) { setProgress(done); };
    }

private:
    void setProgress(double done);

    QProgressBar* m_bar;
    QDeadlineTimer m_nextPaint{200};
};

} // namespace standee
