#pragma once

#include <QObject>

namespace standee {

/// Keeps a held key from acting again and again. During Play its repeats trigger no shortcut, and do not toggle the
/// pause. After Play they are all dropped, because in the editor an arrow nudges the selection and Esc clears it.
class RepeatFilter : public QObject {
public:
    explicit RepeatFilter(QObject* parent);

    /// Call when Play has stopped. The filter deletes itself when a key is next pressed.
    void endWithNextKey() { m_isEnding = true; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    quint64 m_releaseTime = 0;
    quint32 m_releasedKey = 0;
    bool m_isEnding = false;
};

} // namespace standee
