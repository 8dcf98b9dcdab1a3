#pragma once

#include "core/format/SceneReader.h"

#include <QDeadlineTimer>
#include <QFrame>

class QProgressBar;

namespace standee {

/// A progress bar for slow work that blocks the GUI thread. It repaints without processing input, so no event can
/// change the scene during the work.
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
